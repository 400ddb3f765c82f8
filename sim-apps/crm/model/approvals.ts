import type { Approval } from "../records.ts";
import { netAmount } from "../shared/deals.ts";
import type { CrmDb } from "./context.ts";
import { sortedBy } from "./order.ts";
import { mustFind, refOf, refTo, userName } from "./references.ts";

export function pendingApproval(db: CrmDb, dealId: string): Approval | undefined {
  return db.approvals.where("dealId", dealId).find(({ status }) => status === "Pending");
}

/** The discounts that were once approved for a deal. Going back to one needs no second approval. */
export function approvedPercents(db: CrmDb, dealId: string): number[] {
  return db.approvals
    .where("dealId", dealId)
    .filter(({ status }) => status === "Approved")
    .map(({ percent }) => percent)
    .sort((a, b) => a - b);
}

export function approvalCard(db: CrmDb, approval: Approval) {
  const { id, percent, reason, status, requestedAt, decidedAt, comment, requesterId } = approval;
  const deal = mustFind(db, "deal", approval.dealId);
  return {
    id,
    percent,
    reason,
    status,
    requestedAt,
    decidedAt,
    comment,
    requesterId,
    requester: userName(db, requesterId),
    approver: userName(db, approval.deciderId ?? approval.approverId),
    deal: refOf("deal", deal),
    account: refTo(db, "account", deal.accountId),
    stage: deal.stage,
    listAmount: deal.listAmount,
    netAmount: netAmount({ listAmount: deal.listAmount, discountPercent: percent }),
  };
}

/** Those that are pending come first, longest waiting on top; then the rest, latest on top. */
export function inQueueOrder(approvals: readonly Approval[]): Approval[] {
  return sortedBy(approvals, ({ status, requestedAt, decidedAt }) =>
    status === "Pending" ? [0, requestedAt] : [1, -(decidedAt ?? requestedAt)],
  );
}
