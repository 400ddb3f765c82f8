import type { ResetSettings } from "../core/contracts/settings.ts";
import type { Verdict } from "../core/contracts/verdict.ts";
import { EnvironmentError, UsageError } from "../core/errors.ts";
import { canonicalJson } from "../core/json.ts";
import { hashState } from "../core/world/state.ts";
import { grade } from "../graders/grade.ts";
import type { HostedWorld } from "../sim-apps/kit/host/control.ts";
import type { BrowserEpisode } from "./episode.ts";

/** An episode of a task: a browser's step loop, joined with the world behind it that can be graded and rebuilt. */
export class TaskEpisode {
  readonly hosted: HostedWorld;
  readonly settings: ResetSettings;
  readonly browser: BrowserEpisode;
  readonly #restart: () => Promise<TaskEpisode>;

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
  }

  get stateHash(): string {
    return hashState(this.hosted.staged.world.state);
  }

  grade(): Verdict {
    this.#assertAtRest("graded");
    return grade(this.hosted.staged.task, this.hosted.evidence(this.browser.ending));
  }

  /** An independent episode at the same point, rebuilt by replaying this one's actions and checked against it. */
  async fork(): Promise<TaskEpisode> {
    this.#assertAtRest("forked");
    if (this.browser.isBroken) throw new UsageError("A broken episode cannot be forked.");
    // Taken now, since the parent may go on while its fork is being built.
    const steps = [...this.browser.steps];
    const expected = this.#fingerprint();
    const twin = await this.#restart();
    const differs = async (how: string) => {
      await twin.browser.close();
      return new EnvironmentError(`The fork differs from its parent ${how}.`);
    };
    for (const [index, { action, shown }] of steps.entries()) {
      await twin.browser.step(action);
      if (twin.browser.steps[index]?.shown !== shown) throw await differs(`in what step ${index + 1} showed`);
    }
    const found = twin.#fingerprint();
    const differing = Object.keys(expected).filter((part) => expected[part] !== found[part]);
    if (differing.length > 0) throw await differs(`in its ${differing.join(" and ")}`);
    return twin;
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
