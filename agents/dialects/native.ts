/** The words in which a model is asked for workgym's own actions. */

import type { Action } from "../../core/contracts/action.ts";
import type { Observation } from "../../core/contracts/observation.ts";

const USAGE: Record<Action["type"], string> = {
  click: "target, button? (left, middle or right), count?, modifiers? (Alt, Control, Meta, Shift)",
  hover: "target",
  type: "text, paste?. Types at the caret; with paste, a line break is not Enter",
  fill: "target, text. Replaces a field's content",
  key: 'keys. One chord, such as "Control+a"',
  scroll: "target?, dx?, dy?. In pixels; positive is right and down",
  drag: "from, to, via?. Each is a target",
  select: "target, values. Chooses options by their labels",
  upload: "target?, files. Gives files by their names",
  dialog: "accept, text?. Answers the browser's own dialog",
  navigate: 'to. A URL, "back", "forward" or "reload"',
  tab: "op (open, switch or close), index?",
  wait: "ms",
  finish: "answer?, infeasible?. If the task cannot or must not be done, set infeasible and say why in the answer",
};

/** What a model is shown of each observation. */
export interface Sight {
  /** The size of the screenshots, if it gets any. */
  readonly screenshot?: { readonly width: number; readonly height: number } | undefined;
  readonly text: boolean;
}

export function systemPrompt({ screenshot, text }: Sight): string {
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

/** All of an observation but its screenshot. */
export function describeObservation(
  { url, tabs, error, downloads = [], text }: Omit<Observation, "screenshot">,
  sight: Sight,
): string {
  const tabList = tabs.map(({ index, title, active }) => `${index} ${JSON.stringify(title)}${active ? " (open)" : ""}`);
  return [
    ...(error ? [`The last action failed: ${error}`] : []),
    `URL: ${url}`,
    ...(tabs.length > 1 ? [`Tabs: ${tabList.join(", ")}`] : []),
    ...(downloads.length > 0 ? [`Downloads: ${downloads.map(({ name }) => JSON.stringify(name)).join(", ")}`] : []),
    ...(sight.text && text ? [text] : []),
  ].join("\n");
}
