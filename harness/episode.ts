import { hash } from "node:crypto";
import { setTimeout as realTimePassing } from "node:timers/promises";
import {
  type Action,
  ActionError,
  type ActionOf,
  actionSchema,
  type Point,
  parseAction,
  storableAction,
} from "../core/contracts/action.ts";
import type { Observation, StepResult } from "../core/contracts/observation.ts";
import type { EpisodeFile, ViewSettings } from "../core/contracts/settings.ts";
import type { Ending } from "../core/contracts/verdict.ts";
import { EnvironmentError, messageOf, PageStalledError, UsageError } from "../core/errors.ts";
import { STEP_MS } from "../core/time.ts";
import { unlessInterrupted } from "./browser/interruption.ts";
import { openLimits, taskLimits } from "./browser/limits.ts";
import type { Seat } from "./browser/seat.ts";
import { Visit } from "./browser/visit.ts";
import { withDeadline } from "./deadline.ts";
import { EpisodeFiles } from "./episode-files.ts";
import { Performer } from "./input/perform.ts";
import { lookUp } from "./look-up.ts";
import { Observer } from "./observe/observer.ts";
import type { Found } from "./page/protocol.ts";
import { type Phase, phases } from "./phases.ts";
import { Prompts } from "./prompts/prompts.ts";
import type { Site } from "./sites/site.ts";

export interface EpisodePlan {
  readonly view: ViewSettings;
  readonly url: string;
  readonly seed: number;
  readonly files: readonly EpisodeFile[];
  readonly maxSteps: number;
  readonly timeoutMs: number;
  readonly site: Site;
  /** Whether these actions stall the page again, at the last of them, in a new episode. */
  stallRecurs?(actions: readonly unknown[]): Promise<boolean>;
  /** Gives the seat back. One that is not `intact` must not be used again. */
  release(intact: boolean): Promise<void>;
}

export interface TakenStep {
  /** As the agent sent it, valid or not. */
  readonly action: unknown;
  points: readonly Point[];
  /** For each point, the ref of the element that it reached. */
  hits: readonly (string | null)[];
  /** A hash of the words that the agent was shown after it, for a fork to be held to. */
  shown?: string;
}

function waitOf(sent: unknown): number {
  const { data: action } = actionSchema.safeParse(sent);
  return action?.type === "wait" ? action.ms : 0;
}

/** The step loop: carry out an action, let a second of world time pass, and observe. */
export class BrowserEpisode {
  readonly steps: TakenStep[] = [];
  readonly visit: Visit;
  readonly #seat: Seat;
  readonly #plan: EpisodePlan;
  readonly #observer: Observer;
  readonly #files: EpisodeFiles;
  readonly #prompts: Prompts;
  #now: number;
  #observation!: Observation;
  #ending: Ending | undefined;
  #phase = "";
  #busy = false;
  #released: Promise<void> | undefined;

  private constructor(seat: Seat, plan: EpisodePlan) {
    this.#seat = seat;
    this.#plan = plan;
    this.#now = plan.site.startsAt;
    const limits = plan.site.access.world ? taskLimits(plan.timeoutMs) : openLimits(plan.timeoutMs);
    this.visit = new Visit(plan.site, plan.files, limits);
    this.#files = new EpisodeFiles(() => [...plan.files, ...this.visit.downloads.files]);
    this.#prompts = new Prompts(seat, this.#files);
    this.#observer = new Observer(seat, plan.view, this.#prompts);
  }

