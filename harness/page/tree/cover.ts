import { realNow } from "../time/natives.ts";
import { childrenOf, hasArea, type Rect } from "./dom.ts";
import { canBeHit } from "./refs.ts";

/** On a page of very many layers each test is slow. Those that this much real time has no room for are left out. */
const TESTING_BUDGET_MS = 3000;
const SLIVER_PX = 10;

/** Asked of every control and floating box in a grid, so it makes no rectangle of its own. */
function touches(a: Rect, b: Rect): boolean {
  return a.top < b.bottom && b.top < a.bottom && a.left < b.right && b.left < a.right;
}

/**
 * Tells whether something lies over an element. A hit test costs more than all the rest of reading an element, so on a
 * simulated app's page it is made only where a floating box overlaps. Someone else's page may stack things in any way.
 */
export class Cover {
  readonly #testAll: boolean;
  #testUntil: number | undefined;
  readonly #floating: { element: Element; rect: Rect }[] = [];

  constructor(simulated: boolean) {
    this.#testAll = !simulated || document.querySelector("select:open") !== null;
  }

  noteFloating(element: Element): void {
    if (this.#testAll) return;
    const rect = element.getBoundingClientRect();
    if (hasArea(rect, 1)) this.#floating.push({ element, rect });
    else if (!hasArea(rect)) for (const child of childrenOf(element)) this.noteFloating(child);
  }

  leavesReachable(element: Element, area: Rect, takesPointer: boolean): boolean {
    this.#testUntil ??= realNow() + TESTING_BUDGET_MS;
    if (realNow() > this.#testUntil) return takesPointer;
    const overlaps = (other: { element: Element; rect: Rect }) =>
      touches(other.rect, area) && !other.element.contains(element) && !element.contains(other.element);
    // Any neighbour may lie over the sliver that shows of a control at a pane's edge.
    const isSliver = !hasArea(area, SLIVER_PX);
    return !(this.#testAll || !takesPointer || isSliver || this.#floating.some(overlaps)) || canBeHit(element, area);
  }
}
