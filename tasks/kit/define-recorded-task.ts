import { z } from "zod";
import { actionSchema } from "../../core/contracts/action.ts";
import { expectationSchema } from "../../core/contracts/expectation.ts";
import { seedSchema } from "../../core/contracts/settings.ts";
import { parseUsage, UsageError } from "../../core/errors.ts";
import { answerCheckOf } from "../../graders/demonstrated/answer.ts";
import { checksOf, excusesOf, permitsOf } from "../../graders/demonstrated/grading.ts";
import { callerOf } from "../../sim-apps/kit/authoring.ts";
import type { SimApp } from "../../sim-apps/kit/define-app.ts";
import { defineTask, type TaskFamily } from "./define-task.ts";
import type { Screen } from "./screen.ts";

const MIN_STEPS = 30;
const STEP_ALLOWANCE = 3;
const MAX_SUMMARY = 100;

const actions = z.array(actionSchema);

export const recordedTaskSchema = z.strictObject({
  id: z.string(),
  version: z.int(),
  seed: seedSchema,
  instruction: z.string().trim().min(1, "write the instruction"),
  expectations: z.array(expectationSchema),
  /** The right answer, where one is asked for. */
  answer: z.string().trim().min(1).optional(),
  reference: actions,
  alternatives: z.array(z.strictObject({ name: z.string(), actions })),
  wrong: z.array(z.strictObject({ name: z.string(), caughtBy: z.string(), actions })),
});
export type RecordedTask = z.infer<typeof recordedTaskSchema>;

const playing = (recorded: RecordedTask["reference"]) => async (screen: Screen) => {
  for (const action of recorded) await screen.act(action);
};

function kindOf({ expectations }: RecordedTask): TaskFamily["kind"] {
  if (expectations.length === 0) return "question";
  return expectations.some(({ kind }) => kind === "create") ? "create" : "edit";
}

/** A task made from a demonstration, as the studio writes it. It plants nothing, and holds for one seed alone. */
export function defineRecordedTask({ apps, ...given }: RecordedTask & { apps: readonly SimApp[] }): TaskFamily {
  const recorded = parseUsage(recordedTaskSchema, given, "recorded task");
  const { id, version, seed, instruction, expectations, answer, reference, alternatives, wrong } = recorded;
  const checks = [...checksOf(expectations), ...(answer ? [answerCheckOf(answer, instruction)] : [])];
  if (checks.length === 0) throw new UsageError("Nothing is required, so doing nothing would pass. Require something.");
  const longest = Math.max(...[...alternatives, ...wrong].map((one) => one.actions.length + 1), 0);
  const task = defineTask({
    ...{ id, version, apps, checks },
    summary: instruction.length > MAX_SUMMARY ? `${instruction.slice(0, MAX_SUMMARY)}…` : instruction,
    kind: kindOf(recorded),
    onlySeed: seed,
    maxSteps: Math.max(MIN_STEPS, reference.length * STEP_ALLOWANCE, longest),
    setup: () => ({ instruction, brief: {}, facts: {} }),
    permits: (_permit, context) => permitsOf(expectations, apps, context),
    excuses: [
      ...excusesOf(expectations),
      ...(answer || !reference.some((one) => "answer" in one)
        ? []
        : [{ parts: ["answer" as const], because: "The task asks for no answer." }]),
    ],
    reference: playing(reference),
    alternatives: alternatives.map((one) => ({ name: one.name, solve: playing(one.actions) })),
    wrong: wrong.map(({ actions: taken, ...one }) => ({ ...one, solve: playing(taken) })),
  });
  return { ...task, definedAt: callerOf(defineRecordedTask) };
}
