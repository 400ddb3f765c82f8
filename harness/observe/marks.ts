import type { PageElement } from "../../core/contracts/observation.ts";

const COLOURS = ["#c81e3c", "#1453c9", "#0b7a3e", "#8a2bc2", "#b4500a", "#067481"];

/** Strokes in a 5×8 cell. Drawn rather than set in a font, so that marks look the same on every machine. */
const DIGITS = [
  "M2.5 0C-.8 0-.8 8 2.5 8S5.8 0 2.5 0",
  "M.8 1.6 2.8 0V8",
  "M.2 1.8C.6-.8 5.4-.6 4.6 2.8L0 8H5",
  "M.3 1C2-1 6 .4 4 3.2L2 3.8C7 4 5 10 0 7",
  "M3.8 8V0L0 5.6H5.2",
  "M4.6 0H.9L.5 3.6C6.5 1.5 6 10.4 0 7.2",
  "M4.2.3C-1.2-1.4-1 8 2.5 8 5.8 8 5.8 1.2.2 4.4",
  "M0 0H5L1.6 8",
  "M2.5 3.7C-.4 3.2-.2 0 2.5 0S5.4 3.2 2.5 3.7C-.9 4.2-.7 8 2.5 8S5.9 4.2 2.5 3.7",
  "M.8 7.7C6.2 9.4 6 0 2.5 0-.8 0-.8 6.8 4.8 3.6",
];
const DIGIT_ADVANCE = 7;
const LABEL_HEIGHT = 13;

/** SVG that outlines each element and labels it with the number of its ref: 12 for `e12`. */
export function drawMarks(elements: readonly PageElement[], imageWidth: number): string {
  const marks = elements.map(({ ref, box }) => {
    const digits = [...ref.replace(/\D/g, "")].map(Number);
    const colour = COLOURS[Number(digits.join("")) % COLOURS.length];
    const width = digits.length * DIGIT_ADVANCE + 4;
    // A small control would vanish under its label, so the label goes above it.
    const above = box.height < 3 * LABEL_HEIGHT && box.y >= LABEL_HEIGHT;
    const x = Math.min(box.x, imageWidth - width);
    const y = above ? box.y - LABEL_HEIGHT + 4 : box.y;
    const strokes = digits.map(
      (digit, at) => `<path transform="translate(${3 + at * DIGIT_ADVANCE} 2.5)" d="${DIGITS[digit]}"/>`,
    );
    return {
      outline: `<rect x="${box.x + 0.5}" y="${box.y + 0.5}" width="${box.width - 1}" height="${box.height - 1}" fill="none" stroke="${colour}"/>`,
      label:
        `<g transform="translate(${x} ${y})"><rect width="${width}" height="${LABEL_HEIGHT}" rx="2" fill="${colour}"/>` +
        `<g fill="none" stroke="#fff" stroke-width="1.3" stroke-linecap="round" stroke-linejoin="round">${strokes.join("")}</g></g>`,
    };
  });
  return [...marks.map(({ outline }) => outline), ...marks.map(({ label }) => label)].join("");
}
