import { Trash2 } from "lucide-react";
import { useState } from "react";
import { countOf, formatDate } from "../../../kit/format.ts";
import { toast, toastError } from "../../../kit/ui/toast.tsx";
import { client } from "../client.ts";
import { FormDialog } from "../dialogs/form-dialog.tsx";
import { useTitle } from "../places.ts";
import { Button } from "../widgets/buttons.tsx";
import { Empty, Pending } from "../widgets/states.tsx";
import { timesOf } from "../wording.ts";

function restore(id: string, title: string): void {
  client.command("restoreEvent", { id }).then(() => toast({ message: `“${title}” restored.` }), toastError);
}

export function TrashPage() {
  useTitle("Trash");
  const query = client.useQuery("trash", {});
  const { data: deletions } = query;
  const [isAsking, setAsking] = useState(false);
  const empty = async () => {
    await client.command("emptyTrash", {});
    setAsking(false);
    toast({ message: "Trash emptied." });
  };
  return (
    <>
      <div className="toolbar">
        <h1>Trash</h1>
        <Button disabled={!deletions?.length} onClick={() => setAsking(true)}>
          Empty trash
        </Button>
      </div>
      {!deletions && <Pending query={query} />}
      {deletions?.length === 0 && <Empty icon={Trash2} title="The trash is empty" />}
      <ul className="scroll rows" aria-label="Deleted events" hidden={!deletions?.length}>
        {deletions?.map((deletion) => (
          <li key={deletion.id}>
            <span className="two-lines">
              <span className="row-title">{deletion.title}</span>{" "}
              <small>Deleted {formatDate(deletion.deletedAt)}</small>
            </span>
            <span className="row-time">
              {formatDate(deletion.start)}, {timesOf(deletion)}
              {deletion.count > 1 && `, and ${deletion.count - 1} more in its series`}
            </span>
            <Button aria-label={`Restore ${deletion.title}`} onClick={() => restore(deletion.id, deletion.title)}>
              Restore
            </Button>
          </li>
        ))}
      </ul>
      {isAsking && (
        <FormDialog
          title="Empty the trash?"
          action="Delete forever"
          tone="danger"
          onSubmit={empty}
          onClose={() => setAsking(false)}
        >
          <p>{countOf(deletions?.length ?? 0, "item")} will be deleted for good. This can’t be undone.</p>
        </FormDialog>
      )}
    </>
  );
}
