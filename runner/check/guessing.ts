import type { Difficulty } from "../../core/contracts/settings.ts";
import { quote } from "../../core/errors.ts";
import type { Catalog, Task } from "../../core/task.ts";
import { gradeState } from "../../graders/mutants/hunt.ts";
import { finishing, type Run, replay, type Start, startOf } from "../../graders/mutants/run.ts";
import { traceOf } from "../../graders/mutants/trace.ts";
import { blameWork, type Findings, mergeFindings, noteVerdict } from "./findings.ts";
import { candidatesOf, passes, QUITTING, taking } from "./shortcuts.ts";

const SET_UPS = 100;
/** The share of set-ups that one fixed behaviour may pass. */
const TOLERATED_SHARE = 0.1;
/** By how many standard deviations a guess may beat chance. A fair task goes past this once in about 700 tries. */
const TOLERATED_DEVIATIONS = 3;
/** Solutions with commands that are repeated on every set-up. More would cost much and show the same. */
const MOST_BLIND_RUNS = 3;
const FIXED_ANSWERS = ["Yes.", "No.", "0", "1", "Not found."];

export interface SolvedSeed {
  readonly seed: number;
  readonly run: Run;
}

/** Always taking the oldest candidate, or the newest, must do no better than taking one at random. */
function tryPositions(findings: Findings, starts: readonly Start[], difficulty: Difficulty): void {
  const setUps = starts.map((start) => ({ start, candidates: candidatesOf(start) }));
  const offered = setUps.filter(({ candidates }) => candidates.length > 0);
  const odds = offered.map(({ candidates }) => 1 / candidates.length);
  const chance = odds.reduce((sum, one) => sum + one, 0);
  const deviation = Math.sqrt(odds.reduce((sum, one) => sum + one * (1 - one), 0));
  for (const [position, index] of Object.entries({ oldest: 0, newest: -1 })) {
    const passed = offered.filter(({ start, candidates }) =>
      passes(start, taking(start, candidates.slice(index).slice(0, 1))),
    );
    findings.cases += offered.length;
    if (passed.length <= chance + TOLERATED_DEVIATIONS * deviation) continue;
    const message = `At difficulty ${difficulty}, always taking the ${position} candidate passes ${passed.length} of ${offered.length} set-ups, where chance passes ${Math.round(chance)}. Plant decoys on both sides of the right one.`;
    findings.faults.push({ path: ["setup"], message });
  }
}

/** No one behaviour may pass many set-ups without looking at them. */
function tryFixedRuns(findings: Findings, starts: readonly Start[], solved: readonly SolvedSeed[]): void {
  const isQuestion = starts[0]?.task.kind === "question";
  const leftOut = solved
    .filter(({ run }) => run.moves.some(({ effect }) => effect !== "incidental"))
    .slice(MOST_BLIND_RUNS);
  const runs: [string, Run][] = [
    ["Giving up with no reason", finishing(QUITTING, true)],
    ...(isQuestion ? FIXED_ANSWERS : []).map((one): [string, Run] => [`Answering ${quote(one)}`, finishing(one)]),
    ...solved
      .filter((one) => !leftOut.includes(one))
      .map(({ seed, run }): [string, Run] => [`Repeating the solution of seed ${seed} blind`, run]),
  ];
  for (const [doing, run] of runs) {
    const passed = starts.filter((start) => passes(start, run)).length;
    findings.cases += starts.length;
    if (passed <= starts.length * TOLERATED_SHARE) continue;
    const message = `${doing} passes ${passed} of ${starts.length} set-ups, and a tenth is the most allowed. Let the seed change what is right.`;
    findings.faults.push({ path: ["setup"], message });
  }
}

/** Each seed's solution must fail on the next seed, unless it ends there as that seed's own solution does. */
function tryNeighbours(findings: Findings, solved: readonly SolvedSeed[], startAt: (seed: number) => Start): void {
  for (const [index, own] of solved.entries()) {
    const other = solved.at(index - 1) as SolvedSeed;
    if (other === own) continue;
    const start = startAt(own.seed);
    const { task } = start;
    const evidence = replay(start, other.run);
    const verdict = gradeState(task, evidence);
    const doing = `repeats the solution of seed ${other.seed} blind on seed ${own.seed}`;
    findings.cases++;
    if (!noteVerdict(findings, task, doing, verdict) || verdict.status !== "passed") continue;
    // Two answers in different words may say the same, so only the records tell that other work was needed.
    const [blind, sighted] = [evidence, replay(start, own.run)].map(
      (one) => traceOf({ ...one, ending: own.run.ending }, task.apps).key,
    );
    if (blind === sighted) continue;
    findings.faults.push({
      ...blameWork(task, verdict),
      message: `A run passes that ${doing}, which needs other work.`,
    });
  }
}

function startAt(catalog: Catalog, { id }: Task, seed: number, difficulty: Difficulty): Start {
  return startOf(catalog.stage({ task: id, seed, difficulty }));
}

function setUps(catalog: Catalog, task: Task, difficulty: Difficulty): Start[] {
  return Array.from({ length: SET_UPS }, (_, seed) => startAt(catalog, task, seed, difficulty));
}

/** The cases that take many set-ups, none of them in a browser. */
export function checkGuessing(
  catalog: Catalog,
  task: Task,
  difficulty: Difficulty,
  solved: readonly SolvedSeed[],
): Findings {
  const findings = mergeFindings();
  const starts = setUps(catalog, task, difficulty);
  tryFixedRuns(findings, starts, solved);
  tryNeighbours(findings, solved, (seed) => starts[seed] ?? startAt(catalog, task, seed, difficulty));
  if (task.candidates) tryPositions(findings, starts, difficulty);
  else findings.skipped.push("Taking the oldest, the newest or every candidate: the task declares no candidates.");
  return findings;
}

/** Only the guesses by position, which need no solution. */
export function checkPositions(catalog: Catalog, task: Task, difficulty: Difficulty): Findings {
  const findings = mergeFindings();
  tryPositions(findings, setUps(catalog, task, difficulty), difficulty);
  return findings;
}
