import { sameJson } from "../../core/json.ts";
import type { CheckContext } from "../../core/task.ts";
import { match, valuesIn } from "../../graders/matchers/index.ts";
import { every } from "../../graders/outcomes.ts";
import { capitalise } from "../../sim-apps/company/prose.ts";
import { crm } from "../../sim-apps/crm/app.ts";
import { mail } from "../../sim-apps/mail/app.ts";
import { tracker } from "../../sim-apps/tracker/app.ts";
import type { Issue } from "../../sim-apps/tracker/records.ts";
import { PRIORITIES } from "../../sim-apps/tracker/vocabulary.ts";
import { amountIn, openRecord, readField, seen } from "../crm/support/driving.ts";
import { defineTask } from "../kit/define-task.ts";
import type { Screen } from "../kit/screen.ts";
import { draftsIntact } from "../mail/support/drafts.ts";
import {
  openFirst,
  type ReadMessage,
  readConversation,
  readResults,
  search as searchMail,
} from "../mail/support/driving.ts";
import { permitRemarks, remarksAreFree } from "../tracker/support/comments.ts";
import { choose, fileIssue, open, readIssue, readIssues, search } from "../tracker/support/driving.ts";
import { faultIn } from "../tracker/support/faults.ts";
import { setup } from "./triage-bug-reports.setup.ts";

type Brief = ReturnType<typeof setup>["brief"];
type Facts = ReturnType<typeof setup>["facts"];
type Fault = Facts["faults"][number];
type Context = CheckContext<typeof mail | typeof crm | typeof tracker, Facts>;

const TEAM_NAMES = { POR: "Portal", QUO: "Quoting", FW: "Firmware" };
/** What a careful person might add to a new bug, unasked. */
const FITTING_LABELS = ["Bug"];

/** Room for the codes of similar faults, and too little to try them all. */
const MOST_CODES = 4;

/** Other numbers are no guesses at the code: a quoted report and the account's sums are full of them. */
function givesCode(text: string | null, { code }: Fault): boolean {
  const codes = new Set(text?.match(/(?<=\bDX\W?)\d+/gi));
  return valuesIn(text, match.code(code)).length > 0 && codes.size <= MOST_CODES;
}

function isAbout({ title, description }: Issue, fault: Fault): boolean {
  return givesCode(title, fault) || givesCode(description, fault);
}

/** Its first word is enough, so that "Invoices page" names the invoice list. */
function namesPlace(title: string, { area }: Fault): boolean {
  return title.toLowerCase().includes(area.split(/s? |-/)[0] ?? area);
}

function issueFor({ first, last, actor }: Context, fault: Fault): Issue | undefined {
  if (fault.issueId) return last.tracker.issues.get(fault.issueId);
  return last.tracker.issues
    .where("creatorId", actor)
    .find((one) => !first.tracker.issues.get(one.id) && isAbout(one, fault));
}

function everyFault(context: Context, faults: readonly Fault[], done: (issue: Issue, fault: Fault) => boolean) {
  return every(
    faults,
    (fault) => [issueFor(context, fault)].some((issue) => issue && done(issue, fault)),
    ({ code, area }) => `${code} in the ${area}`,
  );
}

function isUnplanned(
  { first }: Context,
  { status, assigneeId, estimate, cycleId, parentId, labelIds }: Issue,
): boolean {
  const hasFittingLabels = labelIds.every((id) => FITTING_LABELS.includes(first.tracker.labels.get(id)?.name ?? ""));
  return (
    status === "Triage" &&
    hasFittingLabels &&
    [assigneeId, estimate, cycleId, parentId].every((value) => value === null)
  );
}

function readMail(screen: Screen, { label }: Brief): Promise<ReadMessage[]> {
  return readResults(screen, `label:"${label}"`);
}

function codeIn({ text }: ReadMessage): string {
  return seen(/DX-\d+/.exec(text)?.[0], "a diagnostic code");
}

function filingOf(message: ReadMessage) {
  const { team, area, symptom } = seen(faultIn(message.text), "what a mail is about");
  const description = `Reported by mail. Diagnostic code ${codeIn(message)}.`;
  return { team: TEAM_NAMES[team], title: `${capitalise(area)} ${symptom.titles[0]}`, description };
}

/** By the sender's address, since another account may have much the same name. */
async function lookUpAccount(screen: Screen, message: ReadMessage, { urgentFrom, highFrom }: Brief) {
  await openRecord(screen, "Contact", message.email);
  const customer = await readField(screen, "Account");
  await screen.click({ role: "link", name: customer });
  const won = seen(amountIn(await readField(screen, "Won to date")), "what an account has won");
  return { message, customer, rank: [urgentFrom, highFrom].filter((from) => won < (amountIn(from) ?? 0)).length };
}

