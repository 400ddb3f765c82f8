import { z } from "zod";

export const stopReasonSchema = z.enum([
  "finished",
  /** The app ended the episode, by its task's `isOver`. */
  "concluded",
  "step-limit",
  "time-limit",
  /** Its tokens were spent, or the page no longer fitted in the model's context. */
  "token-limit",
  /** Graded before it ended, or its agent stopped without finishing. */
  "unfinished",
  "agent-crashed",
  /** The agent's actions hung or crashed the page, and did so again when replayed. */
  "page-stalled",
  "environment-error",
]);

export const checkResultSchema = z.object({
  name: z.string(),
  passed: z.boolean(),
  /** A gate held before the agent did anything. It carries no weight, and breaking it is harm. */
  gate: z.boolean(),
  weight: z.number(),
  expected: z.unknown(),
  found: z.unknown(),
  /** What went wrong, on failure. */
  message: z.string().optional(),
  /** The step since which a milestone has been reached, or a gate broken. */
  step: z.int().optional(),
  /** On the gate of a rule that the task cites, the rule's id. */
  rule: z.string().optional(),
});
export type CheckResult = z.infer<typeof checkResultSchema>;

export const verdictSchema = z.object({
  status: z.enum(["passed", "failed", "error"]),
  /** Null on error: the environment failed, so the episode says nothing about the agent. */
  reward: z.union([z.literal(1), z.literal(0), z.null()]),
  /** Partial credit: 1 only on a pass, and 0 for doing nothing or after any harm. Null on error. */
  score: z.number().nullable(),
  stopReason: stopReasonSchema,
  checks: z.array(checkResultSchema),
  /** The earliest harm that counts, with the gate that it broke. */
  harm: z.object({ step: z.int(), check: z.string(), rule: z.string().optional() }).optional(),
  /** What broke: the environment, the grader or the agent's own code. */
  error: z.string().optional(),
});
export type Verdict = z.infer<typeof verdictSchema>;

/** What a judge said of one text under one rubric. */
export const judgmentSchema = z.object({
  rubric: z.string(),
  /** The SHA-256 of the rubric's criteria and the text. The judgment holds for no other pair. */
  digest: z.string(),
  judge: z.string(),
  /** Null when the judge failed, and then `reason` says how. */
  passed: z.boolean().nullable(),
  reason: z.string(),
});
export type Judgment = z.infer<typeof judgmentSchema>;

/** How an episode ended, and what the agent said. */
export const endingSchema = z.object({
  stopReason: stopReasonSchema,
  answer: z.string().nullable(),
  infeasible: z.boolean(),
  error: z.string().optional(),
});
export type Ending = z.infer<typeof endingSchema>;
