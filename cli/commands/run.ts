import { resolve } from "node:path";
import { Command, InvalidArgumentError, Option } from "commander";
import { AGENT_NAMES } from "../../agents/built-in.ts";
import { modelJudge } from "../../agents/model/model-judge.ts";
import { EnvironmentError, UsageError } from "../../core/errors.ts";
import { KIT_VERSION } from "../../core/package-root.ts";
import { type Catalog, seedsOf, type Task } from "../../core/task.ts";
import { assertJudged } from "../../graders/ask-judge.ts";
import { loadProject } from "../../project/load.ts";
import { writeReport } from "../../runner/report/write-report.tsx";
import { assertSameSettings, hasBegun, holdFolder, reopen } from "../../runner/resume.ts";
import { MAX_ERRORS_IN_A_ROW, type RunPlan, runPlan } from "../../runner/run.ts";
import { RunFolder } from "../../runner/run-folder.ts";
import { parseSeeds, selectTasks } from "../../runner/selection.ts";
import { statisticsOf } from "../../runner/statistics/describe.ts";
import { readSuite, SHIPPED_SUITES } from "../../runner/suite.ts";
import { formatRate, rowsByTask, tally } from "../../runner/summary.ts";
import { countOf } from "../../sim-apps/kit/format.ts";
import { type AgentOptions, agentOptions, type ChosenAgent, chooseAgent } from "../agent-options.ts";
import { type SuiteOptions, suiteOptions } from "../suite-options.ts";
import { concurrencyOption, EXIT, print, printJson, wholeNumber } from "../terminal.ts";
import { withHarness } from "../with-harness.ts";
import { printSummary, showProgress } from "./run.output.ts";

interface RunOptions extends AgentOptions, SuiteOptions {
  agent: string;
  suite?: string;
  judge?: string;
  concurrency: number;
  retries: number;
  maxSeconds?: number;
  maxTokens?: number;
  width?: number;
  minPassRate?: number;
  progress?: boolean;
  config?: string;
  out?: string;
  resume?: boolean;
  json?: boolean;
}

const MAX_EPISODES = 1_000_000;
/** A program's steps cannot be counted, so nothing else would end one that hangs. */
const DRIVER_SECONDS = 1800;

