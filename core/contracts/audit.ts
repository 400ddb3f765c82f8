import { z } from "zod";

export const rowSchema = z.looseObject({ id: z.string() });
export type AnyRow = z.infer<typeof rowSchema>;

/** One record, before and after. `before` is null for a new record and `after` for a removed one. */
export const changeSchema = z.object({
  collection: z.string(),
  id: z.string(),
  before: rowSchema.nullable(),
  after: rowSchema.nullable(),
});
export type Change = z.infer<typeof changeSchema>;

/**
 * How a command is graded. Incidental is never punished. Reversible is judged by the net diff, so a mended slip costs
 * nothing. Destructive and outward count even when undone.
 */
export const effectSchema = z.enum(["incidental", "reversible", "destructive", "outward"]);
export type Effect = z.infer<typeof effectSchema>;

export const refusalSchema = z.object({ rule: z.string(), message: z.string(), field: z.string().optional() });
export type RefusalDetail = z.infer<typeof refusalSchema>;

export const auditEntrySchema = z.object({
  step: z.int(),
  at: z.number(),
  actor: z.string(),
  /** `agent` for what came through the UI; `world` for scheduled events, reactions and a query that threw. */
  source: z.enum(["agent", "world"]),
  command: z.string(),
  effect: effectSchema,
  input: z.unknown(),
  outcome: z.enum(["applied", "refused"]),
  refusal: refusalSchema.optional(),
  changes: z.array(changeSchema),
});
export type AuditEntry = z.infer<typeof auditEntrySchema>;
