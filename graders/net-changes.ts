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

function isIrreversible({ effect }: AuditEntry): boolean {
  return effect === "destructive" || effect === "outward";
}

function counts({ entry }: Touch): boolean {
  return entry.source === "agent" && entry.effect === "reversible";
}

/** The fields that the counted touches left different from how they found them. */
function netFields(touches: readonly Touch[], ignored: readonly string[]) {
  const fields = new Map<string, { before: unknown; after: unknown }>();
  let removed: AnyRow | null = null;
  for (const touch of touches) {
    // A record that was removed and put back under its own id is an edit from the one version to the other.
    const before: AnyRow | null = touch.before ?? removed;
    if (!touch.after) removed = before;
    if (!before || !touch.after) continue;
    for (const field of changedFields(before, touch.after)) {
      const known = fields.get(field);
      if (counts(touch)) {
        fields.set(field, { before: known ? known.before : before[field], after: touch.after[field] });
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

  // What an irreversible command made, such as a sent mail's thread, is from then on judged as any other record.
  if (!first.before && first.entry.source === "agent" && !isIrreversible(first.entry)) {
    // A draft that was discarded and brought back is still only a draft.
    const stillIncidental = first.entry.effect === "incidental" && netFields(touches, ignored).length === 0;
    return lastRow && !stillIncidental ? ({ ...where, kind: "create", row: lastRow } satisfies NetChange) : undefined;
  }
  const original = first.before ?? (first.after as AnyRow);
  if (!lastRow && counts(final)) return { ...where, kind: "remove", row: original } satisfies NetChange;
  // The agent made it and destroyed it. Those two commands are judged, and no edit in between is left to count.
  if (!lastRow && !first.before && first.entry.source === "agent" && final.entry.source === "agent") return undefined;

  const fields = netFields(touches, ignored);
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
