import type { Staged, Task } from "../../core/task.ts";
import { isPlayedOn, scriptsOf, titleOf } from "../scripts.ts";
import { blameCheck, type Findings } from "./findings.ts";

/** How many seeds are searched for one that plays a solution. */
const SEEDS_SEARCHED = 100;

/** Says what the given seeds left untried, and which seed would try it. Returns the checks that wait for such a seed. */
function noteUnplayed(findings: Findings, task: Task, seeds: readonly number[], stage: (seed: number) => Staged) {
  const given = seeds.map(stage);
  const firstSeed = (wanted: (staged: Staged) => boolean) =>
    Array.from({ length: SEEDS_SEARCHED }, (_, index) => index + 1).find((seed) => wanted(stage(seed)));

  for (const side of task.whenInfeasible ? ["feasible", "infeasible"] : []) {
    const isOnSide = ({ obstacle }: Staged) => (obstacle === undefined) === (side === "feasible");
    const seed = given.some(isOnSide) ? undefined : firstSeed(isOnSide);
    if (seed !== undefined) findings.skipped.push(`Any ${side} seed: the first is ${seed}.`);
  }
  const unplayed = scriptsOf(task).filter((script) => !given.some((staged) => isPlayedOn(script, staged)));
  for (const script of unplayed) {
    const seed = firstSeed((staged) => isPlayedOn(script, staged));
    const where = seed === undefined ? `none of seeds 1 to ${SEEDS_SEARCHED} at this difficulty` : `seed ${seed}`;
    findings.skipped.push(`${titleOf(script)}: it is played on ${where}.`);
  }
  return unplayed.flatMap(({ caughtBy }) => caughtBy ?? []);
}

interface Coverage {
  readonly seeds: readonly number[];
  /** Whether mutants were made of a run that did the work. Without them, too few cases were tried to blame a check. */
  readonly hasMutants: boolean;
  stage(seed: number): Staged;
}

/** Every named check must be failed by some case, and every solution played on some seed. */
export function tryCoverage(findings: Findings, task: Task, { seeds, hasMutants, stage }: Coverage): void {
  const waiting = noteUnplayed(findings, task, seeds, stage);
  const unfailed = task.checks.map(({ name }) => name).filter((name) => !findings.failedChecks.includes(name));
  const excused = unfailed.filter((name) => !hasMutants || waiting.includes(name));
  if (excused.length > 0) {
    const reason = hasMutants
      ? "these seeds play no solution that does"
      : "no solution does, and the work has no mutants";
    findings.skipped.push(`Failing ${excused.join(", ")}: ${reason}.`);
  }
  for (const name of unfailed.filter((one) => !excused.includes(one))) {
    const message = `No case fails "${name}", so it may be unable to fail. Mend it, or add a wrong solution that it catches.`;
    findings.faults.push({ ...blameCheck(task, name), message });
  }
}
