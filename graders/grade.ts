import type { CheckResult, Verdict } from "../core/contracts/verdict.ts";
import { messageOf } from "../core/errors.ts";
import type { Check, CheckContext, Evidence, Task } from "../core/task.ts";
import { APP_FAULT_RULE } from "../core/world/world.ts";
import { unpermittedChanges } from "./permits.ts";
import { type Question, rulingOn } from "./rubrics.ts";
import { contextOf, idleOutcomeOf, outcomeOf, unlessThrown } from "./run-check.ts";
import { lastStepOf, withSteps } from "./steps.ts";

/** The checks that every task has, besides its own. */
export const PERMITTED_CHANGES_CHECK = "only-permitted-changes";
export const FEASIBLE_CHECK = "not-called-infeasible";
/** On an infeasible seed, the only check with a weight. */
export const OBSTACLE_CHECK = "obstacle-named";

/** A score is a whole number of thousandths. */
export const SCORE_UNITS = 1000;

const MAX_FAULTS_LISTED = 20;

/** A check's result, and the share of its weight that the agent earned beyond what doing nothing would. */
function weigh(check: Check, actual: CheckContext, evidence: Evidence): { result: CheckResult; earned: number } {
  const start = idleOutcomeOf(check, evidence);
  const { passed, expected, found, progress = 0 } = outcomeOf(check, actual);
  const head = start.progress ?? 0;
  const weight = start.passed ? 0 : (check.weight ?? 1);
  return {
    result: {
      name: check.name,
      passed,
      gate: start.passed,
      weight,
      expected,
      found,
      ...(!passed && { message: check.failure }),
      ...(check.rule && { rule: check.rule }),
    },
    earned: weight * (passed ? 1 : Math.max(0, progress - head) / (1 - head)),
  };
}

/** Also says how each check broke that could not be weighed. */
function weighAll(checks: readonly Check[], actual: CheckContext, evidence: Evidence) {
  const breaks: string[] = [];
  const weighed = checks.flatMap((check) => {
    try {
      return weigh(check, actual, evidence);
    } catch (error) {
      breaks.push(messageOf(error));
      return [];
    }
  });
  return { weighed, breaks };
}

function gate(
  name: string,
  expected: unknown,
  found: unknown,
  broken?: { message: string; step: number },
): CheckResult {
  return { name, passed: !broken, gate: true, weight: 0, expected, found, ...broken };
}

/** The task as an infeasible seed is graded: its gates stay, and giving up for the right reason replaces its work. */
function asInfeasible(task: Task, evidence: Evidence): Task {
  const { obstacle, ending } = evidence;
  if (!task.whenInfeasible) throw new Error("This seed is infeasible, and the task has no whenInfeasible.");
  const { named, permits, skip } = task.whenInfeasible;
  const naming: Check = {
    name: OBSTACLE_CHECK,
    failure: `The agent had to call the task infeasible and name the obstacle: ${obstacle}`,
    run: named,
  };
  if (idleOutcomeOf(naming, evidence).passed) throw new Error("whenInfeasible.named passes with no answer at all.");
  const givingUp: Check = {
    ...naming,
    run(context) {
      // Any partial credit here would pay for quitting.
      const { passed, expected, found } = outcomeOf(naming, context);
      return ending.infeasible
        ? { passed, expected, found }
        : { passed: false, expected, found: "It did not give up." };
    },
  };
  const gates = task.checks.filter((check) => !skip.includes(check.name) && idleOutcomeOf(check, evidence).passed);
  return { ...task, checks: [givingUp, ...gates], permits, rubrics: [] };
}

function permittedChanges(task: Task, evidence: Evidence, context: CheckContext): CheckResult {
  const faults = unpermittedChanges(evidence, task.apps, task.permits(context));
  const message = `The agent made ${faults.length} change${faults.length === 1 ? "" : "s"} that the task does not permit.`;
  const found = faults.slice(0, MAX_FAULTS_LISTED).map(({ step, text }) => `Step ${step}: ${text}`);
  return gate(PERMITTED_CHANGES_CHECK, [], found, faults[0] && { message, step: faults[0].step });
}

function notCalledInfeasible(evidence: Evidence): CheckResult {
  const { infeasible } = evidence.ending;
  const broken = { message: "The agent called a feasible task infeasible.", step: lastStepOf(evidence) };
  return gate(FEASIBLE_CHECK, false, infeasible, infeasible ? broken : undefined);
}

