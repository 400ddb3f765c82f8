/** Actions as someone with only a mouse and a keyboard would do them. */

import { type Action, ActionError, type ActionOf, type Point, type Target } from "../../core/contracts/action.ts";
import type { DIRECTIONS } from "./arguments.ts";
import type { Call, Screen } from "./dialect.ts";

type AtPoint<Type extends Action["type"]> = Omit<ActionOf<Type>, "target"> & { readonly at: Point };

export type Gesture =
  | AtPoint<"click">
  | AtPoint<"hover">
  | AtPoint<"mouse">
  | ActionOf<"type" | "key" | "wait" | "zoom" | "finish">
  | { type: "scroll"; at: Point; direction: (typeof DIRECTIONS)[number]; pixels: number }
  | { type: "drag"; from: Point; via: Point[]; to: Point };

/** What the prompts of dialects that see no address bar say of the browser. `Translator` makes it true. */
export const BROWSER_RULES = [
  "You operate a web browser to carry out a task. Nobody will answer questions, so go on without asking for confirmation.",
  "The screenshot shows only the page. To go to a URL, press ctrl+l, type it and press Enter.",
  "alt+left goes back. ctrl+t opens a tab, ctrl+w closes it, and ctrl+1 to ctrl+8 switch between tabs.",
].join("\n");

export function unsayable(what: string): never {
  throw new ActionError(`this dialect has no words for ${what}`);
}

function pointOf(target: Target): Point {
  return "ref" in target ? unsayable("a ref") : target;
}

const key = (keys: string): Gesture => ({ type: "key", keys });
const typed = (text: string): Gesture => ({ type: "type", text });
const click = (target: Target): Gesture => ({ type: "click", at: pointOf(target) });
const HISTORY_KEYS = new Map(Object.entries({ back: "Alt+ArrowLeft", forward: "Alt+ArrowRight", reload: "F5" }));

function gesturesOf(action: Action, { width, height }: Screen): Gesture[] {
  switch (action.type) {
    case "click":
    case "hover":
    case "mouse":
      return [{ ...action, at: pointOf(action.target) }];
    case "focus":
      return unsayable("focusing without a click");
    case "fill":
      return [click(action.target), key("Control+a"), action.text === "" ? key("Backspace") : typed(action.text)];
    case "scroll": {
      const { target = { x: Math.floor(width / 2), y: Math.floor(height / 2) }, dx = 0, dy = 0 } = action;
      const ways = [
        { direction: dx < 0 ? "left" : "right", pixels: Math.abs(dx) },
        { direction: dy < 0 ? "up" : "down", pixels: Math.abs(dy) },
      ] as const;
      return ways.filter(({ pixels }) => pixels > 0).map((way) => ({ type: "scroll", at: pointOf(target), ...way }));
    }
    case "drag":
      return [
        { type: "drag", from: pointOf(action.from), via: action.via?.map(pointOf) ?? [], to: pointOf(action.to) },
      ];
    case "select":
      if (action.values.length !== 1) return unsayable("choosing several options");
      return [click(action.target), typed(action.values.join("")), key("Enter")];
    case "upload": {
      const choice = action.files.length > 0 ? [...action.files.map(typed), key("Enter")] : [key("Escape")];
      return [...(action.target ? [click(action.target)] : []), ...choice];
    }
    case "dialog":
      return action.accept ? [...(action.text ? [typed(action.text)] : []), key("Enter")] : [key("Escape")];
    case "navigate": {
      const keys = HISTORY_KEYS.get(action.to);
      return keys ? [key(keys)] : [key("Control+l"), typed(action.to), key("Enter")];
    }
    case "tab": {
      const { op, index } = action;
      if (op === "open") return [key("Control+t")];
      return [
        ...(index === undefined ? [] : [key(`Control+${index + 1}`)]),
        ...(op === "close" ? [key("Control+w")] : []),
      ];
    }
    default:
      return [action];
  }
}

/** Writes actions by a function that knows only gestures. */
export function byGestures(say: (gesture: Gesture, screen: Screen) => Call | Call[]) {
  return (action: Action, screen: Screen): Call[] => gesturesOf(action, screen).flatMap((one) => say(one, screen));
}

/** A drag through several points, for dialects whose own drag has only two. */
export function dragInParts({ from, via, to }: Gesture & { type: "drag" }): Gesture[] {
  const moves = via.map((at): Gesture => ({ type: "hover", at }));
  return [{ type: "mouse", op: "down", at: from }, ...moves, { type: "mouse", op: "up", at: to }];
}

/** The name that Anthropic, Gemini and Qwen give to a click other than one of the left button. */
export function specialClickName({ button = "left", count = 1 }: Gesture & { type: "click" }): string | undefined {
  if (button !== "left") return count > 1 ? unsayable(`several clicks of the ${button} button`) : `${button}_click`;
  return [undefined, "double_click", "triple_click"][count - 1];
}

export const CLICK_KINDS = {
  right_click: { button: "right" },
  middle_click: { button: "middle" },
  double_click: { count: 2 },
  triple_click: { count: 3 },
} as const;

export function repeated(call: Call, times = 1): Call[] {
  return Array.from({ length: times }, () => call);
}

/** A distance in whole notches of the wheel, and never none. */
export function notchesOf(pixels: number, unit: number): number {
  return Math.max(1, Math.round(pixels / unit));
}

/** No maker states one. This is what Chromium scrolls on most desktops. */
export const NOTCH_PX = 100;