function parseRate(text: string): number {
  const rate = /^\d*\.?\d+%?$/.test(text) ? Number.parseFloat(text) / (text.endsWith("%") ? 100 : 1) : Number.NaN;
  if (rate <= 1) return rate;
  throw new InvalidArgumentError("Give a rate such as 0.8 or 80%.");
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

async function suiteFor(catalog: Catalog, globs: string[], options: RunOptions) {
  if (options.suite === undefined) return { ...options, tasks: selectTasks(catalog, globs, options.split) };
  if (globs.length > 0) throw new UsageError("A suite names its own tasks. Leave out the globs, or --suite.");
  return readSuite(options.suite, catalog);
}

function planOf(suite: Awaited<ReturnType<typeof suiteFor>>, { agent }: ChosenAgent, options: RunOptions): RunPlan {
  const { tasks, seeds, attempts, difficulty, look, mishaps, maxSteps } = suite;
  const { concurrency, retries, observe, progress, width, maxTokens } = options;
  const drives = "drive" in agent;
  const uncounted = Object.entries({
    "--max-steps": options.maxSteps,
    "--max-tokens": maxTokens,
    "--progress": progress,
    "--dialect": options.dialect,
  });
  const [idle] = uncounted.find(([, value]) => drives && value !== undefined) ?? [];
  if (idle)
    throw new UsageError(`An exec: agent takes no steps, so ${idle} means nothing for it. Its limit is --max-seconds.`);
  const dom = observe !== "screenshot";
  return {
    tasks: options.agent === "reference" ? withReferences(tasks) : tasks,
    seeds: parseSeeds(seeds),
    attempts,
    agent,
    concurrency,
    retries,
    withReference: !drives && agent.author.kind === "model",
    limits: { maxSteps, maxTokens, maxSeconds: options.maxSeconds ?? (drives ? DRIVER_SECONDS : undefined) },
    settings: {
      difficulty,
      look,
      mishaps,
      progress,
      observe: { screenshot: observe !== "dom", text: dom, elements: dom },
      ...(width && { screenshot: { width } }),
    },
  };
}

/** Episodes in `error` and those never played count as not passed, so that neither can open the gate. */
function missesGate(passed: number, planned: number, minPassRate: number | undefined): boolean {
  if (minPassRate === undefined || passed / planned >= minPassRate - Number.EPSILON) return false;
  const [rate, least] = [passed / planned, minPassRate].map(formatRate);
  print(`${passed} of ${planned} planned episodes passed: ${rate}, and --min-pass-rate is ${least}.`, process.stderr);
  return true;
}

async function run(globs: string[], options: RunOptions): Promise<void> {
  const { out } = options;
  const loaded = await loadProject(options);
  const suite = await suiteFor(loaded.catalog, globs, options);
  const chosen = await chooseAgent(options.agent, options);
  const plan = planOf(suite, chosen, options);
  const planned = plan.tasks.reduce((sum, task) => sum + seedsOf(task, plan.seeds).length, 0) * plan.attempts;
  if (planned > MAX_EPISODES)
    throw new UsageError(`That is ${planned} episodes, and one run takes at most ${MAX_EPISODES}.`);
  if (out === "") throw new UsageError("--out is empty. Give a folder, or leave it out for a new one under runs/.");
  if (options.resume && !out) throw new UsageError("--resume needs the run's folder. Give it with --out.");
  const catalog = options.judge ? { ...loaded.catalog, judge: modelJudge(options.judge) } : loaded.catalog;
  for (const task of plan.tasks) assertJudged(task, catalog.judge);

  const agent = plan.agent.author.name;
  const settings = {
    agent,
    kit: KIT_VERSION,
    planned,
    tasks: plan.tasks.map(({ id, version }) => ({ id, version })),
    seeds: suite.seeds,
    attempts: plan.attempts,
    settings: plan.settings,
    limits: plan.limits,
    agentSettings: chosen.facts,
    judge: catalog.judge?.name,
  };
  const resumed = out && options.resume && (await hasBegun(out)) ? out : undefined;
  if (resumed) await assertSameSettings(resumed, settings);
  else if (out) await RunFolder.assertFree(out);
  await plan.agent.prepare?.();
  if (plan.tasks.some(({ rubrics }) => rubrics?.length)) await catalog.judge?.prepare?.();

  await withHarness({ prepareUis: () => loaded.prepareUis(), catalog }, async (harness, signal) => {
    const facts = { agent, kit: KIT_VERSION, browser: await harness.browserVersion(), planned };
    const { folder, kept, erred } = resumed
      ? await reopen(resumed)
      : {
          folder: await RunFolder.claim(out ?? RunFolder.freshPath(agent), { ...facts, ...settings }),
          kept: [],
          erred: [],
        };
    if (!resumed) holdFolder(folder.dir);

    const { onResult, stop } = showProgress(planned, kept);
    const rows = await runPlan(plan, { harness, folder, signal, kept, erred, onResult }).finally(stop);
    await writeReport(folder, rows, facts, catalog);

    const report = resolve(folder.reportPath);
    const statistics = statisticsOf(rows, catalog);
    const failures = statistics.failures.map(({ rows: some, ...failure }) => ({ ...failure, episodes: some.length }));
    const tasks = rowsByTask(rows).map(([task, some]) => ({ task, ...tally(some) }));
    if (options.json) printJson({ ...statistics, failures, planned, tasks, out: resolve(folder.dir), report });
    else printSummary(rows, statistics, report);
    const stopped =
      rows.length < planned && !signal.aborted ? `Stopped after ${MAX_ERRORS_IN_A_ROW} errors in a row. ` : "";
    if (rows.length < planned || statistics.errors > 0) {
      print(`${stopped}To go on, give the same command with --resume --out ${folder.dir}`, process.stderr);
      process.exitCode = EXIT.failed;
    }
    if (missesGate(statistics.passed, planned, options.minPassRate)) process.exitCode = EXIT.gateMissed;
  });
}

function explainFullDisk(error: NodeJS.ErrnoException): never {
  if (!["ENOSPC", "EDQUOT"].includes(error?.code ?? "")) throw error;
  const mend = "Make room, and give the same command with --resume and the run's folder as --out.";
  throw new EnvironmentError(`The disk is full (${error.message}). Episodes that have ended are kept. ${mend}`);
}

const pinned = suiteOptions();

export const runCommand = new Command("run")
  .description("run an agent on tasks, save every episode and write a report")
  .argument("[glob...]", "task ids, folders or globs (default: all)")
  .option("--agent <name>", `PROVIDER:MODEL, exec:COMMAND, a file, or ${AGENT_NAMES.join(", ")}`, "reference")
  .addOption(
    new Option("--suite <name>", `${SHIPPED_SUITES.join(", ")} or a suite file`).conflicts(
      pinned.map((option) => option.attributeName()),
    ),
  )
  .option("--out <dir>", "a new or empty folder (default: a new one under runs/)")
  .option("--resume", "go on with the run in --out, and try its errors again")
  .addOption(concurrencyOption())
  .option("--retries <n>", "further tries of an episode that ends in error", wholeNumber(0, 10), 1)
  .option("--max-seconds <n>", "for each episode", wholeNumber(1, 604_800))
  .option("--max-tokens <n>", "for each episode, in and out together", wholeNumber(1, 10_000_000_000))
  .option("--width <pixels>", "resize the screenshots", wholeNumber(64, 7680))
  .option("--judge <provider:model>", "decides rubrics, in place of the config's judge")
  .option("--min-pass-rate <rate>", "exit with 3 below it; errors count as not passed", parseRate)
  .option("--progress", "save each step's progress reward")
  .option("--json", "print the summary as JSON")
  .addHelpText(
    "after",
    '\nExample:\n  workgym run "mail/*" --agent anthropic:claude-opus-5 --seeds 1-5 --out runs/first',
  )
  .action((globs, options) => run(globs, options).catch(explainFullDisk));
for (const option of [...pinned.map((one) => one.helpGroup("What a suite pins:")), ...agentOptions()])
  runCommand.addOption(option);
