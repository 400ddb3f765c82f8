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
  readonly #start: () => Promise<TrajectoryWriter>;
  #hasBegun = false;
  #writer: TrajectoryWriter | undefined;

  constructor(episode: TaskEpisode, { run, attempt, author }: SavePlace, browser: string) {
    const folder = folders.get(run) ?? new RunFolder(run);
    folders.set(run, folder);
    this.#dir = folder.trajectoryDir(episode.settings.task, episode.settings.seed, attempt);
    this.#start = () => TrajectoryWriter.start(episode, { dir: this.#dir, blobs: folder.blobs, author, browser });
  }

  /** Call it before each step, so that an episode with none leaves no file. It writes over an earlier build's. */
  async begin(): Promise<void> {
    if (this.#hasBegun) return;
    this.#hasBegun = true;
    this.#writer = await this.#orGiveUp(() => this.#discard().then(this.#start));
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
