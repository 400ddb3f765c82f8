import { rm } from "node:fs/promises";
import type { Agent, Driver } from "../core/agent.ts";
import type { Difficulty, ResetOptions } from "../core/contracts/settings.ts";
import type { ResultRow } from "../core/contracts/trajectory.ts";
import type { Verdict } from "../core/contracts/verdict.ts";
import { messageOf } from "../core/errors.ts";
import type { Harness } from "../harness/harness.ts";
import { Geometry } from "../harness/observe/geometry.ts";
import { portablePath, type Recordable, TrajectoryWriter } from "../recorder/trajectory-writer.ts";
import { Budget, type Limits } from "./budget.ts";
import { letDrive, play } from "./play.ts";
import { outcomeOf } from "./result-row.ts";
import type { RunFolder } from "./run-folder.ts";

export type Job = Pick<ResultRow, "task" | "version" | "seed" | "attempt">;

export interface Playing {
  readonly agent: Agent | Driver;
  readonly settings: Omit<ResetOptions, "task" | "seed" | "difficulty"> & { difficulty?: Difficulty | Difficulty[] };
  readonly limits?: Limits;
}

export interface EpisodeContext {
  readonly harness: Harness;
  readonly folder: RunFolder;
  /** Once aborted, no episode starts and those under way are dropped: they say nothing about the agent. */
  readonly signal?: AbortSignal | undefined;
}

/** Of several difficulties, the seed alone picks one, so that two runs agree whichever other seeds they have. */
export function resetOptionsOf({ settings }: Playing, { task, seed }: Pick<Job, "task" | "seed">) {
  const levels = [settings.difficulty ?? 2].flat();
  return { ...settings, task, seed, difficulty: levels.at((seed - 1) % levels.length) } satisfies ResetOptions;
}

interface Started {
  readonly episode: Recordable;
  finish(writer: TrajectoryWriter, budget: Budget): Promise<Verdict>;
  close(): Promise<void>;
}

async function start(job: Job, playing: Playing, harness: Harness): Promise<Started> {
  const { agent } = playing;
  const options = resetOptionsOf(playing, job);
  if ("drive" in agent) {
    const episode = await harness.handOver(options);
    const finish = async (writer: TrajectoryWriter, budget: Budget) => {
      await letDrive(episode, agent, () => writer.saveStep(), budget);
      return episode.judgeAndGrade();
    };
    return { episode, finish, close: () => episode.close() };
  }
  const size = agent.fit?.(new Geometry(harness.settingsOf(options)));
  const episode = await harness.reset(size ? { ...options, screenshot: { ...options.screenshot, ...size } } : options);
  const finish = async (writer: TrajectoryWriter, budget: Budget) => {
    await play(episode, agent, job.attempt, (words) => writer.saveStep(words), budget);
    return episode.grade();
  };
  return { episode, finish, close: () => episode.browser.close() };
}

/** Plays and saves one episode, over whatever an earlier try left. Gives no row if the run was stopped meanwhile. */
export async function runEpisode(
  job: Job,
  playing: Playing,
  { harness, folder, signal }: EpisodeContext,
): Promise<ResultRow | undefined> {
  const dir = folder.trajectoryDir(job.task, job.seed, job.attempt);
  const discard = () => rm(dir, { recursive: true, force: true });
  const { difficulty } = resetOptionsOf(playing, job);
  await discard();
  let started: Started;
  try {
    started = await start(job, playing, harness);
  } catch (error) {
    if (signal?.aborted) return undefined;
    const verdict = { status: "error", reward: null, score: null, stopReason: "environment-error" } as const;
    return { ...job, ...verdict, steps: 0, stateHash: null, trajectory: null, error: messageOf(error), difficulty };
  }
  let budget: Budget | undefined;
  try {
    const browser = await harness.browserVersion();
    const writer = await TrajectoryWriter.start(started.episode, {
      dir,
      blobs: folder.blobs,
      author: playing.agent.author,
      browser,
    });
    budget = new Budget(playing.limits, signal);
    const verdict = await started.finish(writer, budget);
    if (signal?.aborted) return void (await discard());
    return {
      ...job,
      ...outcomeOf(await writer.finish(verdict)),
      trajectory: portablePath(folder.dir, dir),
      difficulty,
      ...(budget.tokens && { tokens: budget.tokens }),
    };
  } finally {
    budget?.close();
    await started.close();
  }
}
