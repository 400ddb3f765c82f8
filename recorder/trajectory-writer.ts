import { appendFileSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import type { Observation } from "../core/contracts/observation.ts";
import {
  type Manifest,
  type SavedResult,
  type SavedStep,
  type StepWords,
  TRAJECTORY_FORMAT,
} from "../core/contracts/trajectory.ts";
import type { Verdict } from "../core/contracts/verdict.ts";
import { diffStates } from "../core/world/state.ts";
import type { BrowserEpisode } from "../harness/episode.ts";
import type { TaskEpisode } from "../harness/task-episode.ts";
import type { BlobStore } from "./blob-store.ts";
import { writeJson } from "./files.ts";
import { MANIFEST_FILE, RESULT_FILE, STEPS_FILE } from "./trajectory.ts";
import { versionsOf } from "./versions.ts";

/** A relative path with forward slashes, which reads the same on every platform and in a URL. */
export function portablePath(from: string, to: string): string {
  return relative(from, to).split(sep).join("/");
}

/** An episode of steps, or one that its agent drives. */
export interface Recordable
  extends Pick<TaskEpisode, "hosted" | "settings" | "stateHash" | "judgments">,
    Partial<Pick<TaskEpisode, "progress" | "unpaidOf">> {
  readonly browser: Pick<BrowserEpisode, "steps" | "observation" | "isBroken" | "ending">;
  readonly replayable?: false;
}

/** An observation with its screenshot put among the blobs. */
export async function savable(
  { screenshot, ...rest }: Observation,
  blobs: BlobStore,
): Promise<SavedStep["observation"]> {
  if (!screenshot) return rest;
  const { format, width, height, zoom } = screenshot;
  const file = await blobs.putImage(screenshot);
  const zoomFile = zoom && (await blobs.putImage({ ...zoom, format }));
  return { ...rest, screenshot: { format, width, height, file, zoomFile } };
}

/** Saves an episode as it goes, so that a kill loses at most the step in progress. */
export class TrajectoryWriter {
  readonly #dir: string;
  readonly #blobs: BlobStore;
  readonly #episode: Recordable;
  #savedSteps = 0;
  #savedAudit = 0;

  private constructor(dir: string, blobs: BlobStore, episode: Recordable) {
    this.#dir = dir;
    this.#blobs = blobs;
    this.#episode = episode;
  }

  /** Saves all that is known before the first step, with the first observation. */
  static async start(
    episode: Recordable,
    { dir, blobs, author, browser }: { dir: string; blobs: BlobStore; author: Manifest["author"]; browser: string },
  ): Promise<TrajectoryWriter> {
    const { task, world, instruction, facts, obstacle } = episode.hosted.staged;
    const tables = Object.entries(world.first);
    const base = await Promise.all(tables.map(async ([key, table]) => [key, await blobs.putRows(table.baseRows)]));
    const unplanted = Object.fromEntries(tables.map(([key, table]) => [key, table.withoutEdits()]));
    const outsideApps = task.apps.filter(({ adapter }) => adapter).map(({ id }) => id);
    const manifest: Manifest = {
      format: TRAJECTORY_FORMAT,
      versions: versionsOf(task, browser),
      author,
      settings: episode.settings,
      ...(outsideApps.length > 0 && { outsideApps }),
      replayable: episode.replayable,
      instruction,
      facts,
      obstacle,
      actor: world.actor,
      startedAt: episode.hosted.startedAt,
      blobs: portablePath(dir, blobs.dir),
      firstState: { base: Object.fromEntries(base), planted: diffStates(unplanted, world.first) },
    };
    await mkdir(dir, { recursive: true });
    await writeJson(join(dir, MANIFEST_FILE), manifest);
    const writer = new TrajectoryWriter(dir, blobs, episode);
    await writer.saveStep();
    return writer;
  }

  /** Saves the step just taken, unless it is saved already. */
  async saveStep(words: StepWords = {}): Promise<void> {
    const { browser, hosted, stateHash, progress } = this.#episode;
    const index = browser.steps.length;
    if (index < this.#savedSteps) return;
    const { action = null, points = [], hits = [] } = browser.steps.at(-1) ?? {};
    const audit = hosted.staged.world.audit.slice(this.#savedAudit);
    const observation = browser.isBroken ? null : await savable(browser.observation, this.#blobs);
    const step: SavedStep = {
      index,
      action,
      points: [...points],
      hits: [...hits],
      observation,
      audit,
      stateHash,
      progress,
      ...words,
    };
    appendFileSync(join(this.#dir, STEPS_FILE), `${JSON.stringify(step)}\n`);
    this.#savedSteps = index + 1;
    this.#savedAudit += audit.length;
  }

  async finish(verdict: Verdict): Promise<SavedResult> {
    const { browser, stateHash, judgments } = this.#episode;
    const result: SavedResult = {
      steps: browser.steps.length,
      stateHash,
      ending: browser.ending,
      verdict,
      ...(judgments.length > 0 && { judgments: [...judgments] }),
      progress: this.#episode.unpaidOf?.(verdict),
    };
    await writeJson(join(this.#dir, RESULT_FILE), result);
    return result;
  }
}
