import { z } from "zod";
import { refuse } from "../../../core/app.ts";
import { barTo, ownWorkbook, readSheet } from "../access.ts";
import { readCsv } from "../csv.ts";
import { plainEntry } from "../formulas/entries.ts";
import { sameName } from "../formulas/rewrite.ts";
import { id, longText, name } from "../inputs.ts";
import { command, type Writing } from "../operations.ts";
import { cellsOf, columnNumber, filterSchema, type Pivot, pivotSchema, type Sheet, sortSchema } from "../records.ts";
import { letterOf } from "../shared/address.ts";
import { fittedWidths } from "../styles.ts";
import { applyView } from "../views.ts";
import { LIMITS } from "../vocabulary.ts";
import { Draft, editing } from "./draft.ts";

export const BLANK_SHEET = { protected: false, pivot: null, styles: {}, widths: {} } as const;

function freeName(draft: Draft, wanted: string, ownId?: string): string {
  if (!draft.sheets.some((sheet) => sheet.id !== ownId && sameName(sheet.name, wanted))) return wanted;
  return refuse("name-taken", `This workbook already has a sheet named “${wanted}”.`, "name");
}

function numbered(draft: Draft, stem: string): string {
  for (let number = 2; ; number++) {
    const one = `${stem.slice(0, LIMITS.nameLength - 4)} ${number}`;
    if (!draft.sheets.some((sheet) => sameName(sheet.name, one))) return one;
  }
}

function addTo(draft: Draft, context: Writing, fields: Partial<Sheet> & { name: string }): string {
  const { sheets } = draft;
  if (sheets.length >= LIMITS.sheets) refuse("too-large", `A workbook has at most ${LIMITS.sheets} sheets.`);
  const own = { id: context.newId(), workbookId: draft.workbook.id, position: (sheets.at(-1)?.position ?? 0) + 1 };
  draft.putSheet(own.id, { ...BLANK_SHEET, ...fields, ...own, name: freeName(draft, fields.name) });
  return own.id;
}

/** The pivot table as it is stored: with a period exactly when it groups dates. */
function checkedPivot(draft: Draft, pivot: Pivot): Pivot {
  const source = draft.sheets.find((sheet) => sheet.id === pivot.sourceId && !sheet.pivot);
  const page = draft.page(source ?? refuse("bad-pivot", "Choose a sheet of data from this workbook.", "sourceId"));
  const { headings } = page;
  const { rowField, columnField, valueField, filter } = pivot;
  for (const field of [rowField, columnField ?? rowField, valueField, filter?.field ?? rowField]) {
    if (field === "") refuse("bad-pivot", "Choose a column for the rows and one for the values.");
    if (!headings.includes(field)) refuse("bad-pivot", `Row 1 of “${page.sheet.name}” has no heading “${field}”.`);
  }
  if (rowField === columnField) refuse("bad-pivot", "Rows and columns must come from different fields.");
  if (filter?.value.trim() === "") refuse("bad-pivot", `Say which value of “${filter.field}” to keep.`);
  const isDated = [rowField, columnField].some((one) => one && page.columnFormat(headings.indexOf(one) + 1) === "date");
  return {
    ...pivot,
    period: isDated ? (pivot.period ?? "Day") : null,
    filter: filter && { ...filter, value: filter.value.trim() },
  };
}

function rename(draft: Draft, sheet: Sheet, wanted: string): void {
  draft.putSheet(sheet.id, { ...sheet, name: freeName(draft, wanted, sheet.id) });
  draft.rewrite((reference) =>
    sameName(reference.sheet ?? "", sheet.name) ? { ...reference, sheet: wanted } : reference,
  );
}

export function importInto(context: Writing, workbookId: string, wanted: string, content: string): { sheetId: string } {
  const [draft, rows] = [new Draft(context, workbookId), readCsv(content)];
  const sheetId = addTo(draft, context, { name: wanted, widths: fittedWidths(rows) });
  for (const [index, texts] of rows.entries()) {
    for (const [across, text] of texts.entries())
      draft.put(sheetId, { row: index + 1, column: across + 1 }, plainEntry(text));
  }
  draft.save(sheetId);
  return { sheetId };
}

