import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pssMegabytes } from "../../bench/process-tree.ts";
import { Client } from "./client.ts";
import { startCommand } from "./command.ts";

export type Role = "server" | "worker" | "browser" | "renderer" | "helper";

interface Listed {
  readonly pid: number;
  readonly parent: number;
  readonly group: number;
  readonly args: string;
}

/** Without those that have ended and wait to be reaped. */
function allProcesses(): Listed[] {
  const listing = execFileSync("ps", ["-eww", "-o", "pid=,ppid=,pgid=,stat=,args="], { maxBuffer: 1e8 });
  return [...String(listing).matchAll(/^ *(\d+) +(\d+) +(\d+) +[^Z ]\S* +(.*)$/gm)].map(
    ([, pid, parent, group, args = ""]) => ({ pid: Number(pid), parent: Number(parent), group: Number(group), args }),
  );
}

/** The browser is known by its children, since a launcher script with the same arguments may stand above it. */
function roleInChromium({ args }: Listed, children: readonly Listed[]): Role {
  if (args.includes("--type=")) return args.includes("--type=renderer") ? "renderer" : "helper";
  return children.some((child) => child.args.includes("--type=")) ? "browser" : "helper";
}

/** A process or a file can go between its listing and its reading. */
function unlessGone(measure: () => number): number {
  try {
    return measure();
  } catch (error) {
    if (["ENOENT", "ESRCH"].includes((error as NodeJS.ErrnoException).code ?? "")) return 0;
    throw error;
  }
}

const sum = <T>(items: readonly T[], measure: (item: T) => number) =>
  items.reduce((total, item) => total + unlessGone(() => measure(item)), 0);

/** A `workgym serve` with a temporary folder of its own, and what it takes of the machine. For Linux. */
export class WatchedServer {
  readonly client: Client;
  readonly command: ReturnType<typeof startCommand>;
  readonly #temporary: string;
  /** Each worker and each browser leads a process group, by which its orphans are known. */
  readonly #groups = new Set<number>();

  private constructor(url: string, command: ReturnType<typeof startCommand>, temporary: string) {
    this.client = new Client(url);
    this.command = command;
    this.#temporary = temporary;
  }

  /** `flags` are those of `workgym serve`, by name. */
  static async start(flags: Record<string, string | number>, env: NodeJS.ProcessEnv = {}): Promise<WatchedServer> {
    const temporary = mkdtempSync(join(tmpdir(), "workgym-watched-"));
    const given = Object.entries(flags).flatMap(([name, value]) => [`--${name}`, String(value)]);
    const args = ["serve", "--port", "0", "--json", "--attached", ...given];
    const command = startCommand(args, { WORKGYM_TOKEN: "", ...env, TMPDIR: temporary });
    const first = await Promise.race([once(createInterface(command.child.stdout), "line"), command.done]);
    if (Array.isArray(first)) return new WatchedServer(JSON.parse(first[0]).url, command, temporary);
    rmSync(temporary, { recursive: true });
    throw new Error(`The server exited with ${first.code}: ${first.stderr}`);
  }

  /** The server and its descendants, or those of them that have a role. */
  pids(role?: Role): number[] {
    const all = allProcesses();
    const family = (one: Listed, depth: number): number[] => {
      const children = all.filter(({ parent }) => parent === one.pid);
      const its = (["server", "worker"] as const)[depth] ?? roleInChromium(one, children);
      if (depth > 0 && one.group === one.pid) this.#groups.add(one.group);
      const below = children.flatMap((child) => family(child, depth + 1));
      return its === (role ?? its) ? [one.pid, ...below] : below;
    };
    return all.filter(({ pid }) => pid === this.command.child.pid).flatMap((server) => family(server, 0));
  }

  usage() {
    const pids = this.pids();
    const files = this.#temporaryFiles();
    return {
      "memory (MB)": Math.round(pssMegabytes(pids)),
      descriptors: sum(pids, (pid) => readdirSync(`/proc/${pid}/fd`).length),
      processes: pids.length,
      "temporary files": files.length,
      "temporary files (kB)": Math.round(sum(files, (file) => statSync(join(this.#temporary, file)).size) / 1000),
    };
  }

  /** The processes and temporary files that are still there. None should be, soon after the server has ended. */
  leftovers(): string[] {
    const left = allProcesses().filter(({ group, args }) => this.#groups.has(group) || args.includes(this.#temporary));
    return [...left.map(({ pid, args }) => `${pid} ${args.slice(0, 100)}`), ...readdirSync(this.#temporary)];
  }

  stop(signal: NodeJS.Signals = "SIGTERM") {
    this.pids();
    this.command.child.kill(signal);
    return this.command.done;
  }

  async remove(): Promise<void> {
    await this.stop();
    rmSync(this.#temporary, { recursive: true, force: true });
  }

  #temporaryFiles(): string[] {
    return readdirSync(this.#temporary, { recursive: true, encoding: "utf8" });
  }
}
