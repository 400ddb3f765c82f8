import { countOf } from "../../../kit/format.ts";
import { type Kind, OWNER } from "../../shared/fields.ts";
import { submit } from "../client.ts";
import { FormDialog, finish } from "../forms/form-dialog.tsx";
import { useForm } from "../forms/use-form.ts";

export function ChangeOwner({ kind, ids, onDone }: { kind: Kind; ids: string[]; onDone?(): void }) {
  const form = useForm({
    fields: [{ ...OWNER, label: "New owner" }],
    async onSubmit(values) {
      const { changed } = await submit("changeOwner", { ...values, kind, ids });
      onDone?.();
      finish(`Owner changed on ${countOf(changed, kind)}.`);
    },
  });
  return (
    <FormDialog title="Change owner" form={form} action="Change owner">
      <p>{`${countOf(ids.length, kind)} will go to the new owner. Related records keep the owners they have.`}</p>
    </FormDialog>
  );
}
