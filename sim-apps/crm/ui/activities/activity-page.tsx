import { Pencil, Trash2 } from "lucide-react";
import { activityFields } from "../../shared/fields.ts";
import { client } from "../client.ts";
import { Button } from "../parts/button.tsx";
import { type Fact, Panel } from "../parts/layout.tsx";
import { Loaded } from "../parts/states.tsx";
import { Badge, Value } from "../parts/value.tsx";
import { confirmDeletion } from "../records/delete-record.tsx";
import { RecordHeader } from "../records/record-header.tsx";
import { useRecordId } from "../records/record-page.tsx";
import { openDialog } from "../shell/dialogs.tsx";
import { type ActivityCard, EditActivity } from "./activity-form.tsx";
import { TaskButton } from "./task-controls.tsx";

function factsOf({ kind, status, values }: ActivityCard): Fact[] {
  const facts = activityFields(kind === "Task")
    .filter(({ key }) => key !== "subject" && key !== "body")
    .map(({ key, label, type }): Fact => [label, <Value key={key} type={type} cell={values[key]} />]);
  if (status) facts.push(["Status", <Badge key="status">{status}</Badge>]);
  return [["Type", kind], ...facts];
}

export function ActivityPage() {
  return (
    <Loaded query={client.useQuery("activity", useRecordId())}>
      {(activity) => {
        const { id, subject: name, status, body } = activity;
        const actions = (
          <>
            {status && <TaskButton task={activity} />}
            <Button icon={Pencil} onClick={() => openDialog(<EditActivity activity={activity} />)}>
              Edit
            </Button>
            <Button icon={Trash2} onClick={() => confirmDeletion({ kind: "activity", id, name })}>
              Delete
            </Button>
          </>
        );
        return (
          <div className="page">
            <RecordHeader kind="activity" name={name} facts={factsOf(activity)} actions={actions} />
            <Panel title="Notes">
              <p className="panel-body">
                {body ? <Value type="text" cell={body} /> : <span className="muted">No notes.</span>}
              </p>
            </Panel>
          </div>
        );
      }}
    </Loaded>
  );
}
