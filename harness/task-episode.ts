import type { StepResult } from "../core/contracts/observation.ts";
import type { ResetSettings } from "../core/contracts/settings.ts";
import type { Judgment, Verdict } from "../core/contracts/verdict.ts";
import { EnvironmentError, UsageError } from "../core/errors.ts";
import { canonicalJson } from "../core/json.ts";
import type { Evidence } from "../core/task.ts";
import { hashState } from "../core/world/state.ts";
import { askJudge } from "../graders/ask-judge.ts";
import { grade } from "../graders/grade.ts";
import { ProgressMeter } from "../graders/progress.ts";
import type { HostedWorld } from "../sim-apps/kit/host/control.ts";
import type { BrowserEpisode } from "./episode.ts";

/** An episode of a task: a browser's step loop, joined with the world behind it that can be graded and rebuilt. */
export class TaskEpisode {
  readonly hosted: HostedWorld;
  readonly settings: ResetSettings;
  readonly browser: BrowserEpisode;
  /** A fork or a replay starts with those of the episode that it repeats, and so needs no judge for the same text. */
  judgments: readonly Judgment[] = [];
  readonly #restart: () => Promise<TaskEpisode>;
  readonly #meter: ProgressMeter | undefined;
  #metered: { readonly step: number; readonly progress?: number | null } = { step: 0 };
  #asking: Promise<unknown> = Promise.resolve();

  constructor(
    hosted: HostedWorld,
    settings: ResetSettings,
    browser: BrowserEpisode,
    restart: () => Promise<TaskEpisode>,
  ) {
    this.hosted = hosted;
    this.settings = settings;
    this.browser = browser;
    this.#restart = restart;
    this.#meter = settings.progress ? new ProgressMeter(hosted.staged.task) : undefined;
  }

  get stateHash(): string {
    return hashState(this.hosted.staged.world.state);
  }

  /** The latest step's progress reward, if the settings ask for them. */
  get progress(): number | null | undefined {
    return this.#metered.progress;
  }

  /** What the steps have left unpaid of a verdict's score, if the settings ask for progress rewards. */
  unpaidOf({ score }: Verdict): number | null | undefined {
    return this.#meter && (score === null ? null : this.#meter.unpaid(score));
  }

  async step(action: unknown): Promise<StepResult> {
    if (!this.#meter) return this.browser.step(action);
    const step = this.browser.steps.length + 1;
    let result: StepResult;
    try {
      result = await this.browser.step(action);
      if (this.browser.hasEnded) await this.askJudge();
    } finally {
      // Also after a step that broke, since harm in it takes back what was earned. Misuse is no step.
      if (this.browser.steps.length === step) this.#measure();
    }
    return { ...result, progress: this.progress };
  }

  /** Takes a step of an episode that is being repeated. It asks no judge. */
  async retake(action: unknown): Promise<void> {
    await this.browser.step(action);
    this.#measure();
  }

  /** Gets the judgments that a verdict on the episode as it stands needs. */
  async askJudge(): Promise<void> {
    const { judge, staged } = this.hosted;
    if (!judge || !staged.task.rubrics?.length || this.browser.isBusy) return;
    const evidence = this.#evidence();
    // One at a time, so that no text is judged twice with two results.
    this.#asking = this.#asking.then(async () => {
      this.judgments = await askJudge(judge, staged.task, { ...evidence, judgments: this.judgments });
    });
    await this.#asking;
  }

  /** From the judgments that there are: call `askJudge` first. */
  grade(): Verdict {
    this.#assertAtRest("graded");
    return grade(this.hosted.staged.task, this.#evidence());
  }

  /** The verdict on the episode as it stood at this call, whatever steps are taken while the judge thinks. */
  async judgeAndGrade(): Promise<Verdict> {
    this.#assertAtRest("graded");
    const evidence = this.#evidence();
    await this.askJudge();
    return grade(this.hosted.staged.task, { ...evidence, judgments: this.judgments });
  }

  /** An independent episode at the same point, rebuilt by replaying this one's actions and checked against it. */
  async fork(): Promise<TaskEpisode> {
    this.#assertAtRest("forked");
    if (this.browser.isBroken) throw new UsageError("A broken episode cannot be forked.");
    // Taken now, since the parent may go on while its fork is being built.
    const steps = [...this.browser.steps];
    const expected = this.#fingerprint();
    const twin = await this.#restart();
    twin.judgments = this.judgments;
    const differs = async (how: string) => {
      await twin.browser.close();
      return new EnvironmentError(`The fork differs from its parent ${how}.`);
    };
    for (const [index, { action, shown }] of steps.entries()) {
      await twin.retake(action);
      if (twin.browser.steps[index]?.shown !== shown) throw await differs(`in what step ${index + 1} showed`);
    }
    const found = twin.#fingerprint();
    const differing = Object.keys(expected).filter((part) => expected[part] !== found[part]);
    if (differing.length > 0) throw await differs(`in its ${differing.join(" and ")}`);
    return twin;
  }

  #evidence(): Evidence {
    return { ...this.hosted.evidence(this.browser.ending), judgments: this.judgments };
  }

  #measure(): void {
    const step = this.browser.steps.length;
    if (step > this.#metered.step) this.#metered = { step, progress: this.#meter?.afterStep(this.#evidence()) };
  }

  #fingerprint(): Record<string, string | undefined> {
    const { screenshot, ...parts } = this.browser.observation;
    return {
      state: this.stateHash,
      "audit log": canonicalJson(this.hosted.staged.world.audit),
      ...Object.fromEntries(Object.entries(parts).map(([name, part]) => [name, canonicalJson(part)])),
      screenshot: screenshot?.data.toString("base64"),
    };
  }

  #assertAtRest(what: string): void {
    if (this.browser.isBusy)
      throw new UsageError(`An episode cannot be ${what} while a step is running. Await the step.`);
  }
}
