import { createContext, type ReactNode, use } from "react";
import { Modal } from "../../../kit/ui/modal.tsx";
import { toast } from "../../../kit/ui/toast.tsx";
import type { Result } from "../client.ts";
import { Form, type Reader } from "../parts/form.tsx";
import { Button } from "../parts/layout.tsx";

export type Claim = Result<"claim">;

interface OpenClaim {
  claim: Claim;
  /** Whether the claim is open and the user may work on it. */
  isEditable: boolean;
  /** Shows a dialog, or none. */
  show(dialog: ReactNode): void;
}

export const ClaimContext = createContext<OpenClaim | null>(null);

export function useClaim(): OpenClaim {
  return use(ClaimContext) as OpenClaim;
}

interface FormDialogProps {
  title: string;
  action: string;
  /** Resolves to the notice that says what was done. */
  onSubmit(read: Reader): Promise<string>;
  children: ReactNode;
}

export function FormDialog({ title, action, onSubmit, children }: FormDialogProps) {
  const { show } = useClaim();
  const close = () => show(null);
  const submit = async (read: Reader) => {
    toast({ message: await onSubmit(read) });
    close();
  };
  return (
    <Modal title={title} onClose={close}>
      <Form action={action} onSubmit={submit} cancel={<Button onClick={close}>Cancel</Button>}>
        {children}
      </Form>
    </Modal>
  );
}

interface ConfirmationProps {
  /** Both the title and the button's text. */
  action: string;
  run(): Promise<unknown>;
  done: string;
  children: string;
}

export function Confirmation({ action, run, done, children }: ConfirmationProps) {
  return (
    <FormDialog title={`${action}?`} action={action} onSubmit={() => run().then(() => done)}>
      <p className="wide">{children}</p>
    </FormDialog>
  );
}
