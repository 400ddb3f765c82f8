import { compareIds, operationsFor, refuse, z } from "workgym/kit";
import { collections, status } from "./records.ts";

const { query, command } = operationsFor(collections);

export const api = {
  queries: {
    claims: query({
      input: z.object({ status, search: z.string().max(200) }),
      run: ({ db }, { status, search }) =>
        db.claims
          .where("status", status)
          .filter((claim) => `${claim.claimant} ${claim.purpose}`.toLowerCase().includes(search.trim().toLowerCase()))
          .toSorted((a, b) => b.submittedAt - a.submittedAt || compareIds(a, b)),
    }),
    counts: query({
      input: z.object({}),
      run: ({ db }) => Object.fromEntries(status.options.map((one) => [one, db.claims.where("status", one).length])),
    }),
  },
  commands: {
    decide: command({
      // It can be undone, so only what it leaves changed is graded.
      effect: "reversible",
      input: z.object({ id: z.string(), status }),
      run({ db, now }, { id, status }) {
        if (db.claims.require(id).status === status) refuse("no-change", `That claim is already ${status}.`);
        db.claims.update(id, { status, decidedAt: status === "pending" ? null : now });
      },
    }),
  },
};
