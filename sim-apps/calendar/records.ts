import { z } from "zod";
import type { Db, WritableDb } from "../../core/app.ts";
import { formatDate } from "../kit/format.ts";
import { ZONES } from "./shared/zones.ts";
import { ANSWERS, AVAILABILITIES, EQUIPMENT, FREQUENCIES } from "./vocabulary.ts";

const id = z.string().min(1);
const zone = z.enum(ZONES);

/** Exactly one record. Its id is the employee id of the person who is signed in, which is the world's actor. */
const account = z.object({ id });

/** A colleague, under their employee id. */
const person = z.object({
  id,
  name: z.string(),
  email: z.string(),
  title: z.string(),
  /** A room manager may change the room of anybody's event. */
  role: z.enum(["member", "room-manager"]),
  /** Their working hours, Monday to Friday, in minutes since midnight in `zone`. */
  zone,
  startsAt: z.int(),
  endsAt: z.int(),
});

/** Someone outside the company whom the guest field completes. Addresses are unique and in lower case. */
const contact = z.object({ id, name: z.string(), email: z.string(), organisation: z.string(), zone });

/** No two have the same name or the same number of seats. */
const room = z.object({
  id,
  name: z.string(),
  floor: z.string(),
  seats: z.int(),
  equipment: z.array(z.enum(EQUIPMENT)),
});

const reply = z.object({ personId: id, answer: z.enum(ANSWERS).exclude(["pending"]), note: z.string() });

/**
 * One occurrence. A series is stored as all of its occurrences, so that changing "this and following" and changing
 * each of them in turn leave the same graded records.
 */
const event = z.object({
  id,
  organiserId: id,
  title: z.string().min(1),
  start: z.number(),
  end: z.number(),
  allDay: z.boolean(),
  /** The zone in which its organiser stated the time. */
  zone,
  /** Sorted, and without the organiser. */
  guestIds: z.array(id),
  /** Sorted addresses in lower case, none of them a colleague's. */
  outsideGuests: z.array(z.string()),
  roomId: id.nullable(),
  location: z.string(),
  notes: z.string(),
  showAs: z.enum(AVAILABILITIES),
  isPrivate: z.boolean(),
  /** The account holder's answer. It is "pending" where they are not a guest. */
  answer: z.enum(ANSWERS),
  /** The answers of the other colleagues, for the time as it stands. */
  replies: z.array(reply),
  /** `start` and `end` are where the series' pattern puts it. An occurrence that lies elsewhere is an exception. */
  series: z.object({ id, frequency: z.enum(FREQUENCIES), start: z.number(), end: z.number() }).nullable(),
  /** What the outside guests were last told by email. */
  mailed: z.object({ to: z.array(z.string()), start: z.number(), end: z.number() }).nullable(),
});

/** What one deletion took away, under the id of the occurrence that was chosen. */
const deletion = z.object({ id, events: z.array(event).min(1), deletedAt: z.number() });

/** The last edit of the person with this id, kept for Undo. */
const edit = z.object({ id, before: z.array(event), afterIds: z.array(id) });

export const collections = {
  accounts: { schema: account },
  people: { schema: person },
  contacts: { schema: contact },
  rooms: { schema: room },
  events: {
    schema: event,
    ungraded: ["zone", "replies", "series", "mailed"],
    nameOf: ({ title, start }: CalendarEvent) => `${title}, ${formatDate(start)}`,
  },
  trash: { schema: deletion, ungraded: true },
  edits: { schema: edit, ungraded: true },
} as const;

export type Person = z.infer<typeof person>;
export type Room = z.infer<typeof room>;
export type Reply = z.infer<typeof reply>;
export type CalendarEvent = z.infer<typeof event>;
export type CalendarDb = Db<typeof collections>;
export type WritableCalendarDb = WritableDb<typeof collections>;
