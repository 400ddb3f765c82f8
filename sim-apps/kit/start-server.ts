import { spawn } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { EnvironmentError, quote, UsageError } from "../../core/errors.ts";
import { claimPort } from "./claim-port.ts";

export interface ServerOptions {
  /** The program and its arguments, which no shell reads. It must stay in the foreground and listen on 127.0.0.1. */
  command(place: { readonly port: number; readonly dir: string }): readonly string[] | Promise<readonly string[]>;
  /** The default is this process's folder, which is wherever the user typed the command. */
  readonly cwd?: string;
  /** Added to this process's variables, and to `PORT`. */
  readonly env?: Readonly<Record<string, string>>;
  /** How long it may take to answer its first request. The default is 60 s. */
  readonly timeoutMs?: number;
}

export interface RunningServer {
  readonly url: string;
  /** A folder that starts empty and is removed with the server. */
  readonly dir: string;
  /** Ends the server and its children. */
  stop(): Promise<void>;
}

const KEPT_OUTPUT = 4000;
const POLL_MS = 20;
const GRACE_MS = 2000;

/**
 * The shell becomes the server, and leaves a watcher in its process group. The watcher's pipe closes however this
 * process ends, SIGKILL included, and it then ends the group.
 */
const WATCHED = `dir=$1; shift
(trap '' TERM INT HUP; read -r _ <&3; kill -KILL $$; rm -rf "$dir"; kill -KILL 0) >/dev/null 2>&1 &
exec "$@" 3<&-`;

function answers(url: string, signal: AbortSignal): Promise<boolean> {
  return new Promise((resolve) => {
    get(url, { agent: false, signal }, (response) => {
      response.destroy();
      resolve(true);
    }).on("error", () => resolve(false));
  });
}

function spawnWatched(command: readonly string[], dir: string, options: Pick<ServerOptions, "cwd" | "env">) {
  const child = spawn("/bin/sh", ["-c", WATCHED, "workgym", dir, ...command], {
    cwd: options.cwd,
    env: { ...process.env, ...options.env },
    detached: true,
    stdio: ["ignore", "pipe", "pipe", "pipe"],
  });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding("utf8").on("data", (text) => {
      output = (output + text).slice(-KEPT_OUTPUT);
    });
  }
  const ended = new Promise<string>((resolve) => {
    child.on("error", (error) => resolve(`could not be run in ${quote(options.cwd ?? ".")} (${error.message})`));
    child.on("exit", (code, signal) => resolve(signal ? `was ended by ${signal}` : `exited with status ${code}`));
  });
  const closed = new Promise((resolve) => child.on("close", resolve));
  const signalGroup = (signal: NodeJS.Signals) => {
    try {
      if (child.pid) process.kill(-child.pid, signal);
    } catch {
      // The group has gone already.
    }
  };
  const patiently = (event: Promise<unknown>) => Promise.race([event, delay(GRACE_MS, null, { ref: false })]);
  return {
    ended,
    output: () => output.trim(),
    async end() {
      signalGroup("SIGTERM");
      await patiently(ended);
      signalGroup("SIGKILL");
      // The pipes close once every process that holds them has gone.
      await patiently(closed);
      for (const stream of child.stdio) stream?.destroy();
    },
  };
}

/** Runs a server on a free loopback port, and resolves once it answers HTTP. It never outlives this process. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  if (process.platform === "win32") throw new UsageError("startServer needs Linux or macOS. On Windows, use WSL.");
  const { timeoutMs = 60_000 } = options;
  const dir = await mkdtemp(join(tmpdir(), "workgym-server-"));
  const cleanUps: (() => unknown)[] = [() => rm(dir, { recursive: true, force: true })];
  let stopping: Promise<void> | undefined;
  const stop = () => {
    stopping ??= (async () => {
      for (const cleanUp of cleanUps.reverse()) await cleanUp();
    })();
    return stopping;
  };
  try {
    const { port, release } = await claimPort();
    cleanUps.push(release);
    const command = typeof options.command === "function" ? await options.command({ port, dir }) : undefined;
    if (!Array.isArray(command) || !command[0]) {
      throw new UsageError('startServer needs a command such as ({ port }) => ["node", "server.js", String(port)].');
    }
    const server = spawnWatched(command, dir, { ...options, env: { PORT: String(port), ...options.env } });
    cleanUps.push(server.end);

    const url = `http://127.0.0.1:${port}`;
    const hopeless = new AbortController();
    const timer = setTimeout(() => hopeless.abort(`did not answer at ${url} within ${timeoutMs / 1000} s`), timeoutMs);
    void server.ended.then((how) => hopeless.abort(`${how} before it answered`));
    while (!hopeless.signal.aborted && !(await answers(url, hopeless.signal))) await delay(POLL_MS);
    clearTimeout(timer);
    if (!hopeless.signal.aborted) return { url, dir, stop };
    await stop();
    const printed = server.output() ? `It printed:\n${server.output()}` : "It printed nothing.";
    const where = options.cwd === undefined ? ` With no cwd given, it ran in ${process.cwd()}.` : "";
    throw new EnvironmentError(`${quote(command.join(" "), 200)} ${hopeless.signal.reason}.${where} ${printed}`);
  } catch (error) {
    await stop();
    throw error;
  }
}
