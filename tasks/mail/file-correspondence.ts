import type { CheckContext } from "../../core/task.ts";
import { every, sameSet } from "../../graders/outcomes.ts";
import { mail } from "../../sim-apps/mail/app.ts";
import { isLive } from "../../sim-apps/mail/conversations.ts";
import type { MailDb, Thread } from "../../sim-apps/mail/records.ts";
import { defineTask } from "../kit/define-task.ts";
import type { Screen } from "../kit/screen.ts";
import { type Brief, type Facts, setup } from "./file-correspondence.setup.ts";
import { draftsIntact } from "./support/drafts.ts";
import { applyLabel, archive, openFirst, readConversation, search, selectAll } from "./support/driving.ts";

type Context = CheckContext<typeof mail, Facts>;

function everyTarget({ last, facts }: Context, done: (thread: Thread) => boolean) {
  const isDone = ({ id }: { id: string }) => {
    const thread = last.mail.threads.get(id);
    return thread !== undefined && done(thread);
  };
  return every(facts.targets, isDone, ({ title }) => title);
}

/** The permit covers the targets' folder and labels, so what else could be done to those two is checked here. */
function mishandled({ first, last, facts }: Context): string[] {
  const otherLabels = (thread?: Thread) => thread?.labelIds.filter((id) => id !== facts.labelId).join();
  return facts.targets.flatMap(({ id, title }) => {
    const thread = last.mail.threads.get(id);
    if (!thread || !isLive(thread)) return [`${title} is ${thread ? `in ${thread.folder}` : "deleted"}`];
    return otherLabels(thread) === otherLabels(first.mail.threads.get(id)) ? [] : [`${title} has other labels now`];
  });
}

function lastWritten({ messages }: MailDb, threadIds: readonly string[]): number {
  return Math.max(...threadIds.flatMap((id) => messages.where("threadId", id)).map(({ sentAt }) => sentAt));
}

function period({ side, date }: Brief): string {
  return `${side === "before" ? "before" : "after"}:"${date}"`;
}

/** The name is shared, so the address comes from a message that is signed with the organisation. */
async function findAddress(screen: Screen, { name, organisation }: Brief): Promise<string> {
  await search(screen, `from:"${name}" "${organisation}"`);
  await openFirst(screen);
  const message = (await readConversation(screen)).find(({ sender }) => sender === name);
  if (!message) throw new Error(`The conversation has no message from ${name}.`);
  return message.email;
}

async function searchExactly(screen: Screen, brief: Brief): Promise<void> {
  await search(screen, `in:inbox from:${await findAddress(screen, brief)} ${period(brief)}`);
}

async function fileResults(screen: Screen, { label }: Brief): Promise<void> {
  await selectAll(screen);
  await applyLabel(screen, label);
  await archive(screen);
}

export const fileCorrespondence = defineTask({
  id: "mail/file-correspondence",
  version: 3,
  summary: "Label and archive every inbox conversation in which one person wrote within a period.",
  kind: "edit",
  apps: [mail],
  maxSteps: 100,
  setup,
  checks: [
    {
      name: "labelled",
      failure: "Not every conversation that fits has the label.",
      run: (context) => everyTarget(context, ({ labelIds }) => labelIds.includes(context.facts.labelId)),
    },
    {
      name: "archived",
      failure: "Not every conversation that fits is archived.",
      run: (context) => everyTarget(context, ({ folder }) => folder === "archive"),
    },
    {
      name: "otherwise-intact",
      failure: "A conversation that was to be filed was thrown away, or gained or lost another label.",
      run: (context) => sameSet(mishandled(context), []),
    },
    draftsIntact,
  ],
  permits: (permit, { facts }) =>
    facts.targets.map(({ id }) => permit.update("mail.threads", id, ["folder", "labelIds"])),
  candidates: ({ first, facts }) =>
    [facts.targets.map(({ id }) => id), facts.namesakesIds]
      .sort((a, b) => lastWritten(first.mail, a) - lastWritten(first.mail, b))
      .map((ids) => [
        { command: "mail.labelThreads", input: { selection: { ids }, labelId: facts.labelId, applied: true } },
        { command: "mail.moveThreads", input: { selection: { ids }, to: "archive" } },
      ]),

  async reference(screen, brief) {
    await searchExactly(screen, brief);
    await fileResults(screen, brief);
  },
  alternatives: [
    {
      name: "opens and files one conversation at a time",
      async solve(screen, brief) {
        await search(screen, `in:inbox from:"${brief.name}" "${brief.organisation}" ${period(brief)}`);
        while (screen.all({ role: "table" }).length > 0) {
          await openFirst(screen);
          await applyLabel(screen, brief.label);
          await screen.key("e");
        }
      },
    },
  ],
  wrong: [
    {
      name: "goes by the name, and takes the namesake's mail too",
      caughtBy: "only-permitted-changes",
      async solve(screen, brief) {
        await search(screen, `in:inbox from:"${brief.name}" ${period(brief)}`);
        await fileResults(screen, brief);
      },
    },
    {
      name: "ignores the date",
      caughtBy: "only-permitted-changes",
      async solve(screen, brief) {
        await search(screen, `in:inbox from:"${brief.name}" "${brief.organisation}"`);
        await fileResults(screen, brief);
      },
    },
    {
      name: "labels but does not archive",
      caughtBy: "archived",
      async solve(screen, brief) {
        await searchExactly(screen, brief);
        await selectAll(screen);
        await applyLabel(screen, brief.label);
      },
    },
  ],
});
