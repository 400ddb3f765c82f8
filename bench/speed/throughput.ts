/** Steps a second with every core busy, resets included. */

import { availableParallelism } from "node:os";
import { formatTable, print } from "../../cli/terminal.ts";
import type { Gym } from "../../index.ts";
import { timed } from "../timing.ts";
import type { Contender } from "./contenders/contender.ts";
import { launchPlainBrowser, plainPlaywright } from "./contenders/playwright.ts";
import { workgym } from "./contenders/workgym.ts";
import { freshSeed, WORKLOADS } from "./workload.ts";

/** One for each app at least, so that each stays in its app and a warm page is of use. */
const PLAYERS = Math.max(1, Math.round((2 * availableParallelism()) / WORKLOADS.length)) * WORKLOADS.length;
const EPISODES_A_TURN = 2;

async function playTurn(players: readonly Contender[]): Promise<number> {
  const playing = players.map(async (player, at) => {
    const workload = WORKLOADS[at % WORKLOADS.length];
    for (let played = 0; workload && played < EPISODES_A_TURN; played++) {
      await player.reset(workload, freshSeed());
      for (const move of workload.moves) await player.step(move);
    }
    return EPISODES_A_TURN * (workload?.moves.length ?? 0);
  });
  return (await Promise.all(playing)).reduce((sum, steps) => sum + steps, 0);
}

export async function compareThroughput(gym: Gym, rounds: number): Promise<void> {
  const plain = await launchPlainBrowser();
  const teams = Object.entries({
    workgym: () => workgym(({ task }, seed) => gym.reset({ task, seed })),
    "workgym, text only": () => workgym(({ task }, seed) => gym.reset({ task, seed, observe: { screenshot: false } })),
    "plain Playwright": () => plainPlaywright(gym, plain),
  }).map(([name, make]) => ({ name, players: Array.from({ length: PLAYERS }, make), steps: 0, ms: 0 }));
  for (let round = 0; round <= Math.ceil(rounds / 2); round++) {
    for (const team of teams) {
      let steps = 0;
      const ms = await timed(async () => (steps = await playTurn(team.players)));
      if (round > 0) Object.assign(team, { steps: team.steps + steps, ms: team.ms + ms });
    }
  }
  await Promise.all(teams.flatMap(({ players }) => players.map((player) => player.close())));
  await plain.close();
  const rows = teams.map(({ name, steps, ms }) => [name, String(steps), ((steps / ms) * 1000).toFixed(1)]);
  print(`${formatTable([[`${PLAYERS} EPISODES AT ONCE`, "STEPS", "A SECOND"], ...rows], [1, 2])}\n`);
}
