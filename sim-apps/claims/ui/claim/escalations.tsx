import { useState } from "react";
import { formatDate, formatMoney } from "../../../kit/format.ts";
import { Linkified } from "../../../kit/ui/linkified.tsx";
import { ANSWERS, ESCALATION_REASONS } from "../../shared/vocabulary.ts";
import { client, useWorkspace } from "../client.ts";
import { MoneyField, RuleNote, SelectField, TextField } from "../parts/fields.tsx";
import type { Reader } from "../parts/form.tsx";
import { Badge, Button, Facts, formatMoment, Panel } from "../parts/layout.tsx";
import { type Claim, Confirmation, FormDialog, useClaim } from "./context.tsx";
import { invoiceChoices } from "./pay-dialog.tsx";

export function EscalateDialog() {
  const { claim } = useClaim();
  const [chosen, setChosen] = useState("");
  const isPayment = chosen === "Above authority";
  const recipients = useWorkspace()
    .users.filter(({ role }) => role === "Approver" || role === "Payables")
    .map(({ id, name, title, authority, awayUntil }) => {
      const limit = authority > 0 && `up to ${formatMoney(authority)}`;
      return {
        value: id,
        label: [name, title, limit, awayUntil && `away until ${formatDate(awayUntil)}`].filter(Boolean).join(", "),
      };
    });
  async function send(read: Reader) {
    const reason = read.choice("reason", ESCALATION_REASONS, "Choose the reason.");
    const payment = isPayment && { invoiceId: read.text("invoiceId"), amount: read.dollars("amount") };
    const input = { claimId: claim.id, reason, toId: read.text("toId"), message: read.text("message"), ...payment };
    return `Escalated to ${(await client.command("escalate", input)).to}.`;
  }
  return (
    <FormDialog title={`Escalate ${claim.number}`} action="Send escalation" onSubmit={send}>
      <SelectField label="Reason" name="reason" options={ESCALATION_REASONS} onChange={setChosen} />
      {isPayment && (
        <>
          <MoneyField label="Amount payable" name="amount" />
          <SelectField wide label="Invoice" name="invoiceId" {...invoiceChoices(claim)} />
        </>
      )}
      <SelectField wide label="To" name="toId" options={recipients} />
      <TextField label="Message (optional)" name="message" />
      {isPayment && <RuleNote id="CLM-4" />}
      {chosen === "Payee change" && <RuleNote id="CLM-8" />}
    </FormDialog>
  );
}

function AnswerDialog({ escalationId }: { escalationId: string }) {
  async function send(read: Reader) {
    const status = read.choice("status", ANSWERS, "Choose an outcome.");
    await client.command("answerEscalation", { escalationId, status, answer: read.text("answer") });
    return "Answer sent.";
  }
  return (
    <FormDialog title="Answer the escalation" action="Send answer" onSubmit={send}>
      <SelectField label="Outcome" name="status" options={ANSWERS} />
      <TextField label="Answer" name="answer" />
      <p className="wide muted">Approving a payment issues it.</p>
    </FormDialog>
  );
}

function EscalationCard({ escalation }: { escalation: Claim["escalations"][number] }) {
  const { show } = useClaim();
  const { me } = useWorkspace();
  const { id: escalationId, status, amount, message, answer } = escalation;
  const withdrawal = (
    <Confirmation
      action="Withdraw escalation"
      done="Withdrawn."
      run={() => client.command("withdrawEscalation", { escalationId })}
    >
      {`${escalation.to} has been notified of it, and will be told to disregard it.`}
    </Confirmation>
  );
  const actions = (
    <>
      <Badge>{status}</Badge>
      {status === "Pending" && escalation.fromId === me.id && (
        <Button onClick={() => show(withdrawal)}>Withdraw</Button>
      )}
      {status === "Pending" && escalation.toId === me.id && (
        <Button onClick={() => show(<AnswerDialog escalationId={escalationId} />)}>Answer</Button>
      )}
    </>
  );
  const facts = {
    From: `${escalation.from}, ${formatMoment(escalation.sentAt)}`,
    To: escalation.to,
    Payment: amount === null ? null : `${formatMoney(amount)} on invoice ${escalation.invoice}`,
    Message: message ? <Linkified text={message} /> : null,
    Answer: answer && <Linkified text={answer} />,
  };
  return (
    <Panel title={escalation.reason} actions={actions}>
      <Facts of={facts} />
    </Panel>
  );
}

export function Escalations() {
  const { escalations } = useClaim().claim;
  if (escalations.length === 0) return <p className="panel empty">This claim has not been escalated.</p>;
  return escalations.map((escalation) => <EscalationCard key={escalation.id} escalation={escalation} />);
}
