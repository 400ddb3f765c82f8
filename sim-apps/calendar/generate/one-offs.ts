import { originOf } from "../../../core/app.ts";
import { DAY, dayStart } from "../../../core/time.ts";
import { recentMoment } from "../../company/calendar.ts";
import { colleaguesOf, directoryOf } from "../../company/directory.ts";
import type { Employee } from "../../company/types.ts";
import type { CalendarEvent } from "../records.ts";
import { daysBetween, spanOfDays, timingOf } from "../shared/when.ts";
import type { Diary, Draft } from "./diary.ts";
import { zoneAt } from "./directory.ts";
import { ABSENCE, meetingTopic, soloTopic } from "./topics.ts";

const [DAYS_BACK, DAYS_AHEAD] = [16, 49];
const HOLIDAYS = { "01-01": "New Year's Day", "07-04": "Independence Day", "12-25": "Christmas Day" };
const CALL = "[Call with {org}|{org}: next steps|{org} demo|{contact} ({org})|{org} check-in|Quote review with {org}]";

function place(diary: Diary, draft: Draft, day: string, minutes: number, wantsRoom = false): CalendarEvent | undefined {
  const minute = diary.findMinute([draft.organiserId, ...(draft.guestIds ?? [])], [day], minutes);
  if (minute === undefined) return undefined;
  const span = timingOf({ day, minute, minutes, zone: "UTC" });
  return diary.add({ ...draft, roomId: wantsRoom ? diary.findRoom(draft, [span]) : null }, span);
}

function addMeeting(diary: Diary, organiser: Employee, day: string): void {
  const { random, company } = diary;
  const others = colleaguesOf(company).filter((one) => one !== organiser);
  const near = others.filter(({ department }) => department === organiser.department);
  const guests = [
    ...random.sample(near, Math.min(near.length, random.int(1, 3))),
    ...random.sample(others, random.int(0, 2)),
  ];
  if (organiser !== company.user && random.chance(0.08)) guests.push(company.user);
  const draft: Draft = {
    ...meetingTopic(diary, organiser.department),
    organiserId: organiser.id,
    guestIds: [...new Set(guests.map(({ id }) => id))],
  };
  if (draft.guestIds?.length === 0) return;
  if (organiser !== company.user && guests.includes(company.user)) {
    const open = day > diary.today ? 5 : 0;
    draft.answer = random.weighted([
      ["yes", 12],
      ["maybe", 2],
      ["no", 2],
      ["pending", open],
    ] as const);
  }
  place(diary, draft, day, random.pick([30, 30, 45, 60, 60, 90]), random.chance(0.8));
}

/** About one of the seller's own deals that were open on that day. */
function addCall(diary: Diary, seller: Employee, day: string): void {
  const { random, company } = diary;
  const directory = directoryOf(company);
  const time = dayStart(day);
  const open = company.deals.filter(
    ({ ownerId, stage, reached }) =>
      ownerId === seller.id && !stage.startsWith("Closed") && reached.Qualification < time,
  );
  if (open.length === 0) return;
  const deal = random.pick(open);
  const [contact, organisation] = [directory.person(deal.contactId), directory.organisation(deal.organisationId)];
  if (contact.leftAt !== null) return;
  const helper = random.pick([company.roles.engineer, company.user]);
  const draft = {
    organiserId: seller.id,
    title: diary.write(CALL, { org: organisation.shortName, contact: contact.name }),
    guestIds: random.chance(0.2) && helper !== seller ? [helper.id] : [],
    outsideGuests: [contact.email],
    zone: random.chance(0.4) ? zoneAt(organisation.address) : "UTC",
    location: random.pick(["Online", "Online", contact.phone]),
    notes: random.chance(0.6) ? `${deal.name}\n${originOf("crm")}/deals/${deal.id}` : "",
  };
  place(diary, draft, day, random.pick([30, 30, 45, 60]));
}

function addAbsences(diary: Diary): void {
  const { random, company, today } = diary;
  const days = diary.workdays(-DAYS_BACK, DAYS_AHEAD + 30);
  for (const { id } of colleaguesOf(company)) {
    if (!random.chance(0.55)) continue;
    const day = random.pick(id === company.user.id ? days.slice(-12) : days);
    const span = spanOfDays(day, random.pick([1, 1, 2, 3, 5, 8]));
    diary.add({ organiserId: id, title: diary.write(ABSENCE), allDay: true, showAs: "away" }, span);
  }
  const notice = {
    organiserId: company.roles.hr.id,
    allDay: true,
    showAs: "free",
    guestIds: [company.user.id],
  } as const;
  const announce = (title: string, day: string, count = 1) =>
    diary.add({ ...notice, guestIds: [...notice.guestIds], title }, spanOfDays(day, count));
  for (const [date, name] of Object.entries(HOLIDAYS)) {
    for (const ahead of [0, 1]) announce(`${name}: office closed`, `${Number(today.slice(0, 4)) + ahead}-${date}`);
  }
  for (const { firstName } of random.sample(company.reps, 3)) {
    announce(diary.write("{name}'s [birthday|work anniversary]", { name: firstName }), random.pick(days));
  }
  announce(diary.write("[Regional trade show|Distributor days|Plant open house]"), random.pick(days), 2);
}

function addTrash(diary: Diary): void {
  const { db, random, company } = diary;
  for (const day of random.sample(diary.workdays(-10, -1), 3)) {
    const event = place(diary, { ...soloTopic(diary, "Sales"), organiserId: company.user.id }, day, 30);
    if (!event) continue;
    db.events.remove(event.id);
    db.trash.insert({ id: event.id, events: [event], deletedAt: recentMoment(random, event.start - DAY, 6) });
  }
}

export function addOneOffs(diary: Diary): void {
  const { random, company, today } = diary;
  addAbsences(diary);
  addTrash(diary);
  for (const day of diary.workdays(-DAYS_BACK, DAYS_AHEAD)) {
    // Calendars fill up as their days come near.
    const fullness = Math.min(1, 1.25 - daysBetween(today, day) / DAYS_AHEAD);
    for (const person of colleaguesOf(company)) {
      const odds = fullness * (person === company.user ? 1.6 : 1);
      if (random.chance(0.17 * odds)) addMeeting(diary, person, day);
      if (person.department === "Sales" && random.chance(0.5 * odds)) addCall(diary, person, day);
      if (random.chance(0.33 * odds)) {
        const draft = { ...soloTopic(diary, person.department), organiserId: person.id };
        place(diary, draft, day, random.pick([30, 60, 60, 90, 120]));
      }
    }
  }
}
