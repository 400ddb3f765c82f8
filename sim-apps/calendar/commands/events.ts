import { z } from "zod";
import { refuse } from "../../../core/app.ts";
import { type Details, detailsInput, idInput, repeatInput, scopeInput, whenInput } from "../inputs.ts";
import { BLANK_EVENT, isHiddenFrom, requireEvent, sortedSet } from "../model/event.ts";
import { inScope, repeated, retimeSeries } from "../model/series.ts";
import { type Context, editEvents, guestsOf, replaceEvents, requireOrganiser } from "../model/writes.ts";
import { command } from "../operations.ts";
import type { CalendarEvent } from "../records.ts";
import { timingOf } from "../shared/when.ts";

function stated<T extends object>(fields: T) {
  const entries = Object.entries(fields).filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries) as { [K in keyof T]?: Exclude<T[K], undefined> };
}

/** Adds and removes the same items as turned `was` into `is`. */
function likewise(list: readonly string[], was: readonly string[], is: readonly string[]): string[] {
  const added = is.filter((item) => !was.includes(item));
  return sortedSet([...list.filter((item) => is.includes(item) || !was.includes(item)), ...added]);
}

/** The chosen occurrence's edits, for any of its series. One with a guest of its own keeps them. */
function detailing({ db }: Context, chosen: CalendarEvent, details: Partial<Details>) {
  const guests = guestsOf(db, chosen.organiserId, { ...chosen, ...details });
  return (event: CalendarEvent): CalendarEvent => ({
    ...event,
    ...details,
    guestIds: likewise(event.guestIds, chosen.guestIds, guests.guestIds),
    outsideGuests: likewise(event.outsideGuests, chosen.outsideGuests, guests.outsideGuests),
  });
}

/** An answer holds only for the time at which it was given. */
function withStandingAnswers({ db }: Context, event: CalendarEvent): CalendarEvent {
  const was = db.events.get(event.id);
  if (was?.start !== event.start || was.end !== event.end) return { ...event, answer: "pending", replies: [] };
  return { ...event, replies: event.replies.filter(({ personId }) => event.guestIds.includes(personId)) };
}

const editInput = detailsInput.partial().extend({ repeat: repeatInput.optional() });

export const eventCommands = {
  createEvent: command({
    effect: "reversible",
    input: editInput.extend({ title: detailsInput.shape.title, when: whenInput }),
    run(context, { title, when, repeat = null, ...details }) {
      const { db, actor, newId } = context;
      const given = { ...BLANK_EVENT, ...stated(details), ...timingOf(when), title, organiserId: actor };
      const event = { ...given, ...guestsOf(db, actor, given), id: newId() };
      editEvents(context, [], repeated(event, [], repeat, newId));
      return event.id;
    },
  }),

  /** Changes only what is given. A new `repeat` always applies from the chosen occurrence on. */
  updateEvent: command({
    effect: "reversible",
    input: z.object({ id: idInput, scope: scopeInput, when: whenInput.optional(), ...editInput.shape }),
    run(context, { id, scope, when, repeat, ...details }) {
      const { db, newId } = context;
      const chosen = requireEvent(db, id);
      requireOrganiser(context, chosen);
      const reach = repeat === undefined ? scope : "following";
      const before = inScope(db, chosen, reach);
      let after = before.map(detailing(context, chosen, stated(details)));
      if (when && reach === "this") after = after.map((event) => ({ ...event, ...timingOf(when) }));
      else if (when) after = retimeSeries(after, chosen, when);
      const [first = chosen, ...following] = after;
      if (repeat !== undefined) after = repeated(first, following, repeat, newId);
      editEvents(
        context,
        before,
        after.map((event) => withStandingAnswers(context, event)),
      );
    },
  }),

  changeRoom: command({
    effect: "reversible",
    input: z.object({ id: idInput, roomId: idInput.nullable(), scope: scopeInput }),
    run(context, { id, roomId, scope }) {
      const { db, actor } = context;
      const chosen = requireEvent(db, id);
      const isManager = db.people.get(actor)?.role === "room-manager";
      if (!isManager || isHiddenFrom(chosen, actor)) requireOrganiser(context, chosen);
      const before = inScope(db, chosen, scope);
      editEvents(
        context,
        before,
        before.map((event) => ({ ...event, roomId })),
      );
    },
  }),

  undoEdit: command({
    effect: "reversible",
    input: z.object({}),
    run(context) {
      const { db, actor } = context;
      const edit = db.edits.get(actor) ?? refuse("nothing-to-undo", "There is nothing to undo.");
      const current = edit.afterIds.map((id) => requireEvent(db, id));
      // Mail that has gone out since cannot be taken back, and the edit did not give the answer.
      const restored = edit.before.map((event) => {
        const { mailed, answer } = db.events.get(event.id) ?? event;
        return { ...event, mailed, answer };
      });
      replaceEvents(context, current, restored);
      db.edits.remove(actor);
    },
  }),
};
