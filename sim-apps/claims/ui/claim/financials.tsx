import { formatMoney } from "../../../kit/format.ts";
import { client } from "../client.ts";
import { PAYMENT_COLUMNS } from "../parts/columns.tsx";
import { InputField } from "../parts/fields.tsx";
import type { Reader } from "../parts/form.tsx";
import { Button, Panel } from "../parts/layout.tsx";
import { type Column, date, money, Table } from "../parts/table.tsx";
import { type Claim, FormDialog, useClaim } from "./context.tsx";

type Payment = Claim["payments"][number];

const RESERVE_COLUMNS: Column<Claim["history"][number]>[] = [
  date("Date", (row) => row.at),
  { label: "Set by", cell: (row) => row.by },
  { label: "Reason", cell: (row) => row.reserve?.reason || "–" },
  money("From", (row) => row.reserve?.from ?? null),
  money("To", (row) => row.reserve?.to ?? null),
];

function VoidDialog({ payment }: { payment: Payment }) {
  const save = (read: Reader) =>
    client.command("voidPayment", { paymentId: payment.id, reason: read.text("reason") }).then(() => "Payment voided.");
  return (
    <FormDialog title="Void this payment?" action="Void payment" onSubmit={save}>
      <p className="wide">{`${formatMoney(payment.amount)} will be recalled from ${payment.payee}. This cannot be undone.`}</p>
      <InputField wide label="Reason" name="reason" />
    </FormDialog>
  );
}

export function Financials() {
  const { claim, isEditable, show } = useClaim();
  const voiding: Column<Payment> = {
    label: "Action",
    kind: "controls",
    cell: (row) =>
      row.voidReason === null && (
        <Button
          kind="quiet"
          label={`Void ${formatMoney(row.amount)} on ${row.invoice}`}
          onClick={() => show(<VoidDialog payment={row} />)}
        >
          Void
        </Button>
      ),
  };
  const changes = claim.history.filter(({ reserve }) => reserve);
  return (
    <>
      <Panel title="Payments">
        <Table
          label="Payments"
          columns={isEditable ? [...PAYMENT_COLUMNS, voiding] : PAYMENT_COLUMNS}
          rows={claim.payments}
          empty="Nothing has been paid."
        />
      </Panel>
      <Panel title="Reserve history">
        <Table label="Reserve history" columns={RESERVE_COLUMNS} rows={changes} empty="No reserve has been set." />
      </Panel>
    </>
  );
}
