import { ACTION_LIMITS, type Point } from "../../core/contracts/action.ts";
import { Arguments, byVerbs, finishVerb, LOOK, scrollTowards, waitFor } from "./arguments.ts";
import type { Call, Dialect } from "./dialect.ts";
import { BROWSER_RULES, byGestures, type Gesture, repeated, unsayable } from "./gestures.ts";
import { callNamedBy, isObject, jsonLines } from "./json-calls.ts";
import { chordOf, modifiersOf, upperCaseKeys, whileHeld } from "./key-names.ts";

/** The action has no length of its own. */
const WAIT_SECONDS = 2;

const keysIn = (args: Arguments) =>
  args.texts("keys", []).map((name) => (name.length === 1 ? name.toLowerCase() : name));

function pathOf(args: Arguments): Point[] {
  const path = args.raw("path");
  if (!Array.isArray(path) || path.length < 2 || !path.every(isObject))
    return args.refuse("path", "two or more points");
  return path.map((point) => new Arguments({ name: "drag", args: point }).point());
}

const actionsOf = byVerbs({
  click(args) {
    const button = args.oneOf("button", ["left", "right", "wheel", "back", "forward"], "left");
    if (button === "back" || button === "forward") return { type: "navigate", to: button };
    const other = button !== "left" && { button: button === "wheel" ? ("middle" as const) : button };
    return { type: "click", target: args.point(), ...other, ...modifiersOf(keysIn(args)) };
  },
  double_click: (args) => ({ type: "click", target: args.point(), count: 2, ...modifiersOf(keysIn(args)) }),
  move: (args) => whileHeld(keysIn(args), { type: "hover", target: args.point() }),
  drag(args) {
    const [from, ...via] = pathOf(args) as [Point, ...Point[]];
    const to = via.pop() as Point;
    const stride = Math.ceil(via.length / ACTION_LIMITS.dragPoints);
    const stops = via.length > 0 && { via: via.filter((_, at) => at % stride === 0) };
    return whileHeld(keysIn(args), { type: "drag", from, to, ...stops });
  },
  scroll(args) {
    const [dx, dy] = [args.number("scroll_x", 0), args.number("scroll_y", 0)];
    if (modifiersOf(keysIn(args)).modifiers?.includes("Shift")) return scrollTowards("right", dx || dy, args.point());
    return { type: "scroll", target: args.point(), ...(dx !== 0 && { dx }), ...(dy !== 0 && { dy }) };
  },
  keypress: (args) => chordOf(keysIn(args)),
  type: (args) => ({ type: "type", text: args.text("text") }),
  wait: () => waitFor(WAIT_SECONDS),
  screenshot: () => LOOK,
  finish: finishVerb,
});

function say(gesture: Gesture): Call | Call[] {
  switch (gesture.type) {
    case "click": {
      const { at, button = "left", count = 1, modifiers = [] } = gesture;
      const keys = modifiers.length > 0 ? upperCaseKeys(modifiers.join("+")) : undefined;
      if (count === 1) return { name: "click", args: { ...at, button: button === "middle" ? "wheel" : button, keys } };
      return count === 2 && button === "left"
        ? { name: "double_click", args: { ...at, keys } }
        : unsayable("that click");
    }
    case "hover":
      return { name: "move", args: gesture.at };
    case "drag":
      return { name: "drag", args: { path: [gesture.from, ...gesture.via, gesture.to] } };
    case "type":
      return { name: "type", args: { text: gesture.text } };
    case "key":
      if (gesture.op) return unsayable("holding a key between actions");
      return repeated({ name: "keypress", args: { keys: upperCaseKeys(gesture.keys) } }, gesture.repeat);
    case "scroll": {
      const { at, direction, pixels } = gesture;
      const along = (back: string, on: string) => (direction === back ? -pixels : direction === on ? pixels : 0);
      return { name: "scroll", args: { ...at, scroll_x: along("left", "right"), scroll_y: along("up", "down") } };
    }
    case "wait":
      return { name: gesture.ms === 0 ? "screenshot" : "wait", args: {} };
    case "finish":
      return { name: "finish", args: { answer: gesture.answer, infeasible: gesture.infeasible } };
    default:
      return unsayable(`the ${gesture.type} action`);
  }
}

export const openai: Dialect = {
  aimsByPixels: true,
  prompt: ({ screenshot }) =>
    [
      BROWSER_RULES,
      `Reply with one JSON object to a line. x and y are pixels of the ${screenshot?.width}x${screenshot?.height} screenshot.`,
      'Each has a "type" and these fields, where ? marks an optional one:',
      "- click: x, y, button (left, right, wheel, back or forward), keys? (modifiers to hold)",
      "- double_click, move: x, y",
      "- drag: path, a list of {x, y}",
      "- scroll: x, y, scroll_x, scroll_y. In pixels; positive is right and down",
      '- keypress: keys, one chord such as ["CTRL", "A"]',
      "- type: text",
      "- wait, screenshot",
      "- finish: answer?, infeasible?. If the task cannot or must not be done, set infeasible and say why in the answer",
    ].join("\n"),
  ...jsonLines(
    (object) => callNamedBy("type", object),
    ({ name, args }) => ({ type: name, ...args }),
  ),
  actionsOf,
  callsOf: byGestures(say),
};
