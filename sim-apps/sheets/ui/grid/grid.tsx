// biome-ignore-all lint/a11y: a virtual grid is made of divs, and the cell editor holds the focus for all of them
import { ChevronDown, ListFilter } from "lucide-react";
import { ContextMenu } from "radix-ui";
import { type CSSProperties, useLayoutEffect, useRef } from "react";
import { addressOf, holds, letterOf, spanOf } from "../../shared/address.ts";
import { LIMITS } from "../../vocabulary.ts";
import { ActionItems, ActionMenu, type Actions, returnToGrid } from "../parts.tsx";
import { pasteCells } from "./clipboard.ts";
import { GridRow } from "./grid-row.tsx";
import { takesKey } from "./keys.ts";
import type { Editor } from "./use-editor.ts";
import { usePointer } from "./use-pointer.ts";
import type { Block } from "./use-selection.ts";
import { GUTTER } from "./use-window.ts";

function boxOf({ grid }: Editor, { lines, columns }: Block) {
  const [top, left] = [grid.topOf(lines.first), grid.leftOf(columns.first)];
  const bottom = grid.topOf(Math.min(lines.last, grid.lineCount - 1)) + grid.rowHeight;
  return { top, left, width: grid.leftOf(columns.last + 1) - left, height: Math.max(0, bottom - top) };
}

/** Lies unseen over the active cell and always has the focus, so that typing, pasting and input methods just work. */
function CellEditor({ editor, shortcuts }: { editor: Editor; shortcuts: Actions }) {
  const { draft, selection } = editor;
  const { active } = selection;
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => returnToGrid(), []);
  const isEdit = draft?.isEdit;
  useLayoutEffect(() => {
    if (isEdit && document.activeElement === field.current)
      field.current?.setSelectionRange(LIMITS.cellLength, LIMITS.cellLength);
  }, [isEdit]);
  const box = boxOf(editor, { lines: spanOf(active.line), columns: spanOf(active.column) });
  return (
    <textarea
      ref={field}
      className="cell-editor"
      aria-label={`Cell ${addressOf(selection.placeOf(active))}`}
      data-typing={draft !== null}
      data-pinned={active.line === 0}
      style={{ ...box, width: Math.max(box.width, Math.min(560, (draft?.text.length ?? 0) * 7.5 + 20)) }}
      wrap="off"
      spellCheck={false}
      value={draft?.text ?? ""}
      onChange={({ target: { value } }) => {
        if (!draft && /[\t\n]/.test(value)) pasteCells(editor, "all", value);
        else editor.setDraft({ text: value, isEdit: draft?.isEdit ?? false });
      }}
      onKeyDown={(event) => takesKey(editor, event, shortcuts) && event.preventDefault()}
      onBlur={({ relatedTarget }) => relatedTarget?.matches(".formula-input") || editor.commit()}
      onPaste={(event) => {
        if (draft) return;
        event.preventDefault();
        pasteCells(editor, "all", event.clipboardData.getData("text/plain"));
      }}
    />
  );
}

interface GridProps {
  editor: Editor;
  shortcuts: Actions;
  contextActions: Actions;
  columnActions(column: number): Actions;
}

export function Grid({ editor, shortcuts, contextActions, columnActions }: GridProps) {
  const { grid, selection, sheet } = editor;
  const { columns, lines, rowHeight } = grid;
  const pointer = usePointer(editor);
  const box = boxOf(editor, pointer.filling ?? selection.block);
  const isPinned = selection.block.lines.last === 0;
  const size = {
    "--columns": [GUTTER, ...columns.map(grid.widthOf)].map((width) => `${width}px`).join(" "),
    width: grid.leftOf(columns.length + 1),
    height: (grid.lineCount + 1) * rowHeight,
  } as CSSProperties;

  return (
    <div
      className="scroller"
      ref={grid.scroller}
      onScroll={({ currentTarget }) => grid.setTop(currentTarget.scrollTop)}
    >
      <ContextMenu.Root modal={false}>
        <ContextMenu.Trigger asChild>
          <div
            role="grid"
            aria-label={sheet.name}
            aria-rowcount={grid.lineCount + 1}
            aria-multiselectable
            aria-busy={grid.isLoading}
            aria-readonly={sheet.lock !== null}
            style={size}
            onMouseDown={pointer.onMouseDown}
            onDoubleClick={pointer.onDoubleClick}
          >
            <div role="rowgroup" className="pinned">
              <div role="row" className="grid-row letters" aria-rowindex={1} aria-label="Columns">
                <div role="columnheader" data-spot="," aria-label="Select all" />
                {columns.map((column) => {
                  const Icon = sheet.view?.filters.some((filter) => filter.column === column)
                    ? ListFilter
                    : ChevronDown;
                  const letter = letterOf(column);
                  return (
                    <div
                      key={column}
                      role="columnheader"
                      aria-label={letter}
                      aria-hidden={column > sheet.width + 1 || undefined}
                      data-spot={`,${column}`}
                      data-chosen={holds(selection.block.columns, column) || undefined}
                    >
                      <span aria-hidden>{letter}</span>
                      {column <= sheet.width && (
                        <ActionMenu
                          actions={columnActions(column)}
                          trigger={
                            <button type="button" tabIndex={-1} aria-label={`Column ${letter} menu`}>
                              <Icon size={13} aria-hidden />
                            </button>
                          }
                        />
                      )}
                      <span className="resizer" aria-hidden onMouseDown={pointer.resize(column)} />
                    </div>
                  );
                })}
              </div>
              <GridRow editor={editor} line={0} />
            </div>
            <div role="rowgroup" style={{ paddingTop: ((lines[0] ?? 1) - 1) * rowHeight }}>
              {lines.map((line) => (
                <GridRow key={line} editor={editor} line={line} />
              ))}
            </div>
          </div>
        </ContextMenu.Trigger>
        <ContextMenu.Portal>
          <ContextMenu.Content
            className="menu"
            aria-label="Cell actions"
            collisionPadding={8}
            onCloseAutoFocus={returnToGrid}
          >
            <ActionItems actions={contextActions} parts={ContextMenu} />
          </ContextMenu.Content>
        </ContextMenu.Portal>
      </ContextMenu.Root>
      <div className="selection" data-pinned={isPinned} data-filling={pointer.filling !== undefined} style={box} />
      {!sheet.lock && !editor.draft && !pointer.filling && (
        <div
          role="button"
          className="fill-handle"
          aria-label="Fill handle"
          data-pinned={isPinned}
          style={{ top: box.top + box.height, left: box.left + box.width }}
          {...pointer.fillHandle}
        />
      )}
      <CellEditor editor={editor} shortcuts={shortcuts} />
    </div>
  );
}
