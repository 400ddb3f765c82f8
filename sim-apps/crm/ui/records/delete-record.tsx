import { useLocation, useNavigate } from "react-router";
import { toastError } from "../../../kit/ui/toast.tsx";
import type { Kind } from "../../shared/fields.ts";
import { client } from "../client.ts";
import { FormDialog, finish } from "../forms/form-dialog.tsx";
import { useForm } from "../forms/use-form.ts";
import { Notice } from "../parts/layout.tsx";
import { listPath, recordPath } from "../paths.ts";
import { Dialog, DialogFooter, openDialog } from "../shell/dialogs.tsx";

interface Doomed {
  kind: Kind;
  id: string;
  name: string;
}

function DeleteRecord({ kind, id, name, effects }: Doomed & { effects: string[] }) {
  const navigate = useNavigate();
  const onItsPage = useLocation().pathname === recordPath(kind, id);
  const form = useForm({
    fields: [],
    async onSubmit() {
      await client.command("deleteRecord", { kind, id });
      finish(`Deleted “${name}”.`);
      if (onItsPage) await navigate(listPath(kind), { replace: true });
    },
  });
  return (
    <FormDialog danger title={`Delete this ${kind}?`} form={form} action={`Delete ${kind}`}>
      <p>
        <strong dir="auto">{name}</strong> will be deleted for everyone. {effects.join(" ")} This can’t be undone.
      </p>
    </FormDialog>
  );
}

/** Asks before deleting, or explains why the record has to stay. */
export function confirmDeletion({ kind, id, name }: Doomed): void {
  client.query("deletion", { kind, id }).then(({ obstacle, effects }) => {
    if (obstacle === null) return openDialog(<DeleteRecord kind={kind} id={id} name={name} effects={effects} />);
    openDialog(
      <Dialog title={`This ${kind} can’t be deleted`}>
        <div className="modal-body">
          <Notice tone="warn">{obstacle}</Notice>
        </div>
        <DialogFooter dismiss="OK" />
      </Dialog>,
    );
  }, toastError);
}
