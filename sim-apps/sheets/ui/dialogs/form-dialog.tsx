import { createContext, type ReactNode, type SubmitEvent, use, useEffect, useState } from "react";
import { Modal } from "../../../kit/ui/modal.tsx";
import { LIMITS } from "../../vocabulary.ts";
import { returnToGrid } from "../parts.tsx";

export type Show = (dialog: ReactNode) => void;

export const CloseDialog = createContext(() => {});

/** A page has one dialog at a time, and renders `dialog` wherever it likes. */
export function useDialog(): { dialog: ReactNode; show: Show } {
  const [shown, show] = useState<ReactNode>();
  useEffect(() => {
    if (shown === null) returnToGrid();
  }, [shown]);
  return { show, dialog: <CloseDialog value={() => show(null)}>{shown}</CloseDialog> };
}

interface FormDialogProps {
  title: string;
  action: string;
  isDangerous?: boolean;
  /** The dialog closes when this resolves. If it rejects, the message is shown and the form stays as it was. */
  onSubmit(form: FormData): Promise<unknown>;
  children: ReactNode;
}

export function FormDialog({ title, action, isDangerous, onSubmit, children }: FormDialogProps) {
  const close = use(CloseDialog);
  const [state, setState] = useState<{ isBusy?: true; error?: string }>({});
  const submit = (event: SubmitEvent<HTMLFormElement>) => {
    event.preventDefault();
    if (state.isBusy) return;
    setState({ isBusy: true });
    onSubmit(new FormData(event.currentTarget)).then(close, ({ message }: Error) => setState({ error: message }));
  };
  return (
    <Modal title={title} onClose={close}>
      <form onSubmit={submit}>
        {children}
        {state.error && (
          <p className="form-error" role="alert">
            {state.error}
          </p>
        )}
        <div className="form-buttons">
          <button type="button" className="button" onClick={close}>
            Cancel
          </button>
          <button type="submit" className={`button ${isDangerous ? "danger" : "primary"}`}>
            {action}
          </button>
        </div>
      </form>
    </Modal>
  );
}

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange(value: NoInfer<Value>): void;
}

export function TextField({
  label,
  value,
  onChange,
  maxLength = LIMITS.nameLength,
}: FieldProps<string> & { maxLength?: number }) {
  return (
    <label className="field">
      {label}
      <input value={value} maxLength={maxLength} autoComplete="off" onChange={({ target }) => onChange(target.value)} />
    </label>
  );
}

/** An option is its own label, or a value and a label. */
export function SelectField<Value extends string>(
  props: FieldProps<Value> & { options: readonly (Value | readonly [Value, string])[] },
) {
  return (
    <label className="field">
      {props.label}
      <select value={props.value} onChange={({ target }) => props.onChange(target.value as Value)}>
        {props.options.map((option) => {
          const [value, label] = typeof option === "string" ? [option, option] : option;
          return (
            <option key={value} value={value}>
              {label}
            </option>
          );
        })}
      </select>
    </label>
  );
}

export function NameDialog(props: {
  title: string;
  action: string;
  name: string;
  onSubmit(name: string): Promise<unknown>;
}) {
  const [name, setName] = useState(props.name);
  return (
    <FormDialog title={props.title} action={props.action} onSubmit={() => props.onSubmit(name)}>
      <TextField label="Name" value={name} onChange={setName} />
    </FormDialog>
  );
}
