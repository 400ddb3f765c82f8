import { useLayoutEffect, useRef, useState } from "react";
import type { ThreadRowView } from "../client.ts";

// Where the last list was left, so that coming back from a conversation lands in the same spot.
let left: { path: string; scrollTop: number; id?: string } | undefined;

/** The row that shortcuts act on, and the list's scroll position. */
export function useCursor(path: string, rows: readonly ThreadRowView[]) {
  const scroller = useRef<HTMLDivElement>(null);
  const [cursor, setCursor] = useState<{ id?: string; index: number }>({
    id: left?.path === path ? left.id : undefined,
    index: -1,
  });
  const found = rows.findIndex(({ id }) => id === cursor.id);
  // When its row leaves the list, the cursor passes to the one that takes its place.
  const index = found >= 0 ? found : Math.min(cursor.index, rows.length - 1);
  if (found >= 0 && found !== cursor.index) setCursor({ id: cursor.id, index: found });

  useLayoutEffect(() => {
    if (left?.path === path) scroller.current?.scrollTo(0, left.scrollTop);
    left = undefined;
  }, [path]);

  return {
    scroller,
    row: rows[index],
    move(by: number) {
      const next = Math.max(0, Math.min(rows.length - 1, index + by));
      setCursor({ id: rows[next]?.id, index: next });
      const opener = scroller.current?.querySelectorAll<HTMLElement>(".row-open")[next];
      opener?.focus({ preventScroll: true });
      opener?.closest("tr")?.scrollIntoView({ block: "nearest" });
    },
    leaveFor(id: string) {
      left = { path, id, scrollTop: scroller.current?.scrollTop ?? 0 };
    },
  };
}
