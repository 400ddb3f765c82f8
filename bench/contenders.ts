import { type BrowserContext, chromium, type Page } from "playwright";
import { findChromium } from "../harness/browser/find-chromium.ts";
import type { Episode, Gym, ResetOptions } from "../index.ts";
import { QUERIES_PATH } from "../sim-apps/kit/protocol.ts";
import { findAll, parseTextTree } from "../tasks/kit/text-tree.ts";

export type Click = { row: number } | { link: RegExp };

export interface Contender {
  readonly name: string;
  /** From the end of one episode to the first observation of the next, closing the old one included. */
  reset(seed: number): Promise<void>;
  /** Picks the target, which is the agent's work and not timed, and returns the step: click, wait and observe. */
  prepareClick(click: Click): Promise<() => Promise<void>>;
  /** Returns the browser's version. */
  close(): Promise<string | undefined>;
}

const LIST = "Conversations";

export function workgym(name: string, gym: Gym, task: string, observe: ResetOptions["observe"]): Contender {
  let episode: Episode;
  return {
    name,
    async reset(seed) {
      await episode?.close();
      episode = await gym.reset({ task, seed, observe });
    },
    async prepareClick(click) {
      const { text = "", url } = episode.observation;
      const root = parseTextTree(text);
      const link =
        "row" in click
          ? findAll(root, { role: "link", within: { name: LIST } })[click.row]
          : findAll(root, { role: "link", name: click.link })[0];
      return async () => {
        const { observation } = await episode.step({ type: "click", target: { ref: link?.ref ?? "" } });
        if (observation.error || observation.url === url)
          throw new Error(`The click did nothing: ${observation.error}`);
      };
    },
    close: async () => undefined,
  };
}

/** Playwright as its guides teach it, on the same browser and backend: its defaults, and a fresh context for each episode. */
export async function plainPlaywright({ control }: Gym, task: string): Promise<Contender> {
  const browser = await chromium.launch({ executablePath: findChromium()?.path });
  const post = async (path: string, body: object) => {
    const headers = { authorization: `Bearer ${control?.secret}`, "content-type": "application/json" };
    const response = await fetch(control?.url + path, { method: "POST", headers, body: JSON.stringify(body) });
    return (await response.json()) as { id: string; startUrl: string; proxy: { server: string } };
  };
  const world = await post("/worlds", { task, seed: 0 });
  let context: BrowserContext;
  let page: Page;
  const observe = async () => {
    await page.screenshot();
    await page.locator("body").ariaSnapshot();
  };
  return {
    name: "plain Playwright",
    async reset(seed) {
      await context?.close();
      const { startUrl } = await post(`/worlds/${world.id}/reset`, { seed });
      context = await browser.newContext({ proxy: world.proxy, viewport: { width: 1280, height: 800 } });
      page = await context.newPage();
      await Promise.all([page.waitForResponse(`**${QUERIES_PATH}`), page.goto(startUrl)]);
      await observe();
    },
    async prepareClick(click) {
      const link =
        "row" in click
          ? page.getByRole("table", { name: LIST }).getByRole("link").nth(click.row)
          : page.getByRole("link", { name: click.link }).first();
      await link.waitFor();
      return async () => {
        await Promise.all([page.waitForResponse(`**${QUERIES_PATH}`), link.click()]);
        await observe();
      };
    },
    async close() {
      await browser.close();
      return browser.version();
    },
  };
}
