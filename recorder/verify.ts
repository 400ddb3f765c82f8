import type { ActionOf } from "../core/contracts/action.ts";
import type { Observation } from "../core/contracts/observation.ts";
import type { ResetSettings } from "../core/contracts/settings.ts";
import type { Manifest } from "../core/contracts/trajectory.ts";
import type { Harness } from "../harness/harness.ts";
import type { BlobStore } from "./blob-store.ts";
import { gradedStateOf, type LiveRecording, type Moment, wordsOf } from "./live-recording.ts";
import { readTrajectory, type Trajectory } from "./trajectory.ts";
import { TrajectoryWriter } from "./trajectory-writer.ts";

export interface Verification {
  /** The replay. It is what gets kept, so a golden replays exactly. */
  readonly trajectory: Trajectory;
  /** The recording's number for each of the replay's steps. */
  readonly kept: readonly number[];
  readonly golden: boolean;
  /** The first step that went otherwise, if the replay did not end in the recording's state. */
  readonly difference: { step: number; recorded: Observation; replayed: Observation } | null;
}

interface VerifyOptions {
  readonly settings: ResetSettings;
  readonly finish: ActionOf<"finish">;
  /** The numbers of steps to leave out. */
  readonly drop: readonly number[];
  readonly dir: string;
  readonly blobs: BlobStore;
  readonly author: Manifest["author"];
}

/** Takes a recording's actions in a fresh episode, saves that, and says whether it is golden. */
export async function verify(harness: Harness, live: LiveRecording, options: VerifyOptions): Promise<Verification> {
  const { settings, finish, drop, ...place } = options;
  const kept = live.actions.map((_, index) => index + 1).filter((step) => !drop.includes(step));
  const episode = await harness.reset(settings);
  const { browser } = episode;
  try {
    const writer = await TrajectoryWriter.start(episode, { ...place, browser: await harness.browserVersion() });
    let difference: Verification["difference"] = null;
    for (const step of kept) {
      if (browser.hasEnded) break;
      const { action, state, observation: recorded } = live.moments[step] as Moment;
      const { observation: replayed } = await episode.step(action);
      await writer.saveStep();
      if (state !== gradedStateOf(episode) || wordsOf(recorded) !== wordsOf(replayed))
        difference ??= { step, recorded, replayed };
    }
    const isSame = gradedStateOf(episode) === live.latest.state;
    difference ??= { step: live.actions.length, recorded: live.latest.observation, replayed: browser.observation };
    if (!browser.hasEnded) await episode.step(finish);
    await writer.saveStep();
    const { verdict } = await writer.finish(await episode.judgeAndGrade());
    const golden = isSame && verdict.status === "passed";
    return { trajectory: await readTrajectory(place.dir), kept, golden, difference: isSame ? null : difference };
  } finally {
    await browser.close();
  }
}
