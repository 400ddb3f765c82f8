import type { Browser, BrowserContext, Page } from "playwright";
import { ACTION_LIMITS, ActionError } from "../../core/contracts/action.ts";
import type { ViewSettings } from "../../core/contracts/settings.ts";
import { EnvironmentError, quote } from "../../core/errors.ts";
import { type Access, Gateway } from "../../sim-apps/kit/host/gateway.ts";
import { type Boot, type Clipboard, RUNTIME_GLOBAL } from "../page/protocol.ts";
import { pageRuntime } from "./page-runtime.ts";
import { Interruption, Tab, unlessInterrupted } from "./tab.ts";

export type Viewport = ViewSettings["viewport"];

/** A page that sends itself elsewhere more often than this in one step is looping. */
const MAX_DOCUMENTS_PER_STEP = 20;
const POPUP_TIMEOUT_MS = 5000;
const TOO_MANY_TABS = `At most ${ACTION_LIMITS.tabs} tabs can be open. Close one first.`;

/** Where one episode at a time sits: a browser context, its gateway and its tabs. It is kept warm between episodes. */
export class Seat {
  readonly viewport: Viewport;
  readonly tabs: Tab[] = [];
  readonly #context: BrowserContext;
  readonly #gateway: Gateway;
  #active: Tab | undefined;
  #boot: Boot | undefined;
  #bootScript: { dispose(): Promise<void> } | undefined;
  #clipboard: Clipboard | undefined;
  #notices: string[] = [];
  #popups: Page[] = [];
  #closed = false;
  /** The origins that any tab has shown since the seat was last wiped. */
  readonly #visited = new Set<string>();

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
        acceptDownloads: false,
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

  allows(url: URL): boolean {
    return this.#boot?.origins.includes(url.origin) ?? false;
  }

  async begin(access: Access, boot: Boot, url: string): Promise<void> {
    this.#gateway.grant(access);
    await this.#setBoot(boot);
    this.#active ??= await this.#addTab();
    if (!boot.simulated.includes(new URL(url).origin)) return this.#loadFirstPage(this.active, url);
    await unlessInterrupted(this.active.call("replaceWith", url));
    await unlessInterrupted(this.active.navigationEnded());
  }

