import type { BrowserContext, CDPSession, Page } from "playwright";
import sharp from "sharp";
import type { Observation } from "../../core/contracts/observation.ts";
import { withDeadline } from "../deadline.ts";

/** A page under a dialog never answers. */
const CAPTURE_TIMEOUT_MS = 5000;

/** Watches a browser that someone else drives, without touching its pages. */
export class Camera {
  readonly #context: BrowserContext;
  readonly #sessions = new WeakMap<Page, Promise<CDPSession>>();
  #lastUsed: Page | undefined;

  constructor(context: BrowserContext) {
    this.#context = context;
    // Headless, every tab counts as visible, so the one that last loaded or sent something stands for the active one.
    context.on("request", (request) => {
      if (request.isNavigationRequest() || request.method() !== "GET") this.#follow(() => request.frame().page());
    });
  }

  /** Nothing where there is no page, or it does not answer. */
  async look(): Promise<Observation | undefined> {
    const pages = this.#context.pages();
    const page = pages.find((one) => one === this.#lastUsed) ?? pages.at(-1);
    if (!page) return undefined;
    return withDeadline(this.#shoot(page, pages), CAPTURE_TIMEOUT_MS, () => "capturing").catch(() => undefined);
  }

  #follow(pageOf: () => Page): void {
    try {
      this.#lastUsed = pageOf();
    } catch {
      // A new tab's first request comes before its page.
      this.#lastUsed = undefined;
    }
  }

  async #shoot(page: Page, pages: readonly Page[]): Promise<Observation> {
    const session = this.#sessions.get(page) ?? this.#context.newCDPSession(page);
    this.#sessions.set(page, session);
    const shot = await (await session).send("Page.captureScreenshot", { format: "png", optimizeForSpeed: true });
    const data = Buffer.from(shot.data, "base64");
    const [{ width, height }, title] = await Promise.all([sharp(data).metadata(), page.title()]);
    const tabs = pages.map((one, index) => ({
      index,
      url: one.url(),
      title: one === page ? title : "",
      active: one === page,
    }));
    return { url: page.url(), title, tabs, screenshot: { data, format: "png", width, height } };
  }
}
