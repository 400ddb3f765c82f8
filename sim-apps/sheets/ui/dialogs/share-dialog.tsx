import { useState } from "react";
import { Avatar } from "../../../kit/ui/avatar.tsx";
import { toast } from "../../../kit/ui/toast.tsx";
import { client, type Result, send } from "../client.ts";
import { FormDialog, SelectField } from "./form-dialog.tsx";

const ROLES = ["Viewer", "Editor", "No access"] as const;

export function ShareDialog({ workbook }: { workbook: Result<"workbook"> }) {
  const { data: people = [], isPending } = client.useQuery("people", { workbookId: workbook.id });
  const [userId, setUserId] = useState("");
  const [role, setRole] = useState<(typeof ROLES)[number]>("Viewer");
  const options = people
    .filter((one) => !one.isMe && one.role !== "Owner")
    .map(({ id, name, title }) => [id, `${name}, ${title}`] as const);
  const submit = async () => {
    if (!userId) throw new Error("Choose a colleague.");
    await send("share", { workbookId: workbook.id, userId, role });
    toast({ message: "Access updated." });
  };
  return (
    <FormDialog title={`Share “${workbook.name}”`} action="Update access" onSubmit={submit}>
      <div className="field-row">
        <SelectField label="Colleague" value={userId} options={[["", "Choose…"], ...options]} onChange={setUserId} />
        <SelectField label="Access" value={role} options={ROLES} onChange={setRole} />
      </div>
      <ul className="people" aria-label="People with access" aria-busy={isPending}>
        {people
          .filter((one) => one.role)
          .map(({ id, name, role: held, isMe }) => (
            <li key={id}>
              <Avatar name={name} />
              {isMe ? `${name} (you)` : name}
              <span className="hint">{held}</span>
            </li>
          ))}
      </ul>
    </FormDialog>
  );
}
