import type { WritableRows } from "../../../core/app.ts";
import { DAY } from "../../../core/time.ts";
import type { Kind } from "../shared/fields.ts";
import { LIST_OF } from "../shared/lists.ts";
import type { Writing } from "./context.ts";
import { checkOwner } from "./people.ts";
import { type CrmRecord, mustFind, type RecordOf, type Stored, storedValue } from "./references.ts";

type Content<K extends Kind> = Omit<RecordOf[K], "id" | "createdAt" | "updatedAt">;

function rowsOf({ db }: Writing, kind: Kind) {
  return db[LIST_OF[kind]] as WritableRows<CrmRecord>;
}

export function logHistory(context: Writing, recordId: string, field: string, from: Stored, to: Stored): void {
  context.db.history.insert({ recordId, userId: context.actor, at: context.now, field, from, to });
}

export function create<K extends Kind>(context: Writing, kind: K, content: Content<K> & { ownerId: string }): string {
  checkOwner(context.db, content.ownerId);
  const record = { ...content, createdAt: context.now, updatedAt: context.now };
  return rowsOf(context, kind).insert(record as unknown as CrmRecord).id;
}

/** Writes the fields that differ, each with a line of history. Returns whether any did. */
export function change<K extends Kind>(context: Writing, kind: K, id: string, fields: Partial<Content<K>>): boolean {
  const record = mustFind(context.db, kind, id);
  const changes = Object.entries(fields as Record<string, Stored | undefined>).filter(
    ([key, value]) => value !== undefined && value !== storedValue(record, key),
  );
  if (changes.length === 0) return false;
  rowsOf(context, kind).update(id, { ...Object.fromEntries(changes), updatedAt: context.now });
  // An activity shows no history, and keeps only that of its owner.
  for (const [key, value] of changes.filter(([key]) => kind !== "activity" || key === "ownerId")) {
    logHistory(context, id, key, storedValue(record, key), value ?? null);
  }
  return true;
}

/** Whether the actor has today taken this record from that user, so that handing it back only mends a slip. */
function justTakenFrom({ db, actor, now }: Writing, recordId: string, ownerId: string): boolean {
  return db.history
    .where("recordId", recordId)
    .some(
      ({ field, from, userId, at }) => field === "ownerId" && from === ownerId && userId === actor && now - at < DAY,
    );
}

/** `change` for what a person typed: it also keeps records from going to someone who has left. */
export function edit<K extends Kind>(
  context: Writing,
  kind: K,
  id: string,
  fields: Partial<Content<K>> & { ownerId?: string },
): boolean {
  const { ownerId } = mustFind(context.db, kind, id);
  const next = fields.ownerId ?? ownerId;
  if (next !== ownerId && !justTakenFrom(context, id, next)) checkOwner(context.db, next);
  return change(context, kind, id, fields);
}

/** Removes a record with its history, and the activities that are still filed under it. */
export function discard(context: Writing, kind: Kind, id: string): void {
  const { activities, history } = context.db;
  for (const activity of activities.where("relatedId", id)) discard(context, "activity", activity.id);
  for (const entry of history.where("recordId", id)) history.remove(entry.id);
  rowsOf(context, kind).remove(id);
}

export function moveActivities(
  context: Writing,
  fromId: string,
  relatedKind: "account" | "contact",
  relatedId: string,
) {
  for (const { id } of context.db.activities.where("relatedId", fromId)) {
    change(context, "activity", id, { relatedKind, relatedId });
  }
}
