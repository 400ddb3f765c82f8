import { type MouseEvent, useState } from "react";
import { toastError } from "../../../kit/ui/toast.tsx";
import { addressOf, holds, spanOf } from "../../shared/address.ts";
import { LIMITS } from "../../vocabulary.ts";
import { send } from "../client.ts";
import { returnToGrid } from "../parts.tsx";
import { edgeFrom } from "./keys.ts";
import type { Editor } from "./use-editor.ts";
import type { Block, Spot } from "./use-selection.ts";

/** A heading has only a line or only a column. */
function spotUnder(target: EventTarget | null): Partial<Spot> | undefined {
  const cell = target instanceof Element ? target.closest<HTMLElement>("[data-spot]") : null;
  const [line, column] = cell?.dataset.spot?.split(",").map((part) => (part ? Number(part) : undefined)) ?? [];
  return cell ? { line, column } : undefined;
}

function follow(onMove: (event: globalThis.MouseEvent) => void, onEnd?: () => void): void {
  const end = () => {
    window.removeEventListener("mousemove", onMove);
    onEnd?.();
  };
  window.addEventListener("mousemove", onMove);
  window.addEventListener("mouseup", end, { once: true });
}

/** The block, stretched down or right to a spot. */
function stretched(block: Block, { line = 0, column = 0 }: Partial<Spot>): Block {
  if (line > block.lines.last) return { ...block, lines: spanOf(block.lines.first, line) };
  return column > block.columns.last ? { ...block, columns: spanOf(block.columns.first, column) } : block;
}

/** Selecting, pointing at cells from a formula, filling and resizing. */
export function usePointer(editor: Editor) {
  const { selection, grid, draft, sheet } = editor;
  const { active, block, select, placeOf } = selection;
  const [filling, setFilling] = useState<Block>();

  const fill = (to: Block) => {
    if (to.lines.last === block.lines.last && to.columns.last === block.columns.last) return;
    void editor.copy(block, to, "series");
    select({ line: to.lines.first, column: to.columns.first }, { line: to.lines.last, column: to.columns.last }, null);
  };

  const pointAt = (start: Spot, text: string) => {
    const insert = (end: Spot) => {
      const ends = new Set([start, end].map((spot) => addressOf(placeOf(spot))));
      editor.setDraft({ text: text + [...ends].join(":"), isEdit: true });
    };
    insert(start);
    follow(({ target }) => {
      const { line, column } = spotUnder(target) ?? {};
      if (line !== undefined && column) insert({ line, column });
    });
  };

  const onMouseDown = (event: MouseEvent) => {
    const hit = spotUnder(event.target);
    if (!hit || (event.target as Element).closest("button")) return;
    event.preventDefault();
    const start = { line: hit.line ?? 0, column: hit.column ?? 1 };
    if (draft && hit.line !== undefined && hit.column && /^=(.*[-+*/^&=<>(,:]\s*)?$/.test(draft.text))
      return pointAt(start, draft.text);
    if (event.button !== 0 && holds(block.lines, start.line) && holds(block.columns, start.column)) return;
    const anchor = event.shiftKey
      ? { line: hit.line === undefined ? 0 : active.line, column: hit.column ? active.column : 1 }
      : start;
    const reach = (to: Partial<Spot>) => {
      const line = hit.line === undefined ? selection.lastLine : (to.line ?? anchor.line);
      select(anchor, { line, column: hit.column ? (to.column ?? anchor.column) : LIMITS.columns }, null);
    };
    editor.moveTo(anchor);
    reach(hit);
    returnToGrid();
    if (event.button !== 0) return;
    follow(({ target }) => {
      const over = spotUnder(target);
      if (over) reach(over);
    });
  };

  const onDoubleClick = ({ target }: MouseEvent) => {
    const hit = spotUnder(target);
    if (!draft && hit?.line !== undefined && hit.column) editor.beginEdit();
  };

  const fillHandle = {
    onMouseDown(event: MouseEvent) {
      event.preventDefault();
      let to = block;
      follow(
        ({ target }) => {
          to = stretched(block, spotUnder(target) ?? {});
          setFilling(to);
        },
        () => {
          setFilling(undefined);
          fill(to);
        },
      );
    },
    /** Fills down as far as the column beside it goes. */
    onDoubleClick() {
      const beside = {
        line: block.lines.last,
        column: block.columns.first > 1 ? block.columns.first - 1 : block.columns.last + 1,
      };
      edgeFrom(editor, beside, "line", 1).then(({ line }) => fill(stretched(block, { line })), toastError);
    },
  };

  const resize = (column: number) => (event: MouseEvent) => {
    event.stopPropagation();
    event.preventDefault();
    const [startX, startWidth] = [event.clientX, grid.widthOf(column)];
    let width = startWidth;
    follow(
      ({ clientX }) => {
        width = Math.round(Math.max(40, Math.min(600, startWidth + clientX - startX)));
        grid.setResizing({ column, width });
      },
      () =>
        void send("resizeColumn", { sheetId: sheet.id, column, width })
          .catch(toastError)
          .then(() => grid.setResizing(undefined)),
    );
  };

  return { onMouseDown, onDoubleClick, fillHandle, filling, resize };
}
