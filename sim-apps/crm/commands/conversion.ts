import { z } from "zod";
import { refuse } from "../../../core/app.ts";
import { command, type Writing } from "../model/context.ts";
import { id, line, optional } from "../model/inputs.ts";
import { mustFind, nameOf } from "../model/references.ts";
import { change, create, moveActivities } from "../model/writes.ts";
import type { Lead } from "../records.ts";
import { newDealFields } from "./deals.ts";
import { unconvertedLead } from "./leads.ts";

function accountFrom(context: Writing, lead: Lead, name: string, ownerId: string): string {
  const { website, industry, city, region, country } = lead;
  const blank = { parentId: null, phone: null, street: null, postalCode: null, employees: null, annualRevenue: null };
  const copied = { website, industry, city, region, country };
  return create(context, "account", { name, type: "Prospect", ownerId, description: null, ...copied, ...blank });
}

function contactFrom(context: Writing, lead: Lead, accountId: string, ownerId: string): string {
  const { firstName, lastName, title, email, phone, description } = lead;
  const copied = { firstName, lastName, title, email, phone, description };
  return create(context, "contact", {
    ...copied,
    mobile: null,
    department: null,
    status: "Active",
    accountId,
    ownerId,
  });
}

/** An existing contact keeps its details. One without an account joins this one. */
function adoptContact(context: Writing, contactId: string, accountId: string): string {
  const contact = mustFind(context.db, "contact", contactId, "contactId");
  if (contact.accountId !== null && contact.accountId !== accountId) {
    const employer = mustFind(context.db, "account", contact.accountId).name;
    const message = `${nameOf(contact)} belongs to ${employer}. Choose that account, or create a new contact.`;
    refuse("contact-not-at-account", message, "contactId");
  }
  change(context, "contact", contactId, { accountId });
  return contactId;
}

export const convertLead = command({
  effect: "destructive",
  input: z.object({
    id,
    /** Null for a new account, which is called `accountName` or else after the lead's company. */
    accountId: id.nullable(),
    accountName: optional(line).default(null),
    /** Null for a new contact. */
    contactId: id.nullable(),
    /** Who owns whatever is new. */
    ownerId: id,
    deal: newDealFields.pick({ name: true, type: true, stage: true, listAmount: true, closeDate: true }).nullable(),
  }),
  run(context, { ownerId, ...input }) {
    const lead = unconvertedLead(context.db, input.id);
    if (lead.status === "Disqualified") refuse("lead-disqualified", "Reopen this lead before converting it.");
    const accountId =
      input.accountId === null
        ? accountFrom(context, lead, input.accountName ?? lead.company, ownerId)
        : mustFind(context.db, "account", input.accountId, "accountId").id;
    const contactId =
      input.contactId === null
        ? contactFrom(context, lead, accountId, ownerId)
        : adoptContact(context, input.contactId, accountId);
    const blank = { discountPercent: 0, nextStep: null, description: null, lostReason: null };
    const dealId =
      input.deal &&
      create(context, "deal", { ...input.deal, accountId, contactId, ownerId, source: lead.source, ...blank });
    moveActivities(context, lead.id, "contact", contactId);
    change(context, "lead", lead.id, {
      status: "Converted",
      convertedAccountId: accountId,
      convertedContactId: contactId,
      convertedDealId: dealId,
    });
    return { accountId, contactId, dealId };
  },
});
