import { randomBytes } from "node:crypto";
import { z } from "zod";
import { notesSchema, personSchema } from "../../../core/contracts/notes.ts";
import { resetSchema } from "../../../core/contracts/settings.ts";
import { savedPageSchema, savedStepSchema } from "../../../core/contracts/trajectory.ts";
import { SOLUTION_ROLES } from "../../protocol.ts";

export const solutionSchema = z.object({
  role: z.enum(SOLUTION_ROLES),
  name: z.string().trim().min(1, "say in a few words what it does").max(200),
});

const common = z.object({
  format: z.literal(1).default(1),
  author: personSchema,
  notes: notesSchema.default(() => ({ steps: {} })),
  /** The name of the latest batch of input, and how much of it was taken. */
  taken: z.object({ batch: z.string(), count: z.int() }).optional(),
});

/** Its episode can be rebuilt from this alone. */
const taskDraftSchema = common.extend({
  settings: resetSchema,
  actions: z.array(z.unknown()).default(() => []),
  /** For a task that is being made. */
  solution: solutionSchema.optional(),
  assignment: z.object({ batch: z.string(), note: z.string().optional() }).optional(),
});
export type TaskDraft = z.infer<typeof taskDraftSchema>;

/** A page cannot be reset, so what it showed is kept. */
const pageDraftSchema = common.extend({
  page: savedPageSchema,
  instruction: z.string(),
  steps: z.array(savedStepSchema).default(() => []),
});
export type PageDraft = z.infer<typeof pageDraftSchema>;

/** A recording under way. */
export const draftSchema = z.union([taskDraftSchema, pageDraftSchema]);
export type Draft = z.infer<typeof draftSchema>;

export const newDraftId = () => randomBytes(8).toString("hex");
