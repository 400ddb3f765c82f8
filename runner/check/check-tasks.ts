import { setImmediate } from "node:timers/promises";
import type { LookName } from "../../core/contracts/look.ts";
import type { Difficulty } from "../../core/contracts/settings.ts";
import type { Catalog, Task } from "../../core/task.ts";
import type { Harness } from "../../harness/harness.ts";
import { concurrently } from "../concurrently.ts";
import { tryCoverage } from "./coverage.ts";
import { type Findings, mergeFindings } from "./findings.ts";
import { checkGuessing } from "./guessing.ts";
import { checkSeed, hasOutsideApp, type SeedResult } from "./seed.ts";

/** Results that were clean, kept for as long as the task, its apps and the kit stay the same. */
export interface CheckCache {
  read(task: Task, part: string): unknown;
  write(task: Task, part: string, result: unknown): void;
}

export interface CheckPlan {
  readonly tasks: readonly Task[];
  readonly seeds: readonly number[];
  readonly difficulty: Difficulty;
  /** The look that scripted solutions are played in. */
  readonly look?: LookName;
  readonly concurrency: number;
}

export interface CheckTools {
  readonly harness: Harness;
  readonly catalog: Catalog;
  readonly cache?: CheckCache | undefined;
  readonly signal?: AbortSignal;
  /** Called when one seed of one task is done. */
  onSeed?(task: Task): void;
}

export interface TaskReport extends Findings {
  readonly task: Task;
  /** How many of its seeds were not run again. */
  readonly cachedSeeds: number;
}

/** Tries to fool each task's grader, and says where it could. */
export async function checkTasks(plan: CheckPlan, tools: CheckTools): Promise<TaskReport[]> {
  const { tasks, seeds, difficulty, look = "default", concurrency } = plan;
  const { harness, catalog, cache, signal, onSeed } = tools;
  const remembered = async <T extends { findings: Findings }>(task: Task, part: string, work: () => Promise<T>) => {
    // Work on the world never waits, so without this a Ctrl-C would not be heard.
    await setImmediate();
    signal?.throwIfAborted();
    const known = cache?.read(task, `${part} at ${difficulty}`) as T | undefined;
    const result = known ?? (await work());
    if (!known && result.findings.faults.length === 0) cache?.write(task, `${part} at ${difficulty}`, result);
    return { ...result, isCached: known !== undefined };
  };

  const pairs = tasks.flatMap((task) => seeds.map((seed) => ({ task, seed })));
  const results = await concurrently(pairs, concurrency, async ({ task, seed }) => {
    const work = (): Promise<SeedResult> => checkSeed(harness, catalog, { task: task.id, seed, difficulty }, look);
    const { findings, run, isCached } = await remembered(task, `seed ${seed} in ${look}`, work);
    onSeed?.(task);
    const faults = findings.faults.map((fault) => ({ ...fault, seed }));
    return { task, seed, run, isCached, findings: { ...findings, faults } };
  });

  const reports: TaskReport[] = [];
  for (const task of tasks) {
    const own = results.filter((result) => result.task === task);
    const solved = own.flatMap(({ seed, run }) => (run ? [{ seed, run }] : []));
    const guessing = hasOutsideApp(task)
      ? { findings: { ...mergeFindings(), skipped: ["Guessing over 100 set-ups: an outside app needs its server."] } }
      : await remembered(task, `guessing ${solved.map(({ seed }) => seed)}`, async () => ({
          findings: checkGuessing(catalog, task, difficulty, solved),
        }));
    const findings = mergeFindings([...own, guessing].map((part) => part.findings));
    tryCoverage(findings, task, {
      seeds,
      hasMutants: solved.some(({ run }) => !run.ending.infeasible),
      stage: (seed) => catalog.stage({ task: task.id, seed, difficulty }),
    });
    reports.push({ task, ...findings, cachedSeeds: own.filter(({ isCached }) => isCached).length });
  }
  return reports;
}
