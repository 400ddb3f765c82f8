import { hash } from "node:crypto";
import type { Verdict } from "../../core/contracts/verdict.ts";
import { EnvironmentError } from "../../core/errors.ts";
import { gradeOutcome } from "../../graders/grade.ts";
import type { Harness } from "../../harness/harness.ts";
import type { TaskEpisode } from "../../harness/task-episode.ts";
import type { LoggedStep, Moment, Outcome, Script } from "./protocol.ts";
import { Saving } from "./saving.ts";

/** An episode with a page in this process's browser. */
export class LiveEpisode {
  readonly #episode: TaskEpisode;
  readonly #saving: Saving | undefined;
  #checkpoint = "";
  #harm: { readonly entries: number; readonly verdict?: Verdict } = { entries: 0 };

  private constructor(episode: TaskEpisode, saving: Saving | undefined) {
    this.#episode = episode;
    this.#saving = saving;
    this.#extendCheckpoint();
  }

  static async start(harness: Harness, { settings, steps, judgments, save }: Script): Promise<LiveEpisode> {
    const episode = await harness.reset(settings);
    try {
      episode.judgments = judgments;
      const live = new LiveEpisode(episode, save && new Saving(episode, save, await harness.browserVersion()));
      for (const { action, words } of steps) {
        if (episode.browser.hasEnded) throw new EnvironmentError("The episode ended early when it was replayed.");
        await live.#saving?.begin();
        await episode.retake(JSON.parse(action));
        live.#extendCheckpoint();
        await live.#saving?.step(words);
      }
      return live;
    } catch (error) {
      await episode.browser.close();
      throw error;
    }
  }

  get moment(): Moment {
    const { browser, hosted, progress } = this.#episode;
    return {
      instruction: hosted.staged.instruction,
      observation: browser.observation,
      checkpoint: this.#checkpoint,
      terminated: ["finished", "concluded"].includes(browser.ending.stopReason),
      progress,
      ifBroken: this.#verdictIfBroken(),
    };
  }

  /** A step that breaks the page is no exception here: it ends the episode, whose verdict says what broke. */
  async step({ action, words }: LoggedStep): Promise<Moment> {
    const { browser } = this.#episode;
    await this.#saving?.begin();
    await this.#episode.step(JSON.parse(action)).catch((error) => {
      if (!browser.isBroken) throw error;
    });
    this.#extendCheckpoint();
    await this.#saving?.step(words);
    if (!browser.hasEnded) return this.moment;
    const verdict = await this.#episode.judgeAndGrade();
    return { ...this.moment, verdict, outcome: await this.#saving?.finish(verdict) };
  }

  async grade() {
    return { verdict: await this.#episode.judgeAndGrade(), judgments: this.#episode.judgments };
  }

  async saveAsItStands(): Promise<Outcome | undefined> {
    return this.#saving?.finish(await this.#episode.judgeAndGrade());
  }

  close(): Promise<void> {
    return this.#episode.browser.close();
  }

  /** Pixels are left out, since they differ between machines. */
  #extendCheckpoint(): void {
    const { tabs, text, html, elements, error } = this.#episode.browser.observation;
    const parts = [this.#checkpoint, this.#episode.stateHash, tabs, text, html, elements, error];
    this.#checkpoint = hash("sha1", JSON.stringify(parts));
  }

  #verdictIfBroken(): Verdict | undefined {
    const { hosted, browser } = this.#episode;
    const entries = hosted.staged.world.audit.length;
    if (entries !== this.#harm.entries) {
      const evidence = hosted.evidence({ ...browser.ending, stopReason: "environment-error" });
      const verdict = gradeOutcome(hosted.staged.task, evidence);
      this.#harm = { entries, ...(verdict.status === "failed" && { verdict }) };
    }
    return this.#harm.verdict;
  }
}
