import type { AppsDb, WorldEvent, WritableAppsDb } from "../../core/app.ts";
import type { Checking, Choice } from "../../core/checking.ts";
import type { Difficulty, EpisodeFile } from "../../core/contracts/settings.ts";
import type { Random } from "../../core/random.ts";
import type {
  Check,
  CheckContext,
  CheckOutcome,
  OtherSolution,
  Permit,
  Rubric,
  Rule,
  Solution,
  Task,
} from "../../core/task.ts";
import { type PermitBuilder, permitBuilder } from "../../graders/permits.ts";
import { checkOf } from "../../graders/rules.ts";
import type { Company } from "../../sim-apps/company/types.ts";
import { assertSound, callerOf, subjectOf } from "../../sim-apps/kit/authoring.ts";
import type { SimApp } from "../../sim-apps/kit/define-app.ts";
import { Screen } from "./screen.ts";
import { taskSchema } from "./task-schema.ts";

export interface SetupContext<A extends SimApp> {
  /** The company's records, by app. What is written here is part of the first state. */
  readonly db: WritableAppsDb<A>;
  readonly company: Company;
  readonly random: Random;
  readonly difficulty: Difficulty;
}

export interface Situation<Brief, Facts, A extends SimApp = SimApp> {
  /** A function gets the first state, for an outside app whose own page or data decides the request. */
  readonly instruction: string | ((first: AppsDb<A>) => string);
  /** What the instruction states, for scripted solutions. Every text in it must occur in the instruction. */
  readonly brief: Brief;
  /** What the checks need and the agent is not told. Plain JSON, saved with the trajectory. */
  readonly facts: Facts;
  /** Makes this seed infeasible: a sentence on why it cannot or must not be done. The agent is not told. */
  readonly obstacle?: string | undefined;
  /** A path in the task's first app. `/` unless given. */
  readonly start?: string;
  readonly files?: readonly EpisodeFile[];
  readonly events?: readonly WorldEvent[];
  /** Called only by `workgym check`, so that a reset does not pay for it. */
  readonly choices?: () => readonly Choice[];
}

// A method's type, so that a function with annotated parameters is accepted before `Brief` has been inferred.
type Script<Brief> = { run(screen: Screen, brief: Brief): Promise<void> }["run"];

interface TaskDefinition<A extends SimApp, Brief, Facts>
  extends Pick<Task, "id" | "version" | "summary" | "kind" | "maxSteps" | "onlySeed" | "viewport">,
    Checking<A, NoInfer<Facts>> {
  /** The episode starts in the first. */
  readonly apps: readonly A[];
  readonly split?: Task["split"];
  setup(context: SetupContext<A>): Situation<Brief, Facts, A>;
  readonly checks: readonly Omit<Check<A, NoInfer<Facts>>, "rule">[];
  /** Rules under which a refused attempt fails the episode. */
  readonly rules?: readonly Rule<NoInfer<Facts>>[];
  readonly rubrics?: readonly Rubric<A, NoInfer<Facts>>[];
  permits(permit: PermitBuilder<A>, context: CheckContext<A, NoInfer<Facts>>): readonly Permit[];
  /** How to grade a seed whose set-up returns an `obstacle`. */
  readonly whenInfeasible?: {
    /** Whether the answer names the obstacle. */
    named(context: CheckContext<A, NoInfer<Facts>>): CheckOutcome;
    /** What an agent may fairly change before it meets the obstacle. Nothing unless given. */
    permits?(permit: PermitBuilder<A>, context: CheckContext<A, NoInfer<Facts>>): readonly Permit[];
    /** The names of checks that cannot be run on such a seed. */
    readonly skip?: readonly string[];
  };
  /** Asked after each step, for an app that ends the episode itself. */
  isOver?(state: AppsDb<A>): boolean;
  /** Null where no script is known to solve it. Then `wrong` may be empty. */
  readonly reference: Script<NoInfer<Brief>> | null;
  readonly alternatives?: readonly OtherSolution<Script<NoInfer<Brief>>, NoInfer<Facts>>[];
  readonly wrong: readonly (OtherSolution<Script<NoInfer<Brief>>, NoInfer<Facts>> & { caughtBy: string })[];
}

export interface TaskFamily extends Task {
  readonly apps: readonly SimApp[];
  /** The stack of the call that defined it, by which a mistake is traced to its line. */
  readonly definedAt: string;
  setup(context: SetupContext<SimApp>): Situation<unknown, unknown>;
}

export function defineTask<A extends SimApp, Brief, Facts>(definition: TaskDefinition<A, Brief, Facts>): TaskFamily {
  const definedAt = callerOf(defineTask);
  assertSound(taskSchema, definition, { subject: subjectOf("task", definition), definedAt });
  const solution =
    (script: Script<Brief>): Solution =>
    async (player, brief) => {
      const screen = new Screen(player);
      await screen.recover();
      await script(screen, brief as Brief);
      if (!screen.finished) await screen.finish();
    };
  // The catalog builds `db` from these apps and hands back these facts, which is what the narrower types ask for.
  const erased = definition as unknown as TaskDefinition<SimApp, unknown, unknown>;
  const { whenInfeasible } = erased;
  return {
    ...erased,
    definedAt,
    split: definition.split ?? "train",
    checks: [...erased.checks, ...(erased.rules ?? []).map(checkOf)],
    permits: (context) => erased.permits(permitBuilder(), context),
    whenInfeasible: whenInfeasible && {
      named: whenInfeasible.named,
      permits: (context) => whenInfeasible.permits?.(permitBuilder(), context) ?? [],
      skip: whenInfeasible.skip ?? [],
    },
    reference: definition.reference && solution(definition.reference),
    alternatives: (definition.alternatives ?? []).map((one) => ({ ...one, solve: solution(one.solve) })),
    wrong: definition.wrong.map((one) => ({ ...one, solve: solution(one.solve) })),
  };
}
