import { dayStart, HOUR } from "../../../core/time.ts";
import { isWorkday } from "../../company/calendar.ts";
import type { Employee } from "../../company/types.ts";
import { addDays } from "../../kit/days.ts";
import type { CalendarEvent } from "../records.ts";
import { daysOfSeries } from "../shared/recurrence.ts";
import { timingOf } from "../shared/when.ts";
import type { Frequency } from "../vocabulary.ts";
import type { Diary, Draft } from "./diary.ts";

interface Routine {
  readonly title: string;
  readonly people: readonly Employee[];
  readonly frequency: Frequency;
  readonly minutes: number;
  readonly notes?: string;
}

const TRIES = 5;
const SERIES_NOTES =
  "[Standing agenda: last week's actions, blockers, anything else.|Add your topics the day before.|We finish early if there is nothing to decide.|||]";

/** Adds a series' occurrences on these days. */
export function addSeries(
  diary: Diary,
  draft: Draft,
  plan: { frequency: Frequency; days: readonly string[]; minute: number; minutes: number },
): CalendarEvent[] {
  const { frequency, days, minute, minutes } = plan;
  const id = diary.random.id();
  return days.map((day) => {
    const { start, end } = timingOf({ day, minute, minutes, zone: draft.zone ?? "UTC" });
    return diary.add({ ...draft, series: { id, frequency, start, end } }, { start, end });
  });
}

/** Now and then an occurrence without a room has been put off by an hour. */
function addException(diary: Diary, occurrences: readonly CalendarEvent[]): void {
  const { id, ...event } = diary.random.pick(occurrences);
  const later = { start: event.start + HOUR, end: event.end + HOUR };
  if (event.roomId || ![event.organiserId, ...event.guestIds].every((one) => diary.isFree(one, later))) return;
  diary.db.events.remove(id);
  diary.add(event, later);
}

function addRoutine(diary: Diary, { title, people, frequency, minutes, notes = SERIES_NOTES }: Routine): void {
  const { random, company, today } = diary;
  const [organiserId = "", ...guestIds] = people.map(({ id }) => id);
  const weeks = people.includes(company.user) ? random.int(16, 32) : random.int(8, 12);
  const until = addDays(today, frequency === "weekdays" ? 42 : weeks * 7);
  for (let tries = 0; tries < TRIES; tries++) {
    const first = random.pick(diary.workdays(-27, -14));
    const days = daysOfSeries(frequency, first, until).filter((day) => isWorkday(dayStart(day)));
    const minute = diary.findMinute([organiserId, ...guestIds], days, minutes);
    if (minute === undefined) continue;
    const draft = { organiserId, guestIds, title: diary.write(title), notes: diary.write(notes) };
    const spans = days.map((day) => timingOf({ day, minute, minutes, zone: "UTC" }));
    const roomId = random.chance(guestIds.length > 1 ? 0.9 : 0.3) ? diary.findRoom(draft, spans) : null;
    const location = !roomId && guestIds.length > 1 ? "Online" : "";
    const occurrences = addSeries(diary, { ...draft, roomId, location }, { frequency, days, minute, minutes });
    if (random.chance(0.6)) addException(diary, occurrences);
    return;
  }
}

function meetingsOf({ company }: Diary): Routine[] {
  const { user, reps, roles, employees, developers } = company;
  const team = (head: Employee) => [head, ...employees.filter(({ managerId }) => managerId === head.id)];
  const { ceo, boss, peer, salesOps, engineer, cfo, legal, support, operations, marketing, it, hr } = roles;
  const rows: [title: string, people: readonly Employee[], Frequency, minutes: number, notes?: string][] = [
    ["[All hands|Company meeting|Town hall]", [ceo, ...employees], "monthly", 60, "Results, new faces and questions."],
    ["[Stand-up|Daily sync]", developers, "weekdays", 15, ""],
    ["[Team meeting|Sales team weekly|Team huddle]", [user, ...reps], "weekly", 60],
    ["[Forecast call|Weekly forecast]", [boss, user, peer, salesOps], "weekly", 45, "Update your close dates first."],
    ["[Deal desk|Pricing and terms]", [salesOps, user, peer, cfo, legal], "fortnightly", 30],
    ["[Sales and marketing sync|Leads and campaigns]", [marketing, user, peer, roles.events], "fortnightly", 45],
    ["[Deliveries and installs|Order book]", [operations, user, roles.shipping, support], "weekly", 30],
    ["[Product update for sales|What's new]", [engineer, user, peer, ...reps], "monthly", 60],
    ["[Leadership meeting|Management team]", team(ceo), "weekly", 90],
    ["Regional team meeting", team(peer), "weekly", 60],
    ["[Finance weekly|Cash and collections]", team(cfo), "weekly", 45],
    ["[Service board|Open tickets]", team(support), "weekly", 45],
    ["[Production meeting|Build plan]", team(operations), "weekly", 60],
    ["Marketing weekly", team(marketing), "weekly", 45],
    ["[IT change board|IT weekly]", team(it), "weekly", 30],
    ["Hiring update", [hr, boss, operations, support], "fortnightly", 30],
    ["Safety committee", [operations, hr, roles.technician, roles.office], "monthly", 60],
    ["Cycle planning", developers, "fortnightly", 60],
    ["Retrospective", developers, "fortnightly", 45],
    ["[Pipeline clean-up|Admin and expenses|Planning the week]", [user], "weekly", 60, ""],
  ];
  return rows.map(([title, people, frequency, minutes, notes]) => ({ title, people, frequency, minutes, notes }));
}

export function addRoutines(diary: Diary): void {
  const { company, random } = diary;
  for (const routine of meetingsOf(diary)) addRoutine(diary, routine);
  for (const report of company.employees) {
    const manager = company.employees.find(({ id }) => id === report.managerId);
    if (!manager) continue;
    const people = [manager, report];
    const frequency = people.includes(company.user) && random.chance(0.6) ? "weekly" : "fortnightly";
    addRoutine(diary, { title: `${manager.firstName} / ${report.firstName} 1:1`, people, frequency, minutes: 30 });
  }
}
