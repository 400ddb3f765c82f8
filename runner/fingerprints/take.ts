import { createHash } from "node:crypto";
import { z } from "zod";
import { difficultySchema, type Scenario } from "../../core/contracts/settings.ts";
import { messageOf, UsageError } from "../../core/errors.ts";
import { canonicalJson } from "../../core/json.ts";
import { seedsOf } from "../../core/task.ts";
import { createCatalog } from "../../tasks/kit/create-catalog.ts";
import type { Situation, TaskFamily } from "../../tasks/kit/define-task.ts";

/**
 * Three seeds on each of two training and two test companies: a company costs far more to generate than a set-up.
 * Every stored fingerprint depends on this list, so another list needs another format number.
 */
const SEEDS = [1, 2, 1_000_003, 1_000_004].flatMap((seed) => [seed, seed + 16, seed + 32]);

const digestSchema = z.string().regex(/^[0-9a-f]{16}$/);

export const fingerprintSchema = z.object({
  format: z.literal(1, "this release reads format 1"),
  version: z.int(),
  /** By what an episode starts with: `instruction`, `facts`, `files`, `events`, `start` and each collection. */
  parts: z.record(z.string(), digestSchema),
  /** The records before the set-up plants any. It only tells where a change came from. */
  generated: digestSchema,
});
export type Fingerprint = z.infer<typeof fingerprintSchema>;

function digest(value: unknown): string {
  return createHash("sha256").update(canonicalJson(value)).digest("hex").slice(0, 16);
}

function sample(task: TaskFamily, scenario: Scenario): { parts: Record<string, unknown>; generated: string[] } {
  // A staged world keeps its events to itself, so they are read as the set-up returns them.
  let situation: Situation<unknown, unknown> | undefined;
  const setup: TaskFamily["setup"] = (context) => {
    situation = task.setup(context);
    return situation;
  };
  const staged = createCatalog([{ ...task, setup }]).stage(scenario);
  const { world, facts, files, startUrl } = staged;
  const needsServer = typeof situation?.instruction === "function" && task.apps.some(({ adapter }) => adapter);
  const tables = Object.entries(world.first).sort(([a], [b]) => (a < b ? -1 : 1));
  return {
    parts: {
      instruction: needsServer ? null : staged.instruction,
      facts: staged.obstacle ? [facts, staged.obstacle] : facts,
      files: files.map(({ name, type, content }) => [name, type, createHash("sha256").update(content).digest("hex")]),
      // Through JSON, so that a date in an event's input counts.
      events: JSON.parse(JSON.stringify(situation?.events ?? [])),
      start: [startUrl, world.actor, world.now],
      ...Object.fromEntries(tables.map(([collection, table]) => [collection, table.digest()])),
    },
    generated: tables.map(([, table]) => table.withoutEdits().digest()),
  };
}

/** Sets a task up on fixed seeds at each difficulty, with no browser, and hashes what its episodes start with. */
export function takeFingerprint(task: TaskFamily): Fingerprint {
  const samples = seedsOf(task, SEEDS).flatMap((seed) =>
    [...difficultySchema.values].map((difficulty) => {
      try {
        return sample(task, { task: task.id, seed, difficulty });
      } catch (cause) {
        const where = `seed ${seed} at difficulty ${difficulty}`;
        throw new UsageError(`The set-up of ${task.id} failed on ${where}: ${messageOf(cause)}`, { cause });
      }
    }),
  );
  const names = Object.keys(samples[0]?.parts ?? {});
  return {
    format: 1,
    version: task.version,
    parts: Object.fromEntries(names.map((name) => [name, digest(samples.map(({ parts }) => parts[name]))])),
    generated: digest(samples.map(({ generated }) => generated)),
  };
}
