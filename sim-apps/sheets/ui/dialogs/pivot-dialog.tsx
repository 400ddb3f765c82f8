import { useState } from "react";
import { useNavigate } from "react-router";
import type { Pivot } from "../../records.ts";
import { PERIODS, SUMMARIES } from "../../vocabulary.ts";
import { client, pathTo, type Result, send } from "../client.ts";
import { ValueField } from "./data-dialogs.tsx";
import { FormDialog, SelectField, TextField } from "./form-dialog.tsx";

const UNCHOSEN = {
  rowField: "",
  columnField: null,
  period: null,
  valueField: "",
  summary: "Sum",
  filter: null,
} as const;

/** With `isNew`, `sheetId` is the sheet to start from. Otherwise it is the pivot table to edit. */
export function PivotDialog({
  workbook,
  sheetId,
  isNew,
}: {
  workbook: Result<"workbook">;
  sheetId: string;
  isNew: boolean;
}) {
  const navigate = useNavigate();
  const own = workbook.sheets.find(({ id }) => id === sheetId);
  const sources = workbook.sheets.filter((sheet) => !sheet.pivot).map(({ id, name }) => [id, name] as const);
  const [sourceId = ""] = sources.find(([id]) => id === (own?.pivot?.sourceId ?? sheetId)) ?? sources[0] ?? [];
  const [name, setName] = useState(isNew ? "Pivot table" : (own?.name ?? ""));
  const [pivot, setPivot] = useState<Pivot>(
    !isNew && own?.pivot?.sourceId === sourceId ? own.pivot : { ...UNCHOSEN, sourceId },
  );
  const { data: source } = client.useQuery("sheet", { sheetId: pivot.sourceId });

  const change = (fields: Partial<Pivot>) => setPivot({ ...pivot, ...fields });
  const fields = (none: string) => [["", none] as const, ...new Set(source?.headings.filter(Boolean))];
  const isDated = source?.dateFields.some((field) => field === pivot.rowField || field === pivot.columnField);
  const { filter } = pivot;
  const submit = async () => {
    const saved = await (isNew ? send("addPivot", { name, pivot }) : send("editPivot", { sheetId, name, pivot }));
    await navigate(pathTo(workbook.id, saved.sheetId));
  };
  return (
    <FormDialog
      title={isNew ? "New pivot table" : "Edit pivot table"}
      action={isNew ? "Create" : "Save"}
      onSubmit={submit}
    >
      <div className="field-row">
        <TextField label="Sheet name" value={name} onChange={setName} />
        <SelectField
          label="Source sheet"
          value={pivot.sourceId}
          options={sources}
          onChange={(id) => setPivot({ ...UNCHOSEN, sourceId: id })}
        />
      </div>
      <div className="field-row">
        <SelectField
          label="Rows"
          value={pivot.rowField}
          options={fields("Choose…")}
          onChange={(rowField) => change({ rowField })}
        />
        <SelectField
          label="Columns"
          value={pivot.columnField ?? ""}
          options={fields("None")}
          onChange={(field) => change({ columnField: field || null })}
        />
        {isDated && (
          <SelectField
            label="Group dates by"
            value={pivot.period ?? "Day"}
            options={PERIODS}
            onChange={(period) => change({ period })}
          />
        )}
      </div>
      <div className="field-row">
        <SelectField
          label="Values"
          value={pivot.valueField}
          options={fields("Choose…")}
          onChange={(valueField) => change({ valueField })}
        />
        <SelectField
          label="Summarize by"
          value={pivot.summary}
          options={SUMMARIES}
          onChange={(summary) => change({ summary })}
        />
      </div>
      <div className="field-row">
        <SelectField
          label="Filter on"
          value={filter?.field ?? ""}
          options={fields("Nothing")}
          onChange={(field) => change({ filter: field ? { field, value: "" } : null })}
        />
        {filter && source?.headings.includes(filter.field) && (
          <ValueField
            label="Keep only"
            sheetId={source.id}
            column={source.headings.indexOf(filter.field) + 1}
            value={filter.value}
            onChange={(value) => change({ filter: { ...filter, value } })}
          />
        )}
      </div>
    </FormDialog>
  );
}
