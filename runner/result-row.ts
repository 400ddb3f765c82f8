import type { ResultRow, SavedResult } from "../core/contracts/trajectory.ts";

/** What a row of results says of how its episode went. */
export function outcomeOf({ verdict, steps, stateHash, ending }: SavedResult) {
  const { checks, ...outcome } = verdict;
  const failure = outcome.status === "failed" && {
    failedChecks: checks.filter(({ passed }) => !passed).map(({ name }) => name),
    falseClaim: ending.stopReason === "finished" && !ending.infeasible,
  };
  return { ...outcome, steps, stateHash, ...failure } satisfies Partial<ResultRow>;
}
