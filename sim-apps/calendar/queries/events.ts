import { z } from "zod";
import { refuse } from "../../../core/app.ts";
import { compareIds, compareText, foldText } from "../../kit/format.ts";
import { trashOf } from "../commands/trash.ts";
import { dayInput, idInput, textInput } from "../inputs.ts";
import { answerOf, bookingsOf, eventsOf } from "../model/availability.ts";
import { byTime, involves, isHiddenFrom, requireEvent, untoldGuests } from "../model/event.ts";
import { inScope, isException, usualWhen } from "../model/series.ts";
import { query } from "../operations.ts";
import type { CalendarEvent } from "../records.ts";
import { overlaps, spanOfDays } from "../shared/when.ts";
import { LIMITS } from "../vocabulary.ts";
import { type Context, entryOf } from "./entries.ts";

const MOST_DAYS = 42;
const MOST_RESULTS = 60;

/** What is still to come and unanswered, the soonest first. */
export function openInvitations({ db, actor, now }: Context): CalendarEvent[] {
  const open = db.events.where("guestIds", actor).filter(({ answer, end }) => answer === "pending" && end > now);
  return open.sort(byTime);
}

function wordsOf({ db }: Context, event: CalendarEvent): string {
  const people = [event.organiserId, ...event.guestIds].map((id) => db.people.get(id)?.name);
  const contacts = event.outsideGuests.map((email) => `${email} ${db.contacts.where("email", email)[0]?.name ?? ""}`);
  const room = db.rooms.get(event.roomId ?? "")?.name;
  return foldText([event.title, event.notes, event.location, room, ...people, ...contacts].join("\n"));
}

function repeatOf({ db }: Context, event: CalendarEvent) {
  if (!event.series) return null;
  const until = usualWhen(inScope(db, event, "following").at(-1) ?? event).day;
  return { frequency: event.series.frequency, until, usualDay: usualWhen(event).day, isException: isException(event) };
}

export const eventQueries = {
  /** The events of people and rooms, each once, under the first of these calendars that has it. */
  events: query({
    input: z.object({
      from: dayInput,
      days: z.int().min(1).max(MOST_DAYS),
      calendarIds: z.array(idInput).max(LIMITS.calendarsShown + 1),
    }),
    run(context, { from, days, calendarIds }) {
      const { db, actor } = context;
      const span = spanOfDays(from, days);
      const found = new Map<CalendarEvent, string>();
      for (const id of calendarIds) {
        const attended = eventsOf(db, id).filter(
          (event) => overlaps(event, span) && (id === actor || answerOf(db, event, id) !== "no"),
        );
        for (const event of [...attended, ...bookingsOf(db, id, span)]) found.set(event, found.get(event) ?? id);
      }
      return [...found]
        .sort(([a], [b]) => byTime(a, b))
        .map(([event, calendarId]) => ({ ...entryOf(context, event), calendarId }));
    },
  }),

  event: query({
    input: z.object({ id: idInput }),
    run(context, { id }) {
      const { db, actor } = context;
      const event = requireEvent(db, id);
      if (isHiddenFrom(event, actor)) refuse("private-event", "This event is private.");
      const { replies, series, mailed, answer, ...details } = event;
      const isOwn = event.organiserId === actor;
      const guests = event.guestIds.map((personId) => ({
        ...{ personId, name: db.people.get(personId)?.name ?? "", answer: answerOf(db, event, personId) },
        note: replies.find((reply) => reply.personId === personId)?.note ?? "",
      }));
      const outsiders = event.outsideGuests.map((email) => {
        const [contact] = db.contacts.where("email", email);
        return { email, contact: contact ?? null, isTold: !untoldGuests(event).includes(email) };
      });
      return {
        ...{ ...details, outsiders, isOwn },
        guests: guests.sort((a, b) => compareText(a.name, b.name)),
        repeat: repeatOf(context, event),
        answer: event.guestIds.includes(actor) ? answer : null,
        /** Across the series, as one email covers it. */
        untold: isOwn ? [...new Set(inScope(db, event, "all").flatMap(untoldGuests))] : [],
      };
    },
  }),

  /** The viewer's events that have every word: those to come from the soonest, or those past from the latest. */
  search: query({
    input: z.object({ text: textInput("A search", LIMITS.search), isPast: z.boolean() }),
    run(context, { text, isPast }) {
      const { db, actor, now } = context;
      const words = foldText(text).replaceAll('"', " ").split(/\s+/).filter(Boolean);
      const found = db.events
        .all()
        .filter((event) => involves(event, actor) && event.end <= now === isPast)
        .filter((event) => {
          const all = wordsOf(context, event);
          return words.every((word) => all.includes(word));
        })
        .sort((a, b) => (isPast ? byTime(b, a) : byTime(a, b)));
      return { total: found.length, entries: found.slice(0, MOST_RESULTS).map((event) => entryOf(context, event)) };
    },
  }),

  invitations: query({
    input: z.object({}),
    run: (context) => openInvitations(context).map((event) => entryOf(context, event)),
  }),

  trash: query({
    input: z.object({}),
    run: (context) =>
      trashOf(context.db, context.actor)
        .toSorted((a, b) => b.deletedAt - a.deletedAt || compareIds(a, b))
        .flatMap(({ id, events, deletedAt }) =>
          events.slice(0, 1).map((first) => ({ ...entryOf(context, first), id, deletedAt, count: events.length })),
        ),
  }),
};
