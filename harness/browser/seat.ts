import type { Browser, BrowserContext, CDPSession, Dialog, Page } from "playwright";
import { ACTION_LIMITS, ActionError } from "../../core/contracts/action.ts";
import type { ViewSettings } from "../../core/contracts/settings.ts";
import { EnvironmentError } from "../../core/errors.ts";
import { type Access, Gateway } from "../../sim-apps/kit/host/gateway.ts";
import { type Boot, RUNTIME_GLOBAL, type Settled } from "../page/protocol.ts";
import type { Frame } from "./frames.ts";
import { unlessInterrupted } from "./interruption.ts";
import { pageRuntime } from "./page-runtime.ts";
import { Settling, type Stage } from "./settling.ts";
import { Tab } from "./tab.ts";
import { Visit } from "./visit.ts";

export type Viewport = ViewSettings["viewport"];

const POPUP_TIMEOUT_MS = 5000;
const TOO_MANY_TABS = `At most ${ACTION_LIMITS.tabs} tabs can be open. Close one first.`;

/** Where one episode at a time sits: a browser context, its gateway and its tabs. It is kept warm between episodes. */
export class Seat {
  readonly viewport: Viewport;
  readonly tabs: Tab[] = [];
  readonly settling = new Settling();
  visit = new Visit([], []);
  readonly #context: BrowserContext;
  readonly #gateway: Gateway;
  readonly #dialogs = new Map<Page, Dialog>();
  #active: Tab | undefined;
  #boot: Boot | undefined;
  #bootScript: { dispose(): Promise<void> } | undefined;
  #popups: Page[] = [];
  #closed = false;
  /** The origins that any tab has shown since the seat was last wiped. */
  readonly #visited = new Set<string>();
  readonly #stage: Stage = {
    // A kit app's tab stands still in the background. Anyone else's may be what the active one is waiting for.
    runningTabs: () => [this.active, ...this.tabs.filter((tab) => tab !== this.active && tab.loads)],
    take: (settled, tab, frame, now) => this.#take(settled, tab, frame, now),
    updateTabs: () => this.#updateTabs(),
    hasDialog: () => this.#dialogs.size > 0,
  };

  private constructor(context: BrowserContext, gateway: Gateway, viewport: Viewport) {
    this.#context = context;
    this.#gateway = gateway;
    this.viewport = viewport;
    context.on("close", () => {
      this.#closed = true;
    });
    context.on("page", (page) => {
      this.#popups.push(page);
      page.on("framenavigated", (frame) => {
        if (frame.url().startsWith("http")) this.#visited.add(new URL(frame.url()).origin);
      });
      page.on("download", (download) => this.visit.downloads.add(download));
      page.on("close", () => this.#dialogs.delete(page));
    });
    context.on("dialog", (dialog) => {
      const page = dialog.page();
      // Leaving was the agent's own choice, so it is not asked again.
      if (!page || dialog.type() === "beforeunload") return void dialog.accept().catch(() => {});
      this.#dialogs.set(page, dialog);
      for (const tab of this.tabs) tab.holdForDialog();
    });
  }

  static async create(browser: Browser, viewport: Viewport): Promise<Seat> {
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
      });
      await context.addInitScript({ content });
      return new Seat(context, gateway, viewport);
    } catch (error) {
      await gateway.close();
      throw error;
    }
  }

  get isClosed(): boolean {
    return this.#closed;
  }

  get active(): Tab {
    if (!this.#active) throw new EnvironmentError("The browser has no tab.");
    return this.#active;
  }

  /** The origin whose code is warm in this seat's tab. */
  get warmOrigin(): string | undefined {
    return this.#active && URL.canParse(this.#active.page.url()) ? new URL(this.#active.page.url()).origin : undefined;
  }

  get upstreams(): Gateway["upstreams"] {
    return this.#gateway.upstreams;
  }

  /** Whether the active tab shows a kit app. */
  get showsKitApp(): boolean {
    return !this.active.loads || (this.#boot?.simulated.includes(this.warmOrigin ?? "") ?? false);
  }

  async begin(access: Access, visit: Visit, boot: Boot, url: string): Promise<void> {
    this.#gateway.grant(access);
    this.visit = visit;
    await this.#setBoot(boot);
    this.#active ??= await this.#addTab();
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

  async go(url: string, tab = this.active): Promise<void> {
    const result = await unlessInterrupted(tab.send("Page.navigate", { url }));
    await unlessInterrupted(tab.navigationEnded());
    // An abort is a download, or a redirect that the gateway stopped and reports itself.
    if (result?.errorText && result.errorText !== "net::ERR_ABORTED") {
      throw new ActionError(this.visit.failureNotice(tab.loads?.failures.pop() ?? { url, code: result.errorText }));
    }
  }

  async openTab(url: string | undefined, activate: boolean, now: number): Promise<void> {
    if (this.tabs.length >= ACTION_LIMITS.tabs) throw new ActionError(TOO_MANY_TABS);
    const opener = this.active;
    const tab = await this.#addTab();
    if (activate) this.#active = tab;
    if (url === undefined) return;
    await this.#loadFirstPage(tab, url);
    if (tab.loads?.downloads) {
      // The link was to a file, so there is no page to keep a tab for. Its download must not be cut off.
      await this.#finishDownloads();
      this.#active = opener;
      await this.closeTab(tab);
    } else if (!activate && !tab.loads) {
      await this.settling.run({ ...this.#stage, runningTabs: () => [tab], updateTabs: async () => false }, now);
    }
  }

  async switchTo(tab: Tab): Promise<void> {
    this.#active = tab;
    // Another tab may have changed the world while this one stood still.
    await unlessInterrupted(tab.main.call("announceWorldChange"));
  }

  async closeTab(tab: Tab): Promise<void> {
    await tab.page.close();
    await this.#forgetClosedTabs();
  }

  async answerDialog(accept: boolean, text: string): Promise<void> {
    const { page, dialog } = this.active;
    this.#dialogs.delete(page);
    // Its frame may have gone meanwhile, and the dialog with it.
    await (accept ? dialog?.accept(text) : dialog?.dismiss())?.catch(() => {});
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
    if (this.#dialogs.size === 0) return this.#finishDownloads();
    await this.#updateTabs();
    // As a browser does, bring forward the tab that is asking.
    this.#active = this.active.dialog ? this.active : (this.tabs.find(({ dialog }) => dialog) ?? this.active);
  }

  /** What the agent must be told about this step, such as a blocked link. */
  takeNotices(): string[] {
    const { visit } = this;
    const failures = this.tabs.flatMap(({ loads }) => loads?.failures.splice(0) ?? []);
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
    const reusable = origins.length === 1 && this.warmOrigin === origins[0] && this.#dialogs.size === 0;
    const kept = reusable ? this.active : undefined;
    await Promise.all([
      kept?.main.call("retire"),
      ...this.#context.pages().map((page) => (page === kept?.page ? undefined : page.close())),
    ]);
    this.#dialogs.clear();
    this.tabs.splice(0, this.tabs.length, ...(kept ? [kept] : []));
    const tab = kept ?? (await this.#addTab());
    await Promise.all([
      this.#context.clearCookies(),
      tab.send("Page.resetNavigationHistory"),
      ...origins.map((origin) => tab.send("Storage.clearDataForOrigin", { origin, storageTypes: "all" })),
    ]);
    tab.popupsExpected = 0;
    this.#active = tab;
    this.visit = new Visit([], []);
    this.#popups = [];
    this.#visited.clear();
  }

  async close(): Promise<void> {
    this.#closed = true;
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

  async #addTab(popup?: Page): Promise<Tab> {
    const page = popup ?? (await this.#context.newPage());
    this.#popups = this.#popups.filter((other) => other !== page);
    const { width, height, density } = this.viewport;
    const prepare = async (cdp: CDPSession) => {
      // A popup has the size that its opener asked for, and the agent's screen has one size.
      if (popup) await page.setViewportSize({ width, height });
      // A capture follows the emulation of the CDP session that asks for it, which is not Playwright's.
      const metrics = { width, height, deviceScaleFactor: density, mobile: false };
      if (density !== 1) await cdp.send("Emulation.setDeviceMetricsOverride", metrics);
    };
    const isForeign = this.#boot?.simulated.length !== this.#boot?.origins.length;
    const onRequest = isForeign ? (url: string) => this.visit.noteRequest(url) : undefined;
    const cdp = await this.#context.newCDPSession(page);
    if (isForeign) this.visit.downloads.watch(cdp);
    const tab = new Tab(page, cdp, { dialogs: this.#dialogs, onRequest, prepare });
    this.tabs.push(tab);
    return tab;
  }

  async #loadFirstPage(tab: Tab, url: string): Promise<void> {
    await this.go(url, tab);
    // The page reports its new document before the browser has taken it in, and until then this is refused.
    while (this.#dialogs.size === 0 && !tab.page.isClosed()) {
      if (await unlessInterrupted(tab.send("Page.resetNavigationHistory"))) return;
    }
  }

  async #take(settled: Settled, tab: Tab, frame: Frame, now: number): Promise<void> {
    if (frame === tab.main) tab.title = settled.title;
    this.visit.take(settled, frame);
    // Escape goes to the browser's own picker, and the page never hears of it.
    const close = { type: "rawKeyDown", key: "Escape", code: "Escape", windowsVirtualKeyCode: 27 } as const;
    if (settled.picker) await tab.send("Input.dispatchKeyEvent", close);
    for (const { url, activate } of settled.tabsToOpen) {
      await this.openTab(url, activate, now).catch((error) => {
        if (!(error instanceof ActionError)) throw error;
        this.visit.notices.push(error.message);
      });
    }
  }

  async #finishDownloads(): Promise<void> {
    for (const { loads } of this.tabs) this.visit.downloads.expected += loads?.takeDownloads() ?? 0;
    this.visit.notices.push(...(await this.visit.downloads.finish()));
  }

  async #updateTabs(): Promise<boolean> {
    const [active, count] = [this.active, this.tabs.length];
    await this.#adoptPopups();
    await this.#forgetClosedTabs();
    return active !== this.active || count !== this.tabs.length;
  }

  async #adoptPopups(): Promise<void> {
    const expected = this.tabs.reduce((sum, { popupsExpected }) => sum + popupsExpected, 0);
    for (const tab of this.tabs) tab.popupsExpected = 0;
    while (this.#popups.length < expected && this.#dialogs.size === 0) {
      if (!(await this.#context.waitForEvent("page", { timeout: POPUP_TIMEOUT_MS }).catch(() => undefined))) break;
    }
    for (const page of this.#popups.splice(0).filter((popup) => !popup.isClosed())) {
      if (!URL.canParse(page.url())) {
        // It was opened on a file, so it will never have a page to draw.
        this.visit.downloads.expected++;
        await this.#finishDownloads();
        await page.close();
        continue;
      }
      if (this.tabs.length >= ACTION_LIMITS.tabs) {
        this.visit.notices.push(TOO_MANY_TABS);
        await page.close();
        continue;
      }
      try {
        this.#active = await this.#addTab(page);
      } catch (error) {
        // A popup may do its work and close at once. The browser can say so before Playwright does.
        await page.close().catch(() => {});
        if (!/closed|No target|not found/i.test(String(error))) throw error;
      }
    }
  }

  async #forgetClosedTabs(): Promise<void> {
    if (this.#closed) throw new EnvironmentError("The browser closed or crashed.");
    const { active } = this;
    const index = this.tabs.indexOf(active);
    this.tabs.splice(0, this.tabs.length, ...this.tabs.filter(({ page }) => !page.isClosed()));
    if (this.tabs.includes(active)) return;
    const openerPage = await active.page.opener();
    const opener = this.tabs.find(({ page }) => page === openerPage);
    await this.switchTo(opener ?? this.tabs[Math.max(0, index - 1)] ?? (await this.#addTab()));
  }
}
