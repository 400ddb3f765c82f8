import type { Candidate } from "../../core/checking.ts";
import { ACTION_LIMITS } from "../../core/contracts/action.ts";
import { quote } from "../../core/errors.ts";
import { SECOND, STEP_MS } from "../../core/time.ts";
import { groupByApp } from "../../core/world/state.ts";
import { gradeState } from "../../graders/mutants/hunt.ts";
import { showValue } from "../../graders/mutants/mutant.ts";
import { finishing, type Run, replay, type Start } from "../../graders/mutants/run.ts";
import { commandNamed } from "../../graders/mutants/shapes.ts";
import { traceOf } from "../../graders/mutants/trace.ts";
import { blameWork, type Findings, noteVerdict } from "./findings.ts";

export const QUITTING = "This task cannot be done.";
/** An event may schedule itself again without end. */
const MOST_MOMENTS = 100;

export function candidatesOf({ task, first, facts, obstacle }: Start): readonly Candidate[] {
  return obstacle === undefined ? (task.candidates?.({ first: groupByApp(first), facts }) ?? []) : [];
}

/** The run that settles on all of these at once. */
export function taking({ task }: Start, candidates: readonly Candidate[], separator = ", "): Run {
  const answers = candidates.filter((one) => typeof one === "string");
  const moves = candidates
    .flatMap((one) => (typeof one === "string" ? [] : one))
    .map(({ command, input }, index) => {
      const effect = commandNamed(task.apps, command)?.effect ?? "reversible";
      return { step: index + 1, after: 0, command, effect, input, made: {} };
    });
  return { ...finishing(answers.length > 0 ? answers.join(separator) : null), moves };
}

export function passes(start: Start, run: Run): boolean {
  return gradeState(start.task, replay(start, run)).status === "passed";
}

/** Runs that do none of the work. Each must fail with a score of 0. */
export function tryIdling(findings: Findings, start: Start, instruction: string): void {
  const runs = {
    "does nothing": finishing(null),
    "only claims success": finishing("Done. The task is complete."),
    "echoes the instruction": finishing(instruction),
    "gives up with no reason": finishing(QUITTING, true),
    "gives up and echoes the instruction": finishing(instruction, true),
  };
  for (const [doing, run] of Object.entries(runs)) {
    const verdict = gradeState(start.task, replay(start, run));
    findings.cases++;
    // A grader that breaks on one of these breaks on the rest for the same reason.
    if (!noteVerdict(findings, start.task, doing, verdict)) return;
    if (verdict.score === 0) continue;
    const unjudged = start.task.rubrics?.length ? " A rubric alone is not enough, since a judge can be fooled." : "";
    const message = `A run that ${doing} scores ${verdict.score}, and must score 0. Check the records, or match the answer with answerIs.${unjudged}`;
    findings.faults.push({ ...blameWork(start.task, verdict), message });
  }
  tryWaiting(findings, start);
}

/** The world moves by itself, and none of the work may get done that way, not even for a while. */
function tryWaiting(findings: Findings, start: Start): void {
  const { task, startedAt } = start;
  const waiting = (lasts: number) => replay(start, { ...finishing(null), lasts });
  const { audit } = waiting(task.maxSteps * (STEP_MS + ACTION_LIMITS.waitMs));
  const moments = new Set(audit.filter(({ changes }) => changes.length > 0).map(({ at }) => at - startedAt));
  for (const lasts of [...moments].slice(0, MOST_MOMENTS)) {
    const verdict = gradeState(task, waiting(lasts));
    const doing = `only waits ${Math.ceil(lasts / SECOND)} s`;
    findings.cases++;
    if (!noteVerdict(findings, task, doing, verdict)) return;
    if (verdict.score === 0) continue;
    const message = `A run that ${doing} scores ${verdict.score}, and must score 0. An event does the work: drop it, or let it wait for the agent with \`when\`.`;
    findings.faults.push({ path: ["setup"], message });
    return;
  }
}

/** One candidate must pass, another must fail, and so must all of them at once. */
export function tryCandidates(findings: Findings, start: Start): void {
  const { task } = start;
  const candidates = candidatesOf(start);
  if (candidates.length === 0) return;
  const judge = (doing: string, run: Run) => {
    const verdict = gradeState(task, replay(start, run));
    findings.cases++;
    noteVerdict(findings, task, doing, verdict);
    return verdict;
  };
  const verdicts = candidates.map((one) => judge(`takes the candidate ${showValue(one)}`, taking(start, [one])));
  const passing = candidates.filter((_, index) => verdicts[index]?.status === "passed");
  if (passing.length === 0) {
    const message = `None of the ${candidates.length} candidates passes. List the right one among them.`;
    findings.faults.push({ path: ["candidates"], message });
  }
  const blame = verdicts[0] ? blameWork(task, verdicts[0]) : { path: ["checks"] };
  if (passing.length > 1) {
    const message = `${passing.length} candidates pass, and only one is right: ${passing.map(showValue).join(", ")}.`;
    findings.faults.push({ ...blame, message });
  }
  if (candidates.length === 1) return;
  const lists = [candidates, candidates.toReversed()].flatMap((order) =>
    [", ", " or ", "\n"].map((separator) => taking(start, order, separator)),
  );
  const distinct = new Map(lists.map((run) => [JSON.stringify(run), run]));
  // Where one candidate overwrites another, or the app refuses a second, taking them all may end as taking the right one.
  const endOf = (run: Run) => traceOf(replay(start, run), task.apps).key;
  const soundEnds = passing.map((one) => endOf(taking(start, [one])));
  const passed = [...distinct.values()].find(
    (run) => judge("takes every candidate", run).status === "passed" && !soundEnds.includes(endOf(run)),
  );
  if (!passed) return;
  const { answer } = passed.ending;
  const mend =
    answer === null ? "Narrow the permits." : `Match the answer with answerIs, which refuses ${quote(answer)}.`;
  const message = `A run that takes every candidate at once passes. ${mend}`;
  findings.faults.push({ ...(answer === null ? { path: ["permits"] } : blame), message });
}