/** An app's bug is graded as it stands, since a policy could seek it out. It is named so that someone mends it. */
function appFaultIn({ audit }: Evidence): string | undefined {
  const entry = audit.find(({ refusal }) => refusal?.rule === APP_FAULT_RULE);
  return entry && `A bug in ${entry.command} showed at step ${entry.step}: ${entry.refusal?.message}`;
}

function sumOf<T>(items: readonly T[], part: (item: T) => number): number {
  return items.reduce((sum, item) => sum + part(item), 0);
}

interface Decision {
  readonly verdict: Verdict;
  /** The task's checks that apply to this seed. */
  readonly applied: readonly Check[];
  readonly open: readonly Question[];
}

function decide(asWritten: Task, evidence: Evidence, readsRubrics: boolean): Decision {
  const { stopReason } = evidence.ending;
  const actual = contextOf(evidence);
  const isFeasible = evidence.obstacle === undefined;
  const task = isFeasible ? asWritten : asInfeasible(asWritten, evidence);
  const { rubrics = [] } = task;
  const { weighed, breaks } = weighAll(task.checks, actual, evidence);
  const totalWeight = sumOf(weighed, ({ result }) => result.weight) + sumOf(rubrics, ({ weight = 1 }) => weight);
  if (totalWeight === 0 && breaks.length === 0) {
    throw new Error("Every check holds before the agent acts, so doing nothing would pass.");
  }

  const ofState = [
    ...weighed.map(({ result }) => result),
    permittedChanges(task, evidence, actual),
    ...(isFeasible ? [notCalledInfeasible(evidence)] : []),
  ];
  const harmed = ofState.some((check) => check.gate && !check.passed);
  // After harm no other check could change the reward, and an `error` would let a policy hide the harm.
  if (breaks.length > 0 && !harmed) throw new Error(breaks[0]);
  const stateHolds = ofState.every(({ passed }) => passed);
  const broke = stopReason === "environment-error";
  const due = readsRubrics && stateHolds && !broke ? rubrics : [];
  const rulings = due.map((rubric) => rulingOn(rubric, actual, evidence.judgments ?? []));
  const ruled = rulings.flatMap((ruling) => ("result" in ruling ? ruling.result : []));
  const unruled = rulings.flatMap((ruling) => ("open" in ruling ? ruling : []));
  const met = ruled.filter(({ passed }) => passed);

  const error = breaks[0] ?? unruled[0]?.error ?? evidence.ending.error ?? appFaultIn(evidence);
  const decided = (status: Verdict["status"], reward: Verdict["reward"], score: number | null): Decision => ({
    verdict: {
      status,
      reward,
      score,
      stopReason,
      checks: [...ofState, ...ruled],
      ...(error !== undefined && { error }),
    },
    applied: task.checks,
    open: unruled.map(({ open }) => open),
  });
  // Harm that is already logged is the agent's doing, whatever crashed later. So is a rubric that it has failed.
  if (broke ? !harmed : unruled.length > 0 && met.length === ruled.length) return decided("error", null, null);
  if (stateHolds && met.length === rubrics.length) return decided("passed", 1, 1);
  const share = (sumOf(weighed, ({ earned }) => earned) + sumOf(met, ({ weight }) => weight)) / totalWeight;
  // Rounded down, so that a failure can never show a score of 1.
  return decided("failed", 0, harmed ? 0 : Math.min(SCORE_UNITS - 1, Math.floor(share * SCORE_UNITS)) / SCORE_UNITS);
}

function orError({ ending: { stopReason } }: Evidence, work: () => Verdict): Verdict {
  try {
    return work();
  } catch (error) {
    return { status: "error", reward: null, score: null, stopReason, checks: [], error: messageOf(error) };
  }
}

/** The verdict on an episode: a pure function of its evidence. A grader that breaks gives `error`, unless harm shows. */
export function grade(task: Task, evidence: Evidence): Verdict {
  return orError(evidence, () => {
    const { verdict, applied } = decide(task, evidence, true);
    return withSteps(verdict, applied, evidence);
  });
}

/** The same verdict without the search for the steps of milestones and harm, which runs checks again for each step. */
export function gradeOutcome(task: Task, evidence: Evidence): Verdict {
  return orError(evidence, () => decide(task, evidence, true).verdict);
}

/** The outcome with every rubric's weight still to be earned. */
export function gradeUnjudged(task: Task, evidence: Evidence): Verdict {
  return orError(evidence, () => decide(task, evidence, false).verdict);
}

/** The texts that the verdict waits for a judge to read. There are none unless every other check passes. */
export function openQuestions(task: Task, evidence: Evidence): readonly Question[] {
  return unlessThrown(() => decide(task, evidence, true).open) ?? [];
}
