import { z } from "zod";
import type { AppsDb, WorldEvent, WritableAppsDb } from "../../core/app.ts";
import type { Difficulty, EpisodeFile } from "../../core/contracts/settings.ts";
import { describeIssues, UsageError } from "../../core/errors.ts";
import type { Random } from "../../core/random.ts";
import { type Check, type CheckContext, type Permit, type Solution, TASK_KINDS, type Task } from "../../core/task.ts";
import { FEASIBLE_CHECK, PERMITTED_CHANGES_CHECK } from "../../graders/grade.ts";
import { type PermitBuilder, permitBuilder } from "../../graders/permits.ts";
import type { Company } from "../../sim-apps/company/types.ts";
import type { SimApp } from "../../sim-apps/kit/define-app.ts";
import { Screen } from "./screen.ts";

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
  /** A path in the task's first app. `/` unless given. */
  readonly start?: string;
  readonly files?: readonly EpisodeFile[];
  readonly events?: readonly WorldEvent[];
}

type Script<Brief> = (screen: Screen, brief: Brief) => Promise<void>;

interface TaskDefinition<A extends SimApp, Brief, Facts>
  extends Pick<Task, "id" | "version" | "summary" | "kind" | "maxSteps"> {
  /** The episode starts in the first. */
  readonly apps: readonly A[];
  readonly split?: Task["split"];
  setup(context: SetupContext<A>): Situation<Brief, Facts, A>;
  readonly checks: readonly Check<A, NoInfer<Facts>>[];
  permits(permit: PermitBuilder<A>, context: CheckContext<A, NoInfer<Facts>>): readonly Permit[];
  /** Asked after each step, for an app that ends the episode itself. */
  isOver?(state: AppsDb<A>): boolean;
  readonly reference: Script<NoInfer<Brief>>;
  readonly alternatives?: readonly { name: string; solve: Script<NoInfer<Brief>> }[];
  readonly wrong: readonly { name: string; caughtBy: string; solve: Script<NoInfer<Brief>> }[];
}

export interface TaskFamily extends Task {
  readonly apps: readonly SimApp[];
  setup(context: SetupContext<SimApp>): Situation<unknown, unknown>;
}

const BUILT_IN_CHECKS = [PERMITTED_CHANGES_CHECK, FEASIBLE_CHECK];

const definitionSchema = z
  .object({
    id: z.string().regex(/^[a-z0-9-]+\/[a-z0-9-]+$/, 'expected a form like "mail/archive-invoices"'),
    version: z.int().min(1),
    summary: z.string().min(1),
    kind: z.enum(TASK_KINDS),
    maxSteps: z.int().min(1),
    apps: z.array(z.unknown()).min(1),
    checks: z
      .array(
        z.object({ name: z.string().min(1), weight: z.number().positive().optional(), failure: z.string().min(1) }),
      )
      .min(1, "a task needs at least one check"),
    wrong: z.array(z.object({ caughtBy: z.string() })).min(1, "a task needs at least one plausible wrong solution"),
  })
  .superRefine(({ checks, wrong }, { addIssue }) => {
    const names = [...checks.map(({ name }) => name), ...BUILT_IN_CHECKS];
    if (new Set(names).size < names.length)
      addIssue({ code: "custom", path: ["checks"], message: "names must differ" });
    for (const { caughtBy } of wrong.filter((one) => !names.includes(one.caughtBy))) {
      addIssue({ code: "custom", path: ["wrong"], message: `there is no check named "${caughtBy}"` });
    }
  });

export function defineTask<A extends SimApp, Brief, Facts>(definition: TaskDefinition<A, Brief, Facts>): TaskFamily {
  const parsed = definitionSchema.safeParse(definition);
  if (!parsed.success) throw new UsageError(`Invalid task "${definition.id}": ${describeIssues(parsed.error)}`);
  const solution =
    (script: Script<Brief>): Solution =>
    async (player, brief) => {
      const screen = new Screen(player);
      await script(screen, brief as Brief);
      if (!screen.finished) await screen.finish();
    };
  // The catalog builds `db` from these apps and hands back these facts, which is what the narrower types ask for.
  const erased = definition as unknown as TaskDefinition<SimApp, unknown, unknown>;
  return {
    ...erased,
    split: definition.split ?? "train",
    permits: (context) => erased.permits(permitBuilder(), context),
    reference: solution(definition.reference),
    alternatives: (definition.alternatives ?? []).map((one) => ({ ...one, solve: solution(one.solve) })),
    wrong: definition.wrong.map((one) => ({ ...one, solve: solution(one.solve) })),
  };
}
