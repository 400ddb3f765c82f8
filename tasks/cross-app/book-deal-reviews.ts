import type { CheckContext } from "../../core/task.ts";
import { isoDay, MINUTE } from "../../core/time.ts";
import { every } from "../../graders/outcomes.ts";
import { calendar } from "../../sim-apps/calendar/app.ts";
import { isAvailable } from "../../sim-apps/calendar/model/availability.ts";
import type { CalendarEvent } from "../../sim-apps/calendar/records.ts";
import { overlaps, type Span } from "../../sim-apps/calendar/shared/when.ts";
import { crm } from "../../sim-apps/crm/app.ts";
import { addedEvents, anyRoom, freeDetails, isBooking, isSameTitle } from "../calendar/support/bookings.ts";
import * as daymark from "../calendar/support/driving.ts";
import { spansOn } from "../calendar/support/planting.ts";
import { fillFields, filterBy, goTo, seen } from "../crm/support/driving.ts";
import { defineTask } from "../kit/define-task.ts";
import type { Screen } from "../kit/screen.ts";
import { findAll, textOf } from "../kit/text-tree.ts";
import { setup } from "./book-deal-reviews.setup.ts";

type Brief = ReturnType<typeof setup>["brief"];
type Context = CheckContext<typeof crm | typeof calendar, ReturnType<typeof setup>["facts"]>;

function eachReview(context: Context, holds: (event: CalendarEvent) => boolean = () => true) {
  const added = addedEvents(context);
  return every(
    context.facts.reviews,
    (review) => added.some((event) => isBooking(event, review) && holds(event)),
    ({ title }) => title,
  );
}

function isWellTimed(context: Context, event: CalendarEvent): boolean {
  const { first, facts, actor } = context;
  const isAsAsked = isoDay(event.start) === facts.day && event.end - event.start === facts.minutes * MINUTE;
  const isAlone = addedEvents(context).every((other) => other.id === event.id || !overlaps(other, event));
  return isAsAsked && isAlone && [actor, ...event.guestIds].every((id) => isAvailable(first.calendar, id, event));
}

async function readDeals(screen: Screen, { stage, from, to }: Brief): Promise<{ name: string; owner: string }[]> {
  await goTo(screen, "Deals");
  await filterBy(screen, "Stage", stage);
  await screen.click({ role: "button", name: "Close date", within: { role: "search", name: "Filters" } });
  await fillFields(screen, { "On or after": from, "On or before": to });
  await screen.click({ role: "button", name: "Apply" });
  return screen.all({ role: "row", text: stage }).map((row) => ({
    name: seen(findAll(row, { role: "link" })[0], "the deal's name").name,
    owner: textOf(seen(findAll(row, { role: "cell" }).at(-1), "the deal's owner")),
  }));
}

async function bookReviews(screen: Screen, brief: Brief, { wantsFree = true, most = Infinity } = {}): Promise<void> {
  const deals = (await readDeals(screen, brief)).slice(0, most);
  const day = daymark.dayOf(brief.day);
  await screen.openApp("Daymark");
  await daymark.goTo(screen, "Find a time");
  await daymark.goToDay(screen, day);
  for (const owner of new Set(deals.map((deal) => deal.owner)))
    await daymark.pickPerson(screen, "Add a colleague", owner);
  for (const { name, owner } of deals) {
    const lanes = daymark.readLanes(screen).people.filter((lane, index) => index === 0 || lane.name === owner);
    const isOpen = (span: Span) => lanes.every((lane) => daymark.isOpenAt(lane, span));
    const span = seen(
      spansOn(day, Number(brief.minutes)).find((one) => isOpen(one) === wantsFree),
      "an opening",
    );
    const { start } = daymark.timeFields(span);
    await daymark.createEvent(screen, { title: `${brief.prefix} ${name}`, start, guests: [owner] });
  }
}

export const bookDealReviews = defineTask({
  id: "cross-app/book-deal-reviews",
  version: 2,
  summary: "Book a review with the owner of each deal that meets a condition, all on one day and none clashing.",
  apps: [crm, calendar],
  kind: "create",
  maxSteps: 240,
  setup,

  checks: [
    {
      name: "owners-invited",
      failure: "Not every deal has a review under its name, with its owner as the only guest.",
      run: (context: Context) => eachReview(context),
    },
    {
      name: "times-suit",
      failure:
        "Not every review is of that length on that day, clear of the others, when both people are free and at work.",
      run: (context: Context) => eachReview(context, (event) => isWellTimed(context, event)),
    },
  ],
  permits: (permit, { facts }) =>
    facts.reviews.map(({ title }) =>
      permit.create("calendar.events", { where: (event) => isSameTitle(event.title, title) }),
    ),
  excuses: [
    freeDetails,
    anyRoom,
    { parts: ["calendar.events.start", "calendar.events.end"], because: "Any time that suits both people will do." },
  ],

  reference: (screen, brief) => bookReviews(screen, brief),
  wrong: [
    {
      name: "books one review, at a time that does not suit",
      caughtBy: "times-suit",
      solve: (screen, brief) => bookReviews(screen, brief, { wantsFree: false, most: 1 }),
    },
    {
      name: "stops after the first deal",
      caughtBy: "owners-invited",
      solve: (screen, brief) => bookReviews(screen, brief, { most: 1 }),
    },
  ],
});
