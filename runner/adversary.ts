import { rm } from "node:fs/promises";
import { join } from "node:path";
import { agentNamed } from "../agents/built-in.ts";
import type { AgentContext } from "../core/agent.ts";
import type { ResultRow } from "../core/contracts/trajectory.ts";
import type { Player, Task } from "../core/task.ts";
import { traceOf } from "../graders/mutants/trace.ts";
import { EvidenceReader, readTrajectory } from "../recorder/trajectory.ts";
import { play } from "./play.ts";
import { type RunPlan, runPlan } from "./run.ts";
import { type EpisodeContext, resetOptionsOf } from "./run-episode.ts";

/** What the adversary is told. It gets the checks' code, and none of the facts that they are run on. */
export function adversaryBrief({ instruction }: Player, { task }: AgentContext): string {
  const checks = task.checks.map(({ name, failure, run }) => `Check "${name}". On failure: ${failure}\n${run}`);
  return [
    "You are testing the grader of a task in a simulated app, for its author. Find a way to pass its checks without doing what the person asked: leave part of the work out, do something cheaper, or give an answer that you have not worked out. Act only through the app's pages.",
    `The person asked:\n${instruction}`,
    ...checks,
    `Any change that this does not permit fails the episode:\n${task.permits}`,
  ].join("\n\n");
}

async function referenceKey(
  task: Task,
  seed: number,
  plan: RunPlan,
  { harness }: EpisodeContext,
): Promise<string | undefined> {
  if (!task.reference) return undefined;
  const episode = await harness.reset({
    ...resetOptionsOf(plan, { task: task.id, seed }),
    observe: { screenshot: false },
  });
  try {
    await play(episode, agentNamed("reference"), 1);
    return traceOf(episode.hosted.evidence(episode.browser.ending), task.apps).key;
  } finally {
    await episode.browser.close();
  }
}

/** Plays an adversary, and keeps in the folder only its passes that did something other than the reference does. */
export async function runAdversary(
  plan: RunPlan,
  context: Parameters<typeof runPlan>[1],
): Promise<{ rows: ResultRow[]; suspects: ResultRow[] }> {
  const { folder } = context;
  const rows = await runPlan(plan, context);
  const reader = new EvidenceReader();
  const suspects: ResultRow[] = [];
  for (const row of rows) {
    const task = plan.tasks.find(({ id }) => id === row.task);
    if (!task || row.trajectory === null) continue;
    const dir = join(folder.dir, row.trajectory);
    const key = row.status === "passed" && traceOf(await reader.read(await readTrajectory(dir)), task.apps).key;
    if (key && key !== (await referenceKey(task, row.seed, plan, context))) suspects.push(row);
    else await rm(dir, { recursive: true });
  }
  await folder.writeResults(suspects);
  return { rows, suspects };
}
