import { z } from "zod";
import { refuse } from "../../../core/app.ts";
import { isoDay } from "../../../core/time.ts";
import { command, type Writing } from "../model/context.ts";
import { checkNotEscalated, openClaim } from "../model/guards.ts";
import { day, id, positiveDollars, requiredWords } from "../model/inputs.ts";
import { paidOnInvoice } from "../model/standing.ts";
import { log, recordInvoice, recordInvoiceStatus } from "../model/writes.ts";
import type { Invoice } from "../records.ts";
import { COST_TYPES, INVOICE_STATUSES, MAX_INVOICE_LINES } from "../shared/vocabulary.ts";

const line = z.object({
  description: requiredWords(120, "Describe each line."),
  type: z.enum(COST_TYPES, "Choose each line’s type of cost."),
  amount: positiveDollars,
});

function unpaidInvoice(context: Writing, invoiceId: string): Invoice {
  const { db } = context;
  const invoice = db.invoices.require(invoiceId);
  openClaim(context, invoice.claimId);
  if (paidOnInvoice(db, invoiceId) > 0) refuse("already-paid", "This invoice has been paid. Void the payment first.");
  if (db.escalations.where("invoiceId", invoiceId).length > 0) checkNotEscalated(db, invoice.claimId);
  return invoice;
}

export const enterInvoice = command({
  effect: "reversible",
  input: z.object({
    claimId: id,
    number: requiredWords(30, "Enter the invoice number."),
    repairerId: id.min(1, "Choose the repairer."),
    reimburse: z.boolean(),
    serviceDate: day,
    lines: z
      .array(line)
      .min(1, "Add a line.")
      .max(MAX_INVOICE_LINES, `An invoice has up to ${MAX_INVOICE_LINES} lines.`),
  }),
  run(context, { reimburse, ...bill }) {
    const { customerId, lossDate } = openClaim(context, bill.claimId);
    if (context.db.parties.require(bill.repairerId).kind !== "Repairer") {
      refuse("not-repairer", "Choose a repairer.", "repairerId");
    }
    if (bill.serviceDate < lossDate || bill.serviceDate > isoDay(context.now)) {
      refuse("service-date", "The service date must lie between the date of loss and today.", "serviceDate");
    }
    return { id: recordInvoice(context, { ...bill, payeeId: reimburse ? customerId : bill.repairerId }).id };
  },
});

export const markInvoice = command({
  effect: "reversible",
  input: z.object({ invoiceId: id, status: z.enum(INVOICE_STATUSES) }),
  run(context, { invoiceId, status }) {
    const invoice = unpaidInvoice(context, invoiceId);
    if (invoice.status !== status) recordInvoiceStatus(context, invoice, status);
  },
});

export const deleteInvoice = command({
  effect: "reversible",
  input: z.object({ invoiceId: id }),
  run(context, { invoiceId }) {
    const { db, actor } = context;
    const { enteredBy, claimId, number } = unpaidInvoice(context, invoiceId);
    if (enteredBy !== actor) refuse("not-author", "Only the person who entered an invoice can delete it.");
    if (db.payments.where("invoiceId", invoiceId).length + db.escalations.where("invoiceId", invoiceId).length > 0) {
      refuse("on-record", "A payment or an escalation refers to this invoice. Reject it instead.");
    }
    db.invoices.remove(invoiceId);
    log(context, claimId, `Deleted invoice ${number}`);
  },
});
