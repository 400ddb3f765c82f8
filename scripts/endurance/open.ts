import { playOut, policyFor, TASK } from "./policies.ts";
import { seedsUpTo, type Trial, withServer } from "./trial.ts";

/** Every episode has a page at the same time. None may be rebuilt, which would hide a crash. */
export const open: Trial = {
  size: 128,
  run: (size, findings) =>
    withServer({ capacity: size, live: size, rebuilds: 0 }, findings, async (server) => {
      const { client } = server;
      const before = server.usage()["memory (MB)"];
      const resets = seedsUpTo(size).map(async (seed) => {
        const [first] = await client.reset({ task: TASK, seed, leaseMs: 86_400_000 });
        return { seed, first };
      });
      const episodes = await findings.timed(`${size} resets`, Promise.all(resets));
      const { live } = await client.status();
      findings.note("live at once", live);
      findings.require(live === size, `Only ${live} of ${size} episodes have a page. Is memory short?`);
      const usage = server.usage();
      for (const [name, figure] of Object.entries(usage)) findings.note(name, figure);
      findings.note("memory for each episode (MB)", Math.round((usage["memory (MB)"] - before) / size));

      const playing = episodes.map(async ({ seed, first }) =>
        findings.requireEarned(seed, await playOut(client, first, policyFor(seed))),
      );
      const results = await findings.timed("playing", Promise.all(playing));
      findings.note("right verdicts", `${results.filter(Boolean).length} of ${size}`);
      findings.require((await client.metric("replayed_steps_total")) === 0, "Some episodes were rebuilt.");
    }),
};
