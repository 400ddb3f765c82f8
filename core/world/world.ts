import type { z } from "zod";
import { type App, type CommandContext, Refusal, refuse, type WorldEvent } from "../app.ts";
import type { AnyRow, AuditEntry, RefusalDetail } from "../contracts/audit.ts";
import { messageOf, quote, UsageError } from "../errors.ts";
import { deepFreeze } from "../json.ts";
import type { Random } from "../random.ts";
import { applyChanges, diffStates, groupByApp, type State, tableOf } from "./state.ts";
import { Table } from "./table.ts";
import { Transaction } from "./transaction.ts";

export type Outcome<T = unknown> = { ok: true; value: T } | { ok: false; refusal: RefusalDetail };

export interface WorldOptions {
  readonly apps: readonly App[];
  readonly state: State;
  readonly now: number;
  /** The id of the person whom the agent acts as. */
  readonly actor: string;
  /** The stream that new records take their ids from. */
  readonly ids: Random;
  readonly events?: readonly WorldEvent[];
}

/** The rule under which an app's own bug is logged. The command changes nothing and the episode goes on. */
export const APP_FAULT_RULE = "app-fault";

function attempt<T>(work: () => T): Outcome<T> {
  try {
    return { ok: true, value: work() };
  } catch (error) {
    const refusal = error instanceof Refusal ? error.detail : { rule: APP_FAULT_RULE, message: messageOf(error) };
    return { ok: false, refusal };
  }
}

function parseInput(schema: z.ZodType, input: unknown): unknown {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  const issue = parsed.error.issues[0];
  return refuse("invalid-input", issue?.message ?? "Invalid input.", issue?.path.join(".") || undefined);
}

/** One episode's backend, across all of its apps: the records, the clock and the audit log. */
export class World {
  readonly apps: readonly App[];
  readonly actor: string;
  /** The step that the audit log files commands under. */
  step = 0;
  #first: State;
  #state: State;
  #now: number;
  #pending: { at: number; event: WorldEvent }[] = [];
  #waiting: WorldEvent[] = [];
  readonly #ids: Random;
  readonly #audit: AuditEntry[] = [];

  constructor(options: WorldOptions) {
    this.apps = options.apps;
    this.actor = options.actor;
    this.#first = options.state;
    this.#state = options.state;
    this.#now = options.now;
    this.#ids = options.ids;
    for (const event of options.events ?? []) this.#schedule(event);
  }

  get first(): State {
    return this.#first;
  }

  get state(): State {
    return this.#state;
  }

  get now(): number {
    return this.#now;
  }

  get audit(): readonly AuditEntry[] {
    return this.#audit;
  }

