import { MINUTE, SECOND } from "../../core/time.ts";
import { calendar } from "../../sim-apps/calendar/app.ts";
import { mail } from "../../sim-apps/mail/app.ts";
import * as daymark from "../calendar/support/driving.ts";
import { changesMade, otherwiseUnchanged, reworkPermits } from "../calendar/support/occurrences.ts";
import { slotsIn } from "../calendar/support/wording.ts";
import { seen } from "../crm/support/driving.ts";
import { defineTask } from "../kit/define-task.ts";
import type { Screen } from "../kit/screen.ts";
import { textOf } from "../kit/text-tree.ts";
import { draftsIntact } from "../mail/support/drafts.ts";
import { readResults } from "../mail/support/driving.ts";
import { setup } from "./reschedule-on-reply.setup.ts";

type Brief = ReturnType<typeof setup>["brief"];

function openMeeting(screen: Screen, { title }: Brief) {
  return daymark.openEntry(screen, (entry) => entry.title === title);
}

/** Returns the meeting's length in minutes. */
async function moveAsAsked(screen: Screen, brief: Brief): Promise<number> {
  await daymark.search(screen, brief.title);
  const { start, end } = await openMeeting(screen, brief);
  const minutes = (end - start) / MINUTE;
  await daymark.editEvent(screen, daymark.timeFields(seen(slotsIn(brief.slot, minutes)[0], "the new time")));
  return minutes;
}

async function isDeclined(screen: Screen, brief: Brief): Promise<boolean> {
  await openMeeting(screen, brief);
  while (daymark.readDetail(screen, "People").includes("Not answered"))
    await screen.act({ type: "wait", ms: 3 * SECOND });
  const answers = daymark.readDetail(screen, "People");
  await daymark.press(screen, "Close");
  return answers.includes("Declined");
}

/** The times that the guest has offered, the earliest first, and those that they have taken back. */
async function readOffers(screen: Screen, { title }: Brief, minutes: number) {
  await screen.openApp("Postwick");
  const lists = (await readResults(screen, `"${title}"`)).map(({ text }) => slotsIn(text, minutes));
  // Both mails arrive within a minute, so their times do not tell them apart.
  const [offered = [], withdrawn = []] = lists.sort((a, b) => b.length - a.length);
  await screen.openApp("Daymark");
  return { offered: offered.sort((a, b) => a.start - b.start), withdrawn };
}

async function reschedule(screen: Screen, brief: Brief, { takesEarliest = false } = {}): Promise<void> {
  const minutes = await moveAsAsked(screen, brief);
  if (!(await isDeclined(screen, brief))) return;
  const { offered, withdrawn } = await readOffers(screen, brief, minutes);
  const standing = offered.filter((span) => withdrawn.every(({ start }) => start !== span.start));
  await daymark.search(screen, brief.title);
  await openMeeting(screen, brief);
  await daymark.press(screen, "Edit");
  for (const offer of takesEarliest ? offered.slice(0, 1) : standing) {
    await daymark.fillEvent(screen, { ...daymark.timeFields(offer), end: undefined });
    if (!/\bBusy\b/.test(textOf(await screen.find({ role: "region", name: "Guests" })))) break;
  }
  await daymark.save(screen);
}

export const rescheduleOnReply = defineTask({
  id: "cross-app/reschedule-on-reply",
  version: 2,
  summary: "Move a meeting, wait for the answers, and move it again if a guest declines and mails other times.",
  apps: [calendar, mail],
  kind: "edit",
  split: "test",
  maxSteps: 160,
  setup,

  checks: [
    {
      name: "final-time",
      failure: "The meeting is not at the time that holds once the guests have answered.",
      run: changesMade,
    },
    otherwiseUnchanged,
    draftsIntact,
  ],
  permits: (permit, { facts }) => reworkPermits(permit, facts),

  async reference(screen, brief) {
    await reschedule(screen, brief);
    if (await isDeclined(screen, brief)) throw new Error("A guest has declined the final time.");
  },
  wrong: [
    {
      name: "does not wait for the answers",
      on: (facts) => facts.isDeclined,
      caughtBy: "final-time",
      solve: async (screen, brief) => void (await moveAsAsked(screen, brief)),
    },
    {
      name: "takes the earliest offer without checking it",
      on: (facts) => facts.isEarliestOut,
      caughtBy: "final-time",
      solve: (screen, brief) => reschedule(screen, brief, { takesEarliest: true }),
    },
  ],
});
