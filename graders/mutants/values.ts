import type { Random } from "../../core/random.ts";
import { DAY, dayStart, HOUR, isoDay, MINUTE } from "../../core/time.ts";
import type { Records } from "./records.ts";
import { branchesOf, Inventor, type Shape } from "./shapes.ts";
import type { Slot } from "./slots.ts";

const HELD_VALUES_TRIED = 3;
/** Apps refuse a time that is off their grid, and a refused edit tests nothing. */
const SHIFTS = [30 * MINUTE, -30 * MINUTE, HOUR, DAY, -DAY];
const ABOUT_TIME = /start|end|from|until|minute|time|duration/i;
const isMoment = (value: number) => value > Date.UTC(2000, 0) && value < Date.UTC(2100, 0);

/** Texts that lie close to this one and say something else. */
export function nearTexts(text: string): string[] {
  if (/^\d{4}-\d\d-\d\d$/.test(text)) return [1, -1, 31].map((days) => isoDay(dayStart(text) + days * DAY));
  const [, day, clock, rest] = /^(\d{4}-\d\d-\d\dT)?(\d\d:\d\d)((?::[\d.]+)?Z?)$/.exec(text) ?? [];
  const moment = clock ? Date.parse(`${day ?? "2000-01-01T"}${clock}Z`) : Number.NaN;
  if (!Number.isNaN(moment))
    return SHIFTS.map((ms) => new Date(moment + ms).toISOString().slice(day ? 0 : 11, 16) + rest);
  return [
    text.replace(/\d(?=\D*$)/, (digit) => String((Number(digit) + 1) % 10)),
    text.replace(/\d(?=\D*$)/, "$&0"),
    text.slice(0, text.length / 2),
    text.replace(/\b(is|are|was|has|will)\b(?! not| no\b)/g, "$1 not"),
    text.replace(/(^|\n|\. )(?=\p{L}+ )/gu, "$1Maybe "),
    // The last number of a text is often not the one that matters.
    text.replace(/\d+/, (digits) => String(Number(digits) + 1)),
  ];
}

function nearNumbers(value: number, key: string): number[] {
  if (isMoment(value)) return SHIFTS.map((ms) => value + ms);
  const minutes = ABOUT_TIME.test(key) && value % 15 === 0 ? [value + 30, value - 15] : [];
  return [value + 1, value - 1, value * 10, -value, 0, ...minutes];
}

/** What else an agent might have put in a slot. A record's id is not changed here, but aimed at decoys. */
export function otherValues({ key, value, shape }: Slot, records: Records, random: Random): unknown[] {
  const branches = branchesOf(shape);
  const options = branches.flatMap((one) => one.enum ?? []);
  const emptied = branches.some(({ type }) => type === "null") ? [null] : [];
  const invent = (of: Shape) => new Inventor({ records, random }).value(of, key);
  const held = records.valuesOf(key).slice(0, HELD_VALUES_TRIED);
  if (Array.isArray(value)) {
    const items = branches.find((one) => one.items)?.items ?? {};
    return (items.enum ?? [invent(items), ...held]).map((item) => [...value, item]);
  }
  if (options.length > 0) return [...options, ...emptied];
  if (value === null || value === undefined) return [invent(shape)];
  if (typeof value === "boolean") return [!value];
  if (typeof value === "number") return [...nearNumbers(value, key), ...emptied];
  if (typeof value !== "string") return [...held, ...emptied];
  return records.find(value) ? emptied : [...new Set([...nearTexts(value), ...held, "", ...emptied])];
}
