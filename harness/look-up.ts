/** Looks elements up by the selectors of Chrome's Recorder. No agent can: it is for importing recordings. */

import type { Point } from "../core/contracts/action.ts";
import { mapTargets, targetsOf } from "../core/targets.ts";
import type { Tab } from "./browser/tab.ts";
import type { Found } from "./page/protocol.ts";

/** `path` numbers an iframe within each frame in turn. Points are in CSS pixels of the frame that it starts from. */
export async function lookUp(
  tab: Tab,
  chain: readonly string[],
  offset: Point | null,
  [index, ...path]: readonly number[],
  frame = tab.main,
): Promise<Found | null> {
  if (index === undefined) return frame.call("find", chain, offset);
  await tab.iframes.list();
  const placement = await frame.call("nthFrame", index);
  const inner = placement && tab.iframes.get(placement.frame);
  const found = inner && (await lookUp(tab, chain, offset, path, inner));
  if (!found) return null;
  const { origin, scale } = placement;
  const outward = ({ x, y }: Point) => ({
    x: Math.floor(origin.x + x * scale.x),
    y: Math.floor(origin.y + y * scale.y),
  });
  const detour = found.detour && mapTargets(found.detour, (target) => outward(target as Point));
  const point = outward(found.point);
  const [aim = point] = detour ? targetsOf(detour) : [];
  return {
    ...{ ...found, point, recorded: outward(found.recorded), corner: outward(found.corner) },
    detour: (await frame.call("detourToFrame", index, aim as Point)) ?? detour,
  };
}
