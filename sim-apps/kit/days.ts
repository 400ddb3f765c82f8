/** Calendar days, written as `2026-03-14`. */

import { DAY, dayStart, isoDay } from "../../core/time.ts";

const MONTHS = "january february march april may june july august september october november december".split(" ");
const NEARBY_DAYS = new Map([
  ["yesterday", -1],
  ["today", 0],
  ["tomorrow", 1],
]);
const DAY_FORMS = [
  /^(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)$/,
  /^(?<month>\d\d?)[-/.](?<day>\d\d?)(?:[-/.](?<year>\d{4}|\d\d))?$/,
  /^(?<month>[a-z]{3,})\.? ?(?<day>\d\d?)(?: (?<year>\d{4}))?$/,
  /^(?<day>\d\d?)[ -](?:of )?(?<month>[a-z]{3,})\.?(?:[ -](?<year>\d{4}))?$/,
];

export function addDays(day: string, days: number): string {
  return isoDay(dayStart(day) + days * DAY);
}

/** The first day of the month that lies `offset` months from this day's. */
export function monthStart(day: string, offset = 0): string {
  return isoDay(Date.UTC(Number(day.slice(0, 4)), Number(day.slice(5, 7)) - 1 + offset));
}

/** Reads a day as people write it. All-number dates are read month first, and a missing year is today's. */
export function parseDay(text: string, today: string): string | undefined {
  const tidy = text
    .toLowerCase()
    .replace(/[\s,]+/g, " ")
    .trim()
    .replace(/^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.? /, "")
    .replace(/(?<=\d)(st|nd|rd|th)\b/, "");
  const offset = NEARBY_DAYS.get(tidy);
  if (offset !== undefined) return addDays(today, offset);
  const parts = DAY_FORMS.map((form) => form.exec(tidy)?.groups).find(Boolean);
  if (!parts) return undefined;
  const { year = today.slice(0, 4), month = "", day = "" } = parts;
  const monthNumber = Number(month) || MONTHS.findIndex((name) => name.startsWith(month)) + 1;
  const iso = `${year.padStart(4, "20")}-${String(monthNumber).padStart(2, "0")}-${day.padStart(2, "0")}`;
  return !Number.isNaN(dayStart(iso)) && isoDay(dayStart(iso)) === iso ? iso : undefined;
}
