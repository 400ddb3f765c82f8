import { z } from "zod";
import { compareIds, compareText, foldText } from "../../kit/format.ts";
import { dayInput, idInput, textInput, whenInput } from "../inputs.ts";
import { bookingsOf, commitmentsOf } from "../model/availability.ts";
import { byTime } from "../model/event.ts";
import { query } from "../operations.ts";
import type { CalendarDb } from "../records.ts";
import { isWithinHours } from "../shared/hours.ts";
import { spanOfDays, timingOf } from "../shared/when.ts";
import { LIMITS } from "../vocabulary.ts";
import { entryOf } from "./entries.ts";
import { openInvitations } from "./events.ts";

const MOST_SUGGESTIONS = 6;

function byName(a: { id: string; name: string }, b: typeof a): number {
  return compareText(a.name, b.name) || compareIds(a, b);
}

function roomsOf(db: CalendarDb) {
  return db.rooms.all().toSorted(byName);
}

export const directoryQueries = {
  workspace: query({
    input: z.object({}),
    run(context) {
      const { db, actor, now } = context;
      const people = db.people.all().toSorted(byName);
      return { now, actor, people, rooms: roomsOf(db), openInvitations: openInvitations(context).length };
    },
  }),

  /** People outside the company whose name, address or organisation has every word. */
  contacts: query({
    input: z.object({ text: textInput("A search", LIMITS.search) }),
    run({ db }, { text }) {
      const words = foldText(text).split(/\s+/);
      const found = db.contacts.all().filter(({ name, email, organisation }) => {
        const all = foldText(`${name} ${email} ${organisation}`);
        return words.every((word) => all.includes(word));
      });
      return found.sort(byName).slice(0, MOST_SUGGESTIONS);
    },
  }),

  /** One day's busy time, for these people and for every room. */
  freeBusy: query({
    input: z.object({ day: dayInput, personIds: z.array(idInput).max(LIMITS.calendarsShown + 1) }),
    run(context, { day, personIds }) {
      const { db } = context;
      const span = spanOfDays(day);
      const lanes = [
        ...personIds.map((id) => ({ id, events: commitmentsOf(db, id, span) })),
        ...roomsOf(db).map(({ id }) => ({ id, events: bookingsOf(db, id, span) })),
      ];
      return lanes.map(({ id, events }) => ({ id, entries: events.sort(byTime).map((one) => entryOf(context, one)) }));
    },
  }),

  /** Who and what is not to be had at one time, leaving out the event that is being edited. */
  clashes: query({
    input: z.object({
      when: whenInput,
      personIds: z.array(idInput).max(LIMITS.guests + 1),
      exceptId: idInput.optional(),
    }),
    run({ db }, { when, personIds, exceptId }) {
      const timing = timingOf(when);
      const isOther = ({ id }: { id: string }) => id !== exceptId;
      const people = personIds.flatMap((id) => db.people.get(id) ?? []);
      return {
        busyIds: personIds.filter((id) => commitmentsOf(db, id, timing).some(isOther)),
        offDutyIds: people.filter((person) => !timing.allDay && !isWithinHours(person, timing)).map(({ id }) => id),
        bookedIds: roomsOf(db).flatMap(({ id }) => (bookingsOf(db, id, timing).some(isOther) ? id : [])),
      };
    },
  }),
};
