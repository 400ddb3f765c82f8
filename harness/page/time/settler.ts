import { listen, runsScripts } from "../hooks.ts";
import { paceMetaRefresh } from "../meta-refresh.ts";
import type { Boot, SettleRequest } from "../protocol.ts";
import { holdSelectWidths } from "../select-width.ts";
import { allRoots } from "../shadow-roots.ts";
import { applyHarnessStyles, forgetLayoutHistory } from "../styles.ts";
import { Animations } from "./animations.ts";
import { holdMessages, trackRequests } from "./async-sources.ts";
import { traceTimers, trackChannels, trackLocalWork, trackStreams } from "./foreign-sources.ts";
import { FrameReports } from "./frame-reports.ts";
import { nextFrame, nextTask, realNow, within } from "./natives.ts";
import { FRESH, Patience } from "./patience.ts";
import { seedRandomness } from "./seeded-random.ts";
import { VirtualClock } from "./virtual-clock.ts";
import { WorkQueue } from "./work-queue.ts";

/** A page that has not finished loading, and is not drawn within this much more real time, never will be. */
const FIRST_FRAME_MS = 1000;
/** Once its timers have taken this much real time in a step, as a heavy animation's do, the rest fire together. */
const TIMER_BUDGET_MS = 1000;
/** A page that never runs out of work at one instant is moved on after this many turns. */
const MAX_TURNS_PER_INSTANT = 5000;
const MAX_TURNS_PER_BREATH = 20;

function hashOf(text: string): number {
  return [...text].reduce((hash, character) => (Math.imul(hash, 31) + character.charCodeAt(0)) | 0, 0);
}

