import { Ellipsis } from "lucide-react";
import { type ComponentType, useState } from "react";
import { Menu, MenuItem, MenuSeparator } from "../../../kit/ui/menu.tsx";
import { toast, toastError } from "../../../kit/ui/toast.tsx";
import { allows, type Role } from "../../shared/vocabulary.ts";
import { client, type ItemView } from "../client.ts";
import { IconButton } from "../parts/buttons.tsx";
import {
  CopyDialog,
  type ItemDialogProps,
  LabelDialog,
  MoveDialog,
  PurgeDialog,
  RenameDialog,
} from "./filing-dialogs.tsx";
import { ShareDialog } from "./share-dialog.tsx";

const SharingDialog = ({ item, onClose }: ItemDialogProps) => <ShareDialog id={item.id} onClose={onClose} />;

export function ItemMenu({ item, label = `Actions for ${item.name}` }: { item: ItemView; label?: string }) {
  const { id, name, role, document, starred } = item;
  const [open, setOpen] = useState<{ Dialog: ComponentType<ItemDialogProps> }>();
  const opens = (text: string, Dialog: ComponentType<ItemDialogProps>, needed: Role) => (
    <MenuItem disabled={!allows(role, needed)} onSelect={() => setOpen({ Dialog })}>
      {text}
    </MenuItem>
  );
  const restore = () =>
    client.command("untrash", { id }).then(() => toast({ message: `Restored “${name}”.` }), toastError);
  const trash = () =>
    client
      .command("trash", { id })
      .then(
        () => toast({ message: `Moved “${name}” to the trash.`, action: { label: "Undo", run: restore } }),
        toastError,
      );
  return (
    <>
      <Menu align="end" trigger={<IconButton icon={Ellipsis} label={label} />}>
        {item.trashed ? (
          <>
            <MenuItem disabled={role !== "owner"} onSelect={restore}>
              Restore
            </MenuItem>
            {opens("Delete forever", PurgeDialog, "owner")}
          </>
        ) : (
          <>
            {opens("Share", SharingDialog, "viewer")}
            {document && opens("Make a copy", CopyDialog, "viewer")}
            <MenuItem onSelect={() => client.command("star", { id, starred: !starred }).catch(toastError)}>
              {starred ? "Remove star" : "Add star"}
            </MenuItem>
            <MenuSeparator />
            {opens("Rename", RenameDialog, "editor")}
            {opens("Move", MoveDialog, "editor")}
            {document && opens("Change label", LabelDialog, "owner")}
            <MenuItem disabled={role !== "owner"} onSelect={trash}>
              Move to trash
            </MenuItem>
          </>
        )}
      </Menu>
      {open && <open.Dialog item={item} onClose={() => setOpen(undefined)} />}
    </>
  );
}
