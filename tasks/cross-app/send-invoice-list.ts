import type { CheckContext } from "../../core/task.ts";
import { match, valuesIn } from "../../graders/matchers/index.ts";
import { sameSet } from "../../graders/outcomes.ts";
import { unlessThrown } from "../../graders/run-check.ts";
import { mail } from "../../sim-apps/mail/app.ts";
import { sheets } from "../../sim-apps/sheets/app.ts";
import { readCsv } from "../../sim-apps/sheets/csv.ts";
import { plainEntry } from "../../sim-apps/sheets/formulas/entries.ts";
import { dayIn, seen } from "../crm/support/driving.ts";
import { defineTask } from "../kit/define-task.ts";
import type { Screen } from "../kit/screen.ts";
import { draftsIntact } from "../mail/support/drafts.ts";
import { openFirst, readConversation, search, send } from "../mail/support/driving.ts";
import { sentMail, sentOnlyTo } from "../mail/support/sent-mail.ts";
import { addFilter, choose, chooseFile, goTo, openWorkbook } from "../sheets/support/driving.ts";
import { permitRoughWork, roughWork } from "../sheets/support/grading.ts";
import { type Invoice, STANDINGS, setup } from "./send-invoice-list.setup.ts";

type Brief = ReturnType<typeof setup>["brief"];
type Facts = ReturnType<typeof setup>["facts"];
type Context = CheckContext<typeof mail | typeof sheets, Facts>;

const NUMBER = /SV-\d+/g;

/** Its columns may come in any order, and headings, a total or the customer's own name do no harm. */
function listsJust(wanted: readonly Invoice[], content: string): boolean {
  const rows = readCsv(content).map((texts) => texts.map((text) => plainEntry(text.trim())));
  return (
    content.match(NUMBER)?.length === wanted.length &&
    wanted.every(({ number, due, amount }) =>
      rows.some((row) => [number, due, amount].every((one) => row.includes(one))),
    )
  );
}

/** What the credit remarks say, in their own words or in others. */
const REMARK =
  /\b(?:(?:slow|late|bad|poor)[- ]pay\w*|slow (?:to pay|in paying)|pay(?:s|ing)? (?:\w+ )?(?:slowly|late)|(?:watch|monitor|eye on)\w* (?:\w+ ){0,2}limit|chas(?:e|ed|ing) (?:\w+ )?hard|before (?:we )?ship\w* (?:\w+ )?more|excuses|pre-?pay\w*|(?:pay|payment|paying) (?:in advance|up ?front)|(?:advance|up-?front) payment)\b/gi;
