import { z } from "zod";
import { describeIssues, didYouMean, quote } from "../errors.ts";

/** Passing one of these is an action error, so no policy can overload the environment into an `error` verdict. */
export const ACTION_LIMITS = {
  text: 10_000,
  waitMs: 60_000,
  tabs: 8,
  dragPoints: 20,
  repeats: 100,
  json: 100_000,
} as const;

const text = z.string().max(ACTION_LIMITS.text, `at most ${ACTION_LIMITS.text} characters`);
const distance = z.number().min(-1_000_000).max(1_000_000);

export const pointSchema = z.strictObject({ x: z.number(), y: z.number() });
export type Point = z.infer<typeof pointSchema>;

const target = z.union([pointSchema, z.strictObject({ ref: z.string().max(32) })], {
  error: 'expected { x, y } in screenshot pixels, or { ref } such as { ref: "e12" }',
});
export type Target = z.infer<typeof target>;

export const modifierSchema = z.enum(["Alt", "Control", "Meta", "Shift"]);
export type Modifier = z.infer<typeof modifierSchema>;

const button = z.enum(["left", "middle", "right"]);
const upOrDown = z.enum(["down", "up"]);

export const actionSchema = z.discriminatedUnion("type", [
  z.strictObject({
    type: z.literal("click"),
    target,
    button: button.optional(),
    count: z.int().min(1).max(3).optional(),
    modifiers: z.array(modifierSchema).max(4).optional(),
  }),
  z.strictObject({ type: z.literal("hover"), target }),
  z.strictObject({ type: z.literal("type"), text, paste: z.boolean().optional() }),
  z.strictObject({ type: z.literal("fill"), target, text }),
  z.strictObject({
    type: z.literal("key"),
    keys: z.string().min(1).max(100),
    op: upOrDown.optional(),
    repeat: z.int().min(1).max(ACTION_LIMITS.repeats).optional(),
  }),
  z.strictObject({
    type: z.literal("scroll"),
    target: target.optional(),
    dx: distance.optional(),
    dy: distance.optional(),
  }),
  z.strictObject({
    type: z.literal("drag"),
    from: target,
    to: target,
    via: z.array(target).max(ACTION_LIMITS.dragPoints).optional(),
  }),
  z.strictObject({ type: z.literal("select"), target, values: z.array(text).max(100) }),
  z.strictObject({ type: z.literal("upload"), target: target.optional(), files: z.array(text).max(20) }),
  z.strictObject({ type: z.literal("dialog"), accept: z.boolean(), text: text.optional() }),
  z.strictObject({ type: z.literal("navigate"), to: z.string().min(1).max(2000) }),
  z.strictObject({ type: z.literal("tab"), op: z.enum(["open", "switch", "close"]), index: z.int().min(0).optional() }),
  z.strictObject({ type: z.literal("wait"), ms: z.int().min(0).max(ACTION_LIMITS.waitMs) }),
  z.strictObject({ type: z.literal("finish"), answer: text.optional(), infeasible: z.boolean().optional() }),
  z.strictObject({ type: z.literal("mouse"), op: upOrDown, target, button: button.optional() }),
  z.strictObject({ type: z.literal("focus"), target }),
  z.strictObject({
    type: z.literal("zoom"),
    region: z.strictObject({ x: z.number(), y: z.number(), width: z.number().min(1), height: z.number().min(1) }),
  }),
]);
export type Action = z.infer<typeof actionSchema>;
export type ActionOf<Type extends Action["type"]> = Extract<Action, { type: Type }>;

const ACTION_TYPES: readonly string[] = actionSchema.options.map((option) => option.shape.type.value);

/** An action that cannot be carried out. The agent is told why, and the episode goes on. */
export class ActionError extends Error {
  override readonly name = "ActionError";
}

/** What an agent sent, as JSON of bounded size. The saved form gives the same result, or the same error, on replay. */
export function storableAction(sent: unknown): unknown {
  try {
    const json = JSON.stringify(sent) ?? "null";
    return json.length > ACTION_LIMITS.json
      ? { unreadable: `it is longer than ${ACTION_LIMITS.json} characters` }
      : JSON.parse(json);
  } catch {
    return { unreadable: "it is not plain JSON" };
  }
}

export function parseAction(sent: unknown): Action {
  const parsed = actionSchema.safeParse(sent);
  if (parsed.success) return parsed.data;
  const { type, unreadable } = (sent ?? {}) as { type?: unknown; unreadable?: unknown };
  if (typeof unreadable === "string")
    throw new ActionError(`Invalid action: ${unreadable.slice(0, 300).replace(/[^.?]$/, "$&.")}`);
  const types = `The types are ${ACTION_TYPES.join(", ")}.`;
  if (typeof type !== "string") throw new ActionError(`An action is an object with a "type". ${types}`);
  if (!ACTION_TYPES.includes(type)) {
    throw new ActionError(`Unknown action type ${quote(type)}.${didYouMean(type, ACTION_TYPES)} ${types}`);
  }
  throw new ActionError(`Invalid ${type} action: ${describeIssues(parsed.error)}.`);
}
