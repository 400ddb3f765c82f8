import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { type Browser, chromium, type Page } from "playwright";
import { originOf } from "../../core/app.ts";
import { type Look, resolveLook } from "../../core/contracts/look.ts";
import { Random } from "../../core/random.ts";
import { World } from "../../core/world/world.ts";
import { findChromium } from "../../harness/browser/find-chromium.ts";
import { companyFor } from "../../sim-apps/company/pool.ts";
import { baseState } from "../../sim-apps/kit/base-state.ts";
import type { SimApp } from "../../sim-apps/kit/define-app.ts";
import { Gateway } from "../../sim-apps/kit/host/gateway.ts";

/** A world that holds the base company of `seed`, with no task planted in it. */
export function baseWorld(apps: SimApp[], seed = 1): World {
  const company = companyFor(seed);
  const state = baseState(apps, company);
  return new World({ apps, state, now: company.now, actor: company.user.id, ids: new Random("test", seed) });
}

let browser: Promise<Browser> | undefined;

/** Opens a world's first app under plain Playwright, on a running clock. `errors` collects uncaught page errors. */
export async function openApp(world: World, path = "/", { look = "default" }: { look?: Look } = {}) {
  const { appearance, viewport } = resolveLook(look, 1);
  browser ??= chromium.launch({ executablePath: findChromium()?.path, ignoreDefaultArgs: ["--hide-scrollbars"] });
  const gateway = await Gateway.open();
  gateway.grant({ world, appearance });
  const context = await (await browser).newContext({
    proxy: gateway.proxy,
    viewport,
    locale: "en-US",
    timezoneId: "UTC",
  });
  await context.clock.setSystemTime(world.now);
  const page = await context.newPage();
  const errors: Error[] = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(originOf(world.apps[0]!.id) + path);
  const close = async () => {
    await context.close();
    await gateway.close();
  };
  return { page, errors, close };
}

export async function closeAppBrowser(): Promise<void> {
  await (await browser)?.close();
  browser = undefined;
}

const axeSource = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** What axe finds serious or critical on the page, a line each. */
export async function accessibilityFaults(page: Page): Promise<string[]> {
  await page.evaluate(axeSource);
  const { violations } = await page.evaluate<import("axe-core").AxeResults>("axe.run({ resultTypes: ['violations'] })");
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes[0]?.html.slice(0, 160)} ${nodes[0]?.failureSummary}`);
}