  static async start(seat: Seat, plan: EpisodePlan): Promise<BrowserEpisode> {
    const episode = new BrowserEpisode(seat, plan);
    const { site, seed, url } = plan;
    const { access, origins, simulated, virtualClock } = site;
    const now = virtualClock ? episode.#now : null;
    await episode.#guarded(async () => {
      episode.#phase = `loading ${url}`;
      await seat.begin(
        access,
        episode.visit,
        { now, seed, simulated, origins, patienceMs: episode.visit.limits.loadMs },
        url,
      );
      episode.#beginSettling(0);
      await episode.#passTime(STEP_MS, []);
      await episode.#readBackend();
      // No agent has acted yet, so whatever it did next would be graded against a broken app.
      if (episode.visit.crash)
        throw new EnvironmentError(`The app at ${url} broke as it started: ${episode.visit.crash}`);
    });
    return episode;
  }

  get observation(): Observation {
    return this.#observation;
  }

  /** How the episode ended or, while it goes on, how it would stand if it were cut off now. */
  get ending(): Ending {
    return this.#ending ?? { stopReason: "unfinished", answer: null, infeasible: false };
  }

  get isBusy(): boolean {
    return this.#busy;
  }

  get showsDialog(): boolean {
    return Boolean(this.#seat.active.dialog);
  }

  get hasEnded(): boolean {
    return this.#ending !== undefined;
  }

  /** The latest step broke the page, so it has no observation of its own. */
  get isBroken(): boolean {
    return ["environment-error", "page-stalled"].includes(this.ending.stopReason);
  }

  async step(sent: unknown): Promise<StepResult> {
    this.#assertReady();
    const step: TakenStep = { action: storableAction(sent), points: [], hits: [] };
    this.steps.push(step);
    this.#plan.site.beginStep(this.steps.length);
    const waitMs = waitOf(step.action);
    await this.#guarded(
      async () => {
        await this.#take(step, waitMs);
        await this.#readBackend();
        if (this.#plan.site.hasConcluded()) this.#ending ??= { ...this.ending, stopReason: "concluded" };
      },
      this.#plan.site.virtualClock ? 0 : waitMs,
    );

    if (this.steps.length >= this.#plan.maxSteps) this.#ending ??= { ...this.ending, stopReason: "step-limit" };
    const { tabs, text, html, error } = this.#observation;
    step.shown = hash("sha1", JSON.stringify([tabs, text, html, error, this.ending.stopReason]));
    const terminated = ["finished", "concluded"].includes(this.ending.stopReason);
    return { observation: this.#observation, terminated, truncated: this.hasEnded && !terminated };
  }

  /**
   * Adds input to the latest step and shows its effect, with no time passing, so that a person sees each key that they
   * type. `steps` does not keep it: only a replay shows what the step does when it is taken whole.
   */
  async amend(action: Exclude<Action, ActionOf<"finish">>): Promise<void> {
    this.#assertReady();
    const hurry = (ms: number) => unlessInterrupted(this.#seat.active.main.call("hurry", ms));
    await this.#guarded(async () => {
      const problems: string[] = [];
      this.#beginSettling(0);
      await hurry(STEP_MS);
      await unlessInterrupted(this.#performer(true).perform(action)).catch((error) => {
        if (!(error instanceof ActionError)) throw error;
        problems.push(error.message);
      });
      await this.#passTime(0, problems);
      await hurry(0);
      await this.#readBackend();
    });
  }

  /** Looks an element up by selectors, in CSS pixels. No agent can: it is for importing recordings. */
  async find(
    chain: readonly string[],
    offset?: Point,
    frame: readonly number[] = [],
  ): Promise<Found | null | undefined> {
    this.#assertReady();
    const finding = unlessInterrupted(lookUp(this.#seat.active, chain, offset ?? null, frame));
    return withDeadline(finding, this.#plan.timeoutMs, () => "looking an element up");
  }

  /** Ends the episode as it stands, for a cause outside the browser: its agent failed, or spent its budget. */
  cutOff(stopReason: Ending["stopReason"], error?: string): void {
    this.#ending ??= { ...this.ending, stopReason, ...(error !== undefined && { error }) };
  }

  close(): Promise<void> {
    this.#released ??= this.#plan.release(!this.#busy);
    return this.#released;
  }

  #assertReady(): void {
    if (this.#busy) throw new UsageError("A step is still running. Await it before taking the next.");
    if (this.#ending) throw new UsageError(`The episode has ended (${this.#ending.stopReason}). Grade it, or reset.`);
    if (this.#released) throw new UsageError("The episode is closed. Call gym.reset for a new one.");
  }

  #performer(continues = false): Performer {
    const parts = { seat: this.#seat, observer: this.#observer, prompts: this.#prompts, files: this.#files };
    return new Performer({ ...parts, now: this.#now, continues });
  }

  async #take(step: TakenStep, waitMs: number): Promise<void> {
    const performer = this.#performer();
    this.#beginSettling(this.#plan.site.virtualClock ? waitMs : 0);
    step.points = performer.points;
    step.hits = performer.hits;
    const problems: string[] = [];
    try {
      const action = parseAction(step.action);
      if (action.type === "finish") {
        this.#ending = {
          stopReason: "finished",
          answer: action.answer ?? null,
          infeasible: action.infeasible ?? false,
        };
        const { error: _last, ...observation } = this.#observation;
        this.#observation = observation;
        return;
      }
      this.#enter("input", `waiting for the page to take the ${action.type} action`);
      await unlessInterrupted(performer.perform(action));
    } catch (error) {
      if (!(error instanceof ActionError)) throw error;
      problems.push(error.message);
    }
    await this.#passTime(STEP_MS + waitMs, problems);
  }

  /** `doing` goes into the message if the step runs out of time. */
  #enter(phase: Phase, doing: string): void {
    this.#phase = doing;
    phases.publish(phase);
  }

  #beginSettling(waitMs: number): void {
    this.#seat.settling.beginStep(this.#now, this.visit.limits.stepMs, waitMs);
  }

  async #passTime(ms: number, problems: readonly string[]): Promise<void> {
    const seat = this.#seat;
    this.#now += ms;
    this.#enter("settling", "waiting for the page to settle");
    await seat.settle(this.#now);
    if (this.#plan.site.advance(ms)) {
      await unlessInterrupted(seat.active.main.call("announceWorldChange"));
      await seat.settle(this.#now);
    }
    this.#enter("observing", "observing the page");
    const [observation] = await Promise.all([this.#observer.observe(this.#now), seat.startDocumentsAt(this.#now)]);
    const error = [...new Set([...problems, ...seat.takeNotices()])].join(" ");
    if (!this.isBroken) this.#observation = error ? { ...observation, error } : observation;
  }

  async #readBackend(): Promise<void> {
    if (this.isBroken) return;
    this.#enter("reading", "reading the app's records");
    await this.#plan.site.endStep();
    const { fault } = this.#seat.upstreams;
    // The agent would see an error page and fail, so a dead server would read as a reward of 0.
    if (fault && this.#plan.site.access.world) {
      throw new PageStalledError(`The server behind ${fault.origin} did not answer (${fault.reason}).`);
    }
  }

  /** Anything that goes wrong in here ends the episode, and its seat is thrown away. */
  async #guarded(work: () => Promise<void>, realWaitMs = 0): Promise<void> {
    this.#busy = true;
    try {
      if (realWaitMs > 0) await realTimePassing(realWaitMs);
      await withDeadline(work(), this.#plan.timeoutMs, () => this.#phase);
    } catch (cause) {
      const error = this.#released ? "The episode was closed during a step." : messageOf(cause);
      this.#ending = { ...this.ending, stopReason: "environment-error", error };
      const stalled = cause instanceof PageStalledError;
      // A stalled step may still have written.
      const isRead =
        stalled &&
        (await withDeadline(this.#plan.site.endStep(), this.#plan.timeoutMs, () => "reading").then(
          () => true,
          () => false,
        ));
      await this.close();
      const actions = this.steps.map(({ action }) => action);
      // Were a stall that the agent can cause an `error`, trainers would mask it, and a policy could dodge its failures.
      const isAgents = stalled && actions.length > 0 && (await this.#plan.stallRecurs?.(actions));
      if (!isAgents) throw new EnvironmentError(error, { cause });
      if (!isRead) this.#plan.site.forfeit(error);
      this.#ending = { ...this.ending, stopReason: "page-stalled" };
      this.#observation = { ...this.#observation, error };
    } finally {
      this.#busy = false;
    }
  }
}