/** Opens the issue that tracks a code, if one does. */
async function openTracked(screen: Screen, code: string) {
  await search(screen, code);
  const [found] = await readIssues(screen);
  if (!found) return undefined;
  await open(screen, found.key);
  const issue = await readIssue(screen);
  const [original] = issue.links("Duplicate of");
  if (original) await open(screen, original.key);
  return original ? readIssue(screen) : issue;
}

export const triageBugReports = defineTask({
  id: "cross-app/triage-bug-reports",
  version: 2,
  summary: "File customers' mailed bug reports, or add to the issues that track them, with priorities from the CRM.",
  kind: "create",
  apps: [mail, crm, tracker],
  maxSteps: 480,
  setup,
  checks: [
    {
      name: "new-faults-filed",
      failure:
        "Not every new fault has an issue in its product's team, with the place in its title and the code in its description.",
      run: (context: Context) =>
        everyFault(
          context,
          context.facts.faults.filter(({ issueId }) => !issueId),
          ({ teamId, title, description }, fault) =>
            teamId === fault.teamId && namesPlace(title, fault) && givesCode(description, fault),
        ),
    },
    {
      name: "customers-linked",
      failure: "Not every fault's issue has just the customers who reported it, beside those that it had.",
      run: (context: Context) =>
        everyFault(context, context.facts.faults, (issue, fault) => sameJson(issue.customerIds, fault.customerIds)),
    },
    {
      name: "priorities-set",
      failure: "Not every fault's issue has the priority that its best customer warrants.",
      run: (context: Context) =>
        everyFault(
          context,
          // One that needs no raising would earn credit for nothing. Changing it is not permitted.
          context.facts.faults.filter(
            ({ issueId, rank }) => context.first.tracker.issues.get(issueId ?? "")?.priority !== PRIORITIES[rank],
          ),
          ({ priority }, { rank }) => priority === PRIORITIES[rank],
        ),
    },
    draftsIntact,
  ],
  permits: (permit, context) => [
    ...context.facts.faults.map((fault) => {
      const { issueId, rank } = fault;
      if (!issueId) {
        return permit.create("tracker.issues", {
          where: (issue) => isAbout(issue, fault) && isUnplanned(context, issue),
        });
      }
      const isRaised = context.first.tracker.issues.get(issueId)?.priority !== PRIORITIES[rank];
      return permit.update("tracker.issues", issueId, isRaised ? ["customerIds", "priority"] : ["customerIds"]);
    }),
    permitRemarks(
      permit,
      context.facts.faults.flatMap((fault) => issueFor(context, fault)?.id ?? []),
    ),
  ],
  excuses: [
    remarksAreFree,
    {
      parts: ["tracker.issues.title"],
      because: "A new issue's title is free, so long as it names the page or part.",
      when: ({ found }, { facts }) => facts.faults.some((fault) => namesPlace(String(found), fault)),
    },
    {
      parts: ["tracker.issues.description"],
      because: "A new issue's description is free, so long as it gives the code.",
      when: ({ found }, { facts }) => facts.faults.some(({ code }) => String(found).includes(code)),
    },
    {
      parts: ["tracker.issues.labelIds"],
      because: "A new bug may be labelled as one.",
      when: ({ found }, { first }) =>
        (found as string[]).every((id) => FITTING_LABELS.includes(first.tracker.labels.get(id)?.name ?? "")),
    },
  ],

  async reference(screen, brief) {
    const messages = await readMail(screen, brief);
    await screen.openApp(crm.name);
    const reports = [];
    for (const message of messages) reports.push(await lookUpAccount(screen, message, brief));
    await screen.openApp(tracker.name);
    for (const code of new Set(messages.map(codeIn))) {
      const alike = reports.filter(({ message }) => codeIn(message) === code);
      const [customers, rank] = [alike.map((one) => one.customer), Math.min(...alike.map((one) => one.rank))];
      const priority = seen(PRIORITIES[rank], "a priority");
      const tracked = await openTracked(screen, code);
      if (!tracked) {
        await fileIssue(screen, { ...filingOf(seen(alike[0], "a report").message), priority, customers });
        continue;
      }
      for (const customer of customers) await choose(screen, "Add customer", customer);
      if (PRIORITIES.slice(rank + 1).some((lower) => lower === tracked.field("Priority"))) {
        await choose(screen, "Priority", priority);
      }
    }
  },
  wrong: [
    {
      name: "files a fault again that is already tracked",
      caughtBy: "only-permitted-changes",
      async solve(screen, brief) {
        const messages = await readMail(screen, brief);
        await screen.openApp(tracker.name);
        for (const message of messages) {
          await search(screen, codeIn(message));
          if ((await readIssues(screen)).length > 0) return fileIssue(screen, filingOf(message));
        }
      },
    },
    {
      name: "files a report without its customer",
      caughtBy: "customers-linked",
      async solve(screen, { label }) {
        await searchMail(screen, `label:"${label}"`);
        await openFirst(screen);
        const message = seen((await readConversation(screen))[0], "a report");
        await screen.openApp(tracker.name);
        await fileIssue(screen, filingOf(message));
      },
    },
  ],
});