/** Brings the page to rest: its requests answered, its renders done and its timers run up to a moment. */
export class Settler {
  readonly #queue: WorkQueue;
  /** Absent on a kit app's page, all of whose work ends. */
  readonly #patience: Patience | undefined;
  readonly #clock: VirtualClock | undefined;
  readonly #animations: Animations;
  readonly #reports = new FrameReports();
  readonly #mutations = new MutationObserver(() => {
    this.#stirred = true;
  });
  readonly #awaited = new WeakSet<HTMLImageElement | Document>();
  #step: number | undefined;
  #timerTime = 0;
  #wasStopped = false;
  #stirred = false;
  #heardOthers = false;

  constructor({ now, seed, patienceMs }: Boot, simulated: boolean) {
    const patience = simulated ? undefined : new Patience(patienceMs);
    const queue = new WorkQueue(patience, now !== null);
    this.#patience = patience;
    this.#queue = queue;
    this.#animations = new Animations(!simulated);
    trackRequests(queue, patience);
    listen("message", () => (this.#heardOthers = true));
    if (now !== null) {
      this.#clock = new VirtualClock(now);
      // Frames that load together must not draw the same numbers.
      seedRandomness(seed ^ now ^ (window === window.top ? 0 : hashOf(location.pathname + location.search)), simulated);
      holdMessages(queue);
      this.#reports.install();
    }
    if (!patience) return;
    traceTimers(queue, patience, now === null);
    trackChannels(queue, patience, now !== null);
    trackStreams(queue);
    trackLocalWork(queue);
    listen(
      ["pointerdown", "pointermove", "click", "keydown", "input", "wheel", "drop"],
      () => (patience.current = FRESH),
    );
  }

  takeWasStopped(): boolean {
    const wasStopped = this.#wasStopped;
    this.#wasStopped = false;
    return wasStopped;
  }

  hurry(withinMs: number): void {
    this.#clock?.hurry(withinMs);
  }

  get nextTimerAt(): number | null {
    return this.#clock?.nextTimerAt ?? null;
  }

  /**
   * Returns whether any of the page's code ran. Stops early once `isLeaving` holds, so that a document on its way out
   * sends nothing that might not arrive.
   */
  async settle(request: SettleRequest, isLeaving: () => boolean): Promise<boolean> {
    if (!runsScripts()) return false;
    this.#mutations.disconnect();
    const queue = this.#queue;
    const giveUpAt = this.#patience ? realNow() + request.budgetMs : Number.POSITIVE_INFINITY;
    await this.#begin(request);
    if (request.listenMs > 0) queue.expect(request.listenMs);
    let instant = this.#clock?.now;
    let [turns, wasBusy] = [0, false];
    for (; turns++ < MAX_TURNS_PER_INSTANT; wasBusy = true) {
      await nextTask();
      if (this.#patience) this.#patience.current = FRESH;
      if (isLeaving()) return true;
      if (turns > MAX_TURNS_PER_BREATH && realNow() > giveUpAt) break;
      if (!queue.isEmpty) await queue.runNext(giveUpAt);
      else if (this.#patience && (await queue.listen())) continue;
      else if (this.#reports.expectsFrame) await this.#takeFrame();
      else if (this.#fireTimer(request.until)) {
        if (instant !== this.#clock?.now) [instant, turns] = [this.#clock?.now, 0];
      } else if (!(await this.#finishRendering())) break;
    }
    wasBusy ||= this.#heardOthers;
    [this.#stirred, this.#heardOthers] = [false, false];
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    for (const root of allRoots()) this.#mutations.observe(root, everything);
    return wasBusy;
  }

  async breathe(): Promise<void> {
    if (!runsScripts()) return;
    this.#clock?.runFrameCallbacks();
    for (let turns = 0; turns < MAX_TURNS_PER_BREATH; turns++) {
      await nextTask();
      if (this.#queue.hasTasks) await this.#queue.runNext(0);
      else if (!this.#clock?.fireNext(this.#clock.now)) return;
    }
  }

  /** Waits for a real frame, and returns whether the page is still as `settle` left it. */
  async staysAtRest(): Promise<boolean> {
    let animated = false;
    const finishAnimations = () => {
      animated = this.#animations.finish(this.#clock?.now);
    };
    // An iframe is read just after the frame that its page waited for.
    if (window === window.top && runsScripts()) await nextFrame(finishAnimations);
    else finishAnimations();
    this.#releaseReports();
    const isStill = !animated && !this.#stirred && !this.#heardOthers && document.fonts.status === "loaded";
    if (!this.#patience) return isStill && this.#queue.isEmpty;
    // What stirred it came unseen and after the step's last frame, and may have left its drawing to the next.
    if (this.#stirred) this.#queue.post(() => this.#clock?.runFrameCallbacks());
    return isStill && (this.#queue.isEmpty || !this.#clock);
  }

  async #begin({ step, from, budgetMs }: SettleRequest): Promise<void> {
    // A document is started at the step's first moment, and may have been asked for at a later one.
    if (this.#patience && this.#step === undefined) this.#clock?.shiftTo(from);
    if (step !== this.#step) {
      [this.#step, this.#timerTime] = [step, 0];
      this.#queue.beginStep();
    }
    if (this.#awaited.has(document)) return;
    this.#awaited.add(document);
    const isLoaded = () => document.readyState === "complete";
    if (!isLoaded()) {
      const loaded = new Promise((resolve) => window.addEventListener("load", resolve, { once: true }));
      await within(this.#patience ? Math.min(budgetMs, this.#patience.forLoading) : Number.POSITIVE_INFINITY, loaded);
      const isBlocked = async () =>
        !(await within(
          FIRST_FRAME_MS,
          nextFrame().then(() => true),
        ));
      this.#wasStopped = !isLoaded() && window === window.top && (await isBlocked()) && !isLoaded();
      if (this.#wasStopped) window.stop();
    }
    // Its loading ran code of its own, and of the page around it.
    this.#heardOthers = true;
    if (!this.#patience) return;
    forgetLayoutHistory();
    if (this.#clock) paceMetaRefresh();
  }

  #fireTimer(until: number): boolean {
    if (this.#patience && this.#timerTime > TIMER_BUDGET_MS) this.#clock?.jumpTo(until);
    const start = realNow();
    const fired = this.#clock?.fireNext(until) ?? false;
    this.#timerTime += realNow() - start;
    return fired;
  }

  /** Waits for what the browser still owes the picture. Returns whether there was anything. */
  async #finishRendering(): Promise<boolean> {
    applyHarnessStyles(!this.#patience);
    if (this.#patience) holdSelectWidths();
    // Layout starts the loading of fonts, and tells the next frame to look again at what is under the pointer.
    document.documentElement?.getBoundingClientRect();
    // What someone else's page loads is watched from outside, where its scripts and style sheets show too.
    if (!this.#patience && (await this.#finishLoading())) return true;
    if (!this.#animations.finish(this.#clock?.now)) return false;
    // The events that end an animation come only with a frame.
    await this.#takeFrame();
    return true;
  }

  async #finishLoading(): Promise<boolean> {
    if (document.fonts.status === "loading") {
      await document.fonts.ready;
      return true;
    }
    const images = [...document.images].filter(
      (image) => !image.complete && image.loading !== "lazy" && !this.#awaited.has(image),
    );
    for (const image of images) this.#awaited.add(image);
    await Promise.allSettled(images.map((image) => image.decode()));
    return images.length > 0;
  }

  async #takeFrame(): Promise<void> {
    await nextFrame();
    this.#releaseReports();
  }

  #releaseReports(): void {
    this.#reports.release(this.#queue);
    // Handlers of these reports often leave their drawing to the same frame's callbacks.
    if (this.#queue.hasTasks) this.#queue.post(() => this.#clock?.runFrameCallbacks());
  }
}
