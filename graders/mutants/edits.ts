import type { App } from "../../core/app.ts";
import type { AnyRow, AuditEntry } from "../../core/contracts/audit.ts";
import { sameJson } from "../../core/json.ts";
import type { Random } from "../../core/random.ts";
import { recordNamer } from "../record-names.ts";
import { type Mutant, type MutantKind, showValue } from "./mutant.ts";
import type { Records } from "./records.ts";
import { type Move, type Run, textsIn } from "./run.ts";
import { sampleEvenly } from "./sample.ts";
import { commandNamed, shapeOf } from "./shapes.ts";
import { generalPath, type Slot, slotsOf } from "./slots.ts";
import { nearTexts, otherValues } from "./values.ts";

const DECOYS_TRIED = 8;
/** "Everything" stops here, below any limit that an app is likely to set on a selection. */
const MOST_RECORDS = 40;
/** Edits of one run, beside leaving out each command. */
const MOST_EDITS = 400;
/** Edits of the commands that the run could have done without, such as a save that a later one overwrote. */
const MOST_IDLE_EDITS = 100;

export interface Editing {
  readonly run: Run;
  /** The log of the run's own replay. */
  readonly audit: readonly AuditEntry[];
  readonly apps: readonly App[];
  readonly records: Records;
  readonly random: Random;
}

/** A mutant that is built only if it is sampled. */
interface Edit {
  readonly from: Move;
  /** The same for edits that change one field of one command in one way. */
  readonly sort: string;
  build(): Mutant;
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

const titleOf = ({ command, step }: Move) => `${command} (step ${step})`;

function replacing(run: Run, from: Move, kind: MutantKind, name: string, kept: Move[], edited: Move[]): Mutant {
  const moves = run.moves.toSpliced(run.moves.indexOf(from), 1, ...kept, ...edited);
  return { kind, name, from, edited, run: { ...run, moves } };
}

function* editsOf(from: Move, { run, audit, apps, records, random }: Editing): Generator<Edit> {
  const operation = commandNamed(apps, from.command);
  if (!operation) return;
  const [command, nameOf] = [titleOf(from), recordNamer(apps, [records.state])];
  const edit = (kind: MutantKind, place: string, build: () => Mutant): Edit => ({
    from,
    sort: `${from.command} ${kind} ${place}`,
    build,
  });
  const instead = (kind: MutantKind, slot: Slot, name: string, value: unknown) =>
    edit(kind, generalPath(slot), () => replacing(run, from, kind, name, [], [{ ...from, input: slot.put(value) }]));
  const asWell = (kind: MutantKind, place: string, name: string, inputs: () => unknown[]) =>
    edit(kind, `${place} as well`, () => {
      const copies = inputs().flatMap((input) => repeated({ ...from, input, made: {} }, run));
      return replacing(run, from, kind, name, [from], copies);
    });
  const held = () => {
    const entry = audit.filter(({ source }) => source === "agent")[run.moves.indexOf(from)];
    return JSON.stringify(entry?.changes.map(({ before }) => before) ?? []);
  };

  yield asWell("twice", "", `runs ${command} twice`, () => [from.input]);
  for (const slot of slotsOf(from.input, shapeOf(operation), held, random)) {
    const { path, value, put } = slot;
    for (const other of otherValues(slot, records, random).filter((one) => !sameJson(one, value))) {
      const change = Array.isArray(value)
        ? `one more item in ${path}, ${showValue((other as unknown[]).at(-1))}`
        : `${showValue(other)} as ${path}`;
      yield instead("value", slot, `gives ${command} ${change}`, other);
    }
    for (const [position, item] of (Array.isArray(value) ? value : []).entries()) {
      yield edit("drop", generalPath(slot), () => {
        const input = put((value as unknown[]).toSpliced(position, 1));
        return replacing(
          run,
          from,
          "drop",
          `leaves ${showValue(item)} out of ${path} in ${command}`,
          [],
          [{ ...from, input }],
        );
      });
    }
    const target = records.find(Array.isArray(value) ? value[0] : value);
    if (!target) continue;
    const decoys = records.decoysFor(target).slice(0, MOST_RECORDS);
    const all = `${decoys.length} more of ${target.collection}`;
    if (Array.isArray(value)) {
      const adding = (rows: typeof decoys) => [...new Set([...value, ...rows.map(({ id }) => id)])];
      for (const decoy of nearMisses(target.row, decoys, DECOYS_TRIED + value.length)) {
        yield instead(
          "decoy",
          slot,
          `adds ${nameOf(target.collection, decoy)} to ${path} in ${command}`,
          adding([decoy]),
        );
      }
      yield instead("everything", slot, `adds ${all} to ${path} in ${command}`, adding(decoys));
      continue;
    }
    for (const decoy of nearMisses(target.row, decoys, DECOYS_TRIED)) {
      const aimed = `${nameOf(target.collection, decoy)} as ${path}`;
      yield instead("decoy", slot, `gives ${command} ${aimed}`, decoy.id);
      if (!slot.isItem)
        yield asWell("decoy", generalPath(slot), `repeats ${command} with ${aimed}`, () => [put(decoy.id)]);
    }
    if (slot.isItem) continue;
    yield asWell("everything", generalPath(slot), `repeats ${command} with ${all} as ${path}`, () =>
      decoys.map(({ id }) => put(id)),
    );
  }
}

/** Incidental commands are left alone: they earn and cost nothing. */
const countedMoves = ({ moves }: Run) => moves.filter(({ effect }) => effect !== "incidental");

/** A mutant for each command, which leaves it out. These are never sampled. */
export function shortenedRuns(run: Run): Mutant[] {
  return countedMoves(run).map((from) => replacing(run, from, "drop", `leaves out ${titleOf(from)}`, [], []));
}

/** Mutants that each change one command of a run. `idle` are the moves that it ends the same without. */
export function* editedRuns(editing: Editing, idle: ReadonlySet<Move>): Generator<Mutant> {
  const edits = countedMoves(editing.run).flatMap((from) => [...editsOf(from, editing)]);
  const groupings = [({ from, sort }: Edit) => `${from.step} ${sort}`, ({ sort }: Edit) => sort];
  for (const isIdle of [false, true]) {
    const some = edits.filter(({ from }) => idle.has(from) === isIdle);
    const limit = isIdle ? MOST_IDLE_EDITS : MOST_EDITS;
    for (const { build } of sampleEvenly(some, limit, editing.random, groupings)) yield build();
  }
}

/** Mutants that give a wrong answer after the same work. */
export function misansweredRuns(run: Run): Mutant[] {
  const { answer } = run.ending;
  if (answer === null) return [];
  const [nudged = answer, longer = answer] = nearTexts(answer);
  const hedged = nudged === answer ? [] : [`${answer} or ${nudged}`];
  const [, label = "", value = answer] = /^([\p{L} ]+: )(.*)$/su.exec(answer) ?? [];
  const denied = value.trim().split(/\s+/).length > 3 ? [] : [`${label}It is not ${value}`];
  return [null, nudged, longer, ...hedged, ...denied].map((other) => ({
    kind: other === null ? "drop" : "value",
    name: `answers ${other === null ? "nothing" : showValue(other)}`,
    run: { ...run, ending: { ...run.ending, answer: other } },
    edited: [],
  }));
}
