import { useRef, useState } from "react";
import type { Source } from "../../inputs.ts";
import { type Target, targetOf } from "../actions/thread-actions.ts";
import type { ThreadList, ThreadRowView } from "../client.ts";

/** Which rows of a page are ticked. A row that leaves the page is unticked for good, so nothing unseen is acted on. */
export function useSelection(source: Source, { rows, total }: ThreadList) {
  const [ids, setIds] = useState<ReadonlySet<string>>(new Set());
  // The list's size when all of it was selected. Once that changes, it is no longer what the person chose.
  const [wholeCount, setWholeCount] = useState<number>();
  const anchorId = useRef<string>(undefined);
  const selected = rows.filter(({ id }) => ids.has(id));
  const select = (chosen: readonly ThreadRowView[]) => {
    setIds(new Set(chosen.map(({ id }) => id)));
    setWholeCount(undefined);
  };
  if (wholeCount !== undefined && wholeCount !== total) select([]);
  else if (selected.length < ids.size) select(selected);

  const whole = wholeCount === total;
  const target: Target = whole ? { selection: { source, count: total }, threads: rows } : targetOf(selected);
  return {
    ids,
    whole,
    target,
    select,
    selectWhole: () => setWholeCount(total),
    /** With `asRange`, every row from the one toggled last takes this row's new state. */
    toggle(id: string, asRange: boolean) {
      const index = rows.findIndex((row) => row.id === id);
      const anchor = asRange ? rows.findIndex((row) => row.id === anchorId.current) : -1;
      const ends = [index, anchor < 0 ? index : anchor];
      const inRange = (at: number) => at >= Math.min(...ends) && at <= Math.max(...ends);
      select(rows.filter((row, at) => (inRange(at) ? !ids.has(id) : ids.has(row.id))));
      anchorId.current = id;
    },
  };
}

export type RowSelection = ReturnType<typeof useSelection>;
