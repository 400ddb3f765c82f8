import { type Browser, type BrowserContext, chromium, type Page } from "playwright";
import { findChromium } from "../../../harness/browser/find-chromium.ts";
import type { Gym } from "../../../index.ts";
import { QUERIES_PATH } from "../../../sim-apps/kit/protocol.ts";
import { timed } from "../../timing.ts";
import { type Move, SCROLL_POINT } from "../workload.ts";
import type { Contender } from "./contender.ts";
import { ServedWorld } from "./served-world.ts";

export const launchPlainBrowser = () => chromium.launch({ executablePath: findChromium()?.path });

async function actionFor(move: Move, page: Page): Promise<() => Promise<void>> {
  if ("type" in move) return () => page.keyboard.type(move.type);
  if ("key" in move) return () => page.keyboard.press(move.key);
  if ("scroll" in move) {
    return async () => {
      await page.mouse.move(SCROLL_POINT.x, SCROLL_POINT.y);
      await page.mouse.wheel(0, move.scroll);
    };
  }
  const { role, name = "", within, nth = 0 } = move.click;
  const scope = within ? page.getByRole("table", { name: within }) : page;
  const target = scope.getByRole(role, { name: new RegExp(name) }).nth(nth);
  await target.waitFor();
  return () => target.click();
}

/** Playwright as its guides teach it, with a fresh context for each episode. `observe` returns the time that counts. */
function drive(gym: Gym, browser: Browser, observe: (page: Page) => Promise<number>): Contender {
  const world = new ServedWorld(gym);
  let context: BrowserContext;
  let page: Page;
  return {
    reset: ({ task }, seed) =>
      timed(async () => {
        await context?.close();
        const { startUrl, proxy } = await world.reset(task, seed);
        context = await browser.newContext({ proxy, viewport: { width: 1280, height: 800 } });
        page = await context.newPage();
        await Promise.all([page.waitForResponse(`**${QUERIES_PATH}`), page.goto(startUrl)]);
        await observe(page);
      }),
    async step(move) {
      const action = await actionFor(move, page);
      const answered = move.asks && page.waitForResponse(`**${QUERIES_PATH}`);
      const [act, wait] = [await timed(action), await timed(async () => answered)];
      const observing = await observe(page);
      return { act, wait, observe: observing, total: act + wait + observing, url: page.url() };
    },
    close: async () => context?.close(),
  };
}

export function plainPlaywright(gym: Gym, browser: Browser): Contender {
  return drive(gym, browser, (page) =>
    timed(async () => {
      await page.screenshot();
      await page.locator("body").ariaSnapshot();
    }),
  );
}

/** The yardstick: the capture alone, of the same screens, once they have been drawn. */
export function bareScreenshot(gym: Gym, browser: Browser): Contender {
  const contender = drive(gym, browser, async (page) => {
    const cdp = await page.context().newCDPSession(page);
    const capture = () => cdp.send("Page.captureScreenshot", { format: "png", optimizeForSpeed: true });
    const untilStill = async (last?: string): Promise<void> => {
      const { data } = await capture();
      if (data !== last) await untilStill(data);
    };
    await untilStill();
    return timed(capture).finally(() => cdp.detach());
  });
  return {
    ...contender,
    async step(move) {
      const { observe, url } = await contender.step(move);
      return { act: 0, wait: 0, observe, total: observe, url };
    },
  };
}
