import type { ResultRow } from "../core/contracts/trajectory.ts";
import { groupBy } from "./statistics/groups.ts";
import type { Interval } from "./statistics/intervals.ts";

export interface Tally {
  readonly episodes: number;
  readonly passed: number;
  readonly failed: number;
  readonly errors: number;
  /** These three are over graded episodes, and null when there are none: an error is no result of the agent's. */
  readonly passRate: number | null;
  readonly meanScore: number | null;
  readonly meanSteps: number | null;
}

export function tally(rows: readonly ResultRow[]): Tally {
  const graded = rows.filter(({ status }) => status !== "error");
  const passed = graded.filter(({ status }) => status === "passed").length;
  const mean = (value: (row: ResultRow) => number | null) =>
    graded.length === 0 ? null : graded.reduce((sum, row) => sum + (value(row) ?? 0), 0) / graded.length;
  return {
    episodes: rows.length,
    passed,
    failed: graded.length - passed,
    errors: rows.length - graded.length,
    passRate: mean(({ reward }) => reward),
    meanScore: mean(({ score }) => score),
    meanSteps: mean(({ steps }) => steps),
  };
}

export function rowsByTask(rows: readonly ResultRow[]): [task: string, rows: ResultRow[]][] {
  return [...groupBy(rows, ({ task }) => task)];
}

/** Rounded so that only a clean sweep reads 100%, and only no pass at all reads 0%. */
export function formatRate(rate: number | null): string {
  if (rate === null) return "–";
  return `${rate === 0 || rate === 1 ? rate * 100 : Math.min(99.9, Math.max(0.1, Math.round(rate * 1000) / 10))}%`;
}

export function formatInterval(interval: Interval | null): string {
  return interval?.map(formatRate).join(" to ") ?? "–";
}

export function formatMean(mean: number | null, digits: number): string {
  return mean?.toFixed(digits) ?? "–";
}
