import type { Point } from "../../core/contracts/action.ts";
import type { Box } from "../../core/contracts/observation.ts";
import type { Frame } from "../browser/frames.ts";
import type { Tab } from "../browser/tab.ts";
import type { Placement } from "../page/protocol.ts";

/** A frame, with where it lies on the screen. */
export class FrameView {
  readonly frame: Frame;
  readonly #within: { view: FrameView; placement: Placement } | undefined;

  constructor(frame: Frame, within?: { view: FrameView; placement: Placement }) {
    this.frame = frame;
    this.#within = within;
  }

  /** The innermost frame at a point of the screen. */
  static async at(tab: Tab, point: Point): Promise<FrameView> {
    let view = new FrameView(tab.main);
    while (!tab.iframes.isEmpty) {
      const placement = await view.frame.call("frameAt", view.fromScreen(point));
      const frame = placement && tab.iframes.get(placement.frame);
      if (!frame) break;
      view = new FrameView(frame, { view, placement });
    }
    return view;
  }

  get parent(): FrameView | undefined {
    return this.#within?.view;
  }

  toScreen(box: Box): Box {
    return this.#within ? this.#within.view.toScreen(this.#toParent(box)) : box;
  }

  fromScreen(point: Point): Point {
    if (!this.#within) return point;
    const { origin, scale } = this.#within.placement;
    const { x, y } = this.#within.view.fromScreen(point);
    return { x: (x - origin.x) / scale.x, y: (y - origin.y) / scale.y };
  }

  /** For each box of this frame, whether nothing in the frames around it lies over it. */
  async areUncovered(boxes: readonly Box[]): Promise<boolean[]> {
    if (!this.#within || boxes.length === 0) return boxes.map(() => true);
    const { view, placement } = this.#within;
    const outer = boxes.map((box) => this.#toParent(box));
    const [here, above] = await Promise.all([
      view.frame.call("reachesFrame", placement.frame, outer),
      view.areUncovered(outer),
    ]);
    return here.map((reaches, at) => reaches && above[at] === true);
  }

  #toParent(box: Box): Box {
    if (!this.#within) return box;
    const { origin, scale } = this.#within.placement;
    return {
      x: origin.x + box.x * scale.x,
      y: origin.y + box.y * scale.y,
      width: box.width * scale.x,
      height: box.height * scale.y,
    };
  }
}
