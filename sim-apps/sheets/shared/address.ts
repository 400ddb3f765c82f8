import { LIMITS } from "../vocabulary.ts";

// biome-ignore format: the alphabet reads better on one line
export const LETTERS = ["A","B","C","D","E","F","G","H","I","J","K","L","M","N","O","P","Q","R","S","T","U","V","W","X","Y","Z"] as const;
export type Letter = (typeof LETTERS)[number];

/** Rows and columns count from 1. */
export interface Place {
  readonly row: number;
  readonly column: number;
}

export interface Span {
  readonly first: number;
  readonly last: number;
}

/** A selection. Its rows come in the order in which they are shown, so a filter or a sort makes several spans. */
export interface Area {
  readonly rows: Span[];
  readonly columns: Span;
}

export const letterOf = (column: number) => LETTERS[column - 1] as Letter;
export const columnOf = (letter: string) => letter.toUpperCase().charCodeAt(0) - 64;
export const addressOf = ({ row, column }: Place) => `${letterOf(column)}${row}`;
export const spanOf = (one: number, other = one): Span => ({ first: Math.min(one, other), last: Math.max(one, other) });
export const lengthOf = ({ first, last }: Span) => last - first + 1;
export const holds = ({ first, last }: Span, number: number) => number >= first && number <= last;

export function numbersIn(...spans: readonly Span[]): number[] {
  return spans.flatMap((span) => Array.from({ length: lengthOf(span) }, (_, index) => span.first + index));
}

export function spansOf(numbers: readonly number[]): Span[] {
  const spans: { first: number; last: number }[] = [];
  for (const number of numbers) {
    const open = spans.at(-1);
    if (open?.last === number - 1) open.last = number;
    else spans.push({ first: number, last: number });
  }
  return spans;
}

/** Reads `B2`, `B2:D9`, `B2:B`, `B:D` or `2:9`. */
export function parseRange(text: string): { rows: Span; columns: Span } | undefined {
  const [whole, left, top, right, bottom] =
    /^([a-z])?(\d+)?(?::([a-z])?(\d+)?)?$/i.exec(text.replace(/[\s$]/g, "")) ?? [];
  const isPair = whole?.includes(":");
  if (!(isPair ? (left && right) || (!left && !right && top && bottom) : left && top)) return undefined;
  const rows = spanOf(Number(top ?? 1), Number(isPair ? (bottom ?? LIMITS.rows) : top));
  const columns = left ? spanOf(columnOf(left), columnOf(right ?? left)) : spanOf(1, LIMITS.columns);
  return rows.first >= 1 && rows.last <= LIMITS.rows ? { rows, columns } : undefined;
}
