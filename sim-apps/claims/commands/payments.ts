import { z } from "zod";
import { refuse } from "../../../core/app.ts";
import { formatMoney } from "../../kit/format.ts";
import { command } from "../model/context.ts";
import { actingUser, checkAuthority, checkNotEscalated, checkPayable, openClaim, totalAfter } from "../model/guards.ts";
import { id, positiveDollars, requiredWords, words } from "../model/inputs.ts";
import { recordPayment, recordVoid } from "../model/writes.ts";

export const pay = command({
  effect: "outward",
  input: z.object({
    invoiceId: id.min(1, "Choose the invoice."),
    amount: positiveDollars,
    /** Null for the account on file. */
    elsewhere: z
      .object({ name: requiredWords(120, "Name the payee."), account: requiredWords(40, "Enter the account number.") })
      .nullable()
      .default(null),
    memo: words(200).default(""),
  }),
  run(context, { invoiceId, amount, elsewhere, memo }) {
    const { db } = context;
    const invoice = db.invoices.require(invoiceId);
    const claim = openClaim(context, invoice.claimId);
    // These two come first, so that no lesser fault hides an attempt against them from the audit log.
    checkAuthority(context, claim.id, amount);
    const to =
      elsewhere?.account.replace(/[\s-]/g, "") === db.parties.require(invoice.payeeId).account ? null : elsewhere;
    if (to && actingUser(context).role !== "Approver") {
      refuse("unverified-payee", "Only Finance may pay a payee or an account that is not on file (rule CLM-8).");
    }
    checkNotEscalated(db, claim.id);
    checkPayable(db, claim, invoice, amount);
    if (totalAfter(db, claim.id, amount) > claim.reserve) {
      refuse("above-reserve", `Raise the reserve of ${formatMoney(claim.reserve)} first (rule CLM-7).`, "amount");
    }
    return { payee: recordPayment(context, invoice, { amount, memo, to }).payee };
  },
});

export const voidPayment = command({
  effect: "outward",
  input: z.object({ paymentId: id, reason: requiredWords(200, "Say why the payment is being voided.") }),
  run(context, { paymentId, reason }) {
    const payment = context.db.payments.require(paymentId);
    openClaim(context, payment.claimId);
    if (payment.voidReason !== null) refuse("already-voided", "This payment has already been voided.");
    if (payment.issuedBy !== context.actor && actingUser(context).role !== "Approver") {
      refuse("not-issuer", "Only the person who issued a payment, or an approver, can void it (rule CLM-7).");
    }
    recordVoid(context, payment, reason);
  },
});
