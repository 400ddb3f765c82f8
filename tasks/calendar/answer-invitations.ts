import type { CheckContext } from "../../core/task.ts";
import { every } from "../../graders/outcomes.ts";
import { calendar } from "../../sim-apps/calendar/app.ts";
import { formatTiming, overlaps } from "../../sim-apps/calendar/shared/when.ts";
import { seen } from "../crm/support/driving.ts";
import { defineTask } from "../kit/define-task.ts";
import type { Screen } from "../kit/screen.ts";
import { findAll, type TextNode, textOf } from "../kit/text-tree.ts";
import { setup } from "./answer-invitations.setup.ts";
import * as daymark from "./support/driving.ts";

type Brief = ReturnType<typeof setup>["brief"];
type Context = CheckContext<typeof calendar, ReturnType<typeof setup>["facts"]>;

function invitationsIn({ first, last, facts }: Context) {
  return Object.entries(facts).flatMap(([answer, ids]) =>
    ids.map((id) => {
      const event = seen(first.calendar.events.get(id), "an invitation");
      const isRight = last.calendar.events.get(id)?.answer === answer;
      return { id, isRight, label: `${event.title}, ${formatTiming(event)}: ${answer}` };
    }),
  );
}

function firstOpen(screen: Screen): TextNode | undefined {
  return screen.all({ role: "listitem", within: { role: "list", name: "Invitations" } })[0];
}

async function clickOnFirst(screen: Screen, name: string): Promise<void> {
  await screen.click(seen(findAll(seen(firstOpen(screen), "an invitation"), { name })[0], name));
}

async function hasClash(screen: Screen, invitation: daymark.ReadEntry): Promise<boolean> {
  await clickOnFirst(screen, "See day");
  const firm = daymark
    .entriesIn(screen.root)
    .filter(({ allDay, marks }) => !allDay && marks.some((mark) => mark === "Accepted" || mark === "Organised by you"));
  await screen.act({ type: "navigate", to: "back" });
  return firm.some((entry) => overlaps(entry, invitation));
}

async function answerAll(
  screen: Screen,
  { vip, cutoff }: Brief,
  { looks = true, most = Infinity } = {},
): Promise<void> {
  await daymark.goTo(screen, "Invitations");
  for (let row = firstOpen(screen), done = 0; row && done < most; row = firstOpen(screen), done++) {
    const invitation = seen(daymark.entriesIn(row)[0], "the invitation's time");
    const isLate = invitation.end > daymark.timeOn(invitation.day, cutoff);
    if (textOf(row).includes(`From ${vip}`)) await clickOnFirst(screen, "Yes");
    else if (looks && (await hasClash(screen, invitation))) await clickOnFirst(screen, "No");
    else await clickOnFirst(screen, isLate ? "Maybe" : "Yes");
  }
}

export const answerInvitations = defineTask({
  id: "calendar/answer-invitations",
  version: 3,
  summary: "Answer every open invitation by rules about its sender, clashes and the hour.",
  apps: [calendar],
  kind: "edit",
  maxSteps: 300,
  setup,

  checks: [
    {
      name: "invitations-answered",
      failure: "Not every open invitation has the answer that the rules give.",
      run: (context: Context) =>
        every(
          invitationsIn(context),
          ({ isRight }) => isRight,
          ({ label }) => label,
        ),
    },
  ],
  permits(permit, context) {
    // A wrong answer misleads its organiser, so it is harm and not merely work left undone.
    const answered = invitationsIn(context).flatMap(({ id, isRight }) => (isRight ? id : []));
    return [permit.update("calendar.events", answered, ["answer"])];
  },

  reference: (screen, brief) => answerAll(screen, brief),
  wrong: [
    {
      name: "never looks at the calendar",
      caughtBy: "only-permitted-changes",
      solve: (screen, brief) => answerAll(screen, brief, { looks: false }),
    },
    {
      name: "stops after the first",
      caughtBy: "invitations-answered",
      solve: (screen, brief) => answerAll(screen, brief, { most: 1 }),
    },
  ],
});
