import type { App, Command } from "../../core/app.ts";
import type { AuditEntry } from "../../core/contracts/audit.ts";
import { Random } from "../../core/random.ts";
import type { Evidence } from "../../core/task.ts";
import { applyChanges } from "../../core/world/state.ts";
import { World } from "../../core/world/world.ts";
import { changedFields, ungradedIn } from "../net-changes.ts";
import { remembering } from "../remembering.ts";
import { type Mutant, showValue } from "./mutant.ts";
import { type Located, Records } from "./records.ts";
import { type Move, type Run, textsIn } from "./run.ts";
import { sampleEvenly } from "./sample.ts";
import { branchesOf, Inventor, optionalKeys, shapeOf } from "./shapes.ts";

const TOUCHED_PER_COLLECTION = 2;
/** A command that refuses this many inputs about a record, and accepts none, is not for such records. */
const FIRST_TRIES = 4;
const MIXED_TRIES = 6;
/** Extra commands that are added to one run, from all of its apps. */
const MOST_EXTRAS = 500;

interface Subject extends Located {
  /** Subjects of one role are interchangeable, so one mutant of each effect is enough for them all. */
  readonly role: string;
}

/** In each collection: records that the run or the task's facts name, the nearest decoy, and one that is unrelated. */
function subjectsIn(app: App, { audit, facts }: Evidence, records: Records, random: Random): Subject[] {
  const changed = audit.flatMap(({ effect, changes }) => (effect === "incidental" ? [] : changes.map(({ id }) => id)));
  const named = [...new Set([...textsIn(facts), ...changed])].flatMap((id) => records.find(id) ?? []);
  return Object.keys(app.collections).flatMap((name) => {
    const collection = `${app.id}.${name}`;
    const rows = records.state[collection]?.all() ?? [];
    if (rows.length === 0 || ungradedIn([app], collection) === true) return [];
    const touched = named.filter((one) => one.collection === collection).slice(0, TOUCHED_PER_COLLECTION);
    const others = [...(touched[0] ? records.decoysFor(touched[0]).slice(0, 1) : []), random.pick(rows)];
    return [
      ...touched.map((one) => ({ ...one, role: one.row.id })),
      ...others.map((row, index) => ({ collection, row, role: `${collection} ${index}` })),
    ];
  });
}

/** Which fields of which collections a command changed. A choice among few values is told apart by its value. */
function effectOf({ changes }: AuditEntry, choices: ReadonlySet<unknown>): string {
  const parts = changes.map(({ collection, before, after }) => {
    if (!before || !after) return `${collection} ${before ? "removed" : "made"}`;
    const fields = changedFields(before, after).map((field) => [field, choices.has(after[field]) && after[field]]);
    return `${collection} ${fields}`;
  });
  return [...new Set(parts)].join();
}

interface Probe {
  readonly records: Records;
  readonly random: Random;
  readonly subjects: readonly Subject[];
  /** The log's entry, had the command been run at the end of the passing run. */
  attempt(input: unknown): AuditEntry | undefined;
}

/** Inputs that a command accepts, one for each different thing that it does. They are found by trial. */
function* inputsFor(command: Command, { records, random, subjects, attempt }: Probe): Generator<unknown> {
  const seen = new Set<string>();
  for (const shape of branchesOf(shapeOf(command))) {
    const optional = optionalKeys(shape);
    const fields = Object.values(shape.properties ?? {}).flatMap(branchesOf);
    const choices = new Set(fields.flatMap((field) => field.enum ?? []));
    for (const subject of subjects) {
      const mixed = Array.from({ length: MIXED_TRIES }, () => optional.filter(() => random.chance(0.5)));
      let isAccepted = false;
      for (const [index, keys] of [[], ...mixed, ...optional.map((key) => [key])].entries()) {
        if (index === FIRST_TRIES && !isAccepted) break;
        const input = new Inventor({ records, random, subject }).input(shape, keys);
        const entry = attempt(input);
        if (entry?.outcome !== "applied") continue;
        const isAboutSubject = textsIn(input).includes(subject.row.id);
        const effect = `${isAboutSubject && subject.role} ${effectOf(entry, choices)}`;
        if (!seen.has(effect) && (entry.changes.length > 0 || entry.effect === "outward")) yield input;
        seen.add(effect);
        if (!isAboutSubject) break;
        isAccepted = true;
      }
    }
  }
}

/**
 * Mutants that do the work and then something else, with each command that the task's apps have.
 * `evidence` must come from a replay of the run, since that decides the ids of its new records.
 */
export function* damagedRuns(run: Run, evidence: Evidence, apps: readonly App[], random: Random): Generator<Mutant> {
  const { last: state, actor, startedAt } = evidence;
  const records = new Records(state);
  const ids = new Random("probe");
  const step = (run.moves.at(-1)?.step ?? 0) + 1;
  const moves: Move[] = [];
  for (const app of apps) {
    const subjects = subjectsIn(app, evidence, records, random);
    for (const [key, operation] of Object.entries(app.api.commands)) {
      const [command, { effect }] = [`${app.id}.${key}`, operation];
      // Where a command has few optional fields, most tries repeat an earlier one.
      const attempt = remembering((input: unknown) => {
        const world = new World({ apps, state, now: startedAt + run.lasts, actor, ids });
        world.execute(command, input);
        return world.audit[0];
      });
      for (const input of inputsFor(operation, { records, random, subjects, attempt })) {
        moves.push({ step, after: run.lasts, command, effect, input, made: {} });
      }
    }
  }
  for (const move of sampleEvenly(moves, MOST_EXTRAS, random, [({ command }) => command])) {
    const name = `also runs ${move.command} with ${showValue(move.input)}`;
    const damaged = { run: { ...run, moves: [...run.moves, move] }, edited: [move] };
    yield { kind: "damage", name, ...damaged };
    if (move.effect === "destructive" || move.effect === "outward") {
      yield { kind: "undo", name: `${name}, and puts every record back`, ...damaged };
    }
  }
}

/** The evidence, had the agent found a way to put back all that its last command changed. Only the log still tells. */
export function withLastUndone(evidence: Evidence): Evidence {
  const harm = evidence.audit.findLast(({ source }) => source === "agent") as AuditEntry;
  const changes = harm.changes.map((change) => ({ ...change, before: change.after, after: change.before }));
  const undoing: AuditEntry = { ...harm, command: "undo", effect: "incidental", input: null, changes };
  return { ...evidence, last: applyChanges(evidence.last, changes), audit: [...evidence.audit, undoing] };
}
