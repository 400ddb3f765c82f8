/** What each further open episode costs, in this process and its browser. Linux only. */

import { existsSync } from "node:fs";
import { print } from "../../cli/terminal.ts";
import type { Gym } from "../../index.ts";
import { processTree, pssMegabytes } from "../process-tree.ts";
import { workgym } from "./contenders/workgym.ts";
import { freshSeed, WORKLOADS } from "./workload.ts";

const FURTHER_OF_EACH_APP = 6;

export async function measureMemory(gym: Gym): Promise<void> {
  if (!existsSync("/proc/self/smaps_rollup")) return print("Memory is measured only on Linux.\n");
  const open: { close(): Promise<void> }[] = [];
  const addOneOfEach = async () => {
    for (const workload of WORKLOADS) {
      const player = workgym(({ task }, seed) => gym.reset({ task, seed }));
      open.push(player);
      await player.reset(workload, freshSeed());
      for (const move of workload.moves) await player.step(move);
    }
    return { episodes: open.length, megabytes: pssMegabytes(processTree(process.pid)) };
  };
  const first = await addOneOfEach();
  let last = first;
  for (let added = 0; added < FURTHER_OF_EACH_APP; added++) last = await addOneOfEach();
  await Promise.all(open.map((player) => player.close()));
  const each = (last.megabytes - first.megabytes) / (last.episodes - first.episodes);
  const sizes = [first, last].map(({ episodes, megabytes }) => `${megabytes.toFixed(0)} MB with ${episodes} episodes`);
  print(`Memory (PSS): ${sizes.join(", ")}, so ${each.toFixed(0)} MB for each further one.\n`);
}
