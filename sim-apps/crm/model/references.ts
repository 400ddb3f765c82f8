import { refuse } from "../../../core/app.ts";
import type { Account, Activity, Contact, Deal, Lead, User } from "../records.ts";
import { type Cell, type Cells, type Field, isReference, type Kind, type Ref } from "../shared/fields.ts";
import { LIST_OF } from "../shared/lists.ts";
import { RECORD_KINDS, type RecordKind } from "../vocabulary.ts";
import type { CrmDb } from "./context.ts";

export interface RecordOf {
  account: Account;
  contact: Contact;
  lead: Lead;
  deal: Deal;
  activity: Activity;
}
export type CrmRecord = RecordOf[Kind];
export type Stored = string | number | null;

export function find<K extends Kind>(db: CrmDb, kind: K, id: string): RecordOf[K] | undefined {
  return db[LIST_OF[kind]].get(id) as RecordOf[K] | undefined;
}

/** `field` is the input that named the record, so that a form can show the refusal there. */
export function mustFind<K extends Kind>(db: CrmDb, kind: K, id: string, field?: string): RecordOf[K] {
  return (
    find(db, kind, id) ?? refuse("not-found", `That ${kind} doesn’t exist. It may have been deleted or merged.`, field)
  );
}

export function kindOf(db: CrmDb, id: string): RecordKind | undefined {
  return RECORD_KINDS.find((kind) => find(db, kind, id));
}

export function nameOf(record: CrmRecord | User): string {
  if ("name" in record) return record.name;
  if ("subject" in record) return record.subject;
  return record.firstName ? `${record.firstName} ${record.lastName}` : record.lastName;
}

export function refOf(kind: Ref["kind"], record: CrmRecord | User): Ref {
  return { kind, id: record.id, name: nameOf(record) };
}

export function refTo(db: CrmDb, kind: Ref["kind"], id: string | null): Ref | null {
  if (id === null) return null;
  const record = kind === "user" ? db.users.get(id) : find(db, kind, id);
  return record ? refOf(kind, record) : null;
}

export function userName(db: CrmDb, id: string): string {
  return db.users.get(id)?.name ?? "Unknown user";
}

export function storedValue(record: CrmRecord, key: string): Stored {
  return (record as unknown as Record<string, Stored>)[key] ?? null;
}

export function cellOf(db: CrmDb, field: Field, value: Stored): Cell {
  if (typeof value !== "string" || !isReference(field.type)) return value;
  const kind = field.type === "user" ? "user" : kindOf(db, value);
  return (kind && refTo(db, kind, value)) ?? "(deleted record)";
}

export function cellsOf(db: CrmDb, fields: readonly Field[], record: CrmRecord): Cells {
  return Object.fromEntries(fields.map((field) => [field.key, cellOf(db, field, storedValue(record, field.key))]));
}

export function locationOf(place: Account | Lead): string | null {
  return [place.city, place.region ?? place.country].filter(Boolean).join(", ") || null;
}

/** A line that tells a record from its namesakes. */
export function describe(db: CrmDb, record: RecordOf[RecordKind]): string {
  const join = (...parts: (string | null | undefined)[]) => parts.filter(Boolean).join(" · ");
  if ("company" in record) return join(record.company, record.status, record.email);
  if (!("accountId" in record)) {
    return join(locationOf(record), record.type, userName(db, record.ownerId), record.website);
  }
  const account = refTo(db, "account", record.accountId)?.name;
  if ("stage" in record) return join(account, record.stage, userName(db, record.ownerId));
  return join(account, record.title, record.email, record.status === "Active" ? null : record.status);
}

export function summaryOf(db: CrmDb, kind: RecordKind, record: RecordOf[RecordKind]) {
  return { kind, id: record.id, name: nameOf(record), detail: describe(db, record) };
}
