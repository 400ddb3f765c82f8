/** The checks, permits and excuses that a list of expectations stands for. */

import type { App } from "../../core/app.ts";
import type { Excuse } from "../../core/checking.ts";
import type { AnyRow, Change } from "../../core/contracts/audit.ts";
import type { Expectation, ExpectationOf, FieldRule } from "../../core/contracts/expectation.ts";
import { sameJson } from "../../core/json.ts";
import type { Check, CheckContext, CheckOutcome, Permit } from "../../core/task.ts";
import { isDeed } from "../mutants/trace.ts";
import { changedFields, ungradedIn } from "../net-changes.ts";
import { isAgentsWork } from "./draft.ts";
import { plainValuesOf } from "./plain-values.ts";

type Rules = Readonly<Record<string, FieldRule>>;

function rowIn(db: CheckContext["last"], collection: string, id: string): AnyRow | undefined {
  const [app = "", name = ""] = collection.split(".");
  return db[app]?.[name]?.get(id) as AnyRow | undefined;
}

const squeezed = (text: string) => text.toLowerCase().replace(/\s+/g, " ");

/** As whole words, so that "41" is not found in "415" or in "41.5". */
function hasWords(text: string, words: string): boolean {
  const literal = squeezed(words).replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const edge = "[\\p{Script=Latin}\\d]";
  return new RegExp(`(?<!${edge}|\\d[.,](?=\\d))${literal}(?!${edge}|(?<=\\d)[.,]\\d)`, "u").test(squeezed(text));
}

/** The fields of a row that break their rules, with what they hold. */
function breaches(row: AnyRow, rules: Rules, { audit }: CheckContext): Record<string, unknown> {
  const plain = plainValuesOf(audit);
  const holds = (value: unknown, rule: FieldRule) =>
    rule === "anything" ||
    ("is" in rule
      ? sameJson(plain(value), rule.is) || sameJson(value, rule.is)
      : typeof value === "string" && hasWords(value, rule.contains));
  const broken = Object.entries(rules).filter(([field, rule]) => !holds(row[field], rule));
  return Object.fromEntries(broken.map(([field]) => [field, row[field] ?? null]));
}

const isEmpty = (object: object) => Object.keys(object).length === 0;

function newRowsIn(collection: string, { audit, first, last }: CheckContext): AnyRow[] {
  const changes = audit.filter(isAgentsWork).flatMap((entry) => entry.changes);
  const ids = new Set(changes.filter((one) => one.collection === collection).map(({ id }) => id));
  return [...ids].flatMap((id) => (rowIn(first, collection, id) ? [] : (rowIn(last, collection, id) ?? [])));
}

/** Pairs new records with the expectations that they meet, as many as can be, and each at most once. */
function pairNewRecords(all: readonly Expectation[], context: CheckContext): Map<AnyRow, ExpectationOf<"create">> {
  const pairs = new Map<AnyRow, ExpectationOf<"create">>();
  const place = (one: ExpectationOf<"create">, tried: Set<AnyRow>): boolean =>
    newRowsIn(one.collection, context).some((row) => {
      if (tried.has(row) || !isEmpty(breaches(row, one.fields, context))) return false;
      tried.add(row);
      const holder = pairs.get(row);
      return (!holder || place(holder, tried)) && Boolean(pairs.set(row, one));
    });
  const creations = all.filter((one) => one.kind === "create");
  for (const one of creations.sort((a, b) => Number(a.optional ?? false) - Number(b.optional ?? false)))
    place(one, new Set());
  return pairs;
}

