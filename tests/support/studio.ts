import { type Browser, chromium, type Page } from "playwright";
import { expect, vi } from "vitest";
import type { Catalog } from "../../core/task.ts";
import { findChromium } from "../../harness/browser/find-chromium.ts";
import { Harness } from "../../harness/harness.ts";
import type { TaskEpisode } from "../../harness/task-episode.ts";
import { serveStudio } from "../../studio/server/serve.ts";

/** A studio on a folder. `episode` is the latest that it started, from which a test learns where things are. */
export async function startStudio(catalog: Catalog, dir: string, port = 0) {
  const harness = await Harness.launch(catalog, { timeoutMs: 150_000 });
  const resets = vi.spyOn(harness, "reset");
  const { url, close } = await serveStudio({ dir, port, catalog, harness });
  return {
    url,
    harness,
    episode: (): Promise<TaskEpisode> => resets.mock.results.at(-1)!.value,
    async call(path: string, body: object = {}) {
      const headers = { "content-type": "application/json" };
      const response = await fetch(`${url}/api${path}`, { method: "POST", headers, body: JSON.stringify(body) });
      return { status: response.status, body: await response.json() };
    },
    close: () => close().then(() => harness.close()),
  };
}
export type Studio = Awaited<ReturnType<typeof startStudio>>;

export const launchExpertsBrowser = (): Promise<Browser> => chromium.launch({ executablePath: findChromium()?.path });

/** Where the middle of one of the episode's elements is in the studio's page, once the episode shows it. */
export async function spotOf(page: Page, studio: Studio, role: string, name: RegExp, nth = 0) {
  const find = async () => {
    const { observation } = (await studio.episode()).browser;
    const element = observation.elements!.filter((one) => one.role === role && name.test(one.name)).at(nth);
    return element && { ...element, shot: observation.screenshot! };
  };
  await expect.poll(find, { timeout: 60_000, message: `${role} ${name}` }).toBeDefined();
  const { box, shot, name: found } = (await find())!;
  const view = (await page.locator(".live-screen image").boundingBox())!;
  const scale = view.width / shot.width;
  return { name: found, x: view.x + (box.x + box.width / 2) * scale, y: view.y + (box.y + box.height / 2) * scale };
}
