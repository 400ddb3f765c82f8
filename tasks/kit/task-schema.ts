import { z } from "zod";
import { episodeFileSchema, resetSchema } from "../../core/contracts/settings.ts";
import { TASK_KINDS } from "../../core/task.ts";
import { FEASIBLE_CHECK, OBSTACLE_CHECK, PERMITTED_CHANGES_CHECK } from "../../graders/grade.ts";
import {
  anyFunction,
  fields,
  oneOf,
  suggest,
  syncFunction,
  text,
  versionSchema,
} from "../../sim-apps/kit/authoring.ts";

const BUILT_IN_CHECKS = [PERMITTED_CHANGES_CHECK, FEASIBLE_CHECK, OBSTACLE_CHECK];

const ID_MEND = 'workgym expected a form like "mail/archive-invoices": a folder and a name, in lower case.';
const STEPS_MEND = "Give a whole number: at least three times the reference's steps.";
const APPS_MEND = "Give an array of one or more apps from defineApp.";
const CHECKS_MEND = "A task needs at least one check: [{ name, failure, run }].";
const REFERENCE_MEND = "Give a script that solves the task: async (screen, brief) => { … }, or null if none is known.";
const WRONG_MEND = "A task needs at least one plausible wrong solution: [{ name, caughtBy, solve }].";

const solution = {
  name: text("Say in a few words what it does."),
  solve: anyFunction("async (screen, brief) => { … }"),
};
const app = z.custom<{ id: string }>(
  (value) => typeof value === "object" && value !== null && "definedAt" in value && "collections" in value,
  "Give the app that defineApp returned, not its id, and check the import.",
);

export const taskSchema = fields(
  {
    id: z.string(ID_MEND).regex(/^[a-z0-9-]+\/[a-z0-9-]+$/, ID_MEND),
    version: versionSchema,
    summary: text("Say in a sentence what the task asks."),
    apps: z.array(app, APPS_MEND).min(1, APPS_MEND),
    kind: oneOf(TASK_KINDS),
    split: oneOf(["train", "test"]).optional(),
    maxSteps: z.int(STEPS_MEND).min(1, STEPS_MEND),
    setup: syncFunction("({ db, random }) => ({ instruction, brief, facts })"),
    checks: z
      .array(
        fields({
          name: text("Name the check."),
          weight: z.number("Give a number above 0.").positive("Give a number above 0.").optional(),
          failure: text("Give the sentence that a verdict shows when the check fails."),
          run: anyFunction("({ last, facts }) => equal(found, expected)"),
        }),
        CHECKS_MEND,
      )
      .min(1, CHECKS_MEND),
    permits: syncFunction("(permit, { facts }) => [permit.update(collection, id, fields)], or () => [] for none"),
    whenInfeasible: fields({
      named: syncFunction("({ answer, facts }) => textStates(answer, matcher)"),
      permits: syncFunction("(permit, { facts }) => [permit.create(collection)]").optional(),
      skip: z.array(z.string(), "Give an array of the names of checks.").optional(),
    }).optional(),
    isOver: syncFunction("(state) => boolean").optional(),
    viewport: resetSchema.shape.viewport.optional(),
    reference: z.unknown().refine((value) => value === null || typeof value === "function", REFERENCE_MEND),
    alternatives: z.array(fields(solution), "Give an array: [{ name, solve }].").optional(),
    wrong: z.array(fields({ ...solution, caughtBy: text("Name the check that must fail it.") }), WRONG_MEND),
  },
  Object.fromEntries(
    ["instruction", "brief", "facts", "obstacle", "start", "files"].map((key) => [key, "Return it from setup."]),
  ),
).superRefine(({ apps, checks, whenInfeasible, reference, wrong }, { addIssue }) => {
  const report = (path: PropertyKey[], message: string) => addIssue({ code: "custom", path, message });
  if (reference && wrong.length === 0) report(["wrong"], WRONG_MEND);
  const names = checks.map(({ name }) => name);
  const known = [...names, ...BUILT_IN_CHECKS];
  for (const [index, name] of names.entries()) {
    if (known.lastIndexOf(name) > index)
      report(["checks", index, "name"], `Another check is named "${name}" too, and names must differ.`);
  }
  for (const [index, { caughtBy }] of wrong.entries()) {
    if (known.includes(caughtBy) || checks.length === 0) continue;
    report(
      ["wrong", index, "caughtBy"],
      `In this task there is no check named "${caughtBy}". ${suggest(caughtBy, known)}`,
    );
  }
  for (const [index, name] of (whenInfeasible?.skip ?? []).entries()) {
    if (names.includes(name)) continue;
    report(
      ["whenInfeasible", "skip", index],
      `In this task there is no check named "${name}". ${suggest(name, names)}`,
    );
  }
  for (const [index, { id }] of apps.entries()) {
    if (apps.findIndex((other) => other.id === id) < index) report(["apps", index], `"${id}" is listed twice.`);
  }
});

const START_MEND = 'Give a path in the first app, such as "/settings".';

/** What `setup` returns. */
export const situationSchema = fields({
  instruction: z
    .unknown()
    .refine(
      (value) => typeof value === "function" || (typeof value === "string" && value.trim() !== ""),
      "Return the request that the agent reads, as text.",
    ),
  brief: z.unknown().optional(),
  facts: z.unknown().optional(),
  obstacle: text("Say in a sentence why this seed cannot or must not be done, or leave it out.").optional(),
  start: z.string(START_MEND).startsWith("/", START_MEND).optional(),
  files: z.array(episodeFileSchema).optional(),
  events: z
    .array(fields({ afterMs: z.number(), actor: z.string(), command: z.string(), input: z.unknown().optional() }))
    .optional(),
});

/** What `setup` returns in a task that cannot grade an infeasible seed. */
export const feasibleSituationSchema = situationSchema.refine(({ obstacle }) => obstacle === undefined, {
  path: ["obstacle"],
  error: "Add whenInfeasible: { named } to the task, to say which answers name this obstacle.",
});
