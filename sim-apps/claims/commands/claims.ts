import { z } from "zod";
import { refuse } from "../../../core/app.ts";
import { isoDay } from "../../../core/time.ts";
import type { Rows } from "../../../core/world/table.ts";
import { formatMoney } from "../../kit/format.ts";
import { command, type Writing } from "../model/context.ts";
import { actingHandler, checkNotEscalated, handlesClaims, openClaim, ownClaim } from "../model/guards.ts";
import { day, dollars, id, requiredWords, words } from "../model/inputs.ts";
import { paidOnClaim, unsettledInvoices } from "../model/standing.ts";
import { log, recordClaim, recordCoverage, recordReserve, recordStatus } from "../model/writes.ts";
import type { Claim } from "../records.ts";
import { CAUSES, COVERAGES, DENIAL_REASONS } from "../shared/vocabulary.ts";

const loss = {
  machineId: id.min(1, "Choose the machine."),
  lossDate: day,
  cause: z.enum(CAUSES, "Choose the cause of loss."),
  description: requiredWords(2000, "Describe what happened."),
  estimate: dollars.nullable(),
};

function checkLossDate(lossDate: string, reportedAt: number): void {
  if (lossDate <= isoDay(reportedAt)) return;
  refuse("loss-after-report", "The date of loss cannot be later than the day it is reported.", "lossDate");
}

function checkUnpaid({ db }: Writing, claim: Claim): void {
  checkNotEscalated(db, claim.id);
  if (paidOnClaim(db, claim.id) > 0) refuse("already-paid", "Payments rest on this. Void them first (rule CLM-7).");
}

export const reportLoss = command({
  effect: "reversible",
  input: z.object(loss),
  run(context, input) {
    const { db, now } = context;
    const handlerId = actingHandler(context).id;
    const { customerId } = db.machines.require(input.machineId);
    checkLossDate(input.lossDate, now);
    const last = db.claims.all().reduce((most, { number }) => Math.max(most, Number(number.slice(3))), 0);
    const { id, number } = recordClaim(context, { ...input, number: `CL-${last + 1}`, customerId, handlerId });
    return { id, number };
  },
});

export const editLoss = command({
  effect: "reversible",
  input: z.object({ claimId: id, ...loss }),
  run(context, { claimId, ...fields }) {
    const claim = openClaim(context, claimId);
    if (context.db.machines.require(fields.machineId).customerId !== claim.customerId) {
      refuse("other-customer", "That machine belongs to another customer.", "machineId");
    }
    checkLossDate(fields.lossDate, claim.reportedAt);
    if (fields.machineId !== claim.machineId || fields.lossDate !== claim.lossDate) checkUnpaid(context, claim);
    context.db.claims.update(claimId, fields);
    log(context, claimId, "Edited the loss details");
  },
});

export const decideCoverage = command({
  effect: "reversible",
  input: z.object({
    claimId: id,
    coverage: z.enum(COVERAGES, "Choose a decision."),
    policyId: id.nullable(),
    denialReason: z.enum(DENIAL_REASONS).nullable(),
  }),
  run(context, { claimId, coverage, ...given }) {
    const claim = openClaim(context, claimId);
    checkUnpaid(context, claim);
    const policyId = coverage === "Accepted" ? given.policyId : null;
    const denialReason = coverage === "Denied" ? given.denialReason : null;
    if (coverage === "Accepted" && context.db.policies.get(policyId ?? "")?.customerId !== claim.customerId) {
      refuse("policy-required", "Choose the policyholder’s term that covers the loss.", "policyId");
    }
    if (coverage === "Denied" && !denialReason) refuse("reason-required", "Choose the reason.", "denialReason");
    recordCoverage(context, claimId, { coverage, policyId, denialReason });
  },
});

export const setReserve = command({
  effect: "reversible",
  input: z.object({ claimId: id, amount: dollars, reason: words(200).default("") }),
  run(context, { claimId, amount, reason }) {
    openClaim(context, claimId);
    const paid = paidOnClaim(context.db, claimId);
    if (amount < paid) {
      refuse("below-paid", `The reserve includes the ${formatMoney(paid)} already paid (rule CLM-7).`, "amount");
    }
    recordReserve(context, claimId, amount, reason);
  },
});

export const reassign = command({
  effect: "reversible",
  input: z.object({ claimId: id, handlerId: id.min(1, "Choose the new handler.") }),
  run(context, { claimId, handlerId }) {
    actingHandler(context);
    const handler = context.db.users.require(handlerId);
    if (!handlesClaims(handler)) refuse("cannot-handle", `${handler.name} does not handle claims.`, "handlerId");
    if (context.db.claims.require(claimId).handlerId === handlerId) return;
    context.db.claims.update(claimId, { handlerId });
    log(context, claimId, `Reassigned the claim to ${handler.name}`);
  },
});

export const closeClaim = command({
  effect: "reversible",
  input: z.object({ claimId: id }),
  run(context, { claimId }) {
    const { coverage } = openClaim(context, claimId);
    checkNotEscalated(context.db, claimId);
    if (coverage === "Pending") refuse("not-finished", "Decide coverage before closing the claim (rule CLM-9).");
    const [unsettled] = coverage === "Accepted" ? unsettledInvoices(context.db, claimId) : [];
    if (unsettled) refuse("not-finished", `Invoice ${unsettled.number} is neither paid nor set aside (rule CLM-9).`);
    recordStatus(context, claimId, "Closed");
  },
});

export const reopenClaim = command({
  effect: "reversible",
  input: z.object({ claimId: id }),
  run(context, { claimId }) {
    if (ownClaim(context, claimId).status === "Open") refuse("claim-open", "This claim is already open.");
    recordStatus(context, claimId, "Open");
  },
});

/** For a claim that was opened by mistake. */
export const deleteClaim = command({
  effect: "reversible",
  input: z.object({ claimId: id }),
  run(context, { claimId }) {
    const { db } = context;
    openClaim(context, claimId);
    const file: Rows<{ id: string; claimId: string }>[] = [
      db.invoices,
      db.escalations,
      db.notes,
      db.documents,
      db.diary,
    ];
    if (file.some((rows) => rows.where("claimId", claimId).length > 0)) {
      refuse("on-record", "Only a claim with nothing on its file can be deleted. Close this one instead.");
    }
    for (const event of db.history.where("claimId", claimId)) db.history.remove(event.id);
    db.claims.remove(claimId);
  },
});
