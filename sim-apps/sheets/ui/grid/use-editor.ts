import { useRef, useState } from "react";
import { toastError } from "../../../kit/ui/toast.tsx";
import { type Result, send } from "../client.ts";
import { returnToGrid } from "../parts.tsx";
import { type Block, type Spot, useSelection } from "./use-selection.ts";
import { useWindow } from "./use-window.ts";

interface Draft {
  readonly text: string;
  /** It began from what the cell held, so arrow keys move the caret and do not leave the cell. */
  readonly isEdit: boolean;
}

/** One open sheet: its selection, the part of it on screen, and what is being typed into the active cell. */
export function useEditor(sheet: Result<"sheet">, showsFormulas: boolean) {
  const selection = useSelection(sheet);
  const grid = useWindow(sheet, selection, showsFormulas);
  const [draft, setShownDraft] = useState<Draft | null>(null);
  // A key and the blur that it causes both commit, before any render.
  const unsaved = useRef<Draft | null>(null);
  /** Where a run of Tabs began, which Enter returns to. */
  const startColumn = useRef<number | null>(null);
  const { active, far, block, placeOf, areaOf, select } = selection;
  const sheetId = sheet.id;

  const setDraft = (next: Draft | null) => {
    if (next && !unsaved.current && active.line > 0) select(active, far);
    unsaved.current = next;
    setShownDraft(next);
  };

  const copy = (from: Block, to: Block, mode: "all" | "series" = "all") =>
    send("copy", { sheetId, area: areaOf(to), sourceId: sheetId, source: areaOf(from), mode }).catch(toastError);

  /** Saves what was typed. If that is refused, it is put back to be mended. */
  const commit = ({ fillsSelection = false } = {}) => {
    const typed = unsaved.current;
    if (!typed) return;
    setDraft(null);
    const own = {
      lines: { first: active.line, last: active.line },
      columns: { first: active.column, last: active.column },
    };
    send("setCell", { sheetId, ...placeOf(active), text: typed.text }).then(
      () => (fillsSelection ? copy(own, block) : undefined),
      (error) => {
        toastError(error);
        if (sheet.lock || unsaved.current) return;
        setDraft({ ...typed, isEdit: true });
        select(active, far);
        returnToGrid();
      },
    );
  };

  const moveTo = (spot: Spot, { extend = false, fromColumn = null as number | null } = {}) => {
    commit();
    startColumn.current = fromColumn;
    if (extend) select(active, spot, spot);
    else select(spot);
  };

  /** Enter goes down, and Tab right. */
  const advance = (key: "Enter" | "Tab", step: 1 | -1) => {
    const column = startColumn.current ?? active.column;
    if (key === "Tab") moveTo({ ...active, column: active.column + step }, { fromColumn: column });
    else moveTo({ line: active.line + step, column });
  };

  const cell = grid.cellAt(active);
  const beginEdit = () => setDraft({ text: cell?.typed ?? "", isEdit: true });
  const jumpTo = (text: string) => {
    commit();
    startColumn.current = null;
    return selection.goTo(text);
  };

  return {
    sheet,
    selection,
    grid,
    showsFormulas,
    cell,
    draft,
    setDraft,
    beginEdit,
    commit,
    copy,
    moveTo,
    advance,
    jumpTo,
  };
}

export type Editor = ReturnType<typeof useEditor>;
