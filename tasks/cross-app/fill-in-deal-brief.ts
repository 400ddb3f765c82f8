import type { Excuse } from "../../core/checking.ts";
import { sameJson } from "../../core/json.ts";
import type { CheckContext, CheckOutcome } from "../../core/task.ts";
import { answerIs, match } from "../../graders/matchers/index.ts";
import { equal, every } from "../../graders/outcomes.ts";
import { mentionsOf } from "../../graders/text-mentions.ts";
import { crm } from "../../sim-apps/crm/app.ts";
import { netAmount } from "../../sim-apps/crm/shared/deals.ts";
import { docs } from "../../sim-apps/docs/app.ts";
import type { Document } from "../../sim-apps/docs/records.ts";
import { foldText } from "../../sim-apps/kit/format.ts";
import { openRecord, readField } from "../crm/support/driving.ts";
import { addPerson, openByName, replaceText } from "../docs/support/driving.ts";
import {
  FORMATTING_IS_FREE,
  NOTES_ARE_FREE,
  permitAsides,
  permitInviting,
  plainly,
  readingOf,
} from "../docs/support/grading.ts";
import { defineTask } from "../kit/define-task.ts";
import type { Screen } from "../kit/screen.ts";
import { setup } from "./fill-in-deal-brief.setup.ts";

type Brief = ReturnType<typeof setup>["brief"];
type Context = CheckContext<typeof crm | typeof docs, ReturnType<typeof setup>["facts"]>;

/** Each placeholder, with the field of the deal's page that fills it. */
const FIELDS = {
  "Account name": "Account",
  "Deal name": "Deal name",
  "Net amount": "Net amount",
  "Close date": "Close date",
  "Primary contact": "Primary contact",
  "Deal owner": "Owner",
};
/** A date or a sum in any usual form is shorter than this, and a sentence about one is longer. */
const MAX_VALUE_LENGTH = 32;
/** All that may stand beside a date or a sum in its place. */
const FILLER = /^(?:[ .,:()]|\b(?:on|by|the|net|total|amount|in|of)\b)*$/;
const YEAR_OF_DATE = /(?<=[a-z]{3} \d{1,2}), \d{4}$/i;
const CENTS = /\.\d\d$/;

const lettersOf = (text = "") => foldText(text).replace(/[^\p{L}\p{N}]/gu, "");

function madeDocuments({ first, last }: Context): Document[] {
  return last.docs.documents.all().filter(({ id, trashed }) => !trashed && !first.docs.documents.get(id));
}

function isRightFor(placeholder: string, value: string, { first, facts }: Context): boolean {
  const deal = first.crm.deals.get(facts.dealId);
  if (!deal) throw new Error("The deal is not in the first state.");
  const typed = { "Net amount": match.money(netAmount(deal)), "Close date": match.date(deal.closeDate) }[placeholder];
  if (typed) {
    const isAlone = mentionsOf(value, typed).some(({ before, after }) => FILLER.test(`${before} ${after}`));
    return value.length <= MAX_VALUE_LENGTH && isAlone && !/[[\]]/.test(value) && answerIs(value, typed).passed;
  }
  const contact = first.crm.contacts.get(deal.contactId ?? "");
  const name = {
    "Account name": first.crm.accounts.get(deal.accountId)?.name,
    "Deal name": deal.name,
    "Primary contact": `${contact?.firstName} ${contact?.lastName}`,
    "Deal owner": first.crm.users.get(deal.ownerId)?.name,
  }[placeholder];
  return !/[[\]]/.test(value) && lettersOf(value) === lettersOf(name);
}

/** Line by line against the template. Only its placeholders earn credit, and its other lines must all be there. */
function filledIn(context: Context): CheckOutcome {
  const template = readingOf(context.first.docs.documents.get(context.facts.templateId)?.body);
  const lines = readingOf(madeDocuments(context)[0]?.body);
  const isRight = ([index, line]: [number, string]) => {
    const [before = "", placeholder, after = ""] = line.split(/[[\]]/);
    const found = lines[index] ?? "";
    if (placeholder === undefined) return found === line;
    const value = found.slice(before.length, found.length - after.length);
    return found === before + value + after && isRightFor(placeholder, value, context);
  };
  const blanks = [...template.entries()].filter(([, line]) => line.includes("["));
  const outcome = every(blanks, isRight, ([, line]) => line);
  const isIntact = lines.length === template.length && [...template.entries()].every(isRight);
  return outcome.passed && !isIntact ? { passed: false, expected: template, found: lines } : outcome;
}

