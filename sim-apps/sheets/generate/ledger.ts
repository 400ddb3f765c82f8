import type { Random } from "../../../core/random.ts";
import { DAY, isoDay } from "../../../core/time.ts";
import { isWorkday } from "../../company/calendar.ts";
import { directoryOf } from "../../company/directory.ts";
import { capitalise } from "../../company/prose.ts";
import type { Company, Organisation } from "../../company/types.ts";
import { monthStart } from "../../kit/days.ts";
import type { Line, Source, WorkbookPlan } from "./layout.ts";

export const LEDGER_NAME = "Sales ledger";
export const CATEGORIES = ["Equipment", "Parts", "Service", "Freight", "Training"] as const;
const LINES = 9980;
const DAYS = 730;

interface Item {
  readonly category: (typeof CATEGORIES)[number];
  readonly name: string;
  readonly price: number;
  readonly quantity: number;
}

/** What is sold without a deal, with the most that one line is for. An item that sells often is listed often. */
function everydayItems(random: Random, { business, products }: Company): Item[] {
  const item = (category: Item["category"], name: string, least: number, most: number, quantity: number) => ({
    ...{ category, name, quantity },
    price: random.int(least * 20, most * 20) / 20,
  });
  const models = products.filter(({ kind }) => kind === "equipment").map(({ model }) => model);
  const often = [
    item("Service", "Technician hour", 110, 150, 9),
    item("Service", "Call-out fee", 180, 260, 1),
    item("Service", "Inspection", 320, 480, 3),
    item("Freight", "Ground freight", 45, 90, 4),
  ];
  return [
    ...models.flatMap((model) =>
      business.parts.map((part) => item("Parts", `${capitalise(part)}, ${model}`, 25, 700, 6)),
    ),
    ...[1, 2, 3, 4, 5].flatMap(() => often),
    item("Freight", "Express freight", 140, 260, 2),
    item("Training", "Operator course", 380, 620, 5),
    item("Training", "Refresher course", 190, 300, 6),
  ];
}

function ledgerLines(random: Random, company: Company): Line[] {
  const directory = directoryOf(company);
  const days = Array.from({ length: DAYS }, (_, index) => company.now - (DAYS - index) * DAY).filter(isWorkday);
  const items = everydayItems(random, company);
  const customers = random.shuffle(company.organisations.filter(({ relationship }) => relationship === "Customer"));
  const deliveries = company.deals
    .filter(({ deliveryAt }) => deliveryAt !== null)
    .map((deal) => ({ deal, day: isoDay(deal.deliveryAt ?? 0) }));
  const lines: Line[] = [];
  let serial = random.int(20_000, 60_000);

  for (const [index, time] of days.entries()) {
    const day = isoDay(time);
    const invoice = (customer: Organisation, ownerId: string, sold: readonly Item[], mayBeVoid = true) => {
      const owner = directory.employee(ownerId);
      const rep = owner.leftAt !== null && owner.leftAt < time ? directory.employee(owner.managerId ?? ownerId) : owner;
      const isCredit = (sold[0]?.quantity ?? 0) < 0;
      const isOpen = !isCredit && random.chance(index > days.length - 30 ? 0.7 : 0.012);
      const status = mayBeVoid && random.chance(0.045) ? "Void" : isOpen ? "Open" : "Paid";
      const number = `${isCredit ? "CRN" : "INV"}-${serial++}`;
      for (const { category, name, quantity, price } of sold) {
        const amount = Math.round(quantity * price * 100) / 100;
        lines.push([day, number, customer.name, rep.name, category, name, quantity, price, amount, status]);
      }
    };
    for (const { deal } of deliveries.filter((delivery) => delivery.day === day)) {
      const kept = deal.discount?.status === "Approved" ? 100 - deal.discount.percent : 100;
      const sold = deal.lines.map(({ product: { kind, model, noun, listPrice }, quantity }) => ({
        category: capitalise(kind) as Item["category"],
        ...{ name: `${model} ${noun}`, quantity, price: (listPrice * kept) / 100 },
      }));
      invoice(directory.organisation(deal.organisationId), deal.ownerId, sold, false);
    }
    const due = Math.min(LINES, (LINES * (index + 1)) / days.length + random.int(-7, 7));
    while (lines.length < due) {
      // A few customers buy much more often than the rest.
      const customer = customers[Math.floor(random.float() ** 1.8 * customers.length)] as Organisation;
      if (customer.since > time) continue;
      const sign = random.chance(0.025) ? -1 : 1;
      const sold = Array.from({ length: sign < 0 ? 1 : random.int(1, 3) }, () => random.pick(items));
      invoice(
        customer,
        customer.ownerId,
        sold.map((one) => ({ ...one, quantity: sign * random.int(1, one.quantity) })),
      );
    }
  }
  return lines;
}

export function ledger({ company, random }: Source): WorkbookPlan {
  const { receivables, cfo, payables } = company.roles;
  const within = 'Ledger!$A:$A,">="&$A@,Ledger!$A:$A,"<="&EOMONTH($A@,0)';
  const months = Array.from({ length: 12 }, (_, back) => [
    monthStart(isoDay(company.now), -back),
    `=SUMIFS(Ledger!$I:$I,${within},Ledger!$J:$J,"<>Void")`,
    `=SUMIFS(Ledger!$I:$I,${within},Ledger!$J:$J,"Open")`,
    "=IF(B@=0,0,C@/B@)",
  ]);
  return {
    ...{ name: LEDGER_NAME, folder: "Finance", owner: receivables, editors: [cfo, payables] },
    sheets: [
      {
        name: "Ledger",
        columns: [
          "Date",
          "Invoice",
          "Customer",
          "Rep",
          "Category",
          "Item",
          "Qty",
          ["Unit price", "currency"],
          ["Amount", "currency"],
          "Status",
        ],
        rows: ledgerLines(random, company),
        protected: true,
      },
      {
        name: "By month",
        columns: ["Month from", ["Billed", "dollars"], ["Still open", "dollars"], ["Share open", "percent"]],
        rows: months,
      },
      {
        name: "Notes",
        columns: ["Topic", "Note"],
        rows: [
          ["Source", "Exported from billing each night. One row is one line of an invoice."],
          ["Void", "Issued in error. Leave these lines out of every total."],
          ["Credits", "Numbers that start with CRN are credit notes. Their amounts are negative, and they do count."],
          ["Rough work", `Add a sheet of your own. For a correction to the ledger, ask ${receivables.name}.`],
        ],
      },
    ],
  };
}
