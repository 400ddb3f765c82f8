import { EventEmitter, once } from "node:events";
import type { CDPSession } from "playwright";

type State = "requested" | "same-document" | "new-document";

/** A navigation that the page asked for and the browser has not begun by now was cancelled. */
const START_MS = 2000;

/** Follows which of a tab's frames are on their way to another document. */
export class Navigations {
  /** Rises whenever a frame gets a document or goes. */
  changes = 0;
  readonly #pending = new Map<string, { state: State; since: number }>();
  readonly #events = new EventEmitter().setMaxListeners(0);

  constructor(cdp: CDPSession) {
    cdp.on("Page.frameRequestedNavigation", ({ frameId, disposition }) => {
      if (disposition === "currentTab" && !this.#pending.has(frameId)) this.#begin(frameId, "requested");
    });
    // A refresh with no delay is a redirect, which the browser starts only a moment after the page has loaded.
    cdp.on("Page.frameScheduledNavigation", ({ frameId, delay, reason }) => {
      if (delay === 0 && /Refresh$/.test(reason)) this.expect(frameId);
    });
    cdp.on("Page.frameStartedNavigating", ({ frameId, navigationType }) => {
      this.#begin(frameId, /sameDocument/i.test(navigationType) ? "same-document" : "new-document");
    });
    cdp.on("Page.navigatedWithinDocument", ({ frameId }) => this.#end(frameId, ["requested", "same-document"]));
    cdp.on("Page.frameStoppedLoading", ({ frameId }) => this.#end(frameId, ["new-document"]));
    const replaced = (frame: string) => {
      this.changes++;
      this.#end(frame);
    };
    cdp.on("Page.frameNavigated", ({ frame }) => replaced(frame.id));
    cdp.on("Page.frameDetached", ({ frameId }) => replaced(frameId));
  }

  get isAnyPending(): boolean {
    return this.#pending.size > 0;
  }

  isPending(frame: string): boolean {
    return this.#pending.has(frame);
  }

  /** Says that a navigation is coming which the browser will announce only later. */
  expect(frame: string): void {
    this.#begin(frame, "requested");
  }

  /** Resolves once each navigation has brought its document, or come to nothing. An iframe is left to come late after `iframeMs`. */
  async ended(mainFrame: string, iframeMs: number): Promise<void> {
    const limitOf = (frame: string, state: State) =>
      state === "requested" ? START_MS : frame === mainFrame ? Number.POSITIVE_INFINITY : iframeMs;
    for (const [frame, { state, since }] of this.#pending) {
      const left = since + limitOf(frame, state) - performance.now();
      const timer = Number.isFinite(left) ? setTimeout(() => this.#end(frame, [state]), Math.max(0, left)) : undefined;
      await once(this.#events, "change");
      clearTimeout(timer);
      return this.ended(mainFrame, iframeMs);
    }
  }

  #begin(frame: string, state: State): void {
    this.#pending.set(frame, { state, since: performance.now() });
    this.#events.emit("change");
  }

  #end(frame: string, from?: readonly State[]): void {
    const state = this.#pending.get(frame)?.state;
    if (!state || (from && !from.includes(state))) return;
    this.#pending.delete(frame);
    this.#events.emit("change");
  }
}
