import type { Action, Target } from "../../core/contracts/action.ts";
import { type Arguments, byVerbs, finishWith, type Verb, waitFor } from "./arguments.ts";
import type { Call, Dialect, Screen } from "./dialect.ts";
import { byGestures, dragInParts, type Gesture, repeated, unsayable } from "./gestures.ts";
import { splitThinking, withThinking } from "./json-calls.ts";
import { modifiersOf } from "./key-names.ts";
import { parsePython, printPython, type Signatures, splitFences } from "./python-calls.ts";

const BY_ID: Signatures = {
  click: "bid button modifiers",
  dblclick: "bid button modifiers",
  hover: "bid",
  fill: "bid value",
  clear: "bid",
  focus: "bid",
  press: "bid key_comb",
  select_option: "bid options",
  drag_and_drop: "from_bid to_bid",
  upload_file: "bid file",
};
const BY_POINT: Signatures = {
  mouse_click: "x y button",
  mouse_dblclick: "x y button",
  mouse_move: "x y",
  mouse_down: "x y button",
  mouse_up: "x y button",
  mouse_drag_and_drop: "from_x from_y to_x to_y",
  mouse_upload_file: "x y file",
  scroll_at: "x y dx dy",
};
const UNAIMED: Signatures = {
  scroll: "delta_x delta_y",
  keyboard_press: "key",
  keyboard_down: "key",
  keyboard_up: "key",
  keyboard_type: "text",
  keyboard_insert_text: "text",
  goto: "url",
  go_back: "",
  go_forward: "",
  new_tab: "",
  tab_close: "",
  tab_focus: "index",
  noop: "wait_ms",
  send_msg_to_user: "text",
  report_infeasible: "reason",
};
const SIGNATURES = { ...BY_ID, ...BY_POINT, ...UNAIMED };

/** A model that was trained on bare numbers may leave out the letter. */
const refOf = (args: Arguments, name = "bid"): Target => ({ ref: args.text(name).replace(/^(?=\d)/, "e") });
const targetOf = (args: Arguments): Target => (args.has("x") ? args.point() : refOf(args));

function buttonOf(args: Arguments) {
  const button = args.oneOf("button", ["left", "middle", "right"], "left");
  return button === "left" ? {} : { button };
}

const clicking =
  (kind: object): Verb =>
  (args) => ({
    type: "click",
    target: targetOf(args),
    ...kind,
    ...buttonOf(args),
    ...modifiersOf(args.texts("modifiers", [])),
  });
const hovering: Verb = (args) => ({ type: "hover", target: targetOf(args) });
const uploading: Verb = (args) => ({ type: "upload", target: targetOf(args), files: args.texts("file") });

const actionsOf = byVerbs({
  click: clicking({}),
  mouse_click: clicking({}),
  dblclick: clicking({ count: 2 }),
  mouse_dblclick: clicking({ count: 2 }),
  hover: hovering,
  mouse_move: hovering,
  fill: (args) => ({ type: "fill", target: refOf(args), text: args.text("value") }),
  clear: (args) => ({ type: "fill", target: refOf(args), text: "" }),
  focus: (args) => ({ type: "focus", target: refOf(args) }),
  press: (args) => [
    { type: "focus", target: refOf(args) },
    { type: "key", keys: args.text("key_comb") },
  ],
  select_option: (args) => ({ type: "select", target: refOf(args), values: args.texts("options") }),
  drag_and_drop: (args) => ({ type: "drag", from: refOf(args, "from_bid"), to: refOf(args, "to_bid") }),
  mouse_drag_and_drop: (args) => ({
    type: "drag",
    from: args.point("from_x", "from_y"),
    to: args.point("to_x", "to_y"),
  }),
  upload_file: uploading,
  mouse_upload_file: uploading,
  mouse_down: (args) => ({ type: "mouse", op: "down", target: args.point(), ...buttonOf(args) }),
  mouse_up: (args) => ({ type: "mouse", op: "up", target: args.point(), ...buttonOf(args) }),
  scroll: (args) => ({ type: "scroll", dx: args.number("delta_x"), dy: args.number("delta_y") }),
  scroll_at: (args) => ({ type: "scroll", target: args.point(), dx: args.number("dx"), dy: args.number("dy") }),
  keyboard_press: (args) => ({ type: "key", keys: args.text("key") }),
  keyboard_down: (args) => ({ type: "key", keys: args.text("key"), op: "down" }),
  keyboard_up: (args) => ({ type: "key", keys: args.text("key"), op: "up" }),
  keyboard_type: (args) => ({ type: "type", text: args.text("text") }),
  keyboard_insert_text: (args) => ({ type: "type", text: args.text("text"), paste: true }),
  goto: (args) => ({ type: "navigate", to: args.text("url") }),
  go_back: () => ({ type: "navigate", to: "back" }),
  go_forward: () => ({ type: "navigate", to: "forward" }),
  new_tab: () => ({ type: "tab", op: "open" }),
  tab_close: () => ({ type: "tab", op: "close" }),
  tab_focus: (args) => ({ type: "tab", op: "switch", index: args.number("index") }),
  noop: (args) => waitFor(args.number("wait_ms", 1000) / 1000),
  send_msg_to_user: (args) => finishWith(args.text("text")),
  report_infeasible: (args) => finishWith(args.text("reason"), true),
});

