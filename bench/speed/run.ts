/** workgym's speed beside its peers'. docs/benchmark.md has the method. */

import { cpus } from "node:os";
import { Argument, InvalidArgumentError, program } from "commander";
import { print } from "../../cli/terminal.ts";
import { launchBrowser } from "../../harness/browser/launch.ts";
import { createGym } from "../../index.ts";
import { COMPANIES_PER_SPLIT } from "../../sim-apps/company/pool.ts";
import { ServedWorld } from "./contenders/served-world.ts";
import { measureGrowth } from "./growth.ts";
import { measureMemory } from "./memory.ts";
import { compareSteps } from "./steps.ts";
import { compareThroughput } from "./throughput.ts";
import { freshSeed, WORKLOADS } from "./workload.ts";

const PARTS = ["memory", "steps", "throughput", "growth"];

function parseRounds(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) < 3) throw new InvalidArgumentError("Give a whole number, 3 or more.");
  return Number(text);
}

program
  .name("npm run bench --")
  .addArgument(new Argument("[parts...]", "what to measure").choices(PARTS).default(PARTS))
  .option("--rounds <n>", "episodes of each contender in each app", parseRounds, 6)
  .option("--chart <file>", "write a chart of the steps, as SVG")
  .parse();
const [parts] = program.processedArgs as [string[]];
const { rounds, chart } = program.opts<{ rounds: number; chart?: string }>();

// Playwright takes a stack trace in every call, which the source maps of this script's loader would make dear.
process.setSourceMapsEnabled(false);

const coldStart = performance.now();
const gym = await createGym({ control: true });
const first = await gym.reset({ task: WORKLOADS[0]?.task ?? "", seed: freshSeed() });
const coldStartMs = performance.now() - coldStart;
await first.close();

const browser = await launchBrowser();
print(`Chromium ${browser.version()}, Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}`);
await browser.close();
print(`Times are in milliseconds. Cold start, from createGym to the first observation: ${coldStartMs.toFixed(0)}\n`);

// Seeds take the base companies in turn. Generated now, they are paid for by no contender.
const world = new ServedWorld(gym);
for (const { task } of WORKLOADS)
  for (let made = 0; made < COMPANIES_PER_SPLIT; made++) await world.reset(task, freshSeed());

// Memory comes first, while no other browser runs and no warm page waits.
if (parts.includes("memory")) await measureMemory(gym);
if (parts.includes("steps")) await compareSteps(gym, rounds, chart);
if (parts.includes("throughput")) await compareThroughput(gym, rounds);
await gym.close();
if (parts.includes("growth")) await measureGrowth(rounds);
