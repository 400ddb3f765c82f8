import { type App, type Collection, refuse, type WritableRows } from "../app.ts";
import type { AnyRow } from "../contracts/audit.ts";
import { describeIssues } from "../errors.ts";
import { deepFreeze } from "../json.ts";
import { groupByApp, type State } from "./state.ts";
import { type Row, Table } from "./table.ts";

class DraftTable implements WritableRows<AnyRow> {
  readonly #key: string;
  readonly #collection: Collection;
  readonly #newId: () => string;
  #table: Table<AnyRow>;
  // Writes are folded into the table only when a scan needs them, so that generating thousands of rows stays linear.
  readonly #unfolded = new Map<string, AnyRow | null>();

  constructor(key: string, collection: Collection, table: Table<AnyRow>, newId: () => string) {
    this.#key = key;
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
    if (this.get(id)) throw new Error(`${this.#key} already has a record "${id}".`);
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
    if (!parsed.success) throw new Error(`Invalid record for ${this.#key}: ${describeIssues(parsed.error)}`);
    const frozen = deepFreeze(parsed.data as AnyRow);
    this.#unfolded.set(row.id, frozen);
    return frozen;
  }
}

/** Writes over a state. The state itself never changes: dropping the transaction is the rollback. */
export class Transaction {
  /** By app id, then by collection name. */
  readonly db: Record<string, Record<string, WritableRows<AnyRow>>>;
  readonly #start: State;
  readonly #drafts: Record<string, DraftTable> = {};

  constructor(apps: readonly App[], start: State, newId: () => string) {
    this.#start = start;
    for (const app of apps) {
      for (const [name, collection] of Object.entries(app.collections)) {
        const key = `${app.id}.${name}`;
        this.#drafts[key] = new DraftTable(key, collection, start[key] ?? Table.of([]), newId);
      }
    }
    this.db = groupByApp(this.#drafts);
  }

  result(): State {
    const written = Object.entries(this.#drafts).map(([key, draft]) => [key, draft.table]);
    return { ...this.#start, ...Object.fromEntries(written) };
  }
}
