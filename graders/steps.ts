import type { CheckResult, Verdict } from "../core/contracts/verdict.ts";
import { canonicalJson } from "../core/json.ts";
import type { Check, CheckContext, CheckOutcome, Evidence } from "../core/task.ts";
import { applyChanges, groupByApp } from "../core/world/state.ts";
import { contextOf, outcomeOf, unlessThrown } from "./run-check.ts";

/** The episode after a step that logged something, before any answer. */
interface Moment {
  readonly step: number;
  readonly context: CheckContext;
}

export function lastStepOf({ steps, audit }: Evidence): number {
  return steps ?? audit.at(-1)?.step ?? 0;
}

/** Latest first. */
function momentsOf(evidence: Evidence): Moment[] {
  const { audit } = evidence;
  const unanswered = { ...contextOf(evidence), answer: null };
  const moments: Moment[] = [];
  let state = evidence.first;
  for (const [index, { step, changes }] of audit.entries()) {
    state = applyChanges(state, changes);
    if (audit[index + 1]?.step === step) continue;
    moments.push({ step, context: { ...unanswered, last: groupByApp(state), audit: audit.slice(0, index + 1) } });
  }
  return moments.reverse();
}

/** What is amiss. Lists are told apart item by item, so that mended harm is not taken for the start of later harm. */
function faultsIn({ passed, expected, found }: Pick<CheckOutcome, "passed" | "expected" | "found">): string[] {
  if (passed) return [];
  if (!Array.isArray(expected) || !Array.isArray(found)) return ["the whole"];
  const [wanted, present] = [new Set(expected.map(canonicalJson)), new Set(found.map(canonicalJson))];
  const items = [...wanted, ...present].filter((item) => wanted.has(item) !== present.has(item));
  return items.length > 0 ? items : ["the whole"];
}

/** The step since which a check has stood as it does at the end. */
function stepOf(check: Check, result: CheckResult, moments: readonly Moment[], lastStep: number): number {
  let since = lastStep;
  let lasting = faultsIn(result);
  for (const { step, context } of moments) {
    // A check may break on a state that was only passed through. There it did not hold.
    const outcome = unlessThrown(() => outcomeOf(check, context));
    if (outcome) {
      const faults = new Set(faultsIn(outcome));
      lasting = lasting.filter((fault) => faults.has(fault));
    }
    if (result.passed ? !outcome?.passed : lasting.length === 0) break;
    since = step;
  }
  return since;
}

/** Adds the step of each milestone that was reached and each gate that was broken, and the earliest harm. */
export function withSteps(verdict: Verdict, checks: readonly Check[], evidence: Evidence): Verdict {
  let moments: Moment[] | undefined;
  const results = verdict.checks.map((result) => {
    const check = checks.find(({ name }) => name === result.name);
    const standsAsAtFirst = result.passed === result.gate;
    if (!check || standsAsAtFirst) return result;
    moments ??= momentsOf(evidence);
    return { ...result, step: stepOf(check, result, moments, lastStepOf(evidence)) };
  });
  const [harm] = results
    .flatMap(({ name: check, gate, step, rule }) =>
      gate && step !== undefined ? { step, check, ...(rule && { rule }) } : [],
    )
    .sort((a, b) => a.step - b.step);
  return { ...verdict, checks: results, ...(harm && { harm }) };
}
