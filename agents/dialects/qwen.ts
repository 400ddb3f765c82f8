import { ActionError, type Point } from "../../core/contracts/action.ts";
import { type Arguments, byVerbs, finishWith, scrollTowards, type Verb, waitFor } from "./arguments.ts";
import type { Call, Dialect, Screen, Sight } from "./dialect.ts";
import {
  BROWSER_RULES,
  byGestures,
  CLICK_KINDS,
  type Gesture,
  notchesOf,
  repeated,
  specialClickName,
  unsayable,
} from "./gestures.ts";
import { type Coordinates, GRID, PIXELS, smartResize } from "./grid.ts";
import { callNamedBy, jsonOf, objectsIn, splitThinking, withThinking } from "./json-calls.ts";
import { chordOf, lowerCaseKeys, modifiersOf } from "./key-names.ts";

const TOOL = "computer_use";
const LIST_PARAMETERS = ["coordinate", "keys"];

function callInTags(block: string): Call {
  const parameters = block
    .split("<parameter=")
    .slice(1)
    .map((part) => {
      const name = part.slice(0, part.indexOf(">"));
      const end = part.indexOf("</parameter>");
      if (end < 0) throw new ActionError("a <parameter> is not closed");
      const value = part.slice(name.length + 1, end).replace(/^\n|\n$/g, "");
      return [
        name,
        LIST_PARAMETERS.includes(name) ? (objectsIn(`{"list": ${value}}`).objects[0]?.list ?? value) : value,
      ];
    });
  return callNamedBy("action", Object.fromEntries(parameters));
}

function parse(reply: string): ReturnType<Dialect["parse"]> {
  const { thinking, rest } = splitThinking(reply);
  const [before = "", ...blocks] = rest.split("<tool_call>");
  const calls = blocks.map((block) =>
    block.trimStart().startsWith("<function=")
      ? callInTags(block)
      : callNamedBy("action", objectsIn(block).objects[0]?.arguments),
  );
  return { calls, reasoning: [thinking, before.trim()].filter(Boolean).join("\n") };
}

const asJson = ({ name, args }: Call) => jsonOf({ name: TOOL, arguments: { action: name, ...args } });

function asTags({ name, args }: Call): string {
  const given = Object.entries({ action: name, ...args }).filter(([, value]) => value !== undefined);
  const parameters = given.map(([key, value]) => {
    const text = typeof value === "string" ? value : jsonOf(value);
    if (/<\/?(parameter|tool_call|think)/.test(text)) unsayable("text that holds its own tags");
    return `<parameter=${key}>\n${text}\n</parameter>`;
  });
  return [`<function=${TOOL}>`, ...parameters, "</function>"].join("\n");
}

function verbsOf(coordinates: Coordinates) {
  const pointOf = (args: Arguments, screen: Screen) =>
    args.has("coordinate") ? coordinates.toPixels(args.pair("coordinate"), screen) : screen.cursor;
  const clicking =
    (kind: object): Verb =>
    (args, screen) => ({
      type: "click",
      target: pointOf(args, screen),
      ...kind,
      ...modifiersOf(args.texts("keys", [])),
    });
  const scrolling =
    (positive: "up" | "right"): Verb =>
    (args, screen) =>
      scrollTowards(positive, args.number("pixels") * (screen.scrollUnit ?? 1), pointOf(args, screen));
  return byVerbs({
    left_click: clicking({}),
    ...Object.fromEntries(Object.entries(CLICK_KINDS).map(([name, kind]) => [name, clicking(kind)])),
    mouse_move: (args, screen) => ({ type: "hover", target: pointOf(args, screen) }),
    left_click_drag: (args, screen) => ({ type: "drag", from: screen.cursor, to: pointOf(args, screen) }),
    type: (args) => ({ type: "type", text: args.text("text") }),
    key: (args) => chordOf(args.texts("keys")),
    scroll: scrolling("up"),
    hscroll: scrolling("right"),
    wait: (args) => waitFor(args.number("time", 1)),
    answer: (args) => finishWith(args.text("text")),
    terminate: (args) => finishWith(args.text("text", ""), args.oneOf("status", ["success", "failure"]) === "failure"),
  });
}

