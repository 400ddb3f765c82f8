/** An element's line in the text, once what it holds has been read. */

import type { TreeNode } from "../protocol.ts";
import { type Affordance, hintOf } from "./affordances.ts";
import { areaOf, type Rect } from "./dom.ts";
import { foldText, hasWordsBeside, wordsOf } from "./fold.ts";
import { currentValue, explicitName, fallbackName, hiddenControlOf, statesOf } from "./semantics.ts";

/** An element on screen, as far as the walk has made it out. */
export interface Found {
  readonly element: Element;
  readonly style: CSSStyleDeclaration;
  readonly visible: Rect;
  readonly role: string;
  readonly scroll: string[];
  /** Its markup or its cursor says that it can be operated. */
  readonly isControl: boolean;
  /** Only its handlers or styles suggest so. */
  readonly guess: Affordance | undefined;
}

/** Something that can be operated, unless it turns out to be covered. */
export interface Candidate {
  readonly node: TreeNode;
  readonly element: Element;
  readonly area: Rect;
  readonly takesPointer: boolean;
}

export interface Surroundings {
  readonly viewport: Rect;
  readonly focused: Element | null;
  readonly isForeign: boolean;
}

/** A control that takes up this much of a box is what the box is for. */
export const FILLING_SHARE = 0.6;
const GUESS_STATES: Partial<Record<Affordance, string>> = { drag: "draggable", drop: "droppable", hover: "hoverable" };

/** Whether a box that looks operable only stands around the controls that it holds. */
function isMereContainer({ guess, visible }: Found, inner: readonly Candidate[], isSilent: boolean, viewport: Rect) {
  if (inner.length === 0 || guess === "drag" || guess === "drop") return false;
  if (!guess) return isSilent && inner.some(({ area }) => areaOf(area) > areaOf(visible) * FILLING_SHARE);
  return guess === "hover" || isSilent || areaOf(visible) > areaOf(viewport) / 4;
}

/** `inner` are the controls among its children. Null when it is not worth a line, and they should take its place. */
export function lineOf(
  found: Found,
  children: TreeNode[],
  inner: readonly Candidate[],
  { viewport, focused, isForeign }: Surroundings,
): { node: TreeNode; isOperable: boolean } | null {
  const { element, style, role, scroll, isControl, guess } = found;
  const subject = hiddenControlOf(element) ?? element;
  const states = [...statesOf(subject), ...scroll, ...(subject === focused && role !== "iframe" ? ["focused"] : [])];
  const node: TreeNode = { role, name: explicitName(subject), value: currentValue(subject), states, children };

  const isDoubtful = isForeign && (guess !== undefined || role === "clickable");
  const isSilent = isDoubtful && inner.length > 0 && !hasWordsBeside(node, new Set(inner.map((one) => one.node)));
  const isContainer = isDoubtful && isMereContainer(found, inner, isSilent, viewport);
  if (isContainer && role === "clickable") {
    if (scroll.length === 0) return null;
    node.role = "pane";
  }
  const takesInput = (isControl || guess !== undefined) && !isContainer && !states.includes("disabled");
  const isOperable = takesInput || scroll.length > 0;
  const guessed =
    takesInput && GUESS_STATES[element.getAttribute("draggable") === "true" ? "drag" : (guess ?? "click")];
  if (guessed) states.push(guessed);
  // A map or a dialog's box is not named after what is on it.
  if (!(guess && inner.length > 0 && role === "clickable")) foldText(node, inner.length > 0);
  node.name ||= fallbackName(element, isOperable);
  const hint = isForeign && takesInput && scroll.length === 0 && !wordsOf(node) && hintOf(element, style);
  if (hint) states.push(`hint=${hint}`);

  // An empty cell still holds its column's place.
  const isWorthALine = isControl || isOperable || node.name || node.value || node.children.length > 0;
  return isWorthALine || /cell$|^iframe$/.test(role) ? { node, isOperable } : null;
}
