/** What a policy covers on a given day. Days are written as `2026-03-14`, so they compare as text. */

import { DAY, dayStart } from "../../../core/time.ts";
import type { Line, Policy } from "../records.ts";
import { toCents, totalOf } from "../shared/money.ts";
import type { Cause, DenialReason, Exclusion, POLICY_STATUSES } from "../shared/vocabulary.ts";

export const DAYS_TO_REPORT = 30;

export type Wording = Omit<Policy, "id" | "customerId" | "plan" | "premium">;

export interface Loss {
  readonly serial: string;
  readonly lossDate: string;
  readonly reportedOn: string;
  readonly cause: Cause;
  /** What an inspection found to have led to it. */
  readonly finding: Exclusion | null;
}

export function statusOn(policy: Wording, day: string): (typeof POLICY_STATUSES)[number] {
  if (day < policy.starts) return "Not started";
  if (policy.cancelledFrom !== null && day >= policy.cancelledFrom) return "Cancelled";
  if (day > policy.ends) return "Expired";
  return policy.lapses.some(({ from, to }) => from <= day && day <= to) ? "Lapsed" : "In force";
}

/** The policy with the endorsements that have taken effect by that day. */
export function endorsedOn<P extends Wording>(policy: P, day: string): P {
  const terms = { ...policy };
  for (const { effective, change, value } of policy.endorsements) {
    if (effective > day) continue;
    if (change === "Add equipment") terms.serials = [...terms.serials, value];
    if (change === "Remove equipment") terms.serials = terms.serials.filter((serial) => serial !== value);
    if (change === "Add peril") terms.perils = [...terms.perils, value];
    if (change === "Remove peril") terms.perils = terms.perils.filter((peril) => peril !== value);
    if (change === "New deductible") terms.deductible = value;
    if (change === "New aggregate limit") terms.aggregateLimit = value;
  }
  return terms;
}

/** The term that covers a loss, or the first reason why none does. The app leaves this to the handler. */
export function coverFor<P extends Wording>(policies: readonly P[], loss: Loss): P | DenialReason {
  const inForce = policies.filter((policy) => statusOn(policy, loss.lossDate) === "In force");
  if (inForce.length === 0) return "No policy in force";
  const policy = inForce.find((one) => endorsedOn(one, loss.lossDate).serials.includes(loss.serial));
  if (!policy) return "Equipment not insured";
  if (!endorsedOn(policy, loss.lossDate).perils.some((peril) => peril === loss.cause)) return "Peril not covered";
  if (loss.finding && policy.exclusions.includes(loss.finding)) return "Exclusion applies";
  return dayStart(loss.reportedOn) - dayStart(loss.lossDate) > DAYS_TO_REPORT * DAY ? "Reported late" : policy;
}

export function coveredCosts({ unpaidCosts }: Wording, lines: readonly Line[]): number {
  return totalOf(lines.filter(({ type }) => !unpaidCosts.includes(type)));
}

/** What a claim with these lines is worth in all. `terms` are those of its date of loss. */
export function payableUnder(terms: Wording, lines: readonly Line[], paidOnOtherClaims: number): number {
  const net = coveredCosts(terms, lines) - terms.deductible;
  return toCents(Math.max(0, Math.min(net, terms.claimLimit, terms.aggregateLimit - paidOnOtherClaims)));
}
