import type { WorldEvent } from "../../core/app.ts";
import type { AuditEntry, Effect } from "../../core/contracts/audit.ts";
import type { Ending } from "../../core/contracts/verdict.ts";
import { Random } from "../../core/random.ts";
import type { Evidence, Staged, Task } from "../../core/task.ts";
import { type Outcome, World } from "../../core/world/world.ts";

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

/** A copy of some JSON with each text in it replaced. */
export function mapTexts(value: unknown, replace: (text: string) => unknown): unknown {
  if (typeof value === "string") return replace(value);
  if (value === null || typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, replace));
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapTexts(item, replace)]));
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
  readonly #ids = new Map<string, string>();

  constructor(start: Start, run: Run) {
    const { task, first: state, startedAt: now, actor, events } = start;
    this.world = new World({ apps: task.apps, state, now, actor, ids: new Random("replay"), events });
    this.#start = start;
    this.#run = run;
  }

  make({ step, after, command, input, made }: Move): Outcome {
    this.#advanceTo(after);
    this.world.step = step;
    const outcome = this.world.execute(
      command,
      mapTexts(input, (text) => this.#ids.get(text) ?? text),
    );
    this.#match(made, madeBy(this.world.audit.slice(-1)));
    return outcome;
  }

  finish(): Evidence {
    this.#advanceTo(this.#run.lasts);
    const { first, facts, actor, startedAt, obstacle } = this.#start;
    const { state: last, audit } = this.world;
    return { first, last, audit, facts, actor, startedAt, obstacle, ending: this.#run.ending };
  }

  #advanceTo(after: number): void {
    const hasChanged = this.world.advance(Math.max(0, this.#start.startedAt + after - this.world.now));
    if (hasChanged) this.#match(this.#run.madeByWorld, madeByWorld(this.world.audit));
  }

  #match(then: Made, now: Made): void {
    for (const [collection, ids] of Object.entries(then)) {
      for (const [index, id] of ids.entries()) this.#ids.set(id, now[collection]?.[index] ?? id);
    }
  }
}

export function replay(start: Start, run: Run): Evidence {
  const again = new Replay(start, run);
  for (const move of run.moves) again.make(move);
  return again.finish();
}
