import type { Random } from "../../../core/random.ts";
import { dayStart, isoDay, MINUTE } from "../../../core/time.ts";
import { isWorkday } from "../../company/calendar.ts";
import { factsOf, Writer } from "../../company/prose.ts";
import type { Company } from "../../company/types.ts";
import { addDays } from "../../kit/days.ts";
import { BLANK_EVENT, sortedSet } from "../model/event.ts";
import type { CalendarEvent, Reply, WritableCalendarDb } from "../records.ts";
import { headcountOf } from "../shared/headcount.ts";
import { daysFrom, isWithinHours } from "../shared/hours.ts";
import type { Span } from "../shared/when.ts";

export type Draft = Pick<CalendarEvent, "organiserId" | "title"> & Partial<Omit<CalendarEvent, "id" | "start" | "end">>;

const SLOT = 15 * MINUTE;
const TRIES = 12;
const DECLINES = ["", "", "Clashes with something I can’t move.", "Please send me the notes.", "Go ahead without me."];

/** Writes events, and remembers whose time and which rooms they take. */
export class Diary {
  readonly db: WritableCalendarDb;
  readonly company: Company;
  readonly random: Random;
  readonly today: string;
  readonly #writer: Writer;
  readonly #taken = new Map<string, Set<number>>();

  constructor(db: WritableCalendarDb, company: Company, random: Random) {
    this.db = db;
    this.company = company;
    this.random = random;
    this.today = isoDay(company.now);
    this.#writer = new Writer(random.stream("calendar-wording"));
  }

  write(template: string, facts: Readonly<Record<string, string>> = {}): string {
    return this.#writer.write(template, factsOf(facts));
  }

  /** The working days from and to so many days ahead. */
  workdays(from: number, to: number): string[] {
    return daysFrom(addDays(this.today, from), to - from + 1).filter((day) => isWorkday(dayStart(day)));
  }

  isFree(id: string, { start, end }: Span): boolean {
    const taken = this.#taken.get(id);
    for (let slot = start / SLOT; taken && slot < end / SLOT; slot++) if (taken.has(slot)) return false;
    return true;
  }

  /** A time of day, in minutes, that suits these people on all of these days. */
  findMinute(personIds: readonly string[], days: readonly string[], minutes: number): number | undefined {
    const people = personIds.map((id) => this.db.people.require(id));
    const midnights = days.map(dayStart);
    for (let tries = 0; tries < TRIES; tries++) {
      const minute = this.random.int(16, 34) * 30 + (this.random.chance(0.06) ? 15 : 0);
      const spans = midnights.map((time) => ({
        start: time + minute * MINUTE,
        end: time + (minute + minutes) * MINUTE,
      }));
      const isFree = spans.every((span) => personIds.every((id) => this.isFree(id, span)));
      if (isFree && people.every((person) => spans.slice(0, 1).every((span) => isWithinHours(person, span))))
        return minute;
    }
    return undefined;
  }

  /** One of the smaller rooms that seat everyone and are free at all of these times. */
  findRoom({ guestIds = [], outsideGuests = [] }: Draft, spans: readonly Span[]): string | null {
    const headcount = headcountOf({ guestIds, outsideGuests });
    const rooms = this.db.rooms
      .all()
      .filter(({ id, seats }) => seats >= headcount && spans.every((span) => this.isFree(id, span)))
      .sort((a, b) => a.seats - b.seats);
    return rooms.length > 0 ? this.random.pick(rooms.slice(0, 3)).id : null;
  }

  /** Adds an event, with the answers that its guests would have given by now. */
  add(draft: Draft, { start, end }: Span): CalendarEvent {
    const { user } = this.company;
    const guestIds = sortedSet(draft.guestIds ?? []).filter((id) => id !== draft.organiserId);
    const replies = guestIds
      .filter((id) => id !== user.id)
      .flatMap((id) => this.#reply(id, { start, end }, draft) ?? []);
    const { outsideGuests: to = [] } = draft;
    const event = this.db.events.insert({
      ...{ ...BLANK_EVENT, replies, answer: guestIds.includes(user.id) ? "yes" : "pending" },
      ...{ mailed: to.length > 0 ? { to, start, end } : null, ...draft, guestIds, start, end },
    });
    if (event.showAs === "free") return event;
    for (const id of [event.organiserId, ...guestIds, ...(event.roomId ? [event.roomId] : [])]) {
      const taken = this.#taken.get(id) ?? new Set();
      this.#taken.set(id, taken);
      for (let slot = start / SLOT; slot < end / SLOT; slot++) taken.add(slot);
    }
    return event;
  }

  #reply(personId: string, span: Span, { guestIds = [], showAs }: Draft): Reply | undefined {
    const roll = guestIds.length > 1 && showAs !== "free" ? this.random.int(0, 39) : Number.POSITIVE_INFINITY;
    if (roll < 2) return { personId, answer: "no", note: this.random.pick(DECLINES) };
    if (roll < 4) return { personId, answer: "maybe", note: "" };
    return roll < 9 && span.start > this.company.now ? undefined : { personId, answer: "yes", note: "" };
  }
}
