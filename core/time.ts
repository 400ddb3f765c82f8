/** World time is milliseconds since 1970, and the whole world lives in UTC. */
export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** The world time that every step takes. `wait` adds to it. */
export const STEP_MS = SECOND;

export function startOfDay(time: number): number {
  return Math.floor(time / DAY) * DAY;
}

/** The calendar day of a moment, as `2026-03-14`. */
export function isoDay(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** The moment at which a day written as `2026-03-14` starts. */
export function dayStart(day: string): number {
  return Date.parse(`${day}T00:00:00Z`);
}
