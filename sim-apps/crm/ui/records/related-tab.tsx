import { Plus } from "lucide-react";
import { countOf } from "../../../kit/format.ts";
import type { Cells } from "../../shared/fields.ts";
import { LIST_OF, LISTS } from "../../shared/lists.ts";
import type { RecordKind } from "../../vocabulary.ts";
import { RecordTable, type Row } from "../lists/record-table.tsx";
import { Button } from "../parts/button.tsx";
import { Empty } from "../parts/states.tsx";
import { openDialog } from "../shell/dialogs.tsx";
import { NewRecord } from "./record-form.tsx";
import type { RecordTab } from "./record-page.tsx";

const COLUMNS: Record<RecordKind, string[]> = {
  account: ["name", "type", "location", "owner"],
  contact: ["name", "title", "email", "status"],
  lead: ["name", "company", "source", "created"],
  deal: ["name", "stage", "amount", "closeDate", "owner"],
};

/** A record page's tab that lists related records. With `preset`, it offers to add one that starts from those values. */
export function relatedTab(kind: RecordKind, label: string, rows: readonly Row[], preset?: Cells): RecordTab {
  const list = LIST_OF[kind];
  const columns = LISTS[list].columns.filter(({ key }) => COLUMNS[kind].includes(key));
  const content = (
    <div className="related">
      {preset && (
        <div className="related-bar">
          <span className="muted grow">{countOf(rows.length, kind)}</span>
          <Button
            small
            icon={Plus}
            onClick={() => openDialog(<NewRecord kind={kind} preset={preset} />)}
          >{`New ${kind}`}</Button>
        </div>
      )}
      {rows.length > 0 ? (
        <RecordTable label={label} columns={columns} rows={rows} />
      ) : (
        <Empty title={`No ${label.toLowerCase()} yet`} />
      )}
    </div>
  );
  return { key: list, label, count: rows.length, content };
}