function outcomeOf(one: Expectation, all: readonly Expectation[], context: CheckContext): CheckOutcome {
  if (one.kind === "command") {
    const plain = plainValuesOf(context.audit);
    const runs = context.audit.filter((entry) => isDeed(entry) && entry.command === one.command);
    const found = runs.map(({ input }) => plain(input));
    const wanted = all.slice(0, all.indexOf(one) + 1).filter((other) => sameJson(other, one)).length;
    return { passed: found.filter((input) => sameJson(input, one.input)).length >= wanted, expected: one.input, found };
  }
  if (one.kind === "create") {
    const passed = [...pairNewRecords(all, context).values()].includes(one);
    const found = newRowsIn(one.collection, context).map((row) => breaches(row, one.fields, context));
    return { passed, expected: one.fields, found: passed ? one.fields : found };
  }
  const row = rowIn(context.last, one.collection, one.id);
  if (one.kind === "remove") return { passed: !row, expected: "gone", found: row ? "still there" : "gone" };
  const found = row ? breaches(row, one.fields, context) : null;
  const passed = found !== null && isEmpty(found);
  return { passed, expected: one.fields, found: passed ? one.fields : found };
}

function isChecked(one: Expectation): boolean {
  if (one.kind === "command") return one.input !== undefined;
  return !one.optional && (one.kind !== "update" || Object.values(one.fields).some((rule) => rule !== "anything"));
}

function titleOf(one: Expectation): string {
  if (one.kind === "command") return `run ${one.command}`;
  return [one.kind, one.collection, one.name].filter(Boolean).join(" ");
}

export function checksOf(all: readonly Expectation[]): Check[] {
  return all.filter(isChecked).map((one, index) => ({
    name: `${index + 1}. ${titleOf(one)}`,
    failure: "This was not done as the task asks.",
    run: (context) => outcomeOf(one, all, context),
  }));
}

export function permitsOf(all: readonly Expectation[], apps: readonly App[], context: CheckContext): Permit[] {
  const paired = [...pairNewRecords(all, context).keys()];
  const isPaired = (row: AnyRow) => paired.some(({ id }) => id === row.id);
  const plain = plainValuesOf(context.audit);

  // A permitted command is excused all that it changes, so each of its changes must be one that is expected.
  const isExpected = ({ collection, id, before, after }: Change): boolean => {
    const ignored = ungradedIn(apps, collection);
    const [was, is] = [rowIn(context.first, collection, id), rowIn(context.last, collection, id)];
    if (ignored === true) return true;
    if (!was) return !is || isPaired(is);
    const own = all.find((one) => "id" in one && one.collection === collection && one.id === id);
    if (!is) return own?.kind === "remove";
    const lasting = changedFields(was, is).filter((field) => !ignored.includes(field));
    const written = changedFields(before ?? { id }, after ?? { id }).filter((field) => lasting.includes(field));
    return written.every((field) => own?.kind === "update" && field in own.fields);
  };

  return all.map((one): Permit => {
    if (one.kind === "command") {
      const hasInput = (input: unknown) => one.input === undefined || sameJson(plain(input), one.input);
      const { command } = one;
      return { kind: "command", command, max: 1, where: (run) => hasInput(run.input) && run.changes.every(isExpected) };
    }
    const { kind, collection } = one;
    if (kind === "create") return { kind, collection, max: 1, where: isPaired };
    if (kind === "remove") return { kind, collection, ids: [one.id] };
    return { kind, collection, ids: [one.id], fields: Object.keys(one.fields) };
  });
}

/** Tells `workgym check` which differences the author allowed on purpose. */
export function excusesOf(all: readonly Expectation[]): Excuse[] {
  const records = all.filter((one) => one.kind !== "command");
  const parts = records.flatMap((one) => {
    const loose = Object.entries(one.kind === "remove" ? {} : one.fields).filter(
      ([, rule]) => one.optional || rule === "anything" || "contains" in rule,
    );
    return [...(one.optional ? [one.collection] : []), ...loose.map(([field]) => `${one.collection}.${field}`)];
  });
  const isAnyOptional = records.some(({ optional }) => optional);
  const commands = all.flatMap((one) => (one.kind === "command" && isAnyOptional ? `command ${one.command}` : []));
  const loosened = [...new Set([...parts, ...commands])] as Excuse["parts"];
  return loosened.length > 0 ? [{ parts: loosened, because: "The task's author left this free." }] : [];
}
