import { refuse } from "../../../core/app.ts";
import { compareIds, compareText } from "../../kit/format.ts";
import type { CalendarDb, CalendarEvent } from "../records.ts";

/** All that an event has besides its organiser, title and time, when nothing more is said. */
export const BLANK_EVENT = {
  allDay: false,
  zone: "UTC",
  guestIds: [],
  outsideGuests: [],
  roomId: null,
  location: "",
  notes: "",
  showAs: "busy",
  isPrivate: false,
  answer: "pending",
  replies: [],
  series: null,
  mailed: null,
} satisfies Partial<CalendarEvent>;

export function byTime(a: CalendarEvent, b: CalendarEvent): number {
  return a.start - b.start || b.end - a.end || compareText(a.title, b.title) || compareIds(a, b);
}

export function sortedSet(items: readonly string[]): string[] {
  return [...new Set(items)].sort();
}

export function requireEvent(db: CalendarDb, id: string): CalendarEvent {
  return db.events.get(id) ?? refuse("not-found", "That event no longer exists.");
}

export function involves(event: CalendarEvent, personId: string): boolean {
  return event.organiserId === personId || event.guestIds.includes(personId);
}

export function isHiddenFrom(event: CalendarEvent, personId: string): boolean {
  return event.isPrivate && !involves(event, personId);
}

/** The outside guests who have not been emailed the time as it stands. */
export function untoldGuests({ outsideGuests, mailed, start, end }: CalendarEvent): string[] {
  const told = mailed?.start === start && mailed.end === end ? mailed.to : [];
  return outsideGuests.filter((email) => !told.includes(email));
}
