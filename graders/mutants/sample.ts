import type { Random } from "../../core/random.ts";

/** Numbers each item by how many before it have the same key. */
function turnsOf<T>(items: readonly T[], keyOf: (item: T) => unknown): Map<T, number> {
  const counts = new Map<unknown, number>();
  return new Map(
    items.map((item) => {
      const turn = counts.get(keyOf(item)) ?? 0;
      counts.set(keyOf(item), turn + 1);
      return [item, turn];
    }),
  );
}

/**
 * At most `limit` items, in their own order. Groups take turns, so a rare kind of item is kept however common another is.
 * Each of `groupings` is coarser than the one before it.
 */
export function sampleEvenly<T>(
  items: readonly T[],
  limit: number,
  random: Random,
  groupings: readonly ((item: T) => unknown)[],
): readonly T[] {
  if (items.length <= limit) return items;
  const ordered = random.shuffle(items);
  for (const keyOf of groupings) {
    const turns = turnsOf(ordered, keyOf);
    ordered.sort((a, b) => (turns.get(a) ?? 0) - (turns.get(b) ?? 0));
  }
  const kept = new Set(ordered.slice(0, limit));
  return items.filter((item) => kept.has(item));
}
