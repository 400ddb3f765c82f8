import { activityFields, type Ref } from "../../shared/fields.ts";
import { type Result, submit } from "../client.ts";
import { FormDialog, finish } from "../forms/form-dialog.tsx";
import { useForm } from "../forms/use-form.ts";
import { useWorkspace } from "../shell/workspace.ts";

export type ActivityCard = Result<"activity">;
type ActivityKind = ActivityCard["kind"];

const NEW_ACTIVITY_TITLES: Record<ActivityKind, string> = {
  Task: "New task",
  Call: "Log a call",
  Meeting: "Log a meeting",
  Note: "Add a note",
};

export function ActivityForm({ kind, related = null }: { kind: ActivityKind; related?: Ref | null }) {
  const { me, today } = useWorkspace();
  const isTask = kind === "Task";
  const form = useForm({
    fields: activityFields(isTask),
    initial: { relatedId: related, ownerId: me.id, priority: "Normal", date: isTask ? null : today },
    onSubmit: (values) => submit("createActivity", { ...values, kind }).then(() => finish(`${kind} saved.`)),
  });
  return <FormDialog wide title={NEW_ACTIVITY_TITLES[kind]} form={form} action={`Save ${kind.toLowerCase()}`} />;
}

export function EditActivity({ activity: { id, kind, values } }: { activity: ActivityCard }) {
  const form = useForm({
    fields: activityFields(kind === "Task"),
    initial: values,
    changesOnly: true,
    onSubmit: (changes) => submit("updateActivity", { ...changes, id }).then(() => finish(`${kind} saved.`)),
  });
  return <FormDialog wide title={`Edit ${kind.toLowerCase()}`} form={form} action="Save" />;
}