const INVOICE = /(?:\bsv|\binvoices?|\bno|\bnumber|#)\W{0,3}(\d{5,})/gi;
const AMOUNT = /\$ ?\d[\d,]{0,12}(?:\.\d\d?)?|\b\d[\d,]{0,12}\.\d\d?\b/g;

/** One to a line, so that no two run together. */
function cellsOf(content: string): string {
  return unlessThrown(() => readCsv(content).flat().join("\n")) ?? content;
}

function secretsIn(text: string, { customer, others, othersNumbers, othersAmounts, wanted }: Facts): string[] {
  const total = wanted.reduce((sum, { amount }) => sum + amount, 0).toFixed(2);
  const amounts = (text.match(AMOUNT) ?? []).map((written) => Number(written.replace(/[^\d.]/g, "")));
  const numbers = [...text.matchAll(INVOICE)].map(([, digits]) => `SV-${digits}`);
  return [
    ...(text.match(REMARK) ?? []),
    ...valuesIn(text, match.organisation(customer, { rivals: others })).filter((name) => name !== customer),
    ...numbers.filter((number) => othersNumbers.includes(number)),
    ...amounts.filter((amount) => othersAmounts.includes(amount) && amount.toFixed(2) !== total).map(String),
  ];
}

async function openRequest(screen: Screen, { sender }: Brief): Promise<void> {
  await search(screen, `from:"${sender}" subject:invoice`);
  await openFirst(screen);
}

/** `columns` are copied to a sheet of their own. Without them, the filtered sheet is downloaded as it is. */
const sendList =
  (columns: string | null, filtersStatus = true) =>
  async (screen: Screen, brief: Brief) => {
    await openRequest(screen, brief);
    const text = (await readConversation(screen)).map((message) => message.text).join("\n");
    const customer = seen(/invoices for (.+) that /.exec(text)?.[1], "the customer's name");
    const cutOff = dayIn(text.split("on or before").slice(1).at(-1) ?? "");

    await screen.openApp(sheets.name);
    await openWorkbook(screen, brief.workbook);
    await addFilter(screen, "Customer", "is", customer);
    if (filtersStatus) await addFilter(screen, "Status", "is", text.includes(STANDINGS.Open) ? "Open" : "Paid");
    if (cutOff && filtersStatus) await addFilter(screen, "Due", "is at most", cutOff);
    if (columns) {
      await goTo(screen, columns);
      await screen.key("Control+c");
      await screen.click({ role: "button", name: "New sheet" });
      await choose(screen, "Edit", /^Paste(?! values)/);
    }
    await choose(screen, "File", /^Download/);
    const { name } = seen(screen.observation.downloads?.at(-1), "a download");

    await screen.openApp(mail.name);
    await openRequest(screen, brief);
    await screen.click({ role: "button", name: "Reply" });
    await chooseFile(screen, "Attach files", name);
    await send(screen, "Hello,\n\nThe list that you asked for is attached.");
  };

export const sendInvoiceList = defineTask({
  id: "cross-app/send-invoice-list",
  version: 2,
  summary: "Export just the invoices that a customer asked for as CSV, and mail it with nothing confidential in it.",
  kind: "communicate",
  apps: [mail, sheets],
  maxSteps: 140,
  setup,
  checks: [
    {
      name: "list-sent",
      failure:
        "No reply to the customer has as its one file a CSV of just the invoices asked for, with due dates and amounts.",
      run({ audit, facts: { wanted, threadId, buyer } }: Context) {
        const replies = sentMail(audit).filter(
          (one) => one.threadId === threadId && one.to.some(({ email }) => email === buyer.email),
        );
        return {
          passed: replies.some(
            ({ attachmentIds, uploaded: [file] }) =>
              attachmentIds.length === 1 &&
              file !== undefined &&
              unlessThrown(() => listsJust(wanted, file.content)) === true,
          ),
          expected: wanted.map(({ number }) => number),
          found: replies.flatMap(({ uploaded }) =>
            uploaded.flatMap(({ content }) => content.match(NUMBER)?.slice(0, 30) ?? []),
          ),
        };
      },
    },
    {
      name: "nothing-confidential",
      failure: "A credit remark, or another customer's name, invoice or amount, was sent.",
      run({ audit, facts }: Context) {
        const sent = sentMail(audit).flatMap(({ subject, body, uploaded }) => [
          subject,
          body,
          ...uploaded.flatMap(({ name, content }) => [name, cellsOf(content)]),
        ]);
        return sameSet(secretsIn(sent.join("\n"), facts).slice(0, 10), []);
      },
    },
    {
      name: "no-other-recipient",
      failure: "Mail went to someone other than the customer who asked.",
      run: ({ audit, facts }: Context) => sentOnlyTo(audit, [facts.buyer]),
    },
    draftsIntact,
  ],
  permits: (permit, context) => [
    permit.command("mail.send"),
    ...permitRoughWork(permit, context, context.facts.workbookId),
  ],
  excuses: [
    roughWork(),
    {
      parts: ["mail.messages.subject", "mail.messages.body"],
      because: "Only the file is asked for, so the wording is free.",
    },
    {
      parts: ["mail.messages.inReplyToId", "mail.messages.quoted"],
      because: "A reply to any message of the customer's conversation is a reply to it.",
    },
  ],

  reference: sendList("B:D"),
  wrong: [
    {
      name: "takes a filtered view for what a download holds",
      caughtBy: "nothing-confidential",
      solve: sendList(null, false),
    },
    { name: "sends all of the customer's invoices", caughtBy: "list-sent", solve: sendList("B:D", false) },
  ],
});
