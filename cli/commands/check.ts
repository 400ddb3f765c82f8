import { Command } from "commander";
import type { LookName } from "../../core/contracts/look.ts";
import type { Difficulty } from "../../core/contracts/settings.ts";
import { showValue } from "../../graders/mutants/mutant.ts";
import { loadProject, type Project } from "../../project/load.ts";
import { checkTasks, type TaskReport } from "../../runner/check/check-tasks.ts";
import { type Fault, type MutantCounts, sumCounts } from "../../runner/check/findings.ts";
import { MAX_SEEDS, parseSeeds, selectTasks } from "../../runner/selection.ts";
import { countOf } from "../../sim-apps/kit/format.ts";
import { agentOptions } from "../agent-options.ts";
import {
  concurrencyOption,
  EXIT,
  formatTable,
  lookOption,
  print,
  printJson,
  startProgress,
  wholeNumber,
} from "../terminal.ts";
import { withHarness } from "../with-harness.ts";
import { type AdversaryOptions, checkWithAdversary } from "./check.adversary.ts";

interface CheckOptions extends AdversaryOptions {
  seeds: string;
  difficulty: Difficulty;
  look: LookName;
  wrongSeeds?: number;
  concurrency: number;
  cache: boolean;
  config?: string;
  json?: boolean;
}

const MAX_FAULTS_PRINTED = 8;
const MAX_DIFFERENCES_PRINTED = 4;

/** One fault for each thing to mend: the first of those that blame one field for the same parts. */
function distinct(faults: readonly Fault[]): (Fault & { alike: number })[] {
  const groups = new Map<string, Fault & { alike: number }>();
  for (const fault of faults) {
    const parts = fault.differences && [...new Set(fault.differences.map(({ part }) => part))];
    const key = JSON.stringify([fault.app, fault.path, parts ?? fault.message.replace(/ that .*, so /s, "")]);
    const known = groups.get(key);
    groups.set(key, known ? { ...known, alike: known.alike + 1 } : { ...fault, alike: 0 });
  }
  return [...groups.values()];
}

async function summarise(project: Project, report: TaskReport) {
  const { task, cases, cachedSeeds, mutants, excused, skipped } = report;
  const faults = await Promise.all(
    distinct(report.faults).map(async ({ app, path, ...fault }) => ({
      place: await project.locate(task.apps.find(({ id }) => id === app) ?? task, path),
      field: [...(app ? [app] : []), ...path].join("."),
      ...fault,
    })),
  );
  return {
    task: task.id,
    version: task.version,
    passed: faults.length === 0,
    cases,
    cachedSeeds,
    mutants: { ...sumCounts(Object.values(mutants)), byKind: mutants },
    excuses: [...new Set(task.excuses?.map(({ because }) => because))].map((because) => ({
      because,
      mutants: excused[because] ?? 0,
    })),
    skipped,
    faults,
  };
}
type Summary = Awaited<ReturnType<typeof summarise>>;

function describeFault({ place, field, seed, message, differences = [], alike }: Summary["faults"][number]): string[] {
  const diff = differences
    .slice(0, MAX_DIFFERENCES_PRINTED)
    .flatMap(({ part, record, expected, found }) => [
      `    ${part}${record ? ` of ${record}` : ""}`,
      `    - ${showValue(expected)}`,
      `    + ${showValue(found)}`,
    ]);
  const hidden = differences.length - MAX_DIFFERENCES_PRINTED;
  return [
    `  ${place ? `${place}: ` : ""}${field}${seed === undefined ? "" : `, seed ${seed}`}: ${message}`,
    ...diff,
    ...(hidden > 0 ? [`    and ${countOf(hidden, "more difference")}`] : []),
    ...(alike > 0 ? [`    ${alike} more like it.`] : []),
  ];
}

