import type { ResetSettings } from "../../core/contracts/settings.ts";
import type { Judgment, Verdict } from "../../core/contracts/verdict.ts";
import { EnvironmentError, messageOf, UsageError } from "../../core/errors.ts";
import type { LoggedStep, Moment, Outcome, SavePlace } from "../worker/protocol.ts";
import type { Archive } from "./archive.ts";
import type { Metrics } from "./metrics.ts";
import type { Residency, Resident } from "./residency.ts";
import type { Semaphore } from "./semaphore.ts";
import type { WorkerProcess } from "./worker-process.ts";
import type { Workers } from "./workers.ts";

/** What all episodes share. */
export interface Grounds {
  readonly workers: Workers;
  readonly residency: Residency;
  /** Bounds the work under way, so that a burst queues instead of timing out. No larger than the residency's limit. */
  readonly gate: Semaphore;
  /** The pages that are open or opening. */
  readonly pages: Set<Page>;
  readonly metrics: Metrics;
  readonly archive: Archive | undefined;
  /** How often one request may rebuild its episode after a crash. */
  readonly rebuilds: number;
}

export interface Page {
  readonly worker: WorkerProcess;
  readonly key: number;
}

export interface EpisodePlan {
  readonly settings: ResetSettings;
  readonly author: SavePlace["author"];
  /** An outside app may not replay the same, and its copies must all be known to one process. */
  readonly hasOutsideApps: boolean;
}

/** A step that broke its page, which ends the episode unless a rebuild does better. */
class BrokenStep extends EnvironmentError {
  readonly moment: Moment;

  constructor(moment: Moment) {
    super(moment.verdict?.error);
    this.moment = moment;
  }
}

let lastKey = 0;

/**
 * An episode that outlives its page. It is its settings and actions, from which any worker can rebuild it after a crash
 * or after it was parked. Its owner makes one call at a time.
 */
export class DurableEpisode implements Resident {
  idleSince: number | undefined = performance.now();
  readonly plan: EpisodePlan;
  readonly #grounds: Grounds;
  readonly #save: SavePlace | undefined;
  #steps: LoggedStep[] = [];
  #judgments: readonly Judgment[] = [];
  #moment: Moment | undefined;
  #page: Page | undefined;
  /** Settles once the last page has saved what it had. */
  #left: Promise<Outcome | undefined> = Promise.resolve(undefined);

  private constructor(grounds: Grounds, plan: EpisodePlan) {
    this.#grounds = grounds;
    this.plan = plan;
    this.#save = grounds.archive?.placeFor(plan.settings, plan.author);
  }

  /** `assertWanted` is called when its turn has come, which in a burst can be long after its client has left. */
  static async start(grounds: Grounds, plan: EpisodePlan, assertWanted: () => void): Promise<DurableEpisode> {
    const episode = new DurableEpisode(grounds, plan);
    await episode.#onPage(async () => {}, assertWanted);
    return episode;
  }

  get moment(): Moment {
    return this.#moment as Moment;
  }

  get stepCount(): number {
    return this.#steps.length;
  }

  get isLive(): boolean {
    return this.#page !== undefined && !this.#page.worker.death;
  }

