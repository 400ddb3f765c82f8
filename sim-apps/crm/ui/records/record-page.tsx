import { Pencil } from "lucide-react";
import type { ReactNode } from "react";
import { useParams } from "react-router";
import { formatDate } from "../../../kit/format.ts";
import { MenuItem, MenuSeparator } from "../../../kit/ui/menu.tsx";
import { FIELDS, type Field } from "../../shared/fields.ts";
import { Timeline } from "../activities/timeline.tsx";
import type { Result } from "../client.ts";
import { FindDuplicates } from "../duplicates/find-duplicates.tsx";
import { Button } from "../parts/button.tsx";
import { type Fact, Facts } from "../parts/layout.tsx";
import { MoreMenu } from "../parts/more-menu.tsx";
import { type Tab, Tabs } from "../parts/tabs.tsx";
import { useUrlParams } from "../parts/use-url-params.ts";
import { Value } from "../parts/value.tsx";
import { openDialog } from "../shell/dialogs.tsx";
import { ChangeOwner } from "./change-owner.tsx";
import { confirmDeletion } from "./delete-record.tsx";
import { History } from "./history.tsx";
import { EditRecord } from "./record-form.tsx";
import { RecordHeader } from "./record-header.tsx";

export type RecordData = Omit<Result<"lead">, "status">;
export type RecordTab = Tab & { content: ReactNode };

interface RecordPageProps {
  record: RecordData;
  /** A string is the key of one of the record's fields. */
  facts: readonly (string | Fact)[];
  tabs?: readonly RecordTab[];
  actions?: ReactNode;
  readOnly?: boolean;
  /** Shown at the foot of the header. */
  children?: ReactNode;
}

export function useRecordId(): { id: string } {
  return { id: useParams().id ?? "" };
}

function factOf({ values }: RecordData, { key, label, type }: Field): Fact {
  return [label, <Value key={key} type={type} cell={values[key]} />];
}

function Details({ record }: { record: RecordData }) {
  const fields = FIELDS[record.kind].filter(({ key, form }) => form !== "never" || record.values[key] !== null);
  const short = fields.filter(({ type }) => type !== "text").map((field) => factOf(record, field));
  const long = fields.filter(({ type }) => type === "text").map((field) => factOf(record, field));
  return (
    <>
      <Facts className="details" facts={short} />
      <Facts className="details details-long" facts={long} />
      <p className="panel-note">{`Created ${formatDate(record.createdAt)} · Last changed ${formatDate(record.updatedAt)}`}</p>
    </>
  );
}

function StandardActions({ record: { kind, id, name, values } }: { record: RecordData }) {
  return (
    <>
      {(kind === "account" || kind === "contact") && (
        <Button onClick={() => openDialog(<FindDuplicates kind={kind} id={id} name={name} />)}>Find duplicates</Button>
      )}
      <Button icon={Pencil} onClick={() => openDialog(<EditRecord kind={kind} id={id} values={values} />)}>
        Edit
      </Button>
      <MoreMenu label="More actions" className="button button-square">
        <MenuItem onSelect={() => openDialog(<ChangeOwner kind={kind} ids={[id]} />)}>Change owner</MenuItem>
        <MenuSeparator />
        <MenuItem className="danger" onSelect={() => confirmDeletion({ kind, id, name })}>{`Delete ${kind}`}</MenuItem>
      </MoreMenu>
    </>
  );
}

export function RecordPage({ record, facts, tabs = [], actions, readOnly, children }: RecordPageProps) {
  const { kind, id, name, history } = record;
  const { params, update } = useUrlParams();
  const details = { key: "details", label: "Details", content: <Details record={record} /> };
  const all = [
    details,
    ...tabs,
    { key: "history", label: "History", count: history.length, content: <History entries={history} /> },
  ];
  const tab = all.find(({ key }) => key === params.get("tab")) ?? details;
  const keyFacts = facts.flatMap((fact) =>
    typeof fact === "string"
      ? FIELDS[kind].filter(({ key }) => key === fact).map((field) => factOf(record, field))
      : [fact],
  );
  return (
    <div className="page">
      <RecordHeader
        kind={kind}
        name={name}
        facts={keyFacts}
        actions={
          <>
            {actions}
            {!readOnly && <StandardActions record={record} />}
          </>
        }
      >
        {children}
      </RecordHeader>
      <div className="with-aside">
        <Tabs
          label="Record sections"
          tabs={all}
          selected={tab.key}
          onSelect={(key) => update({ tab: key }, { replace: true })}
        >
          {tab.content}
        </Tabs>
        <Timeline record={{ kind, id, name }} activities={record.timeline} readOnly={readOnly} />
      </div>
    </div>
  );
}
