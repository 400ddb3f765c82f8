import type { ResultRow } from "../../core/contracts/trajectory.ts";
import { UsageError } from "../../core/errors.ts";
import { clustersOf, groupBy, mean, problemOf } from "./groups.ts";
import { type Interval, meanInterval } from "./intervals.ts";
import { signFlipTest } from "./sign-flip.ts";

const SIGNIFICANCE = 0.05;

interface Pair {
  readonly task: string;
  readonly seed: number;
  readonly a: number;
  readonly b: number;
}

export interface Contrast {
  readonly pairs: number;
  readonly a: number;
  readonly b: number;
  readonly difference: number;
  readonly p: number;
  /** Of B. */
  readonly verdict: "better" | "worse" | "noise";
}

export interface Comparison extends Contrast {
  /** For the difference that other families like these would show. */
  readonly interval: Interval | null;
  /** Their p is multiplied by the number of families. */
  readonly tasks: readonly (Contrast & { task: string })[];
  /** Task-and-seed pairs that were graded in only one run. */
  readonly onlyInA: number;
  readonly onlyInB: number;
  /** The whole, or any one family, is worse by more than noise. */
  readonly regressed: boolean;
}

function assertSameVersions(a: readonly ResultRow[], b: readonly ResultRow[]): void {
  const differing = [...groupBy([...a, ...b], ({ task }) => task)].flatMap(([task, rows]) => {
    const versions = [...new Set(rows.map(({ version }) => version))];
    return versions.length > 1 ? `${task} (${versions.join(" and ")})` : [];
  });
  if (differing.length === 0) return;
  throw new UsageError(
    `The runs have different versions of ${differing.slice(0, 5).join(", ")}, so their results do not compare. Run the baseline again.`,
  );
}

function contrastOf(pairs: readonly Pair[], tests = 1): Contrast {
  const [a, b] = [mean(pairs.map((pair) => pair.a)), mean(pairs.map((pair) => pair.b))];
  const p = Math.min(1, tests * signFlipTest(pairs.map((pair) => pair.b - pair.a)));
  return {
    pairs: pairs.length,
    a,
    b,
    difference: b - a,
    p,
    verdict: p >= SIGNIFICANCE ? "noise" : b > a ? "better" : "worse",
  };
}

/** Pairs two runs by task and seed. Each side of a pair is the share of its graded attempts that passed. */
export function compareRuns(rowsOfA: readonly ResultRow[], rowsOfB: readonly ResultRow[]): Comparison {
  assertSameVersions(rowsOfA, rowsOfB);
  const problemsIn = (rows: readonly ResultRow[]) =>
    groupBy(
      rows.filter(({ status }) => status !== "error"),
      problemOf,
    );
  const [inA, inB] = [problemsIn(rowsOfA), problemsIn(rowsOfB)];
  const rateOf = (rows: readonly ResultRow[]) => mean(rows.map(({ reward }) => reward ?? 0));
  const pairs = [...inA].flatMap(([problem, rows]): Pair[] => {
    const [others, { task, seed, difficulty }] = [inB.get(problem), rows[0] as ResultRow];
    const other = others?.[0]?.difficulty;
    if (difficulty && other && other !== difficulty) {
      throw new UsageError(
        `Seed ${seed} of ${task} is at difficulty ${difficulty} in A and ${other} in B, so they are no pair. Run both alike.`,
      );
    }
    return others ? [{ task, seed, a: rateOf(rows), b: rateOf(others) }] : [];
  });
  if (pairs.length === 0)
    throw new UsageError("No task and seed was graded in both runs. Run both on the same tasks and seeds.");

  const families = groupBy(pairs, ({ task }) => task);
  const tasks = [...families].map(([task, some]) => ({ task, ...contrastOf(some, families.size) }));
  const whole = contrastOf(pairs);
  const interval = meanInterval(clustersOf(pairs).map((some) => some.map(({ a, b }) => b - a)));
  return {
    ...whole,
    interval: interval && [Math.max(-1, interval[0]), Math.min(1, interval[1])],
    tasks,
    onlyInA: inA.size - pairs.length,
    onlyInB: inB.size - pairs.length,
    regressed: [whole, ...tasks].some(({ verdict }) => verdict === "worse"),
  };
}
