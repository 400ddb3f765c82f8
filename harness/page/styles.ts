import { allRoots } from "./shadow-roots.ts";

// A blinking caret would give one state two pictures, and a native select's popup cannot be clicked by its pixels.
const HARNESS_STYLES = `
  * { caret-animation: manual !important; scroll-behavior: auto !important; }
  @supports not (caret-animation: manual) { * { caret-color: transparent !important; } }
  select:not([multiple]):is(:not([size]), [size="0"], [size="1"]), ::picker(select) {
    appearance: base-select !important;
  }`;

const sheets = new WeakMap<Document, CSSStyleSheet>();

/** Safe to repeat, and needed again whenever the page may have added a shadow root or replaced a root's sheets. */
export function applyHarnessStyles(): void {
  let sheet = sheets.get(document);
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(HARNESS_STYLES);
    sheets.set(document, sheet);
  }
  for (const root of allRoots()) {
    if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  }
}
