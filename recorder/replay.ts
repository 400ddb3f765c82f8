import type { Manifest, SavedPage, SavedStep } from "../core/contracts/trajectory.ts";
import { UsageError } from "../core/errors.ts";
import { canonicalJson } from "../core/json.ts";
import type { Harness } from "../harness/harness.ts";
import type { TaskEpisode } from "../harness/task-episode.ts";
import { sha256 } from "./blob-store.ts";
import { wordsOf } from "./live-recording.ts";
import type { Trajectory } from "./trajectory.ts";
import { versionDifferences, versionsOf } from "./versions.ts";

export interface Divergence {
  /** 0 is the first observation. */
  readonly step: number;
  readonly part: string;
  readonly saved: string;
  readonly replayed: string;
}

export interface Replayed {
  /** The first point at which the replay left the trajectory, or null when it matched throughout. */
  readonly divergence: Divergence | null;
  /** Of an episode that passed and now goes otherwise: whether the same actions pass all the same. */
  readonly stillPasses?: boolean;
  /** Pixels are promised only on the same browser build and platform, and compared only there. */
  readonly comparedScreenshots: boolean;
  readonly versionDifferences: readonly string[];
}

type Parts = Record<string, readonly [saved: unknown, replayed: unknown]>;

/** Of a part with many lines, only the first line that differs. */
function firstDifference(step: number, parts: Parts): Divergence | null {
  for (const [part, pair] of Object.entries(parts)) {
    const [saved = [], replayed = []] = pair.map((value) =>
      (typeof value === "string" ? value : canonicalJson(value)).split("\n"),
    );
    const line = (saved.length > replayed.length ? saved : replayed).findIndex((_, at) => saved[at] !== replayed[at]);
    const excerpt = (lines: string[]) => lines[line]?.trim().slice(0, 300) ?? "(nothing)";
    if (line >= 0) return { step, part, saved: excerpt(saved), replayed: excerpt(replayed) };
  }
  return null;
}

function compareStep(saved: SavedStep, episode: TaskEpisode, withPixels: boolean): Divergence | null {
  const { observation } = episode.browser;
  const audit = episode.hosted.staged.world.audit.filter(({ step }) => step === saved.index);
  const pixels: Parts = {
    elements: [saved.observation?.elements, observation.elements],
    screenshot: [
      saved.observation?.screenshot?.file.split(".")[0],
      observation.screenshot && sha256(observation.screenshot.data),
    ],
  };
  return firstDifference(saved.index, {
    "action error": [saved.observation?.error, observation.error],
    "audit log": [saved.audit, audit],
    state: [saved.stateHash, episode.stateHash],
    tabs: [saved.observation?.tabs, observation.tabs],
    text: [saved.observation?.text, observation.text],
    HTML: [saved.observation?.html, observation.html],
    downloads: [saved.observation?.downloads, observation.downloads],
    ...(withPixels ? pixels : {}),
  });
}

/** Takes saved steps again in a fresh episode, and returns the first difference. */
export async function followSteps(
  manifest: Manifest,
  steps: readonly SavedStep[],
  episode: TaskEpisode,
  withPixels: boolean,
): Promise<Divergence | null> {
  if (manifest.replayable === false) {
    throw new UsageError(
      "Its agent drove the browser itself or called the apps' tools, so it has no actions to replay. `workgym grade` regrades it.",
    );
  }
  const opening = firstDifference(0, { instruction: [manifest.instruction, episode.hosted.staged.instruction] });
  if (opening) return opening;
  for (const step of steps) {
    // The environment broke during this step, so there is nothing that a replay should match.
    if (!step.observation) return null;
    if (episode.browser.hasEnded) return firstDifference(step.index, { episode: ["goes on", "has ended"] });
    if (step.index > 0) await episode.retake(step.action);
    const divergence = compareStep(step, episode, withPixels);
    if (divergence) return divergence;
  }
  return null;
}

async function follow({ manifest, steps, result }: Trajectory, episode: TaskEpisode, withPixels: boolean) {
  const divergence = await followSteps(manifest, steps, episode, withPixels);
  const broke = result.ending.stopReason === "environment-error" || steps.some(({ observation }) => !observation);
  if (divergence || broke) return divergence;
  const [saved, replayed] = [result.verdict, episode.grade()].map(({ status, score }) => `${status}, score ${score}`);
  return firstDifference(result.steps, { verdict: [saved, replayed] });
}

async function passesWithTheRest({ steps }: Trajectory, episode: TaskEpisode): Promise<boolean> {
  for (const { action } of steps.slice(episode.browser.steps.length + 1))
    if (!episode.browser.hasEnded) await episode.retake(action);
  return episode.grade().status === "passed";
}

/** It stops at the first difference, since every further action would be blind on someone's real data. */
async function replayPage({ steps }: Trajectory, page: SavedPage, harness: Harness): Promise<Divergence | null> {
  const browser = await harness.open(page);
  try {
    for (const { index, action, observation: saved } of steps) {
      if (index > 0) await browser.step(action);
      const { observation } = browser;
      const divergence = firstDifference(index, {
        tabs: [saved?.tabs, observation.tabs],
        text: [wordsOf(saved ?? {}), wordsOf(observation)],
      });
      if (divergence) return divergence;
    }
    return null;
  } finally {
    await browser.close();
  }
}

/** Takes a trajectory's actions again in a browser, and compares each step with what was saved. */
export async function replay(trajectory: Trajectory, harness: Harness, repeatWrites = false): Promise<Replayed> {
  const { settings, versions, page } = trajectory.manifest;
  if (page && !repeatWrites)
    throw new UsageError(`Replaying it would repeat what it wrote at ${page.url}. Give --repeat-writes to allow that.`);
  if (page) {
    const divergence = await replayPage(trajectory, page, harness);
    return { divergence, comparedScreenshots: false, versionDifferences: [] };
  }
  const episode = await harness.reset(settings);
  episode.judgments = trajectory.result.judgments ?? [];
  try {
    const current = versionsOf(episode.hosted.staged.task, await harness.browserVersion());
    const comparedScreenshots = current.browser === versions.browser;
    const divergence = await follow(trajectory, episode, comparedScreenshots);
    const isAtRisk = divergence !== null && trajectory.result.verdict.status === "passed";
    return {
      divergence,
      ...(isAtRisk && { stillPasses: await passesWithTheRest(trajectory, episode) }),
      comparedScreenshots,
      versionDifferences: versionDifferences(versions, current),
    };
  } finally {
    await episode.browser.close();
  }
}
