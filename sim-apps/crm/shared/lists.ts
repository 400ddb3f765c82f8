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
  /** In pixels. A text column stretches or shrinks from this, since text can be cut short. */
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
const OWNER_COLUMN = column("owner", "Owner", "user", 140);
export const OWNER_FILTER: Filter = { key: "owner", label: "Owner", type: "user" };
const CREATED_FILTER: Filter = { key: "created", label: "Created", type: "day" };

export const LISTS: Readonly<Record<ListName, ListSpec>> = {
  accounts: {
    kind: "account",
    title: "Accounts",
    defaultSort: "name",
    columns: [
      column("name", "Account name", "account", 250),
      column("type", "Type", "choice", 128),
      column("industry", "Industry", "choice", 128),
      column("location", "Location", "line", 150),
      column("annualRevenue", "Revenue", "money", 128),
      column("pipeline", "Open deals", "money", 112),
      OWNER_COLUMN,
      column("created", "Created", "day", 112),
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
      column("name", "Name", "contact", 150),
      column("title", "Job title", "line", 180),
      column("account", "Account", "account", 200),
      column("email", "Email", "email", 240),
      column("phone", "Phone", "phone", 136),
      column("status", "Status", "status", 118),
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
      column("name", "Name", "record", 150),
      column("company", "Company", "line", 210),
      column("email", "Email", "email", 230),
      column("status", "Status", "status", 108, LEAD_STATUSES),
      column("rating", "Rating", "status", 76, LEAD_RATINGS),
      column("source", "Source", "choice", 132),
      OWNER_COLUMN,
      column("created", "Created", "day", 112),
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
      column("name", "Deal name", "deal", 330),
      column("account", "Account", "account", 250),
      column("stage", "Stage", "status", 118, STAGES),
      column("amount", "Net amount", "money", 122),
      column("discount", "Discount", "percent", 92),
      column("closeDate", "Close date", "day", 112),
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
      column("name", "Subject", "record", 330),
      column("kind", "Type", "choice", 76),
      column("related", "Related to", "record", 260),
      column("date", "Date", "day", 112),
      column("status", "Status", "status", 100, TASK_STATUSES),
      column("priority", "Priority", "status", 80, PRIORITIES),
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