export const sheetCommands = {
  addSheet: command({
    effect: "reversible",
    input: z.object({ workbookId: id }),
    run(context, { workbookId }) {
      const draft = new Draft(context, workbookId);
      const sheetId = addTo(draft, context, { name: numbered(draft, "Sheet") });
      draft.save(sheetId);
      return { sheetId };
    },
  }),

  importSheet: command({
    effect: "reversible",
    input: z.object({ workbookId: id, name, content: longText }),
    run: (context, input) => importInto(context, input.workbookId, input.name, input.content),
  }),

  duplicateSheet: command({
    effect: "reversible",
    input: z.object({ sheetId: id }),
    run(context, input) {
      const original = readSheet(context, input.sheetId);
      const draft = new Draft(context, original.workbookId);
      const sheetId = addTo(draft, context, { ...original, name: numbered(draft, original.name), protected: false });
      for (const record of draft.storedRows(original.id)) draft.putRow(sheetId, record.row, cellsOf(record));
      draft.save(sheetId);
      return { sheetId };
    },
  }),

  renameSheet: command({
    effect: "reversible",
    input: z.object({ sheetId: id, name }),
    run(context, input) {
      const { draft, sheet } = editing(context, input.sheetId, barTo);
      rename(draft, sheet, input.name);
      draft.save(sheet.id);
    },
  }),

  deleteSheet: command({
    effect: "reversible",
    input: z.object({ sheetId: id }),
    run(context, { sheetId }) {
      const { draft } = editing(context, sheetId, barTo);
      if (draft.sheets.length === 1) refuse("last-sheet", "A workbook needs at least one sheet.");
      for (const { row } of draft.storedRows(sheetId)) draft.putRow(sheetId, row, {});
      draft.putSheet(sheetId, null);
      draft.save(sheetId);
    },
  }),

  protectSheet: command({
    effect: "reversible",
    input: z.object({ sheetId: id, protected: z.boolean() }),
    run(context, input) {
      ownWorkbook(context, readSheet(context, input.sheetId).workbookId, "protect or unprotect a sheet");
      const { draft, sheet } = editing(context, input.sheetId, barTo);
      draft.putSheet(sheet.id, { ...sheet, protected: input.protected });
      draft.save(sheet.id);
    },
  }),

  addPivot: command({
    effect: "reversible",
    input: z.object({ name, pivot: pivotSchema }),
    run(context, input) {
      const draft = new Draft(context, readSheet(context, input.pivot.sourceId).workbookId);
      const sheetId = addTo(draft, context, { name: input.name, pivot: checkedPivot(draft, input.pivot) });
      draft.save(sheetId);
      return { sheetId };
    },
  }),

  editPivot: command({
    effect: "reversible",
    input: z.object({ sheetId: id, name, pivot: pivotSchema }),
    run(context, input) {
      const { draft, sheet } = editing(context, input.sheetId, barTo);
      if (!sheet.pivot) refuse("bad-pivot", `“${sheet.name}” isn’t a pivot table.`);
      rename(draft, { ...sheet, pivot: checkedPivot(draft, input.pivot) }, input.name);
      draft.save(sheet.id, { movesRows: true });
      return { sheetId: sheet.id };
    },
  }),

  setView: command({
    effect: "incidental",
    input: z.object({
      sheetId: id,
      filters: z.array(filterSchema).max(12, "A view has at most 12 filters."),
      sort: sortSchema.nullable(),
    }),
    run: (context, { sheetId, ...view }) => applyView(context, readSheet(context, sheetId), view),
  }),

  resizeColumn: command({
    effect: "incidental",
    input: z.object({ sheetId: id, column: columnNumber, width: z.int().min(40).max(600) }),
    run(context, { sheetId, column, width }) {
      const { widths } = readSheet(context, sheetId);
      context.db.sheets.update(sheetId, { widths: { ...widths, [letterOf(column)]: width } });
    },
  }),
};
