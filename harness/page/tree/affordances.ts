/** Finds what can be operated on a page that does not say so in its markup. */

import { wrap } from "../hooks.ts";
import { childrenOf, matches } from "./dom.ts";
import { hoverSelectorsOf } from "./hover-rules.ts";

export type Affordance = "click" | "drag" | "drop" | "hover";

// On the element itself, since a frame can hold elements that another frame's script made.
const LISTENS = Symbol.for("workgym.listens");
type Listening = Element & { [LISTENS]?: Set<string> };

const EVENTS: readonly (readonly [Affordance, readonly string[]])[] = [
  ["click", ["click", "dblclick", "contextmenu", "mousedown", "pointerdown", "mouseup", "pointerup"]],
  ["drop", ["drop"]],
  ["hover", ["mouseenter", "mouseover", "pointerenter", "pointerover"]],
];
/** An element that listens for more kinds of event than this is where a framework takes them all in. */
const MAX_OWN_EVENTS = 20;
const DRAG_CURSOR = /^(move|all-scroll|grab|grabbing)$|-resize$/;

export function watchListeners(): void {
  wrap(EventTarget.prototype, ["addEventListener"], (self: Listening | undefined, call, [type]) => {
    if (self?.nodeType === 1) {
      if (!self[LISTENS]) Object.defineProperty(self, LISTENS, { value: new Set() });
      self[LISTENS]?.add(String(type));
    }
    return call();
  });
}

/** The events that an element handles: by listeners, by attributes, or through the props that a framework keeps on it. */
function handledBy(element: Listening): Affordance | undefined {
  const listened = element[LISTENS];
  if (listened && listened.size > MAX_OWN_EVENTS) return undefined;
  const own = element as unknown as Record<string, object | undefined>;
  const keys = Object.keys(element);
  const props = own[keys.find((key) => key.startsWith("__reactProps$")) ?? ""] ?? {};
  const declared = [...Object.entries(props).flatMap(([key, value]) => (value ? key : [])), ...keys].map((key) =>
    key
      .replace(/^(on|\$\$|__)/, "")
      .replace("DoubleClick", "dblclick")
      .toLowerCase(),
  );
  const handles = (type: string) => listened?.has(type) || declared.includes(type) || own[`on${type}`];
  return EVENTS.find(([, types]) => types.some(handles))?.[0];
}

export function takesWheel({ [LISTENS]: listened }: Listening): boolean {
  return listened !== undefined && listened.size <= MAX_OWN_EVENTS && listened.has("wheel");
}

/** Alike children, each of which the list's one handler stands for. */
export function isList(element: Element): boolean {
  const [first, second] = childrenOf(element);
  if (!first || /^(table|thead|tbody|tr|ul|ol)$/.test(element.localName)) return first !== undefined;
  const kind = first.classList[0];
  return kind !== undefined && second?.localName === first.localName && second.classList[0] === kind;
}

/** Lives for one walk. */
export class Affordances {
  readonly #hover = new Map<Node, ReturnType<typeof hoverSelectorsOf>>();

  of(element: Element, cursor: string, outerCursor: string): Affordance | undefined {
    if (element === document.body || element === document.documentElement) return undefined;
    if (element.getAttribute("draggable") === "true" || (cursor !== outerCursor && DRAG_CURSOR.test(cursor))) {
      return "drag";
    }
    const handled = handledBy(element);
    if (handled === "click" || handled === "drop") return handled;
    const root = element.getRootNode() as Document | ShadowRoot;
    const hover = this.#hover.get(root) ?? hoverSelectorsOf(root);
    this.#hover.set(root, hover);
    const isFocusable = element.hasAttribute("tabindex") && (element as HTMLElement).tabIndex >= 0;
    if (isFocusable || (hover.pointing && matches(element, hover.pointing))) return "click";
    return handled ?? (hover.revealing && matches(element, hover.revealing) ? "hover" : undefined);
  }
}

/** Words from the markup that tell one unnamed icon from the next: its picture's file name, its id and its classes. */
export function hintOf(element: Element, style: CSSStyleDeclaration): string {
  const icon = element.querySelector("img, use, svg[class], i[class], span[class]");
  const sources = [element, icon].flatMap((one) => one?.getAttribute("src") ?? one?.getAttribute("href") ?? []);
  const pictures = `${sources.join(" ")} ${style.content} ${style.backgroundImage}`;
  const picture = /([\w-]+)\.(?:png|svg|gif|jpe?g|webp)\b(?!#)|#([\w-]+)/.exec(pictures);
  const names = [
    element.getAttribute("id"),
    element.getAttribute("name"),
    ...element.classList,
    ...(icon?.classList ?? []),
  ];
  const words = [picture?.[1] ?? picture?.[2], ...names].filter((word) => word && /^[\w-]{2,30}$/.test(word));
  // A swatch is told from the next by its colour alone.
  const fill =
    element.childElementCount === 0 &&
    style.backgroundColor.startsWith("rgb(") &&
    /^(a|div|li|span|td)$/.test(element.localName);
  const colour = fill ? [style.backgroundColor.replaceAll(" ", "")] : [];
  return [...new Set(words)].slice(0, 4).concat(colour).join(" ");
}
