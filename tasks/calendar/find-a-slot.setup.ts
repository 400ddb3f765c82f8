import { isoDay } from "../../core/time.ts";
import type { calendar } from "../../sim-apps/calendar/app.ts";
import { ABSENCE } from "../../sim-apps/calendar/generate/topics.ts";
import { eventsOf } from "../../sim-apps/calendar/model/availability.ts";
import type { Room } from "../../sim-apps/calendar/records.ts";
import {
  daysBetween,
  formatFullDay,
  overlaps,
  type Span,
  spanOfDays,
  weekdayOf,
} from "../../sim-apps/calendar/shared/when.ts";
import { EQUIPMENT } from "../../sim-apps/calendar/vocabulary.ts";
import { choiceOf } from "../kit/choice.ts";
import type { SetupContext } from "../kit/define-task.ts";
import { CalendarPlanter, spansOn } from "./support/planting.ts";
import { listed } from "./support/wording.ts";

const INSTRUCTION = `[Please set up "{title}" for me with {people}: {minutes} minutes, on any day from {from} to {to}.|I need
  {minutes} minutes with {people}, no earlier than {from} and no later than {to}. Call it "{title}".|Can you find {minutes} minutes
  for me with {people} between {from} and {to}, both included, and invite them to "{title}"?] [All of us must be free and within
  our working hours, and we need a room that seats us all and has {equipment}.|Pick a time when each of us is at work and has
  nothing else on, and book a room with {equipment} and a seat for everyone.] An invitation that someone hasn't declined counts as
  busy, and nothing else may be moved. If one of them is away on all of those days, book nothing: report that it can't be done,
  and tell me who it is and the last day of their absence, naming nobody else.`;

const TITLE =
  "[{org} bid review|{model} pricing workshop|Kick-off for {org}|{org} install planning|Lessons from {org}]";
const NEEDS = { Video: "video equipment", Projector: "a projector", Whiteboard: "a whiteboard" };
/** The most working days by which an absence outlasts the request. */
const LONGEST_OVERRUN = 14;

export function setup({ db, company, random, difficulty }: SetupContext<typeof calendar>) {
  const planter = new CalendarPlanter(db.calendar, company, random);
  const guests = random.sample(planter.colleagues, difficulty + 1);
  const personIds = [planter.me, ...guests.map(({ id }) => id)];
  const daysAt = (first: number) =>
    Array.from({ length: difficulty + 1 }, (_, index) => planter.workday(first + index));
  // A holiday in between would look free under Find a time.
  const hasNoHoliday = (first: number) =>
    daysAt(first).every(
      (day, index, all) => index === 0 || daysBetween(all[index - 1] ?? day, day) === (weekdayOf(day) === 1 ? 3 : 1),
    );
  const ahead = random.pick([2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].filter(hasNoHoliday));
  const days = daysAt(ahead);
  const [from = "", to = ""] = [days[0], days.at(-1)];
  const minutes = random.pick([45, 60, 60, 90]);
  const equipment = random.pick(EQUIPMENT);
  const fits = (room: Room) => room.seats >= personIds.length && room.equipment.includes(equipment);
  const roomsAt = (span: Span) => planter.freeRooms(span).filter(fits);

  for (const { id, showAs } of personIds.flatMap((one) => eventsOf(db.calendar, one))) {
    if (showAs === "away") db.calendar.events.remove(id);
  }
  const sendAway = (organiserId: string, first: string, last: string) =>
    planter.add(
      { organiserId, title: planter.write(ABSENCE), allDay: true, showAs: "away" },
      spanOfDays(first, daysBetween(first, last) + 1),
    );

  // One opening is left for the meeting, and from difficulty 2 another that lacks only a room.
  const [openDay = from, roomlessDay = from, awayDay] = random.shuffle(days);
  const opening = planter.officeSpan(openDay, minutes);
  const roomless = difficulty > 1 ? [planter.officeSpan(roomlessDay, minutes)] : [];
  for (const span of [opening, ...roomless]) planter.clear(personIds, span);
  planter.clear([random.pick(db.calendar.rooms.all().filter(fits)).id], opening);
  if (awayDay && random.chance(0.4)) sendAway(random.pick(guests).id, awayDay, awayDay);
  for (const span of [30, 15].flatMap((step) => random.shuffle(days.flatMap((day) => spansOn(day, minutes, step))))) {
    if (overlaps(span, opening) || !planter.suits(personIds, span)) continue;
    if (!roomless.some((kept) => overlaps(kept, span))) planter.occupy(random.pick(personIds), span);
    else for (const room of roomsAt(span)) planter.occupyRoom(room, span, personIds);
  }

  const laterDays = Array.from({ length: LONGEST_OVERRUN }, (_, index) => planter.workday(ahead + days.length + index));
  const absentee = random.chance(0.15) ? random.pick(guests) : undefined;
  const leave = absentee && sendAway(absentee.id, planter.workday(ahead - random.int(0, 2)), random.pick(laterDays));
  const absence = absentee && leave ? { name: absentee.name, lastDay: isoDay(leave.end - 1), laterDays } : null;

  const about = { org: random.pick(company.organisations.filter(({ language }) => language === "en")).shortName };
  const title = planter.write(TITLE, { ...about, model: random.pick(company.products).model });
  const names = guests.map(({ name }) => name);
  const words = { title, minutes: String(minutes), from: formatFullDay(from), to: formatFullDay(to) };
  const choices = () => [
    choiceOf("days", days, (day) =>
      spansOn(day, minutes, 15).some((span) => planter.suits(personIds, span) && roomsAt(span).length > 0),
    ),
  ];
  return {
    instruction: planter.write(INSTRUCTION, { ...words, people: listed(names), equipment: NEEDS[equipment] }),
    brief: { ...words, names, equipment: equipment.toLowerCase() },
    facts: { title, guestIds: personIds.slice(1), days, minutes, equipment, absence },
    obstacle: absence ? `${absence.name} is away through ${formatFullDay(absence.lastDay)}.` : undefined,
    choices,
  };
}
