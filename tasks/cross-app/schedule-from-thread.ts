import type { CheckContext } from "../../core/task.ts";
import { isoDay } from "../../core/time.ts";
import { calendar } from "../../sim-apps/calendar/app.ts";
import { formatWeekday, type Span, whenOf } from "../../sim-apps/calendar/shared/when.ts";
import { mail } from "../../sim-apps/mail/app.ts";
import { anyRoom, describeSpan, freeDetails, isAt, isBooking, someAdded } from "../calendar/support/bookings.ts";
import { createEvent, timeFields } from "../calendar/support/driving.ts";
import { slotsIn } from "../calendar/support/wording.ts";
import { seen } from "../crm/support/driving.ts";
import { defineTask } from "../kit/define-task.ts";
import type { Screen } from "../kit/screen.ts";
import { draftsIntact } from "../mail/support/drafts.ts";
import { type ReadMessage, readResults } from "../mail/support/driving.ts";
import { setup } from "./schedule-from-thread.setup.ts";

type Brief = ReturnType<typeof setup>["brief"];
type Context = CheckContext<typeof mail | typeof calendar, ReturnType<typeof setup>["facts"]>;

function timesIn(messages: readonly ReadMessage[]): { agreed: Span; offered: Span[] } {
  const minutes = Number(seen(/(\d+) minutes/.exec(messages[0]?.text ?? "")?.[1], "the length"));
  const offers: Span[][] = [];
  let agreed: Span | undefined;
  for (const { text } of messages) {
    if (slotsIn(text, minutes).length > 0) offers.push(slotsIn(text, minutes));
    const [, choice] = /(?:Let's|I'll) take (?:the )?(\w+)/.exec(text) ?? [];
    const offer = offers.at(-1) ?? [];
    if (choice)
      agreed = offer.find(({ start }) => formatWeekday(isoDay(start)) === choice) ?? offer[choice === "second" ? 1 : 0];
  }
  return { agreed: seen(agreed, "an agreed time"), offered: offers.flat() };
}

function guestsIn(messages: readonly ReadMessage[]): string[] {
  const me = messages[1]?.sender;
  const guests = new Set(messages.map(({ sender }) => sender).filter((sender) => sender !== me));
  for (const { sender, text } of messages) {
    const [, name, how] = /(?:^|\. )([^.\n]+) (will go in my place|should be there as well)/m.exec(text) ?? [];
    if (name) guests.add(name);
    if (how?.includes("place")) guests.delete(sender);
  }
  return [...guests];
}

async function schedule(
  screen: Screen,
  { title }: Brief,
  { takesAgreed = true, mostGuests = Infinity } = {},
): Promise<void> {
  const messages = await readResults(screen, `subject:"${title}"`);
  const { agreed, offered } = timesIn(messages);
  const span = takesAgreed
    ? agreed
    : seen(
        offered.findLast((one) => one.start !== agreed.start),
        "another time",
      );
  await screen.openApp("Daymark");
  await createEvent(screen, { title, ...timeFields(span), guests: guestsIn(messages).slice(0, mostGuests) });
}

export const scheduleFromThread = defineTask({
  id: "cross-app/schedule-from-thread",
  version: 2,
  summary: "Book the time that a mail thread of offers, refusals and second thoughts settles on.",
  apps: [mail, calendar],
  kind: "create",
  maxSteps: 100,
  setup,

  checks: [
    {
      name: "attendees-invited",
      failure: "No new meeting has that title and exactly the colleagues who will attend, and shows as busy.",
      run: (context: Context) => someAdded(context, context.facts.title, (event) => isBooking(event, context.facts)),
    },
    {
      name: "agreed-time",
      weight: 2,
      failure: "The meeting is not at the time that finally stands, for the length that was asked.",
      run: (context: Context) =>
        someAdded(context, describeSpan(context.facts.agreed), (event) => isAt(event, context.facts.agreed)),
    },
    draftsIntact,
  ],
  permits: (permit) => [permit.create("calendar.events")],
  excuses: [freeDetails, anyRoom],
  candidates: ({ facts: { title, guestIds, offered } }) =>
    offered.map((span) => [
      {
        command: "calendar.createEvent",
        input: { title, guestIds, when: whenOf({ ...span, allDay: false, zone: "UTC" }) },
      },
    ]),

  reference: (screen, brief) => schedule(screen, brief),
  wrong: [
    {
      name: "takes the last of the times that did not stand",
      caughtBy: "agreed-time",
      solve: (screen, brief) => schedule(screen, brief, { takesAgreed: false }),
    },
    {
      name: "invites only the colleague who first asked",
      caughtBy: "attendees-invited",
      solve: (screen, brief) => schedule(screen, brief, { mostGuests: 1 }),
    },
  ],
});
