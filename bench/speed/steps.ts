/** Steps and resets of every contender, by turns. */

import { writeFileSync } from "node:fs";
import { formatTable, print } from "../../cli/terminal.ts";
import { launchBrowser } from "../../harness/browser/launch.ts";
import type { Gym } from "../../index.ts";
import { quantile } from "../timing.ts";
import { drawChart } from "./chart.ts";
import { browserGym } from "./contenders/browsergym.ts";
import type { Timing } from "./contenders/contender.ts";
import { bareScreenshot, launchPlainBrowser, plainPlaywright } from "./contenders/playwright.ts";
import { workgym, workgymOpen } from "./contenders/workgym.ts";
import { freshSeed, type Move, WORKLOADS } from "./workload.ts";

type Taken = Timing & { app: string; move: Move };

/** BrowserGym's episodes take so long that it plays only one round in this many. */
const BROWSERGYM_EVERY = 3;
const BARE = "bare screenshot";

const median = (values: readonly number[]) => quantile(values, 0.5);
const spread = (values: readonly number[]) => [0.5, 0.95].map((at) => quantile(values, at).toFixed(0));
const totals = (steps: readonly Taken[]) => steps.map(({ total }) => total);
const routeOf = (url: string) => new URL(url).pathname.split("/")[1];

export async function compareSteps(gym: Gym, rounds: number, chartPath: string | undefined): Promise<void> {
  const [plain, tuned] = [await launchPlainBrowser(), await launchBrowser()];
  const entries = [
    { name: "workgym", contender: workgym(({ task }, seed) => gym.reset({ task, seed })) },
    {
      name: "workgym, text only",
      contender: workgym(({ task }, seed) => gym.reset({ task, seed, observe: { screenshot: false } })),
    },
    { name: "workgym, gym.open", contender: await workgymOpen(gym) },
    { name: "plain Playwright", contender: plainPlaywright(gym, plain) },
    { name: "BrowserGym, delay off", contender: browserGym(gym, 0), every: BROWSERGYM_EVERY },
    { name: "BrowserGym", contender: browserGym(gym), every: BROWSERGYM_EVERY },
    { name: BARE, contender: bareScreenshot(gym, tuned) },
  ].map((entry) => ({ every: 1, ...entry, steps: [] as Taken[], resets: [] as number[] }));

  for (const workload of WORKLOADS) {
    let routes: unknown;
    // They take turns, so that a noisy minute hits all alike. Round 0 warms up.
    for (let round = 0; round <= rounds; round++) {
      for (const { name, contender, every, steps, resets } of entries) {
        if (round > 0 && round % every !== 0) continue;
        const reset = await contender.reset(workload, freshSeed());
        if (round === 0 && every > 1) continue;
        const taken: Taken[] = [];
        for (const move of workload.moves) taken.push({ ...(await contender.step(move)), app: workload.app, move });
        const went = taken.map(({ url }) => routeOf(url)).join();
        routes ??= went;
        if (went !== routes) throw new Error(`${name} went through ${went}, and the others through ${routes}.`);
        if (round === 0) continue;
        resets.push(reset);
        steps.push(...taken);
      }
    }
  }
  await Promise.all(entries.map(({ contender }) => contender.close()));
  await Promise.all([plain.close(), tuned.close()]);

  const table = (heads: string[], cells: (entry: (typeof entries)[number]) => string[]) => {
    const rows = entries.map((entry) => [entry.name, ...cells(entry)]);
    const numeric = heads.map((_, at) => at + 1);
    print(`${formatTable([["", ...heads], ...rows], numeric)}\n`);
  };
  const [ours] = entries;
  const ratio = (theirs: number[], own: number[] = []) => `${(median(theirs) / median(own)).toFixed(2)}×`;
  table(["STEPS", "MEDIAN", "P95", "TO OURS", "RESETS", "MEDIAN", "P95", "TO OURS"], ({ name, steps, resets }) => [
    String(steps.length),
    ...spread(totals(steps)),
    ratio(totals(steps), totals(ours?.steps ?? [])),
    ...(name === BARE ? [] : [String(resets.length), ...spread(resets), ratio(resets, ours?.resets)]),
  ]);
  const phases = ["act", "wait", "observe"] as const;
  table(
    phases.flatMap((phase) => [phase.toUpperCase(), "P95"]),
    ({ steps }) => phases.flatMap((phase) => spread(steps.map((step) => step[phase]))),
  );
  const kinds: Record<string, (step: Taken) => boolean> = {
    ...Object.fromEntries(WORKLOADS.map(({ app }) => [app.toUpperCase(), (step: Taken) => step.app === app])),
    "NEW DATA": ({ move }) => move.asks === true,
    SCROLL: ({ move }) => "scroll" in move,
    OTHER: ({ move }) => !move.asks && !("scroll" in move),
  };
  table(Object.keys(kinds), ({ steps }) =>
    Object.values(kinds).map((isOfKind) => median(totals(steps.filter(isOfKind))).toFixed(0)),
  );
  const bars = entries.map(({ name, steps }) => ({ name, value: median(totals(steps)) }));
  if (chartPath) writeFileSync(chartPath, drawChart(bars));
}
