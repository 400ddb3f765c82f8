import { useNavigate } from "react-router";
import { toast, toastError } from "../../../kit/ui/toast.tsx";
import type { View } from "../../records.ts";
import { client, pathTo, type Result, send } from "../client.ts";
import { DuplicatesDialog, FilterDialog, SortDialog } from "../dialogs/data-dialogs.tsx";
import { NameDialog, type Show } from "../dialogs/form-dialog.tsx";
import { ImportDialog } from "../dialogs/import-dialog.tsx";
import { PivotDialog } from "../dialogs/pivot-dialog.tsx";
import type { Action } from "../parts.tsx";

async function download(sheetId: string, name: string): Promise<void> {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([await client.query("csv", { sheetId })], { type: "text/csv" }));
  link.download = `${name}.csv`;
  link.click();
  URL.revokeObjectURL(link.href);
}

/** What can be done to the open sheet as a whole. `column` is the active one. */
export function useSheetActions(workbook: Result<"workbook">, sheet: Result<"sheet">, column: number, show: Show) {
  const navigate = useNavigate();
  const [workbookId, sheetId] = [workbook.id, sheet.id];
  const own = workbook.sheets.find(({ id }) => id === sheetId);
  const open = (made: { sheetId: string }) => made.sheetId === sheetId || navigate(pathTo(workbookId, made.sheetId));
  const action = (
    label: string,
    disabled: boolean,
    run: () => Promise<unknown> | undefined,
    keys?: string,
  ): Action => ({
    ...{ label, disabled, keys },
    run: () => void run()?.catch(toastError),
  });
  const asking = (label: string, disabled: boolean, dialog: Parameters<Show>[0]) =>
    action(label, disabled, () => void show(dialog));

  const [isViewer, isLocked, isBare] = [!workbook.canEdit, sheet.lock !== null, sheet.height < 2];
  const isKept = isViewer || (own?.protected === true && workbook.role !== "Owner");
  const setView = (change: Partial<View>) =>
    send("setView", { sheetId, filters: sheet.view?.filters ?? [], sort: sheet.view?.sort ?? null, ...change }).catch(
      toastError,
    );
  const undo = action("Undo", !workbook.canUndo, () => send("undo", { workbookId }).then(open), "Ctrl+Z");
  const remove = async () => {
    await send("deleteSheet", { sheetId });
    toast({ message: `Deleted “${sheet.name}”.`, action: undo });
  };
  const importSheet = (name: string, content: string) => send("importSheet", { workbookId, name, content }).then(open);
  const rename = (name: string) => send("renameSheet", { sheetId, name });
  const filterOn = (at: number) => asking("Add a filter…", isBare, <FilterDialog sheet={sheet} at={at} />);

  return {
    undo,
    redo: action("Redo", !workbook.canRedo, () => send("redo", { workbookId }).then(open), "Ctrl+Y"),
    setView,
    add: action("New sheet", isViewer, () => send("addSheet", { workbookId }).then(open)),
    filter: filterOn(column),
    sort: asking("Sort sheet for everyone…", isLocked || isBare, <SortDialog sheet={sheet} at={column} />),
    duplicates: asking("Remove duplicates…", isLocked || isBare, <DuplicatesDialog sheet={sheet} />),
    pivot: asking("Pivot table…", isViewer, <PivotDialog workbook={workbook} sheetId={sheetId} isNew />),
    editPivot:
      own?.pivot &&
      asking("Edit pivot table", isKept, <PivotDialog workbook={workbook} sheetId={sheetId} isNew={false} />),
    transfer: [
      asking("Import CSV…", isViewer, <ImportDialog making="sheet" onSubmit={importSheet} />),
      action("Download whole sheet as CSV", false, () => download(sheetId, `${workbook.name} - ${sheet.name}`)),
    ],
    tab: [
      asking(
        "Rename sheet…",
        isKept,
        <NameDialog title="Rename sheet" action="Rename" name={sheet.name} onSubmit={rename} />,
      ),
      action("Duplicate sheet", isViewer, () => send("duplicateSheet", { sheetId }).then(open)),
      action(own?.protected ? "Unprotect sheet" : "Protect sheet", workbook.role !== "Owner", () =>
        send("protectSheet", { sheetId, protected: !own?.protected }),
      ),
      action("Delete sheet", isKept, remove),
    ],
    viewBy: (at: number) => [
      action("Sort my view ascending", isBare, () => setView({ sort: { column: at, descending: false } })),
      action("Sort my view descending", isBare, () => setView({ sort: { column: at, descending: true } })),
      filterOn(at),
    ],
  };
}

export type SheetActions = ReturnType<typeof useSheetActions>;
