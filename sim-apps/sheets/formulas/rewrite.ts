/** How references follow cells that are copied, moved, inserted or deleted. */

import type { Entry } from "../records.ts";
import { LIMITS } from "../vocabulary.ts";
import { isFormula } from "./entries.ts";
import { type Bound, type Corner, mapReferences, type Reference } from "./tokens.ts";

export type Axis = "row" | "column";

export const sameName = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();

function isOnSheet({ row, column }: Corner): boolean {
  return (row?.at ?? 1) >= 1 && (column?.at ?? 1) >= 1 && (column?.at ?? 1) <= LIMITS.columns;
}

/** Undefined if it would leave the sheet. With `evenFixed`, a `$` holds nothing back. */
export function offset(reference: Reference, rows: number, columns: number, evenFixed = false): Reference | undefined {
  const move = (bound: Bound | undefined, by: number) =>
    bound && (evenFixed || !bound.fixed) ? { ...bound, at: bound.at + by } : bound;
  const [from = {}, to] = [reference.from, reference.to].map(
    (corner) => corner && { row: move(corner.row, rows), column: move(corner.column, columns) },
  );
  return isOnSheet(from) && isOnSheet(to ?? from) ? { ...reference, from, to } : undefined;
}

/** An entry as it reads once copied so many rows down and columns right. */
export function copied<E extends Entry | undefined>(entry: E, rows: number, columns: number): E | string {
  return isFormula(entry) ? mapReferences(entry, (reference) => offset(reference, rows, columns)) : entry;
}

/** A reference once `count` lines are inserted before line `at` or, for a negative count, deleted from it on. */
export function spliced(reference: Reference, axis: Axis, at: number, count: number): Reference | undefined {
  const [start, end] = [reference.from[axis], (reference.to ?? reference.from)[axis]];
  if (!start) return reference;
  if (end && reference.to && end.at < start.at) {
    const [from, to] = [
      { ...reference.from, [axis]: end },
      { ...reference.to, [axis]: start },
    ];
    return spliced({ ...reference, from, to }, axis, at, count);
  }
  const first = start.at < at ? start.at : Math.max(at, start.at + count);
  const moved = end && (end.at < at ? end.at : Math.max(at - 1, end.at + count));
  const last = moved !== undefined && axis === "column" ? Math.min(moved, LIMITS.columns) : moved;
  if (last !== undefined && last < first) return undefined;
  const from = { ...reference.from, [axis]: { ...start, at: first } };
  return { ...reference, from, to: reference.to && { ...reference.to, [axis]: end && { ...end, at: last } } };
}
