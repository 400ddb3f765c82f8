/** Formatting and ordering that no host's locale or time zone can change. Use these on the server and in UIs. */

import { dayStart } from "../../core/time.ts";

const collator = new Intl.Collator("en-US", { numeric: true, sensitivity: "base" });

/** Orders text as a person expects. Break ties with `compareIds`, so that no order depends on when a record was added. */
export const compareText: (a: string, b: string) => number = collator.compare;

export function compareIds(a: { readonly id: string }, b: { readonly id: string }): number {
  return a.id < b.id ? -1 : Number(a.id > b.id);
}

/** Lower case without accents, for matching what a person types. */
export function foldText(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

/** A formatter for a moment, or for a day written as `2026-03-14`. */
export function dateFormatter(options: Intl.DateTimeFormatOptions): (when: number | string) => string {
  let format: Intl.DateTimeFormat | undefined;
  return (when) => {
    format ??= new Intl.DateTimeFormat("en-US", { ...options, timeZone: "UTC" });
    // ICU versions disagree about the space before AM and PM.
    return format.format(typeof when === "string" ? dayStart(when) : when).replace(/\u202f/g, " ");
  };
}

/** Mar 14, 2026 */
export const formatDate = dateFormatter({ month: "short", day: "numeric", year: "numeric" });
/** Mar 14 */
export const formatDayOfYear = dateFormatter({ month: "short", day: "numeric" });
/** 9:30 AM */
export const formatTime = dateFormatter({ hour: "numeric", minute: "2-digit" });

const numbers = new Intl.NumberFormat("en-US");
const dollars = new Intl.NumberFormat("en-US", { style: "currency", currency: "USD" });

export function formatNumber(value: number): string {
  return numbers.format(value);
}

/** A sum of many amounts, to the dollar. */
export function formatTotal(amount: number): string {
  return formatMoney(Math.round(amount));
}

/** $12,500 or $12,500.50 */
export function formatMoney(amount: number): string {
  return dollars.format(amount).replace(/\.00$/, "");
}

/** "1 deal", "1,200 deals", "3 activities". */
export function countOf(count: number, noun: string): string {
  const plural = noun.endsWith("y") ? `${noun.slice(0, -1)}ies` : `${noun}s`;
  return `${formatNumber(count)} ${count === 1 ? noun : plural}`;
}
