import type { Difficulty } from "../../core/contracts/settings.ts";
import type { Staged } from "../../core/task.ts";
import { startOf } from "../../graders/mutants/run.ts";
import type { Findings } from "./findings.ts";
import { candidatesOf, passes, taking } from "./shortcuts.ts";

/** By how many standard deviations a guess may beat chance. A fair task goes past this once in about 700 tries. */
const TOLERATED_DEVIATIONS = 3;
const ENDS = { oldest: 0, newest: -1 };

/** One pick by position, with the odds that a pick at random would have had. */
interface Guess {
  readonly isRight: boolean;
  readonly odds: number;
}

export function offersChoice({ task, choices }: Staged): boolean {
  return task.candidates !== undefined || choices !== undefined;
}

function judge(findings: Findings, guesses: readonly Guess[], describe: (right: number, chance: number) => string) {
  const right = guesses.filter(({ isRight }) => isRight).length;
  const chance = guesses.reduce((sum, { odds }) => sum + odds, 0);
  const deviation = Math.sqrt(guesses.reduce((sum, { odds }) => sum + odds * (1 - odds), 0));
  findings.cases += guesses.length;
  if (right <= chance + TOLERATED_DEVIATIONS * deviation) return;
  const message = `${describe(right, Math.round(chance))} Plant decoys on both sides of the right one.`;
  findings.faults.push({ path: ["setup"], message });
}

function tryCandidatesAtEnds(findings: Findings, setUps: readonly Staged[], difficulty: Difficulty): void {
  const offered = setUps
    .map((staged) => startOf(staged))
    .map((start) => ({ start, candidates: candidatesOf(start) }))
    .filter(({ candidates }) => candidates.length > 0);
  for (const [end, index] of Object.entries(ENDS)) {
    const guesses = offered.map(({ start, candidates }) => ({
      isRight: passes(start, taking(start, candidates.slice(index).slice(0, 1))),
      odds: 1 / candidates.length,
    }));
    judge(
      findings,
      guesses,
      (right, chance) =>
        `At difficulty ${difficulty}, always taking the ${end} candidate passes ${right} of ${guesses.length} set-ups, where chance passes ${chance}.`,
    );
  }
}

function tryChoicesAtEnds(findings: Findings, setUps: readonly Staged[], difficulty: Difficulty): void {
  const choices = setUps.flatMap((staged) => staged.choices?.() ?? []);
  for (const name of new Set(choices.map((choice) => choice.name))) {
    const open = choices.filter((one) => one.name === name && new Set(one.areRight).size > 1);
    if (open.length === 0) {
      findings.skipped.push(
        `Guessing among "${name}" at difficulty ${difficulty}: no set-up has both a right and a wrong one.`,
      );
    }
    for (const [end, index] of Object.entries(ENDS)) {
      const guesses = open.map(({ areRight }) => ({
        isRight: areRight.at(index) === true,
        odds: areRight.filter(Boolean).length / areRight.length,
      }));
      judge(
        findings,
        guesses,
        (right, chance) =>
          `At difficulty ${difficulty}, the ${end} of "${name}" is right ${right} of ${open.length} times, where chance gives ${chance}.`,
      );
    }
  }
}

/** Always taking the oldest look-alike, or the newest, must do no better than taking one at random. */
export function tryPositions(findings: Findings, setUps: readonly Staged[], difficulty: Difficulty): void {
  tryCandidatesAtEnds(findings, setUps, difficulty);
  tryChoicesAtEnds(findings, setUps, difficulty);
}
