import { z } from "zod";
import { isJudge, JUDGE_FORM, type Judge } from "../core/judge.ts";
import { assertSound, callerOf, fields } from "../sim-apps/kit/authoring.ts";
import type { TaskFamily } from "../tasks/kit/define-task.ts";

export interface Config {
  /** The project's tasks. They bring their apps with them. */
  readonly tasks: readonly TaskFamily[];
  /** `false` leaves out the tasks that come with workgym. Their apps can be used either way. */
  readonly builtInTasks?: boolean;
  /** Decides the tasks' rubrics. */
  readonly judge?: Judge;
}

function taskMend({ input }: { input?: unknown }): string {
  if (input === undefined) return "Check that its file exports it under the name that is imported.";
  if (Array.isArray(input)) return "It is an array of its own. Spread it: [...others].";
  return "Give a task that defineTask returned.";
}

const task = z.custom(
  (value) => typeof value === "object" && value !== null && "definedAt" in value && "checks" in value,
  { error: taskMend },
);

const configSchema = fields(
  {
    tasks: z.array(task, "Give an array of tasks from defineTask."),
    builtInTasks: z.boolean("Give true or false.").optional(),
    judge: z.custom(isJudge, `Give a judge: ${JUDGE_FORM}.`).optional(),
  },
  { apps: "Remove it: each task lists its own apps." },
);

export function assertConfig(config: unknown, definedAt: string): asserts config is Config {
  assertSound(configSchema, config, { subject: "config", definedAt });
}

/** The default export of `workgym.config.ts`. */
export function defineConfig(config: Config): Config {
  assertConfig(config, callerOf(defineConfig));
  return config;
}
