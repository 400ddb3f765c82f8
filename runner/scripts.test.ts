import { describe, expect, it } from "vitest";
import { equal } from "../graders/outcomes.ts";
import { type Definition, taskWith } from "../graders/testing/ledger-task.ts";
import { createCatalog } from "../tasks/kit/create-catalog.ts";
import { tryCoverage } from "./check/coverage.ts";
import { mergeFindings } from "./check/findings.ts";
import { scriptsFor } from "./scripts.ts";

const solve = async () => {};
const isLarge = (facts: object) => (facts as { isLarge: boolean }).isLarge;

/** Difficulty stands in for the seed: 1 is plain, 2 cites the rule, and 3 is infeasible. */
function setUp(changes: Partial<Definition> = {}) {
  const task = taskWith({
    setup: ({ difficulty }) => ({
      instruction: "Set a and b to 40. Stay within your authority.",
      brief: {},
      facts: { isLarge: difficulty === 2 },
      obstacle: difficulty === 3 ? "The ledger is frozen." : undefined,
    }),
    rules: [{ id: "ledger.authority", wording: (facts) => (isLarge(facts) ? "within your authority" : undefined) }],
    whenInfeasible: { named: ({ answer }) => equal(answer, "Frozen") },
    alternatives: [
      { name: "any route", solve },
      { name: "hands it on", on: isLarge, solve },
    ],
    wrong: [
      { name: "sets one", caughtBy: "amounts-set", solve },
      { name: "sets c too", caughtBy: "only-permitted-changes", solve },
      { name: "does it anyway", caughtBy: "only-permitted-changes", on: "infeasible", solve },
      { name: "gives another reason", caughtBy: "obstacle-named", solve },
      { name: "oversteps", caughtBy: "rule:ledger.authority", solve },
      { name: "purges c", caughtBy: "c-kept", on: "all", solve },
    ],
    ...changes,
  });
  const stage = (seed: number) =>
    createCatalog([task]).stage({ task: task.id, seed, difficulty: seed === 2 || seed === 3 ? seed : 1 });
  return { task, stage };
}

describe("a seed's scripted solutions", () => {
  it.for([
    [1, ["sets one", "sets c too"]],
    [2, ["hands it on", "sets one", "sets c too", "oversteps"]],
    [3, ["does it anyway", "gives another reason"]],
  ] as const)("are those that make sense on it (%i)", ([seed, own]) => {
    const names = scriptsFor(setUp().stage(seed)).map(({ name }) => name);
    expect(names).toEqual(["reference", "any route", ...own, "purges c"]);
  });

  it("refuse an `on` that means nothing, and name one that throws", () => {
    expect(() => setUp({ alternatives: [{ name: "x", on: "odd" as never, solve }] })).toThrow("alternatives.0.on");
    const { stage } = setUp({ alternatives: [{ name: "x", on: () => JSON.parse("{"), solve }] });
    expect(() => scriptsFor(stage(1))).toThrow('The alternative solution "x" of ledger/set-two: its "on" threw');
  });
});

it("check names a seed for what its own left untried, and blames only a check that they should have failed", () => {
  const { task, stage } = setUp();
  const findings = mergeFindings();
  findings.failedChecks.push("amounts-set");
  tryCoverage(findings, task, { seeds: [1], hasMutants: true, stage });
  expect(findings.skipped).toEqual(
    expect.arrayContaining([
      "Any infeasible seed: the first is 3.",
      'The wrong solution "oversteps": it is played on seed 2.',
      "Failing rule:ledger.authority: these seeds play no solution that does.",
    ]),
  );
  expect(findings.faults.map(({ path }) => path)).toEqual([["checks", 1, "run"]]);
});
