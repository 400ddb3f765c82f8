import type { AppsDb } from "../../../core/app.ts";
import type { Difficulty } from "../../../core/contracts/settings.ts";
import type { crm } from "../../../sim-apps/crm/app.ts";
import type { TaskFamily } from "../../kit/define-task.ts";
import { play } from "../../testing/play.ts";

/** `play` for a task in the CRM, whose records and commands need no prefix. */
export function rehearse<Setup extends (...args: never[]) => { brief: unknown; facts: unknown }>(
  task: TaskFamily,
  seed: number,
  difficulty: Difficulty,
) {
  type Situation = ReturnType<Setup>;
  const played = play<Situation["brief"], Situation["facts"], AppsDb<typeof crm>>(task, seed, difficulty);
  return {
    ...played,
    first: played.first.crm,
    run: <Result = void>(command: keyof typeof crm.api.commands, input: object) =>
      played.run<Result>(`crm.${command}`, input),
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
