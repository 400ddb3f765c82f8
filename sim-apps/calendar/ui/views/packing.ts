import { MINUTE } from "../../../../core/time.ts";
import type { Span } from "../../shared/when.ts";

/** A shorter event is drawn this long, so that it can be read. */
export const SHORTEST_DRAWN = 15 * MINUTE;

/** Gives overlapping items lanes side by side. They must come in the order of their starts. */
export function pack<T extends Span>(items: readonly T[]): { item: T; lane: number; lanes: number }[] {
  const placed: { item: T; lane: number; ends: number[] }[] = [];
  let ends: number[] = [];
  for (const item of items) {
    if (ends.every((end) => end <= item.start)) ends = [];
    const free = ends.findIndex((end) => end <= item.start);
    const lane = free < 0 ? ends.length : free;
    ends[lane] = Math.max(item.end, item.start + SHORTEST_DRAWN);
    placed.push({ item, lane, ends });
  }
  return placed.map(({ item, lane, ends }) => ({ item, lane, lanes: ends.length }));
}

/** Where a span lies within another, as CSS percentages of it. */
export function shareOf({ start, end }: Span, whole: Span): { offset: string; size: string } {
  const percent = (time: number) =>
    (100 * (Math.min(Math.max(time, whole.start), whole.end) - whole.start)) / (whole.end - whole.start);
  return { offset: `${percent(start)}%`, size: `${percent(end) - percent(start)}%` };
}
