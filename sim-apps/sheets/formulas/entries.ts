/** Between what is typed, what is stored and what is shown. */

import { isoDay } from "../../../core/time.ts";
import { formatDate } from "../../kit/format.ts";
import type { Entry } from "../records.ts";
import type { Format } from "../vocabulary.ts";
import { isDay, isSerial, readLiteral, serialOf, timeOf } from "./literals.ts";
import { parseFormula } from "./parse.ts";
import { mapReferences } from "./tokens.ts";
import { Fault, tidy, toText, type Value } from "./values.ts";

export function isFormula(entry: unknown): entry is `=${string}` {
  return typeof entry === "string" && entry.startsWith("=");
}

/** Text that stays text, whatever it looks like. */
export function textEntry(text: string): Entry | undefined {
  if (text.trim() === "") return undefined;
  return /^['=]/.test(text) || isDay(text) || readLiteral(text) !== undefined ? `'${text}` : text;
}

/** Reads anything but a formula. */
export const plainEntry = (text: string) => readLiteral(text) ?? textEntry(text);

/** Reads what someone typed into a cell. Throws a FormulaError. */
export function typedEntry(text: string, sheetNames: readonly string[] = []): Entry | undefined {
  if (text.startsWith("'")) return textEntry(text.slice(1));
  const formula = text.trim();
  if (!isFormula(formula)) return plainEntry(text);
  parseFormula(formula);
  const spelt = (sheet?: string) => sheetNames.find((name) => name.toLowerCase() === sheet?.toLowerCase()) ?? sheet;
  return mapReferences(formula, (reference) => ({ ...reference, sheet: spelt(reference.sheet) }));
}

/** What would have to be typed to get this entry. */
export function editText(entry: Entry | undefined, format: Format = "auto"): string {
  return typeof entry === "number" && format === "percent" ? `${tidy(entry * 100)}%` : toText(entry);
}

export function constantValue(entry: Entry | undefined): Value {
  if (typeof entry !== "string") return entry ?? null;
  if (entry.startsWith("'")) return entry.slice(1);
  return isDay(entry) ? serialOf(entry) : entry;
}

export function constantEntry(value: Value, format: Format): Entry | undefined {
  if (value instanceof Fault) return value.code;
  if (typeof value === "string") return textEntry(value);
  if (typeof value !== "number") return value ?? undefined;
  return format === "date" && isSerial(value) ? isoDay(timeOf(value)) : tidy(value);
}

/** With a minus sign before any `unit`, and halves rounded away from zero. */
export function fixed(number: number, decimals: number, { unit = "", grouped = true } = {}): string {
  const size = Math.round(tidy(Math.abs(number) * 10 ** decimals)) / 10 ** decimals;
  const digits = size
    .toFixed(decimals)
    .replace(/^\d+/, (whole) => (grouped ? whole.replace(/\B(?=(\d{3})+$)/g, ",") : whole));
  return `${number < 0 && size > 0 ? "-" : ""}${unit}${digits}`;
}

const days = new Map<number, string>();

function showDay(serial: number): string {
  const time = timeOf(serial);
  if (!days.has(time)) days.set(time, formatDate(time));
  return days.get(time) as string;
}

const SHOW: Record<Format, (number: number) => string> = {
  auto: (number) => String(Number.isInteger(number) ? number : Number(number.toPrecision(12))),
  integer: (number) => fixed(number, 0),
  number: (number) => fixed(number, 2),
  dollars: (number) => fixed(number, 0, { unit: "$" }),
  currency: (number) => fixed(number, 2, { unit: "$" }),
  percent: (number) => `${fixed(number * 100, 2).replace(/(\.\d)0$/, "$1")}%`,
  date: (number) => (isSerial(number) ? showDay(number) : String(tidy(number))),
};

export function showValue(value: Value, format: Format = "auto"): string {
  if (value instanceof Fault) return value.code;
  return typeof value === "number" ? SHOW[format](value) : toText(value);
}
