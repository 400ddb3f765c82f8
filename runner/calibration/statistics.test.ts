import { expect, test } from "vitest";
import { agreementOf, rateOf } from "./statistics.ts";

const pairs = (both: number, first: number, second: number, neither: number): [boolean, boolean][] => [
  ...Array(both).fill([true, true]),
  ...Array(first).fill([true, false]),
  ...Array(second).fill([false, true]),
  ...Array(neither).fill([false, false]),
];

test.each([
  [pairs(20, 5, 10, 15), 0.4],
  [pairs(3, 0, 0, 2), 1],
  [pairs(0, 2, 2, 0), -1],
  [pairs(9, 1, 0, 0), 0],
  [pairs(0, 4, 0, 0), 0],
])("kappa corrects agreement for chance (%#)", (judged, kappa) => {
  expect(agreementOf(judged).kappa).toBeCloseTo(kappa, 12);
});

test("an undefined kappa says why", () => {
  expect(agreementOf([])).toMatchObject({ kappa: null, undefinedBecause: "no episode in common" });
  expect(agreementOf(pairs(4, 0, 0, 0))).toMatchObject({ kappa: null, undefinedBecause: "both always say pass" });
  expect(agreementOf(pairs(0, 0, 0, 4))).toMatchObject({ agreed: 4, undefinedBecause: "both always say fail" });
});

// The bounds are those of SciPy's binomtest(count, of).proportion_ci().
test.each([
  [0, 20, 0.0, 0.1684335],
  [20, 20, 0.8315665, 1.0],
  [3, 17, 0.0379851, 0.4343179],
  [4000, 100000, 0.0387938, 0.041233],
])("the interval of %i in %i is the exact one", (count, of, low, high) => {
  expect(rateOf(count, of).interval).toEqual([expect.closeTo(low, 6), expect.closeTo(high, 6)]);
});

test("a rate of nothing is no rate", () => {
  expect(rateOf(0, 0)).toEqual({ count: 0, of: 0, rate: null, interval: null });
});
