import { FileText } from "lucide-react";
import { formatNumber } from "../../../kit/format.ts";
import { Linkified } from "../../../kit/ui/linkified.tsx";
import { Modal } from "../../../kit/ui/modal.tsx";
import { DOCUMENT_TYPES, MAX_DOCUMENT_LENGTH } from "../../shared/vocabulary.ts";
import { client, useWorkspace } from "../client.ts";
import { InputField, SelectField } from "../parts/fields.tsx";
import { invalid, type Reader } from "../parts/form.tsx";
import { Button, Panel } from "../parts/layout.tsx";
import { type Column, date, Table } from "../parts/table.tsx";
import { type Claim, Confirmation, FormDialog, useClaim } from "./context.tsx";

type Document = Claim["documents"][number];

const MAX_BYTES_PER_CHARACTER = 4;
const LIMIT = `A document is a text file of up to ${formatNumber(MAX_DOCUMENT_LENGTH)} characters.`;

function UploadDialog() {
  const { claim } = useClaim();
  async function save(read: Reader) {
    const file = read.file("name");
    if (file.size > MAX_DOCUMENT_LENGTH * MAX_BYTES_PER_CHARACTER) invalid("name", `That file is too large. ${LIMIT}`);
    const content = await file.text();
    if (content.includes("\0")) invalid("name", `That file is not text. ${LIMIT}`);
    const type = read.choice("type", DOCUMENT_TYPES, "Choose the type of document.");
    await client.command("addDocument", { claimId: claim.id, name: file.name, type, content });
    return "Document added.";
  }
  return (
    <FormDialog title={`New document on ${claim.number}`} action="Add document" onSubmit={save}>
      <InputField label="File" name="name" type="file" />
      <SelectField label="Type" name="type" options={DOCUMENT_TYPES} />
      <p className="wide muted">{LIMIT}</p>
    </FormDialog>
  );
}

export function Documents() {
  const { claim, isEditable, show } = useClaim();
  const { me } = useWorkspace();
  const viewer = ({ name, content }: Document) => (
    <Modal title={name} onClose={() => show(null)}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long document is scrolled by keyboard */}
      <div className="document" tabIndex={0}>
        <Linkified text={content} />
      </div>
    </Modal>
  );
  const deletion = ({ id, name }: Document) => (
    <Confirmation
      action="Delete document"
      done="Deleted."
      run={() => client.command("deleteDocument", { documentId: id })}
    >
      {`${name} will be taken off the claim.`}
    </Confirmation>
  );
  const columns: Column<Document>[] = [
    {
      label: "File",
      cell: (row) => (
        <Button kind="quiet" onClick={() => show(viewer(row))}>
          <FileText size={15} aria-hidden /> {row.name}
        </Button>
      ),
    },
    { label: "Type", cell: (row) => row.type },
    { label: "Added by", cell: (row) => row.by },
    date("Added", (row) => row.addedAt),
  ];
  const deleting: Column<Document> = {
    label: "Action",
    kind: "controls",
    cell: (row) =>
      row.addedBy === me.id && (
        <Button kind="quiet" label={`Delete ${row.name}`} onClick={() => show(deletion(row))}>
          Delete
        </Button>
      ),
  };
  if (claim.documents.some(({ addedBy }) => addedBy === me.id)) columns.push(deleting);
  return (
    <Panel title="Documents" actions={isEditable && <Button onClick={() => show(<UploadDialog />)}>Upload</Button>}>
      <Table label="Documents" columns={columns} rows={claim.documents} empty="No documents yet." />
    </Panel>
  );
}
