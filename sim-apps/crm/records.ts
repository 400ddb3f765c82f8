import { z } from "zod";
import {
  ACCOUNT_TYPES,
  ACTIVITY_KINDS,
  APPROVAL_STATUSES,
  CONTACT_STATUSES,
  DEAL_TYPES,
  DISQUALIFY_REASONS,
  INDUSTRIES,
  LEAD_RATINGS,
  LEAD_STATUSES,
  LOST_REASONS,
  MAX_AMOUNT,
  MAX_LINE,
  MAX_TEXT,
  PRIORITIES,
  RECORD_KINDS,
  SOURCES,
  STAGES,
} from "./vocabulary.ts";

// In every record: an empty value is null, never "". Text has no space at either end. Every id names a record that
// exists. No moment lies after the world's now, and no record was created before one that it refers to.
const id = z.string().min(1);
const line = z.string().min(1).max(MAX_LINE);
const text = z.string().min(1).max(MAX_TEXT);
const day = z.iso.date();
const moment = z.int();
const dollars = z.number().min(0).max(MAX_AMOUNT);
/** 12.5 means 12.5%. At most two decimals. */
const percent = z.number().min(0).max(100);
/** createdAt <= updatedAt. */
const stamps = { createdAt: moment, updatedAt: moment };
const STAMPS = ["createdAt", "updatedAt"];

/** The employees who use the CRM, under their ids in the company. The world's actor is one. */
export const userSchema = z.object({
  id,
  name: line,
  email: line,
  title: line,
  /** Another user, or null at the top. The actor has reports, and a manager. */
  managerId: id.nullable(),
  /**
   * The largest discount that this user may give or approve. It rises along the chain of managers, such as 10 for a
   * rep, 20 for the actor, 30 for the actor's manager and 40 at the top. Nobody can grant more than the largest.
   */
  discountLimit: percent,
  /** Someone who has left may still own stale records, but is given no new ones and approves nothing. */
  active: z.boolean(),
});

export const accountSchema = z.object({
  id,
  name: line,
  type: z.enum(ACCOUNT_TYPES),
  industry: z.enum(INDUSTRIES).nullable(),
  ownerId: id,
  /** The account that this one is a subsidiary or site of. No cycles. */
  parentId: id.nullable(),
  /** As people type it: "acme.example", "www.acme.example" or "https://acme.example/". */
  website: line.nullable(),
  phone: line.nullable(),
  street: line.nullable(),
  city: line.nullable(),
  /** State or province. */
  region: line.nullable(),
  postalCode: line.nullable(),
  country: line.nullable(),
  employees: z.int().min(0).nullable(),
  annualRevenue: dollars.nullable(),
  description: text.nullable(),
  ...stamps,
});

const person = {
  firstName: line.nullable(),
  lastName: line,
  title: line.nullable(),
  email: line.nullable(),
  phone: line.nullable(),
};

export const contactSchema = z.object({
  id,
  ...person,
  mobile: line.nullable(),
  department: line.nullable(),
  /** Null for only a few. */
  accountId: id.nullable(),
  ownerId: id,
  status: z.enum(CONTACT_STATUSES),
  description: text.nullable(),
  ...stamps,
});

export const leadSchema = z.object({
  id,
  ...person,
  /** Free text. It may or may not be the name of an account. */
  company: line,
  website: line.nullable(),
  industry: z.enum(INDUSTRIES).nullable(),
  city: line.nullable(),
  region: line.nullable(),
  country: line.nullable(),
  source: z.enum(SOURCES).nullable(),
  rating: z.enum(LEAD_RATINGS).nullable(),
  status: z.enum(LEAD_STATUSES),
  ownerId: id,
  description: text.nullable(),
  /** Set exactly when the status is Disqualified. */
  disqualifyReason: z.enum(DISQUALIFY_REASONS).nullable(),
  /** Null unless Converted. Conversion sets the account, a contact of that account, and perhaps a deal of it. */
  convertedAccountId: id.nullable(),
  convertedContactId: id.nullable(),
  convertedDealId: id.nullable(),
  ...stamps,
});

