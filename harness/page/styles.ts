import { allRoots } from "./shadow-roots.ts";

const DROP_DOWN = 'select:not([multiple]):is(:not([size]), [size="0"], [size="1"])';

// A blinking caret would give one state two pictures, and a native select's popup cannot be clicked by its pixels.
const HARNESS_STYLES = `
  * { caret-animation: manual !important; scroll-behavior: auto !important; }
  @supports not (caret-animation: manual) { * { caret-color: transparent !important; } }
  ${DROP_DOWN}, ::picker(select) { appearance: base-select !important; }`;

// That kind of select has an arrow which breaks layouts not made for it, so it gets one that a page's styles replace.
const FOREIGN_STYLES = `
  @layer {
    ${DROP_DOWN} {
      min-block-size: 0; padding: 1px 20px 1px 4px; border: 1px solid #767676; border-radius: 2px;
      white-space: nowrap; overflow: clip; align-content: center; color: FieldText;
      background: conic-gradient(from -40deg at 50% 100%, currentcolor 80deg, #0000 0) right 6px center / 8px 5px no-repeat Field;
    }
    ${DROP_DOWN}::picker-icon { display: none; }
  }`;

const sheets = new WeakMap<Document, CSSStyleSheet>();

/** Safe to repeat, and needed again whenever the page may have added a shadow root or replaced a root's sheets. */
export function applyHarnessStyles(simulated: boolean): void {
  let sheet = sheets.get(document);
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(HARNESS_STYLES + (simulated ? "" : FOREIGN_STYLES));
    sheets.set(document, sheet);
  }
  for (const root of allRoots()) {
    if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  }
}

/**
 * Whether a box that only just overflows has a scrollbar depends on the layouts that came before, and so on how fast
 * its page arrived. Laying out once without any scrollbar gives every load the same past.
 */
export function forgetLayoutHistory(): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("* { scrollbar-width: none !important; }");
  const sheets = [...document.adoptedStyleSheets];
  for (const adopted of [[...sheets, sheet], sheets]) {
    document.adoptedStyleSheets = adopted;
    document.documentElement?.getBoundingClientRect();
  }
}
