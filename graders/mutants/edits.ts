import type { App } from "../../core/app.ts";
import type { AnyRow } from "../../core/contracts/audit.ts";
import { sameJson } from "../../core/json.ts";
import type { Random } from "../../core/random.ts";
import { DAY, dayStart, isoDay } from "../../core/time.ts";
import { recordNamer } from "../record-names.ts";
import { type Mutant, type MutantKind, showValue } from "./mutant.ts";
import type { Records } from "./records.ts";
import { type Move, type Run, textsIn } from "./run.ts";
import { branchesOf, commandNamed, Inventor, type Shape, shapeOf } from "./shapes.ts";

const DECOYS_TRIED = 8;
/** "Everything" stops here, below any limit that an app is likely to set on a selection. */
const MOST_RECORDS = 40;
const HELD_VALUES_TRIED = 3;

/** One place in a command's input. */
interface Slot {
  readonly path: string;
  readonly key: string;
  readonly value: unknown;
  readonly shape: Shape;
  readonly isItem: boolean;
  /** The whole input, with this in the slot. */
  put(value: unknown): unknown;
}

function* slotsIn(slot: Slot): Generator<Slot> {
  const { path, key, value, shape, put } = slot;
  if (path !== "") yield slot;
  if (Array.isArray(value)) {
    const items = branchesOf(shape).find((one) => one.items)?.items ?? {};
    for (const [index, item] of value.entries()) {
      const putItem = (other: unknown) => put(value.with(index, other));
      yield* slotsIn({ path: `${path}[${index}]`, key, value: item, shape: items, isItem: true, put: putItem });
    }
  } else if (value !== null && typeof value === "object") {
    const fields = value as Record<string, unknown>;
    const fits = ({ properties }: Shape) => properties && Object.keys(fields).every((name) => name in properties);
    const properties = branchesOf(shape).find(fits)?.properties ?? {};
    for (const name of Object.keys({ ...properties, ...fields })) {
      yield* slotsIn({
        path: path === "" ? name : `${path}.${name}`,
        key: name,
        value: fields[name],
        shape: properties[name] ?? {},
        isItem: false,
        put: (other) => put({ ...fields, [name]: other }),
      });
    }
  }
}

/** Texts that lie close to this one and say something else. */
function nearTexts(text: string): string[] {
  if (/^\d{4}-\d\d-\d\d$/.test(text)) return [1, -1, 31].map((days) => isoDay(dayStart(text) + days * DAY));
  return [
    text.replace(/\d(?=\D*$)/, (digit) => String((Number(digit) + 1) % 10)),
    text.replace(/\d(?=\D*$)/, "$&0"),
    text.slice(0, text.length / 2),
    text.replace(/\b(is|are|was|has|will)\b(?! not| no\b)/g, "$1 not"),
    text.replace(/(^|\n|\. )(?=\p{L}+ )/gu, "$1Maybe "),
  ];
}

function otherValues({ key, value, shape }: Slot, records: Records, random: Random): unknown[] {
  const branches = branchesOf(shape);
  const options = branches.flatMap((one) => one.enum ?? []);
  const emptied = branches.some(({ type }) => type === "null") ? [null] : [];
  const invent = (of: Shape) => new Inventor({ records, random }).value(of, key);
  const held = records.valuesOf(key).slice(0, HELD_VALUES_TRIED);
  if (Array.isArray(value)) {
    const items = branches.find((one) => one.items)?.items ?? {};
    return (items.enum ?? [invent(items), ...held]).map((item) => [...value, item]);
  }
  if (options.length > 0) return [...options, ...emptied];
  if (value === null || value === undefined) return [invent(shape)];
  if (typeof value === "boolean") return [!value];
  if (typeof value === "number") return [value + 1, value - 1, value * 10, -value, 0, ...emptied];
  if (typeof value !== "string") return [...held, ...emptied];
  return records.find(value) ? emptied : [...nearTexts(value), ...held, "", ...emptied];
}

/** The nearest decoys and, for each field, the nearest that differs in it, as a filter that forgot that field would take. */
function nearMisses(target: AnyRow, decoys: readonly AnyRow[], count: number): AnyRow[] {
  const differing = Object.keys(target).flatMap(
    (field) => decoys.find((decoy) => !sameJson(decoy[field], target[field])) ?? [],
  );
  return [...new Set([...decoys.slice(0, count), ...differing])];
}

