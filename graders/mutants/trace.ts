import type { App } from "../../core/app.ts";
import type { Difference } from "../../core/checking.ts";
import type { AnyRow, AuditEntry } from "../../core/contracts/audit.ts";
import { canonicalJson } from "../../core/json.ts";
import type { Evidence } from "../../core/task.ts";
import { diffStates } from "../../core/world/state.ts";
import { changedFields, ungradedIn } from "../net-changes.ts";
import { recordNamer } from "../record-names.ts";
import { mapTexts } from "./run.ts";

interface Mark {
  readonly collection: string;
  name(): string;
  readonly before: AnyRow | null;
  readonly after: AnyRow | null;
}

/** A destructive or outward command. */
interface Deed {
  readonly command: string;
  readonly input: unknown;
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

const keysOf = (deeds: readonly Deed[]) => String(deeds.map(({ key }) => key).sort());

function isDeed({ source, outcome, effect, changes }: AuditEntry): boolean {
  const counts = effect === "outward" || (effect === "destructive" && changes.length > 0);
  return counts && source === "agent" && outcome === "applied";
}

export function traceOf({ first, last, audit, startedAt, ending }: Evidence, apps: readonly App[]): Trace {
  const counted = new Set(
    audit
      .filter(({ effect }) => effect !== "incidental")
      .flatMap(({ changes }) => changes.map(({ collection, id }) => `${collection}/${id}`)),
  );
  // A new record that only incidental commands wrote, such as an autosaved draft, is never graded.
  const changes = diffStates(first, last).filter(
    ({ collection, id, before }) =>
      ungradedIn(apps, collection) !== true && (before || counted.has(`${collection}/${id}`)),
  );
  const names = new Map<string, string>();
  for (const { collection, id, before } of changes) {
    const earlier = [...names.values()].filter((name) => name.startsWith(`new ${collection} `));
    if (!before) names.set(id, `new ${collection} ${earlier.length + 1}`);
  }
  const rename = (value: unknown) => mapTexts(value, (text) => names.get(text) ?? text);
  const lastStamp = (audit.at(-1)?.at ?? startedAt) + STAMP_MARGIN_MS;
  const isStamp = (value: unknown) => typeof value === "number" && value >= startedAt && value <= lastStamp;

  const nameOf = recordNamer(apps, [last, first]);
  const records = new Map<string, Mark>();
  for (const { collection, id, ...rows } of changes) {
    const ignored = ungradedIn(apps, collection) as readonly string[];
    const [before = null, after = null] = [rows.before, rows.after].map((row) => {
      const graded = Object.entries(row ?? {}).filter(([field]) => !ignored.includes(field));
      const plain = graded.map(([field, value]) => [field, isStamp(value) ? "now" : rename(value)]);
      return row && (Object.fromEntries(plain) as AnyRow);
    });
    if (before && after && changedFields(before, after).length === 0) continue;
    const name = () => nameOf(collection, (rows.after ?? rows.before) as AnyRow);
    records.set(`${collection}/${names.get(id) ?? id}`, { collection, name, before, after });
  }
  const deeds = audit.filter(isDeed).map(({ command, input, changes }) => ({
    command,
    input: rename(input),
    key: canonicalJson([command, changes.length > 0 || rename(input)]),
  }));
  const ends = Object.fromEntries([...records].map(([key, { after }]) => [key, after]));
  const key = canonicalJson([ends, keysOf(deeds), ending.answer, ending.infeasible]);
  return { key, records, deeds, answer: ending.answer };
}

function inRecord(key: string, expected: Trace, found: Trace): Difference[] {
  const { collection, name, before } = (expected.records.get(key) ?? found.records.get(key)) as Mark;
  const [wanted, got] = [expected, found].map(({ records }) => (records.has(key) ? records.get(key)?.after : before));
  if (!wanted && !got) return [];
  const record = name();
  if (!wanted || !got) {
    return [{ part: collection, record, expected: wanted ? "present" : "absent", found: got ? "present" : "absent" }];
  }
  return changedFields(wanted, got).map((field) => ({
    part: `${collection}.${field}`,
    record,
    expected: wanted[field] ?? null,
    found: got[field] ?? null,
  }));
}

function inDeeds(command: string, ...traces: [expected: Trace, found: Trace]): Difference[] {
  const [wanted = [], got = []] = traces.map(({ deeds }) => deeds.filter((deed) => deed.command === command));
  const [expected, found] = [wanted, got].map((deeds) => deeds.map(({ input }) => input));
  return keysOf(wanted) === keysOf(got) ? [] : [{ part: `command ${command}`, record: null, expected, found }];
}

export function differences(expected: Trace, found: Trace): Difference[] {
  const keys = new Set([...expected.records.keys(), ...found.records.keys()]);
  const commands = new Set([...expected.deeds, ...found.deeds].map(({ command }) => command));
  return [
    ...[...keys].flatMap((key) => inRecord(key, expected, found)),
    ...[...commands].flatMap((command) => inDeeds(command, expected, found)),
    ...(expected.answer === found.answer
      ? []
      : [{ part: "answer", record: null, expected: expected.answer, found: found.answer }]),
  ];
}
