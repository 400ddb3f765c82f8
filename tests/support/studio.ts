import { join } from "node:path";
import { type Browser, chromium, type Page } from "playwright";
import { afterAll, beforeAll, expect, vi } from "vitest";
import type { Catalog } from "../../core/task.ts";
import { findChromium } from "../../harness/browser/find-chromium.ts";
import { BrowserEpisode } from "../../harness/episode.ts";
import { Harness } from "../../harness/harness.ts";
import { NAME_HEADER } from "../../studio/protocol.ts";
import { StudioCatalog } from "../../studio/server/make/catalog.ts";
import { serveStudio } from "../../studio/server/serve.ts";
import { accessibilityFaults } from "./app-page.ts";

/** Bounds a hang, on a machine that may be very busy. */
const PATIENCE_MS = 150_000;
export const LONG = { timeout: 900_000 };

/** Calls the API with these headers. */
export const callerOf =
  (url: string, headers: Record<string, string> = { [NAME_HEADER]: "name=Bo" }) =>
  async (path: string, body: object = {}) => {
    const request = { method: "POST", headers: { "content-type": "application/json", ...headers } };
    const response = await fetch(`${url}/api${path}`, { ...request, body: JSON.stringify(body) });
    return { status: response.status, body: await response.json() };
  };

export const keyInput = (keys: string) => ({ kind: "action", action: { type: "key", keys } });

export async function startStudio(project: Catalog, dir: string, team?: string) {
  const catalog = new StudioCatalog(project);
  const harness = await Harness.launch(catalog, { timeoutMs: PATIENCE_MS });
  const { url, link, close } = await serveStudio({ dir, port: 0, team, catalog, harness });
  return { url, link, harness, call: callerOf(url), close: () => close().then(() => harness.close()) };
}
export type Studio = Awaited<ReturnType<typeof startStudio>>;

/** Someone at the studio with a mouse and a keyboard. They learn where things are from the episode started last. */
export function useExpert() {
  const starts = vi.spyOn(BrowserEpisode, "start");
  const errors: Error[] = [];
  let browser: Browser;
  let page: Page;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: findChromium()?.path });
    const permissions = ["clipboard-read", "clipboard-write"];
    page = await browser.newPage({ viewport: { width: 1500, height: 880 }, permissions });
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => errors.push(error));
  });
  afterAll(async () => {
    await browser.close();
    expect(errors).toEqual([]);
  });

  /** The middle of one of the episode's elements, in the studio's page, once the episode shows it. */
  async function spotOf(role: string, name: RegExp, nth = 0) {
    const view = (await page.locator(".live-screen image").boundingBox())!;
    const find = async () => {
      const { observation } = (await starts.mock.results.at(-1)!.value) as BrowserEpisode;
      const element = observation.elements!.filter((one) => one.role === role && name.test(one.name)).at(nth);
      return element && { ...element, scale: view.width / observation.screenshot!.width };
    };
    await expect.poll(find, { timeout: PATIENCE_MS, interval: 100, message: `${role} ${name}` }).toBeDefined();
    const { box, scale, name: found } = (await find())!;
    return { name: found, x: view.x + (box.x + box.width / 2) * scale, y: view.y + (box.y + box.height / 2) * scale };
  }

  return {
    get page() {
      return page;
    },
    spotOf,
    async clickOn(...wanted: Parameters<typeof spotOf>) {
      const { x, y } = await spotOf(...wanted);
      await page.mouse.click(x, y);
    },
    async press(...names: string[]) {
      for (const name of names) await page.getByRole("button", { name, exact: true }).click();
    },
    go: (name: string) => page.getByRole("link", { name, exact: true }).click(),
    see: (text: string | RegExp) => page.getByText(text).first().waitFor(),
    stepsBecome: (verbs: string) =>
      expect
        .poll(() => page.locator(".steps button b").allTextContents(), { timeout: PATIENCE_MS, interval: 100 })
        .toEqual(verbs.split(" ")),
    /** With STUDIO_SHOTS set to a folder, this also takes a picture to look at. */
    async inspect(name: string) {
      if (process.env.STUDIO_SHOTS) await page.screenshot({ path: join(process.env.STUDIO_SHOTS, `${name}.png`) });
      expect(await accessibilityFaults(page), name).toEqual([]);
    },
  };
}
