import { Ellipsis, Trash2 } from "lucide-react";
import { useState } from "react";
import { countOf } from "../../../kit/format.ts";
import { Menu, MenuItem } from "../../../kit/ui/menu.tsx";
import { toastError } from "../../../kit/ui/toast.tsx";
import type { Selection } from "../../inputs.ts";
import { client } from "../client.ts";
import { useShortcuts } from "../shortcuts.ts";
import { Button } from "../widgets/buttons.tsx";
import { ConfirmDialog } from "../widgets/dialogs.tsx";
import { announce } from "./announce.ts";
import { LabelPicker } from "./label-picker.tsx";
import { type Action, actions, conversations, MAIN_MOVE, sizeOf, type Target } from "./thread-actions.ts";

function DeleteDialog({ selection, onDone, onClose }: { selection: Selection; onDone(): void; onClose(): void }) {
  const confirm = async () => {
    announce(`${conversations(await client.command("deleteForever", { selection }))} deleted forever.`);
    onDone();
  };
  return (
    <ConfirmDialog title="Delete forever?" action="Delete forever" onConfirm={confirm} onClose={onClose}>
      This permanently deletes {countOf(sizeOf(selection), "conversation")}, with all messages and attachments. You
      can’t undo it.
    </ConfirmDialog>
  );
}

interface ActionBarProps {
  target: Target;
  /** With false, only the shortcuts act on the target. */
  shown?: boolean;
  /** Called when a shortcut needs the buttons to be shown. */
  onShow?(): void;
  /** Called after an action that the person is finished with the conversations by. */
  onLeave(): void;
}

/** The buttons and shortcuts that act on selected conversations, or on the open one. */
export function ActionBar({ target, shown = true, onShow, onLeave }: ActionBarProps) {
  const { selection, threads } = target;
  const [labeling, setLabeling] = useState(false);
  const [deleting, setDeleting] = useState<Selection>();
  if (labeling && !shown) setLabeling(false);
  const run = (action: Action) => () => {
    action.run(selection).then(() => action.leaves && onLeave(), toastError);
  };
  const bin = (["trash", "spam"] as const).find((folder) => threads.every((thread) => thread.folder === folder));
  const allArchived = "ids" in selection && threads.every(({ folder }) => folder === "archive");
  const inArchive = "source" in selection && selection.source.kind === "view" && selection.source.view === "archive";
  const main = MAIN_MOVE[bin ?? (allArchived || inArchive ? "archive" : "inbox")];
  const mark = threads.some(({ unread }) => unread) ? actions.read : actions.unread;
  // What is off screen may be in any state, so with a whole list selected everything stays on offer.
  const anyLacks = (has: (thread: Target["threads"][number]) => boolean) =>
    "source" in selection || !threads.every(has);
  const more = [
    anyLacks(({ unread }) => !unread) && actions.read,
    anyLacks(({ unread }) => unread) && actions.unread,
    anyLacks(({ starred }) => starred) && actions.star,
    anyLacks(({ starred }) => !starred) && actions.unstar,
    anyLacks(({ folder }) => folder === "inbox") && actions.toInbox,
    anyLacks(({ folder }) => folder === "archive") && actions.archive,
    bin === "spam" ? actions.trash : actions.spam,
  ].filter((action): action is Action => action !== false && action !== main && action !== mark);

  useShortcuts({
    e: run(actions.archive),
    "#": bin === "trash" ? () => setDeleting(selection) : run(actions.trash),
    "!": run(actions.spam),
    s: run(threads.every(({ starred }) => starred) ? actions.unstar : actions.star),
    "Shift+I": run(actions.read),
    "Shift+U": run(actions.unread),
    l: () => {
      onShow?.();
      setLabeling(true);
    },
  });

  const button = (action: Action) => (
    <Button tone="quiet" icon={action.icon} onClick={run(action)}>
      {action.label}
    </Button>
  );
  const moreButton = <Button tone="quiet" icon={Ellipsis} aria-label="More actions" title="More actions" />;
  return (
    <>
      {shown && (
        <div className="action-bar" role="toolbar" aria-label="Conversation actions">
          {button(main)}
          {bin ? (
            <Button tone="quiet" icon={Trash2} onClick={() => setDeleting(selection)}>
              Delete forever
            </Button>
          ) : (
            button(actions.trash)
          )}
          <LabelPicker target={target} open={labeling} onOpenChange={setLabeling} />
          {button(mark)}
          <Menu trigger={moreButton}>
            {more.map((action) => (
              <MenuItem key={action.label} onSelect={run(action)}>
                <action.icon size={16} aria-hidden />
                {action.label}
              </MenuItem>
            ))}
          </Menu>
        </div>
      )}
      {deleting && <DeleteDialog selection={deleting} onDone={onLeave} onClose={() => setDeleting(undefined)} />}
    </>
  );
}
