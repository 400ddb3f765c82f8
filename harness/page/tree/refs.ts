import type { Point } from "../../../core/contracts/action.ts";
import { elementAt, parentOf, type Rect } from "./dom.ts";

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
  for (let node = elementAt(x, y); node; node = parentOf(node)) {
    if (node === element || (node instanceof HTMLLabelElement && node.control === element)) return path;
    path.push(node);
  }
  return undefined;
}

export function canBeHit(element: Element, visible: Rect): boolean {
  return QUICK_SPOTS.some((spot) => pathTo(element, pointIn(visible, spot)));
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

  /** A point where a click reaches the element: if it can, one that is not on a control inside it, such as a row's checkbox. */
  pointOf(ref: string): Point | undefined {
    const offered = this.#offered.get(ref);
    if (!offered) return undefined;
    let fallback: Point | undefined;
    for (const spot of [...ALL_SPOTS, ...QUICK_SPOTS]) {
      const point = pointIn(offered.visible, spot);
      const path = pathTo(offered.element, point);
      if (!path) continue;
      if (!path.some((inner) => this.#offeredElements.has(inner))) return point;
      fallback ??= point;
    }
    return fallback;
  }
}
