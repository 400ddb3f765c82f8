import { allRoots } from "./shadow-roots.ts";

const MAX_SELECTS = 200;
const sized = new WeakMap<HTMLSelectElement, { options: number; hold: Animation }>();
let ruler: OffscreenCanvasRenderingContext2D | null | undefined;

function widestOption(select: HTMLSelectElement): number {
  const { font, boxSizing, paddingLeft, paddingRight, borderLeftWidth, borderRightWidth } = getComputedStyle(select);
  ruler ??= new OffscreenCanvas(1, 1).getContext("2d");
  if (ruler) ruler.font = font;
  const widths = [...select.options].map(({ label }) => ruler?.measureText(label).width ?? 0);
  const frame = boxSizing === "border-box" ? [paddingLeft, paddingRight, borderLeftWidth, borderRightWidth] : [];
  const widest = widths.reduce((most, width) => Math.max(most, width), 0);
  return Math.ceil(frame.reduce((sum, side) => sum + Number.parseFloat(side), widest));
}

/**
 * A native select is as wide as its widest option, and the kind that the harness puts in its place is as wide as the
 * chosen one, which would move its neighbours. An ended animation holds the width without touching the page's markup.
 */
export function holdSelectWidths(): void {
  const selects = allRoots().flatMap((root) => [...root.querySelectorAll<HTMLSelectElement>("select:not([multiple])")]);
  for (const select of selects.slice(0, MAX_SELECTS)) {
    const known = sized.get(select);
    if (known?.options === select.length || !select.checkVisibility()) continue;
    known?.hold.cancel();
    const isAuto = String(select.computedStyleMap().get("width")) === "auto";
    const keyframes = isAuto && select.size < 2 ? { width: `${widestOption(select)}px` } : null;
    sized.set(select, { options: select.length, hold: select.animate(keyframes, { fill: "forwards" }) });
  }
}
