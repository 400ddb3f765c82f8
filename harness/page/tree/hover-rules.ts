/** Finds, in a page's style sheets, the elements that react to the pointer resting on them. */

export interface HoverSelectors {
  /** Hovering these shows something else, as a menu's title does. */
  readonly revealing: string[];
  /** These take the hand cursor only once hovered. */
  readonly pointing: string[];
}

const REVEALING = ["display", "visibility", "opacity", "max-height"];
const cache = new WeakMap<CSSStyleSheet, { count: number; found: HoverSelectors }>();

/** The selector of what is hovered: from `:hover` back to the comma or bracket that begins it. */
function subjectBefore(selector: string, end: number): string {
  let [start, depth] = [end, 0];
  for (; start > 0; start--) {
    const character = selector[start - 2] === "\\" ? "" : selector[start - 1];
    if (character === ")") depth++;
    else if ((character === "(" && depth-- === 0) || (character === "," && depth === 0)) break;
  }
  return selector.slice(start, end).trimStart();
}

function collect(rules: CSSRuleList, parent: string, found: HoverSelectors): void {
  for (const rule of rules) {
    const { selectorText, style, cssRules } = rule as Partial<CSSStyleRule>;
    const selector = selectorText?.replaceAll("&", `:is(${parent})`) ?? parent;
    for (const { index, 1: rest } of style ? selector.matchAll(/(?<!\\):hover(?=[^\s,>+~)]*([\s>+~]?))/g) : []) {
      const subject = subjectBefore(selector, index);
      if (!/[^\s>+~*]$/.test(subject) || !CSS.supports(`selector(${subject})`)) continue;
      if (!rest && style?.cursor === "pointer") found.pointing.push(subject);
      if (rest && REVEALING.some((property) => style?.getPropertyValue(property))) found.revealing.push(subject);
    }
    if (cssRules?.length) collect(cssRules, selector, found);
  }
}

function selectorsIn(sheet: CSSStyleSheet): HoverSelectors {
  const found: HoverSelectors = { revealing: [], pointing: [] };
  try {
    const known = cache.get(sheet);
    if (known?.count === sheet.cssRules.length) return known.found;
    collect(sheet.cssRules, "*", found);
    cache.set(sheet, { count: sheet.cssRules.length, found });
  } catch {
    // A sheet from another origin cannot be read.
  }
  return found;
}

export function hoverSelectorsOf(root: Document | ShadowRoot): Record<keyof HoverSelectors, string> {
  const all = [...root.styleSheets, ...root.adoptedStyleSheets].map(selectorsIn);
  const joined = (kind: keyof HoverSelectors) => [...new Set(all.flatMap((found) => found[kind]))].join(",");
  return { revealing: joined("revealing"), pointing: joined("pointing") };
}
