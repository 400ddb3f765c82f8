import { useState } from "react";
import { flushSync } from "react-dom";
import { useParams } from "react-router";
import { client } from "../client.ts";
import { useDialog } from "../dialogs/form-dialog.tsx";
import { Loading, Problem, returnToGrid, useTitle } from "../parts.tsx";
import { FindPanel } from "./find-panel.tsx";
import { SheetEditor } from "./sheet-editor.tsx";

export function WorkbookPage() {
  const { workbookId = "", sheetId: wanted } = useParams();
  const { data: workbook, error } = client.useQuery("workbook", { workbookId });
  // A sheet that was deleted, or whose making was undone, gives way to the first.
  const { id: sheetId = "" } = workbook?.sheets.find(({ id }) => id === wanted) ?? workbook?.sheets[0] ?? {};
  const { data: sheet, error: sheetError } = client.useQuery(
    "sheet",
    { sheetId },
    { enabled: sheetId !== "", keepPrevious: true },
  );
  const [showsFormulas, setShowsFormulas] = useState(false);
  const [isFinding, setFinding] = useState(false);
  const { dialog, show } = useDialog();
  useTitle(workbook?.name);

  const failure = error ?? (sheet ? null : sheetError);
  if (failure) return <Problem message={failure.message} />;
  if (!workbook || !sheet) return <Loading />;

  const toggleFind = (isOpen: boolean) => {
    flushSync(() => setFinding(isOpen));
    if (isOpen) document.querySelector<HTMLElement>(".find input")?.focus();
    else returnToGrid();
  };
  return (
    <div className="workbook">
      <SheetEditor
        key={sheet.id}
        {...{ workbook, sheet, showsFormulas, show }}
        formulas={{
          label: showsFormulas ? "Show values" : "Show formulas",
          keys: "Ctrl+`",
          run: () => setShowsFormulas(!showsFormulas),
        }}
        find={{ label: "Find and replace", keys: "Ctrl+F", run: () => toggleFind(true) }}
      />
      {isFinding && <FindPanel workbook={workbook} sheet={sheet} onClose={() => toggleFind(false)} />}
      {dialog}
    </div>
  );
}
