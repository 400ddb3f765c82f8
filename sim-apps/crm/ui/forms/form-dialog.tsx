import type { ReactNode } from "react";
import { toast } from "../../../kit/ui/toast.tsx";
import { Button } from "../parts/button.tsx";
import { Notice } from "../parts/layout.tsx";
import { closeDialog, Dialog, DialogFooter } from "../shell/dialogs.tsx";
import { FormFields } from "./form-field.tsx";
import type { Form } from "./use-form.ts";

interface FormDialogProps {
  title: string;
  form: Form;
  action: string;
  danger?: boolean;
  wide?: boolean;
  /** Shown above the fields. */
  children?: ReactNode;
}

export function FormDialog({ title, form, action, danger, wide, children }: FormDialogProps) {
  return (
    <Dialog title={title} wide={wide}>
      <form className="modal-form" {...form.props}>
        <div className="modal-body">
          {children}
          {form.fields.length > 0 && <FormFields form={form} />}
        </div>
        {form.failure && <Notice tone="bad">{form.failure}</Notice>}
        <DialogFooter>
          <Button type="submit" tone={danger ? "danger" : "primary"}>
            {action}
          </Button>
        </DialogFooter>
      </form>
    </Dialog>
  );
}

/** Ends a dialog whose command was applied. */
export function finish(message: string): void {
  closeDialog();
  toast({ message });
}
