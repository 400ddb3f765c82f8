import { describe, expect, it } from "vitest";
import type { ResultRow } from "../../core/contracts/trajectory.ts";
import { Random } from "../../core/random.ts";
import { compareRuns } from "./compare.ts";
import { rateOf } from "./describe.ts";
import { passAllK, passAtK } from "./estimators.ts";
import { meanInterval, rateInterval } from "./intervals.ts";
import { signFlipTest } from "./sign-flip.ts";

/** A row for each letter: p passed, f failed, e in error. */
function rowsOf(families: Record<string, string>, version = 1): ResultRow[] {
  return Object.entries(families).flatMap(([task, letters]) =>
    [...letters].map((letter, seed): ResultRow => {
      const reward = letter === "e" ? null : letter === "p" ? 1 : 0;
      const status = reward === null ? "error" : reward ? "passed" : "failed";
      return {
        task,
        version,
        seed,
        attempt: 1,
        status,
        reward,
        score: reward,
        stopReason: "finished",
        steps: 1,
        stateHash: null,
        trajectory: null,
      };
    }),
  );
}

const near = (values: readonly number[]) => values.map((value) => expect.closeTo(value, 6));

describe("against values from Python's math.comb, statsmodels and scipy", () => {
  const clusters = [
    [1, 1, 1, 0],
    [0, 0, 0, 0],
    [1, 0, 1],
    [1, 1, 1, 1, 1],
    [0, 0, 1, 0],
  ];

  it.each([
    [10, 3, 1, 0.3, 0.3],
    [10, 3, 3, 0.7083333, 0.0083333],
    [10, 7, 5, 1, 0.0833333],
    [200, 13, 100, 0.9999195, 0],
  ])("estimates pass@k and pass^k for n = %i, c = %i, k = %i", (n, passed, k, any, all) => {
    expect([passAtK(n, passed, k), passAllK(n, passed, k)]).toEqual(near([any, all]));
  });

  it("gives cluster-robust intervals", () => {
    expect(meanInterval(clusters)).toEqual(near([0.0099966, 1.0900034]));
    expect(rateInterval(clusters)).toEqual(near([0.1560688, 0.8898408]));
  });

  it("gives the p of McNemar's test, and of a permutation test", () => {
    const signs = (up: number, down: number) => [...Array(up).fill(1), ...Array(down).fill(-1), 0, 0];
    expect(signFlipTest(signs(3, 11))).toBeCloseTo(0.057373, 6);
    expect(signFlipTest([1, 2, -1, 3, 2, 0, 1, -2, 3, 1].map((thirds) => thirds / 3))).toBeCloseTo(0.125, 6);
    expect(signFlipTest(signs(560, 640))).toBeCloseTo(0.0225, 2);
    expect(signFlipTest([0, 0])).toBe(1);
  });
});

describe("a rate's interval", () => {
  it("holds the true rate 19 times in 20, though families differ widely", () => {
    const random = new Random("coverage");
    const uniform = () => random.int(0, 999_999) / 1e6;
    const holds = Array.from({ length: 400 }, () => {
      const families = Array.from({ length: 30 }, () => uniform() ** 3);
      const [low, high] = rateInterval(
        families.map((rate) => Array.from({ length: 10 }, () => Number(uniform() < rate))),
      )!;
      return low <= 0.25 && high >= 0.25;
    });
    expect(holds.filter(Boolean).length / holds.length).toBeGreaterThan(0.92);
  });

  it("is wider when whole families pass or fail together, and leaves errors out", () => {
    const widthOf = (families: Record<string, string>) =>
      rateOf(rowsOf(families)).interval!.reduce((low, high) => high - low);
    const mixed = { a: "pfpfpf", b: "fpfpfp", c: "pppfff", d: "ppffpf" };
    expect(widthOf({ a: "pppppp", b: "ffffff", c: "pppppp", d: "ffffff" })).toBeGreaterThan(1.4 * widthOf(mixed));
    expect(rateOf(rowsOf({ ...mixed, e: "eee" }))).toMatchObject({
      passRate: 0.5,
      errors: 3,
      interval: rateOf(rowsOf(mixed)).interval,
    });
    expect(rateOf(rowsOf({ a: "pp", b: "pp", c: "pp" })).interval![0]).toBeLessThan(0.5);
  });
});

describe("two runs", () => {
  it("get no interval, rather than one that claims certainty, when every cluster differs alike", () => {
    expect(compareRuns(rowsOf({ a: "pp" }), rowsOf({ a: "ff" }))).toMatchObject({ verdict: "noise", interval: null });
    expect(meanInterval([[0.1], [0.1], [0.1]])).toBeNull();
    expect(compareRuns(rowsOf({ a: "pp" }), rowsOf({ a: "pf" })).interval).toEqual([-1, 1]);
  });

  it("differ by noise when a few pairs go each way", () => {
    const comparison = compareRuns(rowsOf({ a: "ppffp", b: "pfpfe" }), rowsOf({ a: "pfpfp", b: "ffpfp" }));
    expect(comparison).toMatchObject({ pairs: 9, verdict: "noise", regressed: false, onlyInA: 0, onlyInB: 1 });
  });

  it("regress when one family collapses, though others gain as much", () => {
    const comparison = compareRuns(rowsOf({ a: "pppppppp", b: "ffffffff" }), rowsOf({ a: "ffffffff", b: "pppppppp" }));
    expect(comparison).toMatchObject({ difference: 0, verdict: "noise", regressed: true });
    expect(comparison.tasks.map(({ verdict }) => verdict)).toEqual(["worse", "better"]);
  });

  it("are refused with other task versions, or nothing in common", () => {
    expect(() => compareRuns(rowsOf({ a: "p" }), rowsOf({ a: "p" }, 2))).toThrow("different versions of a (1 and 2)");
    const at = (difficulty: 1 | 3) => rowsOf({ a: "p" }).map((row) => ({ ...row, difficulty }));
    expect(() => compareRuns(at(1), at(3))).toThrow("difficulty 1 in A and 3 in B");
    expect(() => compareRuns(rowsOf({ a: "p" }), rowsOf({ b: "p" }))).toThrow("No task and seed was graded in both");
  });
});
