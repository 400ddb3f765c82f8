import type { Point } from "../../core/contracts/action.ts";
import { type Arguments, byVerbs, DIRECTIONS, finishWith, scrollTowards, type Verb, waitFor } from "./arguments.ts";
import type { Call, Dialect, Screen } from "./dialect.ts";
import { BROWSER_RULES, byGestures, type Gesture, notchesOf, repeated, unsayable } from "./gestures.ts";
import { type Coordinates, GRID, PIXELS, smartResize } from "./grid.ts";
import { chordOf, lowerCaseKeys } from "./key-names.ts";
import { parsePython, unescapePython } from "./python-calls.ts";

/** Neither action has an amount of its own. */
const WAIT_SECONDS = 5;
const SCREENS_A_SCROLL = 0.4;
const MAX_SCROLLS_WRITTEN = 10;
const MIN_PATCHES = 100;

const scrollPixels = ({ scrollUnit, height }: Screen) => scrollUnit ?? Math.round(height * SCREENS_A_SCROLL);

function callsIn(code: string): Call[] {
  try {
    return parsePython(code, {});
  } catch (error) {
    // The model often leaves an apostrophe in its text unescaped.
    const [, name, content] = /^(type|finished|call_user)\(content='(.*)'\)$/s.exec(code.trim()) ?? [];
    if (name === undefined || content === undefined || /'\)\s*\n/.test(content)) throw error;
    return [{ name, args: { content: unescapePython(content) } }];
  }
}

function parse(reply: string): ReturnType<Dialect["parse"]> {
  const label = /^Action[:：]/m.exec(reply) ?? /Action[:：]/.exec(reply);
  if (!label) return { calls: [], reasoning: reply.trim() };
  const reasoning = reply
    .slice(0, label.index)
    .replace(/^\s*Thought:/, "")
    .trim();
  return { calls: callsIn(reply.slice(label.index + label[0].length)), reasoning };
}

function print(calls: readonly Call[], reasoning?: string): string {
  const quoted = (value: unknown) =>
    `'${String(value)
      .replace(/[\\'"]/g, "\\$&")
      .replaceAll("\n", "\\n")}'`;
  const lines = calls.map(({ name, args }) => {
    const parts = Object.entries(args).map(([key, value]) => `${key}=${quoted(value)}`);
    return `${name}(${parts.join(", ")})`;
  });
  return `${reasoning ? `Thought: ${reasoning}\n` : ""}Action: ${lines.join("\n\n")}`;
}

function verbsOf(coordinates: Coordinates) {
  /** From a point or a box, in any of the notations that the versions use. */
  const pointOf = (args: Arguments, screen: Screen, names = ["point", "start_point", "start_box"]) => {
    const name = names.find((one) => args.has(one)) ?? `${names[0]}`;
    const numbers =
      String(args.raw(name))
        .match(/-?\d+(?:\.\d+)?/g)
        ?.map(Number) ?? [];
    if (numbers.length !== 2 && numbers.length !== 4) args.refuse(name, "'<point>x y</point>'");
    const [x = 0, y = 0, right = x, bottom = y] = numbers;
    return coordinates.toPixels({ x: Math.floor((x + right) / 2), y: Math.floor((y + bottom) / 2) }, screen);
  };
  const clicking =
    (kind: object): Verb =>
    (args, screen) => ({ type: "click", target: pointOf(args, screen), ...kind });
  return byVerbs({
    click: clicking({}),
    left_single: clicking({}),
    left_double: clicking({ count: 2 }),
    right_single: clicking({ button: "right" }),
    hover: (args, screen) => ({ type: "hover", target: pointOf(args, screen) }),
    drag: (args, screen) => ({
      type: "drag",
      from: pointOf(args, screen),
      to: pointOf(args, screen, ["end_point", "end_box"]),
    }),
    hotkey: (args) => chordOf(args.text("key").trim().split(/\s+/)),
    type: (args) => ({ type: "type", text: args.text("content") }),
    scroll(args, screen) {
      const target = args.has("point") || args.has("start_box") ? pointOf(args, screen) : undefined;
      return scrollTowards(args.oneOf("direction", DIRECTIONS), scrollPixels(screen), target);
    },
    wait: () => waitFor(WAIT_SECONDS),
    finished: (args) => finishWith(args.text("content", "")),
    call_user: (args) => finishWith(args.text("content", ""), true),
  });
}

function say(gesture: Gesture, screen: Screen, coordinates: Coordinates): Call | Call[] {
  const tagged = (point: Point) => {
    const { x, y } = coordinates.fromPixels(point, screen);
    return `<point>${x} ${y}</point>`;
  };
  switch (gesture.type) {
    case "click": {
      const { button = "left", count = 1, modifiers = [] } = gesture;
      const name = { left1: "click", left2: "left_double", right1: "right_single" }[button + count];
      return name && modifiers.length === 0 ? { name, args: { point: tagged(gesture.at) } } : unsayable("that click");
    }
    case "hover":
      return { name: "hover", args: { point: tagged(gesture.at) } };
    case "drag":
      if (gesture.via.length > 0) return unsayable("a drag through several points");
      return { name: "drag", args: { start_point: tagged(gesture.from), end_point: tagged(gesture.to) } };
    case "type":
      return { name: "type", args: { content: gesture.text } };
    case "key":
      if (gesture.op) return unsayable("holding a key between actions");
      return repeated({ name: "hotkey", args: { key: lowerCaseKeys(gesture.keys).join(" ") } }, gesture.repeat);
    case "scroll": {
      const times = Math.min(MAX_SCROLLS_WRITTEN, notchesOf(gesture.pixels, scrollPixels(screen)));
      return repeated({ name: "scroll", args: { point: tagged(gesture.at), direction: gesture.direction } }, times);
    }
    case "wait":
      return { name: "wait", args: {} };
    case "finish":
      return { name: gesture.infeasible ? "call_user" : "finished", args: { content: gesture.answer ?? "" } };
    default:
      return unsayable(`the ${gesture.type} action`);
  }
}

function tars(coordinates: Coordinates): Dialect {
  return {
    aimsByPixels: true,
    prompt: () =>
      [
        BROWSER_RULES,
        "",
        "## Output Format",
        "Thought: what you will do next, and why",
        "Action: one of the calls below",
        "",
        "## Action Space",
        ...["click", "left_double", "right_single", "hover"].map((name) => `${name}(point='<point>x y</point>')`),
        "drag(start_point='<point>x y</point>', end_point='<point>x y</point>')",
        "hotkey(key='ctrl c')",
        "type(content='text') # Escape quotes with a backslash. A last \\n presses Enter.",
        "scroll(point='<point>x y</point>', direction='down') # Or up, left or right.",
        "wait()",
        "finished(content='answer') # The answer alone, if one was asked for.",
        "call_user(content='reason') # If the task cannot or must not be done.",
      ].join("\n"),
    parse,
    print,
    actionsOf: verbsOf(coordinates),
    callsOf: byGestures((gesture, screen) => say(gesture, screen, coordinates)),
  };
}

export const uiTars = tars(GRID);
export const uiTars15: Dialect = { ...tars(PIXELS), fit: (size) => smartResize(size, 28, MIN_PATCHES) };
