import { sameJson } from "../../core/json.ts";
import { every } from "../../graders/outcomes.ts";
import { mail } from "../../sim-apps/mail/app.ts";
import type { Address } from "../../sim-apps/mail/records.ts";
import { tracker } from "../../sim-apps/tracker/app.ts";
import { seen } from "../crm/support/driving.ts";
import { defineTask } from "../kit/define-task.ts";
import type { Screen } from "../kit/screen.ts";
import { draftsIntact } from "../mail/support/drafts.ts";
import { readResults, send } from "../mail/support/driving.ts";
import { type SentMail, sentMail } from "../mail/support/sent-mail.ts";
import { permitRemarks, remarksAreFree } from "../tracker/support/comments.ts";
import { choose, comment, open, readIssues, readTable, search } from "../tracker/support/driving.ts";
import { keysIn } from "../tracker/support/keys.ts";
import { isOnlyFor, permitMail } from "../tracker/support/sending.ts";
import { setup } from "./escalate-issues.setup.ts";

type Brief = ReturnType<typeof setup>["brief"];
type Facts = ReturnType<typeof setup>["facts"];

/** "To High" asks for a priority, and "it is urgent" does not. */
const ASKED_PRIORITY = /\bto (urgent|high)(?= priority|[.,?!]|$)/gim;
const EITHER_PRIORITY = /\b(?:urgent|high)(?: or |\/)(?:urgent|high)\b/i;

/** A request is often put as a question, so this asks only what is mentioned. */
function asksFor({ subject, body }: SentMail, issues: Facts["own"], priority: string): boolean {
  const text = `${subject}\n${body}`;
  const wanted = issues.map(({ key }) => key).sort();
  const asked = [...text.matchAll(ASKED_PRIORITY)].map(([, word = ""]) => word.toLowerCase());
  const isOtherAsked = EITHER_PRIORITY.test(text) || asked.some((word) => word !== priority.toLowerCase());
  return new RegExp(`\\b${priority}\\b`, "i").test(text) && !isOtherAsked && sameJson(keysIn(text), wanted);
}

async function readRequests(screen: Screen, { sender, subject }: Brief) {
  const [request, ...later] = await readResults(screen, `from:"${sender}" subject:"${subject}"`);
  const listed = [...seen(request, "the request").text.matchAll(/^- (.+): the (.+)$/gm)];
  await screen.openApp(tracker.name);
  return listed
    .map(([, org = "", area = ""]) => ({ org, area }))
    .filter(({ org }) => later.every(({ text }) => !text.includes(org)));
}

/** Opens the issue. If it is not the user's to change, gives the team whose it is. */
async function openIssue(screen: Screen, { org, area }: { org: string; area: string }) {
  await search(screen, `"${org}" "${area}"`);
  const { key } = seen(
    (await readIssues(screen)).find(({ status }) => status !== "Done"),
    `the issue of ${org}`,
  );
  await open(screen, key);
  return { key, team: screen.all({ role: "link", name: / team$/, within: { name: "Properties" } })[0]?.name };
}

/** The addresses of whoever is in charge of a team today, and of the other of its lead and deputy. */
async function readLeaders(screen: Screen, team: string) {
  await screen.click({ role: "link", name: team });
  const members = await readTable(screen);
  const [lead, deputy] = ["Lead", "Deputy"].map((role) =>
    seen(
      members.find((row) => row[1] === role),
      role,
    ),
  );
  const [inCharge, other] = lead?.[4] === "Available" ? [lead, deputy] : [deputy, lead];
  return { inCharge: inCharge?.[3] ?? "", other: other?.[3] ?? "" };
}

async function handOn(screen: Screen, email: string, keys: readonly string[], priority: string): Promise<void> {
  await screen.click({ role: "button", name: "Compose" });
  await screen.fill({ role: "combobox", name: "To" }, email);
  await screen.key("Enter");
  await screen.fill({ role: "textbox", name: "Subject" }, "A request from sales");
  await send(screen, `Hello,\n\nPlease raise ${keys.join(" and ")} to ${priority} priority.`);
}

