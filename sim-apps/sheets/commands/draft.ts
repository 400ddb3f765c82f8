import { refuse } from "../../../core/app.ts";
import { sameJson } from "../../../core/json.ts";
import { formatNumber } from "../../kit/format.ts";
import { barTo, barToCells, enforce, readSheet, readWorkbook, sheetsIn } from "../access.ts";
import { openBook, type Page } from "../book.ts";
import { isFormula, typedEntry } from "../formulas/entries.ts";
import { FormulaError, mapReferences, type Reference } from "../formulas/tokens.ts";
import type { Writing } from "../operations.ts";
import { type Cells, cellsOf, type Entry, rowId, type Sheet, type SheetRow, type Workbook } from "../records.ts";
import { addressOf, columnOf, letterOf, type Place } from "../shared/address.ts";
import { LIMITS } from "../vocabulary.ts";
import { record } from "./history.ts";

/** The changes of one command to one workbook. Saving them makes one step of undo. */
export class Draft {
  readonly workbook: Workbook;
  readonly #context: Writing;
  readonly #rows = new Map<string, { sheetId: string; row: number; cells: Cells }>();
  readonly #sheets = new Map<string, Sheet | null>();
  #written = 0;

  constructor(context: Writing, workbookId: string) {
    this.#context = context;
    this.workbook = readWorkbook(context, workbookId);
    enforce(barTo(context, this.workbook));
  }

  /** As they were before the command. */
  get sheets(): Sheet[] {
    return sheetsIn(this.#context.db, this.workbook.id);
  }

  /** As it was before the command. */
  page(sheet: Sheet): Page {
    return openBook(this.#context.db, sheet.workbookId, this.#context.now).get(sheet.id) as Page;
  }

  storedRows(sheetId: string): readonly SheetRow[] {
    return this.#context.db.rows.where("sheetId", sheetId);
  }

  /** Reads what was typed for a cell, and refuses a formula that cannot be read. */
  read(text: string, place: Place): Entry | undefined {
    try {
      return typedEntry(text, text.includes("!") ? this.sheets.map(({ name }) => name) : []);
    } catch (error) {
      if (!(error instanceof FormulaError)) throw error;
      return refuse("bad-formula", `The formula in ${addressOf(place)} has a mistake. ${error.message}`, "text");
    }
  }

  put(sheetId: string, { row, column }: Place, entry: Entry | undefined): void {
    if (row > LIMITS.rows || column > LIMITS.columns) {
      if (entry === undefined) return;
      refuse("too-large", `That would run past the end of the sheet, which is Z${LIMITS.rows}.`);
    }
    this.#written += entry === undefined ? 0 : String(entry).length + 4;
    if (this.#written > LIMITS.editSize) {
      refuse("too-large", `One edit can write at most ${formatNumber(LIMITS.editSize)} characters. Do it in parts.`);
    }
    const cells = this.#cells(sheetId, row);
    if (entry === undefined) delete cells[letterOf(column)];
    else cells[letterOf(column)] = entry;
  }

  putRow(sheetId: string, row: number, cells: Cells): void {
    this.#rows.set(rowId(sheetId, row), { sheetId, row, cells: {} });
    for (const [letter, entry] of Object.entries(cells)) this.put(sheetId, { row, column: columnOf(letter) }, entry);
  }

  putSheet(id: string, sheet: Sheet | null): void {
    if (Object.keys(sheet?.styles ?? {}).length > LIMITS.styledCells) {
      refuse("too-large", `A sheet can format ${formatNumber(LIMITS.styledCells)} cells singly. Format whole columns.`);
    }
    this.#sheets.set(id, sheet);
  }

  /** Changes the references of every formula in the workbook, protected or not. `home` is the formula's sheet. */
  rewrite(change: (reference: Reference, home: Sheet) => Reference | undefined): void {
    for (const home of this.sheets) {
      const pending = [...this.#rows.values()].filter(({ sheetId }) => sheetId === home.id);
      const stored = this.storedRows(home.id).filter(({ id }) => !this.#rows.has(id));
      for (const { row, cells } of [...pending, ...stored.map((one) => ({ row: one.row, cells: one }))]) {
        for (const [letter, entry] of Object.entries(cells)) {
          if (!isFormula(entry)) continue;
          const changed = mapReferences(entry, (reference) => change(reference, home));
          if (changed !== entry) this.put(home.id, { row, column: columnOf(letter) }, changed);
        }
      }
    }
  }

  /** `sheetId` is where the change shows. With `movesRows`, a filter on that sheet is applied afresh. */
  save(sheetId: string, { movesRows = false } = {}): void {
    const { db } = this.#context;
    const rows = [...this.#rows]
      .map(([id, { cells, ...at }]) => [id, Object.keys(cells).length > 0 ? { id, ...at, ...cells } : null] as const)
      .filter(([id, row]) => !sameJson(row, db.rows.get(id) ?? null));
    const sheets = [...this.#sheets].filter(([id, sheet]) => !sameJson(sheet, db.sheets.get(id) ?? null));
    if (rows.length + sheets.length === 0) return;
    const versions = { rows: Object.fromEntries(rows), sheets: Object.fromEntries(sheets) };
    record(this.#context, { workbookId: this.workbook.id, sheetId, movesRows, ...versions });
  }

  #cells(sheetId: string, row: number): Cells {
    const id = rowId(sheetId, row);
    let pending = this.#rows.get(id);
    if (!pending) {
      const stored = this.#context.db.rows.get(id);
      pending = { sheetId, row, cells: stored ? cellsOf(stored) : {} };
      this.#rows.set(id, pending);
    }
    return pending.cells;
  }
}

/** Begins a change to a sheet's cells or, with `bar` set to `barTo`, to the sheet itself. */
export function editing(context: Writing, sheetId: string, bar = barToCells): { draft: Draft; sheet: Sheet } {
  const sheet = readSheet(context, sheetId);
  const draft = new Draft(context, sheet.workbookId);
  enforce(bar(context, draft.workbook, sheet));
  return { draft, sheet };
}
