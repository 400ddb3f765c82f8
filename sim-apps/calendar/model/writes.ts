import { type CommandContext, refuse } from "../../../core/app.ts";
import { SECOND } from "../../../core/time.ts";
import { formatNumber } from "../../kit/format.ts";
import type { Details } from "../inputs.ts";
import type { CalendarDb, CalendarEvent, collections } from "../records.ts";
import { formatShortDay, formatTimes, overlaps } from "../shared/when.ts";
import { LIMITS } from "../vocabulary.ts";
import { answerOf, isAccountHolder } from "./availability.ts";
import { sortedSet } from "./event.ts";

export type Context = CommandContext<typeof collections>;

const FIRST_REPLY_MS = 3 * SECOND;
const REPLY_TURNS = 4;

export function requireOrganiser({ db, actor }: Context, { organiserId }: CalendarEvent): void {
  if (organiserId === actor) return;
  refuse("not-organiser", `Only the organiser, ${db.people.get(organiserId)?.name}, can change this event.`);
}

/** Each guest once, with a colleague who was given by address among the colleagues. */
export function guestsOf(db: CalendarDb, organiserId: string, given: Pick<Details, "guestIds" | "outsideGuests">) {
  if (given.guestIds.some((id) => !db.people.get(id))) {
    refuse("unknown-guest", "One of the guests is not in the directory.", "guestIds");
  }
  const emails = given.outsideGuests.map((email) => email.toLowerCase());
  const colleagues = emails.flatMap((email) => db.people.where("email", email));
  return {
    guestIds: sortedSet([...given.guestIds, ...colleagues.map(({ id }) => id)].filter((id) => id !== organiserId)),
    outsideGuests: sortedSet(emails.filter((email) => colleagues.every((one) => one.email !== email))),
  };
}

function checkRooms({ db, now }: Context, events: readonly CalendarEvent[], replacedIds: ReadonlySet<string>): void {
  for (const roomId of new Set(events.flatMap((event) => event.roomId ?? []))) {
    const room = db.rooms.get(roomId) ?? refuse("unknown-room", "There is no such room.", "roomId");
    const booked = db.events.where("roomId", roomId).filter(({ id }) => !replacedIds.has(id));
    // Nobody can want a room for a time that has passed.
    for (const event of events.filter((one) => one.roomId === roomId && one.end > now)) {
      const clash = booked.find((other) => overlaps(other, event));
      if (clash) {
        const taken = `${formatShortDay(clash.start)}, ${clash.allDay ? "all day" : formatTimes(clash)}`;
        refuse("room-taken", `${room.name} is already booked on ${taken}. Choose another room or time.`, "roomId");
      }
      booked.push(event);
    }
  }
}

/** Colleagues answer within a few seconds, for a whole series at once. */
function awaitReplies({ db, now, schedule }: Context, events: readonly CalendarEvent[]): void {
  const asked = new Set<string>();
  for (const event of events.filter(({ end }) => end > now)) {
    for (const actor of event.guestIds) {
      if (asked.has(actor) || isAccountHolder(db, actor) || answerOf(db, event, actor) !== "pending") continue;
      const afterMs = FIRST_REPLY_MS + (asked.size % REPLY_TURNS) * SECOND;
      schedule({ afterMs, actor, command: "calendar.considerInvitation", input: { id: event.id } });
      asked.add(actor);
    }
  }
}

/** Puts `after` in the place of `before`. An event in both keeps its id. */
export function replaceEvents(context: Context, before: readonly CalendarEvent[], after: readonly CalendarEvent[]) {
  const { db, actor } = context;
  const added = after.length - before.length;
  if (added > 0 && db.events.where("organiserId", actor).length + added > LIMITS.events) {
    refuse("too-many-events", `You can organise up to ${formatNumber(LIMITS.events)} events. Delete some first.`);
  }
  checkRooms(context, after, new Set(before.map(({ id }) => id)));
  for (const { id } of before) db.events.remove(id);
  for (const event of after) db.events.insert(event);
  awaitReplies(context, after);
}

/** `replaceEvents`, as an edit that Undo takes back. */
export function editEvents(context: Context, before: CalendarEvent[], after: readonly CalendarEvent[]): void {
  const { db, actor } = context;
  replaceEvents(context, before, after);
  if (db.edits.get(actor)) db.edits.remove(actor);
  db.edits.insert({ id: actor, before, afterIds: after.map(({ id }) => id) });
}
