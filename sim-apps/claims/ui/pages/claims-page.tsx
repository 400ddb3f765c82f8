import { CLAIM_SORTS, COVERAGES } from "../../shared/vocabulary.ts";
import { client, useWorkspace } from "../client.ts";
import { CLAIM } from "../parts/columns.tsx";
import { Page } from "../parts/layout.tsx";
import { Filter, Pager, SearchField, useListing } from "../parts/listing.tsx";
import { Loaded } from "../parts/states.tsx";
import { Table } from "../parts/table.tsx";

const STATUSES = ["Open", "Closed"] as const;

export function ClaimsPage() {
  const { me, users } = useWorkspace();
  const { search, page, choice, change } = useListing();
  const handlers = users.filter(({ role }) => role === "Handler" || role === "Approver");
  const status = choice("status", STATUSES);
  const coverage = choice("coverage", COVERAGES);
  const handlerId = choice(
    "handler",
    handlers.map(({ id }) => id),
  );
  const sort = choice("sort", CLAIM_SORTS) ?? "number";
  const ascending = choice("order", ["up"]) !== undefined;
  const input = { search, status, coverage, handlerId, sort, ascending, page };
  const query = client.useQuery("claims", input, { keepPrevious: true });
  const sortable = (key: typeof sort) => ({
    ...CLAIM[key],
    sort: {
      direction: key === sort ? (ascending ? ("ascending" as const) : ("descending" as const)) : undefined,
      toggle: () => change({ sort: key, order: key === sort && ascending ? "" : "up" }),
    },
  });
  const { equipment, serial, handler, stage } = CLAIM;
  const columns = [sortable("number"), sortable("customer"), equipment, serial, sortable("lossDate"), handler, stage];
  return (
    <Page title="Claims" actions={query.data && <Pager {...query.data} />}>
      <div className="panel">
        <div className="filters">
          <SearchField label="Search claims" placeholder="Number, policyholder, model, serial" />
          <Filter label="Status" value={status} options={STATUSES} />
          <Filter label="Coverage" value={coverage} options={COVERAGES} />
          <Filter
            label="Handler"
            value={handlerId}
            options={handlers.map(({ id, name }) => ({ value: id, label: id === me.id ? `${name} (me)` : name }))}
          />
        </div>
        <Loaded query={query}>
          {({ rows }) => (
            <Table label="Claims" columns={[...columns, sortable("reserve")]} rows={rows} empty="No claim matches." />
          )}
        </Loaded>
      </div>
    </Page>
  );
}
