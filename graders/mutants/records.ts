import type { AnyRow } from "../../core/contracts/audit.ts";
import { canonicalJson } from "../../core/json.ts";
import { type State, tableOf } from "../../core/world/state.ts";

export interface Located {
  readonly collection: string;
  readonly row: AnyRow;
}

/** How many different values of one field are kept for mutants to draw from. */
const MAX_VALUES = 40;
/** What being planted by the task counts for, beside the rarity of each value that two records share. */
const PLANTED_WEIGHT = 10;

/** A state, read as a stock of decoys and of values that its app accepts. */
export class Records {
  readonly state: State;
  readonly #decoys = new Map<string, AnyRow[]>();
  #values: Map<string, Map<string, unknown>> | undefined;

  constructor(state: State) {
    this.state = state;
  }

  find(id: unknown): Located | undefined {
    if (typeof id !== "string") return undefined;
    for (const [collection, table] of Object.entries(this.state)) {
      const row = table.get(id);
      if (row) return { collection, row };
    }
    return undefined;
  }

  /** The other records of its collection, those first that are easiest to take for it. */
  decoysFor({ collection, row }: Located): readonly AnyRow[] {
    const key = `${collection}/${row.id}`;
    const known = this.#decoys.get(key);
    if (known) return known;
    const table = tableOf(this.state, collection);
    const base = table.withoutEdits();
    const likeness = new Map(table.all().map(({ id }) => [id, base.get(id) ? 0 : PLANTED_WEIGHT]));
    for (const [field, value] of Object.entries(row)) {
      const alike = value === null || typeof value === "object" ? [] : table.where(field, value);
      for (const { id } of alike) likeness.set(id, (likeness.get(id) ?? 0) + Math.log(table.size / alike.length));
    }
    const decoys = table
      .all()
      .filter(({ id }) => id !== row.id)
      .sort((a, b) => (likeness.get(b.id) ?? 0) - (likeness.get(a.id) ?? 0));
    this.#decoys.set(key, decoys);
    return decoys;
  }

  /** Values that records hold in fields of this name, at any depth. A list gives its items, and planted ones lead. */
  valuesOf(field: string): unknown[] {
    this.#values ??= this.#gatherValues();
    return [...(this.#values.get(field)?.values() ?? [])];
  }

  #gatherValues(): Map<string, Map<string, unknown>> {
    const byField = new Map<string, Map<string, unknown>>();
    const gather = (field: string, value: unknown): void => {
      if (value === null || value === undefined || value === "") return;
      if (Array.isArray(value)) {
        for (const item of value) gather(field, item);
        return;
      }
      const values = byField.get(field) ?? new Map();
      byField.set(field, values);
      if (values.size < MAX_VALUES) values.set(canonicalJson(value), value);
      if (typeof value === "object") for (const [key, inner] of Object.entries(value)) gather(key, inner);
    };
    // Edits come last in a table.
    const latest = Object.values(this.state).map((table) => table.all().slice(-MAX_VALUES).reverse());
    for (let rank = 0; rank < MAX_VALUES; rank++) {
      for (const rows of latest) for (const [field, value] of Object.entries(rows[rank] ?? {})) gather(field, value);
    }
    return byField;
  }
}
