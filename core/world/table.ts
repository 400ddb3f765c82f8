import { createHash } from "node:crypto";
import { canonicalJson, sameJson } from "../json.ts";

export interface Row {
  readonly id: string;
}

/** The reads that queries, commands and checks share. Rows come in no order that means anything: sort before showing. */
export interface Rows<R extends Row> {
  readonly size: number;
  get(id: string): R | undefined;
  all(): readonly R[];
  /** The rows whose field equals `value` or, for a list, contains it. Indexed, so it costs what it returns. */
  where<K extends keyof R & string>(field: K, value: R[K] extends readonly (infer Item)[] ? Item : R[K]): readonly R[];
}

export interface RowChange<R> {
  readonly id: string;
  readonly before: R | null;
  readonly after: R | null;
}

function keysOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? [...new Set(value)] : [value];
}

function holds(field: unknown, value: unknown): boolean {
  return Array.isArray(field) ? field.includes(value) : field === value;
}

function digestOf(row: Row): bigint {
  return BigInt(`0x${createHash("sha256").update(canonicalJson(row)).digest("hex")}`);
}

/** The rows that many tables share, with what is worth computing about them only once. */
class SharedRows<R extends Row> {
  readonly byId: ReadonlyMap<string, R>;
  readonly list: readonly R[];
  readonly #indexes = new Map<string, Map<unknown, R[]>>();
  #digest: bigint | undefined;

  constructor(rows: Iterable<R>) {
    this.list = Object.freeze([...rows]);
    this.byId = new Map(this.list.map((row) => [row.id, row]));
  }

  where(field: keyof R & string, value: unknown): readonly R[] {
    let index = this.#indexes.get(field);
    if (!index) {
      index = new Map();
      for (const row of this.list) {
        for (const key of keysOf(row[field])) {
          const bucket = index.get(key);
          if (bucket) bucket.push(row);
          else index.set(key, [row]);
        }
      }
      this.#indexes.set(field, index);
    }
    return index.get(value) ?? [];
  }

  get digest(): bigint {
    this.#digest ??= this.list.reduce((sum, row) => sum + digestOf(row), 0n);
    return this.#digest;
  }
}

/**
 * An immutable set of records: shared base rows, and the few edits that one world has made to them.
 * A snapshot is the table itself, and a diff or a hash costs only the edits.
 */
export class Table<R extends Row = Row> implements Rows<R> {
  readonly #base: SharedRows<R>;
  readonly #edits: ReadonlyMap<string, R | null>;
  #list: readonly R[] | undefined;

  private constructor(base: SharedRows<R>, edits: ReadonlyMap<string, R | null>) {
    this.#base = base;
    this.#edits = edits;
  }

  static of<R extends Row>(rows: Iterable<R>): Table<R> {
    return new Table(new SharedRows(rows), new Map());
  }

  get size(): number {
    return this.all().length;
  }

  /** The rows under this table's edits. Every table that shares them returns the same array. */
  get baseRows(): readonly R[] {
    return this.#base.list;
  }

  get(id: string): R | undefined {
    const edited = this.#edits.get(id);
    return edited === undefined ? this.#base.byId.get(id) : (edited ?? undefined);
  }

  all(): readonly R[] {
    this.#list ??= this.#edits.size === 0 ? this.#base.list : Object.freeze(this.#merge(this.#base.list, () => true));
    return this.#list;
  }

  where<K extends keyof R & string>(field: K, value: unknown): readonly R[] {
    return this.#merge(this.#base.where(field, value), (row) => holds(row[field], value));
  }

  /** A table with these rows written, and those given as `null` removed. */
  with(edits: Iterable<readonly [string, R | null]>): Table<R> {
    const merged = new Map(this.#edits);
    for (const [id, row] of edits) merged.set(id, row);
    return new Table(this.#base, merged);
  }

  /** This table without its edits. */
  withoutEdits(): Table<R> {
    return new Table(this.#base, new Map());
  }

  changesSince(earlier: Table<R>): RowChange<R>[] {
    if (earlier === this) return [];
    const ids =
      earlier.#base === this.#base
        ? this.#editedApartFrom(earlier)
        : [...new Set([...earlier.all(), ...this.all()].map((row) => row.id))];
    return ids
      .map((id) => ({ id, before: earlier.get(id) ?? null, after: this.get(id) ?? null }))
      .filter(({ before, after }) => !sameJson(before, after));
  }

  /** The sum of the rows' hashes: it depends on content alone, and an edit updates it without reading the rest. */
  digest(): string {
    let sum = this.#base.digest;
    for (const [id, row] of this.#edits) {
      const replaced = this.#base.byId.get(id);
      sum += (row ? digestOf(row) : 0n) - (replaced ? digestOf(replaced) : 0n);
    }
    return sum.toString(16);
  }

  /** The ids whose edits the two tables do not share. */
  #editedApartFrom(earlier: Table<R>): string[] {
    const ids: string[] = [];
    for (const [id, row] of earlier.#edits) if (this.#edits.get(id) !== row) ids.push(id);
    for (const id of this.#edits.keys()) if (!earlier.#edits.has(id)) ids.push(id);
    return ids;
  }

  #merge(baseRows: readonly R[], keep: (row: R) => boolean): R[] {
    const rows = baseRows.filter((row) => !this.#edits.has(row.id));
    for (const row of this.#edits.values()) if (row && keep(row)) rows.push(row);
    return rows;
  }
}
