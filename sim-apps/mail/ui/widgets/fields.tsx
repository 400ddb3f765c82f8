import { CircleAlert } from "lucide-react";
import { type ComponentProps, type ReactNode, useId, useState } from "react";
import { DateField } from "../../../kit/ui/date-field.tsx";
import { ApiError } from "../../../kit/ui/transport.ts";

export interface Failure {
  readonly message: string;
  /** The input's top-level field, when one is at fault. */
  readonly field?: string;
}

export function failureOf(error: unknown): Failure {
  if (!(error instanceof ApiError)) return { message: "Something went wrong. Try again." };
  return { message: error.message, field: error.field?.split(".")[0] };
}

/** Runs a form's save once at a time, and keeps what refused it. */
export function useSubmit(save: () => Promise<void>) {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Failure>();
  const submit = (event: { preventDefault(): void }) => {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    setFailure(undefined);
    save()
      .catch((error) => setFailure(failureOf(error)))
      .finally(() => setBusy(false));
  };
  const errorAt = (field?: string) => (failure?.field === field ? failure?.message : undefined);
  return { submit, failure, errorAt };
}

export function FieldError({ id, message }: { id?: string; message?: string | null }) {
  if (!message) return null;
  return (
    <p className="field-error" id={id} role="alert">
      <CircleAlert size={14} aria-hidden />
      <span>{message}</span>
    </p>
  );
}

interface FieldProps {
  label: string;
  error?: string | null;
  onChange(value: string): void;
}

interface LabelledProps extends Omit<FieldProps, "onChange"> {
  children(input: ComponentProps<"input">): ReactNode;
}

function Labelled({ label, error, children }: LabelledProps) {
  const id = useId();
  const fault = error ? { "aria-invalid": true, "aria-describedby": `${id}-error` } : {};
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children({ id, className: "input", dir: "auto", autoComplete: "off", spellCheck: false, ...fault })}
      <FieldError id={`${id}-error`} message={error} />
    </div>
  );
}

export function TextField({
  label,
  error,
  onChange,
  ...props
}: FieldProps & Omit<ComponentProps<"input">, "onChange">) {
  return (
    <Labelled label={label} error={error}>
      {(input) => <input {...input} onChange={(event) => onChange(event.target.value)} {...props} />}
    </Labelled>
  );
}

export function DayField({ error, ...props }: FieldProps & { text: string; today: string }) {
  return (
    <Labelled label={props.label} error={error}>
      {(input) => <DateField {...props} input={input} />}
    </Labelled>
  );
}

interface CheckboxProps extends Omit<ComponentProps<"input">, "checked"> {
  checked: boolean | "mixed";
}

export function Checkbox({ checked, ...props }: CheckboxProps) {
  const setMixed = (input: HTMLInputElement | null) => {
    if (input) input.indeterminate = checked === "mixed";
  };
  return <input type="checkbox" className="checkbox" ref={setMixed} checked={checked === true} {...props} />;
}

interface CheckFieldProps {
  checked: boolean | "mixed";
  onChange(checked: boolean): void;
  children: ReactNode;
}

export function CheckField({ checked, onChange, children }: CheckFieldProps) {
  const id = useId();
  return (
    <label className="check-field" htmlFor={id}>
      <Checkbox id={id} checked={checked} onChange={() => onChange(checked !== true)} />
      {children}
    </label>
  );
}

/** Whether all, some or none of the items are so. */
export function checkedState(flags: readonly boolean[]): boolean | "mixed" {
  return flags.includes(true) && (flags.includes(false) ? "mixed" : true);
}
