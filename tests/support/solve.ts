import type { ResetOptions } from "../../core/contracts/settings.ts";
import type { Solution } from "../../core/task.ts";
import type { Harness } from "../../harness/harness.ts";
import { play } from "../../runner/play.ts";

/** Plays one scripted solution in a real browser and grades it. A script that breaks shows in `verdict.error`. */
export async function solve(harness: Harness, options: ResetOptions, solution: Solution) {
  const episode = await harness.reset(options);
  try {
    const author = { kind: "script", name: "test" } as const;
    await play(episode, { author, play: (player, { brief }) => solution(player, brief) }, 1);
    const verdict = episode.grade();
    const failedChecks = verdict.checks.filter(({ passed }) => !passed).map(({ name }) => name);
    return { episode, verdict, failedChecks, steps: episode.browser.steps.length };
  } finally {
    await episode.browser.close();
  }
}
