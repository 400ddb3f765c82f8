import type { Difficulty } from "../../core/contracts/settings.ts";
import { groupByApp } from "../../core/world/state.ts";
import { grade } from "../../graders/grade.ts";
import { createCatalog } from "../kit/create-catalog.ts";
import type { TaskFamily } from "../kit/define-task.ts";

/** A task's world with no browser, in which a test runs commands and asks for the verdict. */
export function play<Brief, Facts, Db>(task: TaskFamily, seed: number, difficulty: Difficulty) {
  const { world, brief, facts, obstacle } = createCatalog([task]).stage({ task: task.id, seed, difficulty });
  const startedAt = world.now;
  const graded = ({ answer = null as string | null, infeasible = false } = {}) => {
    const ending = { stopReason: "finished", answer, infeasible } as const;
    const { first, state: last, audit, actor } = world;
    return grade(task, { first, last, audit, facts, actor, startedAt, obstacle, ending });
  };
  return {
    world,
    brief: brief as Brief,
    facts: facts as Facts,
    /** The records before any command, by app. */
    first: groupByApp(world.first) as unknown as Db,
    /** Throws if the app refuses. */
    run<Result = void>(command: string, input: unknown): Result {
      const outcome = world.execute(command, input);
      if (!outcome.ok) throw new Error(`${command} was refused: ${JSON.stringify(outcome)}`);
      return outcome.value as Result;
    },
    /** The whole verdict, of which `verdict` gives the gist. */
    graded,
    verdict(answer: string | null = null, infeasible = false) {
      const { status, score, checks } = graded({ answer, infeasible });
      return { status, score, failed: checks.filter(({ passed }) => !passed).map(({ name }) => name) };
    },
  };
}
