import { addDays, monthStart } from "../../../kit/days.ts";
import type { ListName } from "../../shared/lists.ts";
import { OPEN_LEAD_STATUSES, OPEN_STAGES } from "../../vocabulary.ts";

export const OPEN_DEALS = { stage: OPEN_STAGES.join(), sort: "closeDate" };
export const MY_OPEN_TASKS = { owner: "me", kind: "Task", status: "Open", sort: "date" };
const OPEN_LEADS = { status: OPEN_LEAD_STATUSES.join() };

export function builtInViews(list: ListName, today: string): { name: string; search: string }[] {
  const thisMonth = { closeDateMin: monthStart(today), closeDateMax: addDays(monthStart(today, 1), -1) };
  const views: Record<ListName, Record<string, Record<string, string>>> = {
    accounts: {
      "My accounts": { owner: "me" },
      "My team’s accounts": { owner: "team" },
      Customers: { type: "Customer" },
      Prospects: { type: "Prospect" },
    },
    contacts: {
      "My contacts": { owner: "me" },
      "Active contacts": { status: "Active" },
      "Do not contact": { status: "Do not contact" },
    },
    leads: {
      "Open leads": OPEN_LEADS,
      "My open leads": { ...OPEN_LEADS, owner: "me" },
      "Hot leads": { ...OPEN_LEADS, rating: "Hot" },
      "Converted leads": { status: "Converted" },
    },
    deals: {
      "Open deals": OPEN_DEALS,
      "My open deals": { ...OPEN_DEALS, owner: "me" },
      "My team’s open deals": { ...OPEN_DEALS, owner: "team" },
      "Closing this month": { ...OPEN_DEALS, ...thisMonth },
      "Past their close date": { ...OPEN_DEALS, closeDateMax: addDays(today, -1) },
      "Won deals": { stage: "Closed won" },
    },
    activities: {
      "My open tasks": MY_OPEN_TASKS,
      "Overdue tasks": { kind: "Task", status: "Overdue", sort: "date" },
      "Calls and meetings": { kind: "Call,Meeting" },
    },
  };
  return Object.entries({ [`All ${list}`]: {}, ...views[list] }).map(([name, params]) => ({
    name,
    search: new URLSearchParams(params).toString(),
  }));
}
