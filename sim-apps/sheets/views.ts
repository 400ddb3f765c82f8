import { openBook, type Page } from "./book.ts";
import { comparedTo, equalTo, spelledValue } from "./formulas/functions/criteria.ts";
import { compareCells, isEmpty } from "./formulas/values.ts";
import type { Writing } from "./operations.ts";
import { type Sheet, type View, viewId } from "./records.ts";

function testOf(page: Page, { column, test, value }: View["filters"][number]): (row: number) => boolean {
  const [wanted, words] = [spelledValue(value.trim()), value.trim().toLowerCase()];
  const isEqual = equalTo(wanted, false);
  const at = (row: number) => page.value({ row, column });
  const shown = (row: number) => page.text({ row, column }).toLowerCase();
  const is = (row: number) => isEqual(at(row)) || shown(row).trim() === words;
  const compared = (symbol: string) => {
    const holds = comparedTo(symbol, wanted);
    return (row: number) => holds(at(row));
  };
  return {
    is,
    "is not": (row: number) => !is(row),
    contains: (row: number) => shown(row).includes(words),
    "is at least": compared(">="),
    "is at most": compared("<="),
    "is empty": (row: number) => isEmpty(at(row)),
    "is not empty": (row: number) => !isEmpty(at(row)),
  }[test];
}

/** Rows that tie keep their order. */
export function sortedRows(page: Page, rows: readonly number[], { column, descending }: NonNullable<View["sort"]>) {
  const keyed = rows.map((row) => ({ row, key: page.value({ row, column }) }));
  return keyed.sort((a, b) => compareCells(a.key, b.key, descending)).map(({ row }) => row);
}

export function applyView(
  { db, actor, now }: Writing,
  sheet: Sheet,
  { filters, sort }: Pick<View, "filters" | "sort">,
) {
  const id = viewId(sheet.id, actor);
  if (db.views.get(id)) db.views.remove(id);
  if (filters.length === 0 && !sort) return;
  const page = openBook(db, sheet.workbookId, now).get(sheet.id) as Page;
  const tests = filters.map((filter) => testOf(page, filter));
  const kept = page.body.filter((row) => tests.every((test) => test(row)));
  const shown = sort ? sortedRows(page, kept, sort) : kept;
  db.views.insert({ id, sheetId: sheet.id, filters, sort, shown, height: Math.max(1, page.height) });
}
