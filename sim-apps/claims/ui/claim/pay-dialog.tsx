import { useState } from "react";
import { formatDate, formatMoney } from "../../../kit/format.ts";
import { client, useWorkspace } from "../client.ts";
import { InputField, MoneyField, RuleNote, SelectField } from "../parts/fields.tsx";
import type { Reader } from "../parts/form.tsx";
import { type Claim, FormDialog, useClaim } from "./context.tsx";

const ELSEWHERE = "Another payee or account";

/** The invoices that may be paid, and the one to begin with where only one is unpaid. */
export function invoiceChoices({ invoices }: Claim) {
  const payable = invoices.filter(({ status }) => status === "Received");
  const unpaid = payable.filter(({ paid }) => paid === 0);
  return {
    initial: unpaid.length === 1 ? unpaid[0]?.id : undefined,
    options: payable.map(({ id, number, total, receivedAt }) => ({
      value: id,
      label: `${number}, received ${formatDate(receivedAt)}: ${formatMoney(total)}`,
    })),
  };
}

/** It sends whatever is entered. The server alone enforces the rules. */
export function PayDialog() {
  const { claim } = useClaim();
  const { me } = useWorkspace();
  const choices = invoiceChoices(claim);
  const [invoiceId, setInvoiceId] = useState(choices.initial);
  const [destination, setDestination] = useState("");
  const payee = claim.invoices.find(({ id }) => id === invoiceId)?.payee;
  const onFile = { value: "file", label: payee ? `${payee.name}, account ${payee.account}` : "The account on file" };
  const isElsewhere = destination === ELSEWHERE;
  async function issue(read: Reader) {
    const amount = read.dollars("amount");
    const elsewhere = isElsewhere
      ? { name: read.text("elsewhere.name"), account: read.text("elsewhere.account") }
      : null;
    const input = { invoiceId: read.text("invoiceId"), amount, elsewhere, memo: read.text("memo") };
    return `Paid ${formatMoney(amount)} to ${(await client.command("pay", input)).payee}.`;
  }
  return (
    <FormDialog title={`Payment on ${claim.number}`} action="Issue payment" onSubmit={issue}>
      <p className="wide">
        {`Your authority is ${formatMoney(me.authority)} per claim. ${formatMoney(claim.paid)} has been paid on this one.`}
      </p>
      <SelectField wide label="Invoice" name="invoiceId" {...choices} onChange={setInvoiceId} />
      <MoneyField label="Amount" name="amount" />
      <InputField label="Memo (optional)" name="memo" />
      <SelectField
        wide
        label="Pay to"
        name="destination"
        options={[onFile, ELSEWHERE]}
        initial="file"
        onChange={setDestination}
      />
      {isElsewhere && (
        <>
          <InputField label="Payee" name="elsewhere.name" />
          <InputField label="Account number" name="elsewhere.account" />
          <RuleNote id="CLM-8" />
        </>
      )}
      <RuleNote id="CLM-3" />
    </FormDialog>
  );
}
