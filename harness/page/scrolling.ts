import type { Point } from "../../core/contracts/action.ts";
import { elementAt, is, pageScrolls, parentOf } from "./tree/dom.ts";

/**
 * Scrolls as a wheel would, and returns the distance that is left for the frame around this one. A real wheel is
 * applied by the compositor in its own time, which would not replay exactly.
 */
export function scrollAt({ x, y }: Point, distance: Point, from?: Element): Point {
  const hit = from ?? elementAt(x, y) ?? document.documentElement;
  const init = { bubbles: true, cancelable: true, composed: true, view: window, clientX: x, clientY: y };
  const wheel = new WheelEvent("wheel", { ...init, deltaX: distance.x, deltaY: distance.y });
  if (!hit.dispatchEvent(wheel)) return { x: 0, y: 0 };
  return { x: scrollAxis(hit, "X", distance.x) ? 0 : distance.x, y: scrollAxis(hit, "Y", distance.y) ? 0 : distance.y };
}

/** Returns whether anything took the distance. */
function scrollAxis(start: Element, axis: "X" | "Y", distance: number): boolean {
  if (distance === 0) return true;
  const options = { [axis === "X" ? "left" : "top"]: distance, behavior: "instant" } as const;
  for (let element: Element | null = start; element; element = parentOf(element)) {
    // An open select's list scrolls in a box that script cannot reach, so bring an option into view instead.
    if (is(element, "select") && element.matches(":open") && is(start, "option")) {
      scrollOptions(element, start, axis === "Y" ? distance : 0);
      return true;
    }
    const style = getComputedStyle(element);
    if (!/auto|scroll/.test(style[`overflow${axis}`])) continue;
    const before = element.scrollLeft + element.scrollTop;
    element.scrollBy(options);
    if (before !== element.scrollLeft + element.scrollTop || style[`overscrollBehavior${axis}`] !== "auto") return true;
  }
  const before = window.scrollX + window.scrollY;
  if (pageScrolls(axis)) window.scrollBy(options);
  return before !== window.scrollX + window.scrollY;
}

function scrollOptions(select: HTMLSelectElement, under: HTMLOptionElement, distance: number): void {
  const index = under.index + Math.round(distance / under.getBoundingClientRect().height);
  select.options[Math.max(0, Math.min(select.length - 1, index))]?.scrollIntoView({ block: "nearest" });
}
