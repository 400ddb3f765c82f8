import { rm } from "node:fs/promises";
import type { Agent } from "../core/agent.ts";
import type { ResetOptions } from "../core/contracts/settings.ts";
import type { ResultRow } from "../core/contracts/trajectory.ts";
import { messageOf } from "../core/errors.ts";
import type { Task } from "../core/task.ts";
import type { Harness } from "../harness/harness.ts";
import type { TaskEpisode } from "../harness/task-episode.ts";
import { portablePath, TrajectoryWriter } from "../recorder/trajectory-writer.ts";
import { concurrently } from "./concurrently.ts";
import { play } from "./play.ts";
import type { RunFolder } from "./run-folder.ts";

export interface RunPlan {
  readonly tasks: readonly Task[];
  readonly seeds: readonly number[];
  readonly attempts: number;
  readonly agent: Agent;
  readonly concurrency: number;
  readonly settings: Omit<ResetOptions, "task" | "seed">;
}

interface RunContext {
  readonly harness: Harness;
  readonly folder: RunFolder;
  /** Once aborted, no episode starts and those under way are dropped: they say nothing about the agent. */
  readonly signal?: AbortSignal;
  onResult?(row: ResultRow): void;
}

type Job = Pick<ResultRow, "task" | "version" | "seed" | "attempt">;

async function runEpisode(job: Job, plan: RunPlan, { harness, folder, signal }: RunContext, browser: string) {
  let episode: TaskEpisode;
  try {
    episode = await harness.reset({ ...plan.settings, task: job.task, seed: job.seed });
  } catch (error) {
    if (signal?.aborted) return undefined;
    const verdict = { status: "error", reward: null, score: null, stopReason: "environment-error" } as const;
    return { ...job, ...verdict, steps: 0, stateHash: null, trajectory: null, error: messageOf(error) };
  }
  const dir = folder.trajectoryDir(job.task, job.seed, job.attempt);
  try {
    const writer = await TrajectoryWriter.start(episode, {
      dir,
      blobs: folder.blobs,
      author: plan.agent.author,
      browser,
    });
    await play(episode, plan.agent, job.attempt, () => writer.saveStep());
    if (signal?.aborted) return void (await rm(dir, { recursive: true }));
    const { steps, stateHash, verdict } = await writer.finish(episode.grade());
    const { checks: _checks, ...outcome } = verdict;
    return { ...job, ...outcome, steps, stateHash, trajectory: portablePath(folder.dir, dir) };
  } finally {
    await episode.browser.close();
  }
}

/** Plays every episode of a plan, saving each one. Returns their rows by task, seed and attempt. */
export async function runPlan(plan: RunPlan, context: RunContext): Promise<ResultRow[]> {
  const browser = await context.harness.browserVersion();
  const attempts = Array.from({ length: plan.attempts }, (_, index) => index + 1);
  const jobs = plan.tasks.flatMap(({ id: task, version }) =>
    plan.seeds.flatMap((seed) => attempts.map((attempt): Job => ({ task, version, seed, attempt }))),
  );
  const results = await concurrently(jobs, plan.concurrency, async (job): Promise<ResultRow[]> => {
    const row = context.signal?.aborted ? undefined : await runEpisode(job, plan, context, browser);
    if (!row) return [];
    context.folder.appendResult(row);
    context.onResult?.(row);
    return [row];
  });
  const rows = results.flat();
  await context.folder.writeResults(rows);
  return rows;
}
