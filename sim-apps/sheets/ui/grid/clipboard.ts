import { toast, toastError } from "../../../kit/ui/toast.tsx";
import type { Area } from "../../shared/address.ts";
import { client, send } from "../client.ts";
import type { Editor } from "./use-editor.ts";

/** The system's clipboard gets the cells' text. Their formulas are copied from this place when that text comes back. */
let held: { sourceId: string; source: Area; isCut: boolean; text: string } | undefined;

/** A clipboard may cut long text short and change its line ends. */
const gistOf = (text: string) => text.replaceAll("\r", "").slice(0, 5000);

export async function copyCells({ sheet, selection }: Editor, isCut: boolean): Promise<void> {
  const source = selection.areaOf(selection.block);
  try {
    const text = await client.query("copiedText", { sheetId: sheet.id, area: source });
    held = { sourceId: sheet.id, source, isCut, text };
    toast({ message: isCut ? `Cut ${selection.name}. It moves when you paste.` : `Copied ${selection.name}.` });
    await navigator.clipboard?.writeText(text);
  } catch (error) {
    toastError(error);
  }
}

/** Without `text`, as from a menu, it pastes the cells that were last copied here. */
export function pasteCells({ sheet, selection }: Editor, mode: "all" | "values", text?: string): void {
  const { block, areaOf, placeOf, lastLine } = selection;
  const own = held && (text === undefined || gistOf(text) === gistOf(held.text)) ? held : undefined;
  const lineCount = own
    ? own.source.rows.reduce((sum, { first, last }) => sum + last - first + 1, 0)
    : (text ?? "").trimEnd().split("\n").length;
  // The rows are named here, since only the page knows which of them the view shows.
  const last = Math.min(lastLine, Math.max(block.lines.last, block.lines.first + lineCount - 1));
  const target = { sheetId: sheet.id, area: areaOf({ ...block, lines: { first: block.lines.first, last } }) };
  if (own?.isCut && mode === "all") {
    const corner = placeOf({ line: block.lines.first, column: block.columns.first });
    send("move", { sourceId: own.sourceId, source: own.source, sheetId: sheet.id, ...corner }).then(() => {
      held = undefined;
    }, toastError);
  } else if (own) send("copy", { ...target, sourceId: own.sourceId, source: own.source, mode }).catch(toastError);
  else if (text) send("pasteText", { ...target, text }).catch(toastError);
  else toast({ message: "Copy some cells first. To paste from another app, press Ctrl+V." });
}
