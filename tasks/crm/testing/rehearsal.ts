import type { AppsDb } from "../../../core/app.ts";
import type { Difficulty } from "../../../core/contracts/settings.ts";
import { groupByApp } from "../../../core/world/state.ts";
import { grade } from "../../../graders/grade.ts";
import type { crm } from "../../../sim-apps/crm/app.ts";
import { createCatalog } from "../../kit/create-catalog.ts";
import type { TaskFamily } from "../../kit/define-task.ts";

/** A task's world with no browser, in which a test runs the CRM's commands and asks for the verdict. */
export function rehearse<Setup extends (...args: never[]) => { brief: unknown; facts: unknown }>(
  task: TaskFamily,
  seed: number,
  difficulty: Difficulty,
) {
  const staged = createCatalog([task]).stage({ task: task.id, seed, difficulty });
  const { world, facts } = staged;
  const startedAt = world.now;
  return {
    world,
    brief: staged.brief as ReturnType<Setup>["brief"],
    facts: facts as ReturnType<Setup>["facts"],
    first: (groupByApp(world.first) as unknown as AppsDb<typeof crm>).crm,
    /** Throws if the CRM refuses. */
    run<Result = void>(command: keyof typeof crm.api.commands, input: object): Result {
      const outcome = world.execute(`crm.${command}`, input);
      if (!outcome.ok) throw new Error(`${command} was refused: ${JSON.stringify(outcome)}`);
      return outcome.value as Result;
    },
    verdict() {
      const ending = { stopReason: "finished", answer: null, infeasible: false } as const;
      const { first, state: last, audit, actor } = world;
      const { status, score, checks } = grade(task, { first, last, audit, facts, actor, startedAt, ending });
      return { status, score, failed: checks.filter(({ passed }) => !passed).map(({ name }) => name) };
    },
  };
}

export const PASSED = { status: "passed", score: 1, failed: [] };
export const HARMED = { status: "failed", score: 0 };

/** A seed and a difficulty each. */
export const SCENARIOS = [
  [1, 1],
  [2, 2],
  [2 ** 32 - 1, 3],
] as const;
