import type { CalendarDb, CalendarEvent } from "../records.ts";
import { isWithinHours } from "../shared/hours.ts";
import { overlaps, type Span } from "../shared/when.ts";
import type { Answer } from "../vocabulary.ts";

export function isAccountHolder(db: CalendarDb, personId: string): boolean {
  return db.accounts.get(personId) !== undefined;
}

export function answerOf(db: CalendarDb, event: CalendarEvent, personId: string): Answer {
  if (event.organiserId === personId) return "yes";
  if (isAccountHolder(db, personId)) return event.answer;
  return event.replies.find((reply) => reply.personId === personId)?.answer ?? "pending";
}

/** All that someone organises or is invited to. */
export function eventsOf(db: CalendarDb, personId: string): CalendarEvent[] {
  return [...db.events.where("organiserId", personId), ...db.events.where("guestIds", personId)];
}

/** What takes up someone's time in a span. An invitation does so until it is declined. */
export function commitmentsOf(db: CalendarDb, personId: string, span: Span): CalendarEvent[] {
  return eventsOf(db, personId).filter(
    (event) => overlaps(event, span) && event.showAs !== "free" && answerOf(db, event, personId) !== "no",
  );
}

export function bookingsOf(db: CalendarDb, roomId: string, span: Span): CalendarEvent[] {
  return db.events.where("roomId", roomId).filter((event) => overlaps(event, span));
}

/** Whether someone is at work and has nothing else on. */
export function isAvailable(db: CalendarDb, personId: string, span: Span): boolean {
  const person = db.people.get(personId);
  return person !== undefined && isWithinHours(person, span) && commitmentsOf(db, personId, span).length === 0;
}
