import type { App } from "../core/app.ts";
import type { AnyRow, AuditEntry, Change } from "../core/contracts/audit.ts";
import { sameJson } from "../core/json.ts";
import type { Evidence } from "../core/task.ts";
import { splitKey, tableOf } from "../core/world/state.ts";

/** What the agent's reversible commands left changed in one record, once mended slips cancel out. */
export type NetChange = { collection: string; id: string; row: AnyRow } & (
  | { kind: "create"; step: number; versions: { step: number; row: AnyRow }[] }
  | { kind: "remove"; step: number }
  | { kind: "update"; fields: Record<string, FieldChange> }
);

interface FieldChange {
  readonly before: unknown;
  readonly after: unknown;
  /** When it last left the value `before`. */
  readonly step: number;
}

interface Touch extends Change {
  readonly entry: AuditEntry;
}

export function changedFields(before: AnyRow, after: AnyRow): string[] {
  const fields: string[] = [];
  for (const field in before) if (!sameJson(before[field], after[field])) fields.push(field);
  for (const field in after)
    if (!Object.hasOwn(before, field) && !sameJson(undefined, after[field])) fields.push(field);
  return fields;
}

export function ungradedIn(apps: readonly App[], collection: string): true | readonly string[] {
  const [appId, name] = splitKey(collection);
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
  const fields = new Map<string, FieldChange>();
  let removed: AnyRow | null = null;
  for (const touch of touches) {
    // A record that was removed and put back under its own id is an edit from the one version to the other.
    const before: AnyRow | null = touch.before ?? removed;
    if (!touch.after) removed = before;
    if (!before || !touch.after) continue;
    for (const field of changedFields(before, touch.after)) {
      const known = fields.get(field);
      if (counts(touch)) {
        const step = known && !sameJson(known.before, known.after) ? known.step : touch.entry.step;
        fields.set(field, { before: known ? known.before : before[field], after: touch.after[field], step });
      } else if (known && touch.entry.source === "agent" && sameJson(known.before, touch.after[field])) {
        // The agent put it back by another kind of command. Someone else doing so does not excuse the agent.
        fields.delete(field);
      }
    }
  }
  return [...fields].filter(([field, { before, after }]) => !ignored.includes(field) && !sameJson(before, after));
}

function netChange(touches: readonly Touch[], lastRow: AnyRow | undefined, ignored: readonly string[]) {
  const [first] = touches;
  const final = touches.at(-1);
  if (!first || !final || !touches.some(counts)) return undefined;
  const { collection, id } = first;

  // What an irreversible command made, such as a sent mail's thread, is from then on judged as any other record.
  if (!first.before && first.entry.source === "agent" && !isIrreversible(first.entry)) {
    // A draft that was discarded and brought back is still only a draft.
    const stillIncidental = first.entry.effect === "incidental" && netFields(touches, ignored).length === 0;
    if (!lastRow || stillIncidental) return undefined;
    const life = touches.slice(touches.findLastIndex(({ after }) => !after) + 1);
    const { step } = (life.find(counts) ?? final).entry;
    const versions = life.map(({ entry, after }) => ({ step: entry.step, row: after as AnyRow }));
    return { collection, id, kind: "create", row: lastRow, step, versions } satisfies NetChange;
  }
  const original = first.before ?? (first.after as AnyRow);
  if (!lastRow && counts(final))
    return { collection, id, kind: "remove", row: original, step: final.entry.step } satisfies NetChange;
  // The agent made it and destroyed it. Those two commands are judged, and no edit in between is left to count.
  if (!lastRow && !first.before && first.entry.source === "agent" && final.entry.source === "agent") return undefined;

  const fields = netFields(touches, ignored);
  if (fields.length === 0) return undefined;
  return {
    collection,
    id,
    kind: "update",
    row: lastRow ?? original,
    fields: Object.fromEntries(fields),
  } satisfies NetChange;
}

/** The net effect of the agent's reversible commands. Incidental commands and other actors' doings are left out. */
export function netChanges(evidence: Evidence, apps: readonly App[]): NetChange[] {
  const byRecord = new Map<string, Touch[]>();
  for (const entry of evidence.audit) {
    for (const { collection, id, before, after } of entry.changes) {
      if (ungradedIn(apps, collection) === true) continue;
      const key = `${collection}/${id}`;
      const touches = byRecord.get(key) ?? [];
      touches.push({ collection, id, before, after, entry });
      byRecord.set(key, touches);
    }
  }
  return [...byRecord.values()].flatMap((touches) => {
    const { collection, id } = touches[0] as Touch;
    const ignored = ungradedIn(apps, collection) as readonly string[];
    return netChange(touches, tableOf(evidence.last, collection).get(id), ignored) ?? [];
  });
}
