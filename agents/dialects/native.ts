/** The words in which a model is asked for workgym's own actions. */

import type { Action } from "../../core/contracts/action.ts";
import type { Dialect, Sight } from "./dialect.ts";
import { callNamedBy, jsonLines } from "./json-calls.ts";

const USAGE: Record<Action["type"], string> = {
  click: "target, button? (left, middle or right), count?, modifiers? (Alt, Control, Meta, Shift)",
  hover: "target",
  type: "text, paste?. Types at the caret; with paste, a line break is not Enter",
  fill: "target, text. Replaces a field's content",
  key: 'keys, repeat?, op? (down or up, to hold it between actions). One chord, such as "Control+a"',
  scroll: "target?, dx?, dy?. In pixels; positive is right and down",
  drag: "from, to, via?. Each is a target",
  select: "target, values. Chooses options by their labels",
  upload: "target?, files. Gives files by their names",
  dialog: "accept, text?. Answers the browser's own dialog",
  navigate: 'to. A URL, "back", "forward" or "reload"',
  tab: "op (open, switch or close), index?",
  wait: "ms",
  mouse: "op (down or up), target, button?. Holds a button between actions",
  focus: "target",
  zoom: "region {x, y, width, height}. Shows that part of the screenshot enlarged",
  finish: "answer?, infeasible?. If the task cannot or must not be done, set infeasible and say why in the answer",
};

function prompt({ screenshot, text }: Sight): string {
  const targets = [
    ...(screenshot ? [`{"x": 0, "y": 0} in pixels of the ${screenshot.width}x${screenshot.height} screenshot`] : []),
    ...(text ? ['{"ref": "e12"} from the latest page text'] : []),
  ];
  return [
    "You operate a web browser to carry out a task. Reply with one action, as a JSON object. Any reasoning goes before it, in <think></think>.",
    'It has a "type" and these fields, where ? marks an optional one:',
    ...Object.entries(USAGE).map(([type, usage]) => `- ${type}: ${usage}.`),
    `A target is ${targets.join(", or ")}.`,
  ].join("\n");
}

export const native: Dialect = {
  aimsByPixels: false,
  prompt,
  ...jsonLines(
    (object) => callNamedBy("type", object),
    ({ name, args }) => ({ type: name, ...args }),
  ),
  // The episode checks it, and names what is wrong.
  actionsOf: ({ name, args }) => [{ type: name, ...args } as Action],
  callsOf: ({ type, ...args }) => [{ name: type, args }],
};
