import { Tag } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";
import { countOf, formatNumber } from "../../../kit/format.ts";
import type { Label } from "../../records.ts";
import { announce } from "../actions/announce.ts";
import { client, useMailbox } from "../client.ts";
import { ConfirmDialog } from "../widgets/dialogs.tsx";
import { LabelDot } from "../widgets/label-chip.tsx";
import { Notice, Pending } from "../widgets/states.tsx";
import { LabelDialog } from "./label-dialog.tsx";
import { RowTools, SettingsIntro, SettingsTable } from "./settings-table.tsx";

interface Doomed extends Label {
  conversations: number;
  filters: number;
}

function DeleteLabelDialog({ label, onClose }: { label: Doomed; onClose(): void }) {
  const confirm = async () => {
    await client.command("deleteLabel", { id: label.id });
    announce(`Label “${label.name}” deleted.`);
  };
  return (
    <ConfirmDialog title={`Delete “${label.name}”?`} action="Delete label" onConfirm={confirm} onClose={onClose}>
      The label will be taken off {countOf(label.conversations, "conversation")}. No mail is deleted.
      {label.filters > 0 &&
        ` It is used by ${countOf(label.filters, "filter")}; a filter that does nothing else is deleted with it.`}{" "}
      You can’t undo this.
    </ConfirmDialog>
  );
}

export function LabelsSection() {
  const { labels } = useMailbox();
  const usage = client.useQuery("labelUsage", {});
  const [editing, setEditing] = useState<{ label?: Label }>();
  const [deleting, setDeleting] = useState<Doomed>();
  if (!usage.data) return <Pending query={usage} />;
  const rows = labels.map((label) => ({ ...label, conversations: 0, filters: 0, ...usage.data[label.id] }));
  return (
    <>
      <SettingsIntro action="New label" onAdd={() => setEditing({})}>
        Labels group conversations wherever they are filed. A conversation can have several.
      </SettingsIntro>
      {rows.length === 0 ? (
        <Notice icon={Tag} title="No labels yet" text="Create one to start grouping your mail." />
      ) : (
        <SettingsTable name="Labels" columns={["Label", "Color", "Conversations", "Used by"]}>
          {rows.map((label) => (
            <tr key={label.id}>
              <td>
                <Link className="settings-name" to={`/label/${label.id}`} dir="auto">
                  {label.name}
                </Link>
              </td>
              <td className="settings-color">
                <LabelDot color={label.color} />
                {label.color}
              </td>
              <td>{formatNumber(label.conversations)}</td>
              <td className="muted">{label.filters > 0 ? countOf(label.filters, "filter") : "No filters"}</td>
              <RowTools
                what={`label ${label.name}`}
                onEdit={() => setEditing({ label })}
                onDelete={() => setDeleting(label)}
              />
            </tr>
          ))}
        </SettingsTable>
      )}
      {editing && <LabelDialog label={editing.label} onClose={() => setEditing(undefined)} />}
      {deleting && <DeleteLabelDialog label={deleting} onClose={() => setDeleting(undefined)} />}
    </>
  );
}
