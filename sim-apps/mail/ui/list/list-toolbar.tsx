import { ChevronDown, ChevronLeft, ChevronRight, RotateCw, Trash2 } from "lucide-react";
import { useNavigate } from "react-router";
import { countOf, formatNumber } from "../../../kit/format.ts";
import { queryClient } from "../../../kit/ui/client.ts";
import { Menu, MenuItem } from "../../../kit/ui/menu.tsx";
import { PAGE_SIZE } from "../../vocabulary.ts";
import { ActionBar } from "../actions/action-bar.tsx";
import { targetOf } from "../actions/thread-actions.ts";
import { type ThreadList, type ThreadRowView, useMailbox } from "../client.ts";
import { discardFromList } from "../compose/dock-store.ts";
import { nameOf, type Place, pathOf } from "../places.ts";
import { useShortcuts } from "../shortcuts.ts";
import { Button, IconButton } from "../widgets/buttons.tsx";
import { Checkbox, checkedState } from "../widgets/fields.tsx";
import type { RowSelection } from "./use-selection.ts";

const QUICK_SELECTIONS: Record<string, (row: ThreadRowView) => boolean> = {
  All: () => true,
  None: () => false,
  Read: (row) => !row.unread,
  Unread: (row) => row.unread,
  Starred: (row) => row.starred,
  Unstarred: (row) => !row.starred,
};

interface ToolbarProps {
  place: Place;
  list: ThreadList;
  selection: RowSelection;
}

function Pager({ place: { source }, list: { page, total } }: Omit<ToolbarProps, "selection">) {
  const navigate = useNavigate();
  const [first, last] = [(page - 1) * PAGE_SIZE + 1, Math.min(total, page * PAGE_SIZE)];
  const turn = (by: number) => () => void navigate(pathOf({ source, page: page + by }));
  return (
    <nav className="pager" aria-label="Pages">
      <span>{`${formatNumber(first)}–${formatNumber(last)} of ${formatNumber(total)}`}</span>
      <IconButton icon={ChevronLeft} label="Previous page" disabled={page === 1} onClick={turn(-1)} />
      <IconButton icon={ChevronRight} label="Next page" disabled={last === total} onClick={turn(1)} />
    </nav>
  );
}

export function ListToolbar({ place, list, selection, cursorRow }: ToolbarProps & { cursorRow?: ThreadRowView }) {
  const { rows, ofDrafts } = list;
  const any = selection.ids.size > 0;
  const target = any ? selection.target : cursorRow && targetOf([cursorRow]);
  const discard = () => target && discardFromList(target.selection);
  useShortcuts(ofDrafts ? { "#": discard } : {});
  const checked = checkedState(rows.map(({ id }) => selection.ids.has(id)));
  return (
    <div className="toolbar list-toolbar">
      <Checkbox
        checked={checked}
        aria-label="Select all on this page"
        onChange={() => selection.select(checked === true ? [] : rows)}
      />
      <Menu trigger={<IconButton className="select-menu" icon={ChevronDown} label="Select by kind" />}>
        {Object.entries(QUICK_SELECTIONS).map(([name, keep]) => (
          <MenuItem key={name} onSelect={() => selection.select(rows.filter(keep))}>
            {name}
          </MenuItem>
        ))}
      </Menu>
      {!any && (
        <Button tone="quiet" icon={RotateCw} onClick={() => void queryClient.invalidateQueries()}>
          Refresh
        </Button>
      )}
      {any && ofDrafts && (
        <Button tone="quiet" icon={Trash2} onClick={discard}>
          Discard drafts
        </Button>
      )}
      {target && !ofDrafts && (
        <ActionBar
          target={target}
          shown={any}
          onShow={() => any || selection.select(cursorRow ? [cursorRow] : [])}
          onLeave={() => selection.select([])}
        />
      )}
      <Pager place={place} list={list} />
    </div>
  );
}

/** Says how much is selected, and offers the rest of the list once the page is. */
export function SelectionNote({ place: { source }, list: { rows, total, ofDrafts }, selection }: ToolbarProps) {
  const mailbox = useMailbox();
  const { size } = selection.ids;
  const noun = ofDrafts ? "draft" : "conversation";
  const whole = `${countOf(total, noun)} ${source.kind === "search" ? "that match" : `in ${nameOf(source, mailbox)}`}`;
  const more = !selection.whole && size === rows.length && total > size;
  return (
    <p className="selection-note" role="status">
      {size > 0 && (
        <>
          <span className="truncate">
            {selection.whole
              ? `All ${whole} are selected.`
              : `${more ? `${size} on this page` : countOf(size, noun)} selected.`}
          </span>
          <button type="button" className="link" onClick={more ? selection.selectWhole : () => selection.select([])}>
            {more ? `Select all ${whole}` : "Clear selection"}
          </button>
        </>
      )}
    </p>
  );
}