  /** An independent episode at the same point. It has no page until it needs one. */
  copy(): DurableEpisode {
    const twin = new DurableEpisode(this.#grounds, this.plan);
    twin.#steps = [...this.#steps];
    twin.#judgments = this.#judgments;
    twin.#moment = this.#moment;
    return twin;
  }

  /** Gets a page ahead of the next step, if that takes none from another. */
  async warm(isOpen: () => boolean): Promise<void> {
    const isWanted = () => isOpen() && !this.#page && this.#grounds.residency.hasRoom;
    // The step tries again, and reports what fails.
    if (isWanted()) await this.#working(async () => isWanted() && this.#build()).catch(() => this.#leavePage());
  }

  /** Never throws for a broken environment: that ends the episode, with a verdict that says what broke. */
  async step(action: string, words?: LoggedStep["words"]): Promise<Moment> {
    const step = { action, words: this.#save && words };
    // The latest that is known of the step from a try that broke. Harm outweighs a later try that got less far.
    let broken: Moment | undefined;
    try {
      this.#moment = await this.#onPage(async ({ worker, key }) => {
        const moment = await worker.call("step", key, step);
        if (moment.verdict?.stopReason !== "environment-error") return moment;
        if (broken?.verdict?.status !== "failed") broken = moment;
        throw new BrokenStep(moment);
      });
    } catch (error) {
      const known = broken ?? { ...this.moment, verdict: this.#verdictOnLoss(error) };
      // Each try writes over the trajectory of the one before.
      const isSaved = error instanceof BrokenStep && error.moment === known;
      this.#moment = isSaved ? known : { ...known, outcome: undefined };
    }
    this.#steps.push(step);
    if (this.moment.verdict) await this.#conclude(this.moment.verdict);
    return this.moment;
  }

  async grade(): Promise<Verdict> {
    if (this.moment.verdict) return this.moment.verdict;
    try {
      const { verdict, judgments } = await this.#onPage(({ worker, key }) => worker.call("grade", key));
      this.#judgments = judgments;
      return verdict;
    } catch (error) {
      return this.#verdictOnLoss(error);
    }
  }

  async park(): Promise<void> {
    if (this.isLive) this.#grounds.metrics.parks.inc();
    await this.#leavePage();
  }

  /** For an episode that has not ended. It is saved as it stands, if it has taken a step. */
  async abandon(): Promise<void> {
    const outcome = await this.#leavePage();
    if (this.#save) await this.#grounds.archive?.file(this.plan.settings, this.#save, outcome);
  }

  async #conclude({ checks: _, ...verdict }: Verdict): Promise<void> {
    this.#grounds.metrics.verdicts.inc({ status: verdict.status });
    await this.#leavePage();
    const outcome = this.moment.outcome ?? { ...verdict, steps: this.stepCount, stateHash: null };
    if (this.#save) await this.#grounds.archive?.file(this.plan.settings, this.#save, outcome);
  }

  #verdictOnLoss(cause: unknown): Verdict {
    const lost = { status: "error", reward: null, score: null, stopReason: "environment-error" } as const;
    return { ...lost, checks: [], ...this.moment.ifBroken, error: messageOf(cause) };
  }

  #working<T>(work: () => Promise<T>): Promise<T> {
    return this.#grounds.gate.run(async () => {
      this.idleSince = undefined;
      try {
        return await work();
      } finally {
        this.idleSince = performance.now();
      }
    });
  }

  #onPage<T>(work: (page: Page) => Promise<T>, assertWanted?: () => void): Promise<T> {
    return this.#working(async () => {
      assertWanted?.();
      // A worker that died while the episode waited has broken no step, so this rebuild is not counted.
      if (!this.isLive) void this.#leavePage();
      for (let rebuilds = 0; ; rebuilds++) {
        try {
          return await work(this.#page ?? (await this.#build()));
        } catch (error) {
          await this.#leavePage();
          if (error instanceof UsageError) throw error;
          this.#grounds.metrics.breaks.inc();
          if (rebuilds >= this.#grounds.rebuilds) throw error;
        }
      }
    });
  }

  async #build(): Promise<Page> {
    const { workers, residency, pages, metrics } = this.#grounds;
    const { settings, hasOutsideApps } = this.plan;
    await Promise.all([this.#left, hasOutsideApps || residency.enter(this)]);
    const loadOf = (worker: WorkerProcess) => [...pages].filter((page) => page.worker === worker).length;
    const page = { worker: await workers.pick(loadOf, hasOutsideApps), key: ++lastKey };
    this.#page = page;
    pages.add(page);
    const script = { settings, steps: this.#steps, judgments: this.#judgments, save: this.#save };
    const moment = await page.worker.call("start", page.key, script);
    metrics.replayedSteps.inc(this.stepCount);
    this.#moment ??= moment;
    if (moment.checkpoint === this.#moment.checkpoint) return page;
    throw new EnvironmentError(`The episode did not come out the same when its ${this.stepCount} steps were replayed.`);
  }

  #leavePage(): Promise<Outcome | undefined> {
    const page = this.#page;
    this.#page = undefined;
    this.#grounds.residency.leave(this);
    if (!page) return this.#left;
    this.#grounds.pages.delete(page);
    this.#left = page.worker.call("stop", page.key).catch(() => undefined);
    return this.#left;
  }
}
