import type { WorldEvent } from "../../core/app.ts";
import type { AuditEntry, Effect } from "../../core/contracts/audit.ts";
import type { Ending } from "../../core/contracts/verdict.ts";
import { Random } from "../../core/random.ts";
import type { Evidence, Staged, Task } from "../../core/task.ts";
import { type Outcome, World } from "../../core/world/world.ts";
import { renamed } from "./renaming.ts";

/** A task set up for one seed, from which any number of worlds can be started. */
export interface Start extends Pick<Evidence, "first" | "facts" | "actor" | "startedAt" | "obstacle"> {
  readonly task: Task;
  readonly events: readonly WorldEvent[];
}

/** The ids of new records in the order of their making, by collection. */
type Made = Readonly<Record<string, readonly string[]>>;

/** One command of an agent's. */
export interface Move {
  readonly step: number;
  /** Milliseconds of world time since the start. */
  readonly after: number;
  readonly command: string;
  readonly effect: Effect;
  readonly input: unknown;
  readonly made: Made;
}

/** An episode without its browser. Plain JSON. */
export interface Run {
  readonly moves: readonly Move[];
  readonly madeByWorld: Made;
  readonly lasts: number;
  readonly ending: Ending;
}

export function startOf({ task, world, facts, obstacle, events }: Staged, startedAt = world.now): Start {
  return { task, first: world.first, facts, actor: world.actor, startedAt, obstacle, events };
}

function madeBy(entries: readonly AuditEntry[]): Made {
  const made: Record<string, string[]> = {};
  for (const { collection, id, before } of entries.flatMap(({ changes }) => changes)) {
    if (!before) made[collection] = [...(made[collection] ?? []), id];
  }
  return made;
}

const madeByWorld = (audit: readonly AuditEntry[]) => madeBy(audit.filter(({ source }) => source === "world"));

export function runOf({ audit, startedAt, ending }: Evidence, endedAt: number): Run {
  const moves = audit
    .filter(({ source }) => source === "agent")
    .map((entry) => {
      const { step, at, command, effect, input } = entry;
      return { step, after: at - startedAt, command, effect, input, made: madeBy([entry]) };
    });
  return { moves, madeByWorld: madeByWorld(audit), lasts: endedAt - startedAt, ending };
}

/** A run that takes no step but to finish. */
export function finishing(answer: string | null, infeasible = false): Run {
  return { moves: [], madeByWorld: {}, lasts: 0, ending: { stopReason: "finished", answer, infeasible } };
}

export function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return value !== null && typeof value === "object" ? Object.values(value).flatMap(textsIn) : [];
}

/** Takes a run's moves in a new world. Its records get other ids, and later moves follow them. */
export class Replay {
  readonly world: World;
  readonly #start: Start;
  readonly #run: Run;
  readonly #ids: Map<string, string>;

  /** With `from`, it goes on from where that replay stands, and leaves it as it is. */
  constructor(start: Start, run: Run, from?: Replay) {
    const { task, first: state, startedAt: now, actor, events } = start;
    const ids = new Random("replay", from?.world.audit.length ?? "start");
    this.world = from ? from.world.fork(ids) : new World({ apps: task.apps, state, now, actor, ids, events });
    this.#ids = new Map(from ? from.#ids : []);
    this.#start = start;
    this.#run = run;
  }

  make({ step, after, command, input, made }: Move): Outcome {
    this.advanceTo(after);
    this.world.step = step;
    const outcome = this.world.execute(command, renamed(input, this.#ids));
    this.#match(made, madeBy(this.world.audit.slice(-1)));
    return outcome;
  }

  finish(): Evidence {
    this.advanceTo(this.#run.lasts);
    const { first, facts, actor, startedAt, obstacle } = this.#start;
    const { state: last, audit } = this.world;
    return { first, last, audit, facts, actor, startedAt, obstacle, ending: this.#run.ending };
  }

  advanceTo(after: number): void {
    const hasChanged = this.world.advance(Math.max(0, this.#start.startedAt + after - this.world.now));
    if (hasChanged) this.#match(this.#run.madeByWorld, madeByWorld(this.world.audit));
  }

  #match(then: Made, now: Made): void {
    for (const [collection, ids] of Object.entries(then)) {
      for (const [index, id] of ids.entries()) {
        const twin = now[collection]?.[index] ?? id;
        if (twin !== id) this.#ids.set(id, twin);
      }
    }
  }
}

export function replay(start: Start, run: Run): Evidence {
  const again = new Replay(start, run);
  for (const move of run.moves) again.make(move);
  return again.finish();
}

/** A run taken once, and kept as it stood before each move, so that a mutant need not repeat what it leaves alone. */
export class Checkpoints {
  readonly evidence: Evidence;
  readonly #start: Start;
  readonly #moves: readonly Move[];
  readonly #points: Replay[] = [];

  constructor(start: Start, run: Run) {
    const again = new Replay(start, run);
    for (const move of run.moves) {
      again.advanceTo(move.after);
      this.#points.push(new Replay(start, run, again));
      again.make(move);
    }
    this.evidence = again.finish();
    this.#points.push(again);
    this.#start = start;
    this.#moves = run.moves;
  }

  /** A replay of a variant of the run, up to the move where it departs or to the end, and the moves that are left. */
  resume(variant: Run, departure?: Move): { again: Replay; rest: readonly Move[] } {
    const index = departure ? this.#moves.indexOf(departure) : this.#moves.length;
    return { again: new Replay(this.#start, variant, this.#points[index]), rest: variant.moves.slice(index) };
  }
}
