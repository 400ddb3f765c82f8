import type { StepResult } from "../core/contracts/observation.ts";
import type { ResetSettings } from "../core/contracts/settings.ts";
import type { Manifest } from "../core/contracts/trajectory.ts";
import type { Harness } from "../harness/harness.ts";
import type { TaskEpisode } from "../harness/task-episode.ts";
import type { Place } from "./recordings.ts";
import { readTrajectory, type Trajectory } from "./trajectory.ts";
import { TrajectoryWriter } from "./trajectory-writer.ts";

/** Starts a fresh episode, saves each step that `drive` takes in it, and grades it. */
export async function saveEpisode(
  harness: Harness,
  { settings, ...place }: Place & { settings: ResetSettings; author: Manifest["author"] },
  drive: (episode: TaskEpisode, step: (action: unknown) => Promise<StepResult>) => Promise<void>,
): Promise<Trajectory> {
  const episode = await harness.reset(settings);
  try {
    const writer = await TrajectoryWriter.start(episode, { ...place, browser: await harness.browserVersion() });
    await drive(episode, async (action) => {
      const result = await episode.step(action);
      await writer.saveStep();
      return result;
    });
    await writer.finish(await episode.judgeAndGrade());
    return await readTrajectory(place.dir);
  } finally {
    await episode.browser.close();
  }
}
