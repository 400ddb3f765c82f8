import { statfsSync } from "node:fs";
import { Command } from "commander";
import sharp from "sharp";
import { messageOf } from "../../core/errors.ts";
import type { Catalog } from "../../core/task.ts";
import { findChromium } from "../../harness/browser/find-chromium.ts";
import { pageRuntime } from "../../harness/browser/page-runtime.ts";
import { Harness } from "../../harness/harness.ts";
import { loadProject, type Project } from "../../project/load.ts";
import { countOf } from "../../sim-apps/kit/format.ts";
import { builtUi } from "../../sim-apps/kit/host/ui-routes.ts";
import { EXIT, print, printJson } from "../terminal.ts";

const MIN_FREE_BYTES = 500e6;
const appsOf = ({ tasks }: Catalog) => [...new Set(tasks.flatMap((task) => task.apps))];

function checkNode(): string {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19))
    throw new Error(`This is Node ${process.versions.node}. Install 20.19 or later.`);
  return process.versions.node;
}

function checkProject({ configFile, catalog }: Project): string {
  return `${countOf(catalog.tasks.length, "task")}, ${configFile ? `from ${configFile}` : "all built in"}`;
}

async function checkBuild({ catalog, prepareUis }: Project): Promise<string> {
  pageRuntime();
  await prepareUis();
  const apps = appsOf(catalog).filter(({ adapter }) => !adapter);
  for (const app of apps) builtUi(app);
  return ["the page runtime", ...apps.map(({ id }) => id)].join(", ");
}

async function checkImages(): Promise<string> {
  await sharp({ create: { width: 8, height: 8, channels: 3, background: "#fff" } })
    .webp()
    .toBuffer();
  return `sharp ${sharp.versions.sharp}`;
}

function checkDisk(): string {
  const { bavail, bsize } = statfsSync(".");
  const free = `${((bavail * bsize) / 1e9).toFixed(1)} GB free in this folder`;
  if (bavail * bsize < MIN_FREE_BYTES)
    throw new Error(`Only ${free}. Make room, or give runs another disk with --out.`);
  return free;
}

/** Really starts the browser and shows each app in it. */
async function checkBrowser({ catalog }: Project): Promise<string> {
  const harness = await Harness.launch(catalog);
  try {
    for (const app of appsOf(catalog)) {
      const task = catalog.tasks.find((one) => one.apps[0] === app);
      if (!task) continue;
      const { browser } = await harness.reset({ task: task.id, seed: 1 });
      if (!browser.observation.elements?.length) {
        throw new Error(
          `The app ${app.id} shows nothing in ${await harness.browserVersion()}. Look for an error in its UI, or install a newer Chromium.`,
        );
      }
    }
    const found = findChromium();
    return `${await harness.browserVersion()} at ${found?.path}, from ${found?.source}`;
  } finally {
    await harness.close();
  }
}

const CHECKS = {
  node: checkNode,
  project: checkProject,
  build: checkBuild,
  images: checkImages,
  disk: checkDisk,
  browser: checkBrowser,
};

export const doctorCommand = new Command("doctor")
  .description("find what would stop episodes from running on this machine")
  .option("--json", "print an array of { name, ok, detail }")
  .addHelpText("after", "\nExample:\n  workgym doctor")
  .action(async (options: { config?: string; json?: boolean }) => {
    const project = await loadProject(options);
    const results = [];
    for (const [name, check] of Object.entries(CHECKS)) {
      try {
        results.push({ name, ok: true, detail: await check(project) });
      } catch (error) {
        results.push({ name, ok: false, detail: messageOf(error) });
      }
    }
    const lines = results.map(
      ({ name, ok, detail }) =>
        `${ok ? "ok  " : "FAIL"}  ${name.padEnd(9)}${detail.replaceAll("\n", `\n${" ".repeat(15)}`)}`,
    );
    if (options.json) printJson(results);
    else print(lines.join("\n"));
    if (results.some(({ ok }) => !ok)) process.exitCode = EXIT.failed;
  });
