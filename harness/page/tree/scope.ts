/** Which part of the screen an element can show in, given the boxes around it. */

import { hasArea, intersect, matches, type Rect } from "./dom.ts";

/** What an element inherits from those around it. */
export interface Scope {
  /** The part of the screen in which content in the flow can show. */
  readonly clip: Rect;
  /** The same for absolutely positioned content, which escapes the overflow of ancestors that are not positioned. */
  readonly absoluteClip: Rect;
  /** The part of the page that scrolling can bring into view. What lies outside is hidden, and is not summed up. */
  readonly reach: Rect;
  /** Inside something named by its content, whose name is read whole even when part is off screen. */
  readonly inName: boolean;
  readonly cursor: string;
  /** The box of the nearest control around it. */
  readonly control: Rect | undefined;
  /** Its parent is a list with one handler for all of its items. */
  readonly isHandledItem: boolean;
  readonly depth: number;
}

const FAR = 1e9;
export const EVERYWHERE: Rect = { left: -FAR, top: -FAR, right: FAR, bottom: FAR };

export function openScope(viewport: Rect): Scope {
  const reach = { ...EVERYWHERE, left: -window.scrollX, top: -window.scrollY };
  const inherited = { inName: false, cursor: "auto", control: undefined, isHandledItem: false, depth: 0 };
  return { clip: viewport, absoluteClip: viewport, reach, ...inherited };
}

export function clipFor(element: Element, position: string, outer: Scope, viewport: Rect): Rect {
  const mayFloat = element.localName === "dialog" || element.hasAttribute("popover");
  if (position === "fixed" || (mayFloat && matches(element, ":modal, :popover-open"))) return viewport;
  return position === "absolute" ? outer.absoluteClip : outer.clip;
}

export function isOnScreen(rect: Rect, clip: Rect, display: string): boolean {
  if (hasArea(rect)) return hasArea(intersect(rect, clip));
  // It has no box of its own, as a wrapper of floats has none.
  const { left, top } = rect;
  const holdsPoint = left >= clip.left && left <= clip.right && top >= clip.top && top <= clip.bottom;
  return hasArea(clip) && (display === "contents" || holdsPoint);
}

/** Whether scrolling up or down would bring something that is off screen into view. */
export function isScrolledTo(rect: Rect, clip: Rect, { reach, inName }: Scope): boolean {
  return !inName && (rect.bottom <= clip.top || rect.top >= clip.bottom) && hasArea(intersect(rect, reach), 2);
}

/** How many pixels lie hidden on each side of a pane, as states such as `below=420`. */
export function scrollStates(pane: Element, horizontal: boolean, vertical: boolean): string[] {
  const hidden = {
    above: vertical ? pane.scrollTop : 0,
    below: vertical ? pane.scrollHeight - pane.clientHeight - pane.scrollTop : 0,
    left: horizontal ? Math.abs(pane.scrollLeft) : 0,
    right: horizontal ? pane.scrollWidth - pane.clientWidth - Math.abs(pane.scrollLeft) : 0,
  };
  return Object.entries(hidden).flatMap(([side, pixels]) => (pixels > 1 ? `${side}=${Math.round(pixels)}` : []));
}
