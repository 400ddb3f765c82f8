import { useNavigate } from "react-router";
import { compareText } from "../../../kit/format.ts";
import { toast, toastError } from "../../../kit/ui/toast.tsx";
import { LABELS, type Label } from "../../shared/vocabulary.ts";
import { client, type ItemView, useWorkspace } from "../client.ts";
import { FormDialog } from "./form-dialog.tsx";

export interface ItemDialogProps {
  item: ItemView;
  onClose(): void;
}

function NameField({ name = "" }: { name?: string }) {
  return (
    <label className="field">
      Name
      <input name="name" defaultValue={name} autoComplete="off" />
    </label>
  );
}

/** The folders that the user may add to. It starts at `near` if that is one, and otherwise at their own. */
function FolderField({ near }: { near?: string | null | undefined }) {
  const { folders } = useWorkspace();
  const namesTo = (id: string | null): string[] => {
    const folder = folders.find((one) => one.id === id);
    return folder ? [...namesTo(folder.folderId), folder.name] : [];
  };
  const choices = folders
    .filter(({ canAdd }) => canAdd)
    .map(({ id, use }) => ({ id, use, path: namesTo(id).join(" / ") }))
    .sort((a, b) => compareText(a.path, b.path));
  const start = choices.find(({ id }) => id === near) ?? choices.find(({ use }) => use === "home");
  return (
    <label className="field">
      Folder
      <select name="folder" defaultValue={start?.id}>
        {choices.map(({ id, path }) => (
          <option key={id} value={id}>
            {path}
          </option>
        ))}
      </select>
    </label>
  );
}

export function NewDialog({
  kind,
  near,
  onClose,
}: {
  kind: "document" | "folder";
  near?: string | undefined;
  onClose(): void;
}) {
  const navigate = useNavigate();
  const create = async (field: (name: string) => string) => {
    const command = kind === "document" ? "createDocument" : "createFolder";
    await navigate(`/${kind}s/${await client.command(command, { name: field("name"), folderId: field("folder") })}`);
  };
  return (
    <FormDialog title={`New ${kind}`} action="Create" onSubmit={create} onClose={onClose}>
      <NameField />
      <FolderField near={near} />
    </FormDialog>
  );
}

export function CopyDialog({ item, onClose }: ItemDialogProps) {
  const navigate = useNavigate();
  const isTemplate = useWorkspace().folders.some(({ id, use }) => id === item.folderId && use === "templates");
  const copy = async (field: (name: string) => string) => {
    const id = await client.command("copyDocument", { id: item.id, name: field("name"), folderId: field("folder") });
    await navigate(`/documents/${id}`);
  };
  return (
    <FormDialog title="Make a copy" action="Copy" onSubmit={copy} onClose={onClose}>
      <NameField name={`Copy of ${item.name}`} />
      <FolderField near={isTemplate ? null : item.folderId} />
      <p className="hint">You will own the copy. Sharing, comments and history are not copied.</p>
    </FormDialog>
  );
}

export function RenameDialog({ item: { id, name }, onClose }: ItemDialogProps) {
  return (
    <FormDialog
      title="Rename"
      action="Rename"
      onSubmit={(field) => client.command("rename", { id, name: field("name") })}
      onClose={onClose}
    >
      <NameField name={name} />
    </FormDialog>
  );
}

export function MoveDialog({ item: { id, name, folderId }, onClose }: ItemDialogProps) {
  const move = async (field: (name: string) => string) => {
    await client.command("move", { id, folderId: field("folder") });
    const run = () => client.command("move", { id, folderId: folderId ?? "" }).catch(toastError);
    toast({ message: `Moved “${name}”.`, action: { label: "Undo", run } });
  };
  return (
    <FormDialog title={`Move “${name}”`} action="Move" onSubmit={move} onClose={onClose}>
      <FolderField near={folderId} />
      <p className="hint">It will take on the sharing of its new folder.</p>
    </FormDialog>
  );
}

export function LabelDialog({ item: { id, document }, onClose }: ItemDialogProps) {
  const save = (field: (name: string) => string) => client.command("setLabel", { id, label: field("label") as Label });
  return (
    <FormDialog title="Change label" action="Save" onSubmit={save} onClose={onClose}>
      <label className="field">
        Label
        <select name="label" defaultValue={document?.label}>
          {LABELS.map((label) => (
            <option key={label}>{label}</option>
          ))}
        </select>
      </label>
      <p className="hint">A label limits how a document can be shared from now on. It removes nobody’s access.</p>
    </FormDialog>
  );
}

export function PurgeDialog({ item: { id, name, document }, onClose }: ItemDialogProps) {
  return (
    <FormDialog
      title="Delete forever?"
      action="Delete forever"
      tone="danger"
      onSubmit={() => client.command("purge", { id })}
      onClose={onClose}
    >
      <p>
        “{name}” will be deleted, with {document ? "its history and comments" : "everything in it"}. This can’t be
        undone.
      </p>
    </FormDialog>
  );
}
