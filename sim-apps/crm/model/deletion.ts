import { isOpenStage } from "../shared/deals.ts";
import type { Kind } from "../shared/fields.ts";
import { listedCounts } from "../shared/words.ts";
import { pendingApproval } from "./approvals.ts";
import type { CrmDb } from "./context.ts";
import { mustFind } from "./references.ts";

/** The rule that keeps a record from being deleted, if any does. */
export function deletionObstacle(db: CrmDb, kind: Kind, id: string): { rule: string; message: string } | null {
  const record = mustFind(db, kind, id);
  if (kind === "account") {
    const dependants = listedCounts(
      [db.contacts.where("accountId", id), "contact"],
      [db.deals.where("accountId", id), "deal"],
      [db.accounts.where("parentId", id), "child account"],
    );
    const message = `This account still has ${dependants}. Move or delete them first, or merge the account into another.`;
    if (dependants) return { rule: "has-dependants", message };
  }
  if (kind === "contact") {
    const deals = listedCounts([
      db.deals.where("contactId", id).filter(({ stage }) => isOpenStage(stage)),
      "open deal",
    ]);
    const message = `This is the primary contact on ${deals}. Choose another contact there first.`;
    if (deals) return { rule: "has-dependants", message };
  }
  if ("company" in record && record.status === "Converted") {
    return { rule: "lead-converted", message: "A converted lead is kept as a record of where the customer came from." };
  }
  if ("stage" in record && record.stage === "Closed won") {
    return { rule: "deal-won", message: "A won deal counts towards bookings and can’t be deleted." };
  }
  if (pendingApproval(db, id)) {
    return { rule: "approval-pending", message: "This deal has a discount awaiting approval. Settle that first." };
  }
  return null;
}

/** What else deleting a record does, a sentence each. */
export function deletionEffects(db: CrmDb, id: string): string[] {
  const removed = listedCounts(
    [db.activities.where("relatedId", id), "activity"],
    [db.approvals.where("dealId", id), "discount request"],
  );
  const unlinked = listedCounts(
    [db.deals.where("contactId", id), "closed deal"],
    [CONVERSION_LINKS.flatMap((link) => db.leads.where(link, id)), "converted lead"],
  );
  return [removed && `${removed} will be deleted with it.`, unlinked && `It will be unlinked from ${unlinked}.`].filter(
    Boolean,
  );
}

export const CONVERSION_LINKS = ["convertedAccountId", "convertedContactId", "convertedDealId"] as const;
