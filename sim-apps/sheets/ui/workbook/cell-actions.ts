import { countOf } from "../../../kit/format.ts";
import { toast, toastError } from "../../../kit/ui/toast.tsx";
import type { Style } from "../../records.ts";
import { lengthOf, spanOf } from "../../shared/address.ts";
import { send } from "../client.ts";
import { copyCells, pasteCells } from "../grid/clipboard.ts";
import type { Editor } from "../grid/use-editor.ts";
import type { Action } from "../parts.tsx";

/** What can be done to the selected cells. */
export function cellActions(editor: Editor) {
  const { sheet, selection, cell } = editor;
  const { block, areaOf } = selection;
  const sheetId = sheet.id;
  const selected = () => ({ sheetId, area: areaOf(block) });
  const changing = (label: string, run: () => Promise<unknown> | undefined, keys?: string, isOff = false): Action => ({
    ...{ label, keys, disabled: sheet.lock !== null || isOff },
    run: () => void run()?.catch(toastError),
  });

  /** From the selection's first line or, if it has only one, from the line before it. */
  const fill = (way: "lines" | "columns") => {
    const { first, last } = block[way];
    const from = first === last ? first - 1 : first;
    if (from < (way === "lines" ? 0 : 1)) return undefined;
    return editor.copy({ ...block, [way]: spanOf(from) }, { ...block, [way]: spanOf(from + 1, last) });
  };
  const [height, width] = [lengthOf(block.lines), lengthOf(block.columns)];
  const [rows, columns] = [
    height > 1 ? countOf(height, "row") : "row",
    width > 1 ? countOf(width, "column") : "column",
  ];
  const insertRows = (line: number, after: number) => {
    const at = selection.placeOf({ line, column: 1 }).row + after;
    return send("insertRows", { sheetId, rows: [spanOf(at, at + height - 1)] });
  };
  const insertColumns = (at: number) => send("insertColumns", { sheetId, columns: spanOf(at, at + width - 1) });
  const format = (style: Style) => send("format", { ...selected(), ...style }).catch(toastError);
  const trim = async () => toast({ message: `Trimmed ${countOf((await send("trim", selected())).changed, "cell")}.` });

  return {
    format,
    clipboard: [
      changing("Cut", () => copyCells(editor, true), "Ctrl+X"),
      { label: "Copy", keys: "Ctrl+C", run: () => void copyCells(editor, false) },
      changing("Paste", () => void pasteCells(editor, "all"), "Ctrl+V"),
      changing("Paste values only", () => void pasteCells(editor, "values"), "Ctrl+Shift+V"),
    ],
    fills: [
      changing("Fill down", () => fill("lines"), "Ctrl+D"),
      changing("Fill right", () => fill("columns"), "Ctrl+R"),
    ],
    inserts: [
      changing(
        `Insert ${selection.isTall ? "row" : rows} above`,
        () => insertRows(block.lines.first, 0),
        undefined,
        selection.isTall,
      ),
      changing(
        `Insert ${selection.isTall ? "row" : rows} below`,
        () => insertRows(block.lines.last, 1),
        undefined,
        selection.isTall,
      ),
      changing(
        `Insert ${selection.isWide ? "column" : columns} left`,
        () => insertColumns(block.columns.first),
        undefined,
        selection.isWide,
      ),
      changing(
        `Insert ${selection.isWide ? "column" : columns} right`,
        () => insertColumns(block.columns.last + 1),
        undefined,
        selection.isWide,
      ),
    ],
    deletes: [
      changing("Clear cells", () => send("clear", selected()), "Delete"),
      changing(
        `Delete ${selection.isTall ? "row" : rows}`,
        () => send("deleteRows", { sheetId, rows: areaOf(block).rows }),
        undefined,
        selection.isTall,
      ),
      changing(
        `Delete ${selection.isWide ? "column" : columns}`,
        () => send("deleteColumns", { sheetId, columns: block.columns }),
        undefined,
        selection.isWide,
      ),
    ],
    bold: changing("Bold", () => format({ bold: !cell?.bold }), "Ctrl+B"),
    trim: changing("Trim spaces", trim),
  };
}