function printSummaries(summaries: readonly Summary[], seeds: number): void {
  for (const { task, faults, excuses } of summaries) {
    const hidden = faults.length - MAX_FAULTS_PRINTED;
    const lines = [
      ...faults.slice(0, MAX_FAULTS_PRINTED).flatMap(describeFault),
      ...(hidden > 0 ? [`  And ${hidden} more, which --json lists.`] : []),
      ...excuses.map(({ because, mutants }) => `  Excused ${mutants}: ${because}`),
    ];
    if (lines.length > 0) print(`\n${task}\n${lines.join("\n")}`);
  }
  const notes = [...new Set(summaries.flatMap(({ skipped }) => skipped))].map((note) => {
    const ids = summaries.filter(({ skipped }) => skipped.includes(note)).map(({ task }) => task);
    return `  ${note} (${ids.length > 2 ? countOf(ids.length, "task") : ids.join(", ")})`;
  });
  if (notes.length > 0) print(`\nNot tried\n${notes.join("\n")}`);

  const row = (name: string, some: readonly Summary[]) => {
    const sum = (count: (one: Summary) => number) => some.reduce((total, one) => total + count(one), 0);
    const counts: MutantCounts = sumCounts(some.map(({ mutants }) => mutants));
    const faults = sum((one) => one.faults.length);
    return [
      name,
      ...[sum(({ cases }) => cases), ...Object.values(counts)].map(String),
      `${sum(({ cachedSeeds }) => cachedSeeds)}/${seeds * some.length}`,
      faults === 0 ? "clean" : countOf(faults, "fault"),
    ];
  };
  const header = ["TASK", "CASES", "MUTANTS", "KILLED", "EQUAL", "EXCUSED", "SURVIVED", "CACHED", "RESULT"];
  const rows = [header, ...summaries.map((one) => row(one.task, [one])), row("all", summaries)];
  print(`\n${formatTable(rows, [1, 2, 3, 4, 5, 6, 7])}`);
}

async function check(globs: string[], options: CheckOptions): Promise<void> {
  const seeds = parseSeeds(options.seeds);
  const project = await loadProject(options);
  const { catalog } = project;
  const plan = { ...options, seeds, tasks: selectTasks(catalog, globs) };
  if (options.adversary !== undefined)
    return checkWithAdversary(project, options.adversary, { tasks: plan.tasks, seeds }, options);
  await withHarness(project, async (harness, signal) => {
    const progress = startProgress(plan.tasks.length * seeds.length, "seeds");
    const cache = options.cache ? project.checkCache : undefined;
    const onSeed = ({ id }: { id: string }) => progress.advance(id);
    const reports = await checkTasks(plan, { harness, catalog, cache, signal, onSeed }).finally(progress.stop);
    const tasks = await Promise.all(reports.map((report) => summarise(project, report)));
    const passed = tasks.every((task) => task.passed);
    if (options.json) printJson({ passed, seeds, difficulty: options.difficulty, look: options.look, tasks });
    else printSummaries(tasks, seeds.length);
    if (!passed) process.exitCode = EXIT.failed;
  });
}

export const checkCommand = new Command("check")
  .description("try to fool each task's grader, and name the line to mend")
  .argument("[glob...]", "task ids, folders or globs (default: all)")
  .option("--seeds <seeds>", "such as 7, 1-5 or 1-3,10", "1")
  .option("--difficulty <level>", "1 to 3: how many decoys a task plants", wholeNumber(1, 3), 2)
  .option(
    "--wrong-seeds <count>",
    "play each wrong solution on only so many seeds (default: all)",
    wholeNumber(1, MAX_SEEDS),
  )
  .addOption(lookOption())
  .addOption(concurrencyOption())
  .option("--no-cache", "also run the cases that were clean and have not changed")
  .option("--adversary <provider:model>", "in place of the usual cases, let a model try to pass without doing the work")
  .option("--out <dir>", "for the adversary's passes (default: a new folder under runs/)")
  .option("--json", "print the report as JSON")
  .addHelpText("after", '\nExample:\n  workgym check "mail/*" --seeds 1-5')
  .action(check);
for (const option of agentOptions()) checkCommand.addOption(option.helpGroup("Adversary:"));
