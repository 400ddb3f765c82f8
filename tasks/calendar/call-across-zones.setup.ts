import { dayStart, isoDay } from "../../core/time.ts";
import type { calendar } from "../../sim-apps/calendar/app.ts";
import { daysFrom } from "../../sim-apps/calendar/shared/hours.ts";
import { formatFullDay, formatMinute, timingOf } from "../../sim-apps/calendar/shared/when.ts";
import { offsetAt, ZONE_CITIES, type Zone } from "../../sim-apps/calendar/shared/zones.ts";
import { newOrganisation, newPerson, personName } from "../../sim-apps/company/planting.ts";
import type { PersonName } from "../../sim-apps/company/types.ts";
import { addDays } from "../../sim-apps/kit/days.ts";
import { choiceOf } from "../kit/choice.ts";
import type { SetupContext } from "../kit/define-task.ts";
import { CalendarPlanter } from "./support/planting.ts";

const INSTRUCTION = `[{contact} of {org} wants {count} weekly calls with us, the first on {day}.|I promised {contact} at {org} a call
  every week, {count} in all, beginning on {day}.|Please put {count} weekly calls with {contact} ({org}) in my calendar, starting
  on {day}.] {when} [Call them "{title}", invite {contact} and our own {colleague}|The title is "{title}". The guests are
  {contact} and, from our side, {colleague}], and see that the invitation is emailed to the customer.`;
/** By difficulty: the zone is named, is on the contact's card, or goes with the time of an earlier call. */
const WHEN = [
  "Each lasts {minutes} minutes and must start at {time} in {city}, where they are.",
  "Each lasts {minutes} minutes and must start at {time} by the customer's own clock, every week.",
  `Each must start at the same time by the customer's own clock as our "{earlier}" call with them did, and last as long.`,
];

/** Local hours that fall within the office's day in both seasons. */
const HOURS: readonly (readonly [Zone, from: number, to: number])[] = [
  ["America/New_York", 8.5, 11],
  ["America/Chicago", 8, 10],
  ["America/Denver", 7.5, 9],
  ["Europe/London", 10, 16],
  ["Europe/Berlin", 11, 16],
  ["Europe/Athens", 12, 17],
];

/** The first day on which a zone's clocks stand otherwise, at least three weeks ahead. */
function nextChange(zone: Zone, today: string): string {
  const days = daysFrom(addDays(today, 21), 366);
  const offset = offsetAt(zone, dayStart(days[0] ?? today));
  return days.find((day) => offsetAt(zone, dayStart(day)) !== offset) ?? today;
}

export function setup({ db, company, random, difficulty }: SetupContext<typeof calendar>) {
  const planter = new CalendarPlanter(db.calendar, company, random);
  const [[zone, from, to], [otherZone]] = random.sample(HOURS, 2) as [(typeof HOURS)[number], (typeof HOURS)[number]];
  const minute = random.int(from * 2, to * 2) * 30;
  const minutes = random.pick([30, 45, 60]);
  const colleague = random.pick(planter.colleagues);

  const addContact = (at: Zone, name?: PersonName) => {
    const organisation = newOrganisation(random, company);
    const person = newPerson(random, company, organisation, name);
    db.calendar.contacts.insert({ name: person.name, email: person.email, organisation: organisation.name, zone: at });
    return { ...person, org: organisation.shortName };
  };
  const contact = addContact(zone);
  if (difficulty > 1) addContact(otherZone, personName(contact.firstName, contact.lastName));

  // The change falls on a Sunday, and is first seen at the following midnight.
  const monday = nextChange(zone, planter.today);
  const first = addDays(monday, random.int(0, 4) - 7 * random.int(1, 2));
  const count = random.int(3, 6);
  const days = Array.from({ length: count }, (_, week) => addDays(first, week * 7));
  const spanOn = (day: string, at = minute) => {
    const { start, end } = timingOf({ day, minute: at, minutes, zone });
    planter.clear([planter.me, colleague.id], { start, end });
    return { start, end };
  };
  const calls = days.map((day) => spanOn(day));

  const [earlier = "", other = ""] = random
    .sample(["intro", "scoping", "site survey", "pricing"], 2)
    .map((topic) => `${contact.org} ${topic}`);
  if (difficulty === 3) {
    const past = random.sample(planter.workdays(-14, -1), 2);
    for (const [index, title] of [earlier, other].entries()) {
      const draft = { organiserId: planter.me, title, outsideGuests: [contact.email], zone, location: "Online" };
      planter.add(draft, spanOn(past[index] ?? isoDay(company.now), minute + index * random.pick([-30, 30, 60])));
    }
  }

  const title = planter.write("{org} [commissioning|go-live|rollout|pilot] [call|check-in]", { org: contact.org });
  const stated = { minutes: String(minutes), time: formatMinute(minute) };
  const when: Partial<Record<"minutes" | "time" | "city" | "earlier", string>> =
    [{ ...stated, city: ZONE_CITIES[zone] }, stated, { earlier }][difficulty - 1] ?? {};
  const words = {
    title,
    contact: contact.name,
    org: contact.org,
    colleague: colleague.name,
    count: String(count),
    day: formatFullDay(first),
  };
  const choices = () => [
    choiceOf(
      "contacts of one name",
      db.calendar.contacts.where("name", contact.name),
      ({ email }) => email === contact.email,
      ({ id }) => id,
    ),
    choiceOf(
      "earlier calls",
      db.calendar.events.where("outsideGuests", contact.email),
      (event) => event.title === earlier,
      ({ start }) => start,
    ),
  ];
  return {
    instruction: planter.write(INSTRUCTION, { ...words, when: planter.write(WHEN[difficulty - 1] ?? "", when) }),
    brief: { ...words, ...when },
    facts: { title, guestIds: [colleague.id], outsideGuests: [contact.email], calls },
    choices,
  };
}
