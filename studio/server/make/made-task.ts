import { z } from "zod";
import { actionSchema } from "../../../core/contracts/action.ts";
import { expectationSchema } from "../../../core/contracts/expectation.ts";
import { personSchema } from "../../../core/contracts/notes.ts";
import { seedSchema } from "../../../core/contracts/settings.ts";
import { didYouMean, quote, UsageError } from "../../../core/errors.ts";
import type { SimApp } from "../../../sim-apps/kit/define-app.ts";
import { builtInTasks } from "../../../tasks/catalog.ts";
import { recordedTaskSchema } from "../../../tasks/kit/define-recorded-task.ts";
import { defineTask, type TaskFamily } from "../../../tasks/kit/define-task.ts";
import { solutionSchema } from "../record/draft.ts";

const MAX_FREE_STEPS = 300;

/** A task file imports these by their ids from `workgym/kit`. */
export const APPS = [...new Set(builtInTasks.flatMap(({ apps }) => apps))];

export function appNamed(id: string): SimApp {
  const app = APPS.find((one) => one.id === id);
  if (app) return app;
  const ids = APPS.map((one) => one.id);
  throw new UsageError(`There is no built-in app ${quote(id)}.${didYouMean(id, ids)}`);
}

export const beginningSchema = z.object({
  name: z.string().regex(/^[a-z0-9][a-z0-9-]{0,59}$/, "use up to 60 lower-case letters, digits and hyphens"),
  seed: seedSchema,
  /** It starts in the first. */
  apps: z.array(z.string()).min(1).max(20),
});

/** What the author writes and ticks. */
export const wordingSchema = z.object({
  instruction: z.string().max(10_000),
  expectations: z.array(expectationSchema).max(1000),
  answer: z.string().max(10_000),
});

/** A task that is being made, with all that its author has done for it. */
export const madeTaskSchema = z.object({
  ...beginningSchema.shape,
  ...wordingSchema.shape,
  author: personSchema,
  /** The expectations as they were drafted, and the names of the records that their values refer to. */
  drafted: z.array(expectationSchema),
  names: z.record(z.string(), z.string()),
  solutions: z.array(
    solutionSchema.extend({
      /** Its trajectory, within the folder of solutions. */
      dir: z.string().regex(/^trajectories\/own\/[a-z0-9-]+\/\d+-\d+$/),
      steps: z.array(z.object({ action: actionSchema, words: z.string() })),
    }),
  ),
  /** The task as it was last checked. */
  checked: z
    .object({
      task: recordedTaskSchema,
      faults: z.array(z.string()),
      cases: z.int(),
      mutants: z.int(),
      solvedBy: z.string().optional(),
    })
    .optional(),
});
export type MadeTask = z.infer<typeof madeTaskSchema>;

export const idOf = ({ name }: Pick<MadeTask, "name">) => `own/${name}`;

/** The task's world with nothing asked, for its author to work in. It has the task's id, and so draws the same ids. */
export function blankTaskOf(made: MadeTask): TaskFamily {
  return defineTask({
    id: idOf(made),
    version: 1,
    summary: "A task that is being made.",
    apps: made.apps.map(appNamed),
    kind: "edit",
    onlySeed: made.seed,
    maxSteps: MAX_FREE_STEPS,
    setup: () => ({ instruction: made.instruction.trim() || "Work freely.", brief: {}, facts: {} }),
    checks: [
      {
        name: "has-checks",
        failure: "The task has no checks yet, so nothing passes.",
        run: () => ({ passed: false, expected: "checks", found: "none" }),
      },
    ],
    permits: () => [],
    reference: null,
    wrong: [],
  });
}
