import type { App } from "../core/app.ts";
import type { AnyRow } from "../core/contracts/audit.ts";
import { quote } from "../core/errors.ts";
import { groupByApp, type State } from "../core/world/state.ts";
import { unlessThrown } from "./run-check.ts";

export type RecordNamer = (collection: string, row: AnyRow) => string;

function usualName(row: AnyRow): unknown {
  const fullName = [row.firstName, row.lastName].filter(Boolean).join(" ");
  return [row.name, row.subject, fullName, row.title].find(Boolean);
}

/** Names records for a person to read. A collection's `nameOf` is given each of `states` in turn until it has a name. */
export function recordNamer(apps: readonly App[], states: readonly State[]): RecordNamer {
  return (collection, row) => {
    const [appId = "", key = ""] = collection.split(".");
    const described = apps.find(({ id }) => id === appId)?.collections[key];
    const own = states.map((state) => unlessThrown(() => described?.nameOf?.(row, groupByApp(state)[appId] ?? {})));
    const name = [...own, usualName(row)].find((one) => typeof one === "string" && one !== "");
    return typeof name === "string" ? `${quote(name, 60)} (${row.id})` : row.id;
  };
}
