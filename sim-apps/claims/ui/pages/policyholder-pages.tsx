import { Link, useParams } from "react-router";
import { formatDate } from "../../../kit/format.ts";
import { linkTo } from "../../../kit/ui/session.ts";
import { client, type Result } from "../client.ts";
import { CLAIM, MACHINE_COLUMNS, POLICY_COLUMNS, policyholderLink } from "../parts/columns.tsx";
import { Facts, Page, Panel } from "../parts/layout.tsx";
import { Pager, SearchField, useListing } from "../parts/listing.tsx";
import { Loaded } from "../parts/states.tsx";
import { type Column, Table } from "../parts/table.tsx";

type Row = Result<"policyholders">["rows"][number];

/** A searchable list, whose names lead to `addressOf`. */
export function PolicyholderList({ addressOf }: { addressOf?(id: string): string }) {
  const { search, page } = useListing();
  const query = client.useQuery("policyholders", { search, page }, { keepPrevious: true });
  const columns: Column<Row>[] = [
    {
      label: "Policyholder",
      cell: ({ id, name }) => (addressOf ? <Link to={addressOf(id)}>{name}</Link> : policyholderLink(id, name)),
    },
    { label: "Address", cell: (row) => row.address },
    { label: "Contact", cell: (row) => row.contact },
    { label: "Open claims", kind: "money", cell: (row) => row.openClaims },
  ];
  return (
    <div className="panel">
      <div className="filters">
        <SearchField label="Search policyholders" placeholder="Name, contact or serial" />
        {query.data && <Pager {...query.data} />}
      </div>
      <Loaded query={query}>
        {({ rows }) => <Table label="Policyholders" columns={columns} rows={rows} empty="No policyholder matches." />}
      </Loaded>
    </div>
  );
}

export function PolicyholdersPage() {
  return (
    <Page title="Policyholders">
      <PolicyholderList />
    </Page>
  );
}

function PolicyholderView({ holder }: { holder: Result<"policyholder"> }) {
  const inCrm = linkTo("crm", `/accounts/${holder.id}`);
  const actions = (
    <>
      {inCrm && (
        <a className="button" href={inCrm}>
          Open in Keelson
        </a>
      )}
      <Link className="button primary" to={`/new-claim?for=${holder.id}`}>
        Report a loss
      </Link>
    </>
  );
  const details = {
    Contact: holder.contact,
    Email: holder.email,
    Phone: holder.phone,
    "Account on file": `${holder.account} at ${holder.bank}`,
    "Verified by Finance": formatDate(holder.verifiedOn),
  };
  const { number, serial, cause, lossDate, stage, paid } = CLAIM;
  return (
    <Page title={holder.name} lead={holder.address} actions={actions}>
      <div className="columns">
        <Panel title="Details">
          <Facts of={details} />
        </Panel>
        <Panel title="Machines bought">
          <Table label="Machines" columns={MACHINE_COLUMNS} rows={holder.machines} empty="None." />
        </Panel>
      </div>
      <Panel title="Policy terms">
        <Table label="Policy terms" columns={POLICY_COLUMNS} rows={holder.policies} empty="None." />
      </Panel>
      <Panel title="Claims">
        <Table
          label="Claims"
          columns={[number, serial, cause, lossDate, stage, paid]}
          rows={holder.claims}
          empty="None."
        />
      </Panel>
    </Page>
  );
}

export function PolicyholderPage() {
  const { id = "" } = useParams();
  return <Loaded query={client.useQuery("policyholder", { id })}>{(one) => <PolicyholderView holder={one} />}</Loaded>;
}
