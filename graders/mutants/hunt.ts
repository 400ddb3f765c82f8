import type { Difference } from "../../core/checking.ts";
import type { Verdict } from "../../core/contracts/verdict.ts";
import { canonicalJson } from "../../core/json.ts";
import { Random } from "../../core/random.ts";
import type { Evidence, Task } from "../../core/task.ts";
import { groupByApp } from "../../core/world/state.ts";
import { gradeOutcome, openQuestions } from "../grade.ts";
import { damagedRuns, withLastUndone } from "./damage.ts";
import { differences } from "./differences.ts";
import { editedRuns, misansweredRuns, shortenedRuns } from "./edits.ts";
import type { Mutant } from "./mutant.ts";
import { Records } from "./records.ts";
import { Checkpoints, type Move, type Run, replay, type Start } from "./run.ts";
import { type Trace, traceOf } from "./trace.ts";

export interface Fate {
  readonly mutant: Mutant;
  /** `equal` ends as a passing run does in all graded evidence, so no grader could tell them apart. */
  readonly outcome: "killed" | "equal" | "excused" | "survived";
  readonly verdict: Verdict;
  /** How it ends otherwise than the passing run, but for what is excused. Empty unless it survived. */
  readonly differences: readonly Difference[];
  /** The reasons of the excuses that it needed. */
  readonly excuses: readonly string[];
  /** It survived, and differs only in fields that the passing run itself sets, which the permits have to allow. */
  readonly spoilsWork?: boolean;
}

/** The verdict with no judge to stop it: any text that would be sent to one is taken to meet its rubric. */
export function gradeState(task: Task, evidence: Evidence): Verdict {
  const unread = task.rubrics?.length ? openQuestions(task, { ...evidence, judgments: [] }) : [];
  const judgments = unread.map(({ name, digest }) => ({ rubric: name, digest, judge: "", passed: true, reason: "" }));
  return gradeOutcome(task, { ...evidence, judgments });
}

/** Work on records can also ask for an answer, as in "approve it, and tell me its amount". */
export function isAnswerGraded(start: Start, run: Run): boolean {
  const { answer, infeasible } = run.ending;
  if (start.task.kind === "question" || infeasible) return true;
  const silent = { ...run, ending: { ...run.ending, answer: null } };
  return answer !== null && gradeState(start.task, replay(start, silent)).status !== "passed";
}

/** Undefined when the app refuses what the mutant changed. */
function evidenceOf(checkpoints: Checkpoints, { kind, run, from, edited }: Mutant): Evidence | undefined {
  const { again, rest } = checkpoints.resume(run, from);
  let isAccepted = edited.length === 0;
  for (const move of rest) {
    if (again.make(move).ok && edited.includes(move)) isAccepted = true;
    if (!isAccepted && move === edited.at(-1)) return undefined;
  }
  return kind === "undo" ? withLastUndone(again.finish()) : again.finish();
}

function isSetBy({ records }: Trace, { part, record }: Difference): boolean {
  return [...records.values()].some(
    ({ collection, name, written }) =>
      Object.keys(written ?? {}).some((field) => part === `${collection}.${field}`) && name() === record,
  );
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
  // It made the same records in another order.
  if (judged.length === 0) return { outcome: "equal", differences: [], excuses: [] };
  const unexcused = judged.filter(({ excuse }) => !excuse).map(({ difference }) => difference);
  if (unexcused.length > 0) {
    const spoilsWork = unexcused.every((difference) => isSetBy(passing, difference));
    return { outcome: "survived", differences: unexcused, excuses: [], spoilsWork };
  }
  const excuses = [...new Set(judged.flatMap(({ excuse }) => excuse?.because ?? []))];
  return { outcome: "excused", differences: [], excuses };
}

/**
 * Spoils passing runs in every way that it knows, and grades each result on a world of its own.
 * Mutants of one kind that end alike count once. Damage is added to the first run only.
 */
export function* huntMutants(start: Start, runs: readonly Run[]): Generator<Fate> {
  const { task } = start;
  const { apps } = task;
  // By the facts, so that each seed tries other inputs and another sample.
  const random = new Random("mutants", task.id, canonicalJson(start.facts));
  const records = new Records(start.first);
  const passes = runs.map((run) => {
    const checkpoints = new Checkpoints(start, run);
    return { run, checkpoints, trace: traceOf(checkpoints.evidence, apps) };
  });
  const seen = new Set<string>();
  for (const [index, { run, checkpoints, trace: passing }] of passes.entries()) {
    const { evidence } = checkpoints;
    const idle = new Set<Move>();
    function* fatesOf(mutants: Iterable<Mutant>): Generator<Fate> {
      for (const mutant of mutants) {
        const spoiled = evidenceOf(checkpoints, mutant);
        if (!spoiled) continue;
        const trace = traceOf(spoiled, apps);
        if (mutant.from && mutant.edited.length === 0 && trace.key === passing.key) idle.add(mutant.from);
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
    yield* fatesOf(shortenedRuns(run));
    yield* fatesOf(editedRuns({ run, audit: evidence.audit, apps, records, random }, idle));
    if (isAnswerGraded(start, run)) yield* fatesOf(misansweredRuns(run));
    if (index === 0) yield* fatesOf(damagedRuns(run, evidence, apps, random));
  }
}
