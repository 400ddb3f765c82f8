import { setTimeout as realTimePassing } from "node:timers/promises";
import { EnvironmentError, PageStalledError, quote } from "../../core/errors.ts";
import type { Settled } from "../page/protocol.ts";
import type { Frame } from "./frames.ts";
import { Interruption } from "./interruption.ts";
import type { Tab } from "./tab.ts";

/** A page that sends itself elsewhere more often than this at one instant is looping. */
const MAX_DOCUMENTS = 20;
/** Frames that keep giving each other work are moved on after this many rounds at one instant. */
const MAX_ROUNDS = 10;
/** Time moves for all documents together, by at least this much and in at most this many stretches. */
const MIN_STRETCH_MS = 50;
const MAX_STRETCHES = 20;
/** The most real time that `wait` gives a server to send something. */
const MAX_LISTEN_MS = 3000;

export interface Stage {
  /** The tabs whose time runs, the active one first. */
  runningTabs(): readonly Tab[];
  /** Acts on what a frame reports. */
  take(settled: Settled, tab: Tab, frame: Frame, now: number): Promise<void>;
  /** Takes in the tabs that have opened and closed. Returns whether any did. */
  updateTabs(): Promise<boolean>;
  hasDialog(): boolean;
}

interface Round {
  /** There is more to do at this instant. */
  isUnfinished: boolean;
  changedDocument: boolean;
  nextTimerAt: number;
}

/**
 * Runs an episode's documents up to a moment of world time. A kit app's page goes there in one call. Others move in
 * step with each other, and stop for what the browser is loading, so that no timeout fires while its answer is on the way.
 */
export class Settling {
  #now = 0;
  #step = 0;
  #giveUpAt = 0;
  #listenMs = 0;

  /** `budgetMs` is the real time that the step may spend waiting on pages that are not the kit's. */
  beginStep(now: number, budgetMs: number, waitMs: number): void {
    this.#now = now;
    this.#step++;
    this.#giveUpAt = performance.now() + budgetMs;
    this.#listenMs = Math.min(waitMs, MAX_LISTEN_MS, budgetMs / 2);
  }

  async run(stage: Stage, until: number): Promise<void> {
    const stretch = Math.max(MIN_STRETCH_MS, (until - this.#now) / MAX_STRETCHES);
    let target = Math.min(this.#now, until);
    let [rounds, documents] = [0, 0];
    const wait = { from: target, startedAt: performance.now(), realMs: this.#listenMs };
    while (!stage.hasDialog()) {
      const tabs = stage.runningTabs();
      const isAlone = tabs.every(({ loads, iframes }) => !loads && iframes.isEmpty);
      if (isAlone) target = until;
      const round = await this.#round(stage, tabs, target, documents > 0);
      const changedTabs = await stage.updateTabs();
      if (round.changedDocument && ++documents === MAX_DOCUMENTS) {
        const url = quote(tabs[0]?.page.url() ?? "", 200);
        throw new PageStalledError(
          `The page redirects for ever: it went through ${MAX_DOCUMENTS} documents, the last at ${url}.`,
        );
      }
      if (round.changedDocument) continue;
      const isLate = !isAlone && performance.now() > this.#giveUpAt;
      if (++rounds < MAX_ROUNDS && (changedTabs || (round.isUnfinished && !isLate))) continue;
      if (target >= until) break;
      target = isLate ? until : Math.min(until, Math.max(round.nextTimerAt, Math.ceil(target + stretch)));
      [rounds, documents] = [0, 0];
      // A page that polls during a `wait` is waiting for its server, whose time is real.
      if (wait.realMs > 0 && tabs.some(({ loads }) => loads && loads.askedAt > wait.startedAt)) {
        const due = wait.startedAt + (wait.realMs * (target - wait.from)) / (until - wait.from);
        await realTimePassing(Math.max(0, due - performance.now()));
      }
    }
  }

  async #round(stage: Stage, tabs: readonly Tab[], until: number, stayed: boolean): Promise<Round> {
    const round: Round = { isUnfinished: false, changedDocument: false, nextTimerAt: Number.POSITIVE_INFINITY };
    const isShared = tabs.length > 1 || tabs.some(({ iframes }) => !iframes.isEmpty);
    for (const tab of tabs) {
      try {
        await tab.navigationEnded();
        const changes = tab.navigations.changes;
        for (const frame of await tab.frames()) {
          const settled = await this.#settle(tab, frame, until, stayed || frame !== tab.main);
          if (settled) await stage.take(settled, tab, frame, until);
          round.isUnfinished ||= !settled || (settled.wasBusy && isShared);
          round.changedDocument ||= frame === tab.main && (settled?.leaving ?? false);
          round.nextTimerAt = Math.min(round.nextTimerAt, settled?.nextTimerAt ?? round.nextTimerAt);
        }
        const { loads, navigations } = tab;
        round.changedDocument ||= tab.isNavigating;
        round.isUnfinished ||= navigations.isAnyPending || navigations.changes !== changes || (loads?.isBusy ?? false);
        if (loads?.isBusy && performance.now() < this.#giveUpAt) await tab.guard(() => loads.ended());
      } catch (error) {
        if (!(error instanceof Interruption)) throw error;
        round.changedDocument ||= error.kind === "navigated";
      }
    }
    this.#now = Math.max(this.#now, until);
    this.#listenMs = 0;
    return round;
  }

  /** Undefined when an iframe's document went away. */
  async #settle(tab: Tab, frame: Frame, until: number, stayed: boolean): Promise<Settled | undefined> {
    const budgetMs = Math.max(0, this.#giveUpAt - performance.now());
    const request = { from: this.#now, until, stayed, step: this.#step, budgetMs };
    try {
      const settled = await frame.call("settle", { ...request, listenMs: Math.min(this.#listenMs, budgetMs) });
      // Leaving cuts off whatever was still loading.
      if (!settled.fault || settled.leaving) return settled;
      throw new EnvironmentError(`The app could not load ${settled.fault}. Run: workgym doctor`);
    } catch (error) {
      if (frame !== tab.main && error instanceof Interruption && error.kind === "navigated") return undefined;
      throw error;
    }
  }
}
