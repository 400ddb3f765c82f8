import type { Difficulty } from "../../core/contracts/settings.ts";
import { quote } from "../../core/errors.ts";
import type { Catalog, Staged, Task } from "../../core/task.ts";
import { gradeState } from "../../graders/mutants/hunt.ts";
import { finishing, type Run, replay, type Start, startOf } from "../../graders/mutants/run.ts";
import { traceOf } from "../../graders/mutants/trace.ts";
import { blameWork, type Findings, mergeFindings, noteVerdict } from "./findings.ts";
import { offersChoice, tryPositions } from "./positions.ts";
import { passes, QUITTING } from "./shortcuts.ts";

const SET_UPS = 100;
/** The share of set-ups that one fixed behaviour may pass. */
const TOLERATED_SHARE = 0.1;
/** Solutions with commands that are repeated on every set-up. More would cost much and show the same. */
const MOST_BLIND_RUNS = 3;
const FIXED_ANSWERS = ["Yes.", "No.", "0", "1", "Not found."];

export interface SolvedSeed {
  readonly seed: number;
  readonly run: Run;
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

function setUps(catalog: Catalog, { id }: Task, difficulty: Difficulty): Staged[] {
  return Array.from({ length: SET_UPS }, (_, seed) => catalog.stage({ task: id, seed, difficulty }));
}

/** The cases that take many set-ups, none of them in a browser. */
export function checkGuessing(
  catalog: Catalog,
  task: Task,
  difficulty: Difficulty,
  solved: readonly SolvedSeed[],
): Findings {
  const findings = mergeFindings();
  const staged = setUps(catalog, task, difficulty);
  const starts = staged.map((one) => startOf(one));
  const startAt = (seed: number) => starts[seed] ?? startOf(catalog.stage({ task: task.id, seed, difficulty }));
  tryFixedRuns(findings, starts, solved);
  tryNeighbours(findings, solved, startAt);
  if (staged.some(offersChoice)) tryPositions(findings, staged, difficulty);
  else if (task.noChoiceBecause) findings.skipped.push(`Guessing by position. ${task.noChoiceBecause}`);
  else findings.skipped.push("Guessing by position: the task declares no candidates or choices.");
  return findings;
}

/** Only the guesses by position, which need no solution. */
export function checkPositions(catalog: Catalog, task: Task, difficulty: Difficulty): Findings {
  const findings = mergeFindings();
  if (!offersChoice(catalog.stage({ task: task.id, seed: 0, difficulty }))) return findings;
  tryPositions(findings, setUps(catalog, task, difficulty), difficulty);
  return findings;
}
