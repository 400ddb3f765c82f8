import type { ResultRow } from "../../core/contracts/trajectory.ts";
import type { Statistics } from "../../runner/statistics/describe.ts";
import { formatInterval, formatMean, formatRate, rowsByTask, tally } from "../../runner/summary.ts";
import { countOf } from "../../sim-apps/kit/format.ts";
import { formatTable, print, startProgress } from "../terminal.ts";

const MAX_PROBLEMS_PRINTED = 5;

export function showProgress(planned: number, kept: readonly ResultRow[] = []) {
  const progress = startProgress(planned);
  const counts = { passed: 0, failed: 0, error: 0, tokens: 0 };
  const onResult = ({ status, tokens }: ResultRow) => {
    counts[status]++;
    counts.tokens += tokens ? tokens.input + tokens.output : 0;
    const spent = counts.tokens > 0 ? `, ${counts.tokens.toLocaleString("en")} tokens` : "";
    progress.advance(`${counts.passed} passed, ${counts.failed} failed, ${counts.error} in error${spent}`);
  };
  kept.forEach(onResult);
  return { onResult, stop: progress.stop };
}

export function printProblems(rows: readonly ResultRow[]): void {
  for (const { task, seed, error } of rows.filter((row) => row.error).slice(0, MAX_PROBLEMS_PRINTED)) {
    print(`${task} seed ${seed}: ${error}`, process.stderr);
  }
}

export function printSummary(rows: readonly ResultRow[], statistics: Statistics, report: string): void {
  const line = ([name, some]: [string, readonly ResultRow[]]) => {
    const { passed, failed, errors, passRate, meanScore, meanSteps } = tally(some);
    const means = [formatMean(meanScore, 2), formatMean(meanSteps, 1)];
    return [name, `${passed}/${passed + failed}`, formatRate(passRate), ...means, String(errors)];
  };
  const header = ["TASK", "PASSED", "RATE", "SCORE", "STEPS", "ERRORS"];
  print(`\n${formatTable([header, ...rowsByTask(rows).map(line), line(["all", rows])], [1, 2, 3, 4, 5])}\n`);
  const { interval, byK, falseClaims, tokens } = statistics;
  if (interval) print(`95% interval: ${formatInterval(interval)}`);
  for (const { k, passAtK, passAllK } of byK.slice(1).slice(-1)) {
    print(`pass@${k}: ${formatRate(passAtK)}, pass^${k}: ${formatRate(passAllK)}`);
  }
  if (falseClaims > 0) print(`Finished as if done, and failed: ${countOf(falseClaims, "episode")}`);
  if (tokens) print(`Tokens: ${tokens.input.toLocaleString("en")} in, ${tokens.output.toLocaleString("en")} out`);
  printProblems(rows);
  print(`Report: ${report}`);
}