function sayGesture(gesture: Gesture): Call | Call[] {
  switch (gesture.type) {
    case "click": {
      const { at, button, count = 1, modifiers = [] } = gesture;
      const keys = (name: string) => modifiers.map((key) => ({ name, args: { key } }));
      const name = ["mouse_click", "mouse_dblclick"][count - 1] ?? unsayable("a triple click");
      return [...keys("keyboard_down"), { name, args: { x: at.x, y: at.y, button } }, ...keys("keyboard_up")];
    }
    case "hover":
      return { name: "mouse_move", args: { x: gesture.at.x, y: gesture.at.y } };
    case "mouse":
      return { name: `mouse_${gesture.op}`, args: { x: gesture.at.x, y: gesture.at.y, button: gesture.button } };
    case "drag": {
      const { from, via, to } = gesture;
      if (via.length > 0) return dragInParts(gesture).flatMap(sayGesture);
      return { name: "mouse_drag_and_drop", args: { from_x: from.x, from_y: from.y, to_x: to.x, to_y: to.y } };
    }
    case "type":
      return { name: gesture.paste ? "keyboard_insert_text" : "keyboard_type", args: { text: gesture.text } };
    case "key":
      return repeated({ name: `keyboard_${gesture.op ?? "press"}`, args: { key: gesture.keys } }, gesture.repeat);
    case "wait":
      return { name: "noop", args: { wait_ms: gesture.ms } };
    case "finish":
      if (gesture.infeasible) return { name: "report_infeasible", args: { reason: gesture.answer ?? "" } };
      return { name: "send_msg_to_user", args: { text: gesture.answer ?? "" } };
    default:
      return unsayable(`the ${gesture.type} action`);
  }
}

function sayById(action: Action, bid: string): Call | undefined {
  switch (action.type) {
    case "click": {
      const name = ["click", "dblclick"][(action.count ?? 1) - 1] ?? unsayable("a triple click");
      return { name, args: { bid, button: action.button, modifiers: action.modifiers } };
    }
    case "hover":
    case "focus":
      return { name: action.type, args: { bid } };
    case "fill":
      return { name: "fill", args: { bid, value: action.text } };
    case "select":
      return {
        name: "select_option",
        args: { bid, options: action.values.length === 1 ? action.values[0] : action.values },
      };
    case "upload":
      return { name: "upload_file", args: { bid, file: action.files } };
    default:
      return undefined;
  }
}

function sayInOne(action: Action): Call | undefined {
  if (action.type === "scroll") {
    const { target, dx = 0, dy = 0 } = action;
    if (!target) return { name: "scroll", args: { delta_x: dx, delta_y: dy } };
    return "ref" in target
      ? unsayable("scrolling at a ref")
      : { name: "scroll_at", args: { x: target.x, y: target.y, dx, dy } };
  }
  if ("target" in action && action.target && "ref" in action.target) return sayById(action, action.target.ref);
  if (action.type === "drag" && "ref" in action.from && "ref" in action.to && !action.via?.length) {
    return { name: "drag_and_drop", args: { from_bid: action.from.ref, to_bid: action.to.ref } };
  }
  if (action.type === "navigate" && action.to !== "reload") {
    const isInHistory = action.to === "back" || action.to === "forward";
    return isInHistory ? { name: `go_${action.to}`, args: {} } : { name: "goto", args: { url: action.to } };
  }
  return undefined;
}

function callsOf(action: Action, screen: Screen): Call[] {
  if (action.type === "tab") {
    const { op, index } = action;
    if (op === "open") return [{ name: "new_tab", args: {} }];
    const focusing = index === undefined ? [] : [{ name: "tab_focus", args: { index } }];
    return op === "close" ? [...focusing, { name: "tab_close", args: {} }] : focusing;
  }
  const call = sayInOne(action);
  return call ? [call] : byGestures(sayGesture)(action, screen);
}

const listOf = (signatures: Signatures) =>
  Object.entries(signatures).map(([name, parameters]) => `${name}(${parameters.replaceAll(" ", ", ")})`);

export const browsergym: Dialect = {
  aimsByPixels: false,
  needsPoints: (action) =>
    ["scroll", "mouse"].includes(action.type) || (action.type === "drag" && Boolean(action.via?.length)),
  prompt: ({ screenshot, text }) =>
    [
      "You operate a web browser to carry out a task. Reply with Python calls inside <action></action>, with literal arguments.",
      ...(text ? ['A bid is a ref from the latest page text, such as "e12".', ...listOf(BY_ID)] : []),
      ...(screenshot
        ? [`x and y are pixels of the ${screenshot.width}x${screenshot.height} screenshot.`, ...listOf(BY_POINT)]
        : []),
      ...listOf(UNAIMED),
      "send_msg_to_user ends the task: give it the answer alone, if one was asked for.",
      "report_infeasible ends a task that cannot or must not be done.",
    ].join("\n"),
  parse(reply) {
    const { thinking, rest } = splitThinking(reply);
    const [before = "", tagged] = rest.split("<action>");
    const { code, prose } = splitFences(tagged?.split("</action>")[0] ?? rest);
    const reasoning = [thinking, tagged === undefined ? prose : before.trim()].filter(Boolean).join("\n");
    return { calls: parsePython(code, SIGNATURES), reasoning };
  },
  print: (calls, reasoning) =>
    withThinking(
      ["<action>", ...calls.map((call) => printPython(call, SIGNATURES)), "</action>"].join("\n"),
      reasoning,
    ),
  actionsOf,
  callsOf,
};
