import { CircleAlert, SearchX, Tag } from "lucide-react";
import { useRef } from "react";
import { useNavigate } from "react-router";
import type { Source } from "../../inputs.ts";
import type { View } from "../../vocabulary.ts";
import { client, type ThreadList, type ThreadRowView, useMailbox } from "../client.ts";
import { openDraft } from "../compose/dock-store.ts";
import { nameOf, type Place, pathOf, useTitle } from "../places.ts";
import { useShortcuts } from "../shortcuts.ts";
import { Notice, Pending } from "../widgets/states.tsx";
import { VIEW_ICONS } from "../widgets/view-icons.ts";
import { periodOf } from "../wording.ts";
import { ListHeading } from "./list-heading.tsx";
import { ListToolbar, SelectionNote } from "./list-toolbar.tsx";
import { type RowHandlers, ThreadRow } from "./thread-row.tsx";
import { useCursor } from "./use-cursor.ts";
import { useSelection } from "./use-selection.ts";

const EMPTY_VIEWS: Record<View, [title: string, text: string]> = {
  inbox: ["You’re all caught up", "New mail will appear here."],
  starred: ["Nothing starred", "Star a conversation to keep it close at hand."],
  sent: ["Nothing sent yet", "Conversations that you write in will appear here."],
  drafts: ["No drafts", "Messages are saved here as you write them."],
  archive: ["Nothing archived", "Archive a conversation to clear it from your inbox and keep it."],
  all: ["No mail yet", "Everything that you send and receive will appear here."],
  spam: ["No spam", "Conversations that you report will appear here."],
  trash: ["Trash is empty", "Conversations stay here until you delete them forever."],
};

function EmptyList({ source, problem }: { source: Source; problem: string | null }) {
  if (problem) return <Notice icon={CircleAlert} title="Check your search" text={problem} alert />;
  if (source.kind === "search") {
    return <Notice icon={SearchX} title="No conversations match" text="Try fewer words, or check the spelling." />;
  }
  if (source.kind === "label") {
    return <Notice icon={Tag} title="Nothing has this label" text="Select conversations and choose Label to add it." />;
  }
  const [title, text] = EMPTY_VIEWS[source.view];
  return <Notice icon={VIEW_ICONS[source.view]} title={title} text={text} />;
}

function byPeriod(rows: readonly ThreadRowView[], now: number): [string, ThreadRowView[]][] {
  const groups = new Map<string, ThreadRowView[]>();
  for (const row of rows) {
    const period = periodOf(row.at, now);
    groups.set(period, [...(groups.get(period) ?? []), row]);
  }
  return [...groups];
}

function LoadedList({ place, list }: { place: Place; list: ThreadList }) {
  const { source } = place;
  const { now } = useMailbox();
  const navigate = useNavigate();
  const selection = useSelection(source, list);
  const cursor = useCursor(pathOf(place), list.rows);
  const open = (id: string) => {
    if (list.ofDrafts) return openDraft(id);
    cursor.leaveFor(id);
    void navigate(pathOf({ ...place, threadId: id }));
  };
  // Behind a ref, so that ticking one row draws one row again.
  const handlers = useRef<RowHandlers>({ open, toggle: selection.toggle });
  handlers.current = { open, toggle: selection.toggle };
  const openCurrent = () => cursor.row && open(cursor.row.id);
  useShortcuts({
    j: () => cursor.move(1),
    k: () => cursor.move(-1),
    o: openCurrent,
    Enter: openCurrent,
    x: () => cursor.row && selection.toggle(cursor.row.id, false),
  });
  const showFolder = source.kind !== "view" || ["starred", "sent", "all"].includes(source.view);
  return (
    <>
      <ListHeading source={source} list={list}>
        <SelectionNote place={place} list={list} selection={selection} />
      </ListHeading>
      {list.total === 0 ? (
        <EmptyList source={source} problem={list.problem} />
      ) : (
        <>
          <ListToolbar place={place} list={list} selection={selection} cursorRow={cursor.row} />
          <div className="scroller" ref={cursor.scroller}>
            <table className="rows" aria-label={list.ofDrafts ? "Drafts" : "Conversations"}>
              <colgroup>
                <col className="col-select" />
                <col className="col-star" />
                <col className="col-people" />
                <col />
                <col className="col-date" />
              </colgroup>
              {byPeriod(list.rows, now).map(([period, rows]) => (
                <tbody key={period}>
                  <tr>
                    <th className="row-period" scope="rowgroup" colSpan={5}>
                      {period}
                    </th>
                  </tr>
                  {rows.map((row) => (
                    <ThreadRow
                      key={row.id}
                      row={row}
                      href={list.ofDrafts ? `/drafts#draft=${row.id}` : pathOf({ ...place, threadId: row.id })}
                      isDraft={list.ofDrafts}
                      selected={selection.ids.has(row.id)}
                      current={row === cursor.row}
                      showFolder={showFolder}
                      handlers={handlers}
                    />
                  ))}
                </tbody>
              ))}
            </table>
          </div>
        </>
      )}
    </>
  );
}

export function ListPage({ place: { source, page } }: { place: Place }) {
  const list = client.useQuery("threads", { source, page }, { keepPrevious: true });
  const name = nameOf(source, useMailbox());
  useTitle(source.kind === "search" ? `Search: ${source.text}` : name);
  if (list.error?.rule === "invalid-input" && source.kind === "search") {
    return <EmptyList source={source} problem={list.error.message} />;
  }
  if (list.error || !list.data) return <Pending query={list} />;
  return <LoadedList key={list.data.page} place={{ source, page: list.data.page }} list={list.data} />;
}
