import { z } from "zod";
import { compareText, foldText } from "../../kit/format.ts";
import { barToCells, readSheet, readWorkbook } from "../access.ts";
import { type Page, sharedBook } from "../book.ts";
import { writeCsv, writePasted } from "../csv.ts";
import { editText, isFormula, showValue } from "../formulas/entries.ts";
import { FAULTS, Fault, isEmpty } from "../formulas/values.ts";
import { id, inArea } from "../inputs.ts";
import { query, type Reading } from "../operations.ts";
import { cellText, columnNumber, rowNumber, viewId } from "../records.ts";
import { type Area, numbersIn, type Place, spanOf } from "../shared/address.ts";
import { fittedWidths } from "../styles.ts";

const MOST_LISTED = 200;
const MOST_MATCHES = 50;
const SAMPLED_ROWS = 80;

function pageOf(context: Reading, sheetId: string): Page {
  return sharedBook(context.db, readSheet(context, sheetId).workbookId, context.now).get(sheetId) as Page;
}

/** The part of an area that lies within what the sheet uses. */
function usedPart(page: Page, { rows, columns }: Area): Place[][] {
  const across = numbersIn(columns).filter((column, index) => index === 0 || column <= page.width);
  const down = numbersIn(...rows).filter((row, index) => index === 0 || row <= page.height);
  return down.map((row) => across.map((column) => ({ row, column })));
}

const everything = (page: Page) =>
  usedPart(page, { rows: [spanOf(1, page.height || 1)], columns: spanOf(1, page.width || 1) });

/** Widths at which the formulas of the first rows can be read. */
function formulaWidths(page: Page) {
  const places = usedPart(page, { rows: [spanOf(1, SAMPLED_ROWS)], columns: spanOf(1, page.width || 1) });
  const entries = places.map((line) => line.map((place) => page.entry(place)));
  return fittedWidths(entries.map((line) => line.map((entry) => (isFormula(entry) ? entry : ""))));
}

function describe(page: Page, place: Place) {
  const [value, { bold, fill }, format] = [page.value(place), page.style(place), page.format(place)];
  return {
    text: showValue(value, format),
    typed: editText(page.entry(place), format),
    ...(typeof value === "number" && { isNumber: true }),
    ...(value instanceof Fault && { fault: FAULTS[value.code] as string }),
    ...(bold && { bold }),
    ...(fill && { fill }),
    format: page.style(place).format ?? "auto",
  };
}

export const cellQueries = {
  sheet: query({
    input: z.object({ sheetId: id }),
    run(context, { sheetId }) {
      const page = pageOf(context, sheetId);
      const { sheet, height, width, headings } = page;
      const fitted = sheet.pivot && fittedWidths(everything(page).map((line) => line.map((place) => page.text(place))));
      return {
        ...{ id: sheetId, name: sheet.name, height, width, headings },
        dateFields: headings.filter((_, index) => page.columnFormat(index + 1) === "date"),
        widths: { ...fitted, ...sheet.widths },
        formulaWidths: formulaWidths(page),
        view: context.db.views.get(viewId(sheetId, context.actor)) ?? null,
        lock: barToCells(context, readWorkbook(context, sheet.workbookId), sheet)?.[1] ?? null,
      };
    },
  }),

  /** By row number, from column A to `through`. */
  cells: query({
    input: z.object({ sheetId: id, rows: z.array(rowNumber).max(MOST_LISTED), through: columnNumber }),
    run(context, { sheetId, rows, through }) {
      const [page, columns] = [pageOf(context, sheetId), numbersIn(spanOf(1, through))];
      const described = (row: number) =>
        columns.map((column) => {
          const isBare = page.value({ row, column }) === null && Object.keys(page.style({ row, column })).length === 0;
          return isBare ? null : describe(page, { row, column });
        });
      return Object.fromEntries(rows.map((row) => [row, described(row)]));
    },
  }),

  totals: query({
    input: inArea,
    run(context, { sheetId, area }) {
      const page = pageOf(context, sheetId);
      const filled = usedPart(page, area).flatMap((line) => line.filter((place) => !isEmpty(page.value(place))));
      const numeric = filled.filter((place) => typeof page.value(place) === "number" && page.format(place) !== "date");
      const sum = numeric.reduce((total, place) => total + Number(page.value(place)), 0);
      const own = numeric[0] && page.format(numeric[0]);
      const format = own === "dollars" ? "currency" : own;
      const figures = {
        Sum: showValue(sum, format),
        Average: showValue(sum / numeric.length, format === "integer" ? "number" : format),
      };
      return { ...(format && figures), Count: showValue(filled.length, "integer") };
    },
  }),

  /** Which of these rows of a column, or columns of a row, hold something. */
  filled: query({
    input: inArea,
    run(context, { sheetId, area }) {
      const page = pageOf(context, sheetId);
      return usedPart(page, area).flatMap((line) => line.filter((place) => page.entry(place) !== undefined));
    },
  }),

  /** What a column shows, each once, for choosing a filter's value. */
  choices: query({
    input: z.object({ sheetId: id, column: columnNumber }),
    run(context, { sheetId, column }) {
      const page = pageOf(context, sheetId);
      const texts = new Set(page.body.map((row) => page.text({ row, column })));
      return [...texts].filter(Boolean).sort(compareText).slice(0, 1000);
    },
  }),

  find: query({
    input: z.object({ workbookId: id, text: cellText.min(1) }),
    run(context, { workbookId, text }) {
      const [words, matches] = [foldText(text), [] as (Place & { sheetId: string; text: string })[]];
      const verdicts = new Map<string, boolean>();
      const fits = (one: string) => verdicts.get(one) ?? verdicts.set(one, foldText(one).includes(words)).get(one);
      let count = 0;
      for (const [sheetId, page] of sharedBook(context.db, readWorkbook(context, workbookId).id, context.now)) {
        for (const place of everything(page).flat()) {
          const [shown, entry] = [page.text(place), page.entry(place)];
          if (!fits(shown) && !fits(editText(entry))) continue;
          if (++count <= MOST_MATCHES)
            matches.push({ ...place, sheetId, text: isFormula(entry) && !fits(shown) ? entry : shown });
        }
      }
      return { count, matches };
    },
  }),

  copiedText: query({
    input: inArea,
    run(context, { sheetId, area }) {
      const page = pageOf(context, sheetId);
      return writePasted(usedPart(page, area).map((line) => line.map((place) => page.text(place))));
    },
  }),

  csv: query({ input: z.object({ sheetId: id }), run: (context, { sheetId }) => writeCsv(pageOf(context, sheetId)) }),
};
