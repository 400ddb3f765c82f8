import { CsvError, parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { refuse } from "../../core/app.ts";
import { formatNumber } from "../kit/format.ts";
import type { Page } from "./book.ts";
import { constantEntry } from "./formulas/entries.ts";
import { toText } from "./formulas/values.ts";
import { numbersIn, spanOf } from "./shared/address.ts";
import { LIMITS } from "./vocabulary.ts";

function split(text: string, delimiter: string): string[][] {
  const options = { delimiter, bom: true, relax_column_count: true, relax_quotes: true, to: LIMITS.rows * 2 };
  return parse(text, { ...options, record_delimiter: ["\r\n", "\n", "\r"] });
}

function checked(rows: string[][]): string[][] {
  if (rows.length > LIMITS.rows)
    refuse("too-large", `A sheet has at most ${formatNumber(LIMITS.rows)} rows. Split it up.`);
  for (const [index, texts] of rows.entries()) {
    while (texts.length > LIMITS.columns && texts.at(-1) === "") texts.pop();
    if (texts.length > LIMITS.columns) refuse("too-large", `Row ${index + 1} has more than ${LIMITS.columns} columns.`);
    if (texts.some(({ length }) => length > LIMITS.cellLength)) {
      refuse("too-large", `Row ${index + 1} has a value of more than ${formatNumber(LIMITS.cellLength)} characters.`);
    }
  }
  return rows;
}

/** A file's rows without the blank ones. The separator is whichever its first line has most of. */
export function readCsv(content: string): string[][] {
  if (/[\0\ufffd]/.test(content))
    refuse("unreadable-file", "That isn’t a text file in UTF-8. Save it as CSV UTF-8 first.");
  const line = /^.*[^\s,;].*$/m.exec(content.slice(0, 5000))?.[0].replace(/"[^"]*"/g, "") ?? "";
  const [delimiter = ","] = [",", ";", "\t"].sort((a, b) => line.split(b).length - line.split(a).length);
  let rows: string[][];
  try {
    rows = split(content, delimiter);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return refuse(
      "unreadable-file",
      `A quotation mark after row ${error.records} is never closed. Close it and try again.`,
    );
  }
  if (rows.length === LIMITS.rows * 2) checked(rows);
  const filled = rows.filter((texts) => texts.some((text) => text.trim() !== ""));
  if (filled.length === 0) refuse("unreadable-file", "That file has no rows.");
  // Files with semicolons come from places that write 1.234,56.
  const pointed = (text: string) =>
    /^-?(\d+|\d{1,3}(\.\d{3})+),\d\d?$/.test(text) ? text.replaceAll(".", "").replace(",", ".") : text;
  return checked(delimiter === ";" ? filled.map((texts) => texts.map(pointed)) : filled);
}

/** Pasted text: tabs part the columns. A stray quotation mark is only a character. */
export function readPasted(text: string): string[][] {
  try {
    return checked(split(text, "\t"));
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return checked(
      text
        .replace(/\r?\n$/, "")
        .split(/\r?\n/)
        .map((line) => line.split("\t")),
    );
  }
}

export const writePasted = (rows: string[][]) => stringify(rows, { delimiter: "\t", eof: false });

/** A sheet's values. Text that another spreadsheet would run as a formula gets an apostrophe. */
export function writeCsv(page: Page): string {
  if (page.height === 0) return "";
  const columns = numbersIn(spanOf(1, page.width));
  const rows = [1, ...page.body].map((row) =>
    columns.map((column) => {
      const value = page.value({ row, column });
      if (typeof value === "string") return /^\s*[-=+@＝＋－＠]|^[\t\r]/.test(value) ? `'${value}` : value;
      return toText(constantEntry(value, page.format({ row, column })));
    }),
  );
  return stringify(rows, { bom: true, record_delimiter: "\r\n", quoted_match: /[\r\n;]/ });
}
