/** What apps and tasks declare for `workgym check`. No episode and no verdict depends on any of it. */

import type { App, AppsDb, Collections, Db, RowOf } from "./app.ts";
import type { Row } from "./world/table.ts";

export interface DetourContext<C extends Collections = Collections> {
  /** The records as they stand when the detour begins. */
  readonly db: Db<C>;
  /** One of these records: by turns one that the solution works on, and one that it does not. */
  pick<R extends Row>(rows: readonly R[]): R;
  /** Runs one of the app's commands, named without the app, and returns its result. */
  run<Result = void>(command: string, input: unknown): Result;
}

/** Something harmless that an agent may do on its way. A sound solution must still pass with it mixed in. */
export interface Detour<C extends Collections = Collections> {
  readonly name: string;
  take(context: DetourContext<C>): void;
}

// A method's type, so that a function of a task's own facts is accepted where any facts are.
type TestOfFacts<Facts> = { test(facts: Facts): boolean }["test"];

/** The seeds on which a scripted solution makes sense. */
export type Seeds<Facts = unknown> = "all" | "feasible" | "infeasible" | TestOfFacts<Facts>;

/** What an agent could settle on: an answer, or the commands that do the work to one record. */
export type Candidate = string | readonly { readonly command: string; readonly input: unknown }[];

/** Look-alikes that an agent must choose among, of which any number may be right. */
export interface Choice {
  /** What is picked, such as "deals to move". Choices of one name are counted together. */
  readonly name: string;
  /** For each look-alike, from the oldest or first to the newest or last. */
  readonly areRight: readonly boolean[];
}

export interface CandidateContext<A extends App = App, Facts = unknown> {
  readonly first: AppsDb<A>;
  readonly facts: Facts;
}

type PartsOf<Prefix extends string, C extends Collections> = {
  [K in keyof C & string]: `${Prefix}.${K}` | `${Prefix}.${K}.${keyof RowOf<C[K]> & string}`;
}[keyof C & string];

/** A field such as `crm.deals.nextStep`, a collection for whether a record exists, a command, or the answer. */
export type Part<A extends App = App> =
  (A extends App ? PartsOf<A["id"], A["collections"]> | `command ${A["id"]}.${string}` : never) | "answer";

/** One way in which a run ended otherwise than the passing run. */
export interface Difference {
  readonly part: string;
  /** The record, for a person to read. Null for a command or the answer. */
  readonly record: string | null;
  readonly expected: unknown;
  readonly found: unknown;
}

/** Says that a run which differs from a sound one only in these parts deserves its pass. */
export interface Excuse<A extends App = App, Facts = unknown> {
  readonly parts: readonly Part<A>[];
  readonly because: string;
  /** Narrows the excuse to some values. */
  when?(difference: Difference, context: CandidateContext<A, Facts>): boolean;
}

export interface Checking<A extends App = App, Facts = unknown> {
  /** All that could be taken for the right result, the right one among them, from the oldest to the newest. */
  candidates?(context: CandidateContext<A, Facts>): readonly Candidate[];
  /** Why the task has neither candidates nor choices. */
  readonly noChoiceBecause?: string | undefined;
  readonly excuses?: readonly Excuse<A, Facts>[] | undefined;
}
