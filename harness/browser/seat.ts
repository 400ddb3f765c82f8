import type { Browser, BrowserContext } from "playwright";
import { ActionError } from "../../core/contracts/action.ts";
import { type Access, Gateway } from "../../sim-apps/kit/host/gateway.ts";
import { type Boot, RUNTIME_GLOBAL, type Settled } from "../page/protocol.ts";
import type { Frame } from "./frames.ts";
import { unlessInterrupted } from "./interruption.ts";
import { pageRuntime } from "./page-runtime.ts";
import { Settling, type Stage } from "./settling.ts";
import type { Tab } from "./tab.ts";
import { TabStrip, TOO_MANY_TABS, type Viewport } from "./tab-strip.ts";
import type { Visit } from "./visit.ts";

/** Where one episode at a time sits: a browser context, its gateway and its tabs. It is kept warm between episodes. */
export class Seat {
  readonly viewport: Viewport;
  readonly tabs: TabStrip;
  readonly settling = new Settling();
  readonly #context: BrowserContext;
  readonly #gateway: Gateway;
  #boot: Boot | undefined;
  #bootScript: { dispose(): Promise<void> } | undefined;
  /** The origins that any tab has shown since the seat was last wiped. */
  readonly #visited = new Set<string>();
  readonly #stage: Stage = {
    // A kit app's tab stands still in the background. Anyone else's may be what the active one is waiting for.
    runningTabs: () => [this.active, ...this.tabs.all.filter((tab) => tab !== this.active && this.visit.isForeign)],
    take: (settled, tab, frame, now) => this.#take(settled, tab, frame, now),
    updateTabs: () => this.tabs.update(),
    hasDialog: () => this.tabs.hasDialog,
  };

  private constructor(context: BrowserContext, gateway: Gateway, viewport: Viewport) {
    this.#context = context;
    this.#gateway = gateway;
    this.viewport = viewport;
    this.tabs = new TabStrip(context, viewport);
    context.on("page", (page) => {
      page.on("framenavigated", (frame) => {
        if (frame.url().startsWith("http")) this.#visited.add(new URL(frame.url()).origin);
      });
    });
  }

  static async create(browser: Browser, viewport: Viewport, ignoreHTTPSErrors: boolean): Promise<Seat> {
    const content = pageRuntime();
    const gateway = await Gateway.open();
    try {
      const context = await browser.newContext({
        proxy: gateway.proxy,
        viewport: { width: viewport.width, height: viewport.height },
        deviceScaleFactor: viewport.density,
        locale: "en-US",
        timezoneId: "UTC",
        colorScheme: "light",
        reducedMotion: "reduce",
        serviceWorkers: "block",
        ignoreHTTPSErrors,
      });
      await context.addInitScript({ content });
      return new Seat(context, gateway, viewport);
    } catch (error) {
      await gateway.close();
      throw error;
    }
  }

  get isClosed(): boolean {
    return this.#context.isClosed();
  }

  get active(): Tab {
    return this.tabs.active;
  }

  get visit(): Visit {
    return this.tabs.visit;
  }

  /** The origin whose code is warm in this seat's tab. */
  get warmOrigin(): string | undefined {
    const url = this.tabs.all.length > 0 ? this.active.page.url() : "";
    return URL.canParse(url) ? new URL(url).origin : undefined;
  }

  get upstreams(): Gateway["upstreams"] {
    return this.#gateway.upstreams;
  }

  /** Whether the active tab shows a kit app. */
  get showsKitApp(): boolean {
    return !this.visit.isForeign || (this.#boot?.simulated.includes(this.warmOrigin ?? "") ?? false);
  }

  async begin(access: Access, visit: Visit, boot: Boot, url: string): Promise<void> {
    this.#gateway.grant(access);
    this.tabs.visit = visit;
    await this.#setBoot(boot);
    if (this.tabs.all.length === 0) this.tabs.active = await this.tabs.add();
    if (!boot.simulated.includes(new URL(url).origin)) return this.#loadFirstPage(this.active, url);
    await unlessInterrupted(this.active.main.call("replaceWith", url));
    await unlessInterrupted(this.active.navigationEnded());
  }

  /** Sets the time at which any document that loads from now on starts. */
  async startDocumentsAt(now: number): Promise<void> {
    if (!this.#boot || this.#boot.now === null) return;
    const boot = { ...this.#boot, now };
    // Adding a script asks every page, and one that shows a dialog would not answer.
    await unlessInterrupted(this.active.guard(() => this.#setBoot(boot)));
  }

  async go(url: string, tab = this.active, referrer?: string): Promise<void> {
    const result = await unlessInterrupted(
      tab.send("Page.navigate", { url, ...(referrer && { referrer, transitionType: "link" as const }) }),
    );
    await unlessInterrupted(tab.navigationEnded());
    // An abort is a download, or a redirect that the gateway stopped and reports itself.
    const code = result?.errorText === "net::ERR_ABORTED" ? undefined : result?.errorText;
    const failure = tab.loads?.failures.pop() ?? (code ? { url, code } : undefined);
    if (failure) throw new ActionError(this.visit.failureNotice(failure));
  }

  async openTab(
    { url, activate, referrer }: { url?: string; activate: boolean; referrer?: string },
    now: number,
  ): Promise<void> {
    if (this.tabs.isFull) throw new ActionError(TOO_MANY_TABS);
    const opener = this.active;
    const tab = await this.tabs.add();
    if (activate) this.tabs.active = tab;
    if (url === undefined) return;
    await this.#loadFirstPage(tab, url, referrer);
    if (tab.loads?.downloads) {
      // The link was to a file, so there is no page to keep a tab for. Its download must not be cut off.
      await this.tabs.finishDownloads();
      this.tabs.active = opener;
      await this.tabs.close(tab);
    } else if (!activate && !this.visit.isForeign) {
      await this.settling.run({ ...this.#stage, runningTabs: () => [tab], updateTabs: async () => false }, now);
    }
  }

  /** Gives the active page the episode's clipboard, which another document may have written. */
  async shareClipboard(): Promise<void> {
    const { clipboard } = this.visit;
    if (!clipboard) return;
    const frames = await this.active.frames();
    await Promise.all(frames.map((frame) => unlessInterrupted(frame.call("setClipboard", clipboard))));
  }

  /** Runs the episode's pages up to a moment of world time, following them to other documents and tabs. */
  async settle(until: number): Promise<void> {
    await this.settling.run(this.#stage, until);
    await (this.tabs.hasDialog ? this.tabs.update() : this.tabs.finishDownloads());
  }

  /** What the agent must be told about this step, such as a blocked link. */
  takeNotices(): string[] {
    const { visit } = this;
    const failures = this.tabs.all.flatMap(({ loads }) => loads?.failures.splice(0) ?? []);
    return [
      ...visit.notices.splice(0),
      ...this.#gateway.takeBlocked().map((url) => visit.blockedNotice(url)),
      ...failures.map((failure) => visit.failureNotice(failure)),
    ];
  }

  /** Cuts the browser off from the world at once, so that a late request lands nowhere. */
  revoke(): void {
    this.#gateway.revoke();
  }

  /** Removes every trace of the last episode, but keeps its tab's process and compiled code where that is safe. */
  async wipe(): Promise<void> {
    const origins = [...this.#visited];
    // Only a page can clear its tab's session storage, and only for its own origin.
    const reusable = origins.length === 1 && this.warmOrigin === origins[0] && !this.tabs.hasDialog;
    const kept =
      reusable && !this.active.held.button && this.active.held.modifiers.length === 0 ? this.active : undefined;
    await kept?.main.call("retire");
    const tab = await this.tabs.closeAllBut(kept);
    await Promise.all([
      this.#context.clearCookies(),
      tab.send("Page.resetNavigationHistory"),
      ...origins.map((origin) => tab.send("Storage.clearDataForOrigin", { origin, storageTypes: "all" })),
    ]);
    this.#visited.clear();
  }

  async close(): Promise<void> {
    await Promise.allSettled([this.#context.close(), this.#gateway.close()]);
  }

  async #setBoot(boot: Boot): Promise<void> {
    this.#boot = boot;
    const content = `window.${RUNTIME_GLOBAL}?.boot(${JSON.stringify(boot)})`;
    const previous = this.#bootScript;
    // Added before the old one goes, so that no document starts with neither.
    this.#bootScript = await this.#context.addInitScript({ content });
    await previous?.dispose();
  }

  async #loadFirstPage(tab: Tab, url: string, referrer?: string): Promise<void> {
    await this.go(url, tab, referrer);
    // The page reports its new document before the browser has taken it in, and until then this is refused.
    while (!this.tabs.hasDialog && !tab.page.isClosed()) {
      if (await unlessInterrupted(tab.send("Page.resetNavigationHistory"))) return;
    }
  }

  async #take(settled: Settled, tab: Tab, frame: Frame, now: number): Promise<void> {
    if (frame === tab.main) tab.title = settled.title;
    this.visit.take(settled, frame);
    // Escape goes to the browser's own picker, and the page never hears of it.
    const close = { type: "rawKeyDown", key: "Escape", code: "Escape", windowsVirtualKeyCode: 27 } as const;
    if (settled.picker) await tab.send("Input.dispatchKeyEvent", close);
    for (const link of settled.tabsToOpen) {
      await this.openTab(link, now).catch((error) => {
        if (!(error instanceof ActionError)) throw error;
        this.visit.notices.push(error.message);
      });
    }
  }
}
