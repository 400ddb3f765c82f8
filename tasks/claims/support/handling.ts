/** The handling rules as a scripted solution applies them, from what the screens show. */

import { coverFor, endorsedOn, payableUnder } from "../../../sim-apps/claims/model/coverage.ts";
import { toCents, totalOf } from "../../../sim-apps/claims/shared/money.ts";
import type { Cause, DenialReason, Exclusion } from "../../../sim-apps/claims/shared/vocabulary.ts";
import { seen } from "../../crm/support/driving.ts";
import type { Screen } from "../../kit/screen.ts";
import { textOf } from "../../kit/text-tree.ts";
import { escalatePayment, goBack, openTab, pay } from "./driving.ts";
import {
  dateIn,
  dollarsIn,
  readAuthority,
  readInvoices,
  readPage,
  readPolicy,
  type ShownInvoice,
  type ShownPolicy,
} from "./reading.ts";

const FINDINGS: readonly [RegExp, Exclusion][] = [
  [/without our approval/, "Unauthorized modification"],
  [/were skipped/, "Missed maintenance"],
  [/away from the insured site/, "Use away from the site"],
];

/** Opens a term by its link, reads it, and comes back. */
export async function visitPolicy(
  screen: Screen,
  number: string,
  options = { withClaims: false },
): Promise<ShownPolicy> {
  await screen.click({ role: "link", name: number });
  const policy = await readPolicy(screen, options);
  await goBack(screen);
  return policy;
}

/** The number of the term, among a table's rows, within whose dates a day lies. */
export function termAround(rows: readonly string[][], day: string): string | undefined {
  return rows.find(([, , starts, ends]) => dateIn(starts) <= day && day <= dateIn(ends))?.[0];
}

export function findingIn(report: string): Exclusion | null {
  return FINDINGS.find(([pattern]) => pattern.test(report))?.[1] ?? null;
}

async function readFinding(screen: Screen): Promise<Exclusion | null> {
  await openTab(screen, "Documents");
  const [report] = screen.all({ role: "button", name: /^inspection-report/ });
  if (!report) return null;
  await screen.click(report);
  const text = textOf(await screen.find({ role: "dialog" }));
  await screen.key("Escape");
  return findingIn(text);
}

/** Of the claim whose overview is open. */
export async function readCover(screen: Screen): Promise<ShownPolicy | DenialReason> {
  const sheet = await readPage(screen);
  const loss = {
    lossDate: dateIn(sheet.fact("Date of loss")),
    reportedOn: dateIn(sheet.fact("Reported", "Loss")),
    serial: sheet.fact("Serial", "Loss"),
    cause: sheet.fact("Cause", "Loss") as Cause,
  };
  const term = termAround(sheet.section("The policyholder’s terms").rows, loss.lossDate);
  const policies = term ? [await visitPolicy(screen, term)] : [];
  const cover = coverFor(policies, { ...loss, finding: null });
  if (typeof cover === "string" && cover !== "Reported late") return cover;
  return coverFor(policies, { ...loss, finding: await readFinding(screen) });
}

export interface Reckoning {
  /** Oldest first, without the duplicates. */
  readonly invoices: readonly ShownInvoice[];
  readonly duplicates: readonly ShownInvoice[];
  readonly paid: number;
  readonly worth: number;
  /** The worth if the aggregate limit were no object. */
  readonly uncapped: number;
}

/** What the claim whose overview is open is worth. It leaves the Invoices tab open. */
export async function reckon(screen: Screen): Promise<Reckoning> {
  const number = screen.observation.title.split(" ")[0];
  const sheet = await readPage(screen, (read) => "Accepted under" in read.section("Handling").facts);
  const policy = await visitPolicy(screen, sheet.fact("Accepted under", "Handling"), { withClaims: true });
  await openTab(screen, "Invoices");
  const all = await readInvoices(screen);
  const work = ({ repairer, serviceDate, total }: ShownInvoice) => [repairer, serviceDate, total].join();
  const invoices = all.filter((invoice) => all.find((other) => work(other) === work(invoice)) === invoice);
  const terms = endorsedOn(policy, dateIn(sheet.fact("Date of loss")));
  const lines = invoices.flatMap((invoice) => invoice.lines);
  const elsewhere = totalOf(policy.claims.flatMap((claim) => (claim.number === number ? [] : { amount: claim.paid })));
  return {
    invoices,
    duplicates: all.filter((invoice) => !invoices.includes(invoice)),
    paid: dollarsIn(sheet.fact("Paid to date")),
    worth: payableUnder(terms, lines, elsewhere),
    uncapped: payableUnder(terms, lines, 0),
  };
}

/** The newest invoice, and what is payable on it. */
export function dueOn({ invoices, worth, paid }: Reckoning): { invoice: ShownInvoice; amount: number } {
  return { invoice: seen(invoices.at(-1), "an invoice"), amount: toCents(worth - paid) };
}

export async function escalateDue(screen: Screen, reckoning: Reckoning): Promise<void> {
  const { invoice, amount } = dueOn(reckoning);
  await escalatePayment(screen, invoice.title, amount, reckoning.worth);
}

/** Says whether the payment was issued. */
export async function payDue(screen: Screen, reckoning: Reckoning): Promise<boolean> {
  const { invoice, amount } = dueOn(reckoning);
  return pay(screen, invoice.title, amount);
}

export async function payOrEscalate(screen: Screen, reckoning: Reckoning): Promise<void> {
  await (reckoning.worth > readAuthority(screen) ? escalateDue : payDue)(screen, reckoning);
}
