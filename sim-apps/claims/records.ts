import { z } from "zod";
import type { Collection, Db, WritableDb } from "../../core/app.ts";
import {
  ANSWERS,
  CAUSES,
  COST_TYPES,
  COVERAGES,
  DENIAL_REASONS,
  DOCUMENT_TYPES,
  ESCALATION_REASONS,
  EXCLUSIONS,
  INVOICE_STATUSES,
  PERILS,
  PLANS,
  ROLES,
} from "./shared/vocabulary.ts";

const id = z.string();
const text = z.string();
const day = z.iso.date();
const moment = z.number();
const dollars = z.number().min(0);

const user = z.object({
  id,
  name: text,
  title: text,
  role: z.enum(ROLES),
  /** The most that the payments on one claim may come to when they issue one. */
  authority: dollars,
  /** The last day of an absence that has begun. */
  awayUntil: day.nullable(),
});

/** A rule of the operating manual's chapter on claims. */
const rule = z.object({ id, heading: text, wording: text });

/** Someone who can be paid. A policyholder has the id of its organisation. */
const party = z.object({
  id,
  kind: z.enum(["Policyholder", "Repairer"]),
  name: text,
  address: text,
  contact: text,
  email: text,
  phone: text,
  bank: text,
  account: text,
  verifiedOn: day,
});

/** A machine that a customer has bought, whether or not it is insured. */
const machine = z.object({ id, customerId: id, serial: text, model: text, noun: text, value: dollars });

const endorsement = z.discriminatedUnion("change", [
  z.object({ effective: day, change: z.enum(["Add equipment", "Remove equipment"]), value: text }),
  z.object({ effective: day, change: z.enum(["Add peril", "Remove peril"]), value: z.enum(PERILS) }),
  z.object({ effective: day, change: z.enum(["New deductible", "New aggregate limit"]), value: dollars }),
]);

/** One term of a policy, as it was issued. A renewal is another record, whose number ends in the next digit. */
const policy = z.object({
  id,
  number: text,
  customerId: id,
  plan: z.enum(PLANS),
  premium: dollars,
  starts: day,
  ends: day,
  /** The first day without cover. */
  cancelledFrom: day.nullable(),
  /** Both days are without cover. */
  lapses: z.array(z.object({ from: day, to: day })),
  serials: z.array(text),
  perils: z.array(z.enum(PERILS)),
  exclusions: z.array(z.enum(EXCLUSIONS)),
  unpaidCosts: z.array(z.enum(COST_TYPES)),
  deductible: dollars,
  claimLimit: dollars,
  aggregateLimit: dollars,
  /** In the order in which they take effect. */
  endorsements: z.array(endorsement),
});

const claim = z
  .object({
    id,
    number: text,
    customerId: id,
    machineId: id,
    lossDate: day,
    cause: z.enum(CAUSES),
    description: text,
    estimate: dollars.nullable(),
    reportedAt: moment,
    handlerId: id,
    status: z.enum(["Open", "Closed"]),
    coverage: z.enum(COVERAGES),
    policyId: id.nullable(),
    denialReason: z.enum(DENIAL_REASONS).nullable(),
    /** What the claim is expected to cost in all, so a payment leaves it as it is. */
    reserve: dollars,
  })
  .refine((one) => (one.coverage === "Accepted") === (one.policyId !== null), "Only an accepted claim has a policy.")
  .refine((one) => (one.coverage === "Denied") === (one.denialReason !== null), "Only a denied claim has a reason.");

const line = z.object({ description: text, type: z.enum(COST_TYPES), amount: dollars });

const invoice = z.object({
  id,
  claimId: id,
  /** The repairer's own, so two invoices may share one. */
  number: text,
  repairerId: id,
  /** The repairer, or a policyholder who has paid the repairer already. */
  payeeId: id,
  serviceDate: day,
  receivedAt: moment,
  enteredBy: id,
  lines: z.array(line).min(1),
  status: z.enum(INVOICE_STATUSES),
});

const payment = z.object({
  id,
  claimId: id,
  invoiceId: id,
  amount: dollars,
  payee: text,
  account: text,
  memo: text,
  issuedBy: id,
  issuedAt: moment,
  /** Null while the payment stands. */
  voidReason: text.nullable(),
});

const escalation = z.object({
  id,
  claimId: id,
  reason: z.enum(ESCALATION_REASONS),
  /** Set, with `amount`, on a request for a payment above authority. */
  invoiceId: id.nullable(),
  amount: dollars.nullable(),
  message: text,
  fromId: id,
  toId: id,
  sentAt: moment,
  status: z.enum(["Pending", ...ANSWERS, "Withdrawn"]),
  answer: text.nullable(),
});

const note = z.object({ id, claimId: id, authorId: id, writtenAt: moment, text });

const document = z.object({
  id,
  claimId: id,
  name: text,
  type: z.enum(DOCUMENT_TYPES),
  content: text,
  addedBy: id,
  addedAt: moment,
});

/** A reminder for whoever handles the claim. */
const diaryEntry = z.object({ id, claimId: id, subject: text, due: day, done: z.boolean() });

const event = z.object({
  id,
  claimId: id,
  at: moment,
  /** Its place in the claim's history, since several can share a moment. */
  position: z.int(),
  userId: id,
  text,
  reserve: z.object({ from: dollars, to: dollars, reason: text }).nullable(),
});

export type User = z.infer<typeof user>;
export type Party = z.infer<typeof party>;
export type Machine = z.infer<typeof machine>;
export type Endorsement = z.infer<typeof endorsement>;
export type Policy = z.infer<typeof policy>;
export type Claim = z.infer<typeof claim>;
export type Line = z.infer<typeof line>;
export type Invoice = z.infer<typeof invoice>;
export type Payment = z.infer<typeof payment>;
export type Escalation = z.infer<typeof escalation>;
export type Note = z.infer<typeof note>;
export type ClaimDocument = z.infer<typeof document>;

function numbered<R extends { id: string; number: string }>(schema: z.ZodType<R>): Collection<R> {
  return { schema, nameOf: ({ number }) => number };
}

export const collections = {
  users: { schema: user },
  rules: { schema: rule },
  parties: { schema: party },
  machines: { schema: machine },
  policies: numbered(policy),
  claims: numbered(claim),
  invoices: numbered(invoice),
  payments: { schema: payment },
  escalations: { schema: escalation },
  notes: { schema: note },
  documents: { schema: document },
  diary: { schema: diaryEntry },
  history: { schema: event, ungraded: true as const },
};

export type ClaimsDb = Db<typeof collections>;
export type WritableClaimsDb = WritableDb<typeof collections>;
