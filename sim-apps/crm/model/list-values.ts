/** What each list's columns and filters hold for a record. */

import { isoDay } from "../../../core/time.ts";
import type { Activity } from "../records.ts";
import { isOpenStage, netAmount, totalAmount } from "../shared/deals.ts";
import type { Cell, Cells, Kind } from "../shared/fields.ts";
import { LIST_OF, LISTS } from "../shared/lists.ts";
import type { Reading } from "./context.ts";
import { perRecord } from "./per-record.ts";
import { type CrmRecord, locationOf, type RecordOf, refOf, refTo, storedValue } from "./references.ts";

type Getter<R> = (record: R, context: Reading) => Cell;

export function taskStatus({ done, date }: Activity, today: string): "Completed" | "Overdue" | "Open" | null {
  if (done === null) return null;
  if (done) return "Completed";
  return date < today ? "Overdue" : "Open";
}

const account: Getter<{ accountId: string | null }> = (record, { db }) => refTo(db, "account", record.accountId);
const industry: Getter<{ accountId: string | null }> = ({ accountId }, { db }) =>
  db.accounts.get(accountId ?? "")?.industry ?? null;
const todayOf = perRecord((context: Reading) => isoDay(context.now));

const COMMON: Record<string, Getter<CrmRecord>> = {
  owner: (record, { db }) => refTo(db, "user", record.ownerId),
  created: perRecord((record: CrmRecord) => isoDay(record.createdAt)),
};

// A key that is not here is a stored field of the same name.
const COMPUTED: { [K in Kind]: Record<string, Getter<RecordOf[K]>> } = {
  account: {
    location: locationOf,
    pipeline: ({ id }, { db }) =>
      totalAmount(db.deals.where("accountId", id).filter(({ stage }) => isOpenStage(stage))) || null,
  },
  contact: { account, industry },
  lead: {},
  deal: { account, industry, amount: netAmount, discount: (deal) => deal.discountPercent || null },
  activity: {
    related: (activity, { db }) => refTo(db, activity.relatedKind, activity.relatedId),
    status: (activity, context) => taskStatus(activity, todayOf(context)),
  },
};

export function listValue(context: Reading, kind: Kind, record: CrmRecord, key: string): Cell {
  if (key === "name") return refOf(kind, record);
  const getter = (COMPUTED[kind][key] as Getter<CrmRecord> | undefined) ?? COMMON[key];
  return getter ? getter(record, context) : storedValue(record, key);
}

export function listRow(context: Reading, kind: Kind, record: CrmRecord): { id: string; cells: Cells } {
  const cells = LISTS[LIST_OF[kind]].columns.map(({ key }) => [key, listValue(context, kind, record, key)]);
  return { id: record.id, cells: Object.fromEntries(cells) };
}
