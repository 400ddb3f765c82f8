/** How many mutants `workgym check` makes, runs and grades in a second. docs/benchmark.md has the method. */

import { cpus } from "node:os";
import { formatTable, print } from "../cli/terminal.ts";
import { huntMutants } from "../graders/mutants/hunt.ts";
import { type Run, runOf, type Start, startOf } from "../graders/mutants/run.ts";
import { Harness } from "../harness/harness.ts";
import { perform } from "../runner/rehearse.ts";
import { scriptsOf } from "../runner/scripts.ts";
import { catalog } from "../tasks/catalog.ts";

const SEEDS = [1, 2, 3];

// The references are played first, so that no browser runs beside the timed part.
const harness = await Harness.launch(catalog);
const solved: { start: Start; run: Run }[] = [];
try {
  for (const task of catalog.tasks) {
    for (const script of scriptsOf(task).filter(({ kind }) => kind === "reference")) {
      for (const seed of SEEDS) {
        const settings = { task: task.id, seed, observe: { screenshot: false } };
        const { rehearsal, staged, evidence } = await perform(harness, settings, script);
        if (rehearsal.problem) throw new Error(`${task.id} on seed ${seed}: ${rehearsal.problem}`);
        solved.push({ start: startOf(staged, evidence.startedAt), run: runOf(evidence, staged.world.now) });
      }
    }
  }
} finally {
  await harness.close();
}

const timings = solved.map(({ start, run }) => {
  const began = performance.now();
  const mutants = [...huntMutants(start, [run])].length;
  return { id: start.task.id, mutants, seconds: (performance.now() - began) / 1000 };
});

function row(name: string, some: typeof timings): string[] {
  const mutants = some.reduce((sum, one) => sum + one.mutants, 0);
  const seconds = some.reduce((sum, one) => sum + one.seconds, 0);
  return [name, String(mutants), seconds.toFixed(2), (mutants / seconds).toFixed(0)];
}

const rows = catalog.tasks.map(({ id }) =>
  row(
    id,
    timings.filter((one) => one.id === id),
  ),
);
print(`Node ${process.versions.node}, one of ${cpus().length} × ${cpus()[0]?.model}, seeds ${SEEDS.join(", ")}`);
print("The time includes the search for mutants, and those that were refused or repeated another.\n");
print(formatTable([["TASK", "MUTANTS", "SECONDS", "A SECOND"], ...rows, row("all", timings)], [1, 2, 3]));
