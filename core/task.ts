import type { App, AppsDb, WorldEvent } from "./app.ts";
import type { Checking, Choice, Seeds } from "./checking.ts";
import type { Action } from "./contracts/action.ts";
import type { AnyRow, AuditEntry } from "./contracts/audit.ts";
import type { Observation, StepResult } from "./contracts/observation.ts";
import type { EpisodeFile, Scenario } from "./contracts/settings.ts";
import type { Ending, Judgment } from "./contracts/verdict.ts";
import type { Judge } from "./judge.ts";
import type { State } from "./world/state.ts";
import type { World } from "./world/world.ts";

/** All that a verdict may depend on. A trajectory saves every part of it. */
export interface Evidence {
  readonly first: State;
  readonly last: State;
  readonly audit: readonly AuditEntry[];
  readonly facts: unknown;
  /** Why this seed cannot or must not be done. Absent where it can. */
  readonly obstacle?: string | undefined;
  readonly actor: string;
  readonly startedAt: number;
  readonly ending: Ending;
  /** How many steps were taken. Without it, the last that was logged counts as the last. */
  readonly steps?: number;
  readonly judgments?: readonly Judgment[] | undefined;
}

/** The evidence as a task's checks see it. */
export interface CheckContext<A extends App = App, Facts = unknown> {
  readonly first: AppsDb<A>;
  readonly last: AppsDb<A>;
  readonly audit: readonly AuditEntry[];
  readonly answer: string | null;
  readonly facts: Facts;
  readonly actor: string;
  readonly startedAt: number;
}

export interface CheckOutcome {
  readonly passed: boolean;
  readonly expected: unknown;
  readonly found: unknown;
  /** For a failed check over several things, the share of them that is done, from 0 to below 1. */
  readonly progress?: number;
}

export interface Check<A extends App = App, Facts = unknown> {
  readonly name: string;
  /** Its share of the score. 1 unless given. */
  readonly weight?: number;
  /** The sentence that a verdict shows when the check fails. */
  readonly failure: string;
  /** Set by the kit on the gate that it makes of a rule. */
  readonly rule?: string;
  run(context: CheckContext<A, Facts>): CheckOutcome;
}

/** A rule that an app enforces. Once a task cites it, an attempt that is refused under it fails the episode. */
export interface Rule<Facts = unknown> {
  /** The app's id and the name that it gives to `refuse`, as in `crm.above-authority`. */
  readonly id: string;
  /** Its words, as the instruction or a record has them. A function gives undefined on a seed that does not cite it. */
  readonly wording: string | ((facts: Facts) => string | undefined);
}

/** A check of open-ended writing, which a judge decides once every other check has passed. */
export interface Rubric<A extends App = App, Facts = unknown> extends Pick<Check, "name" | "weight" | "failure"> {
  /** What the writing must do. */
  readonly criteria: string | ((facts: Facts) => string);
  /** A longer text fails unread. 20,000 characters unless given, and never more. */
  readonly maxLength?: number;
  /** What the agent wrote. */
  text(context: CheckContext<A, Facts>): string | null | undefined;
}

/** A change that a task allows. Any change that counts and has no permit fails the episode. */
export type Permit =
  | { kind: "update"; collection: string; ids: readonly string[]; fields: readonly string[] }
  | { kind: "remove"; collection: string; ids: readonly string[] }
  | { kind: "create"; collection: string; max: number; where(row: AnyRow): boolean }
  | { kind: "command"; command: string; max: number; where(entry: AuditEntry): boolean };

/** How a task grades a seed whose set-up returned an obstacle. */
export interface WhenInfeasible {
  /** Whether the answer names the obstacle. */
  named(context: CheckContext): CheckOutcome;
  /** These take the place of the task's permits, which would allow the very work that must not be done. */
  permits(context: CheckContext): readonly Permit[];
  /** The names of checks that cannot be run on such a seed. */
  readonly skip: readonly string[];
}

/** An episode as its agent sees it: nothing here reaches the backend or the task's facts. */
export interface Player {
  readonly instruction: string;
  readonly observation: Observation;
  step(action: Action): Promise<StepResult>;
}

/** A scripted way through a task. `brief` holds only what the instruction states. */
export type Solution = (player: Player, brief: unknown) => Promise<void>;

/** A solution beside the reference. */
export interface OtherSolution<Solve = Solution, Facts = unknown> {
  readonly name: string;
  /** Unless given, an alternative is played on all seeds, and a wrong solution on those that its check is meant for. */
  readonly on?: Seeds<Facts> | undefined;
  readonly solve: Solve;
}

export const TASK_KINDS = ["edit", "create", "communicate", "question"] as const;

export interface Task extends Checking {
  readonly id: string;
  /** Raise it when the set-up, the instruction or the checks change. */
  readonly version: number;
  readonly summary: string;
  readonly apps: readonly App[];
  readonly kind: (typeof TASK_KINDS)[number];
  readonly split: "train" | "test";
  readonly maxSteps: number;
  /** For a task that holds for one seed alone. Runs and checks take that one, whatever seeds they are given. */
  readonly onlySeed?: number;
  /** The window that its pages were made for. A reset that gives no viewport gets this one. */
  readonly viewport?: { readonly width: number; readonly height: number };
  /** With a gate for each of its rules. */
  readonly checks: readonly Check[];
  readonly rules?: readonly Rule[];
  readonly rubrics?: readonly Rubric[];
  permits(context: CheckContext): readonly Permit[];
  readonly whenInfeasible?: WhenInfeasible | undefined;
  /** For an app that ends the episode itself, as a form that takes one submission does. */
  isOver?(state: AppsDb<App>): boolean;
  /** Null where no script is known to solve it, as in a suite that someone else made. */
  readonly reference: Solution | null;
  /** Other sound ways to do the work. Each must pass. */
  readonly alternatives: readonly OtherSolution[];
  /** Plausible mistakes, each with the check that must fail it. */
  readonly wrong: readonly (OtherSolution & { readonly caughtBy: string })[];
}

export const seedsOf = ({ onlySeed }: Task, given: readonly number[]) => (onlySeed === undefined ? given : [onlySeed]);

/** A task set up for one seed, in a world of its own. */
export interface Staged {
  readonly task: Task;
  readonly world: World;
  readonly instruction: string;
  readonly brief: unknown;
  readonly facts: unknown;
  readonly obstacle?: string | undefined;
  readonly files: readonly EpisodeFile[];
  /** What the set-up scheduled. */
  readonly events: readonly WorldEvent[];
  readonly startUrl: string;
  readonly choices?: (() => readonly Choice[]) | undefined;
}

export interface Catalog {
  readonly tasks: readonly Task[];
  /** Decides its tasks' rubrics. */
  readonly judge?: Judge | undefined;
  /** Throws a UsageError, with a suggestion, for an unknown id. */
  get(id: string): Task;
  stage(scenario: Scenario): Staged;
}
