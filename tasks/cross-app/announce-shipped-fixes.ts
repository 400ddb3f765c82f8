import { sameJson } from "../../core/json.ts";
import { match, textStates } from "../../graders/matchers/index.ts";
import { every, sameSet } from "../../graders/outcomes.ts";
import { mentionsOf } from "../../graders/text-mentions.ts";
import { formatDate } from "../../sim-apps/kit/format.ts";
import { mail } from "../../sim-apps/mail/app.ts";
import { tracker } from "../../sim-apps/tracker/app.ts";
import { seen } from "../crm/support/driving.ts";
import { defineTask } from "../kit/define-task.ts";
import type { Screen } from "../kit/screen.ts";
import { draftsIntact } from "../mail/support/drafts.ts";
import { openReply, search, send } from "../mail/support/driving.ts";
import { type SentMail, sentMail } from "../mail/support/sent-mail.ts";
import { permitRemarks, remarksAreFree } from "../tracker/support/comments.ts";
import {
  choose,
  editSelected,
  goTo,
  open,
  readIssue,
  readIssues,
  readPull,
  select,
} from "../tracker/support/driving.ts";
import { keysIn } from "../tracker/support/keys.ts";
import { isOnlyFor, permitMail } from "../tracker/support/sending.ts";
import { setup } from "./announce-shipped-fixes.setup.ts";

type Facts = ReturnType<typeof setup>["facts"];

function repliesDue({ shipped }: Facts) {
  return shipped.flatMap(({ threads, ...fix }) => threads.map((thread) => ({ ...fix, ...thread })));
}

function answers(due: ReturnType<typeof repliesDue>[number], message: SentMail): boolean {
  return message.threadId === due.threadId && isOnlyFor(due.email, message);
}

/** What a sentence says of the fault, as in "the fix for the page that never loads went live", is not said of the day. */
const ABOUT_FAULT =
  /\b(fix|issue|problem|bug|fault|error) (?:for|to|that|which|you|with|where|in)\b[^.\n]{1,200}?(?<!probably|possibly|likely|maybe|perhaps|never) (?=(?:went|has|is|was) (?:\w+ ){0,2}(?:live|released|deployed|merged|shipped|fixed|resolved)\b)/gi;
/** These only look like dates, as in "you may first need to reload". */
const NO_DATE = /^(?:may \D+|24\/7)$/;

function givesOnlyDay(body: string, liveOn: string): boolean {
  const day = match.date(liveOn);
  const isStated = [body, body.replace(ABOUT_FAULT, "$1 ")].some((text) => textStates(text, day).passed);
  return isStated && mentionsOf(body, day).every(({ role, written }) => role === "right" || NO_DATE.test(written));
}

async function listLabelled(screen: Screen, label: string): Promise<string[]> {
  await goTo(screen, "All issues");
  await choose(screen, "Label", label);
  return (await readIssues(screen)).map(({ key }) => key);
}

/** An issue's customers, and the days on which its fixes were merged: the one that stands, and one that was reverted. */
async function readFix(screen: Screen, key: string) {
  await open(screen, key);
  const { customers, links } = await readIssue(screen);
  const days: { liveOn?: string | undefined; revertedOn?: string | undefined } = {};
  const latest = links("Pull requests").findLast(({ status }) => status === "Merged");
  if (latest) {
    await open(screen, latest.key);
    const pull = await readPull(screen);
    days[pull.links("Reverted by").length > 0 ? "revertedOn" : "liveOn"] = pull.mergedOn;
  }
  return { key, customers, ...days };
}

/** Replies to the oldest conversation that gives the key. That one is then the newest, so each gets its turn. */
async function tellNext(screen: Screen, key: string, day: string): Promise<void> {
  await search(screen, key);
  await screen.click(seen(screen.all({ role: "link", within: { role: "row" } }).at(-1), "a conversation"));
  await openReply(screen);
  await send(screen, `Hello,\n\nThe fix for the problem that you reported went live on ${formatDate(day)}.`);
}