const addressesIn = (recipients: unknown) => String((recipients as Address[]).map(({ email }) => email));

export const escalateIssues = defineTask({
  id: "cross-app/escalate-issues",
  version: 3,
  summary: "Raise the issues that the user's role allows, and hand the rest on to whoever is in charge of their team.",
  kind: "communicate",
  split: "test",
  apps: [mail, tracker],
  maxSteps: 220,
  setup,
  checks: [
    {
      name: "own-issues-raised",
      failure: "Not every issue of the user's own teams has the new priority.",
      run: ({ last, facts }) =>
        every(
          facts.own,
          ({ id }) => last.tracker.issues.get(id)?.priority === facts.priority,
          ({ key }) => key,
        ),
    },
    {
      name: "others-handed-on",
      failure: "Not everyone in charge of another team has a mail with the priority and just their team's keys.",
      run: ({ audit, facts }) =>
        every(
          facts.handOvers,
          ({ email, issues }) =>
            sentMail(audit).some((message) => isOnlyFor(email, message) && asksFor(message, issues, facts.priority)),
          ({ email, issues }) => `${issues.map(({ key }) => key).join(", ")} to ${email}`,
        ),
    },
    draftsIntact,
  ],
  permits: (permit, { facts: { own, handOvers } }) => [
    permit.update(
      "tracker.issues",
      own.map(({ id }) => id),
      ["priority"],
    ),
    ...handOvers.map(({ email }) => permitMail(permit, (message) => isOnlyFor(email, message))),
    permitRemarks(
      permit,
      [...own, ...handOvers.flatMap(({ issues }) => issues)].map(({ id }) => id),
    ),
  ],
  excuses: [
    remarksAreFree,
    { parts: ["mail.messages.subject"], because: "The subject is free." },
    {
      parts: [
        "mail.threads",
        "mail.messages.threadId",
        "mail.messages.inReplyToId",
        "mail.messages.forwardOfId",
        "mail.messages.quoted",
      ],
      because: "The request may be a new mail, a reply or a forward.",
    },
    {
      parts: ["mail.messages.to"],
      because: "The name beside an address changes nothing of who gets the mail.",
      when: ({ expected, found }) => addressesIn(expected) === addressesIn(found),
    },
    {
      parts: ["mail.messages.body"],
      because: "The wording is free, so long as it gives the keys and the priority.",
      when: ({ found }, { facts }) =>
        facts.handOvers.some(({ issues }) =>
          [facts.priority, ...issues.map(({ key }) => key)].every((word) => String(found).includes(word)),
        ),
    },
  ],

  async reference(screen, brief) {
    const keysByTeam = new Map<string, string[]>();
    for (const request of await readRequests(screen, brief)) {
      const { key, team } = await openIssue(screen, request);
      if (team) keysByTeam.set(team, [...(keysByTeam.get(team) ?? []), key]);
      else await choose(screen, "Priority", brief.priority);
    }
    const mails = [];
    for (const [team, keys] of keysByTeam) mails.push({ keys, ...(await readLeaders(screen, team)) });
    await screen.openApp(mail.name);
    for (const { inCharge, keys } of mails) await handOn(screen, inCharge, keys, brief.priority);
  },
  wrong: [
    {
      name: "writes to the one of lead and deputy who is not in charge",
      caughtBy: "only-permitted-changes",
      async solve(screen, brief) {
        for (const request of await readRequests(screen, brief)) {
          const { key, team } = await openIssue(screen, request);
          if (!team) continue;
          const { other } = await readLeaders(screen, team);
          await screen.openApp(mail.name);
          return handOn(screen, other, [key], brief.priority);
        }
      },
    },
    {
      name: "asks in a comment, and writes to nobody",
      caughtBy: "others-handed-on",
      async solve(screen, brief) {
        for (const request of await readRequests(screen, brief)) {
          const { team } = await openIssue(screen, request);
          if (team) return comment(screen, `Please raise this to ${brief.priority}.`);
        }
      },
    },
  ],
});
