import type { Random } from "../../core/random.ts";
import { DAY, HOUR, MINUTE, SECOND, startOfDay } from "../../core/time.ts";

const OPENS = 8 * HOUR;
const CLOSES = 18 * HOUR;
/** New Year's Day, Independence Day and Christmas, as month * 100 + day. */
const HOLIDAYS = new Set([101, 704, 1225]);

/** Wraps a function of the calendar day, so that it runs once for each day. */
export function perDay<T>(compute: (dayStart: number) => T): (time: number) => T {
  const results = new Map<number, T>();
  return (time) => {
    const day = Math.floor(time / DAY);
    if (!results.has(day)) results.set(day, compute(day * DAY));
    return results.get(day) as T;
  };
}

export const isWorkday = perDay((day) => {
  const date = new Date(day);
  const weekday = date.getUTCDay();
  return weekday !== 0 && weekday !== 6 && !HOLIDAYS.has((date.getUTCMonth() + 1) * 100 + date.getUTCDate());
});

/** The same time of day, `count` working days later or, for a negative count, earlier. */
export function addWorkdays(time: number, count: number): number {
  let moved = time;
  for (let left = Math.abs(count); left > 0; ) {
    moved += Math.sign(count) * DAY;
    if (isWorkday(moved)) left--;
  }
  return moved;
}

/** The moment at which `ms` of office time have passed. */
export function addWorkingTime(time: number, ms: number): number {
  const workingDay = CLOSES - OPENS;
  const elapsed = Math.min(Math.max(time - startOfDay(time) - OPENS, 0), workingDay) + ms;
  const day = addWorkdays(startOfDay(time), Math.floor(elapsed / workingDay));
  return (isWorkday(day) ? day : addWorkdays(day, 1)) + OPENS + (elapsed % workingDay);
}

/** A moment in office hours on the day of `time`. */
export function duringDay(random: Random, time: number): number {
  return startOfDay(time) + OPENS + random.int(0, (CLOSES - OPENS) / SECOND - 1) * SECOND;
}

/** A moment in office hours from `from` to `to`, or any moment between them if the office is hardly open then. */
export function workingMoment(random: Random, from: number, to: number): number {
  const draw = () => from + random.int(0, Math.floor((to - from) / SECOND)) * SECOND;
  for (let tries = 0; tries < 40; tries++) {
    const moment = duringDay(random, draw());
    if (moment >= from && moment <= to && isWorkday(moment)) return moment;
  }
  return draw();
}

/** A moment in office hours within the last `days`, the more likely the more recent. */
export function recentMoment(random: Random, now: number, days: number): number {
  for (;;) {
    const share = random.float();
    const moment = duringDay(random, now - share * (0.15 + 0.85 * share) * days * DAY);
    if (moment < now - 5 * MINUTE && isWorkday(moment)) return moment;
  }
}
