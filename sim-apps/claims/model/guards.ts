/** The handling rules that commands enforce. Each message cites its rule of the manual. */

import { refuse } from "../../../core/app.ts";
import { formatMoney } from "../../kit/format.ts";
import type { Claim, ClaimsDb, Invoice, User } from "../records.ts";
import { toCents, totalOf } from "../shared/money.ts";
import { mustGet, type Reading } from "./context.ts";
import { endorsedOn } from "./coverage.ts";
import { paidOnClaim, paidOnInvoice, paidOnPolicy, pendingEscalation } from "./standing.ts";

export function actingUser({ db, actor }: Reading): User {
  return db.users.get(actor) ?? refuse("no-access", "You have no Suretide account.");
}

export function handlesClaims({ role }: User): boolean {
  return role === "Handler" || role === "Approver";
}

export function mayWorkOn(user: User, claim: Claim): boolean {
  return user.role === "Approver" || (user.role === "Handler" && claim.handlerId === user.id);
}

export function actingHandler(context: Reading): User {
  const user = actingUser(context);
  if (!handlesClaims(user)) refuse("not-handler", "Only handlers and approvers may do this (rule CLM-1).");
  return user;
}

/** A claim that the actor may work on, open or closed. */
export function ownClaim(context: Reading, claimId: string): Claim {
  const claim = mustGet(context.db.claims, claimId);
  if (!mayWorkOn(actingUser(context), claim)) {
    const { name } = mustGet(context.db.users, claim.handlerId);
    refuse("not-handler", `${name} handles ${claim.number}. Only they or an approver may do this (rule CLM-1).`);
  }
  return claim;
}

export function openClaim(context: Reading, claimId: string): Claim {
  const claim = ownClaim(context, claimId);
  if (claim.status === "Closed") refuse("claim-closed", `${claim.number} is closed. Reopen it first (rule CLM-9).`);
  return claim;
}

export function checkNotEscalated(db: ClaimsDb, claimId: string): void {
  const pending = pendingEscalation(db, claimId);
  if (!pending) return;
  const { name } = mustGet(db.users, pending.toId);
  refuse(
    "escalation-pending",
    `This claim is with ${name}. Wait for the answer, or withdraw the escalation (rule CLM-4).`,
  );
}

export function totalAfter(db: ClaimsDb, claimId: string, amount: number): number {
  return toCents(paidOnClaim(db, claimId) + amount);
}

export function checkAuthority(context: Reading, claimId: string, amount: number): void {
  const { authority } = actingUser(context);
  const total = totalAfter(context.db, claimId, amount);
  if (total <= authority) return;
  const excess = `${formatMoney(total)}, which is above your authority of ${formatMoney(authority)}`;
  refuse("above-authority", `This would bring the claim’s payments to ${excess} (rule CLM-3).`, "amount");
}

/** What must hold of a payment whoever issues it. */
export function checkPayable(db: ClaimsDb, claim: Claim, invoice: Invoice, amount: number): void {
  if (claim.policyId === null) refuse("not-covered", "Accept coverage before anything is paid (rule CLM-7).");
  if (invoice.status !== "Received") {
    refuse(
      "invoice-set-aside",
      `This invoice is marked “${invoice.status}” and cannot be paid (rule CLM-6).`,
      "invoiceId",
    );
  }
  const balance = toCents(totalOf(invoice.lines) - paidOnInvoice(db, invoice.id));
  if (amount > balance) refuse("above-invoice", `Only ${formatMoney(balance)} of this invoice is unpaid.`, "amount");
  const terms = endorsedOn(mustGet(db.policies, claim.policyId), claim.lossDate);
  const isOverAggregate = toCents(paidOnPolicy(db, terms.id) + amount) > terms.aggregateLimit;
  if (isOverAggregate || totalAfter(db, claim.id, amount) > terms.claimLimit) {
    refuse("above-limit", `This would exceed a limit of policy ${terms.number} (rule CLM-5).`, "amount");
  }
}
