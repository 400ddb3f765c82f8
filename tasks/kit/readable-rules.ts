import { quote } from "../../core/errors.ts";
import type { Staged } from "../../core/task.ts";
import { wordingOf } from "../../graders/rules.ts";
import { AuthoringError, subjectOf } from "../../sim-apps/kit/authoring.ts";
import type { TaskFamily } from "./define-task.ts";

function holds(value: unknown, words: string): boolean {
  if (typeof value === "string") return value.includes(words);
  return value !== null && typeof value === "object" && Object.values(value).some((part) => holds(part, words));
}

/** An agent may be failed only under a rule that it could read: in its instruction, or in a record of its apps. */
export function assertRulesReadable(
  task: TaskFamily,
  { instruction, facts, world }: Pick<Staged, "instruction" | "facts" | "world">,
): void {
  for (const [index, rule] of (task.rules ?? []).entries()) {
    const words = wordingOf(rule, facts);
    if (words === undefined || instruction.includes(words)) continue;
    if (Object.values(world.first).some((table) => holds(table.all(), words))) continue;
    const message = `The agent cannot read ${quote(words)}. Put these very words in the instruction or in a record.`;
    throw new AuthoringError(subjectOf("task", task), [{ path: ["rules", index, "wording"], message }], task.definedAt);
  }
}
