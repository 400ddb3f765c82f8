import { z } from "zod";
import { refuse } from "../../../core/app.ts";
import { type CrmDb, command } from "../model/context.ts";
import { company, editOf, id, line, oneOf, optional, owned, person, source } from "../model/inputs.ts";
import { mustFind } from "../model/references.ts";
import { change, create, edit } from "../model/writes.ts";
import type { Lead } from "../records.ts";
import { DISQUALIFY_REASONS, LEAD_RATINGS, OPEN_LEAD_STATUSES } from "../vocabulary.ts";

const fields = z.object({
  ...person,
  company: line,
  ...company,
  source,
  rating: optional(oneOf(LEAD_RATINGS)),
  ...owned,
});

export function unconvertedLead(db: CrmDb, leadId: string): Lead {
  const lead = mustFind(db, "lead", leadId);
  if (lead.status === "Converted") refuse("lead-converted", "A lead that has been converted can’t be changed.");
  return lead;
}

export const createLead = command({
  effect: "reversible",
  input: fields.extend({ status: oneOf(OPEN_LEAD_STATUSES) }),
  run: (context, lead) => ({
    id: create(context, "lead", {
      ...lead,
      disqualifyReason: null,
      convertedAccountId: null,
      convertedContactId: null,
      convertedDealId: null,
    }),
  }),
});

export const updateLead = command({
  effect: "reversible",
  input: editOf(fields),
  run(context, { id, ...changes }) {
    unconvertedLead(context.db, id);
    edit(context, "lead", id, changes);
    return { id };
  },
});

/** Also reopens a disqualified lead. */
export const setLeadStatus = command({
  effect: "reversible",
  input: z.object({ id, status: oneOf(OPEN_LEAD_STATUSES) }),
  run(context, { id, status }) {
    unconvertedLead(context.db, id);
    change(context, "lead", id, { status, disqualifyReason: null });
  },
});

export const disqualifyLead = command({
  effect: "reversible",
  input: z.object({ id, reason: oneOf(DISQUALIFY_REASONS) }),
  run(context, { id, reason }) {
    unconvertedLead(context.db, id);
    change(context, "lead", id, { status: "Disqualified", disqualifyReason: reason });
  },
});
