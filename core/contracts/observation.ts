import { z } from "zod";

export const boxSchema = z.object({ x: z.number(), y: z.number(), width: z.number(), height: z.number() });
export type Box = z.infer<typeof boxSchema>;

export type Size = Pick<Box, "width" | "height">;

export const elementSchema = z.object({
  ref: z.string(),
  role: z.string(),
  name: z.string(),
  value: z.string().optional(),
  /** The part that is on screen, in screenshot pixels. */
  box: boxSchema,
});
export type PageElement = z.infer<typeof elementSchema>;

export const imageFormatSchema = z.enum(["png", "jpeg", "webp"]);

const bytes = z.custom<Buffer>((value) => value instanceof Uint8Array);

export const screenshotSchema = z.object({
  data: bytes,
  format: imageFormatSchema,
  width: z.int(),
  height: z.int(),
  /** After a `zoom` action, its region enlarged, in the same format. */
  zoom: z.object({ data: bytes, width: z.int(), height: z.int() }).optional(),
});
export type Screenshot = z.infer<typeof screenshotSchema>;

/** `screenshot`, `text` and `elements` are absent when `observe` turns them off. */
export const observationSchema = z.object({
  url: z.string(),
  title: z.string(),
  tabs: z.array(z.object({ index: z.int(), url: z.string(), title: z.string(), active: z.boolean() })),
  screenshot: screenshotSchema.optional(),
  /** The accessibility tree of what is on screen, with refs. */
  text: z.string().optional(),
  /** Pruned HTML of what is on screen, with the same refs. Present only when `observe.html` asks for it. */
  html: z.string().optional(),
  /** What can be acted on now. */
  elements: z.array(elementSchema).optional(),
  /** The files that the episode has downloaded so far, once there are any. `upload` takes their names. */
  downloads: z.array(z.object({ name: z.string(), size: z.int() })).optional(),
  /** Why the last action could not be carried out. */
  error: z.string().optional(),
});
export type Observation = z.infer<typeof observationSchema>;

export interface StepResult {
  readonly observation: Observation;
  /** The agent finished, or the app ended the episode. */
  readonly terminated: boolean;
  /** The episode was cut off: at its step limit, or because its actions stall the page. */
  readonly truncated: boolean;
  /** With `progress: true`, the change that this step made to the score. Null if it ended the episode in `error`. */
  readonly progress?: number | null;
}
