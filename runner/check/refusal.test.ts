import { expect, it } from "vitest";
import { refuse } from "../../core/app.ts";
import { finishing, startOf } from "../../graders/mutants/run.ts";
import { equal } from "../../graders/outcomes.ts";
import { type Definition, definition, taskWith } from "../../graders/testing/ledger-task.ts";
import { createCatalog } from "../../tasks/kit/create-catalog.ts";
import { ledger } from "../../tests/support/ledger.ts";
import { mergeFindings } from "./findings.ts";
import { tryRefusal } from "./refusal.ts";

const moves = ["a", "b"].map((id, index) => {
  const input = { id, amount: 40 };
  return { step: index + 1, after: 0, command: "ledger.set", effect: "reversible", input, made: {} } as const;
});

function findingsOf(changes: Partial<Definition>) {
  const task = taskWith({
    setup(context) {
      for (const id of ["a", "b", "c"]) {
        context.db.ledger.items.insert({ id, name: `Item ${id}`, amount: 0, seen: false, updatedAt: 0 });
      }
      return definition.setup(context);
    },
    ...changes,
  });
  const findings = mergeFindings();
  const start = startOf(createCatalog([task]).stage({ task: task.id, seed: 1, difficulty: 2 }));
  tryRefusal(findings, start, { ...finishing(null), moves });
  return findings;
}

it("finds nothing wrong with a grader that overlooks a refused attempt", () => {
  expect(findingsOf({})).toMatchObject({ cases: 1, faults: [] });
});

it("leads to a check that counts a refused attempt", () => {
  const run: Definition["checks"][number]["run"] = ({ audit }) => equal(audit.length, 2);
  expect(findingsOf({ checks: [{ name: "two-edits", failure: "No.", run }] }).faults).toEqual([
    { path: ["checks", 0, "run"], message: expect.stringMatching(/also tries ledger.set and is refused under/) },
  ]);
});

it("makes no attempt that the task cites a rule against", () => {
  const { set } = ledger.api.commands;
  const run: typeof set.run = (context, input) =>
    context.db.items.require(input.id).amount === input.amount
      ? refuse("twice", "It is set.")
      : set.run(context, input);
  const app = { ...ledger, api: { ...ledger.api, commands: { ...ledger.api.commands, set: { ...set, run } } } };
  const rules = [{ id: "ledger.twice", wording: "Set a and b to 40." }];
  const wrong = [{ name: "sets one twice", caughtBy: "rule:ledger.twice", solve: async () => {} }];
  expect(findingsOf({ apps: [app], rules, wrong })).toMatchObject({ cases: 1, faults: [] });
});
