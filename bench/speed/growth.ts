/** Whether a step slows with more records, or with the length of its episode. */

import { formatTable, print } from "../../cli/terminal.ts";
import type { WritableRows } from "../../core/app.ts";
import type { Row } from "../../core/world/table.ts";
import { Harness } from "../../harness/harness.ts";
import { builtInTasks } from "../../tasks/catalog.ts";
import { createCatalog } from "../../tasks/kit/create-catalog.ts";
import type { TaskFamily } from "../../tasks/kit/define-task.ts";
import { quantile } from "../timing.ts";
import type { Contender } from "./contenders/contender.ts";
import { workgym } from "./contenders/workgym.ts";
import { freshSeed, WORKLOADS, type Workload } from "./workload.ts";

/** The collections that grow with use. The ledger in sheets has as many rows as a sheet can hold already. */
const GROWING: Record<string, readonly string[]> = {
  mail: ["threads", "messages"],
  crm: ["accounts", "contacts", "leads", "deals", "activities", "approvals", "history"],
};
const TIMES = 10;
const LATE_STEP = 500;

/** The task with nine more copies of those records, each copy pointing at its own fellows. */
function enlarged(task: TaskFamily): TaskFamily {
  const setup: TaskFamily["setup"] = (context) => {
    const situation = task.setup(context);
    const db = context.db as unknown as Record<string, Record<string, WritableRows<Row>>>;
    const tables = task.apps.flatMap(({ id }) => GROWING[id]?.map((name) => db[id]?.[name]) ?? []);
    const originals = tables.map((table) => table?.all() ?? []);
    const ids = new Set(originals.flat().map(({ id }) => id));
    for (let copy = 1; copy < TIMES; copy++) {
      const rename = (_key: string, value: string) => (ids.has(value) ? `${value}${copy}` : value);
      for (const [at, rows] of originals.entries()) {
        for (const row of rows) tables[at]?.insert(JSON.parse(JSON.stringify(row), rename));
      }
    }
    return situation;
  };
  return { ...task, setup };
}

async function play(player: Contender, { moves }: Workload): Promise<number[]> {
  const times: number[] = [];
  for (const move of moves) times.push((await player.step(move)).total);
  return times;
}

function rowOf(name: string, usual: number[], grown: number[]): string[] {
  const [before = 0, after = 0] = [usual, grown].map((times) => quantile(times, 0.5));
  const tails = [usual, grown].map((times) => quantile(times, 0.95).toFixed(0));
  return [name, before.toFixed(0), after.toFixed(0), `${(after / before).toFixed(2)}×`, ...tails];
}

export async function measureGrowth(rounds: number): Promise<void> {
  const usual = builtInTasks
    .filter(({ id }) => WORKLOADS.some(({ task }) => task === id))
    .map((task) => ({ ...task, maxSteps: 2 * LATE_STEP }));
  const harnesses = await Promise.all(
    [usual, usual.map(enlarged)].map((tasks) => Harness.launch(createCatalog(tasks))),
  );
  const [small, large] = harnesses as [Harness, Harness];
  const playerOn = (harness: Harness) =>
    workgym(async ({ task }, seed) => (await harness.reset({ task, seed })).browser);
  const playFresh = async (player: Contender, workload: Workload) => {
    await player.reset(workload, freshSeed());
    return play(player, workload);
  };
  const [fresh, big, old] = [playerOn(small), playerOn(large), playerOn(small)];
  const rows: string[][] = [];
  const compare = async (name: string, workload: Workload, grown: () => Promise<number[]>) => {
    const [before, after]: [number[], number[]] = [[], []];
    // Round 0 warms up.
    for (let round = 0; round <= rounds; round++) {
      const times = [await playFresh(fresh, workload), await grown()] as const;
      if (round === 0) continue;
      before.push(...times[0]);
      after.push(...times[1]);
    }
    rows.push(rowOf(`${workload.app}, ${name}`, before, after));
  };

  for (const workload of WORKLOADS.filter(({ app }) => app.toLowerCase() in GROWING)) {
    await compare(`${TIMES} times the records`, workload, () => playFresh(big, workload));
  }
  for (const workload of WORKLOADS.filter(({ repeats }) => repeats)) {
    await old.reset(workload, freshSeed());
    for (let steps = 0; steps < LATE_STEP; steps += workload.moves.length) await play(old, workload);
    await compare(`after ${LATE_STEP} steps`, workload, () => play(old, workload));
  }
  await Promise.all(harnesses.map((harness) => harness.close()));
  const heads = ["STEP", "USUAL", "GROWN", "RATIO", "USUAL P95", "GROWN P95"];
  print(`${formatTable([heads, ...rows], [1, 2, 3, 4, 5])}\n`);
}
