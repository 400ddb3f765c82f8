import { z } from "zod";
import { refuse, type WritableRows } from "../../../core/app.ts";
import type { Row } from "../../../core/world/table.ts";
import { barTo, enforce, readWorkbook } from "../access.ts";
import { id } from "../inputs.ts";
import { command, type Reading, type Writing } from "../operations.ts";
import { type Edit, type Versions, viewId } from "../records.ts";
import { applyView } from "../views.ts";
import { LIMITS } from "../vocabulary.ts";

type Change = Pick<Edit, "workbookId" | "sheetId" | "movesRows" | "rows" | "sheets">;

/** An edit of fewer characters is not counted against the allowance. */
const SMALL_EDIT = 60_000;

/** Every change is logged with the rows before and after, so large ones are rationed. */
export function charge({ db, actor }: Writing, written: unknown): void {
  const { length } = JSON.stringify(written);
  if (length < SMALL_EDIT) return;
  const rewritten = db.users.require(actor).rewritten + length;
  if (rewritten > LIMITS.allowance)
    refuse("too-large", "You’ve reached the limit on large edits. Small ones still work.");
  db.users.update(actor, { rewritten });
}

/** Writes these versions, and returns the ones that they replace. */
function swap<R extends Row>(table: WritableRows<R>, versions: Versions<R>): Versions<R> {
  return Object.fromEntries(
    Object.entries(versions).map(([key, next]) => {
      const held = table.get(key) ?? null;
      if (held) table.remove(key);
      if (next) table.insert(next);
      return [key, held];
    }),
  );
}

function apply(context: Writing, change: Change): Pick<Change, "rows" | "sheets"> {
  const { db, actor, now } = context;
  const replaced = { rows: swap(db.rows, change.rows), sheets: swap(db.sheets, change.sheets) };
  charge(context, [change.rows, change.sheets, replaced]);
  db.workbooks.update(change.workbookId, { updatedAt: now, updatedBy: actor });
  const [sheet, view] = [db.sheets.get(change.sheetId), db.views.get(viewId(change.sheetId, actor))];
  if (sheet && view && change.movesRows) applyView(context, sheet, view);
  return replaced;
}

export function record(context: Writing, change: Change): void {
  const { db, actor } = context;
  const earlier = db.edits.where("workbookId", change.workbookId);
  const order = Math.max(0, ...earlier.map((edit) => edit.order)) + 1;
  for (const edit of earlier) {
    // Undo puts back whole rows, so it must not reach past someone else's work.
    if (edit.undone || edit.userId !== actor || edit.order <= order - LIMITS.undoSteps) db.edits.remove(edit.id);
  }
  db.edits.insert({ ...change, ...apply(context, change), userId: actor, order, undone: false });
}

export function nextSteps({ db, actor }: Reading, workbookId: string) {
  const own = db.edits.where("workbookId", workbookId).filter(({ userId }) => userId === actor);
  own.sort((a, b) => a.order - b.order);
  return { undo: own.findLast(({ undone }) => !undone), redo: own.find(({ undone }) => undone) };
}

const stepping = (way: "undo" | "redo") =>
  command({
    effect: "reversible",
    input: z.object({ workbookId: id }),
    run(context, { workbookId }) {
      enforce(barTo(context, readWorkbook(context, workbookId)));
      const edit = nextSteps(context, workbookId)[way] ?? refuse("no-history", `There’s nothing to ${way}.`);
      context.db.edits.update(edit.id, { ...apply(context, edit), undone: !edit.undone });
      return { sheetId: edit.sheetId };
    },
  });

export const historyCommands = { undo: stepping("undo"), redo: stepping("redo") };
