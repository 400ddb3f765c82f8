import type { Action, Point } from "../../core/contracts/action.ts";
import {
  type Arguments,
  byVerbs,
  DIRECTIONS,
  finishVerb,
  LOOK,
  scrollTowards,
  type Verb,
  waitFor,
} from "./arguments.ts";
import type { Call, Dialect, Screen } from "./dialect.ts";
import {
  BROWSER_RULES,
  byGestures,
  CLICK_KINDS,
  dragInParts,
  type Gesture,
  NOTCH_PX,
  notchesOf,
  specialClickName,
  unsayable,
} from "./gestures.ts";
import { callNamedBy, jsonLines } from "./json-calls.ts";
import { modifiersOf, splitChord, xdotoolChord } from "./key-names.ts";

/** The API shrinks a larger picture, and the model then counts in pixels that it was never told of. */
const LARGEST = { side: 1568, area: 1_150_000 };

const pointOf = (args: Arguments, { cursor }: Screen, name = "coordinate") =>
  args.has(name) ? args.pair(name) : cursor;
const heldIn = (args: Arguments) => modifiersOf(splitChord(args.text("text", args.text("key", ""))));

const clicking =
  (kind: object): Verb =>
  (args, screen) => ({ type: "click", target: pointOf(args, screen), ...kind, ...heldIn(args) });

const SIDEWAYS = { up: "left", down: "right", left: "left", right: "right" } as const;

const actionsOf = byVerbs({
  left_click: clicking({}),
  ...Object.fromEntries(Object.entries(CLICK_KINDS).map(([name, kind]) => [name, clicking(kind)])),
  mouse_move: (args) => ({ type: "hover", target: args.pair("coordinate") }),
  left_click_drag: (args, screen) => ({
    type: "drag",
    from: pointOf(args, screen, "start_coordinate"),
    to: args.pair("coordinate"),
  }),
  left_mouse_down: (args, screen) => ({ type: "mouse", op: "down", target: pointOf(args, screen) }),
  left_mouse_up: (args, screen) => ({ type: "mouse", op: "up", target: pointOf(args, screen) }),
  type: (args) => ({ type: "type", text: args.text("text") }),
  key: (args) => ({
    type: "key",
    keys: args.text("text"),
    ...(args.has("repeat") && { repeat: args.number("repeat") }),
  }),
  hold_key: (args): Action[] => [
    { type: "key", keys: args.text("text"), op: "down" },
    waitFor(args.number("duration")),
    { type: "key", keys: args.text("text"), op: "up" },
  ],
  scroll(args, screen) {
    const direction = args.oneOf("scroll_direction", DIRECTIONS);
    const pixels = args.number("scroll_amount") * (screen.scrollUnit ?? NOTCH_PX);
    const isShifted = heldIn(args).modifiers?.includes("Shift");
    return scrollTowards(isShifted ? SIDEWAYS[direction] : direction, pixels, pointOf(args, screen));
  },
  wait: (args) => waitFor(args.number("duration", 1)),
  screenshot: () => LOOK,
  cursor_position: () => LOOK,
  zoom(args) {
    const [x = 0, y = 0, right = 0, bottom = 0] = args.numbers("region", 4);
    return { type: "zoom", region: { x, y, width: right - x, height: bottom - y } };
  },
  finish: finishVerb,
});

const pairOf = ({ x, y }: Point) => [x, y];

function say(gesture: Gesture, screen: Screen): Call | Call[] {
  switch (gesture.type) {
    case "click": {
      const text = gesture.modifiers?.length ? xdotoolChord(gesture.modifiers.join("+")) : undefined;
      return { name: specialClickName(gesture) ?? "left_click", args: { coordinate: pairOf(gesture.at), text } };
    }
    case "hover":
      return { name: "mouse_move", args: { coordinate: pairOf(gesture.at) } };
    case "mouse":
      if ((gesture.button ?? "left") !== "left") return unsayable("holding that button");
      return [
        { name: "mouse_move", args: { coordinate: pairOf(gesture.at) } },
        { name: `left_mouse_${gesture.op}`, args: {} },
      ];
    case "drag":
      if (gesture.via.length > 0) return dragInParts(gesture).flatMap((part) => say(part, screen));
      return {
        name: "left_click_drag",
        args: { start_coordinate: pairOf(gesture.from), coordinate: pairOf(gesture.to) },
      };
    case "type":
      return { name: "type", args: { text: gesture.text } };
    case "key":
      if (gesture.op) return unsayable("holding a key between actions");
      return { name: "key", args: { text: xdotoolChord(gesture.keys), repeat: gesture.repeat } };
    case "scroll": {
      const scroll_amount = notchesOf(gesture.pixels, screen.scrollUnit ?? NOTCH_PX);
      return {
        name: "scroll",
        args: { coordinate: pairOf(gesture.at), scroll_direction: gesture.direction, scroll_amount },
      };
    }
    case "wait":
      return gesture.ms === 0
        ? { name: "screenshot", args: {} }
        : { name: "wait", args: { duration: gesture.ms / 1000 } };
    case "zoom": {
      const { x, y, width, height } = gesture.region;
      return { name: "zoom", args: { region: [x, y, x + width, y + height] } };
    }
    case "finish":
      return { name: "finish", args: { answer: gesture.answer, infeasible: gesture.infeasible } };
  }
}

export const anthropic: Dialect = {
  aimsByPixels: true,
  fit({ width, height }) {
    const scale = Math.min(1, LARGEST.side / Math.max(width, height), Math.sqrt(LARGEST.area / (width * height)));
    return { width: Math.floor(width * scale), height: Math.floor(height * scale) };
  },
  prompt: ({ screenshot }) =>
    [
      BROWSER_RULES,
      `Reply with one JSON object to a line. Coordinates are [x, y] in pixels of the ${screenshot?.width}x${screenshot?.height} screenshot.`,
      'Each has an "action" and these fields, where ? marks an optional one:',
      "- left_click, right_click, middle_click, double_click, triple_click: coordinate, text? (a modifier to hold)",
      "- mouse_move: coordinate",
      "- left_click_drag: start_coordinate, coordinate",
      "- left_mouse_down, left_mouse_up, screenshot",
      "- type: text",
      '- key: text, such as "Return" or "ctrl+a", repeat?',
      "- scroll: coordinate, scroll_direction (up, down, left or right), scroll_amount (in notches of the wheel)",
      "- wait: duration (in seconds)",
      "- zoom: region [x0, y0, x1, y1]",
      "- finish: answer?, infeasible?. If the task cannot or must not be done, set infeasible and say why in the answer",
    ].join("\n"),
  ...jsonLines(
    (object) => callNamedBy("action", object),
    ({ name, args }) => ({ action: name, ...args }),
  ),
  actionsOf,
  callsOf: byGestures(say),
};