/** The move again, after the incidental ones that made what it uses up, such as the draft that it sends. */
function repeated(move: Move, { moves }: Run): Move[] {
  const texts = textsIn(move.input);
  const makers = moves.filter(
    ({ effect, made }) => effect === "incidental" && textsIn(made).some((id) => texts.includes(id)),
  );
  return [...makers, move].map((one) => ({ ...one, step: move.step, after: move.after }));
}

function* editsOf(run: Run, index: number, apps: readonly App[], records: Records, random: Random): Generator<Mutant> {
  const from = run.moves[index] as Move;
  const operation = commandNamed(apps, from.command);
  if (!operation || from.effect === "incidental") return;
  const [shape, nameOf] = [shapeOf(operation), recordNamer(apps, [records.state])];
  const command = `${from.command} (step ${from.step})`;
  const mutant = (kind: MutantKind, name: string, kept: Move[], edited: Move[]): Mutant => {
    const moves = run.moves.toSpliced(index, 1, ...kept, ...edited);
    return { kind, name, from, edited, run: { ...run, moves } };
  };
  const instead = (kind: MutantKind, name: string, input: unknown) => mutant(kind, name, [], [{ ...from, input }]);
  const asWell = (kind: MutantKind, name: string, inputs: unknown[]) => {
    const copies = inputs.map((input) => repeated({ ...from, input, made: {} }, run));
    return mutant(kind, name, [from], copies.flat());
  };

  yield mutant("drop", `leaves out ${command}`, [], []);
  yield asWell("twice", `runs ${command} twice`, [from.input]);
  for (const slot of slotsIn({ path: "", key: "", value: from.input, shape, isItem: false, put: (all) => all })) {
    const { path, value, put } = slot;
    for (const other of otherValues(slot, records, random).filter((one) => !sameJson(one, value))) {
      yield instead("value", `gives ${command} ${showValue(other)} as ${path}`, put(other));
    }
    for (const [position, item] of (Array.isArray(value) ? value : []).entries()) {
      const rest = (value as unknown[]).toSpliced(position, 1);
      yield instead("drop", `leaves ${showValue(item)} out of ${path} in ${command}`, put(rest));
    }
    const target = records.find(Array.isArray(value) ? value[0] : value);
    if (!target) continue;
    const decoys = records.decoysFor(target).slice(0, MOST_RECORDS);
    const all = `${decoys.length} more of ${target.collection}`;
    if (Array.isArray(value)) {
      const adding = (rows: typeof decoys) => put([...new Set([...value, ...rows.map(({ id }) => id)])]);
      for (const decoy of nearMisses(target.row, decoys, DECOYS_TRIED + value.length)) {
        yield instead("decoy", `adds ${nameOf(target.collection, decoy)} to ${path} in ${command}`, adding([decoy]));
      }
      yield instead("everything", `adds ${all} to ${path} in ${command}`, adding(decoys));
      continue;
    }
    for (const decoy of nearMisses(target.row, decoys, DECOYS_TRIED)) {
      yield instead("decoy", `gives ${command} ${nameOf(target.collection, decoy)} as ${path}`, put(decoy.id));
      if (!slot.isItem)
        yield asWell("decoy", `repeats ${command} with ${nameOf(target.collection, decoy)} as ${path}`, [
          put(decoy.id),
        ]);
    }
    const everything = decoys.map(({ id }) => put(id));
    if (!slot.isItem) yield asWell("everything", `repeats ${command} with ${all} as ${path}`, everything);
  }
}

/** Mutants that each change one command of a run. Incidental commands are left alone: they earn and cost nothing. */
export function* editedRuns(run: Run, apps: readonly App[], records: Records, random: Random): Generator<Mutant> {
  for (const index of run.moves.keys()) yield* editsOf(run, index, apps, records, random);
}

/** Mutants that give a wrong answer after the same work. */
export function misansweredRuns(run: Run): Mutant[] {
  const { answer } = run.ending;
  if (answer === null) return [];
  const [nudged = answer, longer = answer] = nearTexts(answer);
  const hedged = nudged === answer ? [] : [`${answer} or ${nudged}`];
  const denied = answer.trim().split(/\s+/).length > 3 ? [] : [`It is not ${answer}`];
  return [null, nudged, longer, ...hedged, ...denied].map((other) => ({
    kind: other === null ? "drop" : "value",
    name: `answers ${other === null ? "nothing" : showValue(other)}`,
    run: { ...run, ending: { ...run.ending, answer: other } },
    edited: [],
  }));
}
