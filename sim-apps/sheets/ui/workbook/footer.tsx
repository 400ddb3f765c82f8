import { ChevronUp, Lock, Plus, Table2 } from "lucide-react";
import { Link } from "react-router";
import { countOf } from "../../../kit/format.ts";
import { client, pathTo, type Result } from "../client.ts";
import type { Editor } from "../grid/use-editor.ts";
import { ActionMenu, IconButton } from "../parts.tsx";
import type { SheetActions } from "./sheet-actions.tsx";

function Totals({ editor: { sheet, selection } }: { editor: Editor }) {
  const input = { sheetId: sheet.id, area: selection.areaOf(selection.block) };
  const { data: totals } = client.useQuery("totals", input, { enabled: !selection.isSingle });
  const figures = Object.entries((!selection.isSingle && totals) || {}).map(([name, figure]) => `${name}: ${figure}`);
  return (
    <p className="totals" role="status">
      {figures.length > 0 ? figures.join(" · ") : `${countOf(sheet.height, "row")} in use`}
    </p>
  );
}

export function Footer({
  workbook,
  editor,
  actions,
}: {
  workbook: Result<"workbook">;
  editor: Editor;
  actions: SheetActions;
}) {
  return (
    <footer className="footer">
      <IconButton icon={Plus} label={actions.add.label} disabled={actions.add.disabled} onClick={actions.add.run} />
      <ActionMenu trigger={<IconButton icon={ChevronUp} label="Sheet options" />} actions={[actions.tab]} />
      <nav aria-label="Sheets">
        {workbook.sheets.map(({ id, name, pivot, protected: isProtected }) => (
          <Link key={id} to={pathTo(workbook.id, id)} aria-current={id === editor.sheet.id ? "page" : undefined}>
            {isProtected && <Lock size={12} aria-hidden />}
            {pivot && <Table2 size={12} aria-hidden />}
            {name}
          </Link>
        ))}
      </nav>
      <Totals editor={editor} />
    </footer>
  );
}
