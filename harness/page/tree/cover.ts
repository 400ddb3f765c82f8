import { hasArea, intersect, type Rect } from "./dom.ts";
import { canBeHit } from "./refs.ts";

/**
 * Tells whether something lies over an element. A hit test costs more than all the rest of reading an element, so on a
 * simulated app's page it is made only where a floating box overlaps. Someone else's page may stack things in any way.
 */
export class Cover {
  readonly #testAll: boolean;
  readonly #floating: { element: Element; rect: Rect }[] = [];

  constructor(simulated: boolean) {
    this.#testAll = !simulated || document.querySelector("select:open") !== null;
  }

  noteFloating(element: Element): void {
    const rect = element.getBoundingClientRect();
    if (hasArea(rect, 1)) this.#floating.push({ element, rect });
    else if (!hasArea(rect)) for (const child of element.children) this.noteFloating(child);
  }

  leavesReachable(element: Element, area: Rect): boolean {
    const overlaps = (other: { element: Element; rect: Rect }) =>
      hasArea(intersect(other.rect, area)) && !other.element.contains(element) && !element.contains(other.element);
    return !(this.#testAll || this.#floating.some(overlaps)) || canBeHit(element, area);
  }
}
