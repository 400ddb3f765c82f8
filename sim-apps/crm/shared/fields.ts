/** What each kind of record shows and lets a person edit. Forms, details, history and merging all read from here. */

import {
  ACCOUNT_TYPES,
  CONTACT_STATUSES,
  DEAL_TYPES,
  INDUSTRIES,
  LEAD_RATINGS,
  OPEN_LEAD_STATUSES,
  OPEN_STAGES,
  PRIORITIES,
  type RecordKind,
  SOURCES,
} from "../vocabulary.ts";

export type Kind = RecordKind | "activity";
export type MergeKind = "account" | "contact";

/** Another record or a user, with the name to show for it. */
export interface Ref {
  readonly kind: Kind | "user";
  readonly id: string;
  readonly name: string;
}

/** A value as a screen needs it. */
export type Cell = string | number | null | Ref;
export type Cells = Readonly<Record<string, Cell>>;

/** `record` is a reference to an account, a contact, a lead or a deal. */
export const REFERENCE_TYPES = ["user", "account", "contact", "deal", "record"] as const;
export type ValueType =
  | (typeof REFERENCE_TYPES)[number]
  | ("line" | "text" | "email" | "phone" | "url" | "choice" | "status")
  | ("count" | "money" | "percent" | "day");

export interface Field {
  readonly key: string;
  readonly label: string;
  readonly type: ValueType;
  readonly options?: readonly string[];
  readonly required?: boolean;
  /** Set where an action of its own changes the field: a form then offers it for a new record only, or never. */
  readonly form?: "create" | "never";
}

export function isReference(type: ValueType): boolean {
  return REFERENCE_TYPES.some((reference) => reference === type);
}

export function isRef(cell: Cell | undefined): cell is Ref {
  return typeof cell === "object" && cell !== null;
}

export const OWNER: Field = { key: "ownerId", label: "Owner", type: "user", required: true };
const FIRST_NAME: Field = { key: "firstName", label: "First name", type: "line" };
const LAST_NAME: Field = { key: "lastName", label: "Last name", type: "line", required: true };
const TITLE: Field = { key: "title", label: "Job title", type: "line" };
const EMAIL: Field = { key: "email", label: "Email", type: "email" };
const PHONE: Field = { key: "phone", label: "Phone", type: "phone" };
const WEBSITE: Field = { key: "website", label: "Website", type: "url" };
const INDUSTRY: Field = { key: "industry", label: "Industry", type: "choice", options: INDUSTRIES };
const SOURCE: Field = { key: "source", label: "Source", type: "choice", options: SOURCES };
const CITY: Field = { key: "city", label: "City", type: "line" };
const REGION: Field = { key: "region", label: "State or province", type: "line" };
const COUNTRY: Field = { key: "country", label: "Country", type: "line" };
const DESCRIPTION: Field = { key: "description", label: "Description", type: "text" };

export const FIELDS: Readonly<Record<RecordKind, readonly Field[]>> = {
  account: [
    { key: "name", label: "Account name", type: "line", required: true },
    OWNER,
    { key: "type", label: "Type", type: "choice", options: ACCOUNT_TYPES, required: true },
    INDUSTRY,
    WEBSITE,
    PHONE,
    { key: "employees", label: "Employees", type: "count" },
    { key: "annualRevenue", label: "Annual revenue", type: "money" },
    { key: "parentId", label: "Parent account", type: "account" },
    { key: "street", label: "Street", type: "line" },
    CITY,
    REGION,
    { key: "postalCode", label: "Postal code", type: "line" },
    COUNTRY,
    DESCRIPTION,
  ],
  contact: [
    FIRST_NAME,
    LAST_NAME,
    { key: "accountId", label: "Account", type: "account" },
    OWNER,
    TITLE,
    { key: "department", label: "Department", type: "line" },
    EMAIL,
    { key: "status", label: "Status", type: "status", options: CONTACT_STATUSES, required: true },
    PHONE,
    { key: "mobile", label: "Mobile", type: "phone" },
    DESCRIPTION,
  ],
  lead: [
    FIRST_NAME,
    LAST_NAME,
    { key: "company", label: "Company", type: "line", required: true },
    TITLE,
    EMAIL,
    PHONE,
    OWNER,
    { key: "status", label: "Status", type: "status", options: OPEN_LEAD_STATUSES, required: true, form: "create" },
    { key: "rating", label: "Rating", type: "status", options: LEAD_RATINGS },
    SOURCE,
    WEBSITE,
    INDUSTRY,
    CITY,
    REGION,
    COUNTRY,
    { key: "disqualifyReason", label: "Disqualify reason", type: "choice", form: "never" },
    { key: "convertedAccountId", label: "Converted account", type: "account", form: "never" },
    { key: "convertedContactId", label: "Converted contact", type: "contact", form: "never" },
    { key: "convertedDealId", label: "Converted deal", type: "deal", form: "never" },
    DESCRIPTION,
  ],
  deal: [
    { key: "name", label: "Deal name", type: "line", required: true },
    OWNER,
    { key: "accountId", label: "Account", type: "account", required: true },
    { key: "contactId", label: "Primary contact", type: "contact" },
    { key: "type", label: "Type", type: "choice", options: DEAL_TYPES, required: true },
    { key: "stage", label: "Stage", type: "status", options: OPEN_STAGES, required: true, form: "create" },
    { key: "listAmount", label: "List amount", type: "money", required: true },
    { key: "discountPercent", label: "Discount", type: "percent", form: "never" },
    { key: "closeDate", label: "Close date", type: "day", required: true },
    SOURCE,
    { key: "nextStep", label: "Next step", type: "line" },
    { key: "lostReason", label: "Lost reason", type: "choice", form: "never" },
    DESCRIPTION,
  ],
};

export function activityFields(isTask: boolean): readonly Field[] {
  const priority: Field = { key: "priority", label: "Priority", type: "status", options: PRIORITIES, required: true };
  return [
    { key: "subject", label: "Subject", type: "line", required: true },
    { key: "relatedId", label: "Related to", type: "record", required: true },
    { key: "date", label: isTask ? "Due date" : "Date", type: "day", required: true },
    { ...OWNER, label: isTask ? "Assigned to" : "Logged by" },
    ...(isTask ? [priority] : []),
    { key: "body", label: "Notes", type: "text" },
  ];
}
