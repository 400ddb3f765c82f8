import type { Action, Point } from "../../core/contracts/action.ts";
import { type Arguments, byVerbs, finishWith, scrollTowards, type Verb, waitFor } from "./arguments.ts";
import type { Call, Dialect, Screen } from "./dialect.ts";
import {
  BROWSER_RULES,
  byGestures,
  dragInParts,
  type Gesture,
  NOTCH_PX,
  notchesOf,
  repeated,
  unsayable,
} from "./gestures.ts";
import { jsonOf, splitThinking, withThinking } from "./json-calls.ts";
import { chordOf, lowerCaseKeys } from "./key-names.ts";
import { parsePython, printPython, type Signatures, splitFences, unescapePython } from "./python-calls.ts";

const SIGNATURES: Signatures = {
  click: "x y clicks interval button",
  ...Object.fromEntries(["leftClick", "rightClick", "middleClick", "moveTo"].map((name) => [name, "x y"])),
  doubleClick: "x y interval button",
  tripleClick: "x y interval button",
  dragTo: "x y",
  ...Object.fromEntries(["move", "moveRel", "drag", "dragRel"].map((name) => [name, "xOffset yOffset"])),
  mouseDown: "x y button",
  mouseUp: "x y button",
  ...Object.fromEntries(["scroll", "vscroll", "hscroll"].map((name) => [name, "clicks x y"])),
  write: "message",
  typewrite: "message",
  press: "keys presses",
  hotkey: "*keys",
  keyDown: "key",
  keyUp: "key",
  sleep: "seconds",
};

const WAIT_SECONDS = 2;
const SPECIAL = /^(WAIT|DONE|FAIL)(?::(.*))?$/s;

function pointOf(args: Arguments, { cursor }: Screen): Point {
  if (Array.isArray(args.raw("x"))) return args.pair("x");
  return { x: args.number("x", cursor.x), y: args.number("y", cursor.y) };
}

const offsetPoint = (args: Arguments, { cursor }: Screen): Point => ({
  x: cursor.x + args.number("xOffset", 0),
  y: cursor.y + args.number("yOffset", 0),
});

function buttonOf(args: Arguments, usual: "left" | "middle" | "right" = "left") {
  const button = args.oneOf("button", ["left", "middle", "right", "primary", "secondary"], usual);
  return button === "left" || button === "primary"
    ? {}
    : { button: button === "secondary" ? ("right" as const) : button };
}

const clicking =
  (usualCount: number, usualButton?: "middle" | "right"): Verb =>
  (args, screen) => {
    const count = args.number("clicks", usualCount);
    return {
      type: "click",
      target: pointOf(args, screen),
      ...buttonOf(args, usualButton),
      ...(count !== 1 && { count }),
    };
  };

const holding =
  (op: "down" | "up"): Verb =>
  (args, screen) => ({ type: "mouse", op, target: pointOf(args, screen), ...buttonOf(args) });

const scrolling =
  (positive: "up" | "right"): Verb =>
  (args, screen) =>
    scrollTowards(positive, args.number("clicks") * (screen.scrollUnit ?? NOTCH_PX), pointOf(args, screen));

/** A list holds the names of keys. */
const writing: Verb = (args) =>
  Array.isArray(args.raw("message"))
    ? args.texts("message").map((key) => chordOf([key]))
    : { type: "type", text: args.text("message") };

const moving: Verb = (args, screen) => ({ type: "hover", target: offsetPoint(args, screen) });
const dragging: Verb = (args, screen) => ({ type: "drag", from: screen.cursor, to: offsetPoint(args, screen) });

const actionsOf = byVerbs({
  click: clicking(1),
  leftClick: clicking(1),
  rightClick: clicking(1, "right"),
  middleClick: clicking(1, "middle"),
  doubleClick: clicking(2),
  tripleClick: clicking(3),
  moveTo: (args, screen) => ({ type: "hover", target: pointOf(args, screen) }),
  move: moving,
  moveRel: moving,
  dragTo: (args, screen) => ({ type: "drag", from: screen.cursor, to: pointOf(args, screen) }),
  drag: dragging,
  dragRel: dragging,
  mouseDown: holding("down"),
  mouseUp: holding("up"),
  scroll: scrolling("up"),
  vscroll: scrolling("up"),
  hscroll: scrolling("right"),
  write: writing,
  typewrite: writing,
  press: (args): Action[] =>
    args
      .texts("keys")
      .map((key) => ({ ...chordOf([key]), ...(args.has("presses") && { repeat: args.number("presses") }) })),
  hotkey: (args) => chordOf(args.texts("keys")),
  keyDown: (args) => ({ ...chordOf(args.texts("key")), op: "down" }),
  keyUp: (args) => ({ ...chordOf(args.texts("key")), op: "up" }),
  sleep: (args) => waitFor(args.number("seconds")),
  WAIT: () => waitFor(WAIT_SECONDS),
  DONE: (args) => finishWith(args.text("answer", "")),
  FAIL: (args) => finishWith(args.text("answer", ""), true),
});

