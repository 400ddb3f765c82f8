/** The words in which a model is asked for workgym's own actions. */

import type { Action } from "../../core/contracts/action.ts";
import { actionTools } from "./action-tools.ts";
import { ACTION_USAGE } from "./action-usage.ts";
import type { Dialect, Sight } from "./dialect.ts";
import { callNamedBy, jsonLines } from "./json-calls.ts";

function prompt({ screenshot, text }: Sight): string {
  const targets = [
    ...(screenshot ? [`{"x": 0, "y": 0} in pixels of the ${screenshot.width}x${screenshot.height} screenshot`] : []),
    ...(text ? ['{"ref": "e12"} from the latest page text'] : []),
  ];
  return [
    "You operate a web browser to carry out a task. Reply with one action, as a JSON object. Any reasoning goes before it, in <think></think>.",
    'It has a "type" and these fields, where ? marks an optional one:',
    ...Object.entries(ACTION_USAGE).map(([type, usage]) => `- ${type}: ${usage}.`),
    `A target is ${targets.join(", or ")}.`,
  ].join("\n");
}

export const native: Dialect = {
  aimsByPixels: false,
  prompt,
  tools: () => actionTools().map((tool) => ({ type: "function", function: tool })),
  ...jsonLines(
    (object) => callNamedBy("type", object),
    ({ name, args }) => ({ type: name, ...args }),
  ),
  // The episode checks it, and names what is wrong.
  actionsOf: ({ name, args }) => [{ type: name, ...args } as Action],
  callsOf: ({ type, ...args }) => [{ name: type, args }],
};
