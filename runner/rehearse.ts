import { resetSchema } from "../core/contracts/settings.ts";
import type { Verdict } from "../core/contracts/verdict.ts";
import { parseUsage } from "../core/errors.ts";
import type { Catalog, Solution } from "../core/task.ts";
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

type Script = Pick<Rehearsal, "kind" | "name"> & { readonly solve: Solution; readonly caughtBy?: string };

function problemOf({ caughtBy }: Script, { status, error, checks }: Verdict): string | null {
  // A wrong solution that merely broke off proves nothing about its check.
  if (error !== undefined) return `It did not run to its end: ${error}`;
  const failed = checks.filter(({ passed }) => !passed);
  if (caughtBy !== undefined) {
    if (failed.some(({ name }) => name === caughtBy)) return null;
    return status === "passed"
      ? `It passed, but "${caughtBy}" should fail it.`
      : `It failed, but not by "${caughtBy}".`;
  }
  const reasons = failed.map(
    ({ name, expected, found }) => `"${name}" expected ${JSON.stringify(expected)} and found ${JSON.stringify(found)}`,
  );
  return status === "passed" ? null : `It should pass, but ${reasons.join("; ")}.`;
}

/** Plays a task's reference, alternative and wrong solutions, each in an episode of its own. */
export async function rehearse(harness: Harness, catalog: Catalog, options: unknown): Promise<Rehearsal[]> {
  const { reference, alternatives, wrong } = catalog.get(parseUsage(resetSchema, options, "rehearse options").task);
  const scripts: Script[] = [
    ...(reference ? [{ kind: "reference", name: "reference", solve: reference } as const] : []),
    ...alternatives.map((one) => ({ ...one, kind: "alternative" as const })),
    ...wrong.map((one) => ({ ...one, kind: "wrong" as const })),
  ];
  const rehearsals: Rehearsal[] = [];
  for (const script of scripts) {
    const { kind, name, solve } = script;
    const episode = await harness.reset(options);
    try {
      await play(episode, { author: { kind: "script", name }, play: (player, { brief }) => solve(player, brief) }, 1);
      const verdict = episode.grade();
      rehearsals.push({
        kind,
        name,
        steps: episode.browser.steps.length,
        verdict,
        problem: problemOf(script, verdict),
      });
    } finally {
      await episode.browser.close();
    }
  }
  return rehearsals;
}