const buttonArgs = (button?: string) => (button === "left" ? undefined : button);

function say(gesture: Gesture, screen: Screen): Call | Call[] {
  const at = ({ x, y }: Point) => ({ x, y });
  switch (gesture.type) {
    case "click": {
      const { count = 1, modifiers = [] } = gesture;
      const keys = (name: string) => modifiers.map((key) => ({ name, args: { key: lowerCaseKeys(key)[0] } }));
      const name = ["click", "doubleClick", "tripleClick"][count - 1] as string;
      return [
        ...keys("keyDown"),
        { name, args: { ...at(gesture.at), button: buttonArgs(gesture.button) } },
        ...keys("keyUp"),
      ];
    }
    case "hover":
      return { name: "moveTo", args: at(gesture.at) };
    case "mouse":
      return {
        name: gesture.op === "down" ? "mouseDown" : "mouseUp",
        args: { ...at(gesture.at), button: buttonArgs(gesture.button) },
      };
    case "drag":
      if (gesture.via.length > 0) return dragInParts(gesture).flatMap((part) => say(part, screen));
      return [
        { name: "moveTo", args: at(gesture.from) },
        { name: "dragTo", args: at(gesture.to) },
      ];
    case "type":
      return { name: "write", args: { message: gesture.text } };
    case "key": {
      const keys = lowerCaseKeys(gesture.keys);
      if (gesture.op) return keys.map((key) => ({ name: gesture.op === "down" ? "keyDown" : "keyUp", args: { key } }));
      if (keys.length > 1) return repeated({ name: "hotkey", args: { keys } }, gesture.repeat);
      return { name: "press", args: { keys: keys[0], presses: gesture.repeat } };
    }
    case "scroll": {
      const { direction } = gesture;
      const clicks =
        notchesOf(gesture.pixels, screen.scrollUnit ?? NOTCH_PX) * (["up", "right"].includes(direction) ? 1 : -1);
      return { name: ["up", "down"].includes(direction) ? "scroll" : "hscroll", args: { clicks, ...at(gesture.at) } };
    }
    case "wait":
      return { name: "sleep", args: { seconds: gesture.ms / 1000 } };
    case "finish":
      return { name: gesture.infeasible ? "FAIL" : "DONE", args: { answer: gesture.answer } };
    default:
      return unsayable(`the ${gesture.type} action`);
  }
}

function lineOf(call: Call): string {
  if (!SPECIAL.test(call.name))
    return `${call.name === "sleep" ? "time" : "pyautogui"}.${printPython(call, SIGNATURES)}`;
  return call.args.answer ? `${call.name}: ${jsonOf(call.args.answer)}` : call.name;
}

export const pyautogui: Dialect = {
  aimsByPixels: true,
  prompt: ({ screenshot }) =>
    [
      BROWSER_RULES,
      `Reply with pyautogui calls in a \`\`\`python fence. Coordinates are pixels of the ${screenshot?.width}x${screenshot?.height} screenshot.`,
      "Use only plain calls with literal arguments: no variables, loops or other modules but time.sleep.",
      "The functions are click, doubleClick, tripleClick, rightClick, moveTo, dragTo, mouseDown, mouseUp, scroll, hscroll, write, press, hotkey, keyDown and keyUp.",
      'In place of code, the fence may hold WAIT; or DONE; or DONE: "the answer"; or, if the task cannot or must not be done, FAIL: "the reason".',
    ].join("\n"),
  parse(reply) {
    const { thinking, rest } = splitThinking(reply);
    const { code, prose } = splitFences(rest);
    const reasoning = [thinking, prose].filter(Boolean).join("\n");
    const start = /^ *(WAIT|DONE|FAIL)\b/m.exec(code)?.index ?? code.length;
    const [, name, said = ""] = SPECIAL.exec(code.slice(start).trim()) ?? [];
    if (!name) return { calls: parsePython(code, SIGNATURES), reasoning };
    const [, , quoted] = /^(["'])(.*)\1$/s.exec(said.trim()) ?? [];
    const answer = quoted === undefined ? said.trim() : unescapePython(quoted);
    return { calls: [...parsePython(code.slice(0, start), SIGNATURES), { name, args: { answer } }], reasoning };
  },
  print: (calls, reasoning) => withThinking(["```python", ...calls.map(lineOf), "```"].join("\n"), reasoning),
  actionsOf,
  callsOf: byGestures(say),
};
