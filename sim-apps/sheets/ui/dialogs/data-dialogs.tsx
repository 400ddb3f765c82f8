import { useState } from "react";
import { countOf, foldText } from "../../../kit/format.ts";
import { toast } from "../../../kit/ui/toast.tsx";
import { letterOf } from "../../shared/address.ts";
import { LIMITS, TESTS } from "../../vocabulary.ts";
import { client, type Result, send } from "../client.ts";
import { FormDialog, SelectField, TextField } from "./form-dialog.tsx";

type SheetInfo = Result<"sheet">;
const SUGGESTED = 5;

export const columnName = ({ headings }: SheetInfo, column: number) =>
  headings[column - 1] || `Column ${letterOf(column)}`;

function useColumn(sheet: SheetInfo, initial: number) {
  const [column, setColumn] = useState(initial <= sheet.width ? initial : 1);
  const options = sheet.headings.map((_, index) => [String(index + 1), columnName(sheet, index + 1)] as const);
  const field = (
    <SelectField label="Column" value={String(column)} options={options} onChange={(next) => setColumn(Number(next))} />
  );
  return [column, field] as const;
}

/** A field that suggests what a column holds. */
export function ValueField(props: {
  label: string;
  sheetId: string;
  column: number;
  value: string;
  onChange(value: string): void;
}) {
  const { label, sheetId, column, value, onChange } = props;
  const { data: choices = [] } = client.useQuery("choices", { sheetId, column });
  const words = foldText(value);
  const fitting = choices.filter((choice) => choice !== value && foldText(choice).includes(words));
  return (
    <div className="value-field">
      <TextField label={label} value={value} onChange={onChange} maxLength={LIMITS.cellLength} />
      <fieldset className="suggestions" aria-label="Values in the column">
        {fitting.slice(0, SUGGESTED).map((choice) => (
          <button key={choice} type="button" className="chip" onClick={() => onChange(choice)}>
            {choice}
          </button>
        ))}
      </fieldset>
    </div>
  );
}

export function FilterDialog({ sheet, at }: { sheet: SheetInfo; at: number }) {
  const [column, columnField] = useColumn(sheet, at);
  const [test, setTest] = useState<(typeof TESTS)[number]>("is");
  const [value, setValue] = useState("");
  const needsValue = !test.endsWith("empty");
  const submit = async () => {
    if (needsValue && value.trim() === "") throw new Error("Give a value to compare with.");
    const filters = [...(sheet.view?.filters ?? []), { column, test, value: needsValue ? value : "" }];
    return send("setView", { sheetId: sheet.id, filters, sort: sheet.view?.sort ?? null });
  };
  return (
    <FormDialog title="Add a filter" action="Apply" onSubmit={submit}>
      <div className="field-row">
        {columnField}
        <SelectField label="Condition" value={test} options={TESTS} onChange={setTest} />
      </div>
      {needsValue && <ValueField label="Value" sheetId={sheet.id} column={column} value={value} onChange={setValue} />}
      <p className="hint">Only you see your filters. A row shows when it meets all of them.</p>
    </FormDialog>
  );
}

export function SortDialog({ sheet, at }: { sheet: SheetInfo; at: number }) {
  const [column, columnField] = useColumn(sheet, at);
  const [order, setOrder] = useState("Ascending");
  const submit = () => send("sort", { sheetId: sheet.id, column, descending: order === "Descending" });
  return (
    <FormDialog title="Sort sheet for everyone" action="Sort" onSubmit={submit}>
      <div className="field-row">
        {columnField}
        <SelectField label="Order" value={order} options={["Ascending", "Descending"]} onChange={setOrder} />
      </div>
      <p className="hint">This moves every row under the headings, hidden ones too. Empty cells go last.</p>
    </FormDialog>
  );
}

export function DuplicatesDialog({ sheet }: { sheet: SheetInfo }) {
  const submit = async (form: FormData) => {
    const { removed } = await send("removeDuplicates", {
      sheetId: sheet.id,
      columns: form.getAll("column").map(Number),
    });
    toast({ message: `Removed ${countOf(removed, "duplicate row")}.` });
  };
  return (
    <FormDialog title="Remove duplicates" action="Remove duplicates" onSubmit={submit}>
      <fieldset className="checks">
        <legend>Columns to compare</legend>
        {sheet.headings.map((_, index) => (
          <label key={letterOf(index + 1)}>
            <input type="checkbox" name="column" value={index + 1} />
            {columnName(sheet, index + 1)}
          </label>
        ))}
      </fieldset>
      <p className="hint">
        Of the rows that agree in these columns, the topmost is kept. Case and outer spaces are ignored.
      </p>
    </FormDialog>
  );
}
