import { type FormEvent, type KeyboardEvent, type ReactNode, useState } from "react";
import { Modal } from "../../../kit/ui/modal.tsx";

interface FormProps {
  action: string;
  /** A rejection shows its message, and leaves what was typed. */
  onSubmit(): Promise<unknown>;
  onCancel?: (() => void) | undefined;
  danger?: boolean;
  children: ReactNode;
}

export function Form({ action, onSubmit, onCancel, danger = false, children }: FormProps) {
  const [error, setError] = useState<string>();
  const [busy, setBusy] = useState(false);
  const submit = (event: FormEvent) => {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    void onSubmit()
      .then(
        () => setError(undefined),
        (failure: Error) => setError(failure.message),
      )
      .finally(() => setBusy(false));
  };
  const submitByKey = (event: KeyboardEvent<HTMLFormElement>) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) submit(event);
  };
  return (
    <form className="form" onSubmit={submit} onKeyDown={submitByKey}>
      {children}
      <div className="form-actions">
        {error && (
          <p className="bad grow" role="alert">
            {error}
          </p>
        )}
        {onCancel && (
          <button type="button" className="button" onClick={onCancel}>
            Cancel
          </button>
        )}
        <button type="submit" className={danger ? "button danger" : "button primary"}>
          {action}
        </button>
      </div>
    </form>
  );
}

/** A dialog that closes once its form has been accepted. */
export function FormDialog({ title, onClose, ...form }: FormProps & { title: string; onClose(): void }) {
  return (
    <Modal title={title} onClose={onClose}>
      <Form {...form} onSubmit={() => form.onSubmit().then(onClose)} onCancel={onClose} />
    </Modal>
  );
}

interface TextProps {
  label: string;
  value: string;
  onChange(value: string): void;
  /** Makes it a box of several lines. */
  rows?: number;
  autoFocus?: boolean;
}

/** It sets no length limit: the server's refusal says so, where a limit would cut pasted text in silence. */
export function TextField({ label, onChange, ...rest }: TextProps) {
  const Field = rest.rows ? "textarea" : "input";
  return (
    <Field
      {...rest}
      className="field"
      dir="auto"
      aria-label={label}
      placeholder={label}
      onChange={(event) => onChange(event.target.value)}
    />
  );
}
