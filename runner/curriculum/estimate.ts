/** What a curriculum believes of each level, and how much that makes the level worth drawing. */

import type { CurriculumState, Level } from "./state.ts";

/** A level that is left alone loses half its evidence in this many half-lives' worth of results for each family. */
const IDLE_HALF_LIVES = 4;

/** What a level's pass rate says of its groups counts as this many pairs of attempts, or about one group. */
const PRIOR_PAIRS = 8;

/** Field by field, since spreading a level makes recording several times slower. */
function scaled({ difficulty, passes, failures, alike, unlike, latest }: Level, kept: number, at: number): Level {
  return {
    difficulty,
    passes: passes * kept,
    failures: failures * kept,
    alike: alike * kept,
    unlike: unlike * kept,
    latest,
    at,
  };
}

/** The level as of now. The policy moves on while a level is not drawn, so what was hopeless gets another try. */
export function faded(level: Level, { recorded, halfLife, families }: CurriculumState): Level {
  const kept = 0.5 ** (Math.max(0, recorded - level.at) / (IDLE_HALF_LIVES * halfLife * families.length));
  return scaled(level, kept, recorded);
}

/** The level after the curriculum's next result, which pushes its earlier ones back. */
export function withResult(level: Level, passed: boolean, seed: number | undefined, state: CurriculumState): Level {
  const next = scaled(faded(level, state), 0.5 ** (1 / state.halfLife), state.recorded + 1);
  next[passed ? "passes" : "failures"]++;
  if (level.latest && level.latest.seed === seed) next[level.latest.passed === passed ? "alike" : "unlike"]++;
  next.latest = seed === undefined ? null : { seed, passed };
  return next;
}

/**
 * The worth of each of a family's levels, easiest first. The chance of a pass has a Beta distribution, whose prior counts
 * as one result. That prior is even at the easiest level, and at another is near 0 until the one below is mostly passed.
 */
export function worths(levels: readonly Level[]): number[] {
  let below = 1;
  return levels.map(({ passes, failures, alike, unlike }) => {
    const prior = below ** 4 / 2;
    const total = passes + failures + 1;
    below = (passes + prior) / total;
    // The mean of 2p(1 - p) is the chance that two attempts differ, if all seeds are equally hard. Pairs show if not.
    const expected = (2 * below * (1 - below) * total) / (total + 1);
    // Squaring it favours the best.
    return ((unlike + PRIOR_PAIRS * expected) / (alike + unlike + PRIOR_PAIRS)) ** 2;
  });
}
