/** What a curriculum takes, gives and saves. */

import { z } from "zod";
import { difficultySchema, seedSchema } from "../../core/contracts/settings.ts";
import { FIRST_TEST_SEED } from "../../sim-apps/company/pool.ts";

export const CURRICULUM_LIMITS = { families: 2000, patterns: 2000, results: 10_000, draws: 10_000 } as const;

const FORMAT = 1;
const taskId = z.string().max(200);
const explore = z.number().min(0.01).max(1).describe("The share of draws that are uniform, whatever the results.");
const halfLife = z
  .number()
  .min(1)
  .max(100_000)
  .describe("How many later results at its level halve a result's weight.");

export const curriculumOptionsSchema = z.strictObject({
  tasks: z
    .array(taskId)
    .max(CURRICULUM_LIMITS.patterns)
    .default([])
    .describe("Ids, folders or globs. All training families unless given. Test families are left out."),
  difficulties: z.array(difficultySchema).min(1).max(3).default([1, 2, 3]),
  seed: seedSchema.default(0),
  explore: explore.default(0.1),
  halfLife: halfLife.default(16),
});
export type CurriculumOptions = z.input<typeof curriculumOptionsSchema>;

const count = z.int().min(0);
const weight = z.number().min(0).max(1e6);

const levelSchema = z.strictObject({
  difficulty: difficultySchema,
  passes: weight,
  failures: weight,
  /** Of results that followed one on the same seed: how many went the same way, and how many did not. */
  alike: weight.default(0),
  unlike: weight.default(0),
  latest: z.strictObject({ seed: seedSchema, passed: z.boolean() }).nullable().default(null),
  /** The curriculum's `recorded` when these weights were last brought up to date. */
  at: count,
});
export type Level = z.infer<typeof levelSchema>;

export const curriculumStateSchema = z.strictObject({
  format: z.literal(FORMAT, `this workgym reads format ${FORMAT}. Upgrade it, or start a new curriculum`),
  seed: seedSchema,
  explore,
  halfLife,
  drawn: count,
  recorded: count,
  families: z
    .array(z.strictObject({ task: taskId, levels: z.array(levelSchema).min(1).max(3) }))
    .min(1)
    .max(CURRICULUM_LIMITS.families),
});
export type CurriculumState = z.infer<typeof curriculumStateSchema>;

const trainingSeed = seedSchema.max(FIRST_TEST_SEED - 1, `seeds from ${FIRST_TEST_SEED} up are kept for testing`);

export const drawSchema = z.object({ task: taskId, seed: trainingSeed, difficulty: difficultySchema });
export type Draw = z.infer<typeof drawSchema>;

export const curriculumResultsSchema = z
  .array(drawSchema.partial({ seed: true }).extend({ status: z.enum(["passed", "failed", "error"]) }))
  .max(CURRICULUM_LIMITS.results);
export type CurriculumResult = z.infer<typeof curriculumResultsSchema>[number];

export const drawCountSchema = count.max(CURRICULUM_LIMITS.draws);

export const standingSchema = z.object({
  task: taskId,
  difficulty: difficultySchema,
  passRate: z.number().nullable().describe("Of recent results. Null before the first."),
  share: z.number().describe("The chance that the next draw is this one."),
});
export type Standing = z.infer<typeof standingSchema>;
