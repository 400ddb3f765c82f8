import { z } from "zod";
import { refuse } from "../../../core/app.ts";
import { compareIds, compareText } from "../../kit/format.ts";
import { mustGet, query } from "../model/context.ts";
import { actingUser, mayWorkOn } from "../model/guards.ts";
import { id } from "../model/inputs.ts";
import { outstandingOn, paidOnClaim, paidOnInvoice, stageOf } from "../model/standing.ts";
import type { Claim, ClaimsDb, Invoice } from "../records.ts";
import { totalOf } from "../shared/money.ts";
import { CLAIM_SORTS, COVERAGES } from "../shared/vocabulary.ts";
import {
  claimRow,
  escalationRow,
  machinesOf,
  matching,
  newestFirst,
  pageNumber,
  pageOf,
  partyName,
  policiesOf,
  searchText,
  userName,
} from "./rows.ts";

const ORDERS: Record<(typeof CLAIM_SORTS)[number], (a: Claim, b: Claim, db: ClaimsDb) => number> = {
  number: () => 0,
  customer: (a, b, db) => compareText(partyName(db, a.customerId), partyName(db, b.customerId)),
  lossDate: (a, b) => compareText(a.lossDate, b.lossDate),
  reserve: (a, b) => a.reserve - b.reserve,
};

export const claims = query({
  input: z.object({
    search: searchText,
    status: z.enum(["Open", "Closed"]).optional(),
    coverage: z.enum(COVERAGES).optional(),
    handlerId: id.optional(),
    sort: z.enum(CLAIM_SORTS).default("number"),
    ascending: z.boolean().default(false),
    page: pageNumber,
  }),
  run({ db }, { search, sort, ascending, page, ...wanted }) {
    const fields = ["status", "coverage", "handlerId"] as const;
    const isFound = matching(search, ({ id, number, cause, customerId, machineId }: Claim) => {
      const { serial, model, noun } = mustGet(db.machines, machineId);
      const invoices = db.invoices.where("claimId", id).map((invoice) => invoice.number);
      return [number, cause, partyName(db, customerId), serial, model, noun, ...invoices];
    });
    const found = db.claims
      .all()
      .filter((claim) => fields.every((field) => (wanted[field] ?? claim[field]) === claim[field]) && isFound(claim))
      .sort((a, b) => (ORDERS[sort](a, b, db) || compareText(a.number, b.number)) * (ascending ? 1 : -1));
    return pageOf(found, page, (claim) => claimRow(db, claim));
  },
});

function invoiceView(db: ClaimsDb, invoice: Invoice) {
  const { name, bank, account } = mustGet(db.parties, invoice.payeeId);
  return {
    ...invoice,
    repairer: partyName(db, invoice.repairerId),
    payee: { name, bank, account },
    total: totalOf(invoice.lines),
    paid: paidOnInvoice(db, invoice.id),
  };
}

export const claim = query({
  input: z.object({ number: z.string() }),
  run(context, { number }) {
    const { db } = context;
    const [found] = db.claims.where("number", number.toUpperCase());
    if (!found) refuse("not-found", "There is no claim with that number.");
    const { id, customerId } = found;
    const by = <R>(row: R, userId: string) => ({ ...row, by: userName(db, userId) });
    return {
      ...found,
      stage: stageOf(db, found),
      isWorkable: mayWorkOn(actingUser(context), found),
      handler: userName(db, found.handlerId),
      customer: mustGet(db.parties, customerId),
      machine: mustGet(db.machines, found.machineId),
      machines: machinesOf(db, customerId),
      policies: policiesOf(context, customerId),
      paid: paidOnClaim(db, id),
      outstanding: outstandingOn(db, found),
      invoices: newestFirst(db.invoices.where("claimId", id), (one) => -one.receivedAt).map((one) =>
        invoiceView(db, one),
      ),
      payments: newestFirst(db.payments.where("claimId", id), (one) => one.issuedAt).map((one) => ({
        ...by(one, one.issuedBy),
        invoice: mustGet(db.invoices, one.invoiceId).number,
      })),
      escalations: newestFirst(db.escalations.where("claimId", id), (one) => one.sentAt).map((one) =>
        escalationRow(db, one),
      ),
      notes: newestFirst(db.notes.where("claimId", id), (one) => one.writtenAt).map((one) => by(one, one.authorId)),
      documents: newestFirst(db.documents.where("claimId", id), (one) => one.addedAt).map((one) =>
        by(one, one.addedBy),
      ),
      diary: db.diary.where("claimId", id).toSorted((a, b) => compareText(b.due, a.due) || compareIds(a, b)),
      history: newestFirst(db.history.where("claimId", id), (one) => one.position).map((one) => by(one, one.userId)),
    };
  },
});
