/** Finds elements by the selectors of Chrome's Recorder: CSS, `xpath/`, `text/` and `pierce/`. */

import type { Action, Point } from "../../core/contracts/action.ts";
import { placementOf } from "./frames.ts";
import type { Found, Placement } from "./protocol.ts";
import { elementAt, focusedElement, hasArea, intersect, is, parentOf, type Rect } from "./tree/dom.ts";

type Root = Document | ShadowRoot | Element;

function piercing(root: Root, css: string): Element[] {
  const shadows = [...root.querySelectorAll("*")].flatMap(({ shadowRoot }) => shadowRoot ?? []);
  return [...root.querySelectorAll(css), ...shadows.flatMap((shadow) => piercing(shadow, css))];
}

function matching(root: Root, selector: string): Element[] {
  const [, kind, query = selector] = /^(xpath|text|pierce)\/(.*)$/s.exec(selector) ?? [];
  if (kind === "pierce") return piercing(root, query);
  if (kind === "text") {
    const holds = (element: Element) => element.checkVisibility() && element.textContent.includes(query);
    return piercing(root, "*").filter((element) => holds(element) && ![...element.children].some(holds));
  }
  if (kind !== "xpath") return [...root.querySelectorAll(query)];
  const nodes = document.evaluate(query, root, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
  return Array.from({ length: nodes.snapshotLength }, (_, at) => nodes.snapshotItem(at) as Element);
}

/** Undefined unless exactly one element matches, since a guess would put a wrong click in a trajectory. */
function theOnly(chain: readonly string[]): Element | undefined {
  let element: Element | undefined;
  for (const selector of chain) {
    const [first, other] = matching(element ? (element.shadowRoot ?? element) : document, selector);
    if (!first || other) return undefined;
    element = first;
  }
  return element;
}

const screen = (): Rect => ({ left: 0, top: 0, right: innerWidth, bottom: innerHeight });
const middleOf = ({ left, top, right, bottom }: Rect): Point => ({
  x: Math.floor((left + right) / 2),
  y: Math.floor((top + bottom) / 2),
});
const cornerOf = ({ left, top }: Rect): Point => ({ x: Math.ceil(left) + 2, y: Math.ceil(top) + 2 });
const shownPartOf = (element: Element) => intersect(element.getBoundingClientRect(), screen());

function ancestorsOf(element: Element | null): Element[] {
  return element ? [element, ...ancestorsOf(parentOf(element))] : [];
}

/** What a person would do to bring that point of an element within reach. */
function detourTo(element: Element, point: Point): Action | null {
  const isShown = (one: Element) => one.checkVisibility({ visibilityProperty: true });
  const shown = ancestorsOf(element).find(isShown) ?? element;
  const aim = shown === element ? point : middleOf(shown.getBoundingClientRect());
  const panes = ancestorsOf(parentOf(shown)).filter((one) => /auto|scroll/.test(getComputedStyle(one).overflow));
  for (const area of [...panes.map(shownPartOf), screen()].filter((one) => hasArea(one))) {
    const middle = middleOf(area);
    const dx = aim.x < area.left || aim.x >= area.right ? aim.x - middle.x : 0;
    const dy = aim.y < area.top || aim.y >= area.bottom ? aim.y - middle.y : 0;
    if (dx || dy) return { type: "scroll", target: cornerOf(area), dx, dy };
  }
  if (shown !== element) return { type: "hover", target: aim };
  const reached = ancestorsOf(elementAt(point.x, point.y));
  const isReached = reached.some((one) => one === element || (is(one, "label") && one.control === element));
  return isReached ? null : { type: "wait", ms: 1000 };
}

export function find(chain: readonly string[], offset: Point | null): Found | null {
  let element: Element | undefined;
  try {
    element = theOnly(chain);
  } catch {
    // A selector that does not parse matches nothing, and the next alternative is tried.
  }
  if (!element) return null;
  const box = element.getBoundingClientRect();
  const fits = offset && offset.x >= 0 && offset.y >= 0 && offset.x < box.width && offset.y < box.height;
  const point = fits ? { x: Math.floor(box.x + offset.x), y: Math.floor(box.y + offset.y) } : middleOf(box);
  const control = element.closest("label")?.control;
  return {
    point,
    recorded: { x: box.x + (offset?.x ?? 0), y: box.y + (offset?.y ?? 0) },
    detour: detourTo(element, point),
    options: is(element, "select") ? [...element.options].map(({ value, label }) => ({ value, label })) : null,
    isLabel: Boolean(control) && control !== element,
    isFocused: element === focusedElement(),
    corner: cornerOf(is(element, "html") ? screen() : shownPartOf(element)),
    scrolled: is(element, "html") ? { x: scrollX, y: scrollY } : { x: element.scrollLeft, y: element.scrollTop },
  };
}

const ownerOf = (index: number) =>
  [...document.querySelectorAll<HTMLIFrameElement>("iframe, frame")].find((one) => one.contentWindow === window[index]);

export const nthFrame = (index: number): Placement | null => placementOf(ownerOf(index) ?? null);

export function detourToFrame(index: number, point: Point): Action | null {
  const owner = ownerOf(index);
  return owner ? detourTo(owner, point) : null;
}
