import { Link, useSearchParams } from "react-router";
import { LIST_OF, LISTS } from "../../shared/lists.ts";
import { RECORD_KINDS, type RecordKind } from "../../vocabulary.ts";
import { client } from "../client.ts";
import { PageHeader, Panel } from "../parts/layout.tsx";
import { Loaded, useTitle } from "../parts/states.tsx";
import { listPath } from "../paths.ts";
import { RecordTable } from "./record-table.tsx";

const ROWS_PER_KIND = 5;

function Results({ kind, q }: { kind: RecordKind; q: string }) {
  const list = LIST_OF[kind];
  const { title, columns } = LISTS[list];
  const query = client.useQuery("list", { list, search: new URLSearchParams({ q }).toString(), size: ROWS_PER_KIND });
  const total = query.data?.total;
  const more = total !== undefined && total > ROWS_PER_KIND && (
    <Link to={listPath(kind, { q })}>{`View all ${total} ${list}`}</Link>
  );
  return (
    <Panel title={title} count={total} action={more}>
      <Loaded query={query}>
        {({ rows }) =>
          rows.length > 0 ? (
            <RecordTable label={title} columns={columns} rows={rows} />
          ) : (
            <p className="panel-note">{`No ${list} match.`}</p>
          )
        }
      </Loaded>
    </Panel>
  );
}

export function SearchPage() {
  const q = useSearchParams()[0].get("q") ?? "";
  useTitle(`Search: ${q}`);
  return (
    <div className="page">
      <PageHeader title="Search results" subtitle={`Records that match “${q}”`} />
      {RECORD_KINDS.map((kind) => (
        <Results key={kind} kind={kind} q={q} />
      ))}
    </div>
  );
}
