/** What a curriculum believes of each level, and how much that makes the level worth drawing. */

import type { CurriculumState, Level } from "./state.ts";

/** A level that is left alone loses half its evidence in this many half-lives' worth of results for each family. */
const IDLE_HALF_LIVES = 4;

/** The level as of now. The policy moves on while a level is not drawn, so what was hopeless gets another try. */
export function faded(level: Level, { recorded, halfLife, families }: CurriculumState): Level {
  const kept = 0.5 ** (Math.max(0, recorded - level.at) / (IDLE_HALF_LIVES * halfLife * families.length));
  return { ...level, passes: level.passes * kept, failures: level.failures * kept, at: recorded };
}

/**
 * The worth of each of a family's levels, easiest first. The chance of a pass has a Beta distribution, whose prior counts
 * as one result. That prior is even at the easiest level, and at another is near 0 until the one below is mostly passed.
 */
export function worths(levels: readonly Level[]): number[] {
  let below = 1;
  return levels.map(({ passes, failures }) => {
    const prior = below ** 4 / 2;
    const total = passes + failures + 1;
    below = (passes + prior) / total;
    // The mean of p(1 - p), which is half the chance that two attempts differ. Squaring it favours the best.
    return ((below * (1 - below) * total) / (total + 1)) ** 2;
  });
}
