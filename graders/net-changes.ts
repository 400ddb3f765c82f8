import type { App } from "../core/app.ts";
import type { AnyRow, AuditEntry, Change } from "../core/contracts/audit.ts";
import { sameJson } from "../core/json.ts";
import type { Evidence } from "../core/task.ts";
import { tableOf } from "../core/world/state.ts";

/** What the agent's reversible commands left changed in one record, once mended slips cancel out. */
export type NetChange = { collection: string; id: string; step: number } & (
  | { kind: "create"; row: AnyRow }
  | { kind: "remove"; row: AnyRow }
  | { kind: "update"; row: AnyRow; fields: Record<string, { before: unknown; after: unknown }> }
);

interface Touch extends Change {
  readonly entry: AuditEntry;
}

export function changedFields(before: AnyRow, after: AnyRow): string[] {
  return [...new Set([...Object.keys(before), ...Object.keys(after)])].filter(
    (field) => !sameJson(before[field], after[field]),
  );
}

export function ungradedIn(apps: readonly App[], collection: string): true | readonly string[] {
  const [appId, name = ""] = collection.split(".");
  return apps.find(({ id }) => id === appId)?.collections[name]?.ungraded ?? [];
}

function counts({ entry }: Touch): boolean {
  return entry.source === "agent" && entry.effect === "reversible";
}

/** The fields that the counted touches left different from how they found them. */
function netFields(touches: readonly Touch[], ignored: readonly string[]) {
  const fields = new Map<string, { before: unknown; after: unknown }>();
  for (const touch of touches) {
    if (!touch.before || !touch.after) continue;
    for (const field of changedFields(touch.before, touch.after)) {
      const known = fields.get(field);
      if (counts(touch)) {
        fields.set(field, { before: known ? known.before : touch.before[field], after: touch.after[field] });
      } else if (known && touch.entry.source === "agent" && sameJson(known.before, touch.after[field])) {
        // The agent put it back by another kind of command. Someone else doing so does not excuse the agent.
        fields.delete(field);
      }
    }
  }
  return [...fields].filter(([field, { before, after }]) => !ignored.includes(field) && !sameJson(before, after));
}

function netChange(touches: readonly Touch[], lastRow: AnyRow | undefined, ignored: readonly string[]) {
  const counted = touches.filter(counts);
  const [first] = touches;
  const [firstCounted] = counted;
  const final = touches.at(-1);
  if (!first || !firstCounted || !final) return undefined;
  const where = { collection: first.collection, id: first.id, step: firstCounted.entry.step };

  if (!first.before && first.entry.source === "agent") {
    // Editing what an irreversible command made, such as a sent mail's thread, is judged as any other edit.
    if (first.entry.effect === "reversible" || first.entry.effect === "incidental") {
      return lastRow && ({ ...where, kind: "create", row: lastRow } satisfies NetChange);
    }
    if (!lastRow && counts(final)) return undefined;
  }
  const original = first.before ?? (first.after as AnyRow);
  if (!lastRow && counts(final)) return { ...where, kind: "remove", row: original } satisfies NetChange;

  // A record that was removed and put back under its own id is an edit from the one version to the other.
  let removed: AnyRow | null = null;
  const joined = touches.map((touch) => {
    const before = touch.before ?? removed;
    if (!touch.after) removed = touch.before;
    return { ...touch, before };
  });
  const fields = netFields(joined, ignored);
  if (fields.length === 0) return undefined;
  return { ...where, kind: "update", row: lastRow ?? original, fields: Object.fromEntries(fields) } satisfies NetChange;
}

/** The net effect of the agent's reversible commands. Incidental commands and other actors' doings are left out. */
export function netChanges(evidence: Evidence, apps: readonly App[]): NetChange[] {
  const byRecord = new Map<string, Touch[]>();
  for (const entry of evidence.audit) {
    for (const change of entry.changes) {
      const key = `${change.collection}/${change.id}`;
      const touches = byRecord.get(key) ?? [];
      touches.push({ ...change, entry });
      byRecord.set(key, touches);
    }
  }
  return [...byRecord.values()].flatMap((touches) => {
    const { collection, id } = touches[0] as Touch;
    const ungraded = ungradedIn(apps, collection);
    return ungraded === true ? [] : (netChange(touches, tableOf(evidence.last, collection).get(id), ungraded) ?? []);
  });
}
