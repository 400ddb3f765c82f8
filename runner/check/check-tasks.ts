import { setImmediate } from "node:timers/promises";
import type { LookName } from "../../core/contracts/look.ts";
import type { Difficulty } from "../../core/contracts/settings.ts";
import { type Catalog, seedsOf, type Task } from "../../core/task.ts";
import type { Harness } from "../../harness/harness.ts";
import { concurrently } from "../concurrently.ts";
import { scriptsFor } from "../scripts.ts";
import { tryCoverage } from "./coverage.ts";
import { type Findings, mergeFindings } from "./findings.ts";
import { checkGuessing, checkPositions } from "./guessing.ts";
import { hasOutsideApp } from "./performances.ts";
import { checkSeed, type SeedResult } from "./seed.ts";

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
  /** On how many of the seeds each wrong solution is played: the first that it is meant for. By default, on all. */
  readonly wrongSeeds?: number;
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

/** A task's seeds, each with the wrong solutions that have had their turns on earlier ones. */
function turnsOf(task: Task, { seeds, difficulty, wrongSeeds }: CheckPlan, catalog: Catalog) {
  const turns = new Map<string, number>();
  return seedsOf(task, seeds).map((seed) => {
    const scripts = wrongSeeds === undefined ? [] : scriptsFor(catalog.stage({ task: task.id, seed, difficulty }));
    const wrong = scripts.filter(({ kind }) => kind === "wrong").map(({ name }) => name);
    for (const name of wrong) turns.set(name, (turns.get(name) ?? 0) + 1);
    return { task, seed, leftOut: wrong.filter((name) => (turns.get(name) ?? 0) > (wrongSeeds ?? 0)) };
  });
}

/** Tries to fool each task's grader, and says where it could. */
export async function checkTasks(plan: CheckPlan, tools: CheckTools): Promise<TaskReport[]> {
  const { tasks, seeds, difficulty, look = "default", concurrency } = plan;
  const { harness, catalog, cache, signal, onSeed } = tools;
  const remembered = async <T extends { findings: Findings }>(task: Task, part: string, work: () => Promise<T>) => {
    // Work on the world never waits, so without this a Ctrl-C would not be heard.
    await setImmediate();
    signal?.throwIfAborted();
    const known = cache?.read(task, part) as T | undefined;
    const result = known ?? (await work());
    if (!known && result.findings.faults.length === 0) cache?.write(task, part, result);
    return { ...result, isCached: known !== undefined };
  };

  const pairs = tasks.flatMap((task) => turnsOf(task, plan, catalog));
  const results = await concurrently(pairs, concurrency, async ({ task, seed, leftOut }) => {
    const work = (): Promise<SeedResult> =>
      checkSeed(harness, catalog, { task: task.id, seed, difficulty }, look, leftOut);
    const part = `seed ${seed} at ${difficulty} in ${look} without ${JSON.stringify(leftOut)}`;
    const { findings, run, isCached } = await remembered(task, part, work);
    onSeed?.(task);
    const faults = findings.faults.map((fault) => ({ ...fault, seed }));
    const spared = leftOut.length > 0 ? [`Each wrong solution on more than ${plan.wrongSeeds} of the seeds.`] : [];
    return { task, seed, run, isCached, findings: { ...findings, faults, skipped: [...findings.skipped, ...spared] } };
  });

  const reports: TaskReport[] = [];
  for (const task of tasks) {
    const own = results.filter((result) => result.task === task);
    const solved = own.flatMap(({ seed, run }) => (run ? [{ seed, run }] : []));
    const hindrance = hasOutsideApp(task)
      ? "an outside app needs its server"
      : task.onlySeed !== undefined && `the task holds for seed ${task.onlySeed} alone`;
    const guessing = hindrance
      ? { findings: { ...mergeFindings(), skipped: [`Guessing over 100 set-ups: ${hindrance}.`] } }
      : await remembered(task, `guessing at ${difficulty} with ${solved.map(({ seed }) => seed)}`, async () => ({
          findings: checkGuessing(catalog, task, difficulty, solved),
        }));
    const parts = [...own, guessing].map((part) => part.findings);
    // Guessing pays best where there are fewest decoys, so it is tried at the other difficulties too.
    for (const level of hindrance ? [] : ([1, 2, 3] as const)) {
      if (level === difficulty) continue;
      const work = async () => ({ findings: checkPositions(catalog, task, level) });
      parts.push((await remembered(task, `positions at ${level}`, work)).findings);
    }
    const findings = mergeFindings(parts);
    tryCoverage(findings, task, {
      seeds: seedsOf(task, seeds),
      hasMutants: solved.some(({ run }) => !run.ending.infeasible),
      stage: (seed) => catalog.stage({ task: task.id, seed, difficulty }),
    });
    reports.push({ task, ...findings, cachedSeeds: own.filter(({ isCached }) => isCached).length });
  }
  return reports;
}