function say(gesture: Gesture, screen: Screen, coordinates: Coordinates): Call | Call[] {
  const at = (point: Point) => ({
    coordinate: Object.values(coordinates.fromPixels({ x: point.x, y: point.y }, screen)),
  });
  switch (gesture.type) {
    case "click": {
      const keys = gesture.modifiers?.length ? lowerCaseKeys(gesture.modifiers.join("+")) : undefined;
      return { name: specialClickName(gesture) ?? "left_click", args: { ...at(gesture.at), keys } };
    }
    case "hover":
      return { name: "mouse_move", args: at(gesture.at) };
    case "drag":
      if (gesture.via.length > 0) return unsayable("a drag through several points");
      return [
        { name: "mouse_move", args: at(gesture.from) },
        { name: "left_click_drag", args: at(gesture.to) },
      ];
    case "type":
      return { name: "type", args: { text: gesture.text } };
    case "key":
      if (gesture.op) return unsayable("holding a key between actions");
      return repeated({ name: "key", args: { keys: lowerCaseKeys(gesture.keys) } }, gesture.repeat);
    case "scroll": {
      const { direction } = gesture;
      const pixels = notchesOf(gesture.pixels, screen.scrollUnit ?? 1) * (["up", "right"].includes(direction) ? 1 : -1);
      return { name: ["up", "down"].includes(direction) ? "scroll" : "hscroll", args: { ...at(gesture.at), pixels } };
    }
    case "wait":
      return { name: "wait", args: { time: gesture.ms / 1000 } };
    case "finish":
      if (gesture.answer && !gesture.infeasible) return { name: "answer", args: { text: gesture.answer } };
      return { name: "terminate", args: { status: gesture.infeasible ? "failure" : "success", text: gesture.answer } };
    default:
      return unsayable(`the ${gesture.type} action`);
  }
}

function toolOf(space: string) {
  const properties = {
    action: {
      type: "string",
      enum: [
        "left_click",
        ...Object.keys(CLICK_KINDS),
        "mouse_move",
        "left_click_drag",
        "type",
        "key",
        "scroll",
        "hscroll",
        "wait",
        "answer",
        "terminate",
      ],
      description: "left_click_drag goes from the cursor to the coordinate. answer and terminate end the task.",
    },
    coordinate: { type: "array", description: `[x, y], ${space}.` },
    keys: { type: "array", description: "For key, one chord. For a click, the modifiers to hold." },
    text: { type: "string", description: "For type and answer. For terminate, why the task failed." },
    pixels: { type: "number", description: "Positive is up for scroll, and right for hscroll." },
    time: { type: "number", description: "For wait, in seconds." },
    status: {
      type: "string",
      enum: ["success", "failure"],
      description: "failure if the task cannot or must not be done.",
    },
  };
  const parameters = { type: "object", properties, required: ["action"] };
  return { type: "function", function: { name: TOOL, description: "Works the mouse and the keyboard.", parameters } };
}

function qwen(coordinates: Coordinates, write: (call: Call) => string): Dialect {
  const print = (calls: readonly Call[], reasoning?: string) =>
    withThinking(calls.map((call) => `<tool_call>\n${write(call)}\n</tool_call>`).join("\n"), reasoning);
  const toolFor = ({ screenshot }: Sight) =>
    toolOf(
      coordinates === GRID
        ? "each from 0 to 1000 across the screenshot"
        : `in pixels of the ${screenshot?.width}x${screenshot?.height} screenshot`,
    );
  return {
    aimsByPixels: true,
    tools: (sight) => [toolFor(sight)],
    prompt(sight) {
      const example = print([{ name: "left_click", args: { coordinate: [120, 340] } }]);
      return [
        BROWSER_RULES,
        "",
        "# Tools",
        "<tools>",
        JSON.stringify(toolFor(sight)),
        "</tools>",
        "",
        "Call it like this:",
        example,
      ].join("\n");
    },
    parse,
    print,
    actionsOf: verbsOf(coordinates),
    callsOf: byGestures((gesture, screen) => say(gesture, screen, coordinates)),
  };
}

export const qwen25: Dialect = { ...qwen(PIXELS, asJson), fit: (size) => smartResize(size) };
export const qwen3 = qwen(GRID, asJson);
export const qwen35 = qwen(GRID, asTags);
