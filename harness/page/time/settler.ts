import type { Boot } from "../protocol.ts";
import { holdMessages, trackRequests } from "./async-sources.ts";
import { FrameReports } from "./frame-reports.ts";
import { nextFrame, nextTask, realDelay, realNow } from "./natives.ts";
import { seedRandomness } from "./seeded-random.ts";
import { VirtualClock } from "./virtual-clock.ts";
import { WorkQueue } from "./work-queue.ts";

/** How long someone else's page gets for one request, font or image, in real time. */
const FOREIGN_PATIENCE_MS = 2000;
/** How long it gets in all, so that a page which always has a request in flight still ends its step. */
const FOREIGN_BUDGET_MS = 5000;
/** A page that never runs out of work at one instant is moved on after this many turns. */
const MAX_TURNS_PER_INSTANT = 5000;

/** Returns whether any animation had to be ended. */
function finishAnimations(): boolean {
  const running = document.getAnimations().filter(({ playState }) => playState === "running");
  for (const animation of running) {
    try {
      animation.finish();
    } catch {
      // It has no end, so hold it at its start.
      animation.pause();
      animation.currentTime = 0;
    }
  }
  return running.length > 0;
}

/** Brings the page to rest: its requests answered, its renders done and its timers run up to a moment. */
export class Settler {
  readonly queue: WorkQueue;
  readonly #simulated: boolean;
  readonly #clock: VirtualClock | undefined;
  readonly #reports = new FrameReports();
  readonly #mutations = new MutationObserver(() => {
    this.#stirred = true;
  });
  readonly #awaitedImages = new WeakSet<HTMLImageElement>();
  #stirred = false;

  constructor({ now, seed }: Boot, simulated: boolean) {
    this.#simulated = simulated;
    this.queue = new WorkQueue(simulated ? undefined : FOREIGN_PATIENCE_MS);
    if (now === null) return;
    this.#clock = new VirtualClock(now);
    seedRandomness(seed ^ now, simulated);
    trackRequests(this.queue, simulated);
    holdMessages(this.queue);
    this.#reports.install();
  }

  /** Stops early once `isLeaving` holds, so that a document on its way out sends nothing that might not arrive. */
  async settle(until: number, isLeaving: () => boolean): Promise<void> {
    this.#mutations.disconnect();
    if (document.readyState !== "complete") {
      await this.#patiently(new Promise((resolve) => window.addEventListener("load", resolve, { once: true })));
    }
    const giveUpAt = this.#simulated ? Number.POSITIVE_INFINITY : realNow() + FOREIGN_BUDGET_MS;
    let instant = this.#clock?.now;
    let turns = 0;
    while (turns++ < MAX_TURNS_PER_INSTANT && realNow() < giveUpAt) {
      await nextTask();
      if (isLeaving()) return;
      if (!this.queue.isEmpty) await this.queue.runNext();
      else if (this.#reports.expectsFrame) await this.#takeFrame();
      else if (this.#clock?.fireNext(until)) {
        if (instant !== this.#clock.now) [instant, turns] = [this.#clock.now, 0];
      } else if (!(await this.#finishRendering())) break;
    }
    this.#stirred = false;
    this.#mutations.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  }

  /** Waits for a real frame, and returns whether the page is still as `settle` left it. */
  async staysAtRest(): Promise<boolean> {
    let animated = false;
    await nextFrame(() => {
      animated = finishAnimations();
    });
    if (!this.#clock) return true;
    this.#releaseReports();
    return !animated && !this.#stirred && this.queue.isEmpty && document.fonts.status === "loaded";
  }

  /** Waits for what the browser still owes the picture. Returns whether there was anything. */
  async #finishRendering(): Promise<boolean> {
    // Layout starts the loading of fonts, and tells the next frame to look again at what is under the pointer.
    document.documentElement?.getBoundingClientRect();
    if (document.fonts.status === "loading") {
      await this.#patiently(document.fonts.ready);
      return true;
    }
    const images = [...document.images].filter(
      (image) => !image.complete && image.loading !== "lazy" && !this.#awaitedImages.has(image),
    );
    if (images.length > 0) {
      for (const image of images) this.#awaitedImages.add(image);
      await this.#patiently(Promise.allSettled(images.map((image) => image.decode())));
      return true;
    }
    if (!finishAnimations()) return false;
    // The events that end an animation come only with a frame.
    await this.#takeFrame();
    return true;
  }

  async #takeFrame(): Promise<void> {
    await nextFrame();
    this.#releaseReports();
  }

  #releaseReports(): void {
    this.#reports.release(this.queue);
    // Handlers of these reports often leave their drawing to the same frame's callbacks.
    if (!this.queue.isEmpty) this.queue.post(() => this.#clock?.runFrameCallbacks());
  }

  #patiently(work: Promise<unknown>): Promise<unknown> {
    return this.#simulated ? work : Promise.race([work, realDelay(FOREIGN_PATIENCE_MS)]);
  }
}
