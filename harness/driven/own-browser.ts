import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type BrowserContext, chromium, type Page } from "playwright";
import { EnvironmentError } from "../../core/errors.ts";
import type { Gateway } from "../../sim-apps/kit/host/gateway.ts";
import { browserEnvironment, browserPathOf, FLAGS } from "../browser/launch.ts";
import type { Viewport } from "../browser/tab-strip.ts";
import { withDeadline } from "../deadline.ts";

const LAUNCH_TIMEOUT_MS = 60_000;

function cdpUrlOf(child: ChildProcess): Promise<string> {
  return new Promise((resolve, reject) => {
    let said = "";
    child.stderr?.setEncoding("utf8").on("data", (text) => {
      said = (said + text).slice(-2000);
      const port = /DevTools listening on ws:\/\/127\.0\.0\.1:(\d+)\//.exec(said)?.[1];
      if (port) resolve(`http://127.0.0.1:${port}`);
    });
    child
      .once("error", reject)
      .once("exit", () => reject(new EnvironmentError(`The agent's browser did not start:\n${said}`)));
  });
}

/** A whole Chromium for one episode. Tools that connect over CDP take its first context, so a pooled one will not do. */
export class OwnBrowser {
  cdpUrl = "";
  context!: BrowserContext;
  readonly #child: ChildProcess;
  readonly #profile: string;
  readonly #exited: Promise<unknown>;
  #isClosing = false;
  #hasLostPage = false;

  private constructor(child: ChildProcess, profile: string) {
    this.#child = child;
    this.#profile = profile;
    this.#exited = once(child, "exit").catch(() => {});
  }

  static async launch(
    path: string | undefined,
    { server, bypass }: Gateway["proxy"],
    viewport: Viewport,
  ): Promise<OwnBrowser> {
    const program = browserPathOf(path);
    const profile = await mkdtemp(join(tmpdir(), "workgym-profile-"));
    const flags = [
      ...FLAGS,
      "--headless",
      "--no-sandbox",
      "--no-first-run",
      "--disable-dev-shm-usage",
      "--disable-background-networking",
      "--force-prefers-reduced-motion",
      `--user-data-dir=${profile}`,
      `--window-size=${viewport.width},${viewport.height}`,
      `--force-device-scale-factor=${viewport.density}`,
      `--proxy-server=${server}`,
      `--proxy-bypass-list=${bypass}`,
      "--remote-debugging-port=0",
      // Nothing is said on it. The browser exits when it closes, and so never outlives this process.
      "--remote-debugging-pipe",
      "about:blank",
    ];
    const child = spawn(program, flags, {
      env: browserEnvironment(),
      stdio: ["ignore", "ignore", "pipe", "pipe", "pipe"],
      detached: process.platform !== "win32",
    });
    const browser = new OwnBrowser(child, profile);
    try {
      browser.cdpUrl = await withDeadline(cdpUrlOf(child), LAUNCH_TIMEOUT_MS, () => "starting the agent's browser");
      browser.context = (await chromium.connectOverCDP(browser.cdpUrl)).contexts()[0] as BrowserContext;
      // With no listener, Playwright would dismiss each dialog before the agent saw it.
      browser.context.on("dialog", () => {});
      const watch = (page: Page) =>
        page.once("crash", () => {
          browser.#hasLostPage = true;
        });
      browser.context.on("page", watch).pages().forEach(watch);
      return browser;
    } catch (error) {
      await browser.close();
      throw error;
    }
  }

  /** Why it died, if it did. An agent that closes it when it is done is no cause. */
  async crash(): Promise<string | undefined> {
    if (this.#isClosing) return undefined;
    if (this.#hasLostPage) return "A page of the agent's browser crashed.";
    const answers = await this.context.cookies().then(
      () => true,
      () => false,
    );
    if (!answers) await withDeadline(this.#exited, LAUNCH_TIMEOUT_MS, () => "exiting").catch(() => {});
    const cause = this.#child.signalCode ?? this.#child.exitCode;
    return cause ? `The agent's browser died (${cause}).` : undefined;
  }

  async close(): Promise<void> {
    this.#isClosing = true;
    try {
      process.kill(-(this.#child.pid as number), "SIGKILL");
    } catch {
      this.#child.kill("SIGKILL");
    }
    await this.#exited;
    await rm(this.#profile, { recursive: true, force: true, maxRetries: 5 });
  }
}
