import { z } from "zod";
import { pointSchema } from "./action.ts";
import { auditEntrySchema, changeSchema } from "./audit.ts";
import { observationSchema, screenshotSchema } from "./observation.ts";
import { difficultySchema, openSchema, resetSchema, seedSchema } from "./settings.ts";
import { endingSchema, judgmentSchema, verdictSchema } from "./verdict.ts";

export const TRAJECTORY_FORMAT = 1;

/** A file in the blob folder, named by the SHA-256 of its content. */
const blobName = z.string().regex(/^[0-9a-f]{64}\.[a-z.]+$/);

export const versionsSchema = z.object({
  kit: z.string(),
  task: z.int(),
  apps: z.record(z.string(), z.int()),
  browser: z.string(),
});
export type Versions = z.infer<typeof versionsSchema>;

/** How someone's own page was opened. */
export const savedPageSchema = openSchema
  .pick({ url: true, allow: true, viewport: true })
  .extend({ seed: seedSchema, now: z.number() });
export type SavedPage = z.infer<typeof savedPageSchema>;

/** `manifest.json`: all that is known before the first step. */
export const manifestSchema = z.object({
  format: z.literal(TRAJECTORY_FORMAT),
  versions: versionsSchema,
  author: z.object({ kind: z.enum(["person", "model", "script"]), name: z.string() }),
  settings: resetSchema,
  /** For an episode on someone's own page, which has no task, records or verdict. */
  page: savedPageSchema.optional(),
  /** Apps with servers of their own. The episode replays only as far as they repeat themselves. */
  outsideApps: z.array(z.string()).optional(),
  /** False where the steps are no actions: frames of an agent that drove the browser itself, or calls of the apps' tools. */
  replayable: z.boolean().optional(),
  instruction: z.string(),
  facts: z.unknown(),
  /** Why this seed cannot or must not be done. Absent where it can. */
  obstacle: z.string().optional(),
  actor: z.string(),
  startedAt: z.number(),
  /** The blob folder, relative to the trajectory. A run's trajectories share one. */
  blobs: z.string(),
  /** The company's rows by collection, and what the task planted on top. */
  firstState: z.object({ base: z.record(z.string(), blobName), planted: z.array(changeSchema) }),
});
export type Manifest = z.infer<typeof manifestSchema>;

export const tokensSchema = z.object({ input: z.int().min(0), output: z.int().min(0) });
export type Tokens = z.infer<typeof tokensSchema>;

/** What a model said and spent on a turn. It is saved with the turn's first step. */
export const stepWordsSchema = z.object({
  reasoning: z.string().optional(),
  /** Its own words for the actions. */
  reply: z.string().optional(),
  tokens: tokensSchema.optional(),
});
export type StepWords = z.infer<typeof stepWordsSchema>;

/** A line of `steps.jsonl`. Line 0 has no action; each other line has an action and the observation after it. */
export const savedStepSchema = z.object({
  index: z.int(),
  /** As the agent sent it, valid or not. */
  action: z.unknown(),
  /** Where the action landed, in pixels of the screenshot before it. */
  points: z.array(pointSchema),
  /** For each point, the ref of the element that it reached in the observation before it. */
  hits: z.array(z.string().nullable()).optional(),
  /** Null when the environment broke during the step. */
  observation: observationSchema
    .extend({
      /** `file` holds the very bytes that the agent got. */
      screenshot: screenshotSchema
        .omit({ data: true, zoom: true })
        .extend({ file: blobName, zoomFile: blobName.optional() })
        .optional(),
    })
    .nullable(),
  audit: z.array(auditEntrySchema),
  stateHash: z.string(),
  /** The step's progress reward, when the settings ask for them. */
  progress: z.number().nullable().optional(),
  ...stepWordsSchema.shape,
});
export type SavedStep = z.infer<typeof savedStepSchema>;

/** `result.json`. A trajectory without one was interrupted. */
export const savedResultSchema = z.object({
  steps: z.int(),
  stateHash: z.string(),
  ending: endingSchema,
  verdict: verdictSchema,
  judgments: z.array(judgmentSchema).optional(),
  /** With progress rewards, what the steps left unpaid of the score. Null on error. */
  progress: z.number().nullable().optional(),
});
export type SavedResult = z.infer<typeof savedResultSchema>;

/** A line of a run's `results.jsonl`. */
export const resultRowSchema = z.object({
  task: z.string(),
  version: z.int(),
  seed: z.int(),
  attempt: z.int(),
  ...verdictSchema.pick({ status: true, reward: true, score: true, stopReason: true, harm: true, error: true }).shape,
  /** It was recorded on someone's own page, and its `error` says only that. */
  ungraded: z.boolean().optional(),
  steps: z.int(),
  /** This and `trajectory` are null when the episode could not be started. */
  stateHash: z.string().nullable(),
  trajectory: z.string().nullable(),
  difficulty: difficultySchema.optional(),
  failedChecks: z.array(z.string()).optional(),
  /** The agent finished as if the work were done, and the state says that it is not. */
  falseClaim: z.boolean().optional(),
  tokens: tokensSchema.optional(),
  /** How many steps the task's reference solution takes on this seed. */
  referenceSteps: z.int().optional(),
  /** How many earlier tries ended in `error`. */
  retries: z.int().optional(),
});
export type ResultRow = z.infer<typeof resultRowSchema>;