/** Its probability follows from its stage, and its net amount from listAmount and discountPercent. */
export const dealSchema = z.object({
  id,
  name: line,
  accountId: id,
  /** The primary contact, who belongs to the deal's account at the time of being chosen. */
  contactId: id.nullable(),
  ownerId: id,
  type: z.enum(DEAL_TYPES),
  stage: z.enum(STAGES),
  listAmount: dollars,
  /** The discount in force, 0 for none. One above the owner's limit has an Approved request for that percent. */
  discountPercent: percent,
  /** Expected while open, so a stale deal's lies in the past. A change of stage never moves it. */
  closeDate: day,
  source: z.enum(SOURCES).nullable(),
  nextStep: line.nullable(),
  description: text.nullable(),
  /** Set exactly when the stage is Closed lost. */
  lostReason: z.enum(LOST_REASONS).nullable(),
  ...stamps,
});

export const activitySchema = z.object({
  id,
  kind: z.enum(ACTIVITY_KINDS),
  subject: line,
  body: text.nullable(),
  /** The one record that it is filed under. An account's timeline also shows those of its contacts and deals. */
  relatedKind: z.enum(RECORD_KINDS),
  /** Never a Converted lead: conversion moves a lead's activities to the contact. */
  relatedId: id,
  /** A task's assignee; otherwise who made the call, held the meeting or wrote the note. */
  ownerId: id,
  /** A task's due date; otherwise the day on which it happened, which is not after today. */
  date: day,
  /** Both are set for a task and null for every other kind. */
  done: z.boolean().nullable(),
  priority: z.enum(PRIORITIES).nullable(),
  ...stamps,
});

/** A request for a discount. A deal has at most one that is Pending, and none once it is won. */
export const approvalSchema = z.object({
  id,
  dealId: id,
  requesterId: id,
  /** Whom it was sent to: the nearest active manager above the requester whose limit covers the percent. */
  approverId: id,
  /** Above the requester's limit. The deal takes it only on approval. */
  percent,
  reason: text,
  status: z.enum(APPROVAL_STATUSES),
  requestedAt: moment,
  /** Both are set exactly when Approved or Rejected. The decider is usually the approver, and never the requester. */
  deciderId: id.nullable(),
  decidedAt: moment.nullable(),
  /** The decider's. A rejection always has one. */
  comment: text.nullable(),
});

/** One change to one field. A field's latest entry ends in its present value. Creation has no entry. */
export const historySchema = z.object({
  id,
  /** An account, contact, lead or deal; or an activity whose owner was changed. */
  recordId: id,
  userId: id,
  at: moment,
  /** The field's key in the record, such as "stage", "ownerId" or "listAmount"; or "merged", with `from` a name. */
  field: line,
  /** The values as the record stores them: an id for "ownerId", a number for "listAmount", a day for "closeDate". */
  from: z.union([z.string(), z.number()]).nullable(),
  to: z.union([z.string(), z.number()]).nullable(),
});

/** A list's filters and order, kept under a name. Only its owner sees it. */
export const savedViewSchema = z.object({
  id,
  ownerId: id,
  list: z.enum(["accounts", "contacts", "leads", "deals", "activities"]),
  name: line,
  /**
   * The list's URL query, such as "industry=Energy&type=Customer&sort=name" or "stage=Proposal&amountMin=50000".
   * A choice is filtered by its field's name, and the owner by "owner=" with a user's id or "me".
   */
  search: z.string().max(MAX_TEXT),
});

export type User = z.infer<typeof userSchema>;
export type Account = z.infer<typeof accountSchema>;
export type Contact = z.infer<typeof contactSchema>;
export type Lead = z.infer<typeof leadSchema>;
export type Deal = z.infer<typeof dealSchema>;
export type Activity = z.infer<typeof activitySchema>;
export type Approval = z.infer<typeof approvalSchema>;
export type HistoryEntry = z.infer<typeof historySchema>;

export const collections = {
  users: { schema: userSchema },
  accounts: { schema: accountSchema, ungraded: STAMPS },
  contacts: { schema: contactSchema, ungraded: STAMPS },
  leads: { schema: leadSchema, ungraded: STAMPS },
  deals: { schema: dealSchema, ungraded: STAMPS },
  activities: { schema: activitySchema, ungraded: STAMPS },
  approvals: { schema: approvalSchema, ungraded: ["requestedAt", "decidedAt"] },
  history: { schema: historySchema, ungraded: true },
  savedViews: { schema: savedViewSchema, ungraded: true },
} as const;
