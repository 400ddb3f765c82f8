import { z } from "zod";
import { describeIssues, messageOf } from "../core/errors.ts";
import type { Check, CheckContext, CheckOutcome, Evidence } from "../core/task.ts";
import { groupByApp, type State } from "../core/world/state.ts";

const outcomeSchema = z.object({
  passed: z.boolean(),
  expected: z.unknown(),
  found: z.unknown(),
  progress: z.number().min(0).lt(1).optional(),
});

export function contextOf({ first, last, audit, ending, facts, actor, startedAt }: Evidence): CheckContext {
  return { first: groupByApp(first), last: groupByApp(last), audit, answer: ending.answer, facts, actor, startedAt };
}

/** What checks would see had the agent done nothing. */
export function idleOf(context: CheckContext): CheckContext {
  return { ...context, last: context.first, audit: [], answer: null };
}

/** Throws, naming the check, when it breaks or returns anything but an outcome. */
export function outcomeOf(check: Check, context: CheckContext): CheckOutcome {
  try {
    const parsed = outcomeSchema.safeParse(check.run(context));
    if (!parsed.success) throw new Error(`it must return { passed, expected, found }: ${describeIssues(parsed.error)}`);
    // Through JSON, so that a live verdict equals one read back from a file.
    return JSON.parse(JSON.stringify(parsed.data, (key, value) => (key === "progress" ? value : (value ?? null))));
  } catch (error) {
    throw new Error(`Check "${check.name}" broke: ${messageOf(error)}`);
  }
}

const idleOutcomes = new WeakMap<State, WeakMap<Check, { setting: readonly unknown[]; outcome: CheckOutcome }>>();

/** A check's outcome had the agent done nothing. It is kept, since mutants and progress grade one start many times. */
export function idleOutcomeOf(check: Check, evidence: Evidence): CheckOutcome {
  const { first, facts, actor, startedAt } = evidence;
  const setting = [facts, actor, startedAt];
  const ofStart = idleOutcomes.get(first) ?? new WeakMap();
  idleOutcomes.set(first, ofStart);
  const known = ofStart.get(check);
  if (known && setting.every((part, index) => part === known.setting[index])) return known.outcome;
  const outcome = outcomeOf(check, idleOf(contextOf(evidence)));
  ofStart.set(check, { setting, outcome });
  return outcome;
}

/** For a task's code that is run only to explain a verdict, or on a state that it was not written for. */
export function unlessThrown<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
