import { setTimeout as pause } from "node:timers/promises";
import type { Turn } from "../../server/wire.ts";
import { playOut, policyFor, TASK } from "./policies.ts";
import { seedsUpTo, type Trial, withServer } from "./trial.ts";

const LEASE_SECONDS = 15;
const RENEWALS_IN_A_LEASE = 5;

/** Episodes are reset all at once, wait as during a weight update, and go on all at once. A quarter keep a page. */
export const burst: Trial = {
  size: 512,
  run: (size, findings) =>
    withServer({ capacity: size + 1, live: Math.ceil(size / 4), lease: LEASE_SECONDS }, findings, async (server) => {
      const { client } = server;
      const held: Turn[] = [];
      // A renewal that fails shows as an episode that is gone.
      const renew = () => client.renew(held).catch(console.error);
      const renewing = setInterval(renew, (LEASE_SECONDS * 1000) / RENEWALS_IN_A_LEASE).unref();
      const open = async (seed: number) => {
        const [first] = await client.reset({ task: TASK, seed });
        held.push(first);
        return { seed, first };
      };
      const episodes = await findings.timed(`${size} resets`, Promise.all(seedsUpTo(size).map(open)));

      const unrenewed = await client.reset({ task: TASK, seed: 0 });
      await pause(2 * LEASE_SECONDS * 1000);
      findings.require((await client.renew(unrenewed)).length === 1, "An episode outlived a lease that ran out.");
      const { live, parked } = await client.status();
      findings.note(`after ${2 * LEASE_SECONDS} s of waiting`, `${live} live, ${parked} parked`);
      findings.note("memory (MB)", server.usage()["memory (MB)"]);
      findings.require(live + parked === size, `Only ${live + parked} of ${size} episodes outlasted the wait.`);

      const playing = episodes.map(async ({ seed, first }) =>
        findings.requireEarned(seed, await playOut(client, first, policyFor(seed))),
      );
      const results = await findings.timed("playing", Promise.all(playing));
      clearInterval(renewing);
      findings.note("right verdicts", `${results.filter(Boolean).length} of ${size}`);
      findings.note("parks", await client.metric("parks_total"));
      findings.note("steps replayed", await client.metric("replayed_steps_total"));
    }),
};
