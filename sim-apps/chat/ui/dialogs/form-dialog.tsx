import type { ReactNode } from "react";
import { Modal } from "../../../kit/ui/modal.tsx";
import { Button } from "../widgets/controls.tsx";
import { useSubmit } from "../widgets/use-submit.ts";

export interface Closable {
  onClose(): void;
}

interface FormDialogProps extends Closable {
  title: string;
  action: string;
  tone?: "primary" | "danger";
  /** The dialog closes once this succeeds, and otherwise shows why it did not. */
  onSubmit(): Promise<unknown>;
  children: ReactNode;
}

export function FormDialog({ title, action, tone = "primary", onSubmit, onClose, children }: FormDialogProps) {
  const { submit, error } = useSubmit(() => onSubmit().then(onClose));
  return (
    <Modal title={title} onClose={onClose}>
      <form className="form" onSubmit={submit}>
        {children}
        {error && (
          <p className="error" role="alert">
            {error}
          </p>
        )}
        <div className="form-actions">
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" tone={tone}>
            {action}
          </Button>
        </div>
      </form>
    </Modal>
  );
}

interface FieldProps {
  label: string;
  text: string;
  placeholder?: string;
  disabled?: boolean;
  onChange(text: string): void;
}

export function Field({ label, text, onChange, ...rest }: FieldProps) {
  return (
    <label className="field">
      <span>{label}</span>
      <input value={text} onChange={({ target }) => onChange(target.value)} autoComplete="off" {...rest} />
    </label>
  );
}
