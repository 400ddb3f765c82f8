import { client, type Result } from "../client.ts";
import { claimLink, PAYMENT_COLUMNS } from "../parts/columns.tsx";
import { Badge, Page } from "../parts/layout.tsx";
import { Pager, useListing } from "../parts/listing.tsx";
import { Loaded } from "../parts/states.tsx";
import { type Column, date, money, Table } from "../parts/table.tsx";

const ALL_PAYMENT_COLUMNS: Column<Result<"payments">["rows"][number]>[] = [
  { label: "Claim", kind: "tight", cell: (row) => claimLink(row.claim, "financials") },
  ...PAYMENT_COLUMNS,
];

export function PaymentsPage() {
  const query = client.useQuery("payments", { page: useListing().page }, { keepPrevious: true });
  return (
    <Page title="Payments" lead="On all claims, newest first" actions={query.data && <Pager {...query.data} />}>
      <div className="panel">
        <Loaded query={query}>
          {({ rows }) => <Table label="Payments" columns={ALL_PAYMENT_COLUMNS} rows={rows} empty="No payments yet." />}
        </Loaded>
      </div>
    </Page>
  );
}

const ESCALATION_COLUMNS: Column<Result<"escalations">["rows"][number]>[] = [
  { label: "Claim", kind: "tight", cell: (row) => claimLink(row.claim, "escalations") },
  date("Sent", (row) => row.sentAt),
  { label: "Policyholder", cell: (row) => row.customer },
  { label: "Reason", cell: (row) => row.reason },
  { label: "To", cell: (row) => row.to },
  { label: "Status", kind: "tight", cell: (row) => <Badge>{row.status}</Badge> },
  money("Amount", (row) => row.amount),
];

export function EscalationsPage() {
  const query = client.useQuery("escalations", { page: useListing().page }, { keepPrevious: true });
  return (
    <Page title="Escalations" lead="Sent by you or to you" actions={query.data && <Pager {...query.data} />}>
      <div className="panel">
        <Loaded query={query}>
          {({ rows }) => <Table label="Escalations" columns={ESCALATION_COLUMNS} rows={rows} empty="None yet." />}
        </Loaded>
      </div>
    </Page>
  );
}
