import type { ReactNode } from "react";
import { Modal } from "../../../kit/ui/modal.tsx";
import { Button } from "./buttons.tsx";
import { FieldError, useSubmit } from "./fields.tsx";

interface DialogButtonsProps {
  action: string;
  tone?: "primary" | "danger";
  onCancel(): void;
}

export function DialogButtons({ action, tone = "primary", onCancel }: DialogButtonsProps) {
  return (
    <div className="modal-buttons">
      <Button onClick={onCancel}>Cancel</Button>
      <Button type="submit" tone={tone}>
        {action}
      </Button>
    </div>
  );
}

interface ConfirmProps {
  title: string;
  action: string;
  onConfirm(): Promise<void>;
  onClose(): void;
  children: ReactNode;
}

/** Asks before something that cannot be undone. Cancel has the focus. */
export function ConfirmDialog({ title, action, onConfirm, onClose, children }: ConfirmProps) {
  const { submit, failure } = useSubmit(() => onConfirm().then(onClose));
  return (
    <Modal title={title} onClose={onClose}>
      <form className="modal-body" onSubmit={submit}>
        <p className="modal-text">{children}</p>
        <FieldError message={failure?.message} />
        <DialogButtons action={action} tone="danger" onCancel={onClose} />
      </form>
    </Modal>
  );
}
