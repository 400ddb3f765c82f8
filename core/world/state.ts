import { createHash } from "node:crypto";
import type { AnyRow, Change } from "../contracts/audit.ts";
import { canonicalJson } from "../json.ts";
import type { Table } from "./table.ts";

/** Every record of a world, by collection key such as `mail.messages`. Immutable, so keeping one is a snapshot. */
export type State = Readonly<Record<string, Table<AnyRow>>>;

export function tableOf(state: State, collection: string): Table<AnyRow> {
  const table = Object.hasOwn(state, collection) ? state[collection] : undefined;
  if (!table) throw new Error(`There is no collection "${collection}". There are: ${Object.keys(state).join(", ")}.`);
  return table;
}

export function diffStates(earlier: State, later: State): Change[] {
  const changes: Change[] = [];
  for (const collection of Object.keys(later)) {
    const table = later[collection] as Table<AnyRow>;
    if (table === earlier[collection]) continue;
    for (const change of table.changesSince(tableOf(earlier, collection))) changes.push({ collection, ...change });
  }
  return changes;
}

export function applyChanges(state: State, changes: readonly Change[]): State {
  const next = { ...state };
  for (const collection of new Set(changes.map((change) => change.collection))) {
    const edits = changes.filter((change) => change.collection === collection);
    next[collection] = tableOf(state, collection).with(edits.map(({ id, after }) => [id, after]));
  }
  return next;
}

export function hashState(state: State): string {
  const digests = Object.fromEntries(Object.entries(state).map(([key, table]) => [key, table.digest()]));
  return createHash("sha256").update(canonicalJson(digests)).digest("hex");
}

const splitKeys = new Map<string, readonly [app: string, name: string]>();

/** `mail.messages` as `["mail", "messages"]`. Kept, since every command and verdict asks for the same few. */
export function splitKey(collection: string): readonly [app: string, name: string] {
  let parts = splitKeys.get(collection);
  if (!parts) {
    const [app = "", name = ""] = collection.split(".");
    parts = [app, name];
    splitKeys.set(collection, parts);
  }
  return parts;
}

/** Regroups `{ "mail.messages": table }` as `{ mail: { messages: table } }`. */
export function groupByApp<T>(collections: Readonly<Record<string, T>>): Record<string, Record<string, T>> {
  const apps: Record<string, Record<string, T>> = {};
  for (const key of Object.keys(collections)) {
    const [app, name] = splitKey(key);
    const value = collections[key] as T;
    const own = Object.hasOwn(apps, app) ? apps[app] : undefined;
    if (own) own[name] = value;
    else apps[app] = { [name]: value };
  }
  return apps;
}
