import { type App, type Collection, refuse, type WritableRows } from "../app.ts";
import type { AnyRow } from "../contracts/audit.ts";
import { describeIssues } from "../errors.ts";
import { deepFreeze } from "../json.ts";
import type { State } from "./state.ts";
import { type Row, Table } from "./table.ts";

class DraftTable implements WritableRows<AnyRow> {
  readonly key: string;
  readonly #collection: Collection;
  readonly #newId: () => string;
  #table: Table<AnyRow>;
  // Writes are folded into the table only when a scan needs them, so that generating thousands of rows stays linear.
  readonly #unfolded = new Map<string, AnyRow | null>();

  constructor(key: string, collection: Collection, table: Table<AnyRow>, newId: () => string) {
    this.key = key;
    this.#collection = collection;
    this.#table = table;
    this.#newId = newId;
  }

  get table(): Table<AnyRow> {
    if (this.#unfolded.size > 0) {
      this.#table = this.#table.with(this.#unfolded);
      this.#unfolded.clear();
    }
    return this.#table;
  }

  get size(): number {
    return this.table.size;
  }

  get(id: string): AnyRow | undefined {
    return this.#unfolded.has(id) ? (this.#unfolded.get(id) ?? undefined) : this.#table.get(id);
  }

  all(): readonly AnyRow[] {
    return this.table.all();
  }

  where(field: string, value: unknown): readonly AnyRow[] {
    return this.table.where(field, value);
  }

  require(id: string): AnyRow {
    return this.get(id) ?? refuse("not-found", "That record no longer exists.");
  }

  insert(row: Partial<Row>): AnyRow {
    const id = row.id ?? this.#newId();
    if (this.get(id)) throw new Error(`${this.key} already has a record "${id}".`);
    return this.#write({ ...row, id });
  }

  update(id: string, fields: object): AnyRow {
    return this.#write({ ...this.require(id), ...fields, id });
  }

  remove(id: string): void {
    this.require(id);
    this.#unfolded.set(id, null);
  }

  #write(row: Row): AnyRow {
    const parsed = this.#collection.schema.safeParse(row);
    if (!parsed.success) throw new Error(`Invalid record for ${this.key}: ${describeIssues(parsed.error)}`);
    const kept = parsed.data as object;
    for (const field in row) {
      // A schema drops a field that it does not know, which would hide a misspelt name.
      if (field in kept || (row as AnyRow)[field] === undefined) continue;
      throw new Error(
        `Invalid record for ${this.key}: it has no field "${field}". Add it to the schema, or leave it out.`,
      );
    }
    const frozen = deepFreeze(parsed.data as AnyRow);
    this.#unfolded.set(row.id, frozen);
    return frozen;
  }
}

const keyed = new WeakMap<App, readonly { name: string; key: string; collection: Collection }[]>();

/** Kept, since a key that is joined anew for each command must also be hashed anew. */
function collectionsOf(app: App) {
  const collections =
    keyed.get(app) ??
    Object.entries(app.collections).map(([name, collection]) => ({ name, key: `${app.id}.${name}`, collection }));
  keyed.set(app, collections);
  return collections;
}

/** Writes over a state. The state itself never changes: dropping the transaction is the rollback. */
export class Transaction {
  /** By app id, then by collection name. */
  readonly db: Record<string, Record<string, WritableRows<AnyRow>>> = {};
  readonly #start: State;
  readonly #drafts: DraftTable[] = [];

  constructor(apps: readonly App[], start: State, newId: () => string) {
    this.#start = start;
    for (const app of apps) {
      const tables: Record<string, DraftTable> = {};
      for (const { name, key, collection } of collectionsOf(app)) {
        const draft = new DraftTable(key, collection, start[key] ?? Table.of([]), newId);
        tables[name] = draft;
        this.#drafts.push(draft);
      }
      this.db[app.id] = tables;
    }
  }

  result(): State {
    const state = { ...this.#start };
    for (const { key, table } of this.#drafts) state[key] = table;
    return state;
  }
}
