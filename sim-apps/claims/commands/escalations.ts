import { z } from "zod";
import { refuse } from "../../../core/app.ts";
import { isoDay, SECOND } from "../../../core/time.ts";
import { formatMoney } from "../../kit/format.ts";
import { command, type Writing } from "../model/context.ts";
import { checkAuthority, checkNotEscalated, checkPayable, openClaim, totalAfter } from "../model/guards.ts";
import { id, positiveDollars, requiredWords, words } from "../model/inputs.ts";
import { isAway } from "../model/standing.ts";
import { recordAnswer, recordEscalation, recordPayment, recordReserve } from "../model/writes.ts";
import type { Claim, Escalation, User } from "../records.ts";
import { ANSWERS, ESCALATION_REASONS } from "../shared/vocabulary.ts";

/** How long a colleague takes to answer, in world time. */
export const ANSWER_DELAY_MS = 15 * SECOND;

const REPLIES = {
  "Above authority": { status: "Approved", answer: "Approved. I have issued the payment." },
  "Payee change": { status: "Answered", answer: "Keep the payment on hold. We will call the number on file first." },
  "Coverage question": { status: "Answered", answer: "Go by the term in force on the date of loss, as CLM-2 has it." },
  Complaint: { status: "Answered", answer: "Thank you. I will call the policyholder myself this week." },
} as const;

function paymentRequest({ db }: Writing, claim: Claim, to: User, invoiceId: string | null, amount: number | null) {
  const invoice = db.invoices.get(invoiceId ?? "");
  if (invoice?.claimId !== claim.id) refuse("invoice-required", "Choose the invoice to be paid.", "invoiceId");
  if (amount === null) refuse("amount-required", "Enter the amount to be paid.", "amount");
  checkPayable(db, claim, invoice, amount);
  if (totalAfter(db, claim.id, amount) > to.authority) {
    refuse("approver-authority", `${to.name} has authority for ${formatMoney(to.authority)} (rule CLM-4).`, "toId");
  }
  return { invoiceId, amount };
}

function unanswered({ db }: Writing, escalationId: string): Escalation {
  const escalation = db.escalations.require(escalationId);
  if (escalation.status !== "Pending") refuse("already-answered", "This escalation is no longer pending.");
  return escalation;
}

export const escalate = command({
  effect: "outward",
  input: z.object({
    claimId: id,
    reason: z.enum(ESCALATION_REASONS, "Choose the reason."),
    toId: id.min(1, "Choose who should get it."),
    invoiceId: id.nullable().default(null),
    amount: positiveDollars.nullable().default(null),
    message: words(2000).default(""),
  }),
  run(context, { invoiceId, amount, ...request }) {
    const { db, actor, now } = context;
    const claim = openClaim(context, request.claimId);
    checkNotEscalated(db, claim.id);
    const to = db.users.require(request.toId);
    if (to.id === actor || (to.role !== "Approver" && to.role !== "Payables")) {
      refuse("not-finance", "Escalate to a colleague in Finance.", "toId");
    }
    const payment =
      request.reason === "Above authority"
        ? paymentRequest(context, claim, to, invoiceId, amount)
        : { invoiceId: null, amount: null };
    const escalationId = recordEscalation(context, { ...request, ...payment }).id;
    if (!isAway(to, isoDay(now))) {
      const input = { escalationId, ...REPLIES[request.reason] };
      context.schedule({ afterMs: ANSWER_DELAY_MS, actor: to.id, command: "claims.answerEscalation", input });
    }
    return { to: to.name };
  },
});

export const answerEscalation = command({
  effect: "outward",
  input: z.object({
    escalationId: id,
    status: z.enum(ANSWERS, "Choose an outcome."),
    answer: requiredWords(2000, "Write your answer."),
  }),
  run(context, { escalationId, status, answer }) {
    const { db, actor } = context;
    const escalation = unanswered(context, escalationId);
    if (escalation.toId !== actor) refuse("not-recipient", "Only the person who was asked can answer an escalation.");
    recordAnswer(context, escalation, status, answer);
    const { claimId, invoiceId, amount } = escalation;
    if (status !== "Approved" || invoiceId === null || amount === null) return;
    const [claim, invoice] = [db.claims.require(claimId), db.invoices.require(invoiceId)];
    checkAuthority(context, claimId, amount);
    checkPayable(db, claim, invoice, amount);
    recordReserve(context, claimId, Math.max(claim.reserve, totalAfter(db, claimId, amount)), "Approved payment");
    recordPayment(context, invoice, { amount });
  },
});

export const withdrawEscalation = command({
  effect: "outward",
  input: z.object({ escalationId: id }),
  run(context, { escalationId }) {
    const escalation = unanswered(context, escalationId);
    if (escalation.fromId !== context.actor) refuse("not-sender", "Only its sender can withdraw an escalation.");
    recordAnswer(context, escalation, "Withdrawn", null);
  },
});
