import { refuse } from "../../core/app.ts";
import type { Reading } from "./operations.ts";
import type { Sheet, SheetsDb, Workbook } from "./records.ts";

export function roleIn({ ownerId, editorIds, viewerIds, trashed }: Workbook, userId: string) {
  if (ownerId === userId) return "Owner";
  if (trashed) return undefined;
  if (editorIds.includes(userId)) return "Editor";
  return viewerIds.includes(userId) ? "Viewer" : undefined;
}

export const nameOfUser = (db: SheetsDb, id: string) => db.users.get(id)?.name ?? "A former colleague";

export function sheetsIn(db: SheetsDb, workbookId: string): Sheet[] {
  return db.sheets.where("workbookId", workbookId).toSorted((a, b) => a.position - b.position);
}

export function readWorkbook({ db, actor }: Reading, id: string): Workbook {
  const workbook = db.workbooks.get(id);
  if (workbook && roleIn(workbook, actor)) return workbook;
  return refuse("not-found", "That workbook doesn’t exist, or it isn’t shared with you.");
}

export function readSheet(context: Reading, id: string): Sheet {
  const sheet = context.db.sheets.get(id) ?? refuse("not-found", "That sheet no longer exists.");
  readWorkbook(context, sheet.workbookId);
  return sheet;
}

type Bar = readonly [rule: string, message: string];

/** Why the actor may not change this workbook, or this sheet of it. */
export function barTo({ db, actor }: Reading, workbook: Workbook, sheet?: Sheet): Bar | undefined {
  const owner = nameOfUser(db, workbook.ownerId);
  if (workbook.trashed) return ["in-trash", "This workbook is in the trash. Restore it to make changes."];
  if (roleIn(workbook, actor) === "Viewer") {
    return ["view-only", `You can only view this workbook. Ask ${owner} to make the change, or work in a copy.`];
  }
  if (!sheet?.protected || workbook.ownerId === actor) return undefined;
  return ["protected-sheet", `“${sheet.name}” is protected. Only ${owner} can change it.`];
}

export function barToCells(context: Reading, workbook: Workbook, sheet: Sheet): Bar | undefined {
  const worked: Bar = [
    "pivot-cells",
    "A pivot table is worked out from its source. Edit the source or the pivot table.",
  ];
  return barTo(context, workbook, sheet) ?? (sheet.pivot ? worked : undefined);
}

export function enforce(bar: Bar | undefined): void {
  if (bar) refuse(...bar);
}

export function ownWorkbook(context: Reading, id: string, doing: string): Workbook {
  const workbook = readWorkbook(context, id);
  if (workbook.ownerId === context.actor) return workbook;
  return refuse("owner-only", `Only the owner, ${nameOfUser(context.db, workbook.ownerId)}, can ${doing}.`);
}
