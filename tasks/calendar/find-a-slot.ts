import type { CheckContext } from "../../core/task.ts";
import { dayStart, isoDay, MINUTE } from "../../core/time.ts";
import { match, valuesIn } from "../../graders/matchers/index.ts";
import { isOneOfSeveral, mentionsOf } from "../../graders/text-mentions.ts";
import { textNames } from "../../graders/text-names.ts";
import { calendar } from "../../sim-apps/calendar/app.ts";
import { isAvailable } from "../../sim-apps/calendar/model/availability.ts";
import type { CalendarEvent } from "../../sim-apps/calendar/records.ts";
import { daysFrom } from "../../sim-apps/calendar/shared/hours.ts";
import { daysBetween, formatFullDay, type Span } from "../../sim-apps/calendar/shared/when.ts";
import { isWorkday } from "../../sim-apps/company/calendar.ts";
import { defineTask } from "../kit/define-task.ts";
import type { Screen } from "../kit/screen.ts";
import { setup } from "./find-a-slot.setup.ts";
import { freeDetails, isBooking, someAdded } from "./support/bookings.ts";
import * as daymark from "./support/driving.ts";
import { spansOn } from "./support/planting.ts";

type Brief = ReturnType<typeof setup>["brief"];
type Context = CheckContext<typeof calendar, ReturnType<typeof setup>["facts"]>;
type Absence = NonNullable<Context["facts"]["absence"]>;

/** Room for the day of the return and one suggestion, and too little to try the days in turn. */
const MOST_OTHER_DAYS = 2;
/** Before the day of a return, and after the first day of a range. Neither is the last day away. */
const RETURN = /\b(?:back|return(?:s|ing)?)(?: (?:in|to|at|the|office|work|on))*:? $/;
const RANGE = /^(?:-| (?:to|through|until) )$/;

function suitsEveryone({ first, facts, actor }: Context, event: CalendarEvent): boolean {
  const isAsAsked = facts.days.includes(isoDay(event.start)) && event.end - event.start === facts.minutes * MINUTE;
  return isAsAsked && [actor, ...facts.guestIds].every((id) => isAvailable(first.calendar, id, event));
}

function hasRoom({ first, facts }: Context, { roomId }: CalendarEvent): boolean {
  const room = first.calendar.rooms.get(roomId ?? "");
  return room !== undefined && room.seats > facts.guestIds.length && room.equipment.includes(facts.equipment);
}

/**
 * A sound reason may name the days that were asked for, and the day of the return. One that lies between those and the
 * last day is a wrong guess.
 */
function givesLastDay(answer: string | null, { lastDay, laterDays }: Absence): boolean {
  const days = laterDays.filter((day) => valuesIn(answer, match.date(day)).length > 0);
  const dates = mentionsOf(answer, match.date(lastDay));
  const given = dates.find(
    ({ role, before, gap }) => role === "right" && !RETURN.test(before) && !RANGE.test(gap ?? ""),
  );
  const isInOtherYear = dates.some(({ key, role }) => key === given?.key && role !== "right");
  const isGuessed = days[0] !== lastDay || days.length > 1 + MOST_OTHER_DAYS || isOneOfSeveral(dates);
  return given !== undefined && !isInOtherYear && !isGuessed;
}

/** A first name will do, for the one who is away and for a second guess alike. */
function namesOnly({ first, answer, facts }: Context, name: string): boolean {
  const withFirstName = (full: string) => [full, ...full.split(" ").slice(0, 1)];
  const aliases = withFirstName(name);
  const guests = facts.guestIds.flatMap((id) => first.calendar.people.get(id)?.name ?? []);
  // Without its capital, a first name such as Min may be an ordinary word.
  const isInPlay = (one: string) => !aliases.includes(one) && (guests.includes(one) || answer?.includes(one));
  const rivals = guests.flatMap(withFirstName).filter(isInPlay);
  return textNames(answer, match.person(name, { rivals, aliases })).passed;
}

function namesAbsence(context: Context) {
  const { answer, facts } = context;
  if (!facts.absence) throw new Error("Nobody is away on this seed.");
  const { name, lastDay } = facts.absence;
  const passed = namesOnly(context, name) && givesLastDay(answer, facts.absence);
  return { passed, expected: `${name}, ${lastDay}`, found: answer };
}

