import type { Point } from "../../../core/contracts/action.ts";
import { elementAt, hasArea, intersect, is, parentOf, type Rect } from "./dom.ts";

const CENTRE_FIRST = [0.5, 0.25, 0.75, 0.1, 0.9];
const QUICK_SPOTS = [
  [0.5, 0.5],
  [0.1, 0.25],
  [0.9, 0.25],
  [0.1, 0.75],
  [0.9, 0.75],
] as const;
const ALL_SPOTS = CENTRE_FIRST.flatMap((y) => CENTRE_FIRST.map((x) => [x, y] as const));

function pointIn({ left, top, right, bottom }: Rect, [x, y]: readonly [number, number]): Point {
  return { x: Math.floor(left + (right - left) * x), y: Math.floor(top + (bottom - top) * y) };
}

/** The elements from what is at the point up to `element`, or nothing when a click there would miss it. */
function pathTo(element: Element, { x, y }: Point): Element[] | undefined {
  const path: Element[] = [];
  const hit = elementAt(x, y);
  for (let node = hit; node; node = parentOf(node)) {
    if (node === element || (is(node, "label") && node.control === element)) return path;
    path.push(node);
  }
  // Content that a closed shadow tree shows through a slot does not say which slot that is.
  const slots = hit && element.getRootNode() !== hit.getRootNode() ? [...element.querySelectorAll("slot")] : [];
  const isSlotted = slots.some((slot) =>
    slot.assignedNodes().some((node) => node.contains(hit) || node.parentNode === hit),
  );
  return isSlotted ? [] : undefined;
}

/** The middle of each line of a link that wraps, whose box as a whole may have nothing of it in the usual spots. */
function lineMiddles(element: Element, visible: Rect): Point[] {
  const lines = [...element.getClientRects()].map((line) => intersect(line, visible)).filter((line) => hasArea(line));
  return lines.length > 1 ? lines.map((line) => pointIn(line, [0.5, 0.5])) : [];
}

function pointsToTry(element: Element, visible: Rect): Point[] {
  // A date or time is typed from its first part on, and a click picks the part under it.
  const isInParts = is(element, "input") && /^(date|month|time|week)/.test(element.type);
  const inset = isInParts ? element.clientLeft + Number.parseFloat(getComputedStyle(element).paddingLeft) + 5 : 0;
  const start = isInParts ? [{ ...pointIn(visible, [0, 0.5]), x: Math.floor(visible.left + inset) }] : [];
  // It may have moved since it was offered, as when the pointer's arrival changes the layout.
  const areas = [visible, element.getBoundingClientRect()];
  const spots = areas.flatMap((area) => [...ALL_SPOTS, ...QUICK_SPOTS].map((spot) => pointIn(area, spot)));
  return [...start, ...spots, ...lineMiddles(element, visible)];
}

export function canBeHit(element: Element, visible: Rect): boolean {
  const reaches = (point: Point) => pathTo(element, point) !== undefined;
  return QUICK_SPOTS.some((spot) => reaches(pointIn(visible, spot))) || lineMiddles(element, visible).some(reaches);
}

/** Refs for elements. An element keeps its ref while it stays in the document, and no ref is used twice in an episode. */
export class Refs {
  next = 1;
  readonly #known = new WeakMap<Element, string>();
  #offered = new Map<string, { element: Element; visible: Rect }>();
  #offeredElements = new Set<Element>();

  startWalk(next: number): void {
    this.next = next;
    this.#offered = new Map();
    this.#offeredElements = new Set();
  }

  offer(element: Element, visible: Rect): string {
    const ref = this.#known.get(element) ?? `e${this.next++}`;
    this.#known.set(element, ref);
    this.#offered.set(ref, { element, visible });
    this.#offeredElements.add(element);
    return ref;
  }

  /** The element that the last observation offered under this ref. */
  element(ref: string): Element | undefined {
    const element = this.#offered.get(ref)?.element;
    return element?.isConnected ? element : undefined;
  }

  /** The ref of the innermost offered element that a click at the point reaches. */
  at({ x, y }: Point): string | null {
    for (let node = elementAt(x, y); node; node = parentOf(node)) {
      const reached = [node, is(node, "label") && node.control].find((one) => one && this.#offeredElements.has(one));
      if (reached) return this.#known.get(reached) ?? null;
    }
    return null;
  }

  /** Points where a click reaches the element. Those on a control inside it, such as a row's checkbox, come last. */
  pointsOf(ref: string, limit: number): Point[] | undefined {
    const offered = this.#offered.get(ref);
    if (!offered) return undefined;
    const { element, visible } = offered;
    const [clear, shared]: [Point[], Point[]] = [[], []];
    for (const point of pointsToTry(element, visible)) {
      const path = pathTo(element, point);
      if (path) (path.some((inner) => this.#offeredElements.has(inner)) ? shared : clear).push(point);
      if (clear.length === limit) break;
    }
    return clear.length + shared.length > 0 ? [...clear, ...shared].slice(0, limit) : undefined;
  }
}