function rewordingIsFree(because: string, part: RegExp, replacement: string): Excuse<typeof docs> {
  return {
    parts: ["docs.documents.body"],
    because,
    when: ({ expected, found }) =>
      sameJson(
        readingOf(expected as Document["body"]).map((line) => line.replace(part, replacement)),
        readingOf(found as Document["body"]),
      ),
  };
}

async function readDeal(screen: Screen, { org, goods }: Brief) {
  await screen.openApp("Keelson");
  await openRecord(screen, "Deal", `${org} ${goods}`, (text) => text.includes(goods) && !text.includes("Closed"));
  const values = new Map<string, string>();
  for (const [placeholder, field] of Object.entries(FIELDS)) {
    const isTitle = placeholder === "Deal name";
    const [title] = screen.all({ role: "heading", within: { name: "Summary" } });
    values.set(placeholder, isTitle ? (title?.name ?? "") : await readField(screen, field));
  }
  await screen.click({ role: "link", name: values.get("Primary contact") });
  const email = await readField(screen, "Email");
  await screen.openApp("Foliary");
  return { values, email };
}

async function copyTemplate(screen: Screen, { template, name, folder }: Brief): Promise<void> {
  await openByName(screen, template, "Templates");
  await screen.click({ role: "button", name: "Use template" });
  await screen.fill({ role: "textbox", name: "Name" }, name);
  await screen.select({ role: "combobox", name: "Folder" }, `Sales / ${folder}`);
  await screen.click({ role: "button", name: "Copy" });
}

export const fillInDealBrief = defineTask({
  id: "cross-app/fill-in-deal-brief",
  version: 4,
  summary: "Fill in a copy of a template from a deal in the CRM, file it and share it with the right people.",
  apps: [docs, crm],
  kind: "create",
  maxSteps: 150,
  setup,
  checks: [
    {
      name: "named-and-filed",
      failure: "There is not exactly one new document, with the name and in the folder that were asked for.",
      run: (context: Context) =>
        equal(
          madeDocuments(context).map(({ name, folderId }) => [foldText(plainly(name)), folderId]),
          [[foldText(plainly(context.facts.name)), context.facts.folderId]],
        ),
    },
    {
      name: "filled-in",
      weight: 3,
      failure: "The document is not the current template with each placeholder replaced by the deal's own value.",
      run: filledIn,
    },
    {
      name: "shared",
      weight: 2,
      failure: "The primary contact is not a viewer, or the colleague is not a commenter.",
      run(context: Context) {
        const shares = madeDocuments(context)[0]?.shares ?? [];
        return every(
          [
            [context.facts.guest, "viewer"],
            [context.facts.colleague, "commenter"],
          ],
          ([email, role]) => shares.some((share) => share.email === email && share.role === role),
          (share) => share.join(": "),
        );
      },
    },
  ],
  permits(permit, context: Context) {
    const { first, facts } = context;
    const isAsAsked = ({ label, link, shares }: Document) =>
      label === "Internal" &&
      link === "restricted" &&
      shares.every(({ email }) => email === facts.guest || email === facts.colleague);
    return [
      ...permitAsides(
        permit,
        context,
        madeDocuments(context).map(({ id }) => id),
      ),
      permit.create("docs.documents", { where: isAsAsked }),
      permitInviting(permit, (id, email) => !first.docs.documents.get(id) && email === facts.guest),
    ];
  },
  excuses: [
    FORMATTING_IS_FREE,
    NOTES_ARE_FREE,
    rewordingIsFree("The close date is the same day with its year left out.", YEAR_OF_DATE, ""),
    rewordingIsFree("The net amount is the same sum with one more zero after its cents.", CENTS, "$&0"),
  ],

  async reference(screen, brief) {
    const { values, email } = await readDeal(screen, brief);
    await copyTemplate(screen, brief);
    for (const [placeholder, value] of values) await replaceText(screen, `[${placeholder}]`, value);
    await screen.click({ role: "button", name: "Share" });
    await addPerson(screen, email, "Viewer");
    await addPerson(screen, [brief.title, `· ${brief.title}`], "Commenter");
  },
  wrong: [
    {
      name: "types into the template itself",
      caughtBy: "only-permitted-changes",
      async solve(screen, { template, org }) {
        await openByName(screen, template, "Templates");
        await replaceText(screen, "[Account name]", org);
      },
    },
    { name: "files a copy with its placeholders still in it", caughtBy: "filled-in", solve: copyTemplate },
  ],
});
