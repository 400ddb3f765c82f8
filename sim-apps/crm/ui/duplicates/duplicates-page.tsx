import { CircleCheck } from "lucide-react";
import { Link, useNavigate } from "react-router";
import type { MergeKind } from "../../shared/fields.ts";
import { LIST_OF } from "../../shared/lists.ts";
import { client, type Result } from "../client.ts";
import { PageHeader } from "../parts/layout.tsx";
import { Pager } from "../parts/pager.tsx";
import { SearchBox } from "../parts/search-box.tsx";
import { Empty, Loaded, useTitle } from "../parts/states.tsx";
import { Tabs } from "../parts/tabs.tsx";
import { useUrlParams } from "../parts/use-url-params.ts";
import { RecordLink } from "../parts/value.tsx";
import { mergePath } from "../paths.ts";
import { Reasons } from "./reasons.tsx";

const TABS = [
  { key: "accounts", label: "Accounts" },
  { key: "contacts", label: "Contacts" },
];

function Pairs({ kind, pairs }: { kind: MergeKind; pairs: Result<"suspectedDuplicates">["rows"] }) {
  return (
    <table className="table wrapping-table pairs" aria-label="Suspected duplicates">
      <thead>
        <tr>
          <th scope="col">Record</th>
          <th scope="col">May be the same as</th>
          <th scope="col">Why</th>
          <th scope="col">
            <span className="visually-hidden">Actions</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {pairs.map(({ id, records, reasons }) => (
          <tr key={id}>
            {records.map((record) => (
              <td key={record.id}>
                <RecordLink to={record} className="title-link" /> <small>{record.detail}</small>
              </td>
            ))}
            <td>
              <Reasons reasons={reasons} />
            </td>
            <td>
              <Link
                to={mergePath(
                  kind,
                  records.map((record) => record.id),
                )}
                className="button button-small"
                aria-label={`Compare ${records.map(({ name }) => name).join(" with ")}`}
              >
                Compare
              </Link>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function DuplicatesPage({ kind }: { kind: MergeKind }) {
  const list = LIST_OF[kind];
  useTitle(`Duplicate ${list}`);
  const navigate = useNavigate();
  const { params, page } = useUrlParams();
  const query = client.useQuery(
    "suspectedDuplicates",
    { kind, page, text: params.get("q") ?? "" },
    { keepPrevious: true },
  );
  return (
    <div className="page">
      <PageHeader
        title="Suspected duplicates"
        subtitle="Records that look alike are not always the same. Compare them before you merge."
      />
      <Tabs label="Record type" tabs={TABS} selected={list} onSelect={(key) => void navigate(`/duplicates/${key}`)}>
        <div className="filter-bar">
          <SearchBox label={`Search these ${list}`} />
        </div>
        <Loaded query={query}>
          {({ rows, page, total }) => (
            <>
              {total === 0 ? (
                <Empty title="No suspected duplicates" icon={CircleCheck} />
              ) : (
                <Pairs kind={kind} pairs={rows} />
              )}
              <Pager page={page} total={total} />
            </>
          )}
        </Loaded>
      </Tabs>
    </div>
  );
}
