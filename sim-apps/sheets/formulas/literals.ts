/** Numbers, dates and truth values as people type them. */

import { DAY, dayStart, isoDay } from "../../../core/time.ts";

/** The serial number of January 1, 1970, as other spreadsheets count days. */
const UNIX_SERIAL = 25_569;
const MONTHS = "january february march april may june july august september october november december".split(" ");
const NUMBER = /^([-+]?)\$?(-?)((?:[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d*|0)(?:\.\d*)?|\.\d+)(e[-+]?\d{1,2})?(%?)$/i;
const MAX_DIGITS = 15;

export const isDay = (text: string) => text.length === 10 && /^\d{4}-\d\d-\d\d$/.test(text);
export const serialAt = (time: number) => Math.floor(time / DAY) + UNIX_SERIAL;
export const serialOf = (day: string) => serialAt(dayStart(day));
export const timeOf = (serial: number) => (Math.floor(serial) - UNIX_SERIAL) * DAY;
/** From 1900 to 9999. */
export const isSerial = (number: number) => number >= 2 && number < 2_958_466;

function readNumber(text: string): number | undefined {
  const [, sign, inner, digits, exponent = "", percent] = NUMBER.exec(text.replace(/^\((.*)\)$/, "-$1")) ?? [];
  // A longer run of digits is an account or card number, which a float would spoil.
  if (!digits || (sign && inner) || new RegExp(`^\\d{${MAX_DIGITS + 1}}`).test(digits)) return undefined;
  const size = Number(digits.replaceAll(",", "") + exponent) / (percent ? 100 : 1);
  return Number(size.toPrecision(MAX_DIGITS)) * (sign === "-" || inner ? -1 : 1) + 0;
}

const DAY_FORMS = [
  /^(?<year>\d{4})[-/](?<month>\d\d?)[-/](?<day>\d\d?)$/,
  /^(?<month>\d\d?)\/(?<day>\d\d?)\/(?<year>\d{4})$/,
  /^(?<month>[a-z]{3,9})\.? (?<day>\d\d?),? (?<year>\d{4})$/,
  /^(?<day>\d\d?)[ -](?<month>[a-z]{3,9})[ -](?<year>\d{4})$/,
];

function readDay(text: string): string | undefined {
  const { year, month = "", day } = DAY_FORMS.map((form) => form.exec(text)?.groups).find(Boolean) ?? {};
  if (!year || Number(year) < 1900) return undefined;
  const index = /\d/.test(month) ? Number(month) - 1 : MONTHS.findIndex((name) => name.startsWith(month));
  const time = Date.UTC(Number(year), index, Number(day));
  return new Date(time).getUTCMonth() === index ? isoDay(time) : undefined;
}

/** A number, a truth value, or a day as `2026-03-14`. Undefined for anything else. */
export function readLiteral(typed: string): number | boolean | string | undefined {
  const text = typed.trim().toLowerCase();
  if (text === "true" || text === "false") return text === "true";
  return text.length > 40 || !/\d/.test(text) ? undefined : (readNumber(text) ?? readDay(text));
}
