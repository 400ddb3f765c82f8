import { BookmarkPlus, Plus, SearchX } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { countOf, formatTotal } from "../../../kit/format.ts";
import { LISTS, type ListName } from "../../shared/lists.ts";
import { ActivityForm } from "../activities/activity-form.tsx";
import { TaskButton } from "../activities/task-controls.tsx";
import { client } from "../client.ts";
import { Button } from "../parts/button.tsx";
import { PageHeader } from "../parts/layout.tsx";
import { Pager } from "../parts/pager.tsx";
import { Empty, Loaded } from "../parts/states.tsx";
import { useUrlParams } from "../parts/use-url-params.ts";
import { textOf } from "../parts/value.tsx";
import { ChangeOwner } from "../records/change-owner.tsx";
import { NewRecord } from "../records/record-form.tsx";
import { openDialog } from "../shell/dialogs.tsx";
import { FilterBar } from "./filter-bar.tsx";
import { RecordTable, type Row } from "./record-table.tsx";
import { queryWithout, SaveView, ViewMenu } from "./view-menu.tsx";

/** A selection lasts across pages and orders, but not filters: no action should reach rows that are filtered out. */
function useSelection(search: string) {
  const filters = queryWithout(search, "page", "sort");
  const [state, setState] = useState({ filters, ids: new Set<string>() });
  const clear = () => setState({ filters, ids: new Set() });
  if (state.filters !== filters) clear();
  const { ids } = state;
  const onChange = (changed: string[], selected: boolean) =>
    setState({
      filters,
      ids: new Set(selected ? [...ids, ...changed] : [...ids].filter((id) => !changed.includes(id))),
    });
  return { ids, onChange, clear };
}

function taskAction({ id, cells }: Row) {
  return (
    cells.status && (
      <TaskButton small task={{ id, subject: textOf("line", cells.name), status: String(cells.status) }} />
    )
  );
}

export function ListPage({ list }: { list: ListName }) {
  const { kind, title, columns, filters } = LISTS[list];
  const { params, update } = useUrlParams();
  const search = params.toString();
  const query = client.useQuery("list", { list, search }, { keepPrevious: true });
  const selection = useSelection(search);
  const scroller = useRef<HTMLDivElement>(null);
  useEffect(() => {
    scroller.current?.scrollTo(0, 0);
  }, [search]);
  const { total, amount = null } = query.data ?? {};
  const summary =
    total !== undefined && `${countOf(total, kind)}${amount === null ? "" : ` · ${formatTotal(amount)} net`}`;
  return (
    <div className="page page-fixed">
      <PageHeader title={<ViewMenu list={list} />} subtitle={summary}>
        <Button icon={BookmarkPlus} onClick={() => openDialog(<SaveView list={list} search={search} />)}>
          Save view
        </Button>
        {kind === "activity" && <Button onClick={() => openDialog(<ActivityForm kind="Call" />)}>Log a call</Button>}
        <Button
          tone="primary"
          icon={Plus}
          onClick={() => openDialog(kind === "activity" ? <ActivityForm kind="Task" /> : <NewRecord kind={kind} />)}
        >
          {`New ${kind === "activity" ? "task" : kind}`}
        </Button>
      </PageHeader>
      <div className="panel list-panel">
        <FilterBar searchLabel={`Search ${list}`} filters={filters} />
        <Loaded query={query}>
          {({ rows, page, total, sort }) =>
            total === 0 ? (
              <Empty title={`No ${list} match`} icon={SearchX}>
                <p>Try fewer words, or clear a filter.</p>
              </Empty>
            ) : (
              <>
                <div className="list-scroll" ref={scroller}>
                  <RecordTable
                    label={title}
                    columns={columns}
                    rows={rows}
                    sorting={{ sort, onSort: (next) => update({ sort: next }) }}
                    selection={selection}
                    rowAction={kind === "activity" ? taskAction : undefined}
                  />
                </div>
                <Pager page={page} total={total} />
              </>
            )
          }
        </Loaded>
        {selection.ids.size > 0 && (
          <section className="bulk-bar" aria-label="Selection">
            <strong role="status">{`${selection.ids.size} selected`}</strong>
            <Button
              small
              tone="primary"
              onClick={() => openDialog(<ChangeOwner kind={kind} ids={[...selection.ids]} onDone={selection.clear} />)}
            >
              Change owner
            </Button>
            <Button small onClick={selection.clear}>
              Deselect all
            </Button>
          </section>
        )}
      </div>
    </div>
  );
}
