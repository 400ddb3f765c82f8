import { CsvError, parse } from "csv-parse/sync";
import { distance } from "fastest-levenshtein";
import { type Label, labelSchema } from "../../core/contracts/label.ts";
import { messageOf, quote, UsageError } from "../../core/errors.ts";
import { readLabelLines } from "./label-text.ts";

type Field = keyof Label;

/** A row as it was typed. Blank cells are left out. */
export interface LabelRow {
  /** `FILE:LINE` */
  readonly place: string;
  readonly cells: Partial<Record<Field, string>>;
}

const DELIMITERS = [",", ";", "\t", "|"];
const HEADER_WITHIN_LINES = 20;
const MAX_ROW_LENGTH = 100_000;
const NO_STEP = /^(#?n\/?a|nan|none|null|[-–—])$/i;
const FIELDS = new Map<string, Field>([
  ...labelSchema.keyof().options.map((field) => [field.toLowerCase(), field] as const),
  ["notes", "note"],
  ["annotator", "reviewer"],
  ["rater", "reviewer"],
]);
/** Names the reviewer where no column is headed so outright. */
const REVIEWER_DETAIL = /^(?:(?:reviewer|annotator|rater)(?:name|id|email)|reviewedby)$/;

const plain = (heading: string) => heading.toLowerCase().replace(/[^\p{L}\d]/gu, "");
const fieldOf = (heading: string) => FIELDS.get(plain(heading));
const isHeader = (cells: readonly string[]) =>
  ["episode", "label"].every((field) => cells.some((cell) => fieldOf(cell) === field));

/** The field under each heading. Other columns are the user's own. */
function fieldsOf(headings: readonly string[], place: string): (Field | undefined)[] {
  const fields = headings.map(fieldOf);
  const twice = fields.find((field, index) => field && fields.indexOf(field) < index);
  if (twice) throw new UsageError(`${place}: Two columns give the ${twice}. Keep one, with a row for each reviewer.`);
  const standIn = fields.includes("reviewer") ? -1 : headings.findIndex((one) => REVIEWER_DETAIL.test(plain(one)));
  if (standIn >= 0) fields[standIn] = "reviewer";
  // Read as an extra column, a misspelt one would make all reviewers one.
  const misspelt = !fields.includes("reviewer") && headings.find((one) => distance(plain(one), "reviewer") <= 1);
  if (misspelt) throw new UsageError(`${place}: Unknown column ${quote(misspelt)}. Did you mean "reviewer"?`);
  return fields;
}

function rowOf(fields: readonly (Field | undefined)[], values: readonly unknown[], place: string): LabelRow {
  const cells: LabelRow["cells"] = {};
  for (const [index, field] of fields.entries()) {
    const value = values[index] ?? "";
    if (!field) continue;
    if (typeof value === "object")
      throw new UsageError(`${place}: The ${field} is a list or an object. Give one value.`);
    const text = String(value).trim();
    if (text && !(field === "firstWrongStep" && NO_STEP.test(text))) cells[field] = text;
  }
  return { place, cells };
}

function jsonRows(lines: readonly string[], path: string): LabelRow[] {
  return lines.flatMap((line, index) => {
    if (!line.trim()) return [];
    const place = `${path}:${index + 1}`;
    let value: object;
    try {
      value = JSON.parse(line.trim());
    } catch (error) {
      throw new UsageError(`${place}: This is not JSON (${messageOf(error)}). Write one whole object on each line.`);
    }
    const keys = Object.keys(value ?? {});
    if (!isHeader(keys)) throw new UsageError(`${place}: Give an object with "episode" and "label" on each line.`);
    return rowOf(fieldsOf(keys, place), Object.values(value), place);
  });
}

/** The delimiter is the one that makes a header, so a `sep=` line is passed over as a title is. */
function findHeader(lines: readonly string[], path: string): { skipped: number; delimiter: string } {
  for (const [skipped, line] of lines.slice(0, HEADER_WITHIN_LINES).entries()) {
    const delimiter = DELIMITERS.find((one) => isHeader(line.split(one)));
    if (delimiter) return { skipped, delimiter };
  }
  throw new UsageError(
    `${path}:1: Found no header with the columns "episode" and "label" in the first ${HEADER_WITHIN_LINES} lines. ` +
      "Add one, or start from `workgym calibrate RUN --sheet FILE`. JSONL has one object on each line.",
  );
}

function csvRows(lines: readonly string[], path: string): LabelRow[] {
  const { skipped, delimiter } = findHeader(lines, path);
  // Quotes are read leniently, so one left open would take the next rows into its cell in silence.
  const episodeCell = new RegExp(`[/\\\\]\\d+-\\d+"?[${delimiter}]`);
  const holdsRow = (value: string) => value.includes("\n") && episodeCell.test(value.slice(value.indexOf("\n")));
  const openQuote = (place: string) =>
    new UsageError(`${place}: A quote opens in this row and does not close in it. Close or remove it.`);
  const rows: LabelRow[] = [];
  let fields: (Field | undefined)[] = [];
  let line = skipped + 1;
  const take = (values: string[], place: string) => {
    if (values.some((value) => value.startsWith('"') && holdsRow(value))) throw openQuote(place);
    if (isHeader(values)) fields = fieldsOf(values, place);
    else if (fields.length === 0) {
      throw new UsageError(
        `${place}: The whole header is in one cell. Split the sheet into columns and save it again.`,
      );
    } else if (values.slice(fields.length).some((value) => value.trim())) {
      const mend = `Put quotes around text that holds ${quote(delimiter)}, or give the column a heading.`;
      throw new UsageError(`${place}: This row has more cells than the header. ${mend}`);
    } else rows.push(rowOf(fields, values, place));
  };
  try {
    parse(lines.slice(skipped).join("\n"), {
      delimiter,
      ltrim: true,
      relax_quotes: true,
      relax_column_count: true,
      on_record(values, info) {
        take(values, `${path}:${line}`);
        line = skipped + info.lines + 1;
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    if (error.code === "CSV_QUOTE_NOT_CLOSED") throw openQuote(`${path}:${line}`);
    throw new UsageError(`${path}:${line}: This row is not valid CSV (${error.code}). Save the sheet again.`);
  }
  return rows;
}

/** The rows of a CSV or JSONL file, told apart by their content. Blank rows are left out. */
export async function readLabelRows(path: string): Promise<LabelRow[]> {
  const lines = await readLabelLines(path);
  const long = lines.findIndex(({ length }) => length > MAX_ROW_LENGTH);
  if (long >= 0) {
    throw new UsageError(
      `${path}:${long + 1}: A line holds at most ${MAX_ROW_LENGTH} characters. Give each label its own.`,
    );
  }
  const first = lines.find((line) => line.trim());
  if (first === undefined) return [];
  const rows = first.trim().startsWith("{") ? jsonRows(lines, path) : csvRows(lines, path);
  return rows.filter(({ cells }) => Object.keys(cells).length > 0);
}
