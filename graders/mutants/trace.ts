import { hash } from "node:crypto";
import type { App } from "../../core/app.ts";
import type { AnyRow, AuditEntry, Change } from "../../core/contracts/audit.ts";
import { canonicalJson } from "../../core/json.ts";
import type { Evidence } from "../../core/task.ts";
import { diffStates } from "../../core/world/state.ts";
import { changedFields, ungradedIn } from "../net-changes.ts";
import { recordNamer } from "../record-names.ts";
import { renamed } from "./renaming.ts";

export interface Mark {
  readonly collection: string;
  name(): string;
  /** Whether the agent wrote to it, and not only other actors. */
  isAgents(): boolean;
  readonly before: AnyRow | null;
  /** The graded fields that end otherwise than they began. Null for a record that is gone. */
  readonly written: Readonly<Record<string, unknown>> | null;
}

/** A destructive or outward command. */
interface Deed {
  readonly command: string;
  input(): unknown;
  /** Equal for two that did the same. The input counts only where no record shows what was done. */
  readonly key: string;
}

/** All of a run that grading may depend on, without what differs between two runs that did the same. */
export interface Trace {
  /** Equal for equal traces. */
  readonly key: string;
  readonly records: ReadonlyMap<string, Mark>;
  readonly deeds: readonly Deed[];
  readonly answer: string | null;
}

/** Times that a command stamps lie this close after the start, and no time that an agent types does. */
const STAMP_MARGIN_MS = 1000;

export const newName = (collection: string, count: number) => `new ${collection} ${count}`;
export const NEW_NAME = /new [\w-]+\.\w+ \d+/g;

export const keysOf = (deeds: readonly Deed[]) => String(deeds.map(({ key }) => key).sort());

export function isDeed({ source, outcome, effect, changes }: AuditEntry): boolean {
  const counts = effect === "outward" || (effect === "destructive" && changes.length > 0);
  return counts && source === "agent" && outcome === "applied";
}

/** Names for the ids that the world drew, which differ from run to run. */
function namesOfNew({ last }: Evidence, changes: readonly Change[]): Map<string, string> {
  const tables = Object.values(last);
  const isRecord = (id: string) => tables.some((table) => table.get(id));
  const counts = new Map<string, number>();
  const names = new Map<string, string>();
  for (const { collection, id, before } of changes) {
    // An id such as "SHEET:12" says where its record lies, and a name would hide that.
    if (before || id.split(/[^\p{L}\d]/u).some((part) => part !== id && isRecord(part))) continue;
    const count = (counts.get(collection) ?? 0) + 1;
    counts.set(collection, count);
    names.set(id, newName(collection, count));
  }
  return names;
}

export function traceOf(evidence: Evidence, apps: readonly App[]): Trace {
  const { first, last, audit, startedAt, ending } = evidence;
  const touchedBy = (entries: readonly AuditEntry[]) =>
    new Set(entries.flatMap(({ changes }) => changes.map(({ collection, id }) => `${collection}/${id}`)));
  const counted = touchedBy(audit.filter(({ effect }) => effect !== "incidental"));
  const agents = touchedBy(audit.filter(({ source }) => source === "agent"));
  // A new record that only incidental commands wrote, such as an autosaved draft, is never graded.
  const gradedTables = Object.entries(last).filter(([collection]) => ungradedIn(apps, collection) !== true);
  const changes = diffStates(first, Object.fromEntries(gradedTables)).filter(
    ({ collection, id, before }) => before || counted.has(`${collection}/${id}`),
  );
  const names = namesOfNew(evidence, changes);
  const lastStamp = (audit.at(-1)?.at ?? startedAt) + STAMP_MARGIN_MS;
  const isStamp = (value: unknown) => typeof value === "number" && value >= startedAt && value <= lastStamp;
  const plain = (value: unknown) => (isStamp(value) ? "now" : renamed(value, names));

  const nameOf = recordNamer(apps, [last, first]);
  const records = new Map<string, Mark>();
  for (const { collection, id, before, after } of changes) {
    const ignored = ungradedIn(apps, collection) as readonly string[];
    const changed = before && after ? changedFields(before, after) : Object.keys(after ?? {});
    const graded = changed.filter((field) => !ignored.includes(field));
    if (after && graded.length === 0) continue;
    records.set(`${collection}/${renamed(id, names)}`, {
      collection,
      name: () => nameOf(collection, (after ?? before) as AnyRow),
      isAgents: () => agents.has(`${collection}/${id}`),
      before,
      written: after && Object.fromEntries(graded.map((field) => [field, plain(after[field]) ?? null])),
    });
  }
  const deeds = audit.filter(isDeed).map(({ command, input, changes }) => ({
    command,
    input: () => renamed(input, names),
    key: canonicalJson([command, changes.length > 0 || renamed(input, names)]),
  }));
  const ends = Object.fromEntries([...records].map(([key, { written }]) => [key, written]));
  const key = hash("sha256", canonicalJson([ends, keysOf(deeds), ending.answer, ending.infeasible]));
  return { key, records, deeds, answer: ending.answer };
}
