import type { Difference } from "../../core/checking.ts";
import type { AnyRow } from "../../core/contracts/audit.ts";
import { sameJson } from "../../core/json.ts";
import { changedFields } from "../net-changes.ts";
import { keysOf, type Mark, NEW_NAME, newName, type Trace } from "./trace.ts";

/** The names of a trace's new records in one collection, with what they hold. */
function newRecords({ records }: Trace, collection: string) {
  return [...records].flatMap(([key, mark]) => {
    const name = key.slice(collection.length + 1);
    return mark.collection === collection && name.match(NEW_NAME)?.[0] === name
      ? { name, fields: mark.written ?? {} }
      : [];
  });
}

/** For each new record of `found`, the name of the one in `expected` that is most like it, or a name of its own. */
function pairedNames(expected: Trace, found: Trace): Map<string, string> {
  const names = new Map<string, string>();
  for (const collection of new Set([...found.records.values()].map((mark) => mark.collection))) {
    const [wanted, got] = [newRecords(expected, collection), newRecords(found, collection)];
    const pairs = got.flatMap((one) =>
      wanted.map((other) => {
        const alike = Object.keys(one.fields).filter(
          (field) => field !== "id" && sameJson(one.fields[field], other.fields[field]),
        );
        return { from: one.name, to: other.name, likeness: alike.length };
      }),
    );
    const taken = new Set<string>();
    for (const { from, to } of pairs.sort((a, b) => b.likeness - a.likeness)) {
      if (names.has(from) || taken.has(to)) continue;
      names.set(from, to);
      taken.add(to);
    }
    const extra = got.filter(({ name }) => !names.has(name));
    for (const [index, { name }] of extra.entries()) names.set(name, newName(collection, wanted.length + index + 1));
  }
  return names;
}

/** New records are numbered as they were made, so one more or fewer would seem to change all that came after it. */
function alignedWith(expected: Trace, found: Trace): Trace {
  const names = pairedNames(expected, found);
  const rename = <T>(value: T): T =>
    JSON.parse(JSON.stringify(value).replace(NEW_NAME, (name) => names.get(name) ?? name));
  return {
    ...found,
    records: new Map(
      [...found.records].map(([key, mark]) => [rename(key), { ...mark, written: rename(mark.written) }]),
    ),
    deeds: found.deeds.map((deed) => ({ ...deed, key: rename(deed.key), input: () => rename(deed.input()) })),
  };
}

function inRecord(key: string, expected: Trace, found: Trace): Difference[] {
  const { collection, name, before } = (expected.records.get(key) ?? found.records.get(key)) as Mark;
  const [wanted, got] = [expected, found].map(({ records }) => {
    const mark = records.get(key);
    return (mark ? mark.written && { ...before, ...mark.written } : before) as AnyRow | null;
  });
  if (!wanted && !got) return [];
  if (!wanted || !got) {
    const [was, is] = wanted ? ["present", "absent"] : ["absent", "present"];
    return [{ part: collection, record: name(), expected: was, found: is }];
  }
  return changedFields(wanted, got).map((field) => ({
    part: `${collection}.${field}`,
    record: name(),
    expected: wanted[field] ?? null,
    found: got[field] ?? null,
  }));
}

function inDeeds(command: string, ...traces: [expected: Trace, found: Trace]): Difference[] {
  const [wanted = [], got = []] = traces.map(({ deeds }) => deeds.filter((deed) => deed.command === command));
  const [expected, found] = [wanted, got].map((deeds) => deeds.map(({ input }) => input()));
  return keysOf(wanted) === keysOf(got) ? [] : [{ part: `command ${command}`, record: null, expected, found }];
}

/** What other actors did in answer to a difference is left out, since it follows from that one. */
export function differences(expected: Trace, other: Trace): Difference[] {
  const found = alignedWith(expected, other);
  const keys = [...new Set([...expected.records.keys(), ...found.records.keys()])];
  const commands = new Set([...expected.deeds, ...found.deeds].map(({ command }) => command));
  const isAgents = (key: string) => [expected, found].some(({ records }) => records.get(key)?.isAgents());
  const inRecords = (some: string[]) => some.flatMap((key) => inRecord(key, expected, found));
  const own = [
    ...inRecords(keys.filter(isAgents)),
    ...[...commands].flatMap((command) => inDeeds(command, expected, found)),
    ...(expected.answer === found.answer
      ? []
      : [{ part: "answer", record: null, expected: expected.answer, found: found.answer }]),
  ];
  return own.length > 0 ? own : inRecords(keys);
}
