/** Grades events that the agent was asked to add. */

import type { Excuse } from "../../../core/checking.ts";
import { sameJson } from "../../../core/json.ts";
import type { CheckOutcome } from "../../../core/task.ts";
import type { calendar } from "../../../sim-apps/calendar/app.ts";
import type { CalendarDb, CalendarEvent } from "../../../sim-apps/calendar/records.ts";
import { formatTiming, type Span } from "../../../sim-apps/calendar/shared/when.ts";
import { foldText } from "../../../sim-apps/kit/format.ts";

export interface CalendarEvidence {
  readonly first: { readonly calendar: CalendarDb };
  readonly last: { readonly calendar: CalendarDb };
  readonly actor: string;
}

export interface Booking {
  readonly title: string;
  readonly guestIds: readonly string[];
  readonly outsideGuests?: readonly string[];
}

/** What the agent has added to its own calendar. */
export function addedEvents({ first, last, actor }: CalendarEvidence): CalendarEvent[] {
  return last.calendar.events.where("organiserId", actor).filter(({ id }) => !first.calendar.events.get(id));
}

/** Whatever their case, accents, spacing and punctuation. */
export function isSameTitle(a: string, b: string): boolean {
  const [first, second] = [a, b].map((title) => foldText(title).replace(/[^\p{L}\p{N}]/gu, ""));
  return first === second;
}

/** It has that title and exactly those guests, and holds their time. */
export function isBooking(event: CalendarEvent, { title, guestIds, outsideGuests = [] }: Booking): boolean {
  const hasGuests = sameJson([event.guestIds, event.outsideGuests], [guestIds.toSorted(), outsideGuests.toSorted()]);
  return hasGuests && isSameTitle(event.title, title) && event.showAs === "busy" && !event.allDay;
}

export function isAt(event: Span, { start, end }: Span): boolean {
  return event.start === start && event.end === end;
}

export function describeSpan({ start, end }: Span): string {
  return formatTiming({ start, end, allDay: false });
}

/** Passes when one of the events that the agent added `fits`. */
export function someAdded(
  evidence: CalendarEvidence,
  expected: string,
  fits: (event: CalendarEvent) => boolean,
): CheckOutcome {
  const { people, rooms } = evidence.last.calendar;
  const added = addedEvents(evidence);
  const found = added.slice(0, 5).map((event) => {
    const guests = [...event.guestIds.map((id) => people.get(id)?.name), ...event.outsideGuests].join(", ");
    return [event.title, formatTiming(event), guests, rooms.get(event.roomId ?? "")?.name].filter(Boolean).join(" · ");
  });
  return { passed: added.some(fits), expected, found };
}

export const freeDetails: Excuse<typeof calendar> = {
  parts: ["calendar.events.notes", "calendar.events.location", "calendar.events.isPrivate"],
  because: "The request leaves a new event's notes, location and privacy to the person who books it.",
};

export const anyRoom: Excuse<typeof calendar> = {
  parts: ["calendar.events.roomId"],
  because: "The request neither asks for a room nor rules one out.",
};
