import { EventEmitter } from "node:events";
import type { CDPSession, Dialog, Page } from "playwright";
import type { Modifier } from "../../core/contracts/action.ts";
import { messageOf, PageStalledError } from "../../core/errors.ts";
import type { HeldButton } from "../input/mouse.ts";
import { Frame, Iframes } from "./frames.ts";
import { Interruption } from "./interruption.ts";
import { Loads, type Watcher } from "./loads.ts";
import { Navigations } from "./navigations.ts";

type DragData = { items: { mimeType: string; data: string }[]; dragOperationsMask: number };

const DOCUMENT_GONE =
  /context was destroyed|Cannot find (default execution )?context|target navigated|Promise was collected|Not attached to an active page/i;

export interface TabOptions {
  /** The open dialogs of all of the episode's pages. Tabs can share a process, so one dialog holds them all up. */
  readonly dialogs: ReadonlyMap<Page, Dialog>;
  /** Given for an episode with pages that are not the kit's, whose traffic must be watched. */
  readonly watcher: Watcher | undefined;
  /** Sets the page up, before any other call and as soon as it can answer. */
  prepare(cdp: CDPSession): Promise<unknown>;
}

/** One page, driven over CDP. No call waits on a page that cannot answer: a dialog, a crash or a close ends it. */
export class Tab {
  readonly page: Page;
  readonly main: Frame;
  readonly iframes: Iframes;
  readonly navigations: Navigations;
  readonly loads: Loads | undefined;
  /** As of the last time that this tab was settled. */
  title = "";
  /** Windows that this page has opened and the seat has yet to take in. */
  popupsExpected = 0;
  /** The time, in seconds, that key events carry. The browser's own type-ahead goes by it, so it must not be real. */
  keyTime = Date.now() / 1000;
  /** What the agent keeps pressed between steps. */
  held: { modifiers: readonly Modifier[]; button?: HeldButton | undefined } = { modifiers: [] };
  #mainFrameId = "";
  #ended: Error | undefined;
  #preparing: Promise<unknown> | undefined;
  readonly #cdp: CDPSession;
  readonly #dialogs: TabOptions["dialogs"];
  readonly #iframeMs: number;
  readonly #stops = new EventEmitter().setMaxListeners(0);

  constructor(page: Page, cdp: CDPSession, { dialogs, watcher, prepare }: TabOptions) {
    this.page = page;
    this.#cdp = cdp;
    this.#dialogs = dialogs;
    this.#iframeMs = watcher?.limits.loadMs ?? Number.POSITIVE_INFINITY;
    this.main = new Frame(this.send);
    this.iframes = new Iframes(cdp, this.send);
    this.navigations = new Navigations(cdp);
    this.loads = watcher && new Loads(cdp, (frame) => frame === this.#mainFrameId, watcher);
    page.on("crash", () => this.#end(new PageStalledError("The page crashed.")));
    page.on("close", () => this.#end(new Interruption("closed")));
    if (page.isClosed()) this.#end(new Interruption("closed"));
    cdp.on("Page.windowOpen", () => this.popupsExpected++);
    this.#preparing = Promise.all([this.#findFrames(), prepare(cdp)]).then(() => {
      this.#preparing = undefined;
    });
    // Each call that waits for it reports its failure.
    this.#preparing.catch(() => {});
  }

  get dialog(): Dialog | undefined {
    return this.#dialogs.get(this.page);
  }

  get isNavigating(): boolean {
    return this.navigations.isPending(this.#mainFrameId);
  }

  readonly send: CDPSession["send"] = (method, params) => this.guard(() => this.#cdp.send(method, params));

  /** The main frame, then each iframe after the one that holds it. */
  async frames(): Promise<Frame[]> {
    return [this.main, ...(await this.iframes.list())];
  }

  /** The frame that keys go to. */
  async focusedFrame(): Promise<Frame> {
    let frame = this.main;
    while (!this.iframes.isEmpty) {
      const inner = this.iframes.get((await frame.call("focusedFrame")) ?? "");
      if (!inner) break;
      frame = inner;
    }
    return frame;
  }

  /**
   * A PNG of the screen. The browser never answers for a document that is replaced meanwhile, and has no picture of a
   * new one until its first frame, for which this gives null.
   */
  async capture(): Promise<Buffer | null> {
    let onNavigated = (_event: { frame: { parentId?: string } }) => {};
    const replaced = new Promise<never>((_resolve, reject) => {
      onNavigated = ({ frame }) => frame.parentId || reject(new Interruption("navigated"));
    });
    this.#cdp.on("Page.frameNavigated", onNavigated);
    try {
      const capturing = this.send("Page.captureScreenshot", { format: "png", optimizeForSpeed: true });
      return Buffer.from((await Promise.race([capturing, replaced])).data, "base64");
    } catch (error) {
      if (messageOf(error).includes("Unable to capture screenshot")) return null;
      throw error;
    } finally {
      this.#cdp.off("Page.frameNavigated", onNavigated);
    }
  }

  /** The drag data of the next drag that the page starts. */
  nextNativeDrag() {
    return this.guard(
      () => new Promise<DragData>((resolve) => this.#cdp.once("Input.dragIntercepted", ({ data }) => resolve(data))),
    );
  }

  /** Says that a navigation is coming which the browser will announce only later. */
  expectNavigation(): void {
    this.navigations.expect(this.#mainFrameId);
  }

  navigationEnded(): Promise<void> {
    return this.guard(() => this.navigations.ended(this.#mainFrameId, this.#iframeMs));
  }

  /** Ends the calls that are under way, because some page has opened a dialog. */
  holdForDialog(): void {
    this.#stops.emit("stop", new Interruption("dialog"));
  }

  /** Runs something that needs the page to answer. */
  guard<T>(start: () => Promise<T>): Promise<T> {
    const blocked = this.#ended ?? (this.#dialogs.size > 0 && new Interruption("dialog"));
    if (blocked) return Promise.reject(blocked);
    return new Promise<T>((resolve, reject) => {
      this.#stops.once("stop", reject);
      (this.#preparing?.then(start) ?? start())
        .then(resolve, (error) => {
          const message = messageOf(error);
          if (DOCUMENT_GONE.test(message)) reject(new Interruption("navigated"));
          // The close event follows at once and ends this call; only then is it known whether the page crashed.
          else if (/has been closed|Target (closed|crashed)/.test(message)) return this.#afterEnd().then(reject);
          else reject(error);
        })
        .finally(() => this.#stops.off("stop", reject));
    });
  }

  async #findFrames(): Promise<void> {
    const [, { frameTree }] = await Promise.all([
      this.#cdp.send("Page.enable"),
      this.#cdp.send("Page.getFrameTree"),
      this.loads && this.#cdp.send("Network.enable", { maxTotalBufferSize: 0, maxResourceBufferSize: 0 }),
    ]);
    this.#mainFrameId = frameTree.frame.id;
    const trees = [frameTree];
    for (const { frame, childFrames = [] } of trees) {
      if (frame.parentId) this.iframes.add(frame.id, frame.parentId);
      trees.push(...childFrames);
    }
  }

  #end(reason: Error): void {
    this.#ended ??= reason;
    this.#stops.emit("stop", this.#ended);
  }

  async #afterEnd(): Promise<Error> {
    return this.#ended ?? new Promise((resolve) => this.#stops.once("stop", resolve));
  }
}
