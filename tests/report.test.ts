import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium, type Page } from "playwright";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import type { Agent } from "../core/agent.ts";
import type { ResultRow } from "../core/contracts/trajectory.ts";
import { findChromium } from "../harness/browser/find-chromium.ts";
import { Harness } from "../harness/harness.ts";
import { writeReport } from "../runner/report/write-report.tsx";
import { runPlan } from "../runner/run.ts";
import { RunFolder } from "../runner/run-folder.ts";
import { accessibilityFaults } from "./support/app-page.ts";
import { probeCatalog, probeTask } from "./support/probe.ts";
import { markedBrowser, useScratchDir } from "./support/processes.ts";
import { refOf } from "./support/site.ts";

const scratch = useScratchDir();
const MARKUP = "</script><img src=x onerror=alert(1)>";

let rows: ResultRow[];
let browser: Browser;
let page: Page;

beforeAll(async () => {
  const marked = markedBrowser(scratch, "browser");
  let episodes = 0;
  /** Passes the first episode, crashes by itself in the second, and loses its browser in the third. */
  const agent: Agent = {
    author: { kind: "script", name: "mixed" },
    async play(player) {
      episodes++;
      await player.step({ type: MARKUP } as never);
      if (episodes === 2) throw new Error("The agent's own bug.");
      if (episodes === 3) for (const pid of marked.pids()) process.kill(pid, "SIGKILL");
      await player.step({ type: "click", target: refOf(player.observation, "Dirty") });
      await player.step({ type: "finish", answer: MARKUP });
    },
  };
  const harness = await Harness.launch(probeCatalog, { browserPath: marked.path });
  const folder = await RunFolder.claim(join(scratch, "a run #1"), {});
  const plan = { tasks: [probeTask], seeds: [1, 2, 3], attempts: 1, agent, concurrency: 1, settings: {} };
  rows = await runPlan(plan, { harness, folder }).finally(() => harness.close());
  await writeReport(folder, rows, { agent: "mixed", browser: "test", kit: "0", planned: 3 }, probeCatalog);
  browser = await chromium.launch({ executablePath: findChromium()?.path });
  page = await browser.newPage();
  await page.goto(pathToFileURL(folder.reportPath).href);
});
afterAll(() => browser.close());

describe("a run", () => {
  it("blames an agent for its own crash, and never for the browser's", () => {
    expect(rows).toMatchObject([
      { status: "passed", reward: 1, steps: 3 },
      { status: "failed", reward: 0, stopReason: "agent-crashed", error: "The agent's own bug." },
      { status: "error", reward: null, stopReason: "environment-error" },
    ]);
  });
});

describe("its report, opened from disk", () => {
  it("keeps errors out of the pass rate", async () => {
    expect(await page.locator(".figures dd:not(.note)").allTextContents()).toEqual([
      "50%",
      "1",
      "1",
      "1",
      "0.50",
      "2.0",
    ]);
  });

  it("leads from a seed to its filmstrip, checks and state diff", async () => {
    await page.getByRole("link", { name: "Seed 1: passed" }).click();
    const episode = page.locator("details.episode[open]");
    const click = episode.locator(".frame", { hasText: 'click button "Dirty"' });
    await click.scrollIntoViewIfNeeded();
    await expect.poll(() => click.locator("img").evaluate((image: HTMLImageElement) => image.naturalWidth)).toBe(1280);
    expect(await click.locator("svg .point, svg .target").count()).toBe(2);
    expect(await episode.locator(".checks").textContent()).toContain("pass added");
    expect(await episode.locator(".diff").textContent()).toContain('created ledger.items "New"');
    expect(await accessibilityFaults(page)).toEqual([]);

    await click.getByRole("button").click();
    await page.keyboard.press("ArrowRight");
    expect(await page.getByRole("dialog").textContent()).toContain("finish");
    await page.keyboard.press("Escape");
  });

  it("shows instructions, actions and answers as text", async () => {
    expect(await page.locator("img[src=x]").count()).toBe(0);
    expect(await page.locator("details.episode").first().textContent()).toContain(`Answer: ${MARKUP}`);
  });
});
