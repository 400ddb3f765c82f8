/** The CRM's fixed choices and text limits. Free of zod, so that the UI can use them as values. */

export const RECORD_KINDS = ["account", "contact", "lead", "deal"] as const;
export type RecordKind = (typeof RECORD_KINDS)[number];

export const ACCOUNT_TYPES = ["Prospect", "Customer", "Partner", "Former customer"] as const;
export const INDUSTRIES = [
  "Agriculture",
  "Automotive",
  "Chemicals",
  "Construction",
  "Education",
  "Energy",
  "Food & Beverage",
  "Government",
  "Healthcare",
  "Hospitality",
  "Logistics",
  "Manufacturing",
  "Mining",
  "Pharmaceuticals",
  "Retail",
  "Technology",
  "Utilities",
] as const;
export const CONTACT_STATUSES = ["Active", "Do not contact", "Left company"] as const;
export const SOURCES = [
  "Website",
  "Referral",
  "Trade show",
  "Webinar",
  "Partner",
  "Outbound",
  "Existing customer",
] as const;

export const OPEN_LEAD_STATUSES = ["New", "Contacted", "Nurturing", "Qualified"] as const;
export const LEAD_STATUSES = [...OPEN_LEAD_STATUSES, "Converted", "Disqualified"] as const;
export const LEAD_RATINGS = ["Hot", "Warm", "Cold"] as const;
export const DISQUALIFY_REASONS = [
  "No budget",
  "Not a fit",
  "No response",
  "Bought elsewhere",
  "Duplicate",
  "Bad data",
] as const;

export const OPEN_STAGES = ["Qualification", "Discovery", "Proposal", "Negotiation"] as const;
export const STAGES = [...OPEN_STAGES, "Closed won", "Closed lost"] as const;
export type Stage = (typeof STAGES)[number];
export const DEAL_TYPES = ["New equipment", "Service contract", "Renewal", "Upgrade", "Spare parts"] as const;
export const LOST_REASONS = ["Price", "Competitor", "No budget", "No decision", "Timing", "Product fit"] as const;

export const ACTIVITY_KINDS = ["Task", "Call", "Meeting", "Note"] as const;
export const PRIORITIES = ["High", "Normal", "Low"] as const;
export const APPROVAL_STATUSES = ["Pending", "Approved", "Rejected", "Withdrawn"] as const;

/** In characters: a one-line field, and a field of several lines. */
export const MAX_LINE = 200;
export const MAX_TEXT = 4000;
/** In dollars. */
export const MAX_AMOUNT = 1_000_000_000_000;
