import type { ResultRow } from "../core/contracts/trajectory.ts";
import { seedsOf, type Task } from "../core/task.ts";
import { concurrently } from "./concurrently.ts";
import { ReferenceSteps } from "./reference-steps.ts";
import { type EpisodeContext, type Job, type Playing, runEpisode } from "./run-episode.ts";

export interface RunPlan extends Playing {
  readonly tasks: readonly Task[];
  readonly seeds: readonly number[];
  readonly attempts: number;
  readonly concurrency: number;
  /** Further tries of an episode that ends in `error`. One that failed is never tried again. */
  readonly retries?: number;
  /** Also plays each task's reference, to set its steps beside the agent's. */
  readonly withReference?: boolean;
}

interface RunContext extends EpisodeContext {
  /** The graded rows of an earlier part of this run. Their episodes are not played again. */
  readonly kept?: readonly ResultRow[];
  /** And its errors. They go last, or one broken task could stop every resumed run before the others. */
  readonly erred?: readonly ResultRow[];
  onResult?(row: ResultRow): void;
}

/** After this many episodes in a row have ended in `error`, the rest would too. */
export const MAX_ERRORS_IN_A_ROW = 8;

export const keyOf = ({ task, seed, attempt }: Omit<Job, "version">) => `${task}/${seed}-${attempt}`;

/** Plays every episode of a plan, saving each one. Returns their rows by task, seed and attempt. */
export async function runPlan(plan: RunPlan, context: RunContext): Promise<ResultRow[]> {
  const { folder, harness, signal, kept = [] } = context;
  const attempts = Array.from({ length: plan.attempts }, (_, index) => index + 1);
  const jobs = plan.tasks.flatMap((task) =>
    seedsOf(task, plan.seeds).flatMap((seed) =>
      attempts.map((attempt): Job => ({ task: task.id, version: task.version, seed, attempt })),
    ),
  );
  const rows = new Map(kept.map((row) => [keyOf(row), row]));
  const references = plan.withReference ? new ReferenceSteps(harness, folder, plan) : undefined;
  let errorsInARow = 0;
  const isOver = () => signal?.aborted || errorsInARow >= MAX_ERRORS_IN_A_ROW;

  async function withRetries(job: Job, retries = 0): Promise<ResultRow | undefined> {
    const row = await runEpisode(job, plan, context);
    if (row?.status === "error" && retries < (plan.retries ?? 0) && !isOver()) return withRetries(job, retries + 1);
    return row && retries > 0 ? { ...row, retries } : row;
  }

  // A seed of every task before the next seed, so that a run which is cut short is a fair sample, and one broken task
  // does not look like a broken run.
  const place = new Map(plan.seeds.map((seed, index) => [seed, index]));
  const turnOf = ({ seed, attempt }: Job) => (attempt - 1) * plan.seeds.length + (place.get(seed) ?? 0);
  const erred = new Set(context.erred?.map(keyOf));
  const lateness = (job: Job) => Number(erred.has(keyOf(job)));
  const waiting = jobs
    .filter((job) => !rows.has(keyOf(job)))
    .sort((a, b) => lateness(a) - lateness(b) || turnOf(a) - turnOf(b));
  await concurrently(waiting, plan.concurrency, async (job) => {
    if (isOver()) return;
    const referenceSteps = await references?.countFor(job);
    const played = await withRetries(job);
    if (!played) return;
    const row = referenceSteps === undefined ? played : { ...played, referenceSteps };
    if (!isOver()) errorsInARow = row.status === "error" ? errorsInARow + 1 : 0;
    rows.set(keyOf(row), row);
    folder.appendResult(row);
    context.onResult?.(row);
  });
  const ordered = jobs.flatMap((job) => rows.get(keyOf(job)) ?? []);
  await folder.writeResults(ordered);
  return ordered;
}
