import { Star } from "lucide-react";
import { useNavigate } from "react-router";
import { toast, toastError } from "../../kit/ui/toast.tsx";
import { LIMITS } from "../vocabulary.ts";
import { pathTo, type Result, send } from "./client.ts";
import { FormDialog, NameDialog, type Show } from "./dialogs/form-dialog.tsx";
import { type Action, IconButton } from "./parts.tsx";

type Summary = Result<"workbooks">[number];

export function StarButton({ workbook: { id, name, starred } }: { workbook: Summary }) {
  const toggle = () => send("star", { workbookId: id, starred: !starred }).catch(toastError);
  return <IconButton icon={Star} label={`Star ${name}`} data-star aria-pressed={starred} onClick={toggle} />;
}

/** What can be done to a whole workbook, from the list or from inside it. */
export function useWorkbookActions(show: Show): (workbook: Summary) => Action[] {
  const navigate = useNavigate();
  return ({ id: workbookId, name, role, trashed }) => {
    const restore = () => void send("trash", { workbookId, trashed: false }).catch(toastError);
    const remove = () => send("deleteForever", { workbookId }).then(() => navigate("/?in=Trash"));
    const confirm = (
      <FormDialog title="Delete forever?" action="Delete forever" isDangerous onSubmit={remove}>
        <p>“{name}” and all of its sheets will be gone for everyone. This can’t be undone.</p>
      </FormDialog>
    );
    if (trashed)
      return [
        { label: "Restore", run: restore },
        { label: "Delete forever…", run: () => show(confirm) },
      ];

    const rename = (next: string) => send("renameWorkbook", { workbookId, name: next });
    const copy = (next: string) =>
      send("copyWorkbook", { workbookId, name: next }).then((made) => navigate(pathTo(made.workbookId)));
    const trash = async () => {
      await send("trash", { workbookId, trashed: true });
      toast({ message: `Moved “${name}” to the trash.`, action: { label: "Undo", run: restore } });
    };
    const copyName = `Copy of ${name}`.slice(0, LIMITS.nameLength);
    return [
      {
        label: "Rename workbook…",
        disabled: role === "Viewer",
        run: () => show(<NameDialog title="Rename workbook" action="Rename" name={name} onSubmit={rename} />),
      },
      {
        label: "Make a copy…",
        run: () => show(<NameDialog title="Make a copy" action="Copy" name={copyName} onSubmit={copy} />),
      },
      { label: "Move to trash", disabled: role !== "Owner", run: () => void trash().catch(toastError) },
    ];
  };
}
