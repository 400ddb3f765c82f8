import { z } from "zod";
import { refuse } from "../../../core/app.ts";
import { command } from "../model/context.ts";
import { CONVERSION_LINKS, deletionObstacle } from "../model/deletion.ts";
import { id, kind } from "../model/inputs.ts";
import { change, discard, edit } from "../model/writes.ts";
import { MAX_SELECTION } from "../shared/lists.ts";

/** Only these records change hands: an account's contacts and deals keep their own owners. */
export const changeOwner = command({
  effect: "reversible",
  input: z.object({
    kind,
    ids: z
      .array(id)
      .min(1, "Select at least one record.")
      .max(MAX_SELECTION, `Select at most ${MAX_SELECTION} records.`),
    ownerId: id,
  }),
  run(context, { kind, ids, ownerId }) {
    if (kind === "lead" && ids.some((leadId) => context.db.leads.get(leadId)?.status === "Converted")) {
      refuse("lead-converted", "A converted lead can’t change owner. Leave converted leads out of the selection.");
    }
    return { changed: ids.filter((recordId) => edit(context, kind, recordId, { ownerId })).length };
  },
});

export const deleteRecord = command({
  effect: "destructive",
  input: z.object({ kind, id }),
  run(context, { kind, id }) {
    const { approvals, deals, leads } = context.db;
    const obstacle = deletionObstacle(context.db, kind, id);
    if (obstacle) refuse(obstacle.rule, obstacle.message);
    for (const approval of approvals.where("dealId", id)) approvals.remove(approval.id);
    for (const deal of deals.where("contactId", id)) change(context, "deal", deal.id, { contactId: null });
    for (const link of CONVERSION_LINKS) {
      for (const lead of leads.where(link, id)) change(context, "lead", lead.id, { [link]: null });
    }
    discard(context, kind, id);
  },
});
