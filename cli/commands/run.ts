import { resolve } from "node:path";
import { Command, InvalidArgumentError, Option } from "commander";
import { AGENT_NAMES, agentNamed } from "../../agents/built-in.ts";
import type { LookName } from "../../core/contracts/look.ts";
import { type Difficulty, MISHAPS, type Mishap } from "../../core/contracts/settings.ts";
import type { ResultRow } from "../../core/contracts/trajectory.ts";
import { UsageError } from "../../core/errors.ts";
import { KIT_VERSION } from "../../core/package-root.ts";
import type { Catalog, Task } from "../../core/task.ts";
import { assertJudged } from "../../graders/ask-judge.ts";
import { loadProject } from "../../project/load.ts";
import { writeReport } from "../../runner/report/write-report.tsx";
import { type RunPlan, runPlan } from "../../runner/run.ts";
import { RunFolder } from "../../runner/run-folder.ts";
import { parseSeeds, selectTasks } from "../../runner/selection.ts";
import { formatMean, formatRate, rowsByTask, tally } from "../../runner/summary.ts";
import { FIRST_TEST_SEED } from "../../sim-apps/company/pool.ts";
import { countOf } from "../../sim-apps/kit/format.ts";
import {
  concurrencyOption,
  EXIT,
  formatTable,
  lookOption,
  print,
  printJson,
  splitOption,
  startProgress,
  wholeNumber,
} from "../terminal.ts";
import { withHarness } from "../with-harness.ts";

interface RunOptions {
  agent: string;
  seeds: string;
  attempts: number;
  concurrency: number;
  difficulty: Difficulty;
  look: LookName;
  split?: Task["split"];
  mishaps?: Mishap[];
  observe: "both" | "screenshot" | "dom";
  progress?: boolean;
  config?: string;
  out?: string;
  json?: boolean;
}

const MAX_EPISODES = 1_000_000;
const MAX_PROBLEMS_PRINTED = 5;

function parseMishaps(text: string): Mishap[] {
  const asked = text.split(",").map((kind) => kind.trim());
  if (asked.every((kind) => kind === "all" || MISHAPS.includes(kind as Mishap))) {
    return MISHAPS.filter((kind) => asked.includes(kind) || asked.includes("all"));
  }
  throw new InvalidArgumentError(`Give all, or some of ${MISHAPS.join(",")}.`);
}

function withReferences(tasks: readonly Task[]): Task[] {
  const solved = tasks.filter(({ reference }) => reference);
  if (solved.length === 0)
    throw new UsageError("None of these tasks has a reference solution. Choose another --agent.");
  if (solved.length < tasks.length) {
    print(`Left out ${countOf(tasks.length - solved.length, "task")} with no reference solution.`, process.stderr);
  }
  return solved;
}

function planOf(
  catalog: Catalog,
  globs: string[],
  { agent, seeds, attempts, concurrency, difficulty, look, mishaps, observe, progress, split }: RunOptions,
): RunPlan {
  if (agent === "reference" && observe === "screenshot") {
    throw new UsageError("The reference agent reads the text observation. Use --observe both or --observe dom.");
  }
  const dom = observe !== "screenshot";
  const tasks = selectTasks(catalog, globs, split);
  return {
    tasks: agent === "reference" ? withReferences(tasks) : tasks,
    seeds: parseSeeds(seeds),
    attempts,
    agent: agentNamed(agent),
    concurrency,
    settings: {
      difficulty,
      look,
      mishaps,
      progress,
      observe: { screenshot: observe !== "dom", text: dom, elements: dom },
    },
  };
}

function printSummary(rows: readonly ResultRow[], report: string): void {
  const line = ([name, some]: [string, readonly ResultRow[]]) => {
    const { passed, failed, errors, passRate, meanScore, meanSteps } = tally(some);
    const means = [formatMean(meanScore, 2), formatMean(meanSteps, 1)];
    return [name, `${passed}/${passed + failed}`, formatRate(passRate), ...means, String(errors)];
  };
  const header = ["TASK", "PASSED", "RATE", "SCORE", "STEPS", "ERRORS"];
  print(`\n${formatTable([header, ...rowsByTask(rows).map(line), line(["all", rows])], [1, 2, 3, 4, 5])}\n`);
  for (const { task, seed, error } of rows.filter((row) => row.error).slice(0, MAX_PROBLEMS_PRINTED)) {
    print(`${task} seed ${seed}: ${error}`, process.stderr);
  }
  print(`Report: ${report}`);
}

async function run(globs: string[], options: RunOptions): Promise<void> {
  const project = await loadProject(options);
  const plan = planOf(project.catalog, globs, options);
  for (const task of plan.tasks) assertJudged(task, project.catalog.judge);
  const planned = plan.tasks.length * plan.seeds.length * plan.attempts;
  if (planned > MAX_EPISODES)
    throw new UsageError(`That is ${planned} episodes, and one run takes at most ${MAX_EPISODES}.`);
  if (options.out === "")
    throw new UsageError("--out is empty. Give a folder, or leave it out for a new one under runs/.");
  if (options.out) await RunFolder.assertFree(options.out);

  await withHarness(project, async (harness, signal) => {
    const { agent, seeds, attempts } = options;
    const facts = { agent, kit: KIT_VERSION, browser: await harness.browserVersion(), planned };
    const tasks = plan.tasks.map(({ id, version }) => ({ id, version }));
    const settings = { ...facts, tasks, seeds, attempts, settings: plan.settings };
    const folder = await RunFolder.claim(options.out ?? RunFolder.freshPath(agent), settings);

    const progress = startProgress(planned);
    const counts = { passed: 0, failed: 0, error: 0 };
    const onResult = ({ status }: ResultRow) => {
      counts[status]++;
      progress.advance(`${counts.passed} passed, ${counts.failed} failed, ${counts.error} in error`);
    };
    const rows = await runPlan(plan, { harness, folder, signal, onResult }).finally(progress.stop);
    await writeReport(folder, rows, facts, project.catalog);

    const report = resolve(folder.reportPath);
    const byTask = rowsByTask(rows).map(([task, some]) => ({ task, ...tally(some) }));
    if (options.json) printJson({ ...tally(rows), tasks: byTask, out: resolve(folder.dir), report });
    else printSummary(rows, report);
    if (counts.error > 0) process.exitCode = EXIT.failed;
  });
}

export const runCommand = new Command("run")
  .description("run an agent on tasks, save every episode and write a report")
  .argument("[glob...]", "task ids, folders or globs (default: all)")
  .option("--agent <name>", AGENT_NAMES.join(", "), "reference")
  .addOption(splitOption())
  .option("--seeds <seeds>", `such as 7, 1-5 or 1-3,10; those from ${FIRST_TEST_SEED} up are kept for testing`, "1")
  .option("--attempts <k>", "episodes for each task and seed", wholeNumber(1, 1000), 1)
  .addOption(concurrencyOption())
  .option("--difficulty <level>", "1 to 3: how many decoys a task plants", wholeNumber(1, 3), 2)
  .addOption(lookOption())
  .option("--mishaps <kinds>", `all, or some of ${MISHAPS.join(",")}`, parseMishaps)
  .addOption(
    new Option("--observe <parts>", "what the agent is shown").choices(["both", "screenshot", "dom"]).default("both"),
  )
  .option("--progress", "save each step's progress reward")
  .option("--out <dir>", "a new or empty folder (default: a new one under runs/)")
  .option("--json", "print the summary as JSON")
  .addHelpText("after", '\nExample:\n  workgym run "mail/*" --agent reference --seeds 1-5 --out runs/first')
  .action(run);
