import { Temporal } from "temporal-polyfill";
import { DAY, dayStart, isoDay, MINUTE, startOfDay } from "../../../core/time.ts";

/** Only zones whose rules have stood for years, so that every build of the zone database agrees on them. */
export const ZONE_CITIES = {
  UTC: "Office time",
  "America/Los_Angeles": "Los Angeles",
  "America/Phoenix": "Phoenix",
  "America/Denver": "Denver",
  "America/Chicago": "Chicago",
  "America/New_York": "New York",
  "America/Sao_Paulo": "São Paulo",
  "Europe/London": "London",
  "Europe/Berlin": "Berlin",
  "Europe/Athens": "Athens",
  "Asia/Amman": "Amman",
  "Asia/Tashkent": "Tashkent",
  "Asia/Kolkata": "Kolkata",
  "Asia/Bangkok": "Bangkok",
  "Asia/Tokyo": "Tokyo",
  "Australia/Sydney": "Sydney",
} as const;

export type Zone = keyof typeof ZONE_CITIES;
export const ZONES = Object.keys(ZONE_CITIES) as [Zone, ...Zone[]];

/** What a clock and a calendar on the wall show. */
export interface WallTime {
  readonly day: string;
  /** Since midnight. */
  readonly minute: number;
}

const WEEK = 7 * DAY;
const weeklyOffsets = new Map<string, number>();

function exactOffset(zone: Zone, time: number): number {
  return Temporal.Instant.fromEpochMilliseconds(time).toZonedDateTimeISO(zone).offsetNanoseconds / 1e6;
}

function offsetAtWeek(zone: Zone, week: number): number {
  const key = `${zone} ${week}`;
  const offset = weeklyOffsets.get(key) ?? exactOffset(zone, week * WEEK);
  weeklyOffsets.set(key, offset);
  return offset;
}

/** How many milliseconds a zone's clocks are ahead of UTC. Look-ups are slow, so only a week of change needs its own. */
export function offsetAt(zone: Zone, time: number): number {
  if (zone === "UTC") return 0;
  const week = Math.floor(time / WEEK);
  const offset = offsetAtWeek(zone, week);
  return offset === offsetAtWeek(zone, week + 1) ? offset : exactOffset(zone, time);
}

export function wallTimeOf(time: number, zone: Zone): WallTime {
  const shifted = time + offsetAt(zone, time);
  return { day: isoDay(shifted), minute: (shifted - startOfDay(shifted)) / MINUTE };
}

/** A time that the clocks skip is read as an hour later, and one that they repeat as its first passing. */
export function instantOf({ day, minute }: WallTime, zone: Zone): number {
  const asUtc = dayStart(day) + minute * MINUTE;
  const offset = offsetAt(zone, asUtc - DAY);
  if (offset === offsetAt(zone, asUtc + DAY)) return asUtc - offset;
  return Temporal.PlainDate.from(day).toPlainDateTime().add({ minutes: minute }).toZonedDateTime(zone)
    .epochMilliseconds;
}

/** "Office time (UTC)", or "Chicago (UTC−5)" as at that moment. */
export function zoneLabel(zone: Zone, time: number): string {
  const minutes = offsetAt(zone, time) / MINUTE;
  const [hours, rest] = [Math.trunc(Math.abs(minutes) / 60), Math.abs(minutes) % 60];
  const offset = minutes === 0 ? "" : `${minutes < 0 ? "−" : "+"}${hours}${rest ? `:${rest}` : ""}`;
  return `${ZONE_CITIES[zone]} (UTC${offset})`;
}
