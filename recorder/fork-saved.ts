import { z } from "zod";
import { EnvironmentError, parseUsage, UsageError } from "../core/errors.ts";
import { assertJudged } from "../graders/ask-judge.ts";
import type { Harness } from "../harness/harness.ts";
import type { TaskEpisode } from "../harness/task-episode.ts";
import { followSteps } from "./replay.ts";
import { findTrajectories, readTrajectory } from "./trajectory.ts";
import { versionDifferences, versionsOf } from "./versions.ts";

const forkSchema = z.strictObject({
  /** A trajectory's folder. */
  trajectory: z.string().min(1),
  /** How many of its actions to take. 0 is its first observation. */
  step: z.int().min(0),
});
export type ForkOptions = z.input<typeof forkSchema>;

/** An episode that stands where a saved one stood after a step. Each step on the way is checked against what was saved. */
export async function forkSaved(harness: Harness, options: unknown): Promise<TaskEpisode> {
  const { trajectory: path, step } = parseUsage(forkSchema, options, "fork options");
  const [dir = "", ...others] = await findTrajectories(path);
  if (others.length > 0)
    throw new UsageError(`${path} holds ${others.length + 1} trajectories. Give one, such as ${dir}.`);
  const { manifest, steps, result } = await readTrajectory(dir);
  if (manifest.page) throw new UsageError(`${dir} is on a page whose backend cannot be reset, so it cannot be forked.`);
  // A step that broke its page has no observation, and nothing can go on from it.
  const last = steps.findLastIndex(({ observation }) => observation);
  if (step > last) throw new UsageError(`${dir} has no step ${step} to start from. Give one from 0 to ${last}.`);

  const episode = await harness.reset(manifest.settings);
  episode.judgments = result.judgments ?? [];
  try {
    assertJudged(episode.hosted.staged.task, episode.hosted.judge);
    const current = versionsOf(episode.hosted.staged.task, await harness.browserVersion());
    const found = await followSteps(
      manifest,
      steps.slice(0, step + 1),
      episode,
      current.browser === manifest.versions.browser,
    );
    if (!found) return episode;
    const difference = `The fork differs from ${dir} at step ${found.step}, in the ${found.part}.`;
    const details = [
      `saved:  ${found.saved}`,
      `forked: ${found.replayed}`,
      ...versionDifferences(manifest.versions, current),
    ];
    throw new EnvironmentError([difference, ...details].join("\n"));
  } catch (error) {
    await episode.browser.close();
    throw error;
  }
}
