// biome-ignore-all lint/a11y: a virtual grid is made of divs, and the cell editor holds the focus for all of them
import { Linkified } from "../../../kit/ui/linkified.tsx";
import { addressOf, holds } from "../../shared/address.ts";
import type { Editor } from "./use-editor.ts";

/**
 * A cell is named by its address and its text. Empty cells away from the data and the selection are left out of the accessibility
 * tree, where hundreds of them would bury the rest. The name box reaches them.
 */
export function GridRow({ editor, line }: { editor: Editor; line: number }) {
  const { grid, selection, sheet, showsFormulas } = editor;
  const { block, active } = selection;
  const row = selection.rows[line] ?? 1;
  const cells = grid.columns.map((column) => grid.cellAt({ line, column }));
  const isChosen = holds(block.lines, line);

  /** Text runs on over the empty cells to its right. */
  const roomFrom = (column: number) => {
    const next = cells.findIndex((cell, index) => index >= column && cell?.text);
    return grid.leftOf(next < 0 ? cells.length + 1 : next + 1) - grid.leftOf(column) - 12;
  };
  return (
    <div
      role="row"
      className="grid-row"
      aria-rowindex={line + 2}
      aria-label={`Row ${row}`}
      aria-hidden={(line > grid.usedLines && line !== active.line) || undefined}
    >
      <div role="rowheader" data-spot={`${line},`} data-chosen={isChosen || undefined}>
        {row}
      </div>
      {cells.map((cell, index) => {
        const column = index + 1;
        const isFormula = showsFormulas && cell?.typed.startsWith("=");
        const text = isFormula ? cell?.typed : cell?.text;
        const isNumber = cell?.isNumber && !isFormula;
        const hasLink = text?.includes(".localhost");
        const spills = text && !isNumber && !cells[column]?.text;
        return (
          <div
            key={column}
            role="gridcell"
            aria-label={`${addressOf({ row, column })}${text ? `: ${text}` : ""}`}
            aria-selected={isChosen && holds(block.columns, column)}
            aria-hidden={(column > sheet.width + 1 && !(line === active.line && column === active.column)) || undefined}
            data-spot={`${line},${column}`}
            data-kind={isNumber ? "number" : cell?.fault && !isFormula ? "fault" : undefined}
            data-bold={cell?.bold}
            data-fill={cell?.fill}
          >
            {text && (
              <span aria-hidden={!hasLink} style={spills ? { maxWidth: roomFrom(column), flex: "none" } : undefined}>
                {hasLink ? <Linkified text={text} /> : text}
              </span>
            )}
          </div>
        );
      })}
    </div>
  );
}