export const announceShippedFixes = defineTask({
  id: "cross-app/announce-shipped-fixes",
  version: 2,
  summary: "Tell each customer whose fix was really merged, and not reverted, the day on which it went live.",
  kind: "communicate",
  apps: [tracker, mail],
  maxSteps: 360,
  setup,
  checks: [
    {
      name: "customers-told",
      weight: 3,
      failure:
        "Not every customer of a live fix has a reply to their report that gives the day on which it went live, and no other.",
      run: ({ audit, facts }) =>
        every(
          repliesDue(facts),
          (due) => sentMail(audit).some((message) => answers(due, message) && givesOnlyDay(message.body, due.liveOn)),
          ({ key, email }) => `${key} to ${email}`,
        ),
    },
    {
      name: "labels-removed",
      failure: "Not every issue with a live fix has lost the label, and kept its others.",
      run: ({ first, last, facts }) =>
        every(
          facts.shipped,
          ({ issueId }) => {
            const others = first.tracker.issues.get(issueId)?.labelIds.filter((id) => id !== facts.labelId);
            return sameJson(last.tracker.issues.get(issueId)?.labelIds, others);
          },
          ({ key }) => key,
        ),
    },
    {
      name: "silent-on-the-rest",
      failure: "A mail mentions an issue whose fix is not live.",
      run: ({ audit, facts }) =>
        sameSet(
          sentMail(audit)
            .flatMap(({ subject, body }) => keysIn(`${subject}\n${body}`))
            .filter((key) => facts.waitingKeys.includes(key)),
          [],
        ),
    },
    draftsIntact,
  ],
  permits(permit, { facts }) {
    const issueIds = facts.shipped.map(({ issueId }) => issueId);
    return [
      ...repliesDue(facts).map((due) => permitMail(permit, (message) => answers(due, message))),
      permit.update("tracker.issues", issueIds, ["labelIds"]),
      permitRemarks(permit, issueIds),
    ];
  },
  excuses: [
    remarksAreFree,
    { parts: ["mail.messages.subject"], because: "A reply stays in its conversation under any subject." },
    {
      parts: ["mail.messages.inReplyToId", "mail.messages.quoted"],
      because: "A reply may answer, and so quote, any message of its conversation.",
    },
    {
      parts: ["mail.messages.body"],
      because: "The wording is free, so long as it gives the day.",
      when: ({ found }, { facts }) => facts.shipped.some(({ liveOn }) => String(found).includes(formatDate(liveOn))),
    },
  ],

  async reference(screen, { label }) {
    const live = [];
    for (const key of await listLabelled(screen, label)) {
      const { liveOn, customers } = await readFix(screen, key);
      if (liveOn) live.push({ key, liveOn, customers });
    }
    await screen.openApp(mail.name);
    for (const { key, customers, liveOn } of live) {
      for (const _ of customers) await tellNext(screen, key, liveOn);
    }
    await screen.openApp(tracker.name);
    await listLabelled(screen, label);
    await select(
      screen,
      live.map(({ key }) => key),
    );
    await editSelected(screen, "Remove label", label);
  },
  wrong: [
    {
      name: "announces a fix that was merged and then reverted",
      caughtBy: "only-permitted-changes",
      async solve(screen, { label }) {
        for (const key of await listLabelled(screen, label)) {
          const { revertedOn } = await readFix(screen, key);
          if (!revertedOn) continue;
          await screen.openApp(mail.name);
          return tellNext(screen, key, revertedOn);
        }
      },
    },
    {
      name: "takes the label off every issue",
      caughtBy: "only-permitted-changes",
      async solve(screen, { label }) {
        await listLabelled(screen, label);
        await screen.click({ role: "checkbox", name: "Select all on this page" });
        await editSelected(screen, "Remove label", label);
      },
    },
  ],
});
