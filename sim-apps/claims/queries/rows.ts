/** Records as the screens' tables show them. */

import { z } from "zod";
import { isoDay } from "../../../core/time.ts";
import { compareIds, compareText, foldText } from "../../kit/format.ts";
import { mustGet, type Reading } from "../model/context.ts";
import { statusOn } from "../model/coverage.ts";
import { outstandingOn, paidOnClaim, stageOf } from "../model/standing.ts";
import type { Claim, ClaimsDb, Escalation, Machine, Policy } from "../records.ts";

const PAGE_SIZE = 20;

export const pageNumber = z.int().min(1).default(1);
export const searchText = z.string().max(200, "Keep a search to 200 characters.").default("");

/** A page past the end gives the last. */
export function pageOf<T, Row>(items: readonly T[], asked: number, rowOf: (item: T) => Row) {
  const page = Math.max(1, Math.min(asked, Math.ceil(items.length / PAGE_SIZE)));
  const rows = items.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map(rowOf);
  return { rows, page, pageSize: PAGE_SIZE, total: items.length };
}

/** Accepts a record when each word of the search occurs in one of its texts. */
export function matching<T>(search: string, textsOf: (item: T) => readonly string[]): (item: T) => boolean {
  const terms = foldText(search).split(/\s+/).filter(Boolean);
  if (terms.length === 0) return () => true;
  return (item) => {
    const text = foldText(textsOf(item).join("\n"));
    return terms.every((term) => text.includes(term));
  };
}

export function newestFirst<R extends { readonly id: string }>(rows: readonly R[], when: (row: R) => number): R[] {
  return rows.toSorted((a, b) => when(b) - when(a) || compareIds(a, b));
}

export const userName = (db: ClaimsDb, id: string) => mustGet(db.users, id).name;
export const partyName = (db: ClaimsDb, id: string) => mustGet(db.parties, id).name;

export function claimRow(db: ClaimsDb, claim: Claim) {
  const { id, number, lossDate, cause, status, coverage, reserve } = claim;
  const { serial, model, noun } = mustGet(db.machines, claim.machineId);
  return {
    ...{ id, number, lossDate, cause, status, coverage, reserve, serial },
    equipment: `${model} ${noun}`,
    customer: partyName(db, claim.customerId),
    handler: userName(db, claim.handlerId),
    stage: stageOf(db, claim),
    paid: paidOnClaim(db, id),
    outstanding: outstandingOn(db, claim),
  };
}

export function claimRows(db: ClaimsDb, claims: readonly Claim[]) {
  return claims.toSorted((a, b) => compareText(b.number, a.number)).map((claim) => claimRow(db, claim));
}

export function policyRow({ db, now }: Reading, policy: Policy) {
  const { id, number, plan, starts, ends, premium, customerId } = policy;
  const status = statusOn(policy, isoDay(now));
  return { id, number, plan, starts, ends, premium, status, customer: partyName(db, customerId) };
}

/** Newest term first. */
export function policiesOf(context: Reading, customerId: string) {
  return context.db.policies
    .where("customerId", customerId)
    .toSorted((a, b) => compareText(b.starts, a.starts) || compareText(a.number, b.number))
    .map((policy) => policyRow(context, policy));
}

export function machinesOf(db: ClaimsDb, customerId: string): Machine[] {
  return db.machines.where("customerId", customerId).toSorted((a, b) => compareText(a.serial, b.serial));
}

export function escalationRow(db: ClaimsDb, escalation: Escalation) {
  const { number, customerId } = mustGet(db.claims, escalation.claimId);
  return {
    ...escalation,
    claim: number,
    customer: partyName(db, customerId),
    invoice: db.invoices.get(escalation.invoiceId ?? "")?.number ?? null,
    from: userName(db, escalation.fromId),
    to: userName(db, escalation.toId),
  };
}
