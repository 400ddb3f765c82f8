/** Ways through the DOM that see into shadow trees. */

import { shadowOf } from "../shadow-roots.ts";

export interface Rect {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function intersect(a: Rect, b: Rect): Rect {
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
}

export function hasArea({ left, top, right, bottom }: Rect, minimum = 0): boolean {
  return right - left > minimum && bottom - top > minimum;
}

export function areaOf(rect: Rect): number {
  return hasArea(rect) ? (rect.right - rect.left) * (rect.bottom - rect.top) : 0;
}

/** `instanceof` would fail for a node that another frame's script made, as a portal's are. */
export function is<Tag extends keyof HTMLElementTagNameMap>(
  node: unknown,
  tag: Tag,
): node is HTMLElementTagNameMap[Tag] {
  return (node as Element | null | undefined)?.localName === tag;
}

export function isElement(node: Node): node is Element {
  return node.nodeType === 1;
}

export function isText(node: Node): node is Text {
  return node.nodeType === 3;
}

export function isEditable(element: Element): element is HTMLElement {
  return (element as HTMLElement).isContentEditable === true;
}

export function parentOf(element: Element): Element | null {
  const { assignedSlot, parentElement, parentNode } = element;
  return assignedSlot ?? parentElement ?? (parentNode as ShadowRoot | null)?.host ?? null;
}

// Through the prototypes, since a form's field named "children" or "matches" hides the form's own member.
export function childrenOf(element: Element): HTMLCollection {
  return Reflect.get(Element.prototype, "children", element);
}

export function matches(element: Element, selector: string): boolean {
  return Element.prototype.matches.call(element, selector);
}

export function renderedChildren(element: Element): Iterable<Node> {
  if (is(element, "slot")) {
    const assigned = element.assignedNodes();
    if (assigned.length > 0) return assigned;
  }
  return Reflect.get(Node.prototype, "childNodes", shadowOf(element) ?? element);
}

export function elementAt(x: number, y: number): Element | null {
  let hit = document.elementFromPoint(x, y);
  for (let inner = hit && shadowOf(hit)?.elementFromPoint(x, y); inner && inner !== hit; ) {
    hit = inner;
    inner = shadowOf(hit)?.elementFromPoint(x, y);
  }
  return hit;
}

export function focusedElement(): Element | null {
  let focused = document.activeElement;
  for (let inner = focused; inner; inner = shadowOf(inner)?.activeElement ?? null) focused = inner;
  return focused;
}

/** The root's overflow decides whether the page scrolls or, when that is visible, the body's does. */
export function overflowSource(): Element | null {
  const root = document.documentElement;
  return root && getComputedStyle(root).overflow === "visible" ? (document.body ?? root) : root;
}

export function pageScrolls(axis: "X" | "Y"): boolean {
  const source = overflowSource();
  return !source || !/hidden|clip/.test(getComputedStyle(source)[`overflow${axis}`]);
}

const TEXT_INPUTS = new Set(["text", "search", "email", "tel", "url", "password", "number"]);

export function isTextField(element: Element): element is HTMLInputElement | HTMLTextAreaElement {
  return is(element, "textarea") || (is(element, "input") && TEXT_INPUTS.has(element.type));
}
