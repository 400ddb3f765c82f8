import { z } from "zod";
import { fields, syncFunction, text } from "../../sim-apps/kit/authoring.ts";

const PARTS_MEND = 'Give an array of what may differ, such as ["crm.deals.nextStep"].';

const SEEDS_MEND = 'Give "all", "feasible", "infeasible" or (facts) => boolean.';

/** A scripted solution's `on`. */
export const seedsSchema = z
  .unknown()
  .refine((on) => typeof on === "function" || on === "all" || on === "feasible" || on === "infeasible", SEEDS_MEND);

/** The fields of a task that only `workgym check` reads. */
export const checkingFields = {
  candidates: syncFunction("({ first, facts }) => [answer, …]").optional(),
  noChoiceBecause: text("Say why there is nothing to pick among, or leave it out.").optional(),
  excuses: z
    .array(
      fields({
        parts: z.array(z.string(PARTS_MEND), PARTS_MEND).min(1, PARTS_MEND),
        because: text("Say why such a run deserves its pass."),
        when: syncFunction("({ expected, found }, { facts }) => boolean").optional(),
      }),
      "Give an array: [{ parts, because }].",
    )
    .optional(),
};