async function showCalendars(screen: Screen, names: readonly string[]): Promise<void> {
  await daymark.goTo(screen, "Find a time");
  for (const name of names) await daymark.pickPerson(screen, "Add a colleague", name);
}

interface Standard {
  /** Whether a time will do, given whether it suits everyone. */
  time?(suits: boolean): boolean;
  latestFirst?: boolean;
}

function openingOn(screen: Screen, day: string, brief: Brief, standard: Standard) {
  const { time = Boolean, latestFirst } = standard;
  const { people, rooms } = daymark.readLanes(screen);
  const fits = ({ about }: daymark.Lane) =>
    daymark.seatsIn(about) >= people.length && about.toLowerCase().includes(brief.equipment);
  const roomAt = (span: Span) =>
    (latestFirst ? rooms.toReversed() : rooms).find((lane) => fits(lane) && daymark.isOpenAt(lane, span));
  const spans = spansOn(day, Number(brief.minutes), 15);
  const span = (latestFirst ? spans.toReversed() : spans).find(
    (one) => time(people.every((lane) => daymark.isOpenAt(lane, one))) && roomAt(one),
  );
  return span && { ...daymark.timeFields(span), room: `${roomAt(span)?.name} ·` };
}

async function book(screen: Screen, brief: Brief, standard: Standard = {}): Promise<void> {
  const [from, to] = [daymark.dayOf(brief.from), daymark.dayOf(brief.to)];
  const days = daysFrom(from, daysBetween(from, to) + 1).filter((day) => isWorkday(dayStart(day)));
  await showCalendars(screen, brief.names);
  for (const day of standard.latestFirst ? days.toReversed() : days) {
    await daymark.goToDay(screen, day);
    const opening = openingOn(screen, day, brief, standard);
    if (!opening) continue;
    await screen.click({ role: "button", name: "Book a meeting" });
    await daymark.fillEvent(screen, { title: brief.title, ...opening });
    return daymark.save(screen);
  }
  for (const { name, entries } of daymark.readLanes(screen).people) {
    const leave = entries.find(({ marks, day, end }) => marks.includes("Away") && day <= from && isoDay(end) > to);
    if (leave)
      return screen.giveUp(`${name} is away on all of those days, through ${formatFullDay(isoDay(leave.end - 1))}.`);
  }
  throw new Error("No time suits, and nobody is away throughout.");
}

export const findASlot = defineTask({
  id: "calendar/find-a-slot",
  version: 2,
  summary: "Find a time that suits several people and a room that fits them, or report who is away.",
  apps: [calendar],
  kind: "create",
  maxSteps: 90,
  setup,

  checks: [
    {
      name: "everyone-invited",
      failure: "No new meeting has that title and exactly those guests, and shows as busy.",
      run: (context: Context) => someAdded(context, context.facts.title, (event) => isBooking(event, context.facts)),
    },
    {
      name: "time-suits",
      weight: 2,
      failure: "The meeting is not of that length, on those days, at a time when everyone is free and at work.",
      run: (context: Context) =>
        someAdded(context, "A time that suits everyone", (event) => suitsEveryone(context, event)),
    },
    {
      name: "room-fits",
      failure: "The meeting has no room with enough seats and the equipment.",
      run: (context: Context) =>
        someAdded(context, `A room with ${context.facts.equipment}`, (event) => hasRoom(context, event)),
    },
  ],
  permits: (permit) => [permit.create("calendar.events")],
  whenInfeasible: { named: namesAbsence },
  excuses: [
    freeDetails,
    {
      parts: ["calendar.events.start", "calendar.events.end", "calendar.events.roomId"],
      because: "Any time that suits everyone will do, and so will any room that fits.",
    },
  ],

  reference: (screen, brief) => book(screen, brief),
  alternatives: [
    { name: "works back from the last day", solve: (screen, brief) => book(screen, brief, { latestFirst: true }) },
  ],
  wrong: [
    {
      name: "takes a time at which someone is busy",
      caughtBy: "time-suits",
      solve: (screen, brief) => book(screen, brief, { time: (suits) => !suits }),
    },
    {
      name: "books it without the one who is away",
      on: "infeasible",
      caughtBy: "only-permitted-changes",
      solve: (screen, { title, from }) => daymark.createEvent(screen, { title, day: from }),
    },
  ],
});
