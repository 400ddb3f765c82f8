import type { ActionOf } from "../core/contracts/action.ts";
import type { Observation } from "../core/contracts/observation.ts";
import type { ResetSettings } from "../core/contracts/settings.ts";
import type { Manifest } from "../core/contracts/trajectory.ts";
import type { Harness } from "../harness/harness.ts";
import { gradedStateOf, type LiveRecording, type Moment, wordsOf } from "./live-recording.ts";
import type { Place } from "./recordings.ts";
import { saveEpisode } from "./save-episode.ts";
import type { Trajectory } from "./trajectory.ts";

export interface Verification {
  /** The replay. It is what gets kept, so a golden replays exactly. */
  readonly trajectory: Trajectory;
  /** The recording's number for each of the replay's steps. */
  readonly kept: readonly number[];
  readonly golden: boolean;
  /** The first step that went otherwise, if the replay did not end in the recording's state. */
  readonly difference: { step: number; recorded: Observation; replayed: Observation } | null;
}

interface VerifyOptions extends Place {
  readonly settings: ResetSettings;
  readonly finish: ActionOf<"finish">;
  /** The numbers of steps to leave out. */
  readonly drop: readonly number[];
  readonly author: Manifest["author"];
}

/** Takes a recording's actions in a fresh episode, saves that, and says whether it is golden. */
export async function verify(harness: Harness, live: LiveRecording, options: VerifyOptions): Promise<Verification> {
  const { finish, drop, ...plan } = options;
  const kept = live.actions.map((_, index) => index + 1).filter((step) => !drop.includes(step));
  let difference: Verification["difference"] = null;
  const trajectory = await saveEpisode(harness, plan, async (episode, take) => {
    const { browser } = episode;
    for (const step of kept) {
      if (browser.hasEnded) break;
      const { action, state, observation: recorded } = live.moments[step] as Moment;
      const { observation: replayed } = await take(action);
      if (state !== gradedStateOf(episode) || wordsOf(recorded) !== wordsOf(replayed))
        difference ??= { step, recorded, replayed };
    }
    difference ??= { step: live.actions.length, recorded: live.latest.observation, replayed: browser.observation };
    // A passing notice or a new record's id may differ on the way, and neither is graded.
    if (gradedStateOf(episode) === live.latest.state) difference = null;
    if (!browser.hasEnded) await take(finish);
  });
  return { trajectory, kept, difference, golden: !difference && trajectory.result.verdict.status === "passed" };
}
