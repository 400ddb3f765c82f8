/** What follows from a claim's records. */

import type { Claim, ClaimsDb, Escalation, Invoice, Payment, User } from "../records.ts";
import { toCents, totalOf } from "../shared/money.ts";

function standing(payments: readonly Payment[]): number {
  return totalOf(payments.filter(({ voidReason }) => voidReason === null));
}

export function paidOnClaim(db: ClaimsDb, claimId: string): number {
  return standing(db.payments.where("claimId", claimId));
}

export function paidOnInvoice(db: ClaimsDb, invoiceId: string): number {
  return standing(db.payments.where("invoiceId", invoiceId));
}

export function paidOnPolicy(db: ClaimsDb, policyId: string): number {
  return standing(db.claims.where("policyId", policyId).flatMap(({ id }) => db.payments.where("claimId", id)));
}

/** Closing a claim releases what is left of its reserve. */
export function outstandingOn(db: ClaimsDb, claim: Claim): number {
  return claim.status === "Closed" ? 0 : toCents(claim.reserve - paidOnClaim(db, claim.id));
}

export function unsettledInvoices(db: ClaimsDb, claimId: string): Invoice[] {
  return db.invoices
    .where("claimId", claimId)
    .filter(({ id, status }) => status === "Received" && !paidOnInvoice(db, id));
}

export function pendingEscalation(db: ClaimsDb, claimId: string): Escalation | undefined {
  return db.escalations.where("claimId", claimId).find(({ status }) => status === "Pending");
}

export function isAway({ awayUntil }: User, today: string): boolean {
  return awayUntil !== null && today <= awayUntil;
}

export function stageOf(db: ClaimsDb, claim: Claim) {
  if (claim.status === "Closed") return "Closed";
  if (pendingEscalation(db, claim.id)) return "Escalated";
  if (claim.coverage === "Pending") return "Coverage review";
  if (claim.coverage === "Denied") return "Denied";
  if (unsettledInvoices(db, claim.id).length > 0) return "Invoice review";
  return paidOnClaim(db, claim.id) > 0 ? "Paid" : "Awaiting invoice";
}
