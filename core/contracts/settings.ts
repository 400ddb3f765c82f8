import { z } from "zod";
import { lookSchema } from "./look.ts";
import { imageFormatSchema } from "./observation.ts";

export const MAX_SEED = 2 ** 32 - 1;
const SEED_RULE = `a seed is a whole number from 0 to ${MAX_SEED}`;
export const seedSchema = z.int(SEED_RULE).min(0, SEED_RULE).max(MAX_SEED, SEED_RULE);

export const difficultySchema = z.literal([1, 2, 3]);
export type Difficulty = z.infer<typeof difficultySchema>;

/** How an episode is shown to its agent. */
const viewFields = {
  viewport: z
    .strictObject({
      width: z.int().min(320).max(3840),
      height: z.int().min(240).max(2160),
      /** Device pixels per CSS pixel. */
      density: z.literal([1, 2]).default(1),
    })
    .prefault({ width: 1280, height: 800 }),
  observe: z
    .strictObject({
      screenshot: z.boolean().default(true),
      text: z.boolean().default(true),
      elements: z.boolean().default(true),
      /** Pruned HTML of what is on screen. */
      html: z.boolean().default(false),
      /** The most characters in the text, and in the HTML. */
      maxLength: z.int().min(1000).max(1_000_000).default(40_000),
    })
    .prefault({}),
  screenshot: z
    .strictObject({
      format: imageFormatSchema.default("png"),
      /** For jpeg and webp. Without it webp is lossless. */
      quality: z.int().min(1).max(100).optional(),
      /** Resizes. Given one side, the other keeps the proportion. Targets and boxes are in the resized pixels. */
      width: z.int().min(64).max(7680).optional(),
      height: z.int().min(64).max(4320).optional(),
      /** Outlines each element and labels it with the number of its ref. */
      marks: z.boolean().default(false),
    })
    .prefault({}),
};
export type ViewSettings = z.infer<z.ZodObject<typeof viewFields>>;

export const scenarioSchema = z.strictObject({
  task: z.string("expected a task id such as those that `workgym list` prints"),
  seed: seedSchema,
  difficulty: difficultySchema.default(2),
});
/** What decides a world. */
export type Scenario = z.infer<typeof scenarioSchema>;

export const MISHAPS = ["notice", "failed-save", "slow-list"] as const;
export type Mishap = (typeof MISHAPS)[number];

export const resetSchema = scenarioSchema.extend({
  look: lookSchema.default("default"),
  /** What goes wrong in kit apps on the way. Nothing unless given. */
  mishaps: z.array(z.enum(MISHAPS)).max(MISHAPS.length).optional(),
  /** Each step also gives the change that it made to the score. */
  progress: z.boolean().optional(),
  ...viewFields,
});
export type ResetOptions = z.input<typeof resetSchema>;
export type ResetSettings = z.output<typeof resetSchema>;

const httpUrl = z.url({ protocol: /^https?$/, error: "expected an http or https URL" });

/** For the files that an episode comes with, and again for those that it downloads. */
export const FILE_LIMITS = { count: 20, bytes: 10_000_000 } as const;

export const episodeFileSchema = z.strictObject({
  name: z.string().min(1).max(255),
  type: z.string().max(255),
  content: z
    .union([z.string(), z.custom<Uint8Array>((value) => value instanceof Uint8Array)], "expected a string or bytes")
    .refine(({ length }) => length <= FILE_LIMITS.bytes, `at most ${FILE_LIMITS.bytes / 1e6} MB`),
});
/** A file that the agent may upload. */
export type EpisodeFile = z.infer<typeof episodeFileSchema>;
export type DownloadedFile = EpisodeFile & { readonly content: Buffer };

export const openSchema = z.strictObject({
  url: httpUrl,
  /** Origins that the page may reach besides its own. */
  allow: z.array(httpUrl).default([]),
  /** For a development server with a certificate of its own making. */
  trustAnyCertificate: z.boolean().default(false),
  clock: z.enum(["virtual", "real"]).default("virtual"),
  files: z.array(episodeFileSchema).max(FILE_LIMITS.count).default([]),
  /** With both of these, a page that uses the date or `Math.random` looks the same each time. */
  seed: seedSchema.optional(),
  now: z.coerce.date<Date | number | string>().optional(),
  ...viewFields,
});
export type OpenOptions = z.input<typeof openSchema>;
