import { availableParallelism } from "node:os";
import { Command, InvalidArgumentError } from "commander";
import { messageOf, parseUsage } from "../../core/errors.ts";
import { loadProject } from "../../project/load.ts";
import { TOKEN_VARIABLE } from "../../server/access.ts";
import { type Defaults, defaultsSchema } from "../../server/openenv/environment.ts";
import { liveLimitForMemory } from "../../server/service/residency.ts";
import { print, wholeNumber } from "../terminal.ts";
import { SIGNALS } from "../with-harness.ts";

interface Options {
  config?: string;
  host: string;
  port: number;
  workers?: number;
  capacity: number;
  live?: number;
  lease: number;
  timeout: number;
  rebuilds: number;
  out?: string;
  defaults?: Defaults;
  attached?: boolean;
  json?: boolean;
}

function parseDefaults(text: string): Defaults {
  try {
    const given = JSON.parse(text);
    parseUsage(defaultsSchema, given, "reset options");
    return given;
  } catch (error) {
    throw new InvalidArgumentError(`Give JSON such as '{"task":"mail/find-order-number"}'. ${messageOf(error)}`);
  }
}

function untilAskedToStop(attached: boolean | undefined): Promise<unknown> {
  return new Promise((resolve) => {
    // These stay on for repeats: npm passes a terminal's Ctrl-C on, so one press can arrive twice.
    for (const signal of SIGNALS) process.on(signal, resolve);
    if (attached) process.stdin.on("end", resolve).on("error", resolve).resume();
  });
}

async function run({ lease, timeout, attached, json, ...options }: Options): Promise<void> {
  const [project, { serve }] = await Promise.all([loadProject(options), import("../../server/serve.ts")]);
  if (options.defaults?.task !== undefined) project.catalog.get(options.defaults.task);
  await project.prepareUis();
  const server = await serve(project.catalog, {
    ...options,
    config: project.configFile,
    // A worker keeps about two cores busy: its own, and its browser's.
    workers: options.workers ?? Math.ceil(availableParallelism() / 2),
    live: options.live ?? liveLimitForMemory(),
    leaseMs: lease * 1000,
    timeoutMs: timeout * 1000,
    token: process.env[TOKEN_VARIABLE] || undefined,
    out: options.out,
    defaults: options.defaults ?? {},
  });
  const asked = untilAskedToStop(attached);
  print(json ? JSON.stringify({ url: server.url }) : `The environment service is at ${server.url}`);
  await asked;
  await server.close();
  if (attached) process.stdin.destroy();
}

export const serveCommand = new Command("serve")
  .description("serve episodes to trainers, over REST and the OpenEnv protocol")
  .option("--port <port>", "0 takes a free one", wholeNumber(0, 65_535), 8000)
  .option("--host <address>", `where to listen; any but loopback needs ${TOKEN_VARIABLE}`, "127.0.0.1")
  .option("--workers <n>", "processes, each with a browser (default: one for two cores)", wholeNumber(1, 256))
  .option("--capacity <n>", "episodes under way at once", wholeNumber(1, 100_000), 1024)
  .option("--live <n>", "of those, how many keep a page (default: what fits in memory)", wholeNumber(1, 100_000))
  .option(
    "--lease <seconds>",
    "close an episode that is not used or renewed for this long",
    wholeNumber(1, 86_400),
    600,
  )
  .option("--timeout <seconds>", "for a step or a reset, before its page counts as broken", wholeNumber(1, 3600), 60)
  .option("--rebuilds <n>", "how often one request may rebuild its episode after a crash", wholeNumber(0, 10), 3)
  .option("--out <dir>", "save trajectories in this new or empty folder")
  .option("--defaults <json>", "reset options for OpenEnv clients that give none", parseDefaults)
  .option("--attached", "stop when standard input closes")
  .option("--json", "print { url } on one line once it is ready")
  .addHelpText("after", "\nExample:\n  workgym serve --port 8000")
  .action(run);
