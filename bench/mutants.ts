/** How many mutants `workgym check` makes, runs and grades in a second. docs/benchmark.md has the method. */

import { cpus } from "node:os";
import { formatTable, print } from "../cli/terminal.ts";
import type { Task } from "../core/task.ts";
import { huntMutants } from "../graders/mutants/hunt.ts";
import { runOf, startOf } from "../graders/mutants/run.ts";
import { Harness } from "../harness/harness.ts";
import { concurrently } from "../runner/concurrently.ts";
import { perform } from "../runner/rehearse.ts";
import { scriptsOf } from "../runner/scripts.ts";
import { selectTasks } from "../runner/selection.ts";
import { catalog } from "../tasks/catalog.ts";

/** Playing a reference takes longer than hunting its mutants, so without arguments only a sample is measured. */
const MOST_FAMILIES = 15;
const BROWSERS = 2;
const DIFFICULTY = 2;

function chosenTasks(globs: readonly string[]): Task[] {
  const all = selectTasks(catalog, globs);
  const stride = globs.length > 0 ? 1 : Math.ceil(all.length / MOST_FAMILIES);
  return all.filter((_, index) => index % stride === 0);
}

/** An infeasible seed's reference has few commands to spoil. */
function firstFeasibleSeed(task: Task, seed = 1): number {
  const { obstacle } = catalog.stage({ task: task.id, seed, difficulty: DIFFICULTY });
  return obstacle === undefined ? seed : firstFeasibleSeed(task, seed + 1);
}

const references = chosenTasks(process.argv.slice(2)).flatMap((task) =>
  scriptsOf(task).flatMap((script) => (script.kind === "reference" ? { task, script } : [])),
);

// The references are played first, so that no browser runs beside the timed part.
const harness = await Harness.launch(catalog);
const solved = await concurrently(references, BROWSERS, async ({ task, script }) => {
  const seed = firstFeasibleSeed(task);
  const settings = { task: task.id, seed, difficulty: DIFFICULTY, observe: { screenshot: false } };
  const { rehearsal, staged, evidence } = await perform(harness, settings, script);
  if (rehearsal.problem) throw new Error(`${task.id} on seed ${seed}: ${rehearsal.problem}`);
  return { start: startOf(staged, evidence.startedAt), run: runOf(evidence, staged.world.now) };
}).finally(() => harness.close());

const timings = solved.map(({ start, run }) => {
  const began = performance.now();
  const mutants = [...huntMutants(start, [run])].length;
  return { id: start.task.id, commands: run.moves.length, mutants, seconds: (performance.now() - began) / 1000 };
});

function row(name: string, some: typeof timings): string[] {
  const sum = (part: "commands" | "mutants" | "seconds") => some.reduce((total, one) => total + one[part], 0);
  const [mutants, seconds] = [sum("mutants"), sum("seconds")];
  return [name, String(sum("commands")), String(mutants), seconds.toFixed(2), (mutants / seconds).toFixed(0)];
}

const header = ["TASK", "COMMANDS", "MUTANTS", "SECONDS", "A SECOND"];
print(`Node ${process.versions.node}, one of ${cpus().length} × ${cpus()[0]?.model}`);
print(`${timings.length} of ${catalog.tasks.length} families, each on its first feasible seed.`);
print("The time includes the search for mutants, and those that were refused or repeated another.\n");
print(formatTable([header, ...timings.map((one) => row(one.id, [one])), row("all", timings)], [1, 2, 3, 4]));
