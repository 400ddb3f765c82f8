import { addDays } from "../../kit/days.ts";
import type { Frequency } from "../vocabulary.ts";
import { daysBetween, formatWeekday, weekdayOf } from "./when.ts";

const PLACES = ["first", "second", "third", "fourth", "last"];

function placeInMonth(day: string): number {
  return Math.floor((Number(day.slice(8)) - 1) / 7);
}

function isOnPattern(frequency: Frequency, first: string, day: string): boolean {
  const elapsed = daysBetween(first, day);
  switch (frequency) {
    case "daily":
      return true;
    case "weekdays":
      return weekdayOf(day) % 6 !== 0;
    case "weekly":
      return elapsed % 7 === 0;
    case "fortnightly":
      return elapsed % 14 === 0;
    case "monthly": {
      if (elapsed % 7 !== 0) return false;
      // Not every month has a fifth of that weekday, so a fifth stands for the last.
      const isLast = PLACES[placeInMonth(first)] === "last";
      return isLast ? placeInMonth(addDays(day, 7)) === 0 : placeInMonth(day) === placeInMonth(first);
    }
  }
}

/** The days of a series, from `first`, which always counts, to `until`. */
export function daysOfSeries(frequency: Frequency, first: string, until: string): string[] {
  const step = frequency === "daily" || frequency === "weekdays" ? 1 : 7;
  const length = Math.floor(daysBetween(first, until) / step);
  const later = Array.from({ length }, (_, index) => addDays(first, (index + 1) * step));
  return [first, ...later.filter((day) => isOnPattern(frequency, first, day))];
}

export function describeFrequency(frequency: Frequency, day: string): string {
  const weekday = formatWeekday(day);
  return {
    daily: "Daily",
    weekdays: "Every weekday",
    weekly: `Weekly on ${weekday}`,
    fortnightly: `Every two weeks on ${weekday}`,
    monthly: `Monthly on the ${PLACES[placeInMonth(day)]} ${weekday}`,
  }[frequency];
}
