import type { BrowserContext, CDPSession, Dialog, Page } from "playwright";
import { ACTION_LIMITS } from "../../core/contracts/action.ts";
import type { ViewSettings } from "../../core/contracts/settings.ts";
import { EnvironmentError } from "../../core/errors.ts";
import { unlessInterrupted } from "./interruption.ts";
import { Tab } from "./tab.ts";
import { Visit } from "./visit.ts";

export type Viewport = ViewSettings["viewport"];

const POPUP_MS = 5000;
export const TOO_MANY_TABS = `At most ${ACTION_LIMITS.tabs} tabs can be open. Close one first.`;

/** A browser context's tabs: which there are, which is in front, and which of them shows a dialog. */
export class TabStrip {
  readonly all: Tab[] = [];
  visit = new Visit();
  readonly #context: BrowserContext;
  readonly #viewport: Viewport;
  readonly #dialogs = new Map<Page, Dialog>();
  #active: Tab | undefined;
  #popups: Page[] = [];

  constructor(context: BrowserContext, viewport: Viewport) {
    this.#context = context;
    this.#viewport = viewport;
    context.on("page", (page) => {
      this.#popups.push(page);
      page.on("download", (download) => this.visit.downloads.add(download));
      page.on("close", () => this.#dialogs.delete(page));
    });
    context.on("dialog", (dialog) => {
      const page = dialog.page();
      // Leaving was the agent's own choice, so it is not asked again.
      if (!page || dialog.type() === "beforeunload") return void dialog.accept().catch(() => {});
      this.#dialogs.set(page, dialog);
      for (const tab of this.all) tab.holdForDialog();
    });
  }

  get active(): Tab {
    if (!this.#active) throw new EnvironmentError("The browser has no tab.");
    return this.#active;
  }

  set active(tab: Tab) {
    this.#active = tab;
  }

  get hasDialog(): boolean {
    return this.#dialogs.size > 0;
  }

  get isFull(): boolean {
    return this.all.length >= ACTION_LIMITS.tabs;
  }

  /** Adds a blank tab, or takes in a window that a page has opened. */
  async add(popup?: Page): Promise<Tab> {
    const page = popup ?? (await this.#context.newPage());
    this.#popups = this.#popups.filter((other) => other !== page);
    const { width, height, density } = this.#viewport;
    const prepare = async (cdp: CDPSession) => {
      // A popup has the size that its opener asked for, and the agent's screen has one size.
      if (popup) await page.setViewportSize({ width, height });
      // A capture follows the emulation of the CDP session that asks for it, which is not Playwright's.
      // Without one it also follows the window, which a page that goes full screen resizes.
      const metrics = { width, height, deviceScaleFactor: density, mobile: false };
      if (density !== 1 || this.visit.isForeign) await cdp.send("Emulation.setDeviceMetricsOverride", metrics);
    };
    const { visit } = this;
    const cdp = await this.#context.newCDPSession(page);
    if (visit.isForeign) visit.downloads.watch(cdp);
    const tab = new Tab(page, cdp, { dialogs: this.#dialogs, watcher: visit.isForeign ? visit : undefined, prepare });
    this.all.push(tab);
    return tab;
  }

  async switchTo(tab: Tab): Promise<void> {
    this.#active = tab;
    // Another tab may have changed the world while this one stood still.
    await unlessInterrupted(tab.main.call("announceWorldChange"));
  }

  async close(tab: Tab): Promise<void> {
    await tab.page.close();
    await this.#forgetClosed();
  }

  /** Takes in the tabs that pages have opened and closed. Returns whether any did. */
  async update(): Promise<boolean> {
    const [active, count] = [this.active, this.all.length];
    await this.#adoptPopups();
    await this.#forgetClosed();
    // As a browser does, bring forward the tab that is asking.
    if (!this.active.dialog) this.#active = this.all.find(({ dialog }) => dialog) ?? this.active;
    return active !== this.active || count !== this.all.length;
  }

  async answerDialog(accept: boolean, text: string): Promise<void> {
    const { page, dialog } = this.active;
    this.#dialogs.delete(page);
    // Its frame may have gone meanwhile, and the dialog with it.
    await (accept ? dialog?.accept(text) : dialog?.dismiss())?.catch(() => {});
  }

  async finishDownloads(): Promise<void> {
    const { downloads, notices } = this.visit;
    for (const { loads } of this.all) downloads.expected += loads?.takeDownloads() ?? 0;
    notices.push(...(await downloads.finish()));
  }

  /** Leaves one tab: `kept`, or else a new one. */
  async closeAllBut(kept: Tab | undefined): Promise<Tab> {
    await Promise.all(this.#context.pages().map((page) => (page === kept?.page ? undefined : page.close())));
    this.#dialogs.clear();
    this.visit = new Visit();
    this.all.splice(0, this.all.length, ...(kept ? [kept] : []));
    this.#active = kept ?? (await this.add());
    this.#active.popupsExpected = 0;
    this.#popups = [];
    return this.#active;
  }

  async #adoptPopups(): Promise<void> {
    const expected = this.all.reduce((sum, { popupsExpected }) => sum + popupsExpected, 0);
    for (const tab of this.all) tab.popupsExpected = 0;
    const timeout = Math.max(POPUP_MS, this.visit.limits.loadMs);
    while (this.#popups.length < expected && !this.hasDialog) {
      if (!(await this.#context.waitForEvent("page", { timeout }).catch(() => undefined))) break;
    }
    for (const page of this.#popups.splice(0).filter((popup) => !popup.isClosed())) {
      if (!URL.canParse(page.url())) {
        // It was opened on a file, so it will never have a page to draw.
        this.visit.downloads.expected++;
        await this.finishDownloads();
        await page.close();
      } else if (this.isFull) {
        this.visit.notices.push(TOO_MANY_TABS);
        await page.close();
      } else {
        this.#active = await this.add(page).catch((error) => {
          // A popup may do its work and close at once. The browser can say so before Playwright does.
          if (!/closed|No target|not found/i.test(String(error))) throw error;
          return this.active;
        });
      }
    }
  }

  async #forgetClosed(): Promise<void> {
    if (this.#context.isClosed()) throw new EnvironmentError("The browser closed or crashed.");
    const { active } = this;
    const index = this.all.indexOf(active);
    this.all.splice(0, this.all.length, ...this.all.filter(({ page }) => !page.isClosed()));
    if (this.all.includes(active)) return;
    const openerPage = await active.page.opener();
    const opener = this.all.find(({ page }) => page === openerPage);
    await this.switchTo(opener ?? this.all[Math.max(0, index - 1)] ?? (await this.add()));
  }
}
