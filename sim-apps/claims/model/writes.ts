/** Changes with their lines of history. Commands and the generator share them, so old claims read like new ones. */

import { formatMoney } from "../../kit/format.ts";
import type { Claim, Escalation, Invoice, Payment } from "../records.ts";
import { totalOf } from "../shared/money.ts";
import type { Writing } from "./context.ts";

interface ReserveChange {
  readonly from: number;
  readonly to: number;
  readonly reason: string;
}

/** A writer that counts each claim's history itself spares the generator a scan for every line. */
export interface Author extends Writing {
  nextPosition?(): number;
}

export function log(author: Author, claimId: string, text: string, reserve: ReserveChange | null = null): void {
  const { db, actor, now } = author;
  const position = author.nextPosition?.() ?? db.history.where("claimId", claimId).length;
  db.history.insert({ claimId, at: now, position, userId: actor, text, reserve });
}

export function recordClaim(
  author: Author,
  loss: Omit<Claim, "id" | "reportedAt" | "status" | "coverage" | "policyId" | "denialReason" | "reserve">,
): Claim {
  const undecided = { status: "Open", coverage: "Pending", policyId: null, denialReason: null, reserve: 0 } as const;
  const claim = author.db.claims.insert({ ...loss, ...undecided, reportedAt: author.now });
  log(author, claim.id, "Opened the claim");
  return claim;
}

export function recordCoverage(
  author: Author,
  claimId: string,
  decision: Pick<Claim, "coverage" | "policyId" | "denialReason">,
): void {
  const { db } = author;
  db.claims.update(claimId, decision);
  const accepted = decision.policyId && `Accepted coverage under ${db.policies.require(decision.policyId).number}`;
  const denied = decision.denialReason && `Denied coverage: ${decision.denialReason}`;
  log(author, claimId, accepted ?? denied ?? "Returned coverage to pending");
}

export function recordReserve(author: Author, claimId: string, to: number, reason: string): void {
  const from = author.db.claims.require(claimId).reserve;
  if (from === to) return;
  author.db.claims.update(claimId, { reserve: to });
  log(author, claimId, `Changed the reserve from ${formatMoney(from)} to ${formatMoney(to)}`, { from, to, reason });
}

export function recordStatus(author: Author, claimId: string, status: Claim["status"]): void {
  author.db.claims.update(claimId, { status });
  log(author, claimId, status === "Closed" ? "Closed the claim" : "Reopened the claim");
}

export function recordInvoice(
  author: Author,
  bill: Omit<Invoice, "id" | "receivedAt" | "enteredBy" | "status">,
): Invoice {
  const { db, actor, now } = author;
  const invoice = db.invoices.insert({ ...bill, receivedAt: now, enteredBy: actor, status: "Received" });
  log(author, bill.claimId, `Entered invoice ${bill.number} for ${formatMoney(totalOf(bill.lines))}`);
  return invoice;
}

export function recordInvoiceStatus(author: Author, invoice: Invoice, status: Invoice["status"]): void {
  author.db.invoices.update(invoice.id, { status });
  log(author, invoice.claimId, `Marked invoice ${invoice.number} as ${status.toLowerCase()}`);
}

/** To the account on file for the invoice's payee, unless `to` gives another. */
export function recordPayment(
  author: Author,
  invoice: Invoice,
  { amount, memo = "", to }: { amount: number; memo?: string; to?: { name: string; account: string } | null },
): Payment {
  const { db, actor, now } = author;
  const { name: payee, account } = to ?? db.parties.require(invoice.payeeId);
  const { id: invoiceId, claimId } = invoice;
  log(author, claimId, `Paid ${formatMoney(amount)} to ${payee}`);
  const issued = { issuedBy: actor, issuedAt: now, voidReason: null };
  return db.payments.insert({ claimId, invoiceId, amount, payee, account, memo, ...issued });
}

export function recordVoid(author: Author, payment: Payment, voidReason: string): void {
  author.db.payments.update(payment.id, { voidReason });
  log(author, payment.claimId, `Voided the payment of ${formatMoney(payment.amount)}`);
}

export function recordEscalation(
  author: Author,
  request: Omit<Escalation, "id" | "fromId" | "sentAt" | "status" | "answer">,
): Escalation {
  const { db, actor, now } = author;
  log(author, request.claimId, `Escalated to ${db.users.require(request.toId).name}: ${request.reason}`);
  return db.escalations.insert({ ...request, fromId: actor, sentAt: now, status: "Pending", answer: null });
}

export function recordAnswer(
  author: Author,
  escalation: Escalation,
  status: Escalation["status"],
  answer: string | null,
) {
  author.db.escalations.update(escalation.id, { status, answer });
  log(author, escalation.claimId, status === "Withdrawn" ? "Withdrew the escalation" : `${status} the escalation`);
}
