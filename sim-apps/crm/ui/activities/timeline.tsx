import { ListChecks, type LucideIcon, Phone, StickyNote, Users } from "lucide-react";
import { useState } from "react";
import { formatDate } from "../../../kit/format.ts";
import { Linkified } from "../../../kit/ui/linkified.tsx";
import { MenuItem } from "../../../kit/ui/menu.tsx";
import type { Ref } from "../../shared/fields.ts";
import { ACTIVITY_KINDS } from "../../vocabulary.ts";
import { Button } from "../parts/button.tsx";
import { Panel } from "../parts/layout.tsx";
import { MoreMenu } from "../parts/more-menu.tsx";
import { Empty } from "../parts/states.tsx";
import { RecordLink } from "../parts/value.tsx";
import { confirmDeletion } from "../records/delete-record.tsx";
import { openDialog } from "../shell/dialogs.tsx";
import { type ActivityCard, ActivityForm, EditActivity } from "./activity-form.tsx";
import { DueDate, TaskTick } from "./task-controls.tsx";

const ICONS: Record<ActivityCard["kind"], LucideIcon> = {
  Task: ListChecks,
  Call: Phone,
  Meeting: Users,
  Note: StickyNote,
};
const SHOWN_AT_FIRST = 10;

function Entry({ activity, recordId }: { activity: ActivityCard; recordId: string }) {
  const { id, kind, subject, body, date, owner, related, priority } = activity;
  const self = { kind: "activity", id, name: subject } as const;
  const Icon = ICONS[kind];
  return (
    <li className="entry">
      {kind === "Task" ? (
        <TaskTick task={activity} />
      ) : (
        <span className="entry-icon" data-kind={kind}>
          <Icon size={13} aria-hidden />
        </span>
      )}
      <div className="grow">
        <RecordLink to={self} className="title-link" />
        <p className="entry-meta">
          {kind === "Task" ? <DueDate task={activity} /> : `${kind} · ${formatDate(date)}`}
          {` · ${owner}${priority === "High" ? " · High priority" : ""}`}
        </p>
        {related && related.id !== recordId && (
          <p className="entry-meta truncate">
            <RecordLink to={related} />
          </p>
        )}
        {body && (
          <p className="entry-body prose" dir="auto">
            <Linkified text={body} />
          </p>
        )}
      </div>
      <MoreMenu label={`Actions for ${subject}`}>
        <MenuItem onSelect={() => openDialog(<EditActivity activity={activity} />)}>Edit</MenuItem>
        <MenuItem className="danger" onSelect={() => confirmDeletion(self)}>
          Delete
        </MenuItem>
      </MoreMenu>
    </li>
  );
}

export function Timeline({
  record,
  activities,
  readOnly,
}: {
  record: Ref;
  activities: ActivityCard[];
  readOnly?: boolean;
}) {
  const [showAll, setShowAll] = useState(false);
  const open = activities.filter(({ status }) => status === "Open" || status === "Overdue");
  const past = activities.filter((activity) => !open.includes(activity));
  const group = (title: string, entries: ActivityCard[]) =>
    entries.length > 0 && (
      <>
        <h3 className="group-title">{title}</h3>
        <ol className="timeline" aria-label={title}>
          {entries.map((activity) => (
            <Entry key={activity.id} activity={activity} recordId={record.id} />
          ))}
        </ol>
      </>
    );
  return (
    <Panel title="Activity" count={activities.length}>
      {!readOnly && (
        <div className="timeline-actions">
          {ACTIVITY_KINDS.map((kind) => (
            <Button
              key={kind}
              small
              icon={ICONS[kind]}
              aria-label={`New ${kind.toLowerCase()}`}
              onClick={() => openDialog(<ActivityForm kind={kind} related={record} />)}
            >
              {kind}
            </Button>
          ))}
        </div>
      )}
      {activities.length === 0 && <Empty title="No activity here" />}
      {group("Open tasks", open)}
      {group("Past activity", showAll ? past : past.slice(0, SHOWN_AT_FIRST))}
      {!showAll && past.length > SHOWN_AT_FIRST && (
        <Button
          tone="quiet"
          className="show-more"
          onClick={() => setShowAll(true)}
        >{`Show ${past.length - SHOWN_AT_FIRST} older`}</Button>
      )}
    </Panel>
  );
}
