import { useState } from "react";
import { Avatar } from "../../../kit/ui/avatar.tsx";
import { Linkified } from "../../../kit/ui/linkified.tsx";
import { client, useWorkspace } from "../client.ts";
import { TextField } from "../parts/fields.tsx";
import { Form, type Reader } from "../parts/form.tsx";
import { Button, formatMoment } from "../parts/layout.tsx";
import { type Column, Table } from "../parts/table.tsx";
import { type Claim, Confirmation, useClaim } from "./context.tsx";

export function Notes() {
  const { claim, show } = useClaim();
  const { me } = useWorkspace();
  const [added, setAdded] = useState(0);
  async function add(read: Reader) {
    await client.command("addNote", { claimId: claim.id, text: read.text("text") });
    setAdded(added + 1);
  }
  const deletion = (noteId: string) => (
    <Confirmation action="Delete note" done="Deleted." run={() => client.command("deleteNote", { noteId })}>
      The note will be taken off the claim.
    </Confirmation>
  );
  return (
    <div className="columns">
      <div className="panel">
        {claim.notes.length === 0 && <p className="empty">No notes yet.</p>}
        {claim.notes.map(({ id, by, authorId, writtenAt, text }) => (
          <article key={id} className="note">
            <Avatar name={by} />
            <div>
              <p className="muted">{`${by}, ${formatMoment(writtenAt)}`}</p>
              <p>
                <Linkified text={text} />
              </p>
            </div>
            {authorId === me.id && (
              <Button
                kind="quiet"
                label={`Delete the note of ${formatMoment(writtenAt)}`}
                onClick={() => show(deletion(id))}
              >
                Delete
              </Button>
            )}
          </article>
        ))}
      </div>
      <div className="panel">
        <Form action="Add note" onSubmit={add}>
          <TextField key={added} label="New note" name="text" />
        </Form>
      </div>
    </div>
  );
}

const HISTORY_COLUMNS: Column<Claim["history"][number]>[] = [
  { label: "When", kind: "tight", cell: (row) => formatMoment(row.at) },
  { label: "Who", cell: (row) => row.by },
  { label: "What", cell: (row) => row.text },
];

export function History() {
  return (
    <div className="panel">
      <Table label="History" columns={HISTORY_COLUMNS} rows={useClaim().claim.history} />
    </div>
  );
}
