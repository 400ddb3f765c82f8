export const PERILS = [
  "Mechanical breakdown",
  "Electrical surge",
  "Accidental damage",
  "Water damage",
  "Fire",
  "Storm",
  "Vandalism",
] as const;
/** No policy covers the last. */
export const CAUSES = [...PERILS, "Wear and tear"] as const;
export const EXCLUSIONS = ["Unauthorized modification", "Missed maintenance", "Use away from the site"] as const;
export const COST_TYPES = ["Parts", "Labor", "Travel", "Freight", "Rental", "Maintenance", "Upgrade"] as const;
export const PLANS = ["Essential", "Standard", "Premier"] as const;

export const COVERAGES = ["Pending", "Accepted", "Denied"] as const;
/** In the order in which they are tried. */
export const DENIAL_REASONS = [
  "No policy in force",
  "Equipment not insured",
  "Peril not covered",
  "Exclusion applies",
  "Reported late",
] as const;

export const INVOICE_STATUSES = ["Received", "Duplicate", "Rejected"] as const;
export const ESCALATION_REASONS = ["Above authority", "Payee change", "Coverage question", "Complaint"] as const;
export const ANSWERS = ["Approved", "Declined", "Answered"] as const;
export const DOCUMENT_TYPES = ["Loss notice", "Inspection report", "Estimate", "Correspondence", "Other"] as const;
export const ROLES = ["Handler", "Approver", "Payables", "Viewer"] as const;

export const CLAIM_SORTS = ["number", "customer", "lossDate", "reserve"] as const;
export const POLICY_STATUSES = ["In force", "Lapsed", "Expired", "Cancelled", "Not started"] as const;

export const MAX_INVOICE_LINES = 12;
export const MAX_DOCUMENT_LENGTH = 20_000;

export type Peril = (typeof PERILS)[number];
export type Cause = (typeof CAUSES)[number];
export type Exclusion = (typeof EXCLUSIONS)[number];
export type CostType = (typeof COST_TYPES)[number];
export type DenialReason = (typeof DENIAL_REASONS)[number];
