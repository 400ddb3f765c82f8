import { useMemo, useState } from "react";
import { toast } from "../../../kit/ui/toast.tsx";
import {
  type Area,
  addressOf,
  letterOf,
  numbersIn,
  type Place,
  parseRange,
  type Span,
  spanOf,
  spansOf,
} from "../../shared/address.ts";
import { LIMITS } from "../../vocabulary.ts";
import type { Result } from "../client.ts";

/** A cell by where it is shown. Line 0 is row 1; under a filter or a sort the other lines are not the rows in order. */
export interface Spot {
  readonly line: number;
  readonly column: number;
}

export interface Block {
  readonly lines: Span;
  readonly columns: Span;
}

const CORNER: Spot = { line: 0, column: 1 };
const within = (number: number, least: number, most: number) => Math.max(least, Math.min(most, number));

export function useSelection({ view }: Result<"sheet">) {
  /** The row that each line shows. */
  const rows = useMemo(() => {
    const rest = numbersIn(spanOf(1, LIMITS.rows)).slice(view?.height ?? 0);
    return view ? [1, ...view.shown, ...rest] : rest;
  }, [view]);
  const lastLine = rows.length - 1;
  const kept = ({ line, column }: Spot): Spot => ({
    line: within(line, 0, lastLine),
    column: within(column, 1, LIMITS.columns),
  });

  const [state, setState] = useState<{ active: Spot; far: Spot; reveal: Spot | null }>({
    active: CORNER,
    far: CORNER,
    reveal: null,
  });
  const [active, far] = [kept(state.active), kept(state.far)];
  const block: Block = { lines: spanOf(active.line, far.line), columns: spanOf(active.column, far.column) };
  const placeOf = ({ line, column }: Spot): Place => ({ row: rows[line] ?? 1, column });
  const areaOf = ({ lines, columns }: Block): Area => ({
    rows: spansOf(rows.slice(lines.first, lines.last + 1)),
    columns,
  });

  /** `reveal` is scrolled into view. */
  const select = (from: Spot, to = from, reveal: Spot | null = from) =>
    setState({ active: kept(from), far: kept(to), reveal: reveal && kept(reveal) });

  /** Selects a range such as `B2:D9`, or as much of it as the view shows. */
  const goTo = (text: string): boolean => {
    const range = parseRange(text);
    const isInside = (row: number) => range && row >= range.rows.first && row <= range.rows.last;
    if (!range || !rows.some(isInside)) {
      const message = range
        ? "Your filter hides that row."
        : `Type a cell or a range from A1 to Z${LIMITS.rows}, such as B7 or B2:D9.`;
      toast({ message, tone: "error" });
      return false;
    }
    select(
      { line: rows.findIndex(isInside), column: range.columns.first },
      { line: rows.findLastIndex(isInside), column: range.columns.last },
    );
    return true;
  };

  const { lines, columns } = block;
  const [start, end] = [
    placeOf({ line: lines.first, column: columns.first }),
    placeOf({ line: lines.last, column: columns.last }),
  ];
  const isSingle = active.line === far.line && active.column === far.column;
  const isTall = lines.first === 0 && lines.last === lastLine;
  const isWide = columns.first === 1 && columns.last === LIMITS.columns;
  const ends = isTall
    ? [start, end].map(({ column }) => letterOf(column))
    : isWide
      ? [start.row, end.row]
      : [start, end].map(addressOf);
  const name = isSingle ? addressOf(start) : ends.join(":");

  return {
    rows,
    lastLine,
    active,
    far,
    block,
    reveal: state.reveal,
    name,
    isSingle,
    isTall,
    isWide,
    placeOf,
    areaOf,
    select,
    goTo,
  };
}

export type Selection = ReturnType<typeof useSelection>;
