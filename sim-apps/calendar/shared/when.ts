import { DAY, dayStart, isoDay, MINUTE } from "../../../core/time.ts";
import { dateFormatter, formatTime } from "../../kit/format.ts";
import { instantOf, wallTimeOf, type Zone } from "./zones.ts";

export const DAY_MINUTES = DAY / MINUTE;

/** From `start` up to, but not including, `end`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Timing extends Span {
  /** Then it runs from one midnight of office time to another. */
  readonly allDay: boolean;
  readonly zone: Zone;
}

/** A time as its organiser states it. */
export interface When {
  readonly day: string;
  /** Since midnight in `zone`. Null for whole days. */
  readonly minute: number | null;
  readonly minutes: number;
  readonly zone: Zone;
}

export function timingOf({ day, minute, minutes, zone }: When): Timing {
  if (minute === null) {
    const start = dayStart(day);
    return { start, end: start + Math.ceil(minutes / DAY_MINUTES) * DAY, allDay: true, zone: "UTC" };
  }
  const start = instantOf({ day, minute }, zone);
  return { start, end: start + minutes * MINUTE, allDay: false, zone };
}

export function whenOf({ start, end, allDay, zone }: Timing): When {
  const { day, minute } = wallTimeOf(start, zone);
  return { day, minute: allDay ? null : minute, minutes: (end - start) / MINUTE, zone };
}

export function overlaps(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

export function spanOfDays(day: string, days = 1): Span {
  return { start: dayStart(day), end: dayStart(day) + days * DAY };
}

/** 0 for Sunday. */
export function weekdayOf(day: string): number {
  return new Date(dayStart(day)).getUTCDay();
}

export function daysBetween(from: string, to: string): number {
  return (dayStart(to) - dayStart(from)) / DAY;
}

/** Tuesday, March 3, 2026 */
export const formatFullDay = dateFormatter({ weekday: "long", month: "long", day: "numeric", year: "numeric" });
/** Tue, Mar 3 */
export const formatShortDay = dateFormatter({ weekday: "short", month: "short", day: "numeric" });
export const formatWeekday = dateFormatter({ weekday: "long" });

/** 9:30 AM */
export function formatMinute(minute: number): string {
  return formatTime(minute * MINUTE);
}

/** 9:30 AM – 10:00 AM, in office time. */
export function formatTimes({ start, end }: Span): string {
  return `${formatTime(start)} – ${formatTime(end)}`;
}

/** The day and the times, as they are in `zone`. */
export function formatTiming({ start, end, allDay }: Omit<Timing, "zone">, zone: Zone = "UTC"): string {
  if (allDay) return [...new Set([start, end - DAY].map((time) => formatFullDay(isoDay(time))))].join(" – ");
  const [from, to] = [wallTimeOf(start, zone), wallTimeOf(end, zone)];
  const endDay = end - start >= DAY ? `${formatFullDay(to.day)}, ` : "";
  return `${formatFullDay(from.day)}, ${formatMinute(from.minute)} – ${endDay}${formatMinute(to.minute)}`;
}

/** Reads 9, 9:30, 930, 9.30pm, 14:00 or noon, as minutes since midnight. A bare 1 to 6 is in the afternoon. */
export function parseMinute(text: string): number | undefined {
  const tidy = text.trim().toLowerCase().replace("noon", "12pm").replace("midnight", "12am");
  const [, hourText, minuteText = "0", half] =
    /^(\d\d?)(?:[:.h]?([0-5]\d))? ?(?:([ap])\.?(?:m\.?)?)?$/.exec(tidy) ?? [];
  if (hourText === undefined) return undefined;
  const hour = Number(hourText);
  if (half ? hour < 1 || hour > 12 : hour > 23) return undefined;
  const isAfternoon = half ? half === "p" : /^[1-6]$/.test(hourText);
  return ((half ? hour % 12 : hour) + (isAfternoon ? 12 : 0)) * 60 + Number(minuteText);
}
