/** Trajectories on someone's own page. They have no records and no verdict, and taking them again repeats their writes. */

import { randomInt } from "node:crypto";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import type { Observation } from "../core/contracts/observation.ts";
import { resetSchema } from "../core/contracts/settings.ts";
import {
  type Manifest,
  type SavedPage,
  type SavedResult,
  type SavedStep,
  savedPageSchema,
  TRAJECTORY_FORMAT,
} from "../core/contracts/trajectory.ts";
import { parseUsage } from "../core/errors.ts";
import { KIT_VERSION } from "../core/package-root.ts";
import { hashState } from "../core/world/state.ts";
import type { TakenStep } from "../harness/episode.ts";
import type { BlobStore } from "./blob-store.ts";
import { writeJson, writeWhole } from "./files.ts";
import type { Place } from "./recordings.ts";
import { MANIFEST_FILE, RESULT_FILE, readTrajectory, STEPS_FILE, type Trajectory } from "./trajectory.ts";
import { portablePath, savable } from "./trajectory-writer.ts";

const NO_STATE = hashState({});
export const UNGRADED = "It was recorded on a page whose records cannot be read, so it has no verdict.";

/** Options for `gym.open` with all that it would draw by itself filled in. */
export function pageOf(options: Pick<SavedPage, "url"> & { allow?: readonly string[]; viewport?: object }): SavedPage {
  return parseUsage(savedPageSchema, { ...options, seed: randomInt(2 ** 31), now: Date.now() }, "page");
}

/** What stands for a task's id, as in `page/shop-example-3000`. */
export const taskIdOf = ({ url }: SavedPage) => `page/${new URL(url).host.replace(/[^a-z0-9]+/g, "-")}`;

export async function pageStepOf(
  { action, points, hits, observation }: TakenStep & { observation: Observation },
  index: number,
  blobs: BlobStore,
): Promise<SavedStep> {
  const saved = await savable(observation, blobs);
  return { index, action, points: [...points], hits: [...hits], observation: saved, audit: [], stateHash: NO_STATE };
}

interface PageEpisode extends Pick<Manifest, "author" | "instruction"> {
  readonly page: SavedPage;
  readonly browser: string;
  /** With their pictures in the place's blobs, and without a `finish`. */
  readonly steps: readonly SavedStep[];
  readonly answer?: string | undefined;
}

export async function writePageTrajectory({ dir, blobs }: Place, episode: PageEpisode): Promise<Trajectory> {
  const { page, author, instruction, browser, steps, answer } = episode;
  const manifest: Manifest = {
    ...{ format: TRAJECTORY_FORMAT, author, page, instruction, facts: null, actor: "", startedAt: page.now },
    versions: { kit: KIT_VERSION, task: 0, apps: {}, browser },
    settings: resetSchema.parse({ task: taskIdOf(page), seed: 0, viewport: page.viewport }),
    blobs: portablePath(dir, blobs.dir),
    firstState: { base: {}, planted: [] },
  };
  const finish = { ...steps.at(-1), index: steps.length, action: { type: "finish", answer }, points: [], hits: [] };
  const result: SavedResult = {
    steps: steps.length,
    stateHash: NO_STATE,
    ending: { stopReason: "finished", answer: answer ?? null, infeasible: false },
    // A reader that knows nothing of pages masks it, and never takes it for a pass or a failure.
    verdict: { status: "error", reward: null, score: null, stopReason: "finished", checks: [], error: UNGRADED },
  };
  await mkdir(dir, { recursive: true });
  await writeJson(join(dir, MANIFEST_FILE), manifest);
  await writeWhole(join(dir, STEPS_FILE), [...steps, finish].map((step) => `${JSON.stringify(step)}\n`).join(""));
  await writeJson(join(dir, RESULT_FILE), result);
  return readTrajectory(dir);
}
