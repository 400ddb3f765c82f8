import { z } from "zod";
import { refuse } from "../../../core/app.ts";
import { idInput, scopeInput } from "../inputs.ts";
import { answerOf, commitmentsOf, isAccountHolder } from "../model/availability.ts";
import { requireEvent, untoldGuests } from "../model/event.ts";
import { inScope } from "../model/series.ts";
import { requireOrganiser } from "../model/writes.ts";
import { command } from "../operations.ts";
import type { CalendarDb, CalendarEvent, Person, Reply } from "../records.ts";
import { isWithinHours } from "../shared/hours.ts";
import { ANSWERS } from "../vocabulary.ts";

function replyOf(db: CalendarDb, guest: Person, event: CalendarEvent): Omit<Reply, "personId"> {
  const isTimed = !event.allDay && event.showAs === "busy";
  const clashes = isTimed ? commitmentsOf(db, guest.id, event).filter(({ id }) => id !== event.id) : [];
  if (clashes.some(({ showAs }) => showAs === "away")) return { answer: "no", note: "I’m out of the office then." };
  if (clashes.length > 0) return { answer: "no", note: "Sorry, I have something else at that time." };
  if (isTimed && !isWithinHours(guest, event)) return { answer: "maybe", note: "That’s outside my usual hours." };
  return { answer: "yes", note: "" };
}

export const invitationCommands = {
  /** "pending" takes an answer back. */
  answerInvitation: command({
    effect: "reversible",
    input: z.object({ id: idInput, answer: z.enum(ANSWERS), scope: scopeInput }),
    run({ db, actor }, { id, answer, scope }) {
      const chosen = requireEvent(db, id);
      const isInvited = ({ guestIds }: CalendarEvent) => guestIds.includes(actor);
      if (!isAccountHolder(db, actor) || !isInvited(chosen)) refuse("not-invited", "You aren’t a guest of this event.");
      for (const event of inScope(db, chosen, scope).filter(isInvited)) db.events.update(event.id, { answer });
    },
  }),

  /** For the world's events: a colleague answers what is open in a series, going by their own calendar. */
  considerInvitation: command({
    effect: "reversible",
    forEvents: true,
    input: z.object({ id: idInput }),
    run({ db, actor, now }, { id }) {
      if (isAccountHolder(db, actor)) refuse("not-a-colleague", "Answer your own invitations with Yes, Maybe or No.");
      const guest = db.people.require(actor);
      const replies = inScope(db, requireEvent(db, id), "all")
        .filter((event) => event.end > now && event.guestIds.includes(actor))
        .filter((event) => answerOf(db, event, actor) === "pending")
        .map((event) => ({ event, reply: { personId: actor, ...replyOf(db, guest, event) } }));
      for (const { event, reply } of replies) db.events.update(event.id, { replies: [...event.replies, reply] });
    },
  }),

  /** Sends outside guests the times of an event, or of its whole series, as they stand. */
  emailGuests: command({
    effect: "outward",
    input: z.object({ id: idInput }),
    run(context, { id }) {
      const { db } = context;
      const chosen = requireEvent(db, id);
      requireOrganiser(context, chosen);
      const due = inScope(db, chosen, "all").filter((event) => untoldGuests(event).length > 0);
      if (due.length === 0) refuse("nothing-to-send", "No outside guest is waiting for this invitation.");
      for (const { id, outsideGuests: to, start, end } of due) db.events.update(id, { mailed: { to, start, end } });
    },
  }),
};
