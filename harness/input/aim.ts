import { ActionError, type Point, type Target } from "../../core/contracts/action.ts";
import { orActionError } from "../browser/frames.ts";
import type { Tab } from "../browser/tab.ts";
import { FrameView } from "../observe/frame-view.ts";
import type { PageTarget } from "../page/protocol.ts";

const POINTS_TRIED_IN_IFRAME = 30;

/** Where an action lands. */
export interface Aim {
  /** In the screen's CSS pixels. */
  readonly point: Point;
  readonly view: FrameView;
  /** The target as that frame knows it. */
  readonly target: PageTarget;
}

/** `target` is in CSS pixels. `views` has the frame of each ref that lies in an iframe. */
export async function aimAt(tab: Tab, target: Target, views: ReadonlyMap<string, FrameView>): Promise<Aim> {
  if (!("ref" in target)) {
    const view = await FrameView.at(tab, target);
    return { point: target, view, target: view.fromScreen(target) };
  }
  const view = views.get(target.ref) ?? new FrameView(tab.main);
  const points = orActionError(await view.frame.call("locate", target.ref, view.parent ? POINTS_TRIED_IN_IFRAME : 1));
  const spots = points.map((point) => ({ ...point, width: 0, height: 0 }));
  const spot = spots[(await view.areUncovered(spots)).indexOf(true)];
  if (!spot) throw new ActionError(`Something lies over ${JSON.stringify(target.ref)}, so a click would not reach it.`);
  const { x, y } = view.toScreen(spot);
  return { point: { x: Math.ceil(x), y: Math.ceil(y) }, view, target };
}
