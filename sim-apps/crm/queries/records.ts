import { z } from "zod";
import { activityCard, timelineOf } from "../model/activities.ts";
import { approvalCard, approvedPercents, inQueueOrder } from "../model/approvals.ts";
import { type CrmDb, query, type Reading } from "../model/context.ts";
import { deletionEffects, deletionObstacle } from "../model/deletion.ts";
import { id, kind } from "../model/inputs.ts";
import { sortRecords } from "../model/list-selection.ts";
import { listRow } from "../model/list-values.ts";
import { sortedBy } from "../model/order.ts";
import { type CrmRecord, cellOf, cellsOf, mustFind, nameOf, userName } from "../model/references.ts";
import { isOpenStage, totalAmount } from "../shared/deals.ts";
import { FIELDS, type Field } from "../shared/fields.ts";
import { LIST_OF } from "../shared/lists.ts";
import type { RecordKind } from "../vocabulary.ts";

const input = z.object({ id });
const MERGED: Field = { key: "merged", label: "Merged duplicate", type: "line" };

function historyOf(db: CrmDb, kind: RecordKind, recordId: string) {
  const fields = [...FIELDS[kind], MERGED];
  const entries = sortedBy(db.history.where("recordId", recordId), ({ at, field }) => [-at, field]);
  return entries.map((entry) => {
    const field = fields.find(({ key }) => key === entry.field) ?? { ...MERGED, label: entry.field };
    const [from, to] = [cellOf(db, field, entry.from), cellOf(db, field, entry.to)];
    return {
      id: entry.id,
      at: entry.at,
      user: userName(db, entry.userId),
      label: field.label,
      type: field.type,
      from,
      to,
    };
  });
}

/** What the pages of all four kinds show. The timeline also takes in the activities of `rolledUp`. */
function pageOf(context: Reading, kind: RecordKind, record: CrmRecord, rolledUp: readonly CrmRecord[] = []) {
  return {
    kind,
    id: record.id,
    name: nameOf(record),
    createdAt: record.createdAt,
    updatedAt: record.updatedAt,
    values: cellsOf(context.db, FIELDS[kind], record),
    timeline: timelineOf(
      context,
      [record, ...rolledUp].map(({ id }) => id),
    ),
    history: historyOf(context.db, kind, record.id),
  };
}

function relatedRows(context: Reading, kind: RecordKind, records: readonly CrmRecord[]) {
  return sortRecords(context, LIST_OF[kind], records, null).records.map((record) => listRow(context, kind, record));
}

export const account = query({
  input,
  run(context, { id }) {
    const { db } = context;
    const contacts = db.contacts.where("accountId", id);
    const deals = db.deals.where("accountId", id);
    return {
      ...pageOf(context, "account", mustFind(db, "account", id), [...contacts, ...deals]),
      openAmount: totalAmount(deals.filter(({ stage }) => isOpenStage(stage))),
      wonAmount: totalAmount(deals.filter(({ stage }) => stage === "Closed won")),
      contacts: relatedRows(context, "contact", contacts),
      deals: relatedRows(context, "deal", deals),
      children: relatedRows(context, "account", db.accounts.where("parentId", id)),
    };
  },
});

export const contact = query({
  input,
  run(context, { id }) {
    const deals = context.db.deals.where("contactId", id);
    return {
      ...pageOf(context, "contact", mustFind(context.db, "contact", id), deals),
      deals: relatedRows(context, "deal", deals),
      leads: relatedRows(context, "lead", context.db.leads.where("convertedContactId", id)),
    };
  },
});

export const lead = query({
  input,
  run(context, { id }) {
    const record = mustFind(context.db, "lead", id);
    return { ...pageOf(context, "lead", record), status: record.status };
  },
});

export const deal = query({
  input,
  run(context, { id }) {
    const { db } = context;
    const record = mustFind(db, "deal", id);
    return {
      ...pageOf(context, "deal", record),
      stage: record.stage,
      listAmount: record.listAmount,
      discountPercent: record.discountPercent,
      approvedPercents: approvedPercents(db, id),
      approvals: inQueueOrder(db.approvals.where("dealId", id)).map((approval) => approvalCard(db, approval)),
      contacts: relatedRows(context, "contact", db.contacts.where("accountId", record.accountId)),
    };
  },
});

export const activity = query({
  input,
  run: (context, { id }) => activityCard(context, mustFind(context.db, "activity", id)),
});

/** What deleting a record would do, or why it cannot be done. */
export const deletion = query({
  input: z.object({ kind, id }),
  run: ({ db }, { kind, id }) => ({
    obstacle: deletionObstacle(db, kind, id)?.message ?? null,
    effects: deletionEffects(db, id),
  }),
});
