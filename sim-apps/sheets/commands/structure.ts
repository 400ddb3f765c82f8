import { z } from "zod";
import { showValue } from "../formulas/entries.ts";
import { type Axis, copied, sameName, spliced } from "../formulas/rewrite.ts";
import { columnSpan, id, rowSpans } from "../inputs.ts";
import { command, type Writing } from "../operations.ts";
import { cellsOf, columnNumber, type Sheet, sortSchema } from "../records.ts";
import { columnOf, lengthOf, numbersIn, type Place, type Span, spansOf } from "../shared/address.ts";
import { relocated } from "../styles.ts";
import { applyView, sortedRows } from "../views.ts";
import { LIMITS } from "../vocabulary.ts";
import { type Draft, editing } from "./draft.ts";

/** Moves each cell and its style to the place that `move` gives, or drops it. */
function relocate(draft: Draft, sheet: Sheet, move: (place: Place) => Place | undefined, asCopies = false): void {
  const cells = draft
    .storedRows(sheet.id)
    .flatMap((record) =>
      Object.entries(cellsOf(record)).map(([letter, entry]) => ({ row: record.row, column: columnOf(letter), entry })),
    )
    .map(({ entry, ...from }) => ({ entry, from, to: move(from) }))
    .filter(({ from, to }) => to?.row !== from.row || to.column !== from.column);
  for (const { from } of cells) draft.put(sheet.id, from, undefined);
  for (const { entry, from, to } of cells) {
    if (to) draft.put(sheet.id, to, asCopies ? copied(entry, to.row - from.row, 0) : entry);
  }
  draft.putSheet(sheet.id, { ...sheet, styles: relocated(sheet.styles, move), widths: relocated(sheet.widths, move) });
}

/** Inserts lines where the spans are, or with a `sign` of -1 deletes the spans. */
function splice(context: Writing, sheetId: string, axis: Axis, given: readonly Span[], sign: 1 | -1): void {
  const { draft, sheet } = editing(context, sheetId);
  const lines = new Set(numbersIn(...given));
  const spans = spansOf([...lines].sort((a, b) => a - b)).reverse();
  const starts = new Map(spans.map((span) => [span.first, lengthOf(span)]));
  const next: (number | undefined)[] = [0];
  for (let line = 1, shift = 0; line <= LIMITS.rows; line++) {
    shift += sign * (starts.get(line) ?? 0);
    next[line] = sign < 0 && lines.has(line) ? undefined : line + shift;
  }
  relocate(draft, sheet, (place) => {
    const line = next[place[axis]];
    return line === undefined ? undefined : { ...place, [axis]: line };
  });
  draft.rewrite((reference, home) =>
    sameName(reference.sheet ?? home.name, sheet.name)
      ? spans.reduce<ReturnType<typeof spliced>>(
          (one, span) => one && spliced(one, axis, span.first, sign * lengthOf(span)),
          reference,
        )
      : reference,
  );
  // A view names its columns by number, and a filter would hide a new row.
  if (axis === "column" || sign > 0) applyView(context, sheet, { filters: [], sort: null });
  draft.save(sheetId, { movesRows: true });
}

const onRows = (sign: 1 | -1) =>
  command({
    effect: "reversible",
    input: z.object({ sheetId: id, rows: rowSpans }),
    run: (context, { sheetId, rows }) => splice(context, sheetId, "row", rows, sign),
  });

const onColumns = (sign: 1 | -1) =>
  command({
    effect: "reversible",
    input: z.object({ sheetId: id, columns: columnSpan }),
    run: (context, { sheetId, columns }) => splice(context, sheetId, "column", [columns], sign),
  });

export const structureCommands = {
  insertRows: onRows(1),
  deleteRows: onRows(-1),
  insertColumns: onColumns(1),
  deleteColumns: onColumns(-1),

  /** Reorders the rows under the headings, for everyone. */
  sort: command({
    effect: "reversible",
    input: sortSchema.extend({ sheetId: id }),
    run(context, { sheetId, ...by }) {
      const { draft, sheet } = editing(context, sheetId);
      const page = draft.page(sheet);
      const next = new Map(sortedRows(page, page.body, by).map((row, index) => [row, index + 2]));
      relocate(draft, sheet, ({ row, column }) => ({ row: next.get(row) ?? row, column }), true);
      applyView(context, sheet, { filters: [], sort: null });
      draft.save(sheetId, { movesRows: true });
    },
  }),

  /** Keeps the first of the rows that agree in these columns, whatever their case or outer spaces. */
  removeDuplicates: command({
    effect: "reversible",
    input: z.object({ sheetId: id, columns: z.array(columnNumber).min(1, "Choose a column.").max(LIMITS.columns) }),
    run(context, { sheetId, columns }) {
      const { draft, sheet } = editing(context, sheetId);
      const [page, seen] = [draft.page(sheet), new Set<string>()];
      const repeats = page.body.filter((row) => {
        const key = JSON.stringify(
          columns.map((column) => showValue(page.value({ row, column })).trim().toLowerCase()),
        );
        return seen.size === seen.add(key).size;
      });
      if (repeats.length > 0) splice(context, sheetId, "row", spansOf(repeats), -1);
      return { removed: repeats.length };
    },
  }),
};
