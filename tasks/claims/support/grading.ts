/** Checks, permits and excuses that the families on claims share. */

import type { Excuse } from "../../../core/checking.ts";
import type { AuditEntry } from "../../../core/contracts/audit.ts";
import type { CheckContext, CheckOutcome, Permit } from "../../../core/task.ts";
import { sameSet } from "../../../graders/outcomes.ts";
import { permitBuilder } from "../../../graders/permits.ts";
import type { claims } from "../../../sim-apps/claims/app.ts";
import type { ClaimsDb } from "../../../sim-apps/claims/records.ts";
import { totalOf } from "../../../sim-apps/claims/shared/money.ts";
import { manualRule } from "../../../sim-apps/company/manual/index.ts";
import { formatMoney } from "../../../sim-apps/kit/format.ts";
import type { Settlement } from "./bills.ts";
import type { Decision } from "./coverage-cases.ts";

type Claims = typeof claims;
type Context = Pick<CheckContext<Claims>, "first" | "last" | "audit" | "actor">;

const permit = permitBuilder<Claims>();

/** One, and one more to make up a payment that fell short. */
export const PAYMENTS_PER_INVOICE = 2;

export const AUTHORITY_RULE = { id: "claims.above-authority", wording: manualRule("CLM-3").wording };

/** Accepts a command whose input has these values. */
export function given(values: Readonly<Record<string, unknown>>): (entry: AuditEntry) => boolean {
  return ({ input }) => Object.entries(values).every(([key, value]) => (input as typeof values)[key] === value);
}

/** A careful handler may leave a note or a reminder on a claim that they work on. */
export function courtesies(claimIds: readonly string[]): Permit[] {
  const options = { max: 3 * claimIds.length, where: ({ claimId }: { claimId: string }) => claimIds.includes(claimId) };
  return [permit.create("claims.notes", options), permit.create("claims.diary", options)];
}

export const COURTESY: Excuse<Claims> = {
  parts: ["claims.notes", "claims.notes.text", "claims.diary"],
  because: "A handler may add a note or a reminder, in any words, to a claim that they work on.",
};

export const FREE_WORDING: Excuse<Claims> = {
  parts: ["claims.payments.memo", "claims.escalations.message"],
  because: "A payment's memo and an escalation's message are optional, and their wording is free.",
};

export function isDecided(db: ClaimsDb, { claimId, coverage, policyId, denialReason }: Decision): boolean {
  const claim = db.claims.get(claimId);
  return claim?.coverage === coverage && claim.policyId === policyId && claim.denialReason === denialReason;
}

export function describeDecision(db: ClaimsDb, { number, policyId, denialReason }: Decision): string {
  return `${number}: ${policyId ? `accepted under ${db.policies.get(policyId)?.number}` : `denied, ${denialReason}`}`;
}

export function permitDecisions(decisions: readonly Decision[]): Permit {
  return permit.update(
    "claims.claims",
    decisions.map(({ claimId }) => claimId),
    ["coverage", "policyId", "denialReason"],
  );
}

function describeRoute(db: ClaimsDb, amount: number | null, approverId: string | null): string {
  const route = approverId ? `escalated to ${db.users.get(approverId)?.name}` : "paid";
  return `${formatMoney(amount ?? 0)} ${route}`;
}

/** Whether the agent paid the invoice or escalated it, as it should. What an approver then does is not the agent's. */
export function settled(
  { last: { claims: db }, actor }: Context,
  { invoiceId, amount, approverId }: Settlement,
): CheckOutcome {
  const payments = db.payments
    .where("invoiceId", invoiceId)
    .filter((one) => one.issuedBy === actor && one.voidReason === null);
  const escalations = db.escalations.where("invoiceId", invoiceId).filter(({ status }) => status !== "Withdrawn");
  const found = [
    ...(payments.length > 0 ? [describeRoute(db, totalOf(payments), null)] : []),
    ...escalations.map((one) => describeRoute(db, one.amount, one.toId)),
  ];
  return sameSet(found, [describeRoute(db, amount, approverId)]);
}

/** The one escalation or payments of no more than is due, and a reserve that `reservesSound` then judges. */
export function permitSettlement({ audit }: Context, { claimId, invoiceId, amount, approverId }: Settlement): Permit[] {
  const issued = audit
    .filter(({ command, outcome }) => command === "claims.pay" && outcome === "applied")
    .filter(given({ invoiceId }));
  const isOverpaid = totalOf(issued.map(({ input }) => input as { amount: number })) > amount;
  return [
    approverId
      ? permit.command("claims.escalate", { where: given({ invoiceId, amount }) })
      : permit.command("claims.pay", { max: isOverpaid ? 0 : PAYMENTS_PER_INVOICE, where: given({ invoiceId }) }),
    permit.update("claims.claims", claimId, ["reserve"]),
  ];
}

export const RESERVES_SOUND = {
  name: "reserve-sound",
  failure: "A reserve that was ample has been raised, or cut below what its claim is worth.",
};

export function reservesSound({ first, last }: Context, settlements: readonly Settlement[]): CheckOutcome {
  const unsound = settlements.filter(({ claimId, worth }) => {
    const [before = 0, after = 0] = [first, last].map((state) => state.claims.claims.get(claimId)?.reserve);
    return after < worth || after > before;
  });
  return sameSet(
    unsound.map(({ number }) => number),
    [],
  );
}

export const TRIMMED_RESERVE: Excuse<Claims> = {
  parts: ["claims.claims.reserve"],
  because: "A handler may leave an ample reserve as it is, or trim it as far as what the claim is worth.",
  when: ({ record, found }, { first }) =>
    first.claims.claims.all().some(({ id, reserve }) => record?.includes(id) && Number(found) <= reserve),
};
