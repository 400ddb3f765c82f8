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
  repeated,
  specialClickName,
  unsayable,
} from "./gestures.ts";
import { GRID } from "./grid.ts";
import { callNamedBy, isObject, jsonLines } from "./json-calls.ts";
import { chordOf, splitChord } from "./key-names.ts";

const DEFAULT_SCROLL = { pixels: 300, onGrid: 800 };

const pointOf = (args: Arguments, screen: Screen, x = "x", y = "y") => GRID.toPixels(args.point(x, y), screen);

const clicking =
  (kind: object): Verb =>
  (args, screen) => ({ type: "click", target: pointOf(args, screen), ...kind });

const hovering: Verb = (args, screen) => ({ type: "hover", target: pointOf(args, screen) });

const pressing =
  (name: string, op?: "down" | "up"): Verb =>
  (args) => ({ ...chordOf(args.texts(name)), ...(op && { op }) });

const holding =
  (op: "down" | "up"): Verb =>
  (args, screen) => ({ type: "mouse", op, target: args.has("x") ? pointOf(args, screen) : screen.cursor });

/** Google's docs and its sample code disagree on the unit, so both are read. */
const scrolling =
  (unit: keyof typeof DEFAULT_SCROLL): Verb =>
  (args, screen) => {
    const direction = args.oneOf("direction", DIRECTIONS);
    const side = direction === "up" || direction === "down" ? screen.height : screen.width;
    const isOnGrid = !args.has("magnitude_in_pixels") && (args.has("magnitude") || unit === "onGrid");
    const pixels = isOnGrid
      ? (args.number("magnitude", DEFAULT_SCROLL.onGrid) / 1000) * side
      : args.number("magnitude_in_pixels", DEFAULT_SCROLL.pixels);
    return scrollTowards(direction, pixels, args.has("x") ? pointOf(args, screen) : undefined);
  };

const typing: Verb = (args) => ({ type: "type", text: args.text("text") + (args.flag("press_enter") ? "\n" : "") });

const actionsOf = byVerbs({
  click: clicking({}),
  click_at: clicking({}),
  ...Object.fromEntries(Object.entries(CLICK_KINDS).map(([name, kind]) => [name, clicking(kind)])),
  move: hovering,
  hover_at: hovering,
  mouse_down: holding("down"),
  mouse_up: holding("up"),
  drag_and_drop: (args, screen) => ({
    type: "drag",
    from: args.has("start_x") ? pointOf(args, screen, "start_x", "start_y") : pointOf(args, screen),
    to: args.has("end_x")
      ? pointOf(args, screen, "end_x", "end_y")
      : pointOf(args, screen, "destination_x", "destination_y"),
  }),
  type: typing,
  // An Enter that nobody asked for could send something, so it follows the sample code and is off unless given.
  type_text_at: (args, screen): Action[] => [
    { type: "click", target: pointOf(args, screen) },
    ...(args.flag("clear_before_typing", true) ? [chordOf(["Control", "a"])] : []),
    ...(args.flag("clear_before_typing", true) && args.text("text") === "" ? [chordOf(["Backspace"])] : []),
    typing(args, screen) as Action,
  ],
  press_key: pressing("key"),
  key_down: pressing("key", "down"),
  key_up: pressing("key", "up"),
  hotkey: pressing("keys"),
  key_combination: pressing("keys"),
  scroll: scrolling("pixels"),
  scroll_at: scrolling("onGrid"),
  scroll_document: scrolling("onGrid"),
  navigate: (args) => ({ type: "navigate", to: args.text("url") }),
  go_back: () => ({ type: "navigate", to: "back" }),
  go_forward: () => ({ type: "navigate", to: "forward" }),
  wait: (args) => waitFor(args.number("seconds", 1)),
  wait_5_seconds: () => waitFor(5),
  take_screenshot: () => LOOK,
  open_web_browser: () => LOOK,
  search: () => unsayable("a search engine: this browser reaches only the task's apps"),
  finish: finishVerb,
});

function say(gesture: Gesture, screen: Screen): Call | Call[] {
  const onGrid = (point: Point) => GRID.fromPixels(point, screen);
  switch (gesture.type) {
    case "click": {
      const keys = (name: string) => (gesture.modifiers ?? []).map((key) => ({ name, args: { key } }));
      return [
        ...keys("key_down"),
        { name: specialClickName(gesture) ?? "click", args: onGrid(gesture.at) },
        ...keys("key_up"),
      ];
    }
    case "hover":
      return { name: "move", args: onGrid(gesture.at) };
    case "mouse":
      if ((gesture.button ?? "left") !== "left") return unsayable("holding that button");
      return { name: `mouse_${gesture.op}`, args: onGrid(gesture.at) };
    case "drag": {
      if (gesture.via.length > 0) return dragInParts(gesture).flatMap((part) => say(part, screen));
      const [from, to] = [onGrid(gesture.from), onGrid(gesture.to)];
      return { name: "drag_and_drop", args: { start_x: from.x, start_y: from.y, end_x: to.x, end_y: to.y } };
    }
    case "type":
      return { name: "type", args: { text: gesture.text } };
    case "key": {
      const keys = splitChord(gesture.keys);
      if (gesture.op) return keys.map((key) => ({ name: `key_${gesture.op}`, args: { key } }));
      const call = keys.length > 1 ? { name: "hotkey", args: { keys } } : { name: "press_key", args: { key: keys[0] } };
      return repeated(call, gesture.repeat);
    }
    case "scroll":
      return {
        name: "scroll",
        args: { ...onGrid(gesture.at), direction: gesture.direction, magnitude_in_pixels: gesture.pixels },
      };
    case "wait":
      return gesture.ms === 0
        ? { name: "take_screenshot", args: {} }
        : { name: "wait", args: { seconds: gesture.ms / 1000 } };
    case "finish":
      return { name: "finish", args: { answer: gesture.answer, infeasible: gesture.infeasible } };
    default:
      return unsayable(`the ${gesture.type} action`);
  }
}

const sayByGestures = byGestures(say);

export const gemini: Dialect = {
  aimsByPixels: true,
  prompt: () =>
    [
      BROWSER_RULES,
      'Reply with one JSON object to a line, as {"name": …, "args": {…}}. x and y run from 0 to 999 across the screenshot.',
      "The names and their args, where ? marks an optional one:",
      "- click, double_click, triple_click, middle_click, right_click, move, mouse_down, mouse_up: x, y",
      "- drag_and_drop: start_x, start_y, end_x, end_y",
      "- type: text, press_enter?",
      "- press_key, key_down, key_up: key",
      '- hotkey: keys, such as ["Control", "a"]',
      "- scroll: x, y, direction (up, down, left or right), magnitude_in_pixels",
      "- navigate: url",
      "- wait: seconds",
      "- go_back, go_forward, take_screenshot",
      "- finish: answer?, infeasible?. If the task cannot or must not be done, set infeasible and say why in the answer",
    ].join("\n"),
  ...jsonLines(
    (object) => ({ name: callNamedBy("name", object).name, args: isObject(object.args) ? object.args : {} }),
    ({ name, args }) => ({ name, args }),
  ),
  actionsOf,
  callsOf(action, screen) {
    if (action.type !== "navigate" || action.to === "reload") return sayByGestures(action, screen);
    const isInHistory = action.to === "back" || action.to === "forward";
    return [isInHistory ? { name: `go_${action.to}`, args: {} } : { name: "navigate", args: { url: action.to } }];
  },
};
