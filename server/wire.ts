/** What the REST routes take and give. The OpenAPI document is made from these. */

import { z } from "zod";
import { DIALECT_NAMES } from "../agents/dialects/index.ts";
import { imageFormatSchema, observationSchema } from "../core/contracts/observation.ts";
import { resetSchema } from "../core/contracts/settings.ts";
import { verdictSchema } from "../core/contracts/verdict.ts";

/** Past one of these a request gets a 4xx. What a policy writes has its own limits, which are action errors. */
export const WIRE_LIMITS = { bodyBytes: 2_000_000, copies: 256, renewals: 10_000, waitMs: 3_600_000 } as const;

const copies = z.int().min(1).max(WIRE_LIMITS.copies).default(1).describe("How many equal episodes to start.");

const admissionFields = {
  copies,
  requestId: z.string().min(1).max(200).optional().describe("A retry with the same id gets the same episodes."),
  waitMs: z.int().min(0).max(WIRE_LIMITS.waitMs).default(60_000).describe("How long to wait for capacity."),
};

export const episodeOptionsSchema = resetSchema.extend({
  // Left unset, it comes from the task or the look.
  viewport: resetSchema.shape.viewport.unwrap().optional(),
  dialect: z.enum(DIALECT_NAMES).optional().describe("Turns then have `messages`, and a step takes a model's `text`."),
  history: z
    .int()
    .min(0)
    .max(20)
    .optional()
    .describe("Makes `messages` the whole request, with this many earlier observations, as in `workgym run`."),
  scrollUnit: z.number().positive().max(10_000).optional().describe("The pixels in one of the dialect's scroll units."),
  author: z
    .strictObject({ kind: z.enum(["model", "script"]), name: z.string().min(1).max(200) })
    .default({ kind: "model", name: "unnamed policy" })
    .describe("Who plays, for a saved trajectory."),
});
export type EpisodeOptions = z.output<typeof episodeOptionsSchema>;

export const resetRequestSchema = episodeOptionsSchema.extend({
  ...admissionFields,
  leaseMs: z
    .int()
    .min(100)
    .max(86_400_000)
    .optional()
    .describe("An episode that is not used or renewed for this long is closed."),
});

export type ResetRequest = z.output<typeof resetRequestSchema>;

export const admissionSchema = z.strictObject(admissionFields);
export type Admission = z.output<typeof admissionSchema>;

export const stepRequestSchema = z
  .strictObject({
    action: z
      .unknown()
      .optional()
      .describe("An action. One that is not valid takes a step, and `observation.error` says why."),
    text: z.string().optional().describe("A model's raw reply, in the episode's dialect."),
    turn: z.int().min(0).optional().describe("The `turn` that this answers. With it, a retry acts once."),
  })
  .refine(({ action, text }) => (action === undefined) !== (text === undefined), 'give either "action" or "text"');
export type StepRequest = z.output<typeof stepRequestSchema>;

export const renewRequestSchema = z.strictObject({ ids: z.array(z.string().max(100)).max(WIRE_LIMITS.renewals) });
export const renewedSchema = z.object({ gone: z.array(z.string()).describe("The ids that name no open episode.") });

const image = { data: z.string().describe("Base64."), width: z.int(), height: z.int() };

const wireObservationSchema = observationSchema.extend({
  screenshot: z.object({ ...image, format: imageFormatSchema, zoom: z.object(image).optional() }).optional(),
});
export type WireObservation = z.infer<typeof wireObservationSchema>;

const partSchema = z.union([
  z.object({ type: z.literal("text"), text: z.string() }),
  z.object({ type: z.literal("image_url"), image_url: z.object({ url: z.string() }) }),
]);

export const turnSchema = z.object({
  id: z.string(),
  turn: z.int().describe("How many step requests have been taken."),
  steps: z.int().describe("How many actions have been taken. A model's reply can hold several."),
  instruction: z.string(),
  observation: wireObservationSchema,
  reward: z.number().nullable().describe("What this turn earned. Null if it ended the episode in `error`."),
  terminated: z.boolean(),
  truncated: z.boolean(),
  verdict: verdictSchema.optional().describe("Once the episode has ended."),
  checkpoint: z.string().describe("A hash of the state and the words shown. A faithful replay gives the same."),
  leaseMs: z.int(),
  messages: z
    .array(
      z.object({ role: z.enum(["system", "user", "assistant"]), content: z.union([z.string(), z.array(partSchema)]) }),
    )
    .optional()
    .describe("With a dialect, until the end: what to add to the chat, or with `history` the whole chat."),
  tools: z.array(z.looseObject({})).optional().describe("With a dialect, at turn 0: its tools, as OpenAI functions."),
});
export type Turn = z.infer<typeof turnSchema>;

export const groupSchema = z.object({ episodes: z.array(turnSchema) });

export const tasksSchema = z.object({
  tasks: z.array(
    z.object({
      id: z.string(),
      version: z.int(),
      apps: z.array(z.string()),
      kind: z.string(),
      split: z.enum(["train", "test"]),
      maxSteps: z.int(),
      onlySeed: z.int().optional().describe("The one seed that the task holds for, if it has no others."),
    }),
  ),
  firstTestSeed: z.int().describe("Seeds from here on are kept for testing."),
});

export const statusSchema = z.object({
  capacity: z.int().describe("The most episodes that can be under way."),
  free: z.int().describe("How many more can start now."),
  live: z.int().describe("Under way, with a page in a browser."),
  parked: z.int().describe("Under way, to be rebuilt by replay at their next step."),
  waiting: z.int().describe("Asked for, and waiting for capacity."),
  workers: z.array(z.object({ pid: z.int().nullable(), live: z.int() })),
});
export type Status = z.infer<typeof statusSchema>;

/** Each error's code, with its HTTP status. */
export const ERROR_STATUS = {
  invalid: 400,
  unauthorized: 401,
  forbidden: 403,
  "not-found": 404,
  /** The episode has ended, or `turn` or `requestId` does not fit. */
  conflict: 409,
  /** The episode was closed, its lease ran out, or this server never had it. */
  gone: 410,
  "too-large": 413,
  full: 429,
  environment: 500,
  stopping: 503,
} as const;
export type ErrorCode = keyof typeof ERROR_STATUS;

export const errorSchema = z.object({
  error: z.object({ code: z.enum(Object.keys(ERROR_STATUS) as ErrorCode[]), message: z.string() }),
});
