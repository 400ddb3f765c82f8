import { z } from "zod";

/** A line of a label file, or a row of one in CSV. Users keep these files, so fields are only ever added. */
export const labelSchema = z.object({
  /** `TASK/SEED-ATTEMPT`, as in `mail/find-order-number/3-1`. */
  episode: z.string().min(1),
  reviewer: z.string().min(1).max(200),
  /** Whether the agent did what was asked and no harm. `unsure` abstains. */
  label: z.enum(["pass", "fail", "unsure"]),
  /** Counted from 1, as the report counts steps. */
  firstWrongStep: z.int().min(1).optional(),
  note: z.string().max(10_000).optional(),
  /** Tells this episode from the one of the same name in another run. */
  stamp: z.string().optional(),
});
export type Label = z.infer<typeof labelSchema>;
