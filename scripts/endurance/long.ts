import { formatTable } from "../../cli/terminal.ts";
import { concurrently } from "../../runner/concurrently.ts";
import { playOut, policyFor, star, TASK } from "./policies.ts";
import { comesTrue, seedsUpTo, type Trial, withServer } from "./trial.ts";

const SAMPLES = 20;
const PLAYERS = 4;
/** One episode in this many is closed half done, and one is left to its lease. */
const UNFINISHED_EVERY = 25;
const GROWTH_ALLOWED = 1.1;
/** A helper process or a log file may come or go. */
const NOISE = 2;

const mean = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** One server plays many episodes. What it holds at rest in the last quarter is set beside the second. */
export const long: Trial = {
  size: 2000,
  run: (size, findings) =>
    withServer({}, findings, async (server) => {
      const { client } = server;
      const counts = { "right verdicts": 0, "left unfinished": 0 };

      async function playOne(seed: number): Promise<void> {
        const [isClosed, isLeft] = [0, 1].map((rest) => seed % UNFINISHED_EVERY === rest);
        const [first] = await client.reset({ task: TASK, seed, leaseMs: isLeft ? 500 : undefined });
        if (isClosed || isLeft) counts["left unfinished"]++;
        if (isLeft) return;
        if (isClosed) await client.step(first, star(first, "Order"));
        else if (findings.requireEarned(seed, await playOut(client, first, policyFor(seed))))
          counts["right verdicts"]++;
        await client.close(first);
      }

      async function sample(): Promise<Record<string, number>> {
        // Health has each worker answer, which brings the count of its worlds up to date.
        const worlds = () => client.send("GET", "/health").then(() => client.metric("worlds"));
        await comesTrue(async () => (await worlds()) === 0);
        return { worlds: await client.metric("worlds"), ...server.usage() };
      }

      const samples: Record<string, number>[] = [];
      const batchSize = Math.ceil(size / SAMPLES);
      const started = performance.now();
      for (let played = 0; played < size; played += batchSize) {
        const seeds = seedsUpTo(Math.min(batchSize, size - played)).map((seed) => played + seed);
        await concurrently(seeds, PLAYERS, playOne);
        samples.push({ episodes: played + seeds.length, ...(await sample()) });
      }
      findings.note("playing (s)", ((performance.now() - started) / 1000).toFixed(1));
      const names = Object.keys(samples[0] ?? {});
      const rows = samples.map((one) => Object.values(one).map(String));
      console.log(formatTable([names, ...rows], [...names.keys()]));
      for (const [name, count] of Object.entries(counts)) findings.note(name, count);
      findings.require((await client.metric("worker_restarts_total")) === 0, "A worker died, which would hide a leak.");

      const quarter = Math.ceil(samples.length / 4);
      for (const name of names.slice(1)) {
        const values = samples.map((one) => one[name] ?? 0);
        const [earlier, later] = [mean(values.slice(quarter, 2 * quarter)), mean(values.slice(-quarter))];
        const isLevel = name === "worlds" ? Math.max(...values) === 0 : later <= earlier * GROWTH_ALLOWED + NOISE;
        findings.require(isLevel, `Not level: ${name} went from ${earlier} to ${later}.`);
      }
    }),
};
