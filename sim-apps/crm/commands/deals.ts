import { z } from "zod";
import { refuse } from "../../../core/app.ts";
import { pendingApproval } from "../model/approvals.ts";
import { type CrmDb, command } from "../model/context.ts";
import { day, editOf, id, line, money, oneOf, optional, owned, source } from "../model/inputs.ts";
import { mustFind, nameOf } from "../model/references.ts";
import { change, create, edit } from "../model/writes.ts";
import { DEAL_TYPES, LOST_REASONS, OPEN_STAGES, STAGES } from "../vocabulary.ts";

const fields = z.object({
  name: line,
  accountId: id,
  contactId: optional(id),
  type: oneOf(DEAL_TYPES),
  listAmount: money,
  closeDate: day,
  source,
  nextStep: optional(line),
  ...owned,
});

export const newDealFields = fields.extend({ stage: oneOf(OPEN_STAGES) });

function checkParties(db: CrmDb, { accountId, contactId }: { accountId: string; contactId: string | null }): void {
  const account = mustFind(db, "account", accountId, "accountId");
  const contact = contactId === null ? null : mustFind(db, "contact", contactId, "contactId");
  if (contact && contact.accountId !== accountId) {
    refuse("contact-not-at-account", `${nameOf(contact)} is not a contact of ${account.name}.`, "contactId");
  }
}

export const createDeal = command({
  effect: "reversible",
  input: newDealFields,
  run(context, deal) {
    checkParties(context.db, deal);
    return { id: create(context, "deal", { ...deal, discountPercent: 0, lostReason: null }) };
  },
});

export const updateDeal = command({
  effect: "reversible",
  input: editOf(fields),
  run(context, { id, ...changes }) {
    const before = mustFind(context.db, "deal", id);
    edit(context, "deal", id, changes);
    const after = mustFind(context.db, "deal", id);
    if (after.accountId !== before.accountId || after.contactId !== before.contactId) checkParties(context.db, after);
    return { id };
  },
});

/** Returns where the deal was, which as an input moves it back exactly. */
export const moveDeal = command({
  effect: "reversible",
  input: z.object({ id, stage: oneOf(STAGES), lostReason: oneOf(LOST_REASONS).nullable().default(null) }),
  run(context, { id, stage, lostReason }) {
    const deal = mustFind(context.db, "deal", id);
    if (stage === "Closed lost" && lostReason === null) {
      refuse("lost-reason-required", "Choose why the deal was lost.", "lostReason");
    }
    const pending = pendingApproval(context.db, id);
    if (stage === "Closed won" && pending) {
      refuse("approval-pending", `This deal can’t be won while a ${pending.percent}% discount is awaiting approval.`);
    }
    change(context, "deal", id, { stage, lostReason: stage === "Closed lost" ? lostReason : null });
    return { id, stage: deal.stage, lostReason: deal.lostReason };
  },
});
