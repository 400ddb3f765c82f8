import { UserPlus } from "lucide-react";
import { useEffect } from "react";
import { useLocation } from "react-router";
import { formatDate } from "../../../kit/format.ts";
import type { Result } from "../client.ts";
import type { Show } from "../dialogs/form-dialog.tsx";
import { HelpDialog } from "../dialogs/help-dialog.tsx";
import { ShareDialog } from "../dialogs/share-dialog.tsx";
import { Grid } from "../grid/grid.tsx";
import { useEditor } from "../grid/use-editor.ts";
import { Account, type Action, ActionMenu, type Actions, HomeLink } from "../parts.tsx";
import { StarButton, useWorkbookActions } from "../workbook-actions.tsx";
import { FormulaBar, Notices, Toolbar } from "./bars.tsx";
import { cellActions } from "./cell-actions.ts";
import { Footer } from "./footer.tsx";
import { useSheetActions } from "./sheet-actions.tsx";

interface SheetEditorProps {
  workbook: Result<"workbook">;
  sheet: Result<"sheet">;
  showsFormulas: boolean;
  formulas: Action;
  find: Action;
  show: Show;
}

export function SheetEditor({ workbook, sheet, showsFormulas, formulas, find, show }: SheetEditorProps) {
  const editor = useEditor(sheet, showsFormulas);
  const { column } = editor.selection.active;
  const cells = cellActions(editor);
  const actions = useSheetActions(workbook, sheet, column, show);
  const workbookActions = useWorkbookActions(show)(workbook);

  const location = useLocation();
  // Each visit to an address selects its cell once.
  useEffect(() => {
    const cell = new URLSearchParams(location.search).get("cell");
    if (cell && location.pathname.endsWith(sheet.id)) editor.jumpTo(cell);
  }, [location]);

  const help = (["Functions", "Keyboard shortcuts"] as const).map((topic) => ({
    label: topic,
    run: () => show(<HelpDialog topic={topic} />),
  }));
  const menus: Record<string, Actions> = {
    File: [actions.transfer, workbookActions],
    Edit: [[actions.undo, actions.redo], cells.clipboard, cells.fills, cells.deletes, [find]],
    View: [[formulas], actions.viewBy(column)],
    Insert: [cells.inserts, [actions.add, actions.pivot]],
    Data: [[actions.filter, actions.sort], [actions.duplicates, cells.trim], [actions.pivot]],
    Help: [help],
  };

  return (
    <>
      <header className="top">
        <HomeLink />
        <div className="titles">
          <div>
            <h1>{workbook.name}</h1>
            <StarButton workbook={workbook} />
            <span className="hint">{`Edited ${formatDate(workbook.updatedAt)} by ${workbook.updatedBy}`}</span>
          </div>
          <div className="menus">
            {Object.entries(menus).map(([name, groups]) => (
              <ActionMenu key={name} actions={groups} trigger={<button type="button">{name}</button>} />
            ))}
          </div>
        </div>
        <button
          type="button"
          className="button primary"
          disabled={!workbook.canEdit}
          onClick={() => show(<ShareDialog workbook={workbook} />)}
        >
          <UserPlus size={15} aria-hidden /> Share
        </button>
        <Account />
      </header>
      <main className="sheet">
        <Toolbar
          editor={editor}
          actions={actions}
          bold={cells.bold}
          format={cells.format}
          find={find}
          formulas={formulas}
        />
        <FormulaBar editor={editor} />
        <Notices editor={editor} actions={actions} />
        {editor.grid.error && (
          <p className="notice" role="alert">
            {editor.grid.error.message}
          </p>
        )}
        <Grid
          editor={editor}
          shortcuts={[...Object.values(menus).flat(), [cells.bold]]}
          contextActions={[cells.clipboard, cells.inserts, cells.deletes]}
          columnActions={(at) => [actions.viewBy(at)]}
        />
      </main>
      <Footer workbook={workbook} editor={editor} actions={actions} />
    </>
  );
}
