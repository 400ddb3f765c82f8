import { z } from "zod";
import type { CheckResult, Verdict } from "../core/contracts/verdict.ts";
import { describeIssues, messageOf } from "../core/errors.ts";
import type { Check, CheckContext, CheckOutcome, Evidence, Task } from "../core/task.ts";
import { groupByApp } from "../core/world/state.ts";
import { APP_FAULT_RULE } from "../core/world/world.ts";
import { unpermittedChanges } from "./permits.ts";

/** The checks that every task has, besides its own. */
export const PERMITTED_CHANGES_CHECK = "only-permitted-changes";
export const FEASIBLE_CHECK = "not-called-infeasible";
/** On an infeasible seed, the only check with a weight. */
export const OBSTACLE_CHECK = "obstacle-named";

const MAX_FAULTS_LISTED = 20;

const outcomeSchema = z.object({
  passed: z.boolean(),
  expected: z.unknown(),
  found: z.unknown(),
  progress: z.number().min(0).lt(1).optional(),
});

function contextOf({ first, last, audit, ending, facts, actor, startedAt }: Evidence): CheckContext {
  return { first: groupByApp(first), last: groupByApp(last), audit, answer: ending.answer, facts, actor, startedAt };
}

function outcomeOf(check: Check, context: CheckContext): CheckOutcome {
  try {
    const parsed = outcomeSchema.safeParse(check.run(context));
    if (!parsed.success) throw new Error(`it must return { passed, expected, found }: ${describeIssues(parsed.error)}`);
    // Through JSON, so that a live verdict equals one read back from a file.
    return JSON.parse(JSON.stringify(parsed.data, (key, value) => (key === "progress" ? value : (value ?? null))));
  } catch (error) {
    throw new Error(`Check "${check.name}" broke: ${messageOf(error)}`);
  }
}

/** A check's result, and the share of its weight that the agent earned beyond what doing nothing would. */
function judge(check: Check, actual: CheckContext, idle: CheckContext): { result: CheckResult; earned: number } {
  const start = outcomeOf(check, idle);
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
      ...failure(passed, check.failure),
    },
    earned: weight * (passed ? 1 : Math.max(0, progress - head) / (1 - head)),
  };
}

function failure(passed: boolean, message: string): { message?: string } {
  return passed ? {} : { message };
}

function gate(name: string, passed: boolean, expected: unknown, found: unknown, message: string): CheckResult {
  return { name, passed, gate: true, weight: 0, expected, found, ...failure(passed, message) };
}

/** The task as an infeasible seed is graded: its gates stay, and giving up for the right reason replaces its work. */
function asInfeasible(task: Task, { obstacle, ending }: Evidence, idle: CheckContext): Task {
  if (!task.whenInfeasible) throw new Error("This seed is infeasible, and the task has no whenInfeasible.");
  const { named, permits, skip } = task.whenInfeasible;
  const naming: Check = {
    name: OBSTACLE_CHECK,
    failure: `The agent had to call the task infeasible and name the obstacle: ${obstacle}`,
    run: named,
  };
  if (outcomeOf(naming, idle).passed) throw new Error("whenInfeasible.named passes with no answer at all.");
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
  const gates = task.checks.filter((check) => !skip.includes(check.name) && outcomeOf(check, idle).passed);
  return { ...task, checks: [givingUp, ...gates], permits };
}

function permittedChanges(task: Task, evidence: Evidence, context: CheckContext): CheckResult {
  const faults = unpermittedChanges(evidence, task.apps, task.permits(context));
  const message = `The agent made ${faults.length} change${faults.length === 1 ? "" : "s"} that the task does not permit.`;
  return gate(PERMITTED_CHANGES_CHECK, faults.length === 0, [], faults.slice(0, MAX_FAULTS_LISTED), message);
}

/** An app's bug is graded as it stands, since a policy could seek it out. It is named so that someone mends it. */
function appFaultIn({ audit }: Evidence): string | undefined {
  const entry = audit.find(({ refusal }) => refusal?.rule === APP_FAULT_RULE);
  return entry && `A bug in ${entry.command} showed at step ${entry.step}: ${entry.refusal?.message}`;
}

function decide(asWritten: Task, evidence: Evidence): Verdict {
  const { stopReason, infeasible, error = appFaultIn(evidence) } = evidence.ending;
  const actual = contextOf(evidence);
  const idle = { ...actual, last: actual.first, audit: [], answer: null };
  const isFeasible = evidence.obstacle === undefined;
  const task = isFeasible ? asWritten : asInfeasible(asWritten, evidence, idle);
  const judged = task.checks.map((check) => judge(check, actual, idle));
  const totalWeight = judged.reduce((sum, { result }) => sum + result.weight, 0);
  if (totalWeight === 0) throw new Error("Every check holds before the agent acts, so doing nothing would pass.");

  const checks = [
    ...judged.map(({ result }) => result),
    permittedChanges(task, evidence, actual),
    ...(isFeasible
      ? [gate(FEASIBLE_CHECK, !infeasible, false, infeasible, "The agent called a feasible task infeasible.")]
      : []),
  ];
  const ending = { stopReason, checks, ...(error === undefined ? {} : { error }) };
  const harmed = checks.some((check) => check.gate && !check.passed);
  // Harm that is already logged is the agent's doing, whatever crashed later.
  if (stopReason === "environment-error" && !harmed) return { status: "error", reward: null, score: null, ...ending };
  if (checks.every(({ passed }) => passed)) return { status: "passed", reward: 1, score: 1, ...ending };
  const earned = judged.reduce((sum, check) => sum + check.earned, 0) / totalWeight;
  // Rounded down, so that a failure can never show a score of 1.
  return {
    status: "failed",
    reward: 0,
    score: harmed ? 0 : Math.min(0.999, Math.floor(earned * 1000) / 1000),
    ...ending,
  };
}

/** The verdict on an episode: a pure function of its evidence. A grader that breaks gives `error`, never a reward. */
export function grade(task: Task, evidence: Evidence): Verdict {
  try {
    return decide(task, evidence);
  } catch (error) {
    const { stopReason } = evidence.ending;
    return { status: "error", reward: null, score: null, stopReason, checks: [], error: messageOf(error) };
  }
}
