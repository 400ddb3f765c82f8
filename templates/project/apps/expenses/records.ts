import { type Collections, z } from "workgym/kit";

export const category = z.enum(["Travel", "Meals", "Equipment", "Training"]);
export const status = z.enum(["pending", "approved", "rejected"]);

const claim = z.object({
  id: z.string(),
  claimant: z.string(),
  purpose: z.string(),
  category,
  amount: z.number().positive(),
  submittedAt: z.number(),
  status,
  decidedAt: z.number().nullable(),
});

export type Claim = z.infer<typeof claim>;

export const collections = {
  // Grading ignores `decidedAt`, so a decision that was undone leaves no trace.
  claims: { schema: claim, ungraded: ["decidedAt"] },
} satisfies Collections;
