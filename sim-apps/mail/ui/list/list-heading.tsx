import { ListFilter, Pencil } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { countOf, formatNumber } from "../../../kit/format.ts";
import type { Source } from "../../inputs.ts";
import { readCriteria } from "../../search/write.ts";
import { VIEW_NAMES } from "../../vocabulary.ts";
import { announce } from "../actions/announce.ts";
import { conversations } from "../actions/thread-actions.ts";
import { client, type ThreadList, useMailbox } from "../client.ts";
import { nameOf, searchPath } from "../places.ts";
import { FilterDialog } from "../settings/filter-dialog.tsx";
import { LabelDialog } from "../settings/label-dialog.tsx";
import { Button } from "../widgets/buttons.tsx";
import { ConfirmDialog } from "../widgets/dialogs.tsx";
import { LabelDot } from "../widgets/label-chip.tsx";

function EmptyDialog({ folder, total, onClose }: { folder: "trash" | "spam"; total: number; onClose(): void }) {
  const name = VIEW_NAMES[folder];
  const confirm = async () =>
    announce(`${conversations(await client.command("emptyFolder", { folder }))} deleted forever.`);
  return (
    <ConfirmDialog title={`Empty ${name}?`} action="Delete forever" onConfirm={confirm} onClose={onClose}>
      This permanently deletes the {countOf(total, "conversation")} in {name}. You can’t undo it.
    </ConfirmDialog>
  );
}

export function ListHeading({ source, list, children }: { source: Source; list: ThreadList; children: ReactNode }) {
  const mailbox = useMailbox();
  const [asking, setAsking] = useState(false);
  const [ask, close] = [() => setAsking(true), () => setAsking(false)];
  const view = source.kind === "view" ? source.view : undefined;
  const label = source.kind === "label" ? mailbox.labels.find(({ id }) => id === source.labelId) : undefined;
  const unread = (view === "inbox" || view === "spam" ? mailbox.counts[view] : label?.unread) ?? 0;
  return (
    <div className="page-heading">
      {label && <LabelDot color={label.color} />}
      <h1 className="truncate" dir="auto">
        {nameOf(source, mailbox)}
      </h1>
      {unread > 0 && <span className="heading-note">{formatNumber(unread)} unread</span>}
      {source.kind === "search" && list.binned > 0 && (
        <Link className="link heading-note" to={searchPath(`in:anywhere ${source.text}`)}>
          Include {formatNumber(list.binned)} in Spam or Trash
        </Link>
      )}
      {children}
      {(view === "trash" || view === "spam") && list.total > 0 && (
        <>
          <Button onClick={ask}>Empty {VIEW_NAMES[view]}</Button>
          {asking && <EmptyDialog folder={view} total={list.total} onClose={close} />}
        </>
      )}
      {label && (
        <>
          <Button icon={Pencil} onClick={ask}>
            Edit label
          </Button>
          {asking && <LabelDialog label={label} onClose={close} />}
        </>
      )}
      {source.kind === "search" && !list.problem && !list.ofDrafts && (
        <>
          <Button icon={ListFilter} onClick={ask}>
            Create filter
          </Button>
          {asking && <FilterDialog criteria={readCriteria(source.text)} onClose={close} />}
        </>
      )}
    </div>
  );
}
