import { useId } from "react";
import { DateField } from "../../../kit/ui/date-field.tsx";
import type { Field } from "../../shared/fields.ts";
import { RECORD_KINDS } from "../../vocabulary.ts";
import { useWorkspace } from "../shell/workspace.ts";
import { Lookup } from "./lookup.tsx";
import type { Scope } from "./record-search.tsx";
import { type Form, isLookup } from "./use-form.ts";

interface FieldProps {
  form: Form;
  field: Field;
}

/** A contact is looked for within the form's account. */
function scopeOf({ form, field }: FieldProps): Scope {
  const kinds = RECORD_KINDS.filter((kind) => field.type === "record" || field.type === kind);
  return { kinds, accountId: field.type === "contact" ? form.picked("accountId")?.id : undefined };
}

function Options({ field }: { field: Field }) {
  const { users } = useWorkspace();
  if (field.type !== "user") return field.options?.map((option) => <option key={option}>{option}</option>);
  // Those who have left come last. They are offered so that a record taken from one by mistake can go back.
  return users
    .toSorted((a, b) => Number(b.active) - Number(a.active))
    .map(({ id, name, title, active }) => {
      const hasNamesake = users.some((other) => other.name === name && other.id !== id);
      return (
        <option key={id} value={id}>{`${name}${hasNamesake ? `, ${title}` : ""}${active ? "" : " (inactive)"}`}</option>
      );
    });
}

function Control({ form, field, id, noteId }: FieldProps & { id: string; noteId: string | undefined }) {
  const { key, label, type, required } = field;
  const { today } = useWorkspace();
  const draft = form.draft(field);
  const set = form.set.bind(null, key);
  const input = { id, name: key, required, "aria-invalid": key in form.errors, "aria-describedby": noteId };
  if (isLookup(field) || typeof draft !== "string") {
    return <Lookup label={label} scope={scopeOf({ form, field })} draft={draft} onChange={set} input={input} />;
  }
  if (type === "day") return <DateField label={label} text={draft} today={today} onChange={set} input={input} />;
  const bound = { ...input, value: draft, onChange: (event: { target: { value: string } }) => set(event.target.value) };
  if (type === "text") return <textarea {...bound} rows={3} dir="auto" />;
  if (type === "user" || field.options) {
    return (
      <select {...bound}>
        {(!required || draft === "") && <option value="">{required ? "Choose…" : "None"}</option>}
        <Options field={field} />
      </select>
    );
  }
  return (
    <div className="control-box">
      {type === "money" && <span aria-hidden>$</span>}
      <input {...bound} dir="auto" />
      {type === "percent" && <span aria-hidden>%</span>}
    </div>
  );
}

export function FormField({ form, field }: FieldProps) {
  const id = useId();
  const draft = form.draft(field);
  const error = form.errors[field.key];
  const note = error ?? (typeof draft === "string" ? undefined : draft.detail);
  const noteId = note ? `${id}-note` : undefined;
  return (
    <div className="field" data-type={field.type} data-name={field.key}>
      <label htmlFor={id} data-required={field.required}>
        {field.label}
      </label>
      <Control form={form} field={field} id={id} noteId={noteId} />
      {note && (
        <p id={noteId} className={error ? "field-error" : "field-hint"} role={error && "alert"}>
          {note}
        </p>
      )}
    </div>
  );
}

export function FormFields({ form, fields = form.fields }: { form: Form; fields?: readonly Field[] }) {
  return (
    <div className="fields">
      {fields.map((field) => (
        <FormField key={field.key} form={form} field={field} />
      ))}
    </div>
  );
}
