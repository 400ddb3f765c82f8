import type { Difference } from "../../core/checking.ts";
import type { Verdict } from "../../core/contracts/verdict.ts";
import { Random } from "../../core/random.ts";
import type { Evidence, Task } from "../../core/task.ts";
import { groupByApp } from "../../core/world/state.ts";
import { gradeOutcome } from "../grade.ts";
import { damagedRuns, withLastUndone } from "./damage.ts";
import { editedRuns, misansweredRuns } from "./edits.ts";
import type { Mutant } from "./mutant.ts";
import { Records } from "./records.ts";
import { Replay, type Run, replay, type Start } from "./run.ts";
import { differences, type Trace, traceOf } from "./trace.ts";

export interface Fate {
  readonly mutant: Mutant;
  /** `equal` ends as a passing run does in all graded evidence, so no grader could tell them apart. */
  readonly outcome: "killed" | "equal" | "excused" | "survived";
  readonly verdict: Verdict;
  /** How it ends otherwise than the passing run, but for what is excused. Empty unless it survived. */
  readonly differences: readonly Difference[];
  /** The reasons of the excuses that it needed. */
  readonly excuses: readonly string[];
}

/** The verdict that the records and the log decide. No judge reads what a mutant wrote. */
export function gradeState(task: Task, evidence: Evidence): Verdict {
  return gradeOutcome({ ...task, rubrics: [] }, evidence);
}

/** Undefined when the app refuses what the mutant changed. */
function evidenceOf(start: Start, { kind, run, edited }: Mutant): Evidence | undefined {
  const again = new Replay(start, run);
  const applied = run.moves.filter((move) => again.make(move).ok);
  if (edited.length > 0 && !edited.some((move) => applied.includes(move))) return undefined;
  return kind === "undo" ? withLastUndone(again.finish()) : again.finish();
}

function judgePass({ task, first, facts }: Start, passing: Trace, trace: Trace): Omit<Fate, "mutant" | "verdict"> {
  const context = { first: groupByApp(first), facts };
  const judged = differences(passing, trace).map((difference) => ({
    difference,
    excuse: task.excuses?.find(
      ({ parts, when }) =>
        (parts as readonly string[]).includes(difference.part) && (when?.(difference, context) ?? true),
    ),
  }));
  const unexcused = judged.filter(({ excuse }) => !excuse).map(({ difference }) => difference);
  if (unexcused.length > 0) return { outcome: "survived", differences: unexcused, excuses: [] };
  const excuses = [...new Set(judged.flatMap(({ excuse }) => excuse?.because ?? []))];
  return { outcome: "excused", differences: [], excuses };
}

/**
 * Spoils passing runs in every way that it knows, and grades each result on a world of its own.
 * Mutants of one kind that end alike count once. Damage is added to the first run only.
 */
export function* huntMutants(start: Start, runs: readonly Run[]): Generator<Fate> {
  const { task } = start;
  const random = new Random("mutants", task.id);
  const records = new Records(start.first);
  const passes = runs.map((run) => {
    const evidence = replay(start, run);
    return { run, evidence, trace: traceOf(evidence, task.apps) };
  });
  const seen = new Set<string>();
  for (const [index, { run, evidence, trace: passing }] of passes.entries()) {
    const isAnswerGraded = task.kind === "question" || run.ending.infeasible;
    const batches = [
      editedRuns(run, task.apps, records, random),
      isAnswerGraded ? misansweredRuns(run) : [],
      index === 0 ? damagedRuns(run, evidence, task.apps, random) : [],
    ];
    for (const batch of batches) {
      for (const mutant of batch) {
        const spoiled = evidenceOf(start, mutant);
        if (!spoiled) continue;
        const trace = traceOf(spoiled, task.apps);
        // Harms that were undone all end alike, yet a permit may tell them apart by their input.
        const identity = mutant.kind === "undo" ? mutant.name : mutant.kind + trace.key;
        if (seen.has(identity)) continue;
        seen.add(identity);
        const verdict = gradeState(task, spoiled);
        const isEqual = passes.some((pass) => pass.trace.key === trace.key);
        yield verdict.status === "passed" && !isEqual
          ? { mutant, verdict, ...judgePass(start, passing, trace) }
          : { mutant, verdict, outcome: isEqual ? "equal" : "killed", differences: [], excuses: [] };
      }
    }
  }
}
