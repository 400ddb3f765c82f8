import { Console } from "node:console";
import { Command, Option } from "commander";
import { modelJudge } from "../../agents/model/model-judge.ts";
import { type Difficulty, MAX_SEED, type ResetOptions } from "../../core/contracts/settings.ts";
import { UsageError } from "../../core/errors.ts";
import { assertJudged } from "../../graders/ask-judge.ts";
import { loadProject } from "../../project/load.ts";
import { RunFolder } from "../../runner/run-folder.ts";
import { assertGuarded, TOKEN_VARIABLE } from "../../server/access.ts";
import type { Report } from "../../server/mcp/session.ts";
import { EXIT, lookOption, print, wholeNumber } from "../terminal.ts";
import { SIGNALS } from "../with-harness.ts";

interface Options {
  config?: string;
  seed: number;
  difficulty: Difficulty;
  tools: "browser" | "apps";
  observe: "both" | "screenshot" | "dom";
  look: ResetOptions["look"];
  width?: number;
  port?: number;
  host: string;
  agent: string;
  judge?: string;
  out?: string;
  json?: boolean;
}

function assertApplicable({ tools, port }: Options, command: Command): void {
  const isGiven = (name: string) => command.getOptionValueSource(name) === "cli";
  const visual = tools === "apps" && ["observe", "look", "width"].find(isGiven);
  if (visual) throw new UsageError(`--tools apps shows no page, so --${visual} does nothing. Leave it out.`);
  if (isGiven("host") && port === undefined) throw new UsageError("--host is for HTTP. Give --port too.");
}

function describe({ verdict, steps, trajectory, unsaved }: Report): string {
  const { status, score, stopReason, checks, error } = verdict;
  return [
    `${status}${score === null ? "" : `, score ${score}`}. Steps: ${steps} (${stopReason}).`,
    ...checks.flatMap(({ name, passed, message }) => (passed ? [] : `  ${name}: ${message}`)),
    ...(error ? [`  ${error}`] : []),
    trajectory ? `Saved in ${trajectory}` : `The trajectory could not be saved: ${unsaved}`,
  ].join("\n");
}

async function run(id: string, options: Options, command: Command): Promise<void> {
  const { tools, observe, width, host, port, json } = options;
  assertApplicable(options, command);
  const address = port === undefined ? undefined : { host, port, token: process.env[TOKEN_VARIABLE] || undefined };
  if (address) assertGuarded(host, address.token);
  // Standard output may be the agent's, and a project's code may log its facts.
  globalThis.console = new Console(process.stderr);
  const tell = (text: string) => print(text, address ? process.stdout : process.stderr);

  const [project, { serveEpisode }] = await Promise.all([
    loadProject(options),
    import("../../server/mcp/serve-episode.ts"),
  ]);
  const catalog = options.judge ? { ...project.catalog, judge: modelJudge(options.judge) } : project.catalog;
  const task = catalog.get(id);
  assertJudged(task, catalog.judge);
  if (task.rubrics?.length) await catalog.judge?.prepare?.();
  if (tools === "browser") await project.prepareUis();
  const hasText = observe !== "screenshot";
  await serveEpisode(catalog, {
    tools,
    reset: {
      task: id,
      seed: task.onlySeed ?? options.seed,
      difficulty: options.difficulty,
      look: options.look,
      observe: { screenshot: observe !== "dom", text: hasText, elements: hasText },
      screenshot: width ? { width } : {},
    },
    agent: options.agent,
    out: options.out ?? RunFolder.freshPath(options.agent),
    address,
    askedToStop: new Promise((resolve) => {
      for (const signal of SIGNALS) process.on(signal, resolve);
    }),
    onReady({ url, instruction }) {
      const where = url ? `The episode is at ${url}. Press Ctrl-C when it is over.` : "The episode is on stdio.";
      tell(json ? JSON.stringify({ url, instruction }) : `${where}\n${instruction}`);
    },
    onEnd(report) {
      tell(json ? JSON.stringify(report) : describe(report));
      if (report.verdict.status === "error" || !report.trajectory) process.exitCode = EXIT.failed;
    },
  });
  if (!address) process.stdin.destroy();
}

export const mcpCommand = new Command("mcp")
  .description("serve one episode to an agent as MCP tools, then grade and save it")
  .argument("<task>", "a task's id")
  .option("--seed <n>", "the task's seed", wholeNumber(0, MAX_SEED), 1)
  .option("--difficulty <level>", "1, 2 or 3", wholeNumber(1, 3), 2)
  .addOption(
    new Option("--tools <kind>", "the browser's actions, or the apps' own queries and commands")
      .choices(["browser", "apps"])
      .default("browser"),
  )
  .addOption(
    new Option("--observe <parts>", "what the agent is shown").choices(["both", "screenshot", "dom"]).default("both"),
  )
  .addOption(lookOption())
  .option("--width <pixels>", "resize the screenshots", wholeNumber(64, 7680))
  .option("--port <port>", "serve over HTTP in place of stdio; 0 takes a free one", wholeNumber(0, 65_535))
  .option("--host <address>", `where to listen; any but loopback needs ${TOKEN_VARIABLE}`, "127.0.0.1")
  .option("--agent <name>", "the agent's name in the trajectory", "mcp")
  .option("--judge <provider:model>", "decides rubrics, in place of the config's judge")
  .option("--out <dir>", "a new folder, or one that this command wrote (default: a new one under runs/)")
  .option("--json", "print a line of JSON when it is ready, and another with the verdict")
  .addHelpText("after", "\nExample:\n  workgym mcp claims/pay-or-escalate --seed 1 --tools apps --port 8931")
  .action(run);
