import { sameJson } from "../core/json.ts";
import type { CheckOutcome } from "../core/task.ts";

/** Passes when `found` equals `expected` as JSON. An `expected` of undefined is a bug in the task, and throws. */
export function equal<T>(found: T | undefined, expected: T): CheckOutcome {
  if (expected === undefined) throw new Error("The expected value is undefined.");
  return { passed: found !== undefined && sameJson(found, expected), expected, found: found ?? null };
}

/** Passes when the same items are present, in any order. */
export function sameSet(found: readonly string[], expected: readonly string[]): CheckOutcome {
  return equal([...new Set(found)].sort(), [...new Set(expected)].sort());
}

/** Passes when `done` holds for every item, and gives partial credit for some. `label` names an item in the verdict. */
export function every<T>(items: readonly T[], done: (item: T) => boolean, label: (item: T) => string): CheckOutcome {
  if (items.length === 0) throw new Error("There is nothing to check, so the check could never fail.");
  const finished = items.filter(done);
  const passed = finished.length === items.length;
  const outcome = { passed, expected: items.map(label), found: finished.map(label) };
  return passed ? outcome : { ...outcome, progress: finished.length / items.length };
}
