import { resetSchema } from "../core/contracts/settings.ts";
import type { Verdict } from "../core/contracts/verdict.ts";
import { parseUsage } from "../core/errors.ts";
import type { Catalog, Evidence, Solution, Staged, Task } from "../core/task.ts";
import { OBSTACLE_CHECK } from "../graders/grade.ts";
import type { Harness } from "../harness/harness.ts";
import { play } from "./play.ts";

/** How one scripted solution of a task fared. */
export interface Rehearsal {
  readonly kind: "reference" | "alternative" | "wrong";
  readonly name: string;
  readonly steps: number;
  readonly verdict: Verdict;
  /** Why the verdict is not the one that this solution should get. Null when it is. */
  readonly problem: string | null;
}

interface Script extends Pick<Rehearsal, "kind" | "name"> {
  readonly solve: Solution;
  readonly caughtBy?: string;
  /** Where the task's definition has it. */
  readonly path: readonly (string | number)[];
}

/** A rehearsal, with all that its episode left. */
export interface Performance {
  readonly script: Script;
  readonly rehearsal: Rehearsal;
  readonly staged: Staged;
  readonly evidence: Evidence;
}

export function problemWithPass({ status, checks }: Verdict): string | null {
  const reasons = checks
    .filter(({ passed }) => !passed)
    .map(
      ({ name, expected, found }) =>
        `"${name}" expected ${JSON.stringify(expected)} and found ${JSON.stringify(found)}`,
    );
  return status === "passed" ? null : `It should pass, but ${reasons.join("; ")}.`;
}

export function problemOf({ caughtBy }: Script, verdict: Verdict): string | null {
  const { status, error, checks } = verdict;
  const named = (name: string | undefined) => checks.find((check) => check.name === name);
  // A feasible seed and an infeasible one have different checks, and a mistake for the one says nothing of the other.
  const isForOtherSeeds = named(OBSTACLE_CHECK) ? caughtBy !== undefined : caughtBy === OBSTACLE_CHECK;
  if (isForOtherSeeds && status !== "error" && !named(caughtBy)) return null;
  // A wrong solution that merely broke off proves nothing about its check.
  if (error !== undefined) return `It did not run to its end: ${error}`;
  if (caughtBy === undefined) return problemWithPass(verdict);
  if (named(caughtBy)?.passed === false) return null;
  return status === "passed" ? `It passed, but "${caughtBy}" should fail it.` : `It failed, but not by "${caughtBy}".`;
}

export function scriptsOf({ reference, alternatives, wrong }: Task): Script[] {
  return [
    ...(reference ? [{ kind: "reference", name: "reference", solve: reference, path: ["reference"] } as const] : []),
    ...alternatives.map((one, index) => ({ ...one, kind: "alternative" as const, path: ["alternatives", index] })),
    ...wrong.map((one, index) => ({ ...one, kind: "wrong" as const, path: ["wrong", index] })),
  ];
}

/** Plays one scripted solution in an episode of its own. */
export async function perform(harness: Harness, options: unknown, script: Script): Promise<Performance> {
  const { kind, name, solve } = script;
  const episode = await harness.reset(options);
  const { browser, hosted } = episode;
  try {
    await play(episode, { author: { kind: "script", name }, play: (player, { brief }) => solve(player, brief) }, 1);
    const verdict = episode.grade();
    const rehearsal = { kind, name, steps: browser.steps.length, verdict, problem: problemOf(script, verdict) };
    return { script, rehearsal, staged: hosted.staged, evidence: hosted.evidence(browser.ending) };
  } finally {
    await browser.close();
  }
}

/** Plays a task's reference, alternative and wrong solutions. */
export async function rehearse(harness: Harness, catalog: Catalog, options: unknown): Promise<Rehearsal[]> {
  const task = catalog.get(parseUsage(resetSchema, options, "rehearse options").task);
  const rehearsals: Rehearsal[] = [];
  for (const script of scriptsOf(task)) rehearsals.push((await perform(harness, options, script)).rehearsal);
  return rehearsals;
}
