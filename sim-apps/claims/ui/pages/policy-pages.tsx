import { useParams } from "react-router";
import { formatDate, formatMoney } from "../../../kit/format.ts";
import { POLICY_STATUSES } from "../../shared/vocabulary.ts";
import { client, type Result } from "../client.ts";
import { CLAIM, MACHINE_COLUMNS, POLICY_COLUMNS, policyholderLink } from "../parts/columns.tsx";
import { Facts, Page, Panel } from "../parts/layout.tsx";
import { Filter, Pager, SearchField, useListing } from "../parts/listing.tsx";
import { Loaded } from "../parts/states.tsx";
import { type Column, date, money, Table } from "../parts/table.tsx";

type Policy = Result<"policy">;
type Row = Result<"policies">["rows"][number];

const LIST_COLUMNS = [
  ...POLICY_COLUMNS.toSpliced(1, 0, { label: "Policyholder", cell: (row) => row.customer }),
  money<Row>("Premium", (row) => row.premium),
];

export function PoliciesPage() {
  const { search, page, choice } = useListing();
  const status = choice("status", POLICY_STATUSES);
  const query = client.useQuery("policies", { search, status, page }, { keepPrevious: true });
  return (
    <Page title="Policies" actions={query.data && <Pager {...query.data} />}>
      <div className="panel">
        <div className="filters">
          <SearchField label="Search policies" placeholder="Number, policyholder or serial" />
          <Filter label="Status" value={status} options={POLICY_STATUSES} />
        </div>
        <Loaded query={query}>
          {({ rows }) => <Table label="Policies" columns={LIST_COLUMNS} rows={rows} empty="No policy matches." />}
        </Loaded>
      </div>
    </Page>
  );
}

/** Endorsements, lapses and the cancellation, in the order in which they took effect. */
function changesTo({ endorsements, lapses, cancelledFrom }: Policy) {
  return [
    ...endorsements.map(({ effective, change, value }) => ({
      ...{ effective, change },
      detail: typeof value === "number" ? formatMoney(value) : value,
    })),
    ...lapses.map(({ from, to }) => ({
      effective: from,
      change: "Lapse",
      detail: `Premium unpaid. No cover through ${formatDate(to)}`,
    })),
    ...(cancelledFrom
      ? [{ effective: cancelledFrom, change: "Cancellation", detail: "No cover from this day on" }]
      : []),
  ].sort((a, b) => Date.parse(a.effective) - Date.parse(b.effective));
}

const CHANGE_COLUMNS: Column<ReturnType<typeof changesTo>[number]>[] = [
  date("Effective", (row) => row.effective),
  { label: "Change", cell: (row) => row.change },
  { label: "Detail", cell: (row) => row.detail },
];

function PolicyView({ policy }: { policy: Policy }) {
  const { number, plan, status, customerId, customer, serials } = policy;
  const terms = {
    "First day": formatDate(policy.starts),
    "Last day": formatDate(policy.ends),
    Deductible: formatMoney(policy.deductible),
    "Limit per claim": formatMoney(policy.claimLimit),
    "Aggregate limit": formatMoney(policy.aggregateLimit),
    Perils: policy.perils.join(", "),
    Exclusions: policy.exclusions.join(", "),
    "Costs not paid": policy.unpaidCosts.join(", "),
  };
  const scheduled = policy.machines.filter(({ serial }) => serials.includes(serial));
  const lead = (
    <>
      {policyholderLink(customerId, customer)} · {plan} plan · {formatMoney(policy.premium)} a year
    </>
  );
  return (
    <Page title={`Policy ${number}`} badge={status} lead={lead}>
      <div className="columns">
        <Panel title="Terms as issued">
          <Facts of={terms} />
        </Panel>
        <div className="stack">
          <Panel title="Equipment as issued">
            <Table label="Equipment as issued" columns={MACHINE_COLUMNS} rows={scheduled} />
          </Panel>
          <Panel title="Endorsements and changes">
            <Table label="Changes" columns={CHANGE_COLUMNS} rows={changesTo(policy)} empty="None in this term." />
          </Panel>
        </div>
      </div>
      <Panel title="Claims accepted under this term">
        <Table
          label="Claims"
          columns={[
            CLAIM.number,
            CLAIM.serial,
            CLAIM.lossDate,
            CLAIM.stage,
            CLAIM.reserve,
            CLAIM.paid,
            CLAIM.outstanding,
          ]}
          rows={policy.claims}
          empty="None."
        />
      </Panel>
    </Page>
  );
}

export function PolicyPage() {
  const { number = "" } = useParams();
  return <Loaded query={client.useQuery("policy", { number })}>{(policy) => <PolicyView policy={policy} />}</Loaded>;
}
