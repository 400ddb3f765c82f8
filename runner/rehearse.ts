import type { Agent } from "../core/agent.ts";
import { resetSchema } from "../core/contracts/settings.ts";
import type { Verdict } from "../core/contracts/verdict.ts";
import { parseUsage } from "../core/errors.ts";
import type { Catalog, Evidence, Staged } from "../core/task.ts";
import type { TakenStep } from "../harness/episode.ts";
import type { Harness } from "../harness/harness.ts";
import type { TaskEpisode } from "../harness/task-episode.ts";
import { play } from "./play.ts";
import { type Script, scriptsFor } from "./scripts.ts";

/** How one scripted solution of a task fared. */
export interface Rehearsal {
  readonly kind: Script["kind"];
  readonly name: string;
  readonly steps: number;
  readonly verdict: Verdict;
  /** Why the verdict is not the one that this solution should get. Null when it is. */
  readonly problem: string | null;
}

/** A rehearsal, with all that its episode left. */
export interface Performance {
  readonly script: Script;
  readonly rehearsal: Rehearsal;
  readonly staged: Staged;
  readonly evidence: Evidence;
  /** Empty for one that was graded from another's episode. */
  readonly taken: readonly TakenStep[];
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
  // A wrong solution that merely broke off proves nothing about its check.
  if (error !== undefined) return `It did not run to its end: ${error}`;
  if (caughtBy === undefined) return problemWithPass(verdict);
  if (checks.some(({ name, passed }) => name === caughtBy && !passed)) return null;
  const failed = checks.filter(({ passed }) => !passed).map(({ name }) => `"${name}"`);
  const outcome =
    status === "passed"
      ? `It passed, but "${caughtBy}" should fail it.`
      : `It failed, but not by "${caughtBy}": by ${failed.join(", ")}.`;
  return `${outcome} If it is a mistake only on other seeds, say which with \`on\`.`;
}

/** Plays one scripted solution in an episode of its own. `watch` sees it before the first step and after each. */
export async function perform(
  harness: Harness,
  options: unknown,
  script: Script,
  watch?: (episode: TaskEpisode) => void,
): Promise<Performance> {
  const { kind, name, solve } = script;
  const episode = await harness.reset(options);
  const { browser, hosted } = episode;
  try {
    const agent: Agent = { author: { kind: "script", name }, play: (player, { brief }) => solve(player, brief) };
    watch?.(episode);
    await play(episode, agent, 1, async () => watch?.(episode));
    const verdict = episode.grade();
    const rehearsal = { kind, name, steps: browser.steps.length, verdict, problem: problemOf(script, verdict) };
    return {
      script,
      rehearsal,
      staged: hosted.staged,
      evidence: hosted.evidence(browser.ending),
      taken: browser.steps,
    };
  } finally {
    await browser.close();
  }
}

/** Plays a task's reference, alternative and wrong solutions: those that make sense on this seed. */
export async function rehearse(harness: Harness, catalog: Catalog, options: unknown): Promise<Rehearsal[]> {
  const { task, seed, difficulty } = parseUsage(resetSchema, options, "rehearse options");
  const scripts = scriptsFor(catalog.stage({ task, seed, difficulty }));
  const rehearsals: Rehearsal[] = [];
  for (const script of scripts) rehearsals.push((await perform(harness, options, script)).rehearsal);
  return rehearsals;
}
