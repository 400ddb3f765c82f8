/**
 * Grades changes to existing events by what the calendar shows in the end. Editing "this and following", editing each
 * occurrence, and deleting them and making them again all leave the same occurrences, whatever their ids.
 */

import { canonicalJson } from "../../../core/json.ts";
import type { Permit } from "../../../core/task.ts";
import { every, sameSet } from "../../../graders/outcomes.ts";
import type { PermitBuilder } from "../../../graders/permits.ts";
import type { calendar } from "../../../sim-apps/calendar/app.ts";
import type { CalendarDb, CalendarEvent } from "../../../sim-apps/calendar/records.ts";
import { formatTiming } from "../../../sim-apps/calendar/shared/when.ts";
import { addedEvents, type CalendarEvidence } from "./bookings.ts";

const SHOWN = [
  ...["organiserId", "title", "start", "end", "allDay", "guestIds", "outsideGuests"],
  ...["roomId", "location", "notes", "showAs", "isPrivate", "answer"],
] as (keyof CalendarEvent)[];

type Fields = Partial<Pick<CalendarEvent, "start" | "end" | "roomId">>;

export interface Change {
  readonly id: string;
  /** Null where it is to be cancelled. */
  readonly to: Fields | null;
  /** Where the work puts it on the way. */
  readonly via?: Fields;
}

export interface Rework {
  /** The events that are compared by what they show: those to change, and the rest of their series. */
  readonly ids: readonly string[];
  readonly changes: readonly Change[];
}

type Context = CalendarEvidence & { readonly facts: Rework };

function keyOf(event: CalendarEvent): string {
  return canonicalJson(SHOWN.map((field) => event[field]));
}

function describe(event: CalendarEvent, { rooms }: CalendarDb): string {
  return [event.title, formatTiming(event), rooms.get(event.roomId ?? "")?.name].filter(Boolean).join(" · ");
}

function originalOf({ first }: Context, id: string): CalendarEvent {
  const event = first.calendar.events.get(id);
  if (!event) throw new Error(`The set-up names the event "${id}", which the calendar does not have.`);
  return event;
}

function occurrencesIn(context: Context): CalendarEvent[] {
  return [...context.facts.ids.flatMap((id) => context.last.calendar.events.get(id) ?? []), ...addedEvents(context)];
}

/** The milestone: each occurrence is as it should become, and no longer as it was. */
export function changesMade(context: Context) {
  const shown = new Set(occurrencesIn(context).map(keyOf));
  const isMade = ({ id, to }: Change) => {
    const was = originalOf(context, id);
    return !shown.has(keyOf(was)) && (to === null || shown.has(keyOf({ ...was, ...to })));
  };
  const label = ({ id, to }: Change) =>
    `${describe({ ...originalOf(context, id), ...to }, context.first.calendar)}${to ? "" : " is cancelled"}`;
  return every(context.facts.changes, isMade, label);
}

/** The gate that narrows `reworkPermits`. */
export const otherwiseUnchanged = {
  name: "otherwise-unchanged",
  failure: "An occurrence was changed, added or removed in a way that nobody asked for.",
  run(context: Context) {
    const { ids, changes } = context.facts;
    const { calendar: db } = context.first;
    const originals = ids.map((id) => originalOf(context, id));
    const planned = changes.flatMap(({ id, to, via }) =>
      [to, via].flatMap((fields) => (fields ? { ...originalOf(context, id), ...fields } : [])),
    );
    // Each may be there once, so a copy finds its key gone.
    const unclaimed = new Set([...originals, ...planned].map(keyOf));
    const strays = occurrencesIn(context).filter((event) => !unclaimed.delete(keyOf(event)));
    const lost = originals.filter((event) => {
      const change = changes.find(({ id }) => id === event.id);
      const forms = [event, { ...event, ...change?.to }, { ...event, ...change?.via }];
      return change?.to !== null && forms.every((form) => unclaimed.has(keyOf(form)));
    });
    const faults = [
      ...strays.map((event) => `Unexpected: ${describe(event, db)}`),
      ...lost.map((event) => `Missing: ${describe(event, db)}`),
    ];
    return sameSet(faults, []);
  },
};

/** Any route through these events. Use it only with `otherwiseUnchanged`, which judges where the route ends. */
export function reworkPermits(permit: PermitBuilder<typeof calendar>, { ids }: Rework): Permit[] {
  return [
    permit.update("calendar.events", ids, SHOWN),
    permit.remove("calendar.events", ids),
    permit.create("calendar.events", { max: ids.length }),
  ];
}
