import { type ComponentProps, type ReactNode, use, useId, useState } from "react";
import { formatDate } from "../../../kit/format.ts";
import { DateField } from "../../../kit/ui/date-field.tsx";
import { useWorkspace } from "../client.ts";
import { FaultyField } from "./form.tsx";
import { type Option, Options } from "./listing.tsx";

interface FieldProps {
  label: string;
  name: string;
  /** Takes the whole width of the form, and not half. */
  wide?: boolean;
}

interface Wiring {
  id: string;
  name: string;
  "aria-invalid": true | undefined;
}

function Field({ label, name, wide, children }: FieldProps & { children(wiring: Wiring): ReactNode }) {
  const id = useId();
  const isFaulty = use(FaultyField) === name;
  return (
    <div className={wide ? "field wide" : "field"}>
      <label htmlFor={id}>{label}</label>
      {children({ id, name, "aria-invalid": isFaulty || undefined })}
    </div>
  );
}

export function InputField({ label, name, wide, ...input }: FieldProps & ComponentProps<"input">) {
  return <Field {...{ label, name, wide }}>{(wiring) => <input autoComplete="off" {...wiring} {...input} />}</Field>;
}

export function MoneyField({ initial, ...field }: FieldProps & { initial?: number | null }) {
  return <InputField {...field} inputMode="decimal" placeholder="$0.00" defaultValue={initial || ""} />;
}

export function TextField({ initial, ...field }: FieldProps & { initial?: string }) {
  return (
    <Field {...field} wide>
      {(wiring) => <textarea rows={3} defaultValue={initial} {...wiring} />}
    </Field>
  );
}

interface SelectProps extends FieldProps {
  options: readonly Option[];
  /** Without it, nothing is chosen at first. */
  initial?: string | null;
  onChange?(value: string): void;
}

export function SelectField({ options, initial, onChange, ...field }: SelectProps) {
  return (
    <Field {...field}>
      {(wiring) => (
        <select {...wiring} defaultValue={initial ?? ""} onChange={(event) => onChange?.(event.target.value)}>
          <Options of={initial ? options : [{ value: "", label: "Choose…" }, ...options]} />
        </select>
      )}
    </Field>
  );
}

export function DayField({ initial, ...field }: FieldProps & { initial?: string }) {
  const { today } = useWorkspace();
  const [text, setText] = useState(initial ? formatDate(initial) : "");
  return (
    <Field {...field}>
      {(wiring) => <DateField label={field.label} text={text} onChange={setText} today={today} input={wiring} />}
    </Field>
  );
}

/** A rule of the manual, word for word, where it applies. */
export function RuleNote({ id }: { id: string }) {
  const rule = useWorkspace().rules.find((one) => one.id === id);
  return <p className="rule-note wide">{`Rule ${id}, ${rule?.heading}. ${rule?.wording}`}</p>;
}
