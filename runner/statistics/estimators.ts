/** The chance that k draws without replacement from n attempts all fall among `some` of them. */
function allAmong(some: number, n: number, k: number): number {
  let chance = 1;
  for (let drawn = 0; drawn < k; drawn++) chance *= Math.max(0, some - drawn) / (n - drawn);
  return chance;
}

/** The unbiased estimate that at least one of k attempts passes, from n of which `passed` did. */
export const passAtK = (n: number, passed: number, k: number) => 1 - allAmong(n - passed, n, k);

/** And that all k pass. */
export const passAllK = (n: number, passed: number, k: number) => allAmong(passed, n, k);
