import type { Seeds } from "../core/checking.ts";
import { messageOf, UsageError } from "../core/errors.ts";
import type { Solution, Staged, Task } from "../core/task.ts";
import { OBSTACLE_CHECK } from "../graders/grade.ts";
import { checkNameOf, wordingOf } from "../graders/rules.ts";

/** One of a task's scripted solutions. */
export interface Script {
  readonly kind: "reference" | "alternative" | "wrong";
  readonly name: string;
  readonly solve: Solution;
  readonly caughtBy?: string;
  readonly on?: Seeds | undefined;
  /** Where the task's definition has it. */
  readonly path: readonly (string | number)[];
}

export function scriptsOf({ reference, alternatives, wrong }: Task): Script[] {
  return [
    ...(reference ? [{ kind: "reference", name: "reference", solve: reference, path: ["reference"] } as const] : []),
    ...alternatives.map((one, index) => ({ ...one, kind: "alternative" as const, path: ["alternatives", index] })),
    ...wrong.map((one, index) => ({ ...one, kind: "wrong" as const, path: ["wrong", index] })),
  ];
}

export function titleOf({ kind, name }: Script): string {
  return kind === "reference" ? "The reference" : `The ${kind} solution "${name}"`;
}

/** The seeds on which a script is played when it does not say. A mistake is one only where its check is in force. */
function usualSeeds({ caughtBy }: Script, { rules = [] }: Task): Seeds {
  if (caughtBy === undefined) return "all";
  const rule = rules.find((one) => checkNameOf(one) === caughtBy);
  if (rule) return (facts) => wordingOf(rule, facts) !== undefined;
  return caughtBy === OBSTACLE_CHECK ? "infeasible" : "feasible";
}

export function isPlayedOn(script: Script, { task, facts, obstacle }: Staged): boolean {
  const seeds = script.on ?? usualSeeds(script, task);
  if (typeof seeds === "string") return seeds === "all" || (seeds === "feasible") === (obstacle === undefined);
  try {
    return Boolean(seeds(facts));
  } catch (error) {
    throw new UsageError(`${titleOf(script)} of ${task.id}: its "on" threw: ${messageOf(error)}`);
  }
}

/** The scripted solutions that make sense on this seed. */
export function scriptsFor(staged: Staged): Script[] {
  return scriptsOf(staged.task).filter((script) => isPlayedOn(script, staged));
}
