const MONTHS = "january february march april may june july august september october november december".split(" ");

const FORMS = [
  /^(?<year>\d{4})[-/.](?<month>\d{1,2})[-/.](?<day>\d{1,2})$/,
  /^(?<month>\d{1,2})\/(?<day>\d{1,2})\/(?<year>\d{4})$/,
  /^(?<month>[a-z]{3,})\.? (?<day>\d{1,2}),? (?<year>\d{4})$/,
  /^(?<day>\d{1,2}) (?<month>[a-z]{3,})\.?,? (?<year>\d{4})$/,
];

/** Reads 2026-03-14, 2026/3/14, 3/14/2026, Mar 14, 2026 or 14 March 2026 as `2026-03-14`. Null if it is no real day. */
export function parseDay(text: string): string | null {
  const written = text.trim().toLowerCase().replace(/\s+/g, " ");
  const { year, month = "", day } = FORMS.map((form) => form.exec(written)?.groups).find(Boolean) ?? {};
  if (year === undefined) return null;
  const monthIndex = /^\d/.test(month) ? Number(month) - 1 : MONTHS.findIndex((name) => name.startsWith(month));
  const date = new Date(Date.UTC(Number(year), monthIndex, Number(day)));
  const real = date.getUTCFullYear() === Number(year) && date.getUTCMonth() === monthIndex;
  return real ? date.toISOString().slice(0, 10) : null;
}
