import { z } from "zod";
import { refuse } from "../../../core/app.ts";
import { readSheet } from "../access.ts";
import type { Page } from "../book.ts";
import { styleAt } from "../formulas/contents.ts";
import { constantEntry, isFormula } from "../formulas/entries.ts";
import { copied, offset, sameName } from "../formulas/rewrite.ts";
import { type Corner, mapReferences, type Reference } from "../formulas/tokens.ts";
import { tidy } from "../formulas/values.ts";
import { area, id, inArea } from "../inputs.ts";
import { command } from "../operations.ts";
import { columnNumber, type Entry, rowNumber, type Sheet } from "../records.ts";
import { addressOf, holds, lengthOf, numbersIn, type Place } from "../shared/address.ts";
import { setStyle } from "../styles.ts";
import { LIMITS } from "../vocabulary.ts";
import { editing } from "./draft.ts";

/** Pairs each line to be written with the line that it is copied from. A larger target repeats the source. */
function paired(from: readonly number[], to: readonly number[]): [from: number, to: number][] {
  return Array.from({ length: Math.max(from.length, to.length) }, (_, index) => [
    from[index % from.length] as number,
    to[index] ?? (to.at(-1) as number) + index - to.length + 1,
  ]);
}

/** What comes `steps` after the first of some numbers or dates that go up evenly. One date goes up by days. */
function continued(page: Page, line: readonly Place[], steps: number): Entry | undefined {
  const [first = 0, ...rest] = line.map((place) => (isFormula(page.entry(place)) ? null : page.value(place)));
  const format = page.format(line[0] as Place);
  if (typeof first !== "number" || (rest.length === 0 && format !== "date")) return undefined;
  const step = rest.length === 0 ? 1 : Number(rest[0]) - first;
  const isEven = rest.every(
    (value, index) => typeof value === "number" && tidy(value) === tidy(first + step * (index + 1)),
  );
  return isEven ? constantEntry(first + step * steps, format) : undefined;
}

/** A longer source is repeated and not continued. */
const LONGEST_SERIES = 12;
const MOST_CELLS = 150_000;

export const copyCommands = {
  copy: command({
    effect: "reversible",
    input: inArea.extend({ sourceId: id, source: area, mode: z.enum(["all", "values", "series"]) }),
    run(context, { sheetId, area: target, sourceId, source, mode }) {
      const { draft, sheet } = editing(context, sheetId);
      const page = draft.page(readSheet(context, sourceId));
      const [fromRows, fromColumns] = [numbersIn(...source.rows), numbersIn(source.columns)];
      const rows = paired(fromRows, numbersIn(...target.rows));
      const columns = paired(fromColumns, numbersIn(target.columns));
      const isWhole = fromRows.length === LIMITS.rows;
      const used = Math.max(page.height, draft.page(sheet).height);
      const pairs = isWhole ? rows.slice(0, used) : rows;
      if (pairs.length * columns.length > MOST_CELLS)
        refuse("too-large", "That is over 150,000 cells. Copy it in parts.");
      const styles = { ...sheet.styles };
      const isDown = target.columns.first === source.columns.first;
      for (const [fromRow, row] of pairs) {
        for (const [fromColumn, column] of columns) {
          const from = { row: fromRow, column: fromColumn };
          const inSeries = () => {
            const line = isDown ? fromRows : fromColumns;
            if (line.length > LONGEST_SERIES) return undefined;
            const places = line.map((at) => (isDown ? { ...from, row: at } : { ...from, column: at }));
            return continued(page, places, (isDown ? row : column) - (line[0] as number));
          };
          const entry =
            mode === "values"
              ? constantEntry(page.value(from), page.format(from))
              : ((mode === "series" ? inSeries() : undefined) ??
                copied(page.entry(from), row - fromRow, column - fromColumn));
          draft.put(sheetId, { row, column }, entry);
          // A large block takes the formats of the columns that it lands in.
          if (
            mode !== "values" &&
            pairs.length * columns.length <= LIMITS.styledCells / 2 &&
            column <= LIMITS.columns
          ) {
            setStyle(styles, addressOf({ row, column }), page.style(from));
          }
        }
      }
      draft.putSheet(sheetId, { ...sheet, styles });
      draft.save(sheetId);
    },
  }),

  /** Cut and paste. Formulas that read the moved cells follow them. */
  move: command({
    effect: "reversible",
    input: z.object({ sourceId: id, source: area, sheetId: id, row: rowNumber, column: columnNumber }),
    run(context, { sourceId, source, sheetId, ...corner }) {
      const [{ draft, sheet }, { sheet: origin }] = [editing(context, sheetId), editing(context, sourceId)];
      const [rows, ...more] = source.rows;
      if (origin.workbookId !== sheet.workbookId)
        refuse("cannot-move", "Cells can’t move to another workbook. Copy them.");
      if (!rows || more.length > 0)
        refuse("cannot-move", "Filtered or sorted rows can’t be cut. Clear the view first.");
      const [down, across] = [corner.row - rows.first, corner.column - source.columns.first];
      const isInside = ({ row, column }: Corner) =>
        row && column && holds(rows, row.at) && holds(source.columns, column.at);
      const follow = (reference: Reference, home: Sheet, nextHome = home) => {
        const name = reference.sheet ?? home.name;
        const isMoved =
          sameName(name, origin.name) && isInside(reference.from) && isInside(reference.to ?? reference.from);
        const [next, target] = isMoved ? [offset(reference, down, across, true), sheet.name] : [reference, name];
        return (
          next && { ...next, sheet: reference.sheet === undefined && target === nextHome.name ? undefined : target }
        );
      };
      draft.rewrite(follow);

      const page = draft.page(origin);
      const height = Math.min(lengthOf(rows), Math.max(page.height, draft.page(sheet).height));
      const places = numbersIn(rows)
        .slice(0, height)
        .flatMap((row) => numbersIn(source.columns).map((column) => ({ row, column })));
      const styles = { [sourceId]: { ...origin.styles }, [sheetId]: { ...sheet.styles } };
      for (const place of places) {
        draft.put(sourceId, place, undefined);
        delete styles[sourceId]?.[addressOf(place)];
      }
      for (const place of places) {
        const [entry, to] = [page.entry(place), { row: place.row + down, column: place.column + across }];
        draft.put(sheetId, to, isFormula(entry) ? mapReferences(entry, (one) => follow(one, origin, sheet)) : entry);
        if (entry !== undefined) setStyle(styles[sheetId] ?? {}, addressOf(to), styleAt(origin, place));
      }
      for (const one of [origin, sheet]) draft.putSheet(one.id, { ...one, styles: styles[one.id] ?? {} });
      draft.save(sheetId);
    },
  }),
};
