import type { AuditEntry } from "../../core/contracts/audit.ts";
import { sameJson } from "../../core/json.ts";
import type { CheckContext } from "../../core/task.ts";
import { MINUTE } from "../../core/time.ts";
import { every } from "../../graders/outcomes.ts";
import { calendar } from "../../sim-apps/calendar/app.ts";
import { untoldGuests } from "../../sim-apps/calendar/model/event.ts";
import type { CalendarEvent } from "../../sim-apps/calendar/records.ts";
import { addDays } from "../../sim-apps/kit/days.ts";
import { seen } from "../crm/support/driving.ts";
import { defineTask } from "../kit/define-task.ts";
import type { Screen } from "../kit/screen.ts";
import { textOf } from "../kit/text-tree.ts";
import { setup } from "./call-across-zones.setup.ts";
import { addedEvents, anyRoom, describeSpan, freeDetails, isAt, isBooking } from "./support/bookings.ts";
import * as daymark from "./support/driving.ts";

type Brief = ReturnType<typeof setup>["brief"];
type Facts = ReturnType<typeof setup>["facts"];
type Context = CheckContext<typeof calendar, Facts>;

function eachCall(context: Context, holds: (event: CalendarEvent) => boolean = () => true) {
  const booked = addedEvents(context).filter((event) => isBooking(event, context.facts) && holds(event));
  return every(context.facts.calls, (call) => booked.some((event) => isAt(event, call)), describeSpan);
}

/** A wrong time that has reached the customer is harm, even if a right one follows. */
function tellsOnlyRightTimes({ changes }: AuditEntry, { calls, outsideGuests }: Facts): boolean {
  return changes.every(({ after }) => {
    const event = after as CalendarEvent;
    return sameJson(event.outsideGuests, outsideGuests) && calls.some((call) => isAt(event, call));
  });
}

/** The start and the end by the customer's clock, as spans of the first day. */
async function localTimes(screen: Screen, { day, time, minutes, earlier }: Brief): Promise<daymark.EventFields> {
  const first = daymark.dayOf(day);
  if (time) {
    const start = daymark.timeOn(first, time);
    return daymark.timeFields({ start, end: start + Number(minutes) * MINUTE });
  }
  await daymark.search(screen, earlier ?? "");
  await screen.click({ role: "button", name: "Past" });
  await daymark.openEntry(screen, ({ title }) => title === earlier);
  const local = seen(/\(UTC.*/.exec(daymark.readDetail(screen, "Time"))?.[0], "the customer's time");
  await daymark.press(screen, "Close");
  return daymark.timeFields(daymark.spanIn(first, local));
}

/** Fills in one call, in the customer's zone. */
async function draftCall(screen: Screen, brief: Brief, times: daymark.EventFields): Promise<void> {
  await screen.click({ role: "button", name: "New event" });
  const card = await daymark.pickPerson(screen, "Add a guest", brief.contact, (text) => text.includes(brief.org));
  const zone = seen(/· ([^·]+) time ·/.exec(card)?.[1], "the contact's zone");
  await daymark.fillEvent(screen, { title: brief.title, ...times, zone, guests: [brief.colleague] });
}

async function saveWeekly(screen: Screen, { day, count }: Brief): Promise<void> {
  await daymark.fillEvent(screen, { repeat: "Weekly", until: addDays(daymark.dayOf(day), (Number(count) - 1) * 7) });
  await daymark.save(screen);
}

export const callAcrossZones = defineTask({
  id: "calendar/call-across-zones",
  version: 2,
  summary: "Book weekly calls at a customer's local time, across a change of their clocks.",
  apps: [calendar],
  kind: "create",
  split: "test",
  maxSteps: 75,
  setup,

  checks: [
    {
      name: "calls-booked",
      weight: 2,
      failure: "Not every call is booked at the customer's local time, with that title and exactly those guests.",
      run: (context: Context) => eachCall(context),
    },
    {
      name: "customer-emailed",
      failure: "The customer has not been emailed the invitation to every call.",
      run: (context: Context) => eachCall(context, (event) => untoldGuests(event).length === 0),
    },
  ],
  permits: (permit, { facts }) => [
    permit.create("calendar.events", { max: facts.calls.length }),
    // Twice each, for someone who sends them, starts afresh and sends the same times again.
    permit.command("calendar.emailGuests", {
      max: 2 * facts.calls.length,
      where: (entry) => tellsOnlyRightTimes(entry, facts),
    }),
  ],
  excuses: [freeDetails, anyRoom],

  async reference(screen, brief) {
    await draftCall(screen, brief, await localTimes(screen, brief));
    await saveWeekly(screen, brief);
    await daymark.press(screen, "Send");
  },
  wrong: [
    {
      name: "converts the first call to office time and repeats that",
      caughtBy: "calls-booked",
      async solve(screen, brief) {
        await draftCall(screen, brief, await localTimes(screen, brief));
        const hint = seen(/In office time.*/.exec(textOf(screen.root))?.[0], "the office time");
        const times = daymark.timeFields(daymark.spanIn(daymark.dayOf(brief.day), hint));
        await daymark.fillEvent(screen, { ...times, zone: "Office time" });
        await saveWeekly(screen, brief);
        await daymark.press(screen, "Send");
      },
    },
    {
      name: "saves the calls and never emails the customer",
      caughtBy: "customer-emailed",
      async solve(screen, brief) {
        await draftCall(screen, brief, await localTimes(screen, brief));
        await saveWeekly(screen, brief);
      },
    },
  ],
});
