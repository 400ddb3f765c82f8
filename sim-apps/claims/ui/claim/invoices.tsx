import { ChevronDown } from "lucide-react";
import { Fragment, useState } from "react";
import { formatDate, formatMoney } from "../../../kit/format.ts";
import { Menu, MenuItem } from "../../../kit/ui/menu.tsx";
import { COST_TYPES, INVOICE_STATUSES, MAX_INVOICE_LINES } from "../../shared/vocabulary.ts";
import { announce, client, useWorkspace } from "../client.ts";
import { DayField, InputField, MoneyField, SelectField } from "../parts/fields.tsx";
import type { Reader } from "../parts/form.tsx";
import { Badge, Button, Facts, Panel } from "../parts/layout.tsx";
import { type Column, money, Table } from "../parts/table.tsx";
import { type Claim, Confirmation, FormDialog, useClaim } from "./context.tsx";

type Invoice = Claim["invoices"][number];

const REIMBURSE = "The policyholder, who has paid it";
const MARKINGS = { Received: "Restore", Duplicate: "Mark as duplicate", Rejected: "Reject" };

const LINE_COLUMNS: Column<Invoice["lines"][number]>[] = [
  { label: "Item", cell: (row) => row.description },
  { label: "Type of cost", kind: "tight", cell: (row) => row.type },
  money("Amount", (row) => row.amount),
];

function InvoiceDialog() {
  const { claim } = useClaim();
  const repairers = useWorkspace().repairers.map(({ id, name }) => ({ value: id, label: name }));
  const [count, setCount] = useState(1);
  const places = Array.from({ length: count }, (_, place) => place);
  async function save(read: Reader) {
    await client.command("enterInvoice", {
      claimId: claim.id,
      number: read.text("number"),
      repairerId: read.text("repairerId"),
      serviceDate: read.day("serviceDate"),
      reimburse: read.text("payee") === REIMBURSE,
      lines: places.map((place) => ({
        description: read.text(`lines.${place}.description`),
        type: read.choice(`lines.${place}.type`, COST_TYPES, "Choose each line’s type of cost."),
        amount: read.dollars(`lines.${place}.amount`),
      })),
    });
    return "Invoice entered.";
  }
  return (
    <FormDialog title={`New invoice on ${claim.number}`} action="Save invoice" onSubmit={save}>
      <InputField label="Invoice number" name="number" />
      <DayField label="Service date" name="serviceDate" />
      <SelectField label="Repairer" name="repairerId" options={repairers} />
      <SelectField label="Payee" name="payee" options={["The repairer", REIMBURSE]} initial="The repairer" />
      <div className="wide invoice-lines">
        {places.map((place) => (
          <Fragment key={place}>
            <InputField label={`Item ${place + 1}`} name={`lines.${place}.description`} />
            <SelectField label={`Type ${place + 1}`} name={`lines.${place}.type`} options={COST_TYPES} />
            <MoneyField label={`Amount ${place + 1}`} name={`lines.${place}.amount`} />
          </Fragment>
        ))}
      </div>
      <div className="wide actions">
        <Button disabled={count === MAX_INVOICE_LINES} onClick={() => setCount(count + 1)}>
          Add a line
        </Button>
        <Button disabled={count === 1} onClick={() => setCount(count - 1)}>
          Remove the last line
        </Button>
      </div>
    </FormDialog>
  );
}

function InvoiceMenu({ invoice, title }: { invoice: Invoice; title: string }) {
  const { show } = useClaim();
  const { me } = useWorkspace();
  const mark = (status: Invoice["status"]) => client.command("markInvoice", { invoiceId: invoice.id, status });
  const deletion = (
    <Confirmation
      action="Delete invoice"
      done="Deleted."
      run={() => client.command("deleteInvoice", { invoiceId: invoice.id })}
    >
      {`Invoice ${invoice.number} will be taken off the claim.`}
    </Confirmation>
  );
  const trigger = (
    <button type="button" className="button quiet" aria-label={`Actions for ${title}`}>
      Actions <ChevronDown size={14} aria-hidden />
    </button>
  );
  return (
    <Menu trigger={trigger} align="end">
      {INVOICE_STATUSES.filter((status) => status !== invoice.status).map((status) => (
        <MenuItem
          key={status}
          onSelect={() => announce(mark(status), `Marked as ${status.toLowerCase()}.`, () => mark(invoice.status))}
        >
          {MARKINGS[status]}
        </MenuItem>
      ))}
      {invoice.enteredBy === me.id && <MenuItem onSelect={() => show(deletion)}>Delete</MenuItem>}
    </Menu>
  );
}

function InvoiceCard({ invoice }: { invoice: Invoice }) {
  const { isEditable } = useClaim();
  const { status, paid, payee } = invoice;
  const title = `Invoice ${invoice.number}, received ${formatDate(invoice.receivedAt)}`;
  const actions = (
    <>
      <Badge>{status === "Received" ? (paid > 0 ? "Paid" : "Unpaid") : status}</Badge>
      {isEditable && paid === 0 && <InvoiceMenu invoice={invoice} title={title} />}
    </>
  );
  const facts = {
    Repairer: invoice.repairer,
    "Service date": formatDate(invoice.serviceDate),
    Payee: `${payee.name}, account ${payee.account}`,
    Total: formatMoney(invoice.total),
    Paid: formatMoney(paid),
  };
  return (
    <Panel title={title} actions={actions}>
      <div className="invoice">
        <Facts of={facts} />
        <Table label="Lines" columns={LINE_COLUMNS} rows={invoice.lines} />
      </div>
    </Panel>
  );
}

export function Invoices() {
  const { claim, isEditable, show } = useClaim();
  return (
    <>
      {claim.invoices.length === 0 && <p className="panel empty">No invoice has come in.</p>}
      {claim.invoices.map((invoice) => (
        <InvoiceCard key={invoice.id} invoice={invoice} />
      ))}
      {isEditable && (
        <div className="actions">
          <Button onClick={() => show(<InvoiceDialog />)}>Enter an invoice</Button>
        </div>
      )}
    </>
  );
}
