import { z } from "zod";
import { refuse } from "../../../core/app.ts";
import { SECOND } from "../../../core/time.ts";
import { approvedPercents, pendingApproval } from "../model/approvals.ts";
import { type CrmDb, command, type Writing } from "../model/context.ts";
import { id, oneOf, optional, percent, text } from "../model/inputs.ts";
import { actingUser, managersAbove } from "../model/people.ts";
import { mustFind } from "../model/references.ts";
import { change } from "../model/writes.ts";
import type { Approval } from "../records.ts";
import { isOpenStage } from "../shared/deals.ts";

/** How long an approver takes to grant a request, in world time. */
export const APPROVER_DELAY_MS = 15 * SECOND;

function checkOpen(db: CrmDb, dealId: string): void {
  if (!isOpenStage(mustFind(db, "deal", dealId).stage)) {
    refuse("deal-closed", "This deal is closed, so its discount can’t change.");
  }
}

function checkNegotiable(db: CrmDb, dealId: string): void {
  checkOpen(db, dealId);
  const pending = pendingApproval(db, dealId);
  if (pending) refuse("approval-pending", `A ${pending.percent}% discount on this deal is already awaiting approval.`);
}

function undecided({ db }: Writing, approvalId: string): Approval {
  const approval = db.approvals.require(approvalId);
  if (approval.status !== "Pending") {
    refuse("already-decided", `This request has already been ${approval.status.toLowerCase()}.`);
  }
  return approval;
}

export const setDiscount = command({
  effect: "reversible",
  input: z.object({ dealId: id, percent }),
  run(context, { dealId, percent }) {
    checkNegotiable(context.db, dealId);
    const { discountLimit } = actingUser(context);
    if (percent > discountLimit && !approvedPercents(context.db, dealId).includes(percent)) {
      refuse("discount-needs-approval", `A discount above your limit of ${discountLimit}% needs approval.`, "percent");
    }
    change(context, "deal", dealId, { discountPercent: percent });
  },
});

export const requestDiscount = command({
  effect: "outward",
  // A task that has a colleague ask the agent for approval turns `autoReply` off, so that the request waits.
  input: z.object({ dealId: id, percent, reason: text, autoReply: z.boolean().default(true) }),
  run(context, { dealId, percent, reason, autoReply }) {
    checkNegotiable(context.db, dealId);
    const requester = actingUser(context);
    if (percent <= requester.discountLimit) {
      refuse("within-own-limit", `You can give up to ${requester.discountLimit}% without approval.`, "percent");
    }
    const approver =
      managersAbove(context.db, requester).find(({ discountLimit }) => discountLimit >= percent) ??
      refuse("above-policy", `Nobody has the authority to approve a discount of ${percent}%.`, "percent");
    const approval = context.db.approvals.insert({
      dealId,
      requesterId: requester.id,
      approverId: approver.id,
      percent,
      reason,
      status: "Pending",
      requestedAt: context.now,
      deciderId: null,
      decidedAt: null,
      comment: null,
    });
    if (autoReply) {
      context.schedule({
        afterMs: APPROVER_DELAY_MS,
        actor: approver.id,
        command: "crm.decideApproval",
        input: { id: approval.id, decision: "Approved", comment: `Fine at ${percent}%. Please go no lower.` },
      });
    }
    return { id: approval.id, approver: approver.name };
  },
});

export const decideApproval = command({
  effect: "outward",
  input: z.object({ id, decision: oneOf(["Approved", "Rejected"]), comment: optional(text) }),
  run(context, { id, decision, comment }) {
    const approval = undecided(context, id);
    const decider = actingUser(context);
    if (approval.requesterId === decider.id) refuse("own-request", "You can’t decide your own request.");
    if (approval.percent > decider.discountLimit) {
      refuse("above-authority", `${approval.percent}% is above your authority of ${decider.discountLimit}%.`);
    }
    if (decision === "Approved") {
      checkOpen(context.db, approval.dealId);
      change(context, "deal", approval.dealId, { discountPercent: approval.percent });
    } else if (comment === null) {
      refuse("comment-required", "Say why you are rejecting the request.", "comment");
    }
    context.db.approvals.update(id, { status: decision, deciderId: decider.id, decidedAt: context.now, comment });
  },
});

export const withdrawApproval = command({
  effect: "outward",
  input: z.object({ id }),
  run(context, { id }) {
    if (undecided(context, id).requesterId !== context.actor) {
      refuse("not-requester", "Only the person who made a request can withdraw it.");
    }
    context.db.approvals.update(id, { status: "Withdrawn" });
  },
});
