import type { KeyboardEvent } from "react";
import { toastError } from "../../../kit/ui/toast.tsx";
import { spanOf } from "../../shared/address.ts";
import { LIMITS } from "../../vocabulary.ts";
import { client } from "../client.ts";
import { type Actions, returnToGrid } from "../parts.tsx";
import type { Editor } from "./use-editor.ts";
import type { Spot } from "./use-selection.ts";

const ARROWS: Readonly<Record<string, readonly [axis: keyof Spot, step: 1 | -1]>> = {
  ArrowUp: ["line", -1],
  ArrowDown: ["line", 1],
  ArrowLeft: ["column", -1],
  ArrowRight: ["column", 1],
};

/** The end of the run of filled cells that `from` is in, or else the start of the next. */
export async function edgeFrom(
  { sheet, selection }: Editor,
  from: Spot,
  axis: keyof Spot,
  step: 1 | -1,
): Promise<Spot> {
  const isDown = axis === "line";
  const block = {
    lines: isDown ? spanOf(0, selection.lastLine) : spanOf(from.line),
    columns: isDown ? spanOf(from.column) : spanOf(1, LIMITS.columns),
  };
  const places = await client.query("filled", { sheetId: sheet.id, area: selection.areaOf(block) });
  const filled = new Set(places.map((place) => (isDown ? place.row : place.column)));
  const isFilled = (at: number) => filled.has(isDown ? (selection.rows[at] ?? 0) : at);
  const [least, most] = isDown ? [0, selection.lastLine] : [1, LIMITS.columns];
  let at = from[axis];
  if (isFilled(at) && isFilled(at + step)) while (isFilled(at + step)) at += step;
  else {
    do at += step;
    while (at > least && at < most && !isFilled(at));
    // Far past the data there is nothing to see.
    if (!isFilled(at) && step > 0) at = from[axis];
  }
  return { ...from, [axis]: at };
}

/** Keys that end an edit, in the cell or in the formula bar. Returns whether the key was one. */
export function finishesEdit(editor: Editor, { key, shiftKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (key === "Escape") editor.setDraft(null);
  else if (key === "Enter" && (ctrlKey || metaKey)) editor.commit({ fillsSelection: !editor.selection.isSingle });
  else if (key === "Enter" || key === "Tab") editor.advance(key, shiftKey ? -1 : 1);
  else return false;
  returnToGrid();
  return true;
}

function navigates(editor: Editor, { key, shiftKey: extend, ctrlKey, metaKey }: KeyboardEvent): boolean {
  const { selection, grid, sheet, moveTo } = editor;
  const { active, far, select } = selection;
  const [from, isCommand] = [extend ? far : active, ctrlKey || metaKey];
  const end = { line: Math.max(0, grid.usedLines - 1), column: sheet.width };
  const [axis, step] = ARROWS[key] ?? [];
  if (axis && step && isCommand) edgeFrom(editor, from, axis, step).then((to) => moveTo(to, { extend }), toastError);
  else if (axis && step) moveTo({ ...from, [axis]: from[axis] + step }, { extend });
  else if (key === "Home") moveTo({ line: isCommand ? 0 : from.line, column: 1 }, { extend });
  else if (key === "End") moveTo(isCommand ? end : { ...end, line: from.line }, { extend });
  else if (key.startsWith("Page"))
    moveTo({ ...from, line: from.line + grid.pageLines() * (key === "PageUp" ? -1 : 1) }, { extend });
  else if (key === "a" && isCommand) select({ line: 0, column: 1 }, end, null);
  else if (key === " " && isCommand) select({ ...active, line: 0 }, { ...far, line: selection.lastLine }, null);
  else if (key === " " && extend) select({ ...active, column: 1 }, { ...far, column: LIMITS.columns }, null);
  else return false;
  return true;
}

/** As menus write it, such as `Ctrl+Shift+V`. */
function chordOf({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const name = key === "Backspace" ? "Delete" : key.length === 1 ? key.toUpperCase() : key;
  const chord = [(ctrlKey || metaKey) && "Ctrl", shiftKey && "Shift", name].filter(Boolean).join("+");
  return chord === "Ctrl+Shift+Z" ? "Ctrl+Y" : chord === "Ctrl+H" ? "Ctrl+F" : chord;
}

/** A key in the grid. Returns whether it was used; any other is typed into the cell. */
export function takesKey(editor: Editor, event: KeyboardEvent, actions: Actions): boolean {
  const { draft } = editor;
  if (event.altKey || event.nativeEvent.isComposing) return false;
  if (draft) {
    const leavesCell = event.key in ARROWS && !draft.isEdit && !draft.text.startsWith("=");
    return leavesCell ? navigates(editor, event) : finishesEdit(editor, event);
  }
  if (event.key === "F2") editor.beginEdit();
  // Tab stays in the grid, so the keyboard needs another way out of it.
  else if (event.key === "F6") document.querySelector<HTMLElement>(".name-box")?.focus();
  else if (!finishesEdit(editor, event) && !navigates(editor, event)) {
    const chord = chordOf(event);
    // A plain paste arrives as an event of its own, with the clipboard's text.
    const action = chord === "Ctrl+V" ? undefined : actions.flat().find(({ keys }) => keys === chord);
    action?.run();
    return action !== undefined;
  }
  return true;
}
