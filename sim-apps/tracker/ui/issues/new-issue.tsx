import { Building2, Tag, Users } from "lucide-react";
import { useState } from "react";
import { useMatch, useNavigate } from "react-router";
import { toast } from "../../../kit/ui/toast.tsx";
import { client, type IssueChange } from "../client.ts";
import { FormDialog, TextField } from "../parts/forms.tsx";
import { Picker, toggled } from "../parts/picker.tsx";
import { byId, useWorkspace } from "../shell/workspace.ts";
import { type Customer, CustomerPicker, FIELD_NAMES, type Field, FieldPicker, labelChoices } from "./choices.tsx";

const UNPLANNED = { status: "Triage", assigneeId: null, estimate: null, cycleId: null } as const;

export function NewIssue({
  parent,
  onClose,
}: {
  parent?: { id: string; key: string; teamId: string };
  onClose(): void;
}) {
  const workspace = useWorkspace();
  const { teams, me, labels } = workspace;
  const navigate = useNavigate();
  const inView = useMatch("/teams/:key/*")?.params.key;
  const [teamId, setTeamId] = useState(parent?.teamId ?? teams.find(({ key }) => key === inView)?.id);
  const [title, setTitle] = useState("");
  const [description, setDescription] = useState("");
  const [fields, setFields] = useState<Pick<IssueChange, Field>>({ ...UNPLANNED, priority: "No priority" });
  const [labelIds, setLabelIds] = useState<string[]>([]);
  const [customers, setCustomers] = useState<Customer[]>([]);
  const team = teamId ? byId(teams, teamId) : undefined;
  const isMember = team?.memberIds.includes(me.id) ?? false;
  const customerIds = customers.map(({ id }) => id);
  const labelNames = labelIds.map((id) => byId(labels, id).name).join(", ");
  const customerNames = customers.map(({ name }) => name).join(", ");

  const chooseTeam = (id: string) => {
    if (id !== teamId) setFields({ ...fields, ...UNPLANNED });
    setTeamId(id);
  };
  const toggleCustomer = (picked: Customer) =>
    setCustomers(toggled(customers, customers.find(({ id }) => id === picked.id) ?? picked));
  const create = async () => {
    if (!teamId) throw new Error("Choose the team that should look at this.");
    const input = { teamId, title, description, ...fields, labelIds, customerIds, parentId: parent?.id ?? null };
    const { key } = await client.command("createIssue", input);
    toast({ message: `${key} created.`, action: { label: "View", run: () => void navigate(`/issues/${key}`) } });
  };
  return (
    <FormDialog
      title={parent ? `New sub-issue of ${parent.key}` : "New issue"}
      action="Create issue"
      onSubmit={create}
      onClose={onClose}
    >
      <TextField label="Title" value={title} onChange={setTitle} />
      <TextField label="Description" rows={5} value={description} onChange={setDescription} />
      <div className="pickers">
        <Picker
          {...{ label: "Team", showsValue: team !== undefined, chosen: teamId ? [teamId] : [] }}
          choices={teams.map(({ id, name, key }) => ({ value: id, label: name, detail: key }))}
          onPick={chooseTeam}
        >
          <Users size={14} aria-hidden /> {team?.name ?? "Team"}
        </Picker>
        {FIELD_NAMES.map((field) => (
          <FieldPicker
            key={field}
            {...{ field, teamId, current: fields[field] ?? null, disabled: field !== "priority" && !isMember }}
            onPick={(change) => setFields({ ...fields, ...change })}
          />
        ))}
        <Picker
          {...{ label: "Labels", showsValue: labelNames !== "", chosen: labelIds, choices: labelChoices(workspace) }}
          onPick={(id) => setLabelIds(toggled(labelIds, id))}
        >
          <Tag size={14} aria-hidden /> <span className="truncate">{labelNames || "Labels"}</span>
        </Picker>
        <CustomerPicker
          label="Customers"
          showsValue={customerNames !== ""}
          chosen={customerIds}
          onPick={toggleCustomer}
        >
          <Building2 size={14} aria-hidden /> <span className="truncate">{customerNames || "Customers"}</span>
        </CustomerPicker>
      </div>
      {team && (
        <p className="muted">
          {team.description}
          {!isMember && " You aren’t a member of this team, so the issue starts in its Triage."}
        </p>
      )}
    </FormDialog>
  );
}
