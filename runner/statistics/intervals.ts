import { T } from "@formulajs/formulajs";
import { mean, sum } from "./groups.ts";

export type Interval = readonly [low: number, high: number];

/** For 95%, with a degree of freedom less than there are clusters. */
const criticalValue = (clusters: number) => T.INV(0.975, clusters - 1) as number;

/** The cluster-robust variance of the mean of all values. */
function varianceOfMean(clusters: readonly (readonly number[])[]): number {
  const all = clusters.flat();
  const centre = mean(all);
  const squares = clusters.map((values) => (sum(values) - centre * values.length) ** 2);
  return (clusters.length / (clusters.length - 1)) * (sum(squares) / all.length ** 2);
}

/** A variance below this is only rounding. */
const NO_VARIANCE = 1e-20;

/** A 95% interval for a mean. Null with fewer than two clusters, or with all alike, where it would have no width. */
export function meanInterval(clusters: readonly (readonly number[])[]): Interval | null {
  if (clusters.length < 2) return null;
  const variance = varianceOfMean(clusters);
  if (variance < NO_VARIANCE) return null;
  const centre = mean(clusters.flat());
  const reach = criticalValue(clusters.length) * Math.sqrt(variance);
  return [centre - reach, centre + reach];
}

/**
 * A 95% interval for a rate: Wilson's, on the number of independent episodes that would give the same variance. At 0 and
 * 1 the data say nothing of how alike a cluster's episodes are, so each cluster counts as one.
 */
export function rateInterval(clusters: readonly (readonly number[])[]): Interval | null {
  if (clusters.length < 2) return null;
  const all = clusters.flat();
  const rate = mean(all);
  const spread = rate * (1 - rate);
  const size = spread === 0 ? clusters.length : Math.min(all.length, spread / varianceOfMean(clusters));
  const weight = criticalValue(clusters.length) ** 2 / size;
  const centre = (rate + weight / 2) / (1 + weight);
  const reach = Math.sqrt(weight * spread + weight ** 2 / 4) / (1 + weight);
  return [rate === 0 ? 0 : centre - reach, rate === 1 ? 1 : centre + reach];
}
