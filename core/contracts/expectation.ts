import { z } from "zod";

/** What a field must hold. In a value, `(now)` stands for the time of a command, and `(new APP.COLLECTION)` for a new id. */
export const fieldRuleSchema = z.union([
  z.strictObject({ is: z.json() }),
  z.strictObject({ contains: z.string().trim().min(1, "give the words that it must contain").max(10_000) }),
  z.literal("anything"),
]);
export type FieldRule = z.infer<typeof fieldRuleSchema>;

const record = {
  /** The record, for a person to read. */
  name: z.string(),
  collection: z.string(),
  /** Permitted, and not checked. */
  optional: z.boolean().optional(),
};
const fields = z.record(z.string(), fieldRuleSchema);

/** A change that a demonstration made, and that other solutions must or may make. */
export const expectationSchema = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("update"), ...record, id: z.string(), fields }),
  z.strictObject({ kind: z.literal("create"), ...record, fields }),
  z.strictObject({ kind: z.literal("remove"), ...record, id: z.string() }),
  /** One run of a destructive or outward command. Its `input` is checked where no record shows what it did. */
  z.strictObject({ kind: z.literal("command"), command: z.string(), input: z.json().optional() }),
]);
export type Expectation = z.infer<typeof expectationSchema>;
export type ExpectationOf<Kind extends Expectation["kind"]> = Extract<Expectation, { kind: Kind }>;
