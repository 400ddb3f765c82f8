import { setTimeout as pause } from "node:timers/promises";
import type { Turn } from "../../server/wire.ts";
import { hasEarned, policyFor } from "./policies.ts";
import { WatchedServer } from "./watched-server.ts";

/** What a trial measured, and what it found wrong. */
export class Findings {
  readonly faults: string[] = [];

  note(name: string, figure: string | number): void {
    console.log(`${name}: ${figure}`);
  }

  require(holds: boolean, fault: string): void {
    if (holds) return;
    this.faults.push(fault);
    console.log(`FAULT ${fault}`);
  }

  requireEarned(seed: number, last: Turn): boolean {
    const isRight = hasEarned(last, policyFor(seed));
    const { checks: _, ...verdict } = last.verdict ?? {};
    this.require(isRight, `Seed ${seed} got a reward of ${last.reward} and the verdict ${JSON.stringify(verdict)}.`);
    return isRight;
  }

  async timed<T>(name: string, work: Promise<T>): Promise<T> {
    const start = performance.now();
    const result = await work;
    this.note(`${name} (s)`, ((performance.now() - start) / 1000).toFixed(1));
    return result;
  }
}

export interface Trial {
  readonly size: number;
  run(size: number, findings: Findings): Promise<void>;
}

export const seedsUpTo = (count: number) => Array.from({ length: count }, (_, index) => index + 1);

/** Whether something comes true in time. */
export async function comesTrue(holds: () => boolean | Promise<boolean>, withinMs = 60_000): Promise<boolean> {
  const deadline = performance.now() + withinMs;
  while (!(await holds())) {
    if (performance.now() > deadline) return false;
    await pause(100);
  }
  return true;
}

const HANG_MS = 300_000;

/** Never resolves. Rejects when the server has answered no step or reset for a long time. */
async function watchForHang({ client }: WatchedServer, signal: AbortSignal): Promise<never> {
  for (let before = 0; ; ) {
    await pause(HANG_MS, undefined, { signal });
    const answered = (await client.metric("step_seconds_count")) + (await client.metric("reset_seconds_count"));
    if (answered === before) throw new Error(`The server has answered no step or reset for ${HANG_MS / 1000} s.`);
    before = answered;
  }
}

/** Afterwards the server must be healthy, hold no world, stop with status 0 and leave nothing behind. */
export async function withServer(
  flags: Record<string, string | number>,
  findings: Findings,
  work: (server: WatchedServer) => Promise<void>,
): Promise<void> {
  const server = await WatchedServer.start(flags);
  const { client, command } = server;
  const over = new AbortController();
  command.child.stderr.pipe(process.stderr);
  try {
    await Promise.race([work(server), watchForHang(server, over.signal)]);
    const isHealthy = async () => (await client.send("GET", "/health")).status === 200;
    findings.require(await comesTrue(isHealthy), "The server is not healthy at the end.");
    findings.require(await comesTrue(async () => (await client.metric("worlds")) === 0), "Worlds are left at the end.");
    const { code } = await server.stop();
    findings.require(code === 0, `The server exited with ${code}.`);
    await comesTrue(() => server.leftovers().length === 0);
    const left = server.leftovers();
    findings.note("processes and temporary files left", left.length);
    findings.require(left.length === 0, `Left behind: ${left.join("; ")}`);
  } finally {
    over.abort();
    await server.remove();
  }
}
