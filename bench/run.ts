/** Our step and reset beside plain Playwright's, on the mail app, in one run. docs/benchmark.md has the method. */

import { cpus } from "node:os";
import { formatTable, print } from "../cli/terminal.ts";
import { createGym } from "../index.ts";
import { type Contender, plainPlaywright, workgym } from "./contenders.ts";
import { quantile, timed } from "./timing.ts";

const TASK = "mail/file-correspondence";
/** One seed for each base company, so that no contender pays for generating one. */
const WARM_UP_SEEDS = 16;
const ROUNDS = 30;

/** Clicks that each send a request, as plain Playwright's wait needs. `row` is a conversation's place in the list. */
const CLICKS = [
  { row: 1 },
  { link: /^Sent/ },
  { row: 3 },
  { link: /^Starred/ },
  { link: /^All mail/ },
  { row: 5 },
  { link: /^Archive/ },
  { link: /^Inbox/ },
];

const coldStart = performance.now();
const gym = await createGym({ control: true });
const first = await gym.reset({ task: TASK, seed: 0 });
const coldStartMs = performance.now() - coldStart;
await first.close();

const contenders: Contender[] = [
  await plainPlaywright(gym, TASK),
  workgym("workgym, screenshot and DOM", gym, TASK, {}),
  workgym("workgym, DOM only", gym, TASK, { screenshot: false }),
];
const results = contenders.map((contender) => ({ contender, steps: [] as number[], resets: [] as number[] }));

let seed = 1;
for (let round = -Math.ceil(WARM_UP_SEEDS / contenders.length); round < ROUNDS; round++) {
  // They take turns, so that a noisy minute hits all alike. No seed is used twice.
  for (const { contender, steps, resets } of results) {
    const fresh = seed++;
    const reset = await timed(() => contender.reset(fresh));
    const times: number[] = [];
    for (const click of CLICKS) times.push(await timed(await contender.prepareClick(click)));
    if (round < 0) continue;
    resets.push(reset);
    steps.push(...times);
  }
}
const browser = await contenders[0]?.close();
await gym.close();

const [baseline] = results;
const columns = (times: number[], base: number[] = []) => [
  quantile(times, 0.5).toFixed(0),
  quantile(times, 0.95).toFixed(0),
  `${(quantile(base, 0.5) / quantile(times, 0.5)).toFixed(2)}×`,
];
const rows = results.map(({ contender, steps, resets }) => [
  contender.name,
  ...columns(steps, baseline?.steps),
  ...columns(resets, baseline?.resets),
]);
print(`Chromium ${browser}, Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}`);
print(`${ROUNDS} resets and ${ROUNDS * CLICKS.length} steps each; medians and p95 in milliseconds.\n`);
print(formatTable([["", "step", "p95", "speed-up", "reset", "p95", "speed-up"], ...rows], [1, 2, 3, 4, 5, 6]));
print(`\nCold start, from createGym to the first observation: ${coldStartMs.toFixed(0)} ms`);
