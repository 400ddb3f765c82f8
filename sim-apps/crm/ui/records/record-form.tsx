import { useNavigate } from "react-router";
import { type Cells, FIELDS } from "../../shared/fields.ts";
import { capitalized } from "../../shared/words.ts";
import type { RecordKind } from "../../vocabulary.ts";
import { submit } from "../client.ts";
import { FormDialog, finish } from "../forms/form-dialog.tsx";
import { useForm } from "../forms/use-form.ts";
import { recordPath } from "../paths.ts";
import { useWorkspace } from "../shell/workspace.ts";

const SUBJECTS = { account: "Account", contact: "Contact", lead: "Lead", deal: "Deal" } as const;

export const DEFAULTS: Record<RecordKind, Cells> = {
  account: { type: "Prospect" },
  contact: { status: "Active" },
  lead: { status: "New" },
  deal: { stage: "Qualification" },
};

export function NewRecord({ kind, preset }: { kind: RecordKind; preset?: Cells }) {
  const { me } = useWorkspace();
  const navigate = useNavigate();
  const form = useForm({
    fields: FIELDS[kind].filter(({ form }) => form !== "never"),
    initial: { ...DEFAULTS[kind], ownerId: me.id, ...preset },
    async onSubmit(values) {
      const { id } = await submit(`create${SUBJECTS[kind]}`, values);
      finish(`${capitalized(kind)} created.`);
      await navigate(recordPath(kind, id));
    },
  });
  return <FormDialog wide title={`New ${kind}`} form={form} action={`Create ${kind}`} />;
}

export function EditRecord({ kind, id, values }: { kind: RecordKind; id: string; values: Cells }) {
  const form = useForm({
    fields: FIELDS[kind].filter(({ form }) => form === undefined),
    initial: values,
    changesOnly: true,
    onSubmit: (changes) => submit(`update${SUBJECTS[kind]}`, { ...changes, id }).then(() => finish("Changes saved.")),
  });
  return <FormDialog wide title={`Edit ${kind}`} form={form} action="Save" />;
}
