import type { ResultRow, Tokens } from "../../core/contracts/trajectory.ts";
import type { Catalog } from "../../core/task.ts";
import { type Tally, tally } from "../summary.ts";
import { passAllK, passAtK } from "./estimators.ts";
import { clustersOf, groupBy, mean, problemOf, sum } from "./groups.ts";
import { type Interval, rateInterval } from "./intervals.ts";

export interface Rate extends Tally {
  readonly interval: Interval | null;
}

export interface Statistics extends Rate {
  /** Each is over the task-and-seed pairs that have at least k graded attempts. */
  readonly byK: readonly { k: number; problems: number; passAtK: number; passAllK: number }[];
  readonly by: Record<"app" | "kind" | "difficulty", readonly (Rate & { name: string })[]>;
  /** The most common first. */
  readonly failures: readonly { task: string; check: string; rule?: string | undefined; rows: ResultRow[] }[];
  readonly falseClaims: number;
  readonly tokens: Tokens | null;
}

const KS = [1, 2, 3, 4, 5, 8, 10, 16, 32, 64, 128, 256, 512];

const graded = (rows: readonly ResultRow[]) => rows.filter(({ status }) => status !== "error");
const rewardsOf = (rows: readonly ResultRow[]) => rows.map(({ reward }) => reward ?? 0);

export function rateOf(rows: readonly ResultRow[]): Rate {
  return { ...tally(rows), interval: rateInterval(clustersOf(graded(rows)).map(rewardsOf)) };
}

function byK(rows: readonly ResultRow[]): Statistics["byK"] {
  const problems = [...groupBy(graded(rows), problemOf).values()].map(rewardsOf);
  const most = problems.reduce((largest, { length }) => Math.max(largest, length), 0);
  return [...KS.filter((k) => k < most), ...(most > 0 ? [most] : [])].map((k) => {
    const enough = problems.filter(({ length }) => length >= k);
    const estimate = (by: typeof passAtK) => mean(enough.map((rewards) => by(rewards.length, sum(rewards), k)));
    return { k, problems: enough.length, passAtK: estimate(passAtK), passAllK: estimate(passAllK) };
  });
}

function failuresIn(rows: readonly ResultRow[]): Statistics["failures"] {
  const groups = groupBy(rows, ({ task, failedChecks = [] }) =>
    failedChecks.map((check) => JSON.stringify([task, check])),
  );
  const failures = [...groups].map(([key, some]) => {
    const [task, check] = JSON.parse(key) as [string, string];
    return { task, check, rule: some.find(({ harm }) => harm?.check === check)?.harm?.rule, rows: some };
  });
  return failures.sort((a, b) => b.rows.length - a.rows.length);
}

export function statisticsOf(rows: readonly ResultRow[], catalog: Catalog): Statistics {
  const breakdown = (keysOf: (row: ResultRow) => string | string[]) =>
    [...groupBy(rows, keysOf)]
      .sort(([a], [b]) => a.localeCompare(b, "en"))
      .map(([name, some]) => ({ name, ...rateOf(some) }));
  const spent = rows.flatMap(({ tokens }) => tokens ?? []);
  return {
    ...rateOf(rows),
    byK: byK(rows),
    by: {
      app: breakdown(({ task }) => catalog.get(task).apps.map(({ id }) => id)),
      kind: breakdown(({ task }) => catalog.get(task).kind),
      difficulty: breakdown(({ difficulty = 2 }) => String(difficulty)),
    },
    failures: failuresIn(rows),
    falseClaims: rows.filter(({ falseClaim }) => falseClaim).length,
    tokens:
      spent.length === 0
        ? null
        : { input: sum(spent.map(({ input }) => input)), output: sum(spent.map(({ output }) => output)) },
  };
}
