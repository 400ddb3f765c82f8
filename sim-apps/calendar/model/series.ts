import { refuse } from "../../../core/app.ts";
import { addDays } from "../../kit/days.ts";
import type { Repeat } from "../inputs.ts";
import type { CalendarDb, CalendarEvent } from "../records.ts";
import { daysOfSeries } from "../shared/recurrence.ts";
import { daysBetween, timingOf, type When, whenOf } from "../shared/when.ts";
import { LIMITS, type Scope } from "../vocabulary.ts";

function slotOf({ series, start }: CalendarEvent): number {
  return series?.start ?? start;
}

export function isException({ series, start, end }: CalendarEvent): boolean {
  return series !== null && (series.start !== start || series.end !== end);
}

/** When the series' pattern has it. */
export function usualWhen(event: CalendarEvent): When {
  const { start, end } = event.series ?? event;
  return whenOf({ ...event, start, end });
}

/** The occurrences that a scope takes in, in the series' order. */
export function inScope(db: CalendarDb, event: CalendarEvent, scope: Scope): CalendarEvent[] {
  if (!event.series || scope === "this") return [event];
  return db.events
    .where("organiserId", event.organiserId)
    .filter((other) => other.series?.id === event.series?.id && (scope === "all" || slotOf(other) >= slotOf(event)))
    .sort((a, b) => slotOf(a) - slotOf(b));
}

/** Moves the pattern as `chosen` was moved. Other exceptions stay where they were put. */
export function retimeSeries(
  occurrences: readonly CalendarEvent[],
  chosen: CalendarEvent,
  when: When,
): CalendarEvent[] {
  const shift = daysBetween(usualWhen(chosen).day, when.day);
  return occurrences.map((event) => {
    const timing = timingOf({ ...when, day: addDays(usualWhen(event).day, shift) });
    const series = event.series && { ...event.series, start: timing.start, end: timing.end };
    const stays = isException(event) && event.id !== chosen.id;
    return { ...event, ...(stays ? { zone: event.allDay ? event.zone : timing.zone } : timing), series };
  });
}

/**
 * The occurrences from `first` on, under another rule. Those whose day is still in the series are kept as they are,
 * and while the frequency stays, one that was deleted does not come back.
 */
export function repeated(
  first: CalendarEvent,
  following: readonly CalendarEvent[],
  repeat: Repeat,
  newId: () => string,
): CalendarEvent[] {
  if (!repeat) return [{ ...first, series: null }];
  const { frequency, until } = repeat;
  const when = usualWhen(first);
  const days = daysBetween(when.day, until);
  if (days < 0) refuse("ends-before-start", "The last day can’t be before the first.", "repeat.until");
  if (days > LIMITS.seriesDays) refuse("series-too-long", "A series can run for up to a year.", "repeat.until");

  const kept = first.series?.frequency === frequency ? first.series : null;
  const id = kept?.id ?? newId();
  const known = new Map([first, ...following].map((event) => [usualWhen(event).day, event]));
  const lastKnown = usualWhen(following.at(-1) ?? first).day;
  const planned = daysOfSeries(frequency, when.day, until);
  const chosen = kept
    ? [...[...known.keys()].filter((day) => day <= until), ...planned.filter((day) => day > lastKnown)]
    : planned;
  return chosen.map((day) => {
    const timing = timingOf({ ...when, day });
    const event = known.get(day) ?? { ...first, ...timing, id: newId(), replies: [], mailed: null };
    const { start, end } = (known.has(day) && event.series) || timing;
    return { ...event, series: { id, frequency, start, end } };
  });
}
