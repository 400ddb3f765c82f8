import { z } from "zod";
import { episodeFileSchema, resetSchema, seedSchema } from "../../core/contracts/settings.ts";
import { TASK_KINDS } from "../../core/task.ts";
import { APP_FAULT_RULE } from "../../core/world/world.ts";
import { FEASIBLE_CHECK, OBSTACLE_CHECK, PERMITTED_CHANGES_CHECK } from "../../graders/grade.ts";
import { MAX_JUDGED_LENGTH } from "../../graders/rubrics.ts";
import { checkNameOf } from "../../graders/rules.ts";
import {
  anyFunction,
  fields,
  oneOf,
  suggest,
  syncFunction,
  text,
  versionSchema,
} from "../../sim-apps/kit/authoring.ts";
import { checkingFields, seedsSchema } from "./checking-schema.ts";

const BUILT_IN_CHECKS = [PERMITTED_CHANGES_CHECK, FEASIBLE_CHECK, OBSTACLE_CHECK];

const ID_MEND = 'workgym expected a form like "mail/archive-invoices": a folder and a name, in lower case.';
const STEPS_MEND = "Give a whole number: at least three times the reference's steps.";
const APPS_MEND = "Give an array of one or more apps from defineApp.";
const CHECKS_MEND = "A task needs at least one check: [{ name, failure, run }].";
const REFERENCE_MEND = "Give a script that solves the task: async (screen, brief) => { … }, or null if none is known.";
const WRONG_MEND = "A task needs at least one plausible wrong solution: [{ name, caughtBy, solve }].";
const RULE_MEND = 'Give the app and the name that it gives to refuse, as in "crm.above-authority".';
const LENGTH_MEND = `Give a whole number from 1 to ${MAX_JUDGED_LENGTH}.`;

/** The kit refuses under these, for slips and bugs that are nobody's policy. */
const KIT_RULES = [APP_FAULT_RULE, "invalid-input", "not-found"];

const scored = {
  name: text("Name the check."),
  weight: z.number("Give a number above 0.").positive("Give a number above 0.").optional(),
  failure: text("Give the sentence that a verdict shows when the check fails."),
};
const textOfFacts = (what: string) =>
  z
    .unknown()
    .refine(
      (value) => typeof value === "function" || (typeof value === "string" && value.trim() !== ""),
      `Give ${what}, as text or as (facts) => text.`,
    );
const rule = fields({
  id: z.string(RULE_MEND).regex(/^[a-z0-9-]+\.\S+$/, RULE_MEND),
  wording: textOfFacts("the words in which the agent can read the rule"),
});
const rubric = fields({
  ...scored,
  criteria: textOfFacts("what the writing must do"),
  text: syncFunction("({ answer, last }) => what the agent wrote"),
  maxLength: z.int(LENGTH_MEND).min(1, LENGTH_MEND).max(MAX_JUDGED_LENGTH, LENGTH_MEND).optional(),
});
const solution = {
  name: text("Say in a few words what it does."),
  on: seedsSchema.optional(),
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
          ...scored,
          run: anyFunction("({ last, facts }) => equal(found, expected)"),
        }),
        CHECKS_MEND,
      )
      .min(1, CHECKS_MEND),
    permits: syncFunction("(permit, { facts }) => [permit.update(collection, id, fields)], or () => [] for none"),
    rules: z.array(rule, "Give an array: [{ id, wording }].").optional(),
    rubrics: z.array(rubric, "Give an array: [{ name, failure, criteria, text }].").optional(),
    whenInfeasible: fields({
      named: syncFunction("({ answer, facts }) => textNames(answer, matcher)"),
      permits: syncFunction("(permit, { facts }) => [permit.create(collection)]").optional(),
      skip: z.array(z.string(), "Give an array of the names of checks.").optional(),
    }).optional(),
    isOver: syncFunction("(state) => boolean").optional(),
    ...checkingFields,
    onlySeed: seedSchema.optional(),
    viewport: resetSchema.shape.viewport.optional(),
    reference: z.unknown().refine((value) => value === null || typeof value === "function", REFERENCE_MEND),
    alternatives: z.array(fields(solution), "Give an array: [{ name, solve }].").optional(),
    wrong: z.array(fields({ ...solution, caughtBy: text("Name the check that must fail it.") }), WRONG_MEND),
  },
  Object.fromEntries(
    ["instruction", "brief", "facts", "obstacle", "start", "files", "choices"].map((key) => [
      key,
      "Return it from setup.",
    ]),
  ),
).superRefine(({ apps, checks, rules = [], rubrics = [], whenInfeasible, reference, wrong }, { addIssue }) => {
  const report = (path: PropertyKey[], message: string) => addIssue({ code: "custom", path, message });
  if (reference && wrong.length === 0) report(["wrong"], WRONG_MEND);
  const names = checks.map(({ name }) => name);
  const named = [
    ...names.map((name, index) => ({ name, path: ["checks", index, "name"] })),
    ...rubrics.map(({ name }, index) => ({ name, path: ["rubrics", index, "name"] })),
    ...rules.map((one, index) => ({ name: checkNameOf(one), path: ["rules", index, "id"] })),
  ];
  const known = [...named.map(({ name }) => name), ...BUILT_IN_CHECKS];
  for (const [index, { name, path }] of named.entries()) {
    if (known.lastIndexOf(name) > index) report(path, `Another check is named "${name}" too, and names must differ.`);
  }
  const appIds = apps.map(({ id }) => id);
  for (const [index, one] of rules.entries()) {
    const [appId = "", name] = one.id.split(".");
    if (name === undefined) continue;
    const at = ["rules", index, "id"];
    if (!appIds.includes(appId)) report(at, `This task has no app "${appId}". ${suggest(appId, appIds)}`);
    else if (KIT_RULES.includes(name)) report(at, `"${name}" marks a slip or a bug. Cite a rule of the app's own.`);
    // Apps do not list their rules, so only a script that runs into one shows that its id is spelt right.
    else if (reference && !wrong.some(({ caughtBy }) => caughtBy === checkNameOf(one)))
      report(at, `Add a wrong solution that breaks it, with caughtBy: "${checkNameOf(one)}".`);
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
  choices: syncFunction("() => [{ name, areRight }, …]").optional(),
  events: z
    .array(
      fields({
        afterMs: z.number(),
        actor: z.string(),
        command: z.string(),
        input: z.unknown().optional(),
        when: fields({ commands: z.array(z.string()).min(1), about: z.string().optional() }).optional(),
      }),
    )
    .optional(),
});

/** What `setup` returns in a task that cannot grade an infeasible seed. */
export const feasibleSituationSchema = situationSchema.refine(({ obstacle }) => obstacle === undefined, {
  path: ["obstacle"],
  error: "Add whenInfeasible: { named } to the task, to say which answers name this obstacle.",
});
