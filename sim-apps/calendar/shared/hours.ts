import { isoDay } from "../../../core/time.ts";
import { addDays } from "../../kit/days.ts";
import { type Span, weekdayOf } from "./when.ts";
import { instantOf, type Zone } from "./zones.ts";

/** Monday to Friday, in minutes since midnight in `zone`. */
export interface WorkingHours {
  readonly zone: Zone;
  readonly startsAt: number;
  readonly endsAt: number;
}

/** Someone's working day, or nothing at the weekend. Every colleague's lies within that same day of office time. */
export function workingSpan({ zone, startsAt, endsAt }: WorkingHours, day: string): Span | undefined {
  if (weekdayOf(day) % 6 === 0) return undefined;
  return { start: instantOf({ day, minute: startsAt }, zone), end: instantOf({ day, minute: endsAt }, zone) };
}

export function isWithinHours(hours: WorkingHours, { start, end }: Span): boolean {
  const working = workingSpan(hours, isoDay(start));
  return working !== undefined && working.start <= start && end <= working.end;
}

/** The Sunday of a day's week. */
export function weekStart(day: string): string {
  return addDays(day, -weekdayOf(day));
}

export function daysFrom(first: string, count: number): string[] {
  return Array.from({ length: count }, (_, index) => addDays(first, index));
}
