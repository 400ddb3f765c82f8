/** What each of an issue's fields can be set to, for the issue page, the form, bulk edits and filters alike. */

import { useState } from "react";
import { countOf, formatDayOfYear } from "../../../kit/format.ts";
import { Avatar } from "../../../kit/ui/avatar.tsx";
import { CHOSEN_STATUSES, ESTIMATES, PRIORITIES } from "../../vocabulary.ts";
import { client, type IssueChange, type Result } from "../client.ts";
import { Glyph } from "../parts/marks.tsx";
import { type Choice, ChoiceList, Picker, PickerButton, type TriggerProps } from "../parts/picker.tsx";
import { useWorkspace, type Workspace } from "../shell/workspace.ts";

export const FIELDS = {
  status: { label: "Status", shortcut: "s" },
  priority: { label: "Priority", shortcut: "p" },
  assigneeId: { label: "Assignee", shortcut: "a" },
  estimate: { label: "Estimate", shortcut: "e" },
  cycleId: { label: "Cycle", shortcut: undefined },
};
export type Field = keyof typeof FIELDS;
export const FIELD_NAMES = Object.keys(FIELDS) as Field[];
type Value = string | number | null;

export function markChoices<T extends Parameters<typeof Glyph>[0]["of"]>(values: readonly T[]): Choice<T>[] {
  return values.map((value) => ({ value, label: value, icon: <Glyph of={value} /> }));
}

export function userChoices(users: Workspace["users"]): Choice<string>[] {
  return users.map(({ id, name }) => ({ value: id, label: name, icon: <Avatar name={name} /> }));
}

export function labelChoices({ labels }: Workspace): Choice<string>[] {
  return labels.map(({ id, name, tone }) => ({ value: id, label: name, icon: <i className="dot" data-tone={tone} /> }));
}

export function phaseOf({ startsOn, endsOn }: Workspace["cycles"][number], today: string) {
  if (endsOn < today) return "Ended";
  return startsOn > today ? "Upcoming" : "Current";
}

export function cycleChoices({ cycles, today }: Workspace, teamId: string | undefined): Choice<string>[] {
  return cycles
    .filter((cycle) => cycle.teamId === teamId)
    .map((cycle) => ({
      value: cycle.id,
      label: `Cycle ${cycle.number}`,
      detail: phaseOf(cycle, today) === "Current" ? "Current" : formatDayOfYear(cycle.startsOn),
    }));
}

function choicesFor(field: Field, workspace: Workspace, teamId: string | undefined): Choice<Value>[] {
  const none = (label: string) => ({ value: null, label });
  if (field === "status") return markChoices(CHOSEN_STATUSES);
  if (field === "priority") return markChoices(PRIORITIES);
  if (field === "assigneeId") return [none("Unassigned"), ...userChoices(workspace.users)];
  if (field === "cycleId") return [none("No cycle"), ...cycleChoices(workspace, teamId)];
  return [none("No estimate"), ...ESTIMATES.map((value) => ({ value, label: countOf(value, "point") }))];
}

interface FieldPickerProps {
  field: Field;
  /** Undefined for issues of several teams, which share no cycle. */
  teamId: string | undefined;
  /** Undefined for several issues. */
  current?: Value;
  disabled?: boolean;
  onPick(change: Pick<IssueChange, Field>, label: string): void;
}

export function FieldPicker({ field, teamId, current, disabled, onPick }: FieldPickerProps) {
  const choices = choicesFor(field, useWorkspace(), teamId);
  const shown = [...choices, ...markChoices(["Duplicate"])].find(({ value }) => value === current);
  return (
    <Picker
      {...{ ...FIELDS[field], choices, disabled }}
      showsValue={shown !== undefined}
      chosen={shown ? [shown.value] : []}
      onPick={(value, label) => onPick({ [field]: value }, label)}
    >
      {shown?.icon}
      <span className="truncate">{shown?.label ?? FIELDS[field].label}</span>
    </Picker>
  );
}

export type Customer = Pick<Result<"customers">["rows"][number], "id" | "name">;

interface CustomerPickerProps extends TriggerProps {
  chosen: readonly string[];
  onPick(customer: Customer): void;
}

function CustomerList({ chosen, onPick, close }: CustomerPickerProps & { close(): void }) {
  const [text, setText] = useState("");
  const { data } = client.useQuery("customers", { q: text });
  const choices = data?.rows.map(({ id, name, domain }) => ({ value: id, label: name, detail: domain }));
  const pick = ({ value, label }: Choice<string>) => {
    close();
    onPick({ id: value, name: label });
  };
  return <ChoiceList label="Customer" {...{ choices, chosen, text }} onType={setText} onPick={pick} onEscape={close} />;
}

export function CustomerPicker(props: CustomerPickerProps) {
  return <PickerButton {...props} content={(close) => <CustomerList {...props} close={close} />} />;
}
