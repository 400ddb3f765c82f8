import type { ResultRow } from "../../core/contracts/trajectory.ts";
import { escapeMarkup } from "../../core/markup.ts";
import { rowsByTask, tally } from "../summary.ts";

function countsOf(rows: readonly ResultRow[]): string {
  const { episodes, failed, errors } = tally(rows);
  return `tests="${episodes}" failures="${failed}" errors="${errors}"`;
}

function caseOf({ task, seed, attempt, status, stopReason, error, failedChecks = [], trajectory }: ResultRow): string {
  const opening = `    <testcase classname="${escapeMarkup(task)}" name="seed ${seed}, attempt ${attempt}"`;
  if (status === "passed") return `${opening}/>`;
  const [tag, message] = status === "error" ? ["error", error ?? ""] : ["failure", `Failed ${failedChecks.join(", ")}`];
  return `${opening}><${tag} type="${stopReason}" message="${escapeMarkup(message)}">${escapeMarkup(trajectory ?? "")}</${tag}></testcase>`;
}

/** A test suite for each task, and a case for each episode. */
export function junitOf(rows: readonly ResultRow[], agent: string): string {
  const suites = rowsByTask(rows).flatMap(([task, some]) => [
    `  <testsuite name="${escapeMarkup(task)}" ${countsOf(some)}>`,
    ...some.map(caseOf),
    "  </testsuite>",
  ]);
  const opening = `<testsuites name="workgym: ${escapeMarkup(agent)}" ${countsOf(rows)}>`;
  return ['<?xml version="1.0" encoding="UTF-8"?>', opening, ...suites, "</testsuites>", ""].join("\n");
}