  /** Sets the time at which any document that loads from now on starts. */
  async startDocumentsAt(now: number): Promise<void> {
    // Adding a script asks every page, and one that shows a dialog would not answer.
    if (!this.#boot || this.#boot.now === null || this.tabs.some(({ dialog }) => dialog)) return;
    const boot = { ...this.#boot, now };
    await unlessInterrupted(this.active.guard(() => this.#setBoot(boot)));
  }

  async go(url: string, tab = this.active): Promise<void> {
    const result = await unlessInterrupted(tab.send("Page.navigate", { url }));
    await unlessInterrupted(tab.navigationEnded());
    // An abort is a download, or a redirect that the gateway stopped and reports itself.
    if (result?.errorText && result.errorText !== "net::ERR_ABORTED") {
      throw new ActionError(`Could not load ${quote(url, 200)}: ${result.errorText}.`);
    }
  }

  async openTab(url: string | undefined, activate: boolean, until: number): Promise<void> {
    if (this.tabs.length >= ACTION_LIMITS.tabs) throw new ActionError(TOO_MANY_TABS);
    const tab = await this.#addTab();
    if (activate) this.#active = tab;
    if (url === undefined) return;
    await this.#loadFirstPage(tab, url);
    if (activate) return;
    await this.#settleTab(tab, until);
    tab.title = (await unlessInterrupted(tab.call("title"))) ?? "";
  }

  async switchTo(tab: Tab): Promise<void> {
    this.#active = tab;
    // Another tab may have changed the world while this one stood still.
    await unlessInterrupted(tab.call("announceWorldChange"));
  }

  async closeTab(tab: Tab): Promise<void> {
    await tab.page.close();
    await this.#forgetClosedTabs();
  }

  /** Gives the active page the episode's clipboard, which another document may have written. */
  async shareClipboard(): Promise<void> {
    if (this.#clipboard) await this.active.call("setClipboard", this.#clipboard);
  }

  /** Runs the active tab up to a moment of world time, following it to other documents and tabs. */
  async settle(until: number): Promise<void> {
    let tab: Tab;
    do {
      tab = this.active;
      await this.#settleTab(tab, until);
      await this.#adoptPopups(tab);
      await this.#forgetClosedTabs();
    } while (tab !== this.active);
  }

  /** What the agent must be told about this step, such as a blocked link. */
  takeNotices(): string[] {
    return [
      ...new Set([...this.#notices.splice(0), ...this.#gateway.takeBlocked().map((url) => this.blockedNotice(url))]),
    ];
  }

  blockedNotice(url: string): string {
    return `Blocked: ${quote(url, 200)} is outside this episode, which can reach only ${this.#boot?.origins.join(", ")}.`;
  }

  /** Cuts the browser off from the world at once, so that a late request lands nowhere. */
  revoke(): void {
    this.#gateway.revoke();
  }

  /** Removes every trace of the last episode, but keeps its tab's process and compiled code where that is safe. */
  async wipe(): Promise<void> {
    const origins = [...this.#visited];
    // Only a page can clear its tab's session storage, and only for its own origin.
    const reusable = origins.length === 1 && this.warmOrigin === origins[0] && !this.active.dialog;
    const kept = reusable ? this.active : undefined;
    await Promise.all([
      kept?.call("retire"),
      ...this.#context.pages().map((page) => (page === kept?.page ? undefined : page.close())),
    ]);
    this.tabs.splice(0, this.tabs.length, ...(kept ? [kept] : []));
    const tab = kept ?? (await this.#addTab());
    await Promise.all([
      this.#context.clearCookies(),
      tab.send("Page.resetNavigationHistory"),
      ...origins.map((origin) => tab.send("Storage.clearDataForOrigin", { origin, storageTypes: "all" })),
    ]);
    tab.popupsExpected = 0;
    this.#active = tab;
    this.#clipboard = undefined;
    this.#notices = [];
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

  async #addTab(opened?: Page): Promise<Tab> {
    const page = opened ?? (await this.#context.newPage());
    this.#popups = this.#popups.filter((popup) => popup !== page);
    const tab = await Tab.attach(page);
    const { width, height, density } = this.viewport;
    // A capture follows the emulation of the CDP session that asks for it, which is not Playwright's.
    const metrics = { width, height, deviceScaleFactor: density, mobile: false };
    if (density !== 1) await unlessInterrupted(tab.send("Emulation.setDeviceMetricsOverride", metrics));
    this.tabs.push(tab);
    return tab;
  }

  async #loadFirstPage(tab: Tab, url: string): Promise<void> {
    await this.go(url, tab);
    // The page reports its new document before the browser has taken it in, and until then this is refused.
    while (!tab.dialog && !tab.page.isClosed()) {
      if (await unlessInterrupted(tab.send("Page.resetNavigationHistory"))) return;
    }
  }

  async #settleTab(tab: Tab, until: number): Promise<void> {
    for (let documents = 0; documents < MAX_DOCUMENTS_PER_STEP; documents++) {
      try {
        await tab.navigationEnded();
        const { leaving, fault, blocked, tabsToOpen, copied } = await tab.call("settle", {
          until,
          stayed: documents > 0,
        });
        // Leaving cuts off whatever was still loading.
        if (fault && !leaving) throw new EnvironmentError(`The app could not load ${fault}. Run: workgym doctor`);
        this.#clipboard = copied ?? this.#clipboard;
        this.#notices.push(...blocked.slice(0, 3).map((url) => this.blockedNotice(url)));
        for (const { url, activate } of tabsToOpen) {
          await this.openTab(url, activate, until).catch((error) => this.#noteActionError(error));
        }
        if (!leaving && tab.navigationState === "none") return;
      } catch (error) {
        if (!(error instanceof Interruption)) throw error;
        if (error.kind !== "navigated") return;
      }
    }
    throw new EnvironmentError(
      `The page went through ${MAX_DOCUMENTS_PER_STEP} documents in one step without coming to rest.`,
    );
  }

  #noteActionError(error: unknown): void {
    if (!(error instanceof ActionError)) throw error;
    this.#notices.push(error.message);
  }

  async #adoptPopups(opener: Tab): Promise<void> {
    const expected = opener.popupsExpected;
    opener.popupsExpected = 0;
    while (this.#popups.length < expected) {
      if (!(await this.#context.waitForEvent("page", { timeout: POPUP_TIMEOUT_MS }).catch(() => undefined))) break;
    }
    for (const page of this.#popups.splice(0).filter((popup) => !popup.isClosed())) {
      if (this.tabs.length < ACTION_LIMITS.tabs) this.#active = await this.#addTab(page);
      else {
        this.#notices.push(TOO_MANY_TABS);
        await page.close();
      }
    }
  }

  async #forgetClosedTabs(): Promise<void> {
    if (this.#closed) throw new EnvironmentError("The browser closed or crashed.");
    const index = this.tabs.indexOf(this.active);
    this.tabs.splice(0, this.tabs.length, ...this.tabs.filter(({ page }) => !page.isClosed()));
    if (this.tabs.includes(this.active)) return;
    await this.switchTo(this.tabs[Math.max(0, index - 1)] ?? (await this.#addTab()));
  }
}