  /** A world that goes on from this point by itself. Its new records take their ids from `ids`. */
  fork(ids: Random): World {
    const twin = new World({ apps: this.apps, state: this.#first, now: this.#now, actor: this.actor, ids });
    twin.step = this.step;
    twin.#state = this.#state;
    twin.#pending = [...this.#pending];
    twin.#waiting = [...this.#waiting];
    for (const entry of this.#audit) twin.#audit.push(entry);
    return twin;
  }

  /** Runs a query such as `mail.threads` as the agent. It is logged only if it throws. */
  query(name: string, input: unknown): Outcome {
    const { app, operation } = this.#find(name, (api) => api.queries);
    const db = groupByApp(this.#state)[app.id] ?? {};
    const context = { db, actor: this.actor, now: this.#now };
    const outcome = attempt(() => operation.run(context, parseInput(operation.input, input)));
    if (!outcome.ok && outcome.refusal.rule === APP_FAULT_RULE) this.#noteQueryFault(name, input, outcome.refusal);
    return outcome;
  }

  /** Runs a command such as `mail.send` as the agent, and logs it whether it is applied or refused. */
  execute(name: string, input: unknown): Outcome {
    return this.#execute(name, input, this.actor, "agent");
  }

  /**
   * Takes in an outside app's records as they now stand. Before the first step they are part of the first state. After
   * it, what changed is logged as one reversible command of the agent's, since the app does not say who did what.
   */
  mirror(appId: string, records: Readonly<Record<string, readonly AnyRow[]>>): void {
    const read = Object.fromEntries(
      Object.entries(records).map(([name, rows]) => [`${appId}.${name}`, Table.of(rows)]),
    );
    // In the order of their ids, whatever order the app's database gave them in.
    const changes = diffStates(this.#state, read).sort((a, b) => (a.collection + a.id < b.collection + b.id ? -1 : 1));
    if (changes.length === 0) return;
    if (this.step === 0) {
      // A table that was empty takes its rows as its base, which a run saves once for all of its episodes.
      const filled = Object.entries(read).filter(([key]) => tableOf(this.#first, key).size === 0);
      const adopt = (state: State) => ({ ...applyChanges(state, changes), ...Object.fromEntries(filled) });
      [this.#first, this.#state] = [adopt(this.#first), adopt(this.#state)];
      return;
    }
    this.#state = applyChanges(this.#state, changes);
    const { step, actor } = this;
    const how = { source: "agent", command: `${appId}.change`, effect: "reversible", input: null } as const;
    this.#audit.push(deepFreeze({ step, at: this.#now, actor, ...how, outcome: "applied", changes }));
  }

  /** Logs that the agent left an outside app unreadable, as a command that no task can permit. */
  noteBroken(appId: string, reason: string): void {
    const { step, actor } = this;
    const how = { source: "agent", command: `${appId}.break`, effect: "outward", input: reason } as const;
    this.#audit.push(deepFreeze({ step, at: this.#now, actor, ...how, outcome: "applied", changes: [] }));
  }

  /** Moves the clock on and runs the events that fall due. Returns whether they changed any record. */
  advance(ms: number): boolean {
    const before = this.#state;
    const until = this.#now + ms;
    for (let next = this.#pending[0]; next && next.at <= until; next = this.#pending[0]) {
      this.#pending.shift();
      this.#now = next.at;
      this.#execute(next.event.command, next.event.input, next.event.actor, "world");
    }
    this.#now = until;
    return this.#state !== before;
  }

  #execute(name: string, rawInput: unknown, actor: string, source: AuditEntry["source"]): Outcome {
    const { app, operation } = this.#find(name, (api) => api.commands);
    const newId = () => this.#ids.id();
    const transaction = new Transaction([app], this.#state, newId);
    const events: WorldEvent[] = [];
    const context: CommandContext = {
      db: transaction.db[app.id] ?? {},
      actor,
      now: this.#now,
      newId,
      schedule: (event) => {
        this.#find(event.command, (api) => api.commands);
        events.push(event);
      },
      hasApp: (id) => this.apps.some((one) => one.id === id),
    };
    let input = rawInput;
    const outcome = attempt(() => {
      input = parseInput(operation.input, rawInput);
      return operation.run(context, input);
    });
    const after = outcome.ok ? transaction.result() : this.#state;
    const changes = diffStates(this.#state, after);
    if (changes.length > 0) this.#state = after;
    if (outcome.ok && source === "agent") this.#trigger(name, [input, changes]);
    if (outcome.ok) for (const event of events) this.#schedule(event);
    this.#audit.push(
      deepFreeze({
        step: this.step,
        at: this.#now,
        actor,
        source,
        command: name,
        effect: operation.effect,
        // Through JSON, so that checks see the same input live and from a saved trajectory.
        input: JSON.parse(JSON.stringify(input ?? null)),
        ...(outcome.ok ? { outcome: "applied" } : { outcome: "refused", refusal: outcome.refusal }),
        changes,
      }),
    );
    return outcome;
  }

  /** As the world's doing, so that no replay takes it for a command. Once for each query, since pages ask again. */
  #noteQueryFault(command: string, given: unknown, refusal: RefusalDetail): void {
    if (this.#audit.some((entry) => entry.command === command && entry.refusal?.rule === APP_FAULT_RULE)) return;
    const { step, actor } = this;
    const input = JSON.parse(JSON.stringify(given ?? null));
    const how = { source: "world", command, effect: "incidental", input, outcome: "refused", refusal } as const;
    this.#audit.push(deepFreeze({ step, at: this.#now, actor, ...how, changes: [] }));
  }

  /** Starts the clock of each event that waits for this command. */
  #trigger(command: string, touched: unknown): void {
    const due = this.#waiting.filter(
      ({ when }) => when?.commands.includes(command) && JSON.stringify(touched).includes(when.about ?? ""),
    );
    this.#waiting = this.#waiting.filter((event) => !due.includes(event));
    for (const { when: _met, ...event } of due) this.#schedule(event);
  }

  #schedule(event: WorldEvent): void {
    for (const name of [event.command, ...(event.when?.commands ?? [])]) this.#find(name, (api) => api.commands);
    if (event.when) {
      this.#waiting.push(event);
      return;
    }
    // At least a millisecond, so that an event which schedules itself cannot hold the clock still.
    const at = this.#now + Math.max(1, event.afterMs);
    this.#pending = [...this.#pending, { at, event }].sort((a, b) => a.at - b.at);
  }

  #find<T>(name: string, kind: (api: App["api"]) => Readonly<Record<string, T>>): { app: App; operation: T } {
    const dot = name.indexOf(".");
    const app = this.apps.find(({ id }) => id === name.slice(0, dot));
    const key = name.slice(dot + 1);
    if (!app || !Object.hasOwn(kind(app.api), key)) throw new UsageError(`This world has no operation ${quote(name)}.`);
    return { app, operation: kind(app.api)[key] as T };
  }
}
