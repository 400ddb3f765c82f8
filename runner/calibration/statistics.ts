export interface Rate {
  readonly count: number;
  readonly of: number;
  /** This and the interval are null when `of` is 0. */
  readonly rate: number | null;
  /** The exact (Clopper-Pearson) 95% interval, which keeps its promise on few episodes and on counts of 0. */
  readonly interval: readonly [low: number, high: number] | null;
}

export interface Agreement {
  /** Those that both sides judged. */
  readonly episodes: number;
  readonly agreed: number;
  /** Cohen's kappa. */
  readonly kappa: number | null;
  /** Why `kappa` is null. */
  readonly undefinedBecause?: string;
}

const TAIL = 0.025;
const BISECTIONS = 40;

/** Summed from logarithms, since a term such as (1 - p) ** trials underflows on a large run. */
function chanceOfAtMost(count: number, trials: number, p: number): number {
  let logTerm = trials * Math.log1p(-p);
  let sum = 0;
  for (let hits = 0; hits <= count; hits++) {
    sum += Math.exp(logTerm);
    logTerm += Math.log(((trials - hits) / (hits + 1)) * (p / (1 - p)));
  }
  return sum;
}

function upperBound(count: number, trials: number): number {
  if (count === trials) return 1;
  let [low, high] = [0, 1];
  for (let round = 0; round < BISECTIONS; round++) {
    const middle = (low + high) / 2;
    if (chanceOfAtMost(count, trials, middle) > TAIL) low = middle;
    else high = middle;
  }
  return high;
}

export function rateOf(count: number, of: number): Rate {
  if (of === 0) return { count, of, rate: null, interval: null };
  return { count, of, rate: count / of, interval: [1 - upperBound(of - count, of), upperBound(count, of)] };
}

/** Each pair holds whether each side passed one episode. */
export function agreementOf(pairs: readonly (readonly [boolean, boolean])[]): Agreement {
  const episodes = pairs.length;
  const agreed = pairs.filter(([a, b]) => a === b).length;
  const first = pairs.filter(([a]) => a).length;
  const second = pairs.filter(([, b]) => b).length;
  // Scaled by episodes squared, so that whole numbers decide whether it is defined.
  const byChance = first * second + (episodes - first) * (episodes - second);
  const room = episodes ** 2 - byChance;
  if (room > 0) return { episodes, agreed, kappa: (agreed * episodes - byChance) / room };
  const undefinedBecause = episodes === 0 ? "no episode in common" : `both always say ${first > 0 ? "pass" : "fail"}`;
  return { episodes, agreed, kappa: null, undefinedBecause };
}
