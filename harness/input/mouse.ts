import type { ActionOf, Point } from "../../core/contracts/action.ts";
import type { Tab } from "../browser/tab.ts";
import { whileHolding } from "./keyboard.ts";
import { modifierBits } from "./keys.ts";

const BUTTON_BITS = { left: 1, right: 2, middle: 4 } as const;
/** Past the distance at which pages and the browser take a press for a drag. */
const DRAG_START_PX = 12;

export function movePointer(tab: Tab, point: Point, modifiers = 0): Promise<unknown> {
  return tab.send("Input.dispatchMouseEvent", { type: "mouseMoved", ...point, modifiers });
}

export function click(tab: Tab, point: Point, options: Omit<ActionOf<"click">, "type" | "target"> = {}): Promise<void> {
  const { button = "left", count = 1, modifiers: held = [] } = options;
  const modifiers = modifierBits(held);
  const event = (type: "mousePressed" | "mouseReleased", clickCount: number) => {
    const buttons = type === "mousePressed" ? BUTTON_BITS[button] : 0;
    return tab.send("Input.dispatchMouseEvent", { type, ...point, button, buttons, clickCount, modifiers });
  };
  return whileHolding(tab, held, () => [
    movePointer(tab, point, modifiers),
    ...[1, 2, 3].slice(0, count).flatMap((nth) => [event("mousePressed", nth), event("mouseReleased", nth)]),
  ]);
}

function towards(from: Point, to: Point, pixels: number): Point {
  const share = Math.min(1, pixels / (Math.hypot(to.x - from.x, to.y - from.y) || 1));
  return { x: Math.round(from.x + (to.x - from.x) * share), y: Math.round(from.y + (to.y - from.y) * share) };
}

/** Drags through the points, for pages that follow the pointer and for those that use HTML drag and drop. */
export async function drag(tab: Tab, from: Point, path: readonly Point[], catchUp: () => Promise<void>): Promise<void> {
  const to = path.at(-1) ?? from;
  const held = { button: "left", buttons: 1 } as const;
  // Left alone, the browser would hand an HTML drag to the system and wait for it.
  await tab.send("Input.setInterceptDrags", { enabled: true });
  const intercepted = tab.nextNativeDrag();
  intercepted.catch(() => {});
  await Promise.all([
    movePointer(tab, from),
    tab.send("Input.dispatchMouseEvent", { type: "mousePressed", ...from, ...held, clickCount: 1 }),
  ]);

  let data: Awaited<typeof intercepted> | undefined;
  // The last stretch is a move of its own, since many pages look for a drop target only on the move after they enter it.
  const stops = [
    towards(from, path[0] ?? to, DRAG_START_PX),
    ...path.slice(0, -1),
    towards(to, path.at(-2) ?? from, 2),
    to,
  ];
  for (const point of stops) {
    await catchUp();
    if (data) await tab.send("Input.dispatchDragEvent", { type: "dragOver", ...point, data });
    else {
      await tab.send("Input.dispatchMouseEvent", { type: "mouseMoved", ...point, ...held });
      if (!(await tab.call("isDraggingNatively"))) continue;
      data = await intercepted;
      await tab.send("Input.dispatchDragEvent", { type: "dragEnter", ...point, data });
    }
  }
  await catchUp();
  if (data) await tab.send("Input.dispatchDragEvent", { type: "drop", ...to, data });
  else await tab.send("Input.dispatchMouseEvent", { type: "mouseReleased", ...to, button: "left", clickCount: 1 });
}
