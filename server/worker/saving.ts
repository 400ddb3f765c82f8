import { rm } from "node:fs/promises";
import type { StepWords } from "../../core/contracts/trajectory.ts";
import type { Verdict } from "../../core/contracts/verdict.ts";
import { messageOf } from "../../core/errors.ts";
import type { TaskEpisode } from "../../harness/task-episode.ts";
import { TrajectoryWriter } from "../../recorder/trajectory-writer.ts";
import { outcomeOf } from "../../runner/result-row.ts";
import { RunFolder } from "../../runner/run-folder.ts";
import type { Outcome, SavePlace } from "./protocol.ts";

const folders = new Map<string, RunFolder>();

/** Saves an episode's trajectory. A disk that fails costs the trajectory, and never the trainer's step. */
export class Saving {
  readonly #dir: string;
  #writer: TrajectoryWriter | undefined;

  private constructor(dir: string) {
    this.#dir = dir;
  }

  /** Writes over what an earlier build of the same episode left. */
  static async start(episode: TaskEpisode, { run, attempt, author }: SavePlace, browser: string): Promise<Saving> {
    const folder = folders.get(run) ?? new RunFolder(run);
    folders.set(run, folder);
    const dir = folder.trajectoryDir(episode.settings.task, episode.settings.seed, attempt);
    const saving = new Saving(dir);
    saving.#writer = await saving.#orGiveUp(async () => {
      await saving.#discard();
      return TrajectoryWriter.start(episode, { dir, blobs: folder.blobs, author, browser });
    });
    return saving;
  }

  step(words: StepWords | undefined): Promise<void> {
    return this.#orGiveUp(async () => this.#writer?.saveStep(words));
  }

  finish(verdict: Verdict): Promise<Outcome | undefined> {
    return this.#orGiveUp(async () => this.#writer && outcomeOf(await this.#writer.finish(verdict)));
  }

  async #orGiveUp<T>(write: () => Promise<T>): Promise<T | undefined> {
    try {
      return await write();
    } catch (error) {
      this.#writer = undefined;
      console.error(`The trajectory ${this.#dir} could not be saved, and its episode goes on: ${messageOf(error)}`);
      await this.#discard().catch(() => {});
      return undefined;
    }
  }

  #discard(): Promise<void> {
    return rm(this.#dir, { recursive: true, force: true });
  }
}
