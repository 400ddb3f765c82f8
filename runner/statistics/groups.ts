export function groupBy<T>(items: readonly T[], keysOf: (item: T) => string | readonly string[]): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    for (const key of [keysOf(item)].flat()) {
      const group = groups.get(key) ?? [];
      group.push(item);
      groups.set(key, group);
    }
  }
  return groups;
}

export const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);
export const mean = (values: readonly number[]) => sum(values) / values.length;

/** The attempts at one task and seed share this. */
export const problemOf = ({ task, seed }: { task: string; seed: number }) => `${task}/${seed}`;

/** Episodes of one family rise and fall together, so families are the units. Within a single family, seeds are. */
export function clustersOf<T extends { task: string; seed: number }>(items: readonly T[]): T[][] {
  const families = groupBy(items, ({ task }) => task);
  return [...(families.size > 1 ? families : groupBy(items, problemOf)).values()];
}
