/** Adds and clears events by the calendar's own generator, so that they read like the rest. */

import type { Random } from "../../../core/random.ts";
import { isoDay, MINUTE } from "../../../core/time.ts";
import { Diary, type Draft } from "../../../sim-apps/calendar/generate/diary.ts";
import { meetingTopic, soloTopic } from "../../../sim-apps/calendar/generate/topics.ts";
import { bookingsOf, eventsOf, isAvailable } from "../../../sim-apps/calendar/model/availability.ts";
import type { CalendarEvent, Room, WritableCalendarDb } from "../../../sim-apps/calendar/records.ts";
import { overlaps, type Span, timingOf } from "../../../sim-apps/calendar/shared/when.ts";
import { colleaguesOf, directoryOf } from "../../../sim-apps/company/directory.ts";
import { addWorkdays } from "../../../sim-apps/company/planting.ts";
import type { Company, Employee } from "../../../sim-apps/company/types.ts";

/** In office time. */
export function spanAt(day: string, minute: number, minutes: number): Span {
  const { start, end } = timingOf({ day, minute, minutes, zone: "UTC" });
  return { start, end };
}

/** Every span of that length from 8 AM to 6 PM that starts on a multiple of `step` minutes. */
export function spansOn(day: string, minutes: number, step = 30): Span[] {
  const { start, end } = spanAt(day, 8 * 60, 10 * 60);
  const count = Math.floor(((end - start) / MINUTE - minutes) / step) + 1;
  return Array.from({ length: count }, (_, index) => spanAt(day, 8 * 60 + index * step, minutes));
}

/** What `add` and `write` do is the generator's. Who is free is read from the records. */
export class CalendarPlanter extends Diary {
  readonly me: string;
  /** Colleagues who keep office time, and whose name is no part of anyone else's. The user is not among them. */
  readonly colleagues: readonly Employee[];

  constructor(db: WritableCalendarDb, company: Company, random: Random) {
    super(db, company, random);
    this.me = company.user.id;
    const all = colleaguesOf(company);
    this.colleagues = all.filter(
      (one) =>
        one.id !== this.me &&
        db.people.get(one.id)?.zone === "UTC" &&
        all.every((other) => other === one || !other.name.includes(one.name)),
    );
  }

  /** The day that lies so many working days ahead. */
  workday(ahead: number): string {
    return isoDay(addWorkdays(this.company.now, ahead));
  }

  /** A span on that day that lies within everybody's usual office hours. */
  officeSpan(day: string, minutes: number): Span {
    return spanAt(day, this.random.int(18, Math.floor((17 * 60 - minutes) / 30)) * 30, minutes);
  }

  suits(personIds: readonly string[], span: Span): boolean {
    return personIds.every((id) => isAvailable(this.db, id, span));
  }

  freeRooms(span: Span): Room[] {
    return this.db.rooms.all().filter(({ id }) => bookingsOf(this.db, id, span).length === 0);
  }

  /** Removes whatever these people or rooms have in a span, but for notices that take no time. */
  clear(ids: readonly string[], span: Span): void {
    const events = ids.flatMap((id) => [...eventsOf(this.db, id), ...this.db.events.where("roomId", id)]);
    for (const event of new Set(events)) {
      if (overlaps(event, span) && event.showAs !== "free") this.db.events.remove(event.id);
    }
  }

  /** What someone might keep time for by themselves. */
  soloDraft(personId: string): Draft {
    return { ...soloTopic(this, directoryOf(this.company).employee(personId).department), organiserId: personId };
  }

  /** Takes up one person's time, and nobody else's. */
  occupy(personId: string, span: Span): CalendarEvent {
    return this.add(this.soloDraft(personId), span);
  }

  /** Up to `count` colleagues who are free in a span, and are not among `except`. */
  freeColleagues(span: Span, count: number, except: readonly string[] = []): string[] {
    const found: string[] = [];
    for (const { id } of this.random.shuffle(this.colleagues)) {
      if (found.length < count && !except.includes(id) && this.suits([id], span)) found.push(id);
    }
    return found;
  }

  /** A meeting on a topic of its organiser's department, unless `more` says otherwise. */
  meeting(organiserId: string, guestIds: readonly string[], span: Span, more: Partial<Draft> = {}): CalendarEvent {
    const topic = meetingTopic(this, directoryOf(this.company).employee(organiserId).department);
    return this.add({ ...topic, organiserId, guestIds: [...guestIds], ...more }, span);
  }

  /** Books a room for some colleagues who are not among `except`. */
  occupyRoom({ id: roomId, seats }: Room, span: Span, except: readonly string[] = []): CalendarEvent {
    const people = this.freeColleagues(span, this.random.int(2, Math.min(seats, 7)), except);
    const [organiserId = this.random.pick(this.company.developers).id, ...guestIds] = people;
    return this.meeting(organiserId, guestIds, span, { roomId });
  }
}
