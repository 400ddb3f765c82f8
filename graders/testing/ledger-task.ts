import type { Ending } from "../../core/contracts/verdict.ts";
import type { Evidence } from "../../core/task.ts";
import { defineTask } from "../../tasks/kit/define-task.ts";
import { ledger, ledgerWorld } from "../../tests/support/ledger.ts";
import { grade } from "../grade.ts";
import { equal, every } from "../outcomes.ts";

/** What happens in one step. */
export type Call = [command: string, input: object] | "time passes";
export type Definition = Parameters<typeof defineTask<typeof ledger, object, object>>[0];

/** Set a and b to 40, and leave c in place. */
export const definition: Definition = {
  id: "ledger/set-two",
  version: 1,
  summary: "Set two amounts.",
  apps: [ledger],
  kind: "edit",
  maxSteps: 9,
  setup: () => ({ instruction: "Set a and b to 40.", brief: {}, facts: {} }),
  checks: [
    {
      name: "amounts-set",
      failure: "Not every amount is 40.",
      run: ({ last }) => every(["a", "b"], (id) => last.ledger.items.get(id)?.amount === 40, String),
    },
    {
      name: "c-kept",
      failure: "Item c is gone.",
      run: ({ last }) => equal(last.ledger.items.get("c")?.name, "Item c"),
    },
  ],
  permits: (permit) => [permit.update("ledger.items", ["a", "b"], ["amount"])],
  reference: async () => {},
  wrong: [{ name: "none", caughtBy: "only-permitted-changes", solve: async () => {} }],
};

export const set = (id: string, amount: number): Call => ["set", { id, amount }];
export const WORK = [set("a", 40), set("b", 40)];

export const taskWith = (changes: Partial<Definition> = {}) => defineTask({ ...definition, ...changes });

/** A step for each call, and one more that ends the episode. */
export function evidenceOf(calls: readonly Call[], ending: Partial<Ending> = {}): Evidence {
  const world = ledgerWorld();
  for (const call of calls) {
    world.step++;
    if (call !== "time passes") world.execute(`ledger.${call[0]}`, call[1]);
    world.advance(1000);
  }
  const { first, state: last, audit, actor } = world;
  const end = { stopReason: "finished", answer: null, infeasible: false, ...ending } as const;
  return { first, last, audit, actor, facts: {}, startedAt: 1000, ending: end, steps: calls.length + 1 };
}

export function verdictOf(calls: readonly Call[], changes: Partial<Definition> = {}, ending: Partial<Ending> = {}) {
  return grade(taskWith(changes), evidenceOf(calls, ending));
}
