import { hasArea, type Rect } from "./dom.ts";

/** A text up to this long is read whole if any of it shows. */
const SHORT_LENGTH = 2000;

/** The part of a text that lies within `clip` from top to bottom, with an ellipsis on each side that has more. */
export function visiblePart(text: Text, clip: Rect): string {
  const range = new Range();
  const rectOf = (start: number, end: number) => {
    range.setStart(text, start);
    range.setEnd(text, Math.min(end, text.length));
    return range.getBoundingClientRect();
  };
  const whole = rectOf(0, text.length);
  if (hasArea(whole) && (whole.bottom <= clip.top || whole.top >= clip.bottom)) return "";
  if (text.length <= SHORT_LENGTH) return text.data;

  const firstWhere = (isPast: (rect: Rect) => boolean) => {
    let [low, high] = [0, text.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      // Several characters, since white space may have no box.
      if (isPast(rectOf(middle, middle + 20))) high = middle;
      else low = middle + 1;
    }
    return low;
  };
  const start = firstWhere(({ bottom }) => bottom > clip.top);
  const end = firstWhere(({ top }) => top >= clip.bottom);
  return `${start > 0 ? "… " : ""}${text.data.slice(start, end)}${end < text.length ? " …" : ""}`;
}

/** Text that a style sheet puts before or after an element, without the private characters of icon fonts. */
export function generatedText(element: Element, side: "::before" | "::after"): string {
  const style = getComputedStyle(element, side);
  const quoted = /^"((?:[^"\\]|\\.)*)"$/.exec(style.content)?.[1];
  if (!quoted || style.display === "none" || style.visibility !== "visible" || style.opacity === "0") return "";
  return quoted.replace(/\\[\da-f]{1,6} ?|\p{Private_Use}/giu, " ").replace(/\\(.)/g, "$1");
}
