import { compareIds, compareText } from "../../kit/format.ts";

type Key = string | number;

/** Keys in turn, then the id. A number is negated to sort downwards. */
export function sortedBy<R extends { readonly id: string }>(rows: readonly R[], keysOf: (row: R) => Key[]): R[] {
  return rows
    .map((row) => ({ row, keys: keysOf(row) }))
    .sort((a, b) => {
      for (const [index, key] of a.keys.entries()) {
        const order = compareKeys(key, b.keys[index] ?? key);
        if (order !== 0) return order;
      }
      return compareIds(a.row, b.row);
    })
    .map(({ row }) => row);
}

export function compareKeys(a: Key, b: Key): number {
  if (a === b) return 0;
  return typeof a === "number" && typeof b === "number" ? a - b : compareText(String(a), String(b));
}

/** One page of rows. A page past the end gives the last one, since rows can go while someone is looking. */
export function pageOf<R>(rows: readonly R[], wanted: number, size: number) {
  const page = Math.min(Math.max(1, wanted), Math.max(1, Math.ceil(rows.length / size)));
  return { page, total: rows.length, rows: rows.slice((page - 1) * size, page * size) };
}
