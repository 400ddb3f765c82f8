import type { Action } from "../../core/contracts/action.ts";

/** Each action's fields, as a model is told them. `?` marks an optional one. */
export const ACTION_USAGE: Record<Action["type"], string> = {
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
