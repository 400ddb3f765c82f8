import type { ActionOf, Point } from "../../core/contracts/action.ts";
import { unlessInterrupted } from "../browser/interruption.ts";
import type { Tab } from "../browser/tab.ts";
import type { Aim } from "./aim.ts";
import { type Pace, whileHolding } from "./keyboard.ts";
import { modifierBits } from "./keys.ts";

const BUTTON_BITS = { left: 1, right: 2, middle: 4 } as const;
/** Past the distance at which pages and the browser take a press for a drag. */
const DRAG_START_PX = 12;
/** Of the step's world time. Some pages start a drag only after a press has lasted, and follow it on a timer. */
const DRAG_HOLD_MS = 260;
const DRAG_MOVE_MS = 180;
const DRAG_REST_MS = 60;

export function movePointer(tab: Tab, point: Point, modifiers = modifierBits(tab.held.modifiers)): Promise<unknown> {
  return tab.send("Input.dispatchMouseEvent", { type: "mouseMoved", ...point, modifiers });
}

/** `made` of the `count` clicks were made already. */
export function click(
  tab: Tab,
  point: Point,
  options: Omit<ActionOf<"click">, "type" | "target"> = {},
  made = 0,
): Promise<void> {
  const { button = "left", count = 1, modifiers: held = [] } = options;
  const modifiers = modifierBits([...tab.held.modifiers, ...held]);
  const event = (type: "mousePressed" | "mouseReleased", clickCount: number) => {
    const buttons = type === "mousePressed" ? BUTTON_BITS[button] : 0;
    return tab.send("Input.dispatchMouseEvent", { type, ...point, button, buttons, clickCount, modifiers });
  };
  return whileHolding(tab, held, () => [
    movePointer(tab, point, modifiers),
    ...[1, 2, 3].slice(made, count).flatMap((nth) => [event("mousePressed", nth), event("mouseReleased", nth)]),
  ]);
}

function towards(from: Point, to: Point, pixels: number): Point {
  const share = Math.min(1, pixels / (Math.hypot(to.x - from.x, to.y - from.y) || 1));
  return { x: Math.round(from.x + (to.x - from.x) * share), y: Math.round(from.y + (to.y - from.y) * share) };
}

/** A kit app needs only the start, the given points and the end. Other pages draw, sort and measure along the way. */
function stopsOf(from: Point, path: readonly Point[], isKitApp: boolean): Point[] {
  const to = path.at(-1) ?? from;
  const before = path.at(-2) ?? from;
  const length = Math.hypot(to.x - before.x, to.y - before.y);
  const along = isKitApp
    ? []
    : [0.25, 0.5, 0.75, 0.9].map((share) => share * length).filter((px) => px > DRAG_START_PX);
  // The last stretch is a move of its own, since many pages look for a drop target only on the move after they enter it.
  const ending = [...along.map((pixels) => towards(before, to, pixels)), towards(to, before, 2), to];
  return [towards(from, path[0] ?? to, DRAG_START_PX), ...path.slice(0, -1), ...ending];
}

/** A button that is down, for pages that follow the pointer and for those that use HTML drag and drop. */
export class HeldButton {
  readonly #tab: Tab;
  readonly #start: Aim;
  readonly #button: keyof typeof BUTTON_BITS;
  readonly #intercepted: ReturnType<Tab["nextNativeDrag"]>;
  #data: Awaited<ReturnType<Tab["nextNativeDrag"]>> | undefined;
  #at: Point;

  private constructor(tab: Tab, start: Aim, button: keyof typeof BUTTON_BITS) {
    this.#tab = tab;
    this.#start = start;
    this.#button = button;
    this.#at = start.point;
    this.#intercepted = tab.nextNativeDrag();
    this.#intercepted.catch(() => {});
  }

  static async press(tab: Tab, start: Aim, button: keyof typeof BUTTON_BITS = "left"): Promise<HeldButton> {
    // Left alone, the browser would hand an HTML drag to the system and wait for it.
    await tab.send("Input.setInterceptDrags", { enabled: true });
    const held = new HeldButton(tab, start, button);
    await Promise.all([movePointer(tab, start.point), held.#send("mousePressed", { clickCount: 1 })]);
    return held;
  }

  async moveThrough(path: readonly Point[], { catchUp, isKitApp }: Pace): Promise<void> {
    const tab = this.#tab;
    const stops = stopsOf(this.#at, path, isKitApp);
    for (const [index, point] of stops.entries()) {
      await catchUp(index === 0 ? DRAG_HOLD_MS : Math.floor(DRAG_MOVE_MS / stops.length));
      this.#at = point;
      if (this.#data) await tab.send("Input.dispatchDragEvent", { type: "dragOver", ...point, data: this.#data });
      else {
        await this.#send("mouseMoved");
        if (!(await unlessInterrupted(this.#start.view.frame.call("isDraggingNatively")))) continue;
        this.#data = await this.#intercepted;
        await tab.send("Input.dispatchDragEvent", { type: "dragEnter", ...point, data: this.#data });
      }
    }
    await catchUp(DRAG_REST_MS);
  }

  isAt({ x, y }: Point): boolean {
    return x === this.#at.x && y === this.#at.y;
  }

  async release(): Promise<void> {
    if (!this.#data) return void (await this.#send("mouseReleased", { buttons: 0, clickCount: 1 }));
    await this.#tab.send("Input.dispatchDragEvent", { type: "drop", ...this.#at, data: this.#data });
    // The page last saw the pointer where the drag began. Whether that stays hovered would depend on real time.
    await movePointer(this.#tab, this.#at);
  }

  #send(type: "mousePressed" | "mouseMoved" | "mouseReleased", more: object = {}): Promise<unknown> {
    const [button, modifiers] = [this.#button, modifierBits(this.#tab.held.modifiers)];
    const event = { type, ...this.#at, button, buttons: BUTTON_BITS[button], modifiers, ...more };
    return this.#tab.send("Input.dispatchMouseEvent", event);
  }
}

export async function drag(tab: Tab, start: Aim, path: readonly Point[], pace: Pace): Promise<void> {
  const held = await HeldButton.press(tab, start);
  await held.moveThrough(path, pace);
  await held.release();
}
