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
  /** Inside a button or a link, or anything disabled, where no part is a control of its own. */
  readonly isSealed: boolean;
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
  const inherited = {
    inName: false,
    isSealed: false,
    cursor: "auto",
    control: undefined,
    isHandledItem: false,
    depth: 0,
  };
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
  if (!horizontal && !vertical) return [];
  const { direction, display, flexDirection } = getComputedStyle(pane);
  const flow = display.includes("flex") && pane !== document.scrollingElement ? flexDirection : "";
  // A pane that starts at its far end, as a chat does, counts its position down from zero.
  const sides = (scrolls: boolean, position: number, range: number, startsAtEnd: boolean) => {
    const before = startsAtEnd ? range + position : position;
    return scrolls ? [before, range - before] : [0, 0];
  };
  const startsRight = (direction === "rtl") !== (flow === "row-reverse");
  const [above = 0, below = 0] = sides(
    vertical,
    pane.scrollTop,
    pane.scrollHeight - pane.clientHeight,
    flow === "column-reverse",
  );
  const [left = 0, right = 0] = sides(horizontal, pane.scrollLeft, pane.scrollWidth - pane.clientWidth, startsRight);
  const hidden = { above, below, left, right };
  return Object.entries(hidden).flatMap(([side, pixels]) => (pixels > 1 ? `${side}=${Math.round(pixels)}` : []));
}

/** The same for a box that clips. One that `takesWheel` scrolls by script, whatever its overflow says. */
export function paneStates(
  pane: Element,
  { overflowX, overflowY }: CSSStyleDeclaration,
  takesWheel: boolean,
): string[] {
  return scrollStates(pane, /auto|scroll/.test(overflowX), takesWheel || /auto|scroll/.test(overflowY));
}
