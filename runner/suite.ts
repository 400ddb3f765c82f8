import { existsSync } from "node:fs";
import { z } from "zod";
import { lookSchema } from "../core/contracts/look.ts";
import { difficultySchema, MISHAPS } from "../core/contracts/settings.ts";
import { didYouMean, messageOf, parseUsage, UsageError } from "../core/errors.ts";
import { shippedPath } from "../core/package-root.ts";
import type { Catalog, Task } from "../core/task.ts";
import { readJson } from "../recorder/files.ts";

export const SHIPPED_SUITES = ["quick", "full"];

/** What decides an eval's result, apart from its agent. Users keep these files, so fields are only ever added. */
const suiteSchema = z.strictObject({
  /** Each task's version, by its id. */
  tasks: z.record(z.string(), z.int()).refine((tasks) => Object.keys(tasks).length > 0, "give at least one task"),
  seeds: z.string('give seeds as text, such as "1-5"'),
  attempts: z.int().min(1).max(1000).default(1),
  /** With several, the seeds take turns at them. */
  difficulty: z.union([difficultySchema, z.array(difficultySchema).min(1).max(3)]).default(2),
  look: lookSchema.default("default"),
  mishaps: z.array(z.enum(MISHAPS)).optional(),
  maxSteps: z.int().min(1).optional(),
});
export type Suite = z.output<typeof suiteSchema>;

export function suiteOf(tasks: readonly Task[], settings: Omit<Suite, "tasks">): Suite {
  const { seeds, attempts, difficulty, look, mishaps, maxSteps } = settings;
  const versions = Object.fromEntries(tasks.map(({ id, version }) => [id, version]));
  return { tasks: versions, seeds, attempts, difficulty, look, mishaps, maxSteps };
}

export const shippedSuitePath = (name: string) => shippedPath("suites", `${name}.json`);

/** Reads a suite, and refuses one whose tasks are no longer those that it pins. */
export async function readSuite(name: string, catalog: Catalog): Promise<Omit<Suite, "tasks"> & { tasks: Task[] }> {
  const path = SHIPPED_SUITES.includes(name) ? shippedSuitePath(name) : name;
  if (!existsSync(path)) {
    throw new UsageError(
      `There is no suite at ${path}.${didYouMean(name, SHIPPED_SUITES)} Give ${SHIPPED_SUITES.join(", ")} or a file that \`workgym suite\` wrote.`,
    );
  }
  const written = await readJson(z.unknown(), path).catch((error) => {
    throw new UsageError(messageOf(error));
  });
  const suite = parseUsage(suiteSchema, written, `suite ${path}`);
  const tasks = Object.keys(suite.tasks).map((id) => catalog.get(id));
  const moved = tasks.filter(({ id, version }) => suite.tasks[id] !== version);
  if (moved.length === 0) return { ...suite, tasks };
  const list = moved
    .slice(0, 5)
    .map(({ id, version }) => `${id} at version ${suite.tasks[id]}, which is now ${version}`);
  throw new UsageError(
    `${path} pins ${list.join("; ")}. Write it again with \`workgym suite\`, and take a new baseline.`,
  );
}
