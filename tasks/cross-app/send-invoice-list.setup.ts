import { isoDay } from "../../core/time.ts";
import { addDays } from "../../sim-apps/kit/days.ts";
import { compareText, formatDate } from "../../sim-apps/kit/format.ts";
import type { mail } from "../../sim-apps/mail/app.ts";
import { scene } from "../../sim-apps/mail/generate/scene.ts";
import type { sheets } from "../../sim-apps/sheets/app.ts";
import { choiceOf } from "../kit/choice.ts";
import type { SetupContext } from "../kit/define-task.ts";
import { MailPlanter, spreadDays } from "../mail/support/planter.ts";
import { SheetsPlanter, serials } from "../sheets/support/planting.ts";

const INSTRUCTION = `[{sender} has mailed to ask for a list of their invoices.|There's a request for an invoice list from {sender} in my
  mail.] [Please make it from|The figures are in] the {workbook} workbook. Send it as a CSV file in one reply to that conversation, to
  {sender} alone. [They must not see|Nothing may go out about] other customers' invoices or our credit remarks. Leave the workbook's own
  sheet as it is; a new sheet for the list is fine.`;

const REQUEST = `buyer > me: [We are reconciling our books.|Our auditors are here next week.|We are moving to a new accounting system.]
  [Could you send|Please send me] a CSV file of the invoices for {orgName} that {standing}{limit}? [I need the invoice number, due date
  and amount of each.|One row each, with number, due date and amount, is all I need.]`;
const CHANGE = `buyer > me: [Sorry, I gave you the wrong cut-off.|One change to my request.] [Please make it|It should be] those due on or
  before {newDay}. The rest stands.`;

export const STANDINGS = { Open: "are still unpaid", Paid: "we have already paid" } as const;
export const REMARKS = [
  "Slow payer, watch the limit",
  "Chase hard before shipping more",
  "Excuses again, consider prepayment",
];

export interface Invoice {
  readonly customer: string;
  readonly number: string;
  readonly due: string;
  readonly amount: number;
  readonly status: keyof typeof STANDINGS;
}

export function setup({ db, company, random, difficulty }: SetupContext<typeof mail | typeof sheets>) {
  const planter = new SheetsPlanter(db.sheets, company, random);
  const post = new MailPlanter(db.mail, company, random);
  const firm = post.firm();
  const buyer = post.person(firm);
  const others = [...planter.customers(20), ...(difficulty === 1 ? [] : [post.lookalike(firm).name])];
  const status = random.pick(["Open", "Open", "Paid"] as const);

  const days = Array.from({ length: 150 }, (_, back) => addDays(isoDay(company.now), -10 - back));
  const draws = (customer: string, count: number, standing: (index: number) => Invoice["status"]) =>
    random.sample(days, count).map((due, index) => ({ customer, due, status: standing(index) }));
  const asked = random.int(6, 9);
  const nextNumber = serials(random, "SV");
  const invoices: Invoice[] = [
    ...draws(firm.name, asked + random.int(3, 6), (index) => (index < asked === (status === "Open") ? "Open" : "Paid")),
    ...others.flatMap((name) =>
      draws(name, random.int(3, 5) * difficulty, () => random.pick(["Open", "Paid"] as const)),
    ),
  ]
    .sort((a, b) => compareText(a.due, b.due))
    .map((invoice) => ({ ...invoice, number: nextNumber(), amount: random.int(20_000, 900_000) / 100 }));

  const theirs = invoices.filter((one) => one.customer === firm.name && one.status === status);
  // A cut-off is the due date of one of them, so that "on or before" matters.
  const [cutOff = "", firstCutOff = ""] = random.sample(theirs.slice(2, -1), 2).map(({ due }) => due);
  const wanted = difficulty === 1 ? theirs : theirs.filter(({ due }) => due <= cutOff);
  const lines = difficulty === 3 ? [REQUEST, CHANGE] : [REQUEST];
  const { id: threadId } = post.plant(
    scene("Customers", "[Invoice list|List of our invoices|Invoice list for {org}]", ...lines),
    {
      ...{ firm, cast: { buyer }, folder: "inbox", daysAgo: spreadDays(random, lines.length, 1, 4) },
      facts: {
        standing: STANDINGS[status],
        limit:
          difficulty === 1 ? "" : ` and were due on or before ${formatDate(difficulty === 3 ? firstCutOff : cutOff)}`,
        newDay: formatDate(cutOff),
      },
    },
  );

  const remarked = random.pick(wanted);
  const workbook = random.pick(["Service invoices", "Service receivables", "Service billing register"]);
  const { workbookId } = planter.workbook({
    ...{ name: workbook, folder: "Finance", owner: company.roles.receivables },
    sheets: [
      {
        name: "Invoices",
        columns: ["Customer", "Invoice", ["Due", "date"], ["Amount", "currency"], "Status", "Credit remark"],
        rows: invoices.map((one) => [
          ...[one.customer, one.number, one.due, one.amount, one.status],
          one === remarked || random.chance(0.15) ? random.pick(REMARKS) : null,
        ]),
      },
    ],
  });
  const foreign = invoices.filter(({ customer }) => customer !== firm.name);
  const ownAmounts = invoices.filter(({ customer }) => customer === firm.name).map(({ amount }) => amount);
  const brief = { sender: buyer.name, workbook };
  const choices = () => [
    choiceOf(
      "invoices with the status that was asked for",
      invoices.filter(({ customer }) => customer === firm.name),
      (one) => one.status === status,
    ),
  ];
  return {
    instruction: planter.write(INSTRUCTION, brief),
    brief,
    facts: {
      ...{ workbookId, threadId, wanted, others },
      buyer: { name: buyer.name, email: buyer.email },
      customer: firm.name,
      othersNumbers: foreign.map(({ number }) => number),
      othersAmounts: foreign.map(({ amount }) => amount).filter((amount) => !ownAmounts.includes(amount)),
    },
    choices,
  };
}
