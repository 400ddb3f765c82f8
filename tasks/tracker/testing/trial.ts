import type { AppsDb } from "../../../core/app.ts";
import type { Difficulty } from "../../../core/contracts/settings.ts";
import type { mail } from "../../../sim-apps/mail/app.ts";
import type { tracker } from "../../../sim-apps/tracker/app.ts";
import type { TaskFamily } from "../../kit/define-task.ts";
import { play } from "../../testing/play.ts";

/** `play` for a task that uses Tackline. `db` holds its records before any command, and `track` runs its commands. */
export function trackerTrial<Setup extends (...args: never[]) => { brief: unknown; facts: unknown }>(
  task: TaskFamily,
  seed: number,
  difficulty: Difficulty = 3,
) {
  type Situation = ReturnType<Setup>;
  const played = play<Situation["brief"], Situation["facts"], AppsDb<typeof tracker | typeof mail>>(
    task,
    seed,
    difficulty,
  );
  return {
    ...played,
    db: played.first.tracker,
    track: <Result = void>(command: keyof typeof tracker.api.commands, input: object) =>
      played.run<Result>(`tracker.${command}`, input),
  };
}
