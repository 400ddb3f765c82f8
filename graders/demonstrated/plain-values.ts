import type { AuditEntry } from "../../core/contracts/audit.ts";
import { renamed } from "../mutants/renaming.ts";

/** An id such as "SHEET:12" or "OPS-41" says something of its record. One that the world drew says nothing. */
export const isDrawnId = (id: string) => /^[\p{L}\d]{8,}$/u.test(id);

/** Takes out of values what differs between two runs that did the same: the times of commands, and new ids. */
export function plainValuesOf(audit: readonly AuditEntry[]): (value: unknown) => unknown {
  const stamps = new Set(audit.map(({ at }) => at));
  const [names, seen] = [new Map<string, string>(), new Set<string>()];
  for (const { collection, id, before } of audit.flatMap(({ changes }) => changes)) {
    // A record that is removed and put back is not new. One that moves to another collection is named for the last.
    if (!before && isDrawnId(id) && (!seen.has(id) || names.has(id))) names.set(id, `(new ${collection})`);
    seen.add(id);
  }
  const timeless = (_key: string, value: unknown) => (typeof value === "number" && stamps.has(value) ? "(now)" : value);
  return (value) => renamed(JSON.parse(JSON.stringify(value ?? null), timeless), names);
}
