import type { Detour, DetourContext } from "../../core/checking.ts";
import { editText } from "./formulas/entries.ts";
import type { collections, Sheet } from "./records.ts";
import { spanOf } from "./shared/address.ts";

/** A sheet that the agent may edit. Workbooks that have viewers are passed over, since the agent may be one. */
function openSheet({ db, pick }: DetourContext<typeof collections>): Sheet {
  const shared = db.workbooks
    .all()
    .filter(({ editorIds, viewerIds, trashed }) => editorIds.length > 0 && viewerIds.length === 0 && !trashed);
  const { id } = pick(shared);
  return pick(db.sheets.where("workbookId", id).filter((sheet) => !sheet.protected && !sheet.pivot));
}

export const detours: readonly Detour<typeof collections>[] = [
  {
    name: "filters and sorts a view, and widens a column",
    take(context) {
      const sheetId = openSheet(context).id;
      const filters = [{ column: 1, test: "contains", value: "e" }];
      context.run("setView", { sheetId, filters, sort: { column: 2, descending: true } });
      context.run("resizeColumn", { sheetId, column: 1, width: 300 });
    },
  },
  {
    name: "types over a cell and types it back",
    take(context) {
      const { sheetId, row, B } = context.pick(context.db.rows.where("sheetId", openSheet(context).id));
      for (const text of ["Typed in error", editText(B)]) context.run("setCell", { sheetId, row, column: 2, text });
    },
  },
  {
    name: "inserts a row and undoes it",
    take(context) {
      const { id: sheetId, workbookId } = openSheet(context);
      context.run("insertRows", { sheetId, rows: [spanOf(1)] });
      context.run("undo", { workbookId });
    },
  },
  {
    name: "tries a formula on a new sheet and deletes the sheet",
    take(context) {
      const { sheetId } = context.run<{ sheetId: string }>("addSheet", { workbookId: openSheet(context).workbookId });
      context.run("setCell", { sheetId, row: 1, column: 1, text: "=6*7" });
      context.run("deleteSheet", { sheetId });
    },
  },
];
