import type { CheckOutcome } from "workgym/kit";

/** Several pages add up fractions, which can fall just short of 1. */
const ROUNDING = 1e-9;

/** Pages that measure closeness, where an answer given in whole pixels can seldom earn exactly 1. */
const PASS_MARKS: Readonly<Record<string, number>> = {
  "bisect-angle": 0.9,
  "circle-center": 0.9,
  "find-midpoint": 0.9,
  "right-angle": 0.95,
  "use-colorwheel": 0.95,
  "use-colorwheel-2": 0.95,
};

/** Pages whose partial reward takes work. The others pay for a bare Submit, for waiting or for any wrong choice. */
const EARNS_PARTIAL_CREDIT = new Set([
  "ascending-numbers",
  "bisect-angle",
  "circle-center",
  "find-midpoint",
  "moving-items",
  "odd-or-even",
  "right-angle",
]);

/** `rawReward` is the page's own, from -1 to 1, or null while it has given none. */
export function judgeReward(page: string, rawReward: number | null): CheckOutcome {
  const mark = PASS_MARKS[page] ?? 1;
  const passed = rawReward !== null && rawReward >= mark - ROUNDING;
  const outcome = { passed, expected: { atLeast: mark }, found: rawReward };
  return passed || !EARNS_PARTIAL_CREDIT.has(page) ? outcome : { ...outcome, progress: Math.max(0, rawReward ?? 0) };
}
