import { EventEmitter, once } from "node:events";
import { setTimeout as pause } from "node:timers/promises";
import { Random } from "../../core/random.ts";
import type { Turn } from "../../server/wire.ts";
import { HARMFUL, playOut, policyFor, TASK } from "./policies.ts";
import { type Findings, seedsUpTo, type Trial, withServer } from "./trial.ts";
import type { WatchedServer } from "./watched-server.ts";

const PLAYERS = 6;
const VICTIMS = ["renderer", "browser", "worker"] as const;

/** Ending in `error` is fair, with a null reward and a cause, unless the harm was done and seen before the crash. */
function isFairError({ verdict, reward, steps }: Turn, seed: number): boolean {
  const isAfterHarm = policyFor(seed) === HARMFUL && steps > HARMFUL.stars.length;
  return verdict?.status === "error" && reward === null && Boolean(verdict.error) && !isAfterHarm;
}

async function killAtRandom(server: WatchedServer, count: number, steps: EventEmitter, findings: Findings) {
  const random = new Random("kills", count);
  const killed = { renderer: 0, browser: 0, worker: 0 };
  for (let done = 0; done < count; ) {
    // Paced by the work and not by the clock, so that a slow machine gets as much done between kills.
    for (let left = random.int(1, 8); left > 0; left--) await once(steps, "step");
    await pause(random.int(0, 300));
    const role = random.pick(VICTIMS);
    const pids = server.pids(role);
    try {
      if (pids.length === 0) continue;
      process.kill(random.pick(pids), "SIGKILL");
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "ESRCH") continue;
      throw error;
    }
    killed[role]++;
    done++;
  }
  for (const role of VICTIMS) findings.note(`${role}s killed`, killed[role]);
}

/** The server's own renderers, browsers and workers are killed while episodes are played. */
export const kills: Trial = {
  size: 100,
  run: (size, findings) =>
    withServer({ workers: 2 }, findings, async (server) => {
      const { client } = server;
      const steps = new EventEmitter();
      const counts = { "right verdicts": 0, "ended in error": 0, "resets that failed": 0 };
      let lastSeed = 0;
      let isOver = false;

      async function playOne(seed: number): Promise<void> {
        const { status, text } = await client.send("POST", "/v1/episodes", { body: { task: TASK, seed } });
        if (status === 500) return void counts["resets that failed"]++;
        const last = await playOut(client, JSON.parse(text).episodes[0], policyFor(seed), () => steps.emit("step"));
        if (isFairError(last, seed)) {
          counts["ended in error"]++;
          findings.note(`error of seed ${seed}`, last.verdict?.error ?? "");
        } else if (findings.requireEarned(seed, last)) counts["right verdicts"]++;
        await client.close(last);
      }

      const players = seedsUpTo(PLAYERS).map(async () => {
        while (!isOver) await playOne(++lastSeed);
      });
      const killing = killAtRandom(server, size, steps, findings).finally(() => (isOver = true));
      await findings.timed("playing", Promise.all([killing, ...players]));
      findings.note("episodes", lastSeed);
      for (const [name, count] of Object.entries(counts)) findings.note(name, count);
      findings.note("pages lost during a request", await client.metric("breaks_total"));
      findings.note("steps replayed", await client.metric("replayed_steps_total"));
      findings.note("workers restarted", await client.metric("worker_restarts_total"));
      findings.require(counts["right verdicts"] >= 0.9 * lastSeed, "Fewer than nine in ten episodes came through.");
    }),
};
