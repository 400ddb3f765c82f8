import { statSync } from "node:fs";
import { z } from "zod";
import { ACTION_LIMITS } from "../../core/contracts/action.ts";
import { describeIssues, messageOf, UsageError } from "../../core/errors.ts";
import { readJson } from "../files.ts";

const MAX_BYTES = 5_000_000;
const MAX_STEPS = 2000;
const MAX_FRAME_DEPTH = 10;

/** Alternatives. Each is a chain, whose later parts are looked for inside the earlier. */
const selectors = z.array(z.union([z.string().transform((one) => [one]), z.array(z.string()).min(1)])).min(1);
const frame = z.array(z.int().min(0)).max(MAX_FRAME_DEPTH).optional();

const aim = z.object({ selectors, frame, offsetX: z.number().optional(), offsetY: z.number().optional() });
export type Aim = z.infer<typeof aim>;

const inPage = z.object({
  /** The first tab, or the address of another. */
  target: z.string().default("main"),
  assertedEvents: z.array(z.object({ url: z.string().optional() })).optional(),
});

const stepSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("setViewport"), width: z.int(), height: z.int() }),
  inPage.extend({ type: z.literal("navigate"), url: z.string() }),
  inPage.extend({
    type: z.enum(["click", "doubleClick", "hover"]),
    ...aim.shape,
    button: z.enum(["primary", "auxiliary", "secondary", "back", "forward"]).default("primary"),
  }),
  inPage.extend({ type: z.literal("change"), selectors, frame, value: z.string().max(ACTION_LIMITS.text) }),
  inPage.extend({ type: z.enum(["keyDown", "keyUp"]), key: z.string() }),
  inPage.extend({
    type: z.literal("scroll"),
    selectors: selectors.optional(),
    frame,
    x: z.number().default(0),
    y: z.number().default(0),
  }),
  inPage.extend({ type: z.literal("close") }),
  z.object({ type: z.enum(["waitForElement", "waitForExpression", "customStep", "emulateNetworkConditions"]) }),
]);
export type FlowStep = z.infer<typeof stepSchema>;
type Having<Step, Type> = Step extends { type: infer Types } ? (Type extends Types ? Step : never) : never;
export type StepOf<Type extends FlowStep["type"]> = Having<FlowStep, Type>;

/** A recording often starts on the browser's own page for a new tab. */
export const isWebAddress = (url: string) => /^https?:/i.test(url);

export interface Flow {
  readonly title: string;
  readonly steps: readonly FlowStep[];
}

const flowSchema = z.object({ title: z.string(), steps: z.array(z.unknown()).min(1).max(MAX_STEPS) });

/** Reads what the Recorder panel of Chrome's DevTools exports as JSON. */
export async function readFlow(path: string): Promise<Flow> {
  const mend = "In the Recorder panel of Chrome's DevTools, export the recording as JSON.";
  if ((statSync(path, { throwIfNoEntry: false })?.size ?? 0) > MAX_BYTES)
    throw new UsageError(`${path} is larger than ${MAX_BYTES / 1e6} MB. ${mend}`);
  const content = await readJson(z.unknown(), path).catch((error) => {
    throw new UsageError(`${messageOf(error)} ${mend}`);
  });
  const flow = flowSchema.safeParse(content);
  if (!flow.success) throw new UsageError(`${path} is no recording: ${describeIssues(flow.error)}. ${mend}`);
  const steps = flow.data.steps.map((one, index) => {
    const step = stepSchema.safeParse(one);
    if (step.success) return step.data;
    throw new UsageError(`Step ${index + 1} of ${path}: ${describeIssues(step.error)}. Mend or remove that step.`);
  });
  return { title: flow.data.title, steps };
}
