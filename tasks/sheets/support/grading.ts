/** What checks, permits and excuses need of a workbook. */

import type { Difference, Excuse } from "../../../core/checking.ts";
import type { Random } from "../../../core/random.ts";
import type { Permit } from "../../../core/task.ts";
import type { PermitBuilder } from "../../../graders/permits.ts";
import type { sheets } from "../../../sim-apps/sheets/app.ts";
import { openBook, type Page } from "../../../sim-apps/sheets/book.ts";
import type { Override } from "../../../sim-apps/sheets/formulas/contents.ts";
import type { Value } from "../../../sim-apps/sheets/formulas/values.ts";
import { cellsOf, type Entry, rowId, type Sheet, type SheetsDb } from "../../../sim-apps/sheets/records.ts";
import { columnOf, LETTERS, type Letter, numbersIn, spanOf } from "../../../sim-apps/sheets/shared/address.ts";
import { LIMITS } from "../../../sim-apps/sheets/vocabulary.ts";

type Permits = PermitBuilder<typeof sheets>;
type States = Record<"first" | "last", { readonly sheets: SheetsDb }>;

/** And a little more, for the noise of floats. */
const HALF_A_CENT = 0.005_001;

/** A sheet as it reads, or as it would with other things in some cells. Undefined once it has been deleted. */
export function pageIn(db: SheetsDb, sheetId: string, now: number, overrides?: readonly Override[]): Page | undefined {
  const sheet = db.sheets.get(sheetId);
  return sheet && openBook(db, sheet.workbookId, now, overrides).get(sheetId);
}

/** The values under a sheet's headings, a row each. */
export function tableIn(page: Page | undefined, width: number): Value[][] {
  return page?.body.map((row) => numbersIn(spanOf(1, width)).map((column) => page.value({ row, column }))) ?? [];
}

/** The same to a careful reader: numbers to the cent, and text whatever its case and spacing. */
export function sameValue(found: Value | undefined, expected: Value | undefined): boolean {
  if (typeof found === "number" && typeof expected === "number") return Math.abs(found - expected) <= HALF_A_CENT;
  const plain = (text: string) => text.trim().replace(/\s+/g, " ").toLowerCase();
  return typeof found === "string" && typeof expected === "string"
    ? plain(found) === plain(expected)
    : found === expected;
}

export const sameRow = (found: readonly Value[] | undefined, expected: readonly Value[]) =>
  expected.every((value, index) => sameValue(found?.[index], value));

/** The sheet of this name, whatever its case, that the workbook has now. */
export function sheetNamed(db: SheetsDb, workbookId: string, name: string): Sheet | undefined {
  return db.sheets.where("workbookId", workbookId).find((sheet) => sameValue(sheet.name, name));
}

/** Overrides that put these lines under a sheet's headings, from column A on. */
export function linesAt(sheetId: string, lines: readonly (readonly Entry[])[]): Override[] {
  return lines.flatMap((line, down) =>
    line.map((entry, across) => ({ sheetId, row: down + 2, column: across + 1, entry })),
  );
}

export function filledCells(db: SheetsDb, sheetId: string): (Override & { entry: Entry })[] {
  return db.rows
    .where("sheetId", sheetId)
    .toSorted((a, b) => a.row - b.row)
    .flatMap((record) =>
      Object.entries(cellsOf(record)).map(([letter, entry]) => ({
        sheetId,
        row: record.row,
        column: columnOf(letter),
        entry,
      })),
    );
}

/**
 * Other numbers for these cells, each changed by a factor of its own. Worked out with them, any sound formula still
 * agrees with the right one, while `=123` and `=A1*0+123` do not.
 */
export function perturbed(random: Random, cells: readonly Override[]): Override[] {
  const factor = () => 1 + (random.pick([-1, 1]) * random.int(70, 430)) / 1000;
  return cells.flatMap((cell) => (typeof cell.entry === "number" ? { ...cell, entry: cell.entry * factor() } : []));
}

/** Lets the agent write in these columns of these rows, and format their sheet. */
export function permitCells(
  permit: Permits,
  sheetId: string,
  rows: readonly number[],
  letters: readonly Letter[],
): Permit[] {
  const ids = rows.map((row) => rowId(sheetId, row));
  return [permit.update("sheets.rows", ids, letters), permit.update("sheets.sheets", sheetId, ["styles"])];
}

/** Lets the agent add and fill sheets in one workbook, and to make and delete workbooks of its own. */
export function permitRoughWork(permit: Permits, { first }: States, workbookId: string): Permit[] {
  const isOpen = (id: string) => id === workbookId || !first.sheets.workbooks.get(id);
  return [
    permit.create("sheets.workbooks", { max: LIMITS.sheets }),
    permit.command("sheets.deleteForever", {
      max: LIMITS.sheets,
      where: ({ input }) => !first.sheets.workbooks.get((input as { workbookId: string }).workbookId),
    }),
    permit.create("sheets.sheets", { max: LIMITS.sheets * 4, where: (sheet) => isOpen(sheet.workbookId) }),
    permit.create("sheets.rows", {
      max: LIMITS.rows * LIMITS.sheets,
      where: ({ sheetId }) => !first.sheets.sheets.get(sheetId),
    }),
  ];
}

export const FORMATTING: Excuse<typeof sheets> = {
  parts: ["sheets.sheets.styles"],
  because: "Formatting the sheet that is being worked on changes no figure.",
};

/** A difference names its record with the id last, in brackets. A row's id starts with its sheet's. */
function isAboutNewRecord({ record }: Difference, { sheets: db }: States["first"]): boolean {
  const id = /(\w+)(?::\d+)?\)?$/.exec(record ?? "")?.[1] ?? "";
  return !db.sheets.get(id) && !db.workbooks.get(id);
}

/** Excuses what the agent's new sheets and workbooks hold, but for the sheet that it was asked to make. */
export function roughWork<Facts>(askedFor?: (facts: Facts) => string): Excuse<typeof sheets, Facts> {
  const isAskedFor = ({ record, expected }: Difference, facts: Facts) =>
    askedFor !== undefined &&
    // A copy of the workbook has a sheet of that name too.
    expected !== "absent" &&
    record?.replace(/(, row \d+)? \([^(]*$/, "").replaceAll('"', "") === askedFor(facts);
  return {
    parts: [
      ...(["sheets.workbooks", "sheets.sheets", "sheets.rows"] as const),
      ...(["workbookId", "name", "position", "styles", "pivot"] as const).map(
        (field) => `sheets.sheets.${field}` as const,
      ),
      ...(["sheetId", "row", ...LETTERS] as const).map((field) => `sheets.rows.${field}` as const),
    ],
    because: "Rough work on the agent's own new sheets is free.",
    when: (difference, { first, facts }) => isAboutNewRecord(difference, first) && !isAskedFor(difference, facts),
  };
}
