import { client, markDone } from "../client.ts";
import { DayField, InputField } from "../parts/fields.tsx";
import type { Reader } from "../parts/form.tsx";
import { Badge, Button, Panel } from "../parts/layout.tsx";
import { type Column, date, Table } from "../parts/table.tsx";
import { type Claim, Confirmation, FormDialog, useClaim } from "./context.tsx";

type Entry = Claim["diary"][number];

function EntryDialog() {
  const { claim } = useClaim();
  async function save(read: Reader) {
    await client.command("addDiaryEntry", { claimId: claim.id, subject: read.text("subject"), due: read.day("due") });
    return "Added to the diary.";
  }
  return (
    <FormDialog title={`New diary entry on ${claim.number}`} action="Add entry" onSubmit={save}>
      <InputField label="To do" name="subject" />
      <DayField label="Due" name="due" />
    </FormDialog>
  );
}

function MoveDialog({ entry }: { entry: Entry }) {
  const save = (read: Reader) =>
    client.command("updateDiaryEntry", { entryId: entry.id, due: read.day("due") }).then(() => "Rescheduled.");
  return (
    <FormDialog title="Reschedule" action="Save date" onSubmit={save}>
      <p className="wide">{entry.subject}</p>
      <DayField label="Due" name="due" initial={entry.due} />
    </FormDialog>
  );
}

function EntryActions({ entry }: { entry: Entry }) {
  const { show } = useClaim();
  const { id, subject, done } = entry;
  const deletion = (
    <Confirmation action="Delete entry" done="Deleted." run={() => client.command("deleteDiaryEntry", { entryId: id })}>
      {`“${subject}” will be taken out of the diary.`}
    </Confirmation>
  );
  const actions = {
    [done ? "Reopen" : "Mark done"]: () => markDone(id, !done),
    Reschedule: () => show(<MoveDialog entry={entry} />),
    Delete: () => show(deletion),
  };
  return Object.entries(actions).map(([text, run]) => (
    <Button key={text} kind="quiet" label={`${text}: ${subject}`} onClick={run}>
      {text}
    </Button>
  ));
}

export function Diary() {
  const { claim, isEditable, show } = useClaim();
  const columns: Column<Entry>[] = [
    { label: "To do", cell: (row) => row.subject },
    date("Due", (row) => row.due),
    { label: "Status", kind: "tight", cell: (row) => <Badge>{row.done ? "Done" : "Open"}</Badge> },
  ];
  if (claim.isWorkable)
    columns.push({ label: "Actions", kind: "controls", cell: (row) => <EntryActions entry={row} /> });
  return (
    <Panel title="Diary" actions={isEditable && <Button onClick={() => show(<EntryDialog />)}>Add an entry</Button>}>
      <Table label="Diary" columns={columns} rows={claim.diary} empty="Nothing is in the diary." />
    </Panel>
  );
}
