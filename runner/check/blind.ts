import { type Action, actionSchema } from "../../core/contracts/action.ts";
import type { Scenario } from "../../core/contracts/settings.ts";
import type { Verdict } from "../../core/contracts/verdict.ts";
import { mapTargets } from "../../core/targets.ts";
import type { Catalog } from "../../core/task.ts";
import { gradeState } from "../../graders/mutants/hunt.ts";
import type { TakenStep } from "../../harness/episode.ts";
import type { Harness } from "../../harness/harness.ts";
import { type Findings, noteVerdict } from "./findings.ts";

/** One pass can be luck, so it is followed up on so many seeds in all. */
const MOST_SEEDS = 10;
/** Actions that suit one set-up in ten reach this by luck once in 200 times. */
const FAULTY_PASSES = 4;
const SEEDS_SEARCHED = 100;

/** The steps as a policy that never looks would take them: each aimed at the pixel where it once landed. */
function blindActions(steps: readonly TakenStep[]): Action[] {
  return steps.flatMap(({ action, points }) => {
    const { data } = actionSchema.safeParse(action);
    return data ? mapTargets(data, (target, at) => points[at] ?? target) : [];
  });
}

/** It stops at the first action that cannot be carried out, since the screen is then not the one that it was made for. */
async function playBlind(harness: Harness, settings: Scenario, actions: readonly Action[]): Promise<Verdict> {
  const { browser, hosted } = await harness.reset(settings);
  try {
    for (const action of actions) {
      if (browser.hasEnded || (await browser.step(action)).observation.error) break;
    }
    return gradeState(hosted.staged.task, hosted.evidence(browser.ending));
  } finally {
    await browser.close();
  }
}

function* otherFeasibleSeeds(catalog: Catalog, scenario: Scenario): Generator<number> {
  for (let ahead = 1; ahead < SEEDS_SEARCHED; ahead++) {
    const seed = (scenario.seed + ahead) % SEEDS_SEARCHED;
    if (catalog.stage({ ...scenario, seed }).obstacle === undefined) yield seed;
  }
}

/**
 * A solution's clicks and keys must fail on other seeds. Its commands name one seed's records and so fail anywhere else,
 * even where the right record is always in the same place on the screen.
 */
export async function tryBlindActions(
  findings: Findings,
  { harness, catalog }: { harness: Harness; catalog: Catalog },
  settings: Scenario,
  steps: readonly TakenStep[],
): Promise<void> {
  const task = catalog.get(settings.task);
  const actions = blindActions(steps);
  const passed: number[] = [];
  let tried = 0;
  for (const seed of otherFeasibleSeeds(catalog, settings)) {
    const verdict = await playBlind(harness, { ...settings, seed }, actions);
    findings.cases++;
    if (!noteVerdict(findings, task, `repeats these clicks and keys blind on seed ${seed}`, verdict)) return;
    if (verdict.status === "passed") passed.push(seed);
    if (passed.length === FAULTY_PASSES) {
      const message = `The clicks and keys that solve this seed also pass seeds ${passed.join(", ")}, without a look at the screen. Let the seed change where the right record stands, or what is typed.`;
      findings.faults.push({ path: ["setup"], message });
      return;
    }
    if (passed.length === 0 || ++tried === MOST_SEEDS) return;
  }
}
