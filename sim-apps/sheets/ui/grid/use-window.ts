import { useLayoutEffect, useRef, useState } from "react";
import { letterOf, numbersIn, spanOf } from "../../shared/address.ts";
import { LIMITS } from "../../vocabulary.ts";
import { type Cell, client, type Result } from "../client.ts";
import type { Selection, Spot } from "./use-selection.ts";

export const GUTTER = 52;
const USUAL_WIDTH = 104;
const FEWEST_COLUMNS = 16;
/** Rows are fetched in steps of this many, so that a short scroll asks for nothing. */
const FETCH_STEP = 20;
const SPARE_LINES = 60;

/** The part of a sheet that is drawn: where it is scrolled to, its measures and its cells. */
export function useWindow(sheet: Result<"sheet">, selection: Selection, showsFormulas: boolean) {
  const { rows, active, far, reveal } = selection;
  const scroller = useRef<HTMLDivElement>(null);
  const [top, setTop] = useState(0);
  const [resizing, setResizing] = useState<{ column: number; width: number }>();
  const [rowHeight] = useState(() =>
    Number.parseInt(getComputedStyle(document.documentElement).getPropertyValue("--row-height"), 10),
  );

  const reach = Math.max(sheet.width + 4, active.column + 2, selection.isWide ? 0 : far.column, FEWEST_COLUMNS);
  const columns = numbersIn(spanOf(1, Math.min(LIMITS.columns, reach)));
  const widthOf = (column: number) => {
    const own = sheet.widths[letterOf(column)] ?? USUAL_WIDTH;
    if (resizing?.column === column) return resizing.width;
    return showsFormulas ? Math.max(own, sheet.formulaWidths[letterOf(column)] ?? 0) : own;
  };
  const leftOf = (column: number) => columns.slice(0, column - 1).reduce((left, one) => left + widthOf(one), GUTTER);
  /** Row 1 stays in place under the letters. */
  const topOf = (line: number) => (line + 1) * rowHeight + (line === 0 ? top : 0);

  const usedLines = sheet.height - (sheet.view ? sheet.view.height - sheet.view.shown.length - 1 : 0);
  const lineCount = Math.min(
    rows.length,
    Math.max(usedLines, active.line, selection.isTall ? 0 : far.line) + SPARE_LINES,
  );
  const visible = Math.min(150, Math.ceil(window.innerHeight / rowHeight) - 5);
  const first = Math.max(1, Math.min(Math.floor(top / rowHeight) + 1, lineCount - 1));
  const lines = numbersIn({ first, last: Math.min(lineCount - 1, first + visible) });

  const from = first - (first % FETCH_STEP);
  const wanted = new Set([1, ...rows.slice(from, from + visible + FETCH_STEP), rows[active.line] ?? 1]);
  const {
    data: cells,
    error,
    isFetching,
  } = client.useQuery(
    "cells",
    { sheetId: sheet.id, rows: [...wanted], through: columns.length },
    { keepPrevious: true },
  );
  const cellAt = ({ line, column }: Spot): Cell | undefined => cells?.[rows[line] ?? 0]?.[column - 1] ?? undefined;

  // Only a new selection scrolls.
  useLayoutEffect(() => {
    const pane = scroller.current;
    if (!pane || !reveal) return;
    const [x, y] = [leftOf(reveal.column), topOf(reveal.line)];
    pane.scrollLeft = Math.min(x - GUTTER, Math.max(pane.scrollLeft, x + widthOf(reveal.column) - pane.clientWidth));
    pane.scrollTop =
      reveal.line === 0
        ? 0
        : Math.min(y - 2 * rowHeight, Math.max(pane.scrollTop, y + rowHeight + 4 - pane.clientHeight));
    setTop(pane.scrollTop);
  }, [reveal]);

  return {
    ...{
      scroller,
      setTop,
      rowHeight,
      columns,
      lines,
      lineCount,
      usedLines,
      widthOf,
      leftOf,
      topOf,
      cellAt,
      setResizing,
      error,
    },
    isLoading: isFetching && lines.some((line) => !cells?.[rows[line] ?? 0]),
    pageLines: () => Math.max(1, Math.floor((scroller.current?.clientHeight ?? 0) / rowHeight) - 2),
  };
}
