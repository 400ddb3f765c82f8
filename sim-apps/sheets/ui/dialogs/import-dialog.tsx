import { useState } from "react";
import { LIMITS } from "../../vocabulary.ts";
import { FormDialog, TextField } from "./form-dialog.tsx";

/** Spreadsheets save "Unicode text" as UTF-16, and older files are often in the Western code page. */
function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  const text = new TextDecoder().decode(bytes);
  return text.includes("\ufffd") ? new TextDecoder("windows-1252").decode(bytes) : text;
}

interface ImportProps {
  making: "workbook" | "sheet";
  onSubmit(name: string, content: string): Promise<unknown>;
}

export function ImportDialog({ making, onSubmit }: ImportProps) {
  const [file, setFile] = useState<File>();
  const [typed, setTyped] = useState<string>();
  const name = typed ?? file?.name.replace(/\.\w+$/, "").slice(0, LIMITS.nameLength) ?? "";
  const submit = async () => {
    if (!file) throw new Error("Choose a file first.");
    if (file.size > LIMITS.textLength) throw new Error(`“${file.name}” is larger than 1.5 MB. Split it up.`);
    return onSubmit(name, decode(new Uint8Array(await file.arrayBuffer())));
  };
  return (
    <FormDialog title={`Import CSV as a new ${making}`} action="Import" onSubmit={submit}>
      <label className="field">
        File
        <input type="file" accept=".csv,.tsv,.txt,text/csv" onChange={({ target }) => setFile(target.files?.[0])} />
      </label>
      <TextField label={making === "sheet" ? "Sheet name" : "Workbook name"} value={name} onChange={setTyped} />
      <p className="hint">
        Commas, semicolons or tabs may part the columns. Blank rows are left out, and formulas come in as text.
      </p>
    </FormDialog>
  );
}
