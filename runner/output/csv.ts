import { stringify } from "csv-stringify/sync";
import type { ResultRow } from "../../core/contracts/trajectory.ts";

const COLUMNS = [
  "task",
  "version",
  "seed",
  "attempt",
  "difficulty",
  "status",
  "reward",
  "score",
  "stopReason",
  "steps",
  "referenceSteps",
  "inputTokens",
  "outputTokens",
  "failedChecks",
  "rule",
  "falseClaim",
  "error",
  "trajectory",
];

/** With a byte order mark for Excel, and no cell that a spreadsheet would run. */
export function csvOf(rows: readonly ResultRow[]): string {
  const records = rows.map(({ tokens, failedChecks, harm, ...row }) => ({
    ...row,
    inputTokens: tokens?.input,
    outputTokens: tokens?.output,
    failedChecks: failedChecks?.join(" "),
    rule: harm?.rule,
  }));
  return stringify(records, {
    columns: COLUMNS,
    header: true,
    bom: true,
    escape_formulas: true,
    cast: { boolean: String },
  });
}
