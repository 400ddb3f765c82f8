import { isoDay } from "../../core/time.ts";
import type { calendar } from "../../sim-apps/calendar/app.ts";
import { bookingsOf } from "../../sim-apps/calendar/model/availability.ts";
import type { CalendarEvent, Room } from "../../sim-apps/calendar/records.ts";
import { headcountOf } from "../../sim-apps/calendar/shared/headcount.ts";
import { daysBetween, formatFullDay, spanOfDays } from "../../sim-apps/calendar/shared/when.ts";
import type { Equipment } from "../../sim-apps/calendar/vocabulary.ts";
import type { SetupContext } from "../kit/define-task.ts";
import type { Change } from "./support/occurrences.ts";
import { CalendarPlanter } from "./support/planting.ts";

const INSTRUCTION = `[The {room} room is closed for {work} from {from} to {to}, both days included.|We lose {room} to {work} from
  {from} through {to}.] I'm standing in for {manager} as room manager, so [please move every booking that it has on those days,
  whoever made it|all of its bookings on those days are ours to move]. [Each goes to the smallest room that is free at the time,
  has a seat for everyone invited|Give each one the room with the fewest seats that is free then, seats everyone invited] (the
  organiser too, and whatever they answered) and has any equipment that the meeting's notes ask for. [Change only the room, and
  only on those days, also for meetings that repeat.|Times and guests stay, and a series keeps {room} before and after the closure.]`;

const NEEDS: Record<Equipment, string> = {
  Video: "[We need video, as some will dial in.|Needs a room with video.|Please keep us in a room with video.]",
  Projector:
    "[We need a projector for the slides.|Needs a projector.|I'll be presenting, so we must have a projector.]",
  Whiteboard: "[We need a whiteboard.|Needs a whiteboard to sketch on.|Must have a whiteboard.]",
};

/** By difficulty. */
const SIZES = [
  { workdays: 8, fewest: 6, most: 9 },
  { workdays: 14, fewest: 20, most: 23 },
  { workdays: 22, fewest: 24, most: 28 },
];
const QUIET_DAYS = 3;

export function setup({ db, company, random, difficulty }: SetupContext<typeof calendar>) {
  const planter = new CalendarPlanter(db.calendar, company, random);
  const { events, people, rooms } = db.calendar;
  people.update(planter.me, { role: "room-manager" });
  const closed = random.pick(rooms.all().filter(({ seats }) => seats >= 6 && seats <= 10));
  const { workdays = 0, fewest = 0, most = 0 } = SIZES[difficulty - 1] ?? {};
  const ahead = random.int(2, 6);
  const days = Array.from({ length: workdays + random.int(0, 2) }, (_, index) => planter.workday(ahead + index));
  const [from = "", to = ""] = [days[0], days.at(-1)];
  const booked = () => bookingsOf(db.calendar, closed.id, spanOfDays(from, daysBetween(from, to) + 1));
  const release = ({ id }: CalendarEvent) => events.update(id, { roomId: null, location: "Online" });
  const bookOn = (day: string) => {
    const span = planter.officeSpan(day, random.pick([30, 45, 60]));
    if (planter.freeRooms(span).includes(closed)) planter.occupyRoom(closed, span);
  };
  const ensureOn = (day: string) => {
    while (bookingsOf(db.calendar, closed.id, spanOfDays(day)).length === 0) bookOn(day);
  };

  // After some quiet days, one more lies on the very last, and the days on either side have bookings that must stay.
  const busyDays = days.slice(0, -1 - QUIET_DAYS);
  const count = random.int(fewest, most);
  const onBusyDays = booked().filter(({ start }) => busyDays.includes(isoDay(start)));
  const kept = random.sample(onBusyDays, Math.min(onBusyDays.length, count - 1));
  for (const event of booked().filter((one) => !kept.includes(one))) release(event);
  for (const day of [planter.workday(ahead - 1), to, planter.workday(ahead + days.length)]) ensureOn(day);
  while (booked().length < count) bookOn(random.pick(busyDays));

  const moves = booked().map((event) => {
    const need = !event.series && random.chance(0.2 * difficulty + 0.1) ? random.pick(closed.equipment) : undefined;
    if (need) events.update(event.id, { notes: `${event.notes} ${planter.write(NEEDS[need])}`.trim() });
    const fits = (room: Room) =>
      room !== closed && room.seats >= headcountOf(event) && (!need || room.equipment.includes(need));
    const choices = () =>
      planter
        .freeRooms(event)
        .filter(fits)
        .sort((a, b) => a.seats - b.seats);
    const [best, next] = choices();
    if (!best) bookingsOf(db.calendar, random.pick(rooms.all().filter(fits)).id, event).forEach(release);
    else if (next && random.chance(0.12 * (difficulty - 1))) planter.occupyRoom(best, event);
    return { id: event.id, choices };
  });
  // Only now, since a room that was freed for one meeting may be the best for another.
  const changes = moves.map(({ id, choices }): Change => ({ id, to: { roomId: (choices()[0] as Room).id } }));

  const brief = { room: closed.name, from: formatFullDay(from), to: formatFullDay(to) };
  const work = planter.write("[repainting|new carpets|rewiring|repairs to the ceiling]");
  return {
    instruction: planter.write(INSTRUCTION, { ...brief, work, manager: company.roles.office.name }),
    brief,
    facts: { ids: changes.map(({ id }) => id), changes },
  };
}
