import { type FormEvent, type ReactNode, useRef, useState } from "react";
import { Modal } from "../../../kit/ui/modal.tsx";
import { Button } from "../widgets/buttons.tsx";
import { Fault } from "../widgets/states.tsx";

interface Props {
  title: string;
  className?: string;
  action: string;
  dismissal?: string;
  tone?: "primary" | "danger";
  /** What it throws is shown, and the form stays as it was. */
  onSubmit(): Promise<void>;
  onClose(): void;
  children: ReactNode;
}

export function FormDialog({ title, className, action, dismissal, tone, onSubmit, onClose, children }: Props) {
  const [fault, setFault] = useState<string>();
  const isBusy = useRef(false);
  const submit = (event: FormEvent) => {
    event.preventDefault();
    if (isBusy.current) return;
    isBusy.current = true;
    onSubmit()
      .catch((error: Error) => setFault(error.message))
      .finally(() => {
        isBusy.current = false;
      });
  };
  return (
    <Modal title={title} className={className} onClose={onClose}>
      <form onSubmit={submit} onChange={() => setFault(undefined)}>
        <div className="modal-body">{children}</div>
        <div className="modal-footer">
          <Fault message={fault} />
          <Button onClick={onClose}>{dismissal ?? "Cancel"}</Button>
          <Button type="submit" tone={tone ?? "primary"}>
            {action}
          </Button>
        </div>
      </form>
    </Modal>
  );
}
