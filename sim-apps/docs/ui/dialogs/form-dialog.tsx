import type { ReactNode, SubmitEvent } from "react";
import { Modal } from "../../../kit/ui/modal.tsx";
import { Button } from "../parts/buttons.tsx";
import { Problem } from "../parts/states.tsx";
import { useAttempt } from "../parts/use-attempt.ts";

interface Props {
  title: string;
  action: string;
  tone?: "primary" | "danger";
  /** The dialog closes when this succeeds, and shows the message when it fails. `field` reads an input by name. */
  onSubmit(field: (name: string) => string): unknown;
  onClose(): void;
  children: ReactNode;
}

export function FormDialog({ title, action, tone = "primary", onSubmit, onClose, children }: Props) {
  const { attempt, problem } = useAttempt();
  const submit = (event: SubmitEvent<HTMLFormElement>) => {
    event.preventDefault();
    const data = new FormData(event.currentTarget);
    attempt(async () => {
      await onSubmit((name) => String(data.get(name) ?? ""));
      onClose();
    });
  };
  return (
    <Modal title={title} onClose={onClose}>
      <form className="form" onSubmit={submit}>
        {children}
        <Problem message={problem} />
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
