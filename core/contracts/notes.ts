import { z } from "zod";

export const personSchema = z.string().trim().min(1, "give your name").max(200);

export const stepNoteSchema = z.object({
  /** Why the action was taken. */
  reasoning: z.string().max(10_000).optional(),
  /** The name of the phase that starts with this step. */
  phase: z.string().max(200).optional(),
});
export type StepNote = z.infer<typeof stepNoteSchema>;

export const reviewSchema = z.object({
  decision: z.enum(["approved", "rejected"]),
  by: personSchema,
  note: z.string().max(10_000).optional(),
});

/** `notes.json`: what people and the studio have said of a trajectory. Users keep it, so fields are only ever added. */
export const notesSchema = z.looseObject({
  /** By the step's number, from 1. */
  steps: z.record(z.string(), stepNoteSchema).default({}),
  /** The manifest's, so that a list need not read that. */
  author: z.string().optional(),
  /** The golden that this is a copy of, in another look or viewport. */
  derivedFrom: z.string().optional(),
  /** A fresh replay ended as the recording did, and passed. */
  golden: z.boolean().optional(),
  usedUndo: z.boolean().optional(),
  /** A verification failed on the way, which showed its author what the checks expect. */
  sawChecks: z.boolean().optional(),
  /** Values that were typed although neither the instruction nor an earlier screen showed them. */
  unseen: z.array(z.object({ step: z.int(), value: z.string() })).optional(),
  /** The steps up to this one are not the author's, but those of the episode that they took over. */
  takenOver: z.object({ episode: z.string(), author: z.string(), step: z.int() }).optional(),
  review: reviewSchema.optional(),
});
export type Notes = z.infer<typeof notesSchema>;
