import { z } from "zod";
import { refuse } from "../../../core/app.ts";
import { barTo, enforce, ownWorkbook, readWorkbook, sheetsIn } from "../access.ts";
import { id, longText, name } from "../inputs.ts";
import { command, type Writing } from "../operations.ts";
import { rowId } from "../records.ts";
import { charge } from "./history.ts";
import { BLANK_SHEET, importInto } from "./sheets.ts";

function begin({ db, actor, now }: Writing, title: string): string {
  const access = { ownerId: actor, editorIds: [], viewerIds: [], starredBy: [] };
  return db.workbooks.insert({
    name: title,
    folder: "Personal",
    ...access,
    trashed: false,
    updatedAt: now,
    updatedBy: actor,
  }).id;
}

function forgetHistory({ db }: Writing, workbookId: string): void {
  for (const edit of db.edits.where("workbookId", workbookId)) db.edits.remove(edit.id);
}

const including = (ids: readonly string[], one: string, isIn: boolean) =>
  [...ids.filter((other) => other !== one), ...(isIn ? [one] : [])].sort();

export const workbookCommands = {
  /** Empty, or with a CSV file as its sheet. */
  createWorkbook: command({
    effect: "reversible",
    input: z.object({ name, content: longText.optional() }),
    run(context, input) {
      const workbookId = begin(context, input.name);
      if (input.content === undefined)
        context.db.sheets.insert({ ...BLANK_SHEET, workbookId, name: "Sheet 1", position: 1 });
      else importInto(context, workbookId, "Sheet 1", input.content);
      forgetHistory(context, workbookId);
      return { workbookId };
    },
  }),

  copyWorkbook: command({
    effect: "reversible",
    input: z.object({ workbookId: id, name }),
    run(context, input) {
      const { db } = context;
      const originals = sheetsIn(db, readWorkbook(context, input.workbookId).id);
      const rows = originals.flatMap((sheet) => db.rows.where("sheetId", sheet.id));
      charge(context, rows);
      const workbookId = begin(context, input.name);
      const ids = new Map(originals.map((sheet) => [sheet.id, context.newId()]));
      const copyOf = (sheetId: string) => ids.get(sheetId) ?? sheetId;
      for (const sheet of originals) {
        const pivot = sheet.pivot && { ...sheet.pivot, sourceId: copyOf(sheet.pivot.sourceId) };
        db.sheets.insert({ ...sheet, id: copyOf(sheet.id), workbookId, pivot, protected: false });
      }
      for (const row of rows)
        db.rows.insert({ ...row, id: rowId(copyOf(row.sheetId), row.row), sheetId: copyOf(row.sheetId) });
      return { workbookId };
    },
  }),

  renameWorkbook: command({
    effect: "reversible",
    input: z.object({ workbookId: id, name }),
    run(context, input) {
      enforce(barTo(context, readWorkbook(context, input.workbookId)));
      context.db.workbooks.update(input.workbookId, { name: input.name });
    },
  }),

  star: command({
    effect: "incidental",
    input: z.object({ workbookId: id, starred: z.boolean() }),
    run(context, { workbookId, starred }) {
      const { starredBy } = readWorkbook(context, workbookId);
      context.db.workbooks.update(workbookId, { starredBy: including(starredBy, context.actor, starred) });
    },
  }),

  /** Outward, since what someone has seen cannot be taken back. */
  share: command({
    effect: "outward",
    input: z.object({ workbookId: id, userId: id, role: z.enum(["Editor", "Viewer", "No access"]) }),
    run(context, { workbookId, userId, role }) {
      const workbook = readWorkbook(context, workbookId);
      enforce(barTo(context, workbook));
      if (context.db.users.require(userId).id === workbook.ownerId)
        refuse("owner-only", "The owner’s access can’t be changed.");
      if (userId === context.actor) refuse("owner-only", "You can’t change your own access.");
      context.db.workbooks.update(workbookId, {
        editorIds: including(workbook.editorIds, userId, role === "Editor"),
        viewerIds: including(workbook.viewerIds, userId, role === "Viewer"),
      });
    },
  }),

  trash: command({
    effect: "reversible",
    input: z.object({ workbookId: id, trashed: z.boolean() }),
    run(context, { workbookId, trashed }) {
      ownWorkbook(context, workbookId, "move a workbook to the trash");
      context.db.workbooks.update(workbookId, { trashed });
    },
  }),

  deleteForever: command({
    effect: "destructive",
    input: z.object({ workbookId: id }),
    run(context, { workbookId }) {
      const { db } = context;
      if (!ownWorkbook(context, workbookId, "delete a workbook").trashed)
        refuse("not-in-trash", "Move it to the trash first.");
      for (const sheet of sheetsIn(db, workbookId)) {
        for (const row of db.rows.where("sheetId", sheet.id)) db.rows.remove(row.id);
        for (const view of db.views.where("sheetId", sheet.id)) db.views.remove(view.id);
        db.sheets.remove(sheet.id);
      }
      forgetHistory(context, workbookId);
      db.workbooks.remove(workbookId);
    },
  }),
};
