import type { Choice } from "../../core/checking.ts";

/** A choice among look-alikes, which stand in the order of `placeOf`, or else as they are given. */
export function choiceOf<T>(
  name: string,
  among: readonly T[],
  isRight: (one: T) => boolean,
  placeOf: (one: T) => number | string = () => 0,
): Choice {
  const inOrder = among.toSorted((a, b) => Number(placeOf(a) > placeOf(b)) - Number(placeOf(a) < placeOf(b)));
  return { name, areRight: inOrder.map((one) => isRight(one)) };
}

/** Tells whether a record is one of these. */
export function isAmong(rows: readonly { id: string }[]): (row: { id: string }) => boolean {
  return ({ id }) => rows.some((row) => row.id === id);
}
