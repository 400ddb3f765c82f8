/** Each list's columns and filters. The server gives them values and the UI draws them. */

import {
  ACCOUNT_TYPES,
  ACTIVITY_KINDS,
  CONTACT_STATUSES,
  DEAL_TYPES,
  INDUSTRIES,
  LEAD_RATINGS,
  LEAD_STATUSES,
  PRIORITIES,
  SOURCES,
  STAGES,
} from "../vocabulary.ts";
import type { Kind, ValueType } from "./fields.ts";

export const LIST_NAMES = ["accounts", "contacts", "leads", "deals", "activities"] as const;
export type ListName = (typeof LIST_NAMES)[number];

export const LIST_OF = {
  account: "accounts",
  contact: "contacts",
  lead: "leads",
  deal: "deals",
  activity: "activities",
} as const satisfies Record<Kind, ListName>;

export const PAGE_SIZE = 25;
export const MAX_SELECTION = 200;

export interface Column {
  readonly key: string;
  readonly label: string;
  readonly type: ValueType;
  /** Its share of the table's width. */
  readonly width: number;
  /** Where given, the column sorts in this order and not by the alphabet. */
  readonly order?: readonly string[];
}

/** In a URL, a choice is `key=A,B`, the owner is `owner=me,team,ID`, and a range is `keyMin=…&keyMax=…`. */
export type Filter = { readonly key: string; readonly label: string } & (
  | { readonly type: "choice"; readonly options: readonly string[] }
  | { readonly type: "user" }
  | { readonly type: "money" | "count" | "day" }
);

export interface ListSpec {
  readonly kind: Kind;
  readonly title: string;
  /** The first one links to the record. */
  readonly columns: readonly Column[];
  readonly filters: readonly Filter[];
  /** A column's key, with a leading "-" for descending order. */
  readonly defaultSort: string;
}

function column(key: string, label: string, type: ValueType, width: number, order?: readonly string[]): Column {
  return { key, label, type, width, order };
}

function choice(key: string, label: string, options: readonly string[]): Filter {
  return { key, label, type: "choice", options };
}

const TASK_STATUSES = ["Overdue", "Open", "Completed"];
const OWNER_COLUMN = column("owner", "Owner", "user", 13);
export const OWNER_FILTER: Filter = { key: "owner", label: "Owner", type: "user" };
const CREATED_FILTER: Filter = { key: "created", label: "Created", type: "day" };

export const LISTS: Readonly<Record<ListName, ListSpec>> = {
  accounts: {
    kind: "account",
    title: "Accounts",
    defaultSort: "name",
    columns: [
      column("name", "Account name", "account", 24),
      column("type", "Type", "choice", 11),
      column("industry", "Industry", "choice", 12),
      column("location", "Location", "line", 15),
      column("annualRevenue", "Revenue", "money", 12),
      column("pipeline", "Open deals", "money", 11),
      OWNER_COLUMN,
      column("created", "Created", "day", 10),
    ],
    filters: [
      OWNER_FILTER,
      choice("type", "Type", ACCOUNT_TYPES),
      choice("industry", "Industry", INDUSTRIES),
      { key: "annualRevenue", label: "Revenue", type: "money" },
      { key: "employees", label: "Employees", type: "count" },
      CREATED_FILTER,
    ],
  },
  contacts: {
    kind: "contact",
    title: "Contacts",
    defaultSort: "name",
    columns: [
      column("name", "Name", "contact", 15),
      column("title", "Job title", "line", 16),
      column("account", "Account", "account", 19),
      column("email", "Email", "email", 22),
      column("phone", "Phone", "phone", 13),
      column("status", "Status", "status", 11),
      OWNER_COLUMN,
    ],
    filters: [
      OWNER_FILTER,
      choice("status", "Status", CONTACT_STATUSES),
      choice("industry", "Account industry", INDUSTRIES),
      CREATED_FILTER,
    ],
  },
  leads: {
    kind: "lead",
    title: "Leads",
    defaultSort: "-created",
    columns: [
      column("name", "Name", "record", 14),
      column("company", "Company", "line", 19),
      column("email", "Email", "email", 20),
      column("status", "Status", "status", 10, LEAD_STATUSES),
      column("rating", "Rating", "status", 8, LEAD_RATINGS),
      column("source", "Source", "choice", 11),
      OWNER_COLUMN,
      column("created", "Created", "day", 10),
    ],
    filters: [
      OWNER_FILTER,
      choice("status", "Status", LEAD_STATUSES),
      choice("rating", "Rating", LEAD_RATINGS),
      choice("source", "Source", SOURCES),
      choice("industry", "Industry", INDUSTRIES),
      CREATED_FILTER,
    ],
  },
  deals: {
    kind: "deal",
    title: "Deals",
    defaultSort: "-closeDate",
    columns: [
      column("name", "Deal name", "deal", 30),
      column("account", "Account", "account", 20),
      column("stage", "Stage", "status", 11, STAGES),
      column("amount", "Net amount", "money", 11),
      column("discount", "Discount", "percent", 9),
      column("closeDate", "Close date", "day", 11),
      OWNER_COLUMN,
    ],
    filters: [
      OWNER_FILTER,
      choice("stage", "Stage", STAGES),
      choice("type", "Type", DEAL_TYPES),
      choice("industry", "Account industry", INDUSTRIES),
      { key: "amount", label: "Net amount", type: "money" },
      { key: "closeDate", label: "Close date", type: "day" },
    ],
  },
  activities: {
    kind: "activity",
    title: "Activities",
    defaultSort: "-date",
    columns: [
      column("name", "Subject", "record", 30),
      column("kind", "Type", "choice", 7),
      column("related", "Related to", "record", 26),
      column("date", "Date", "day", 10),
      column("status", "Status", "status", 10, TASK_STATUSES),
      column("priority", "Priority", "status", 8, PRIORITIES),
      OWNER_COLUMN,
    ],
    filters: [
      OWNER_FILTER,
      choice("kind", "Type", ACTIVITY_KINDS),
      choice("status", "Status", TASK_STATUSES),
      choice("priority", "Priority", PRIORITIES),
      { key: "date", label: "Date", type: "day" },
    ],
  },
};
