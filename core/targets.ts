import type { Action, Point, Target } from "./contracts/action.ts";
import type { Box, PageElement } from "./contracts/observation.ts";

/** In the order in which the action reaches them. */
export function targetsOf(action: Action): Target[] {
  if (action.type === "drag") return [action.from, ...(action.via ?? []), action.to];
  return "target" in action && action.target ? [action.target] : [];
}

export function mapTargets(action: Action, change: (target: Target, index: number) => Target): Action {
  const [first, ...rest] = targetsOf(action).map(change);
  if (!first) return action;
  if (action.type !== "drag") return { ...action, target: first } as Action;
  return { ...action, from: first, ...(action.via && { via: rest.slice(0, -1) }), to: rest.at(-1) ?? first };
}

export const centreOf = ({ x, y, width, height }: Box): Point => ({
  x: Math.floor(x + width / 2),
  y: Math.floor(y + height / 2),
});

const areaOf = ({ box }: PageElement) => box.width * box.height;

/**
 * The element that a target names, or that its point `hit`. Where the hit was not saved it is taken to be the smallest
 * that holds the point, though that one may have lain under another.
 */
export function elementAt(
  elements: readonly PageElement[],
  target: Target,
  hit?: string | null,
): PageElement | undefined {
  if ("ref" in target || hit !== undefined) {
    return elements.find(({ ref }) => ref === ("ref" in target ? target.ref : hit));
  }
  const holds = ({ box: { x, y, width, height } }: PageElement) =>
    target.x >= x && target.x < x + width && target.y >= y && target.y < y + height;
  return elements.filter(holds).sort((a, b) => areaOf(a) - areaOf(b))[0];
}
