import { NORM } from "@formulajs/formulajs";
import { sum } from "./groups.ts";

/** Differences are counted in these parts, which is exact for up to ten attempts. */
const PARTS = 2520;
const MAX_EXACT_PAIRS = 1000;
const MAX_EXACT_WORK = 2_000_000;

function exactly(sizes: readonly number[], observed: number): number | undefined {
  let chances = new Map([[0, 1]]);
  for (const size of sizes) {
    if (chances.size * sizes.length > MAX_EXACT_WORK) return undefined;
    const next = new Map<number, number>();
    for (const [total, chance] of chances) {
      for (const to of [total - size, total + size]) next.set(to, (next.get(to) ?? 0) + chance / 2);
    }
    chances = next;
  }
  return sum([...chances].map(([total, chance]) => (Math.abs(total) >= observed ? chance : 0)));
}

/**
 * The two-sided chance of a total difference this large if the two sides of each pair were interchangeable. With one
 * attempt a pair, this is McNemar's exact test.
 */
export function signFlipTest(differences: readonly number[]): number {
  const sizes = differences
    .map((one) => Math.sign(one) * Math.round(Math.abs(one) * PARTS))
    .filter((size) => size !== 0);
  const observed = Math.abs(sum(sizes));
  const exact = sizes.length <= MAX_EXACT_PAIRS ? exactly(sizes, observed) : undefined;
  return Math.min(
    1,
    exact ?? 2 * (NORM.S.DIST(-observed / Math.sqrt(sum(sizes.map((size) => size ** 2))), true) as number),
  );
}
