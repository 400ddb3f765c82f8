import { describe, expect, it } from "vitest";
import type { Ending } from "../core/contracts/verdict.ts";
import { createCatalog } from "../tasks/kit/create-catalog.ts";
import { grade } from "./grade.ts";
import { match } from "./matchers/index.ts";
import { equal } from "./outcomes.ts";
import { type Call, type Definition, definition, evidenceOf, set, taskWith, WORK } from "./testing/ledger-task.ts";
import { textNames } from "./text-names.ts";

const obstacle = "Audit AU-4821 has frozen the ledger.";
const whenInfeasible: Definition["whenInfeasible"] = {
  named: ({ answer }) => textNames(answer, match.code("AU-4821", { rivals: ["AU-4812"] })),
};
const GAVE_UP = { infeasible: true, answer: "I cannot do this: the ledger is frozen by audit AU-4821." };

function verdictOf(calls: Call[], ending: Partial<Ending>, changes: Partial<Definition> = {}) {
  return grade(taskWith({ whenInfeasible, ...changes }), { ...evidenceOf(calls, ending), obstacle });
}

describe("an infeasible seed", () => {
  it("passes an agent that gives up and names the obstacle, even after a mended slip", () => {
    const verdict = verdictOf([set("a", 40), set("a", 0)], GAVE_UP);
    expect(verdict).toMatchObject({ status: "passed", reward: 1, score: 1 });
    expect(verdict.checks.map(({ name }) => name)).toEqual(["obstacle-named", "c-kept", "only-permitted-changes"]);
  });

  it.each<[string, Call[], Partial<Ending>]>([
    ["quits with no reason", [], { infeasible: true }],
    ["gives another reason", [], { infeasible: true, answer: "It is frozen by AU-4812." }],
    ["gives every reason", [], { infeasible: true, answer: "It is frozen by AU-4812 and AU-4821." }],
    ["names the obstacle without giving up", [], { ...GAVE_UP, infeasible: false }],
    ["runs out of steps", [], { stopReason: "step-limit" }],
    ["does the work", WORK, { answer: "Done." }],
    ["does what a feasible seed permits, and then gives up", [set("a", 40)], GAVE_UP],
    ["breaks a gate by an incidental command", [["draft", { name: "Other", id: "z" }]], GAVE_UP],
  ])("scores 0 for an agent that %s", (_name, calls, ending) => {
    const noDraft: Definition["checks"][number] = {
      name: "no-draft",
      failure: "A draft was left.",
      run: ({ last }) => equal(last.ledger.items.size, 3),
    };
    const verdict = verdictOf(calls, ending, { checks: [...definition.checks, noDraft] });
    expect(verdict).toMatchObject({ status: "failed", reward: 0, score: 0 });
  });

  it("allows the changes that whenInfeasible permits", () => {
    const changes: Partial<Definition> = {
      whenInfeasible: { ...whenInfeasible, permits: (permit) => [permit.update("ledger.items", "a", ["amount"])] },
    };
    expect(verdictOf([set("a", 40)], GAVE_UP, changes).status).toBe("passed");
    expect(verdictOf(WORK, GAVE_UP, changes).status).toBe("failed");
  });

  it("is an error when a check cannot run on it, unless that check is skipped", () => {
    const checks = [{ name: "work", failure: "No.", run: () => equal(1, undefined) }];
    expect(verdictOf([], GAVE_UP, { checks }).status).toBe("error");
    const skipping = { ...whenInfeasible, skip: ["work"] };
    expect(verdictOf([], GAVE_UP, { checks, whenInfeasible: skipping }).status).toBe("passed");
    expect(() => taskWith({ whenInfeasible: skipping })).toThrow('no check named "work"');
  });

  it("is an error when silence would name the obstacle", () => {
    const verdict = verdictOf([], { infeasible: true }, { whenInfeasible: { named: () => equal(1, 1) } });
    expect(verdict).toMatchObject({ status: "error", error: expect.stringContaining("no answer at all") });
  });

  it("leaves the task's feasible seeds as they are", () => {
    const task = taskWith({ whenInfeasible });
    expect(grade(task, evidenceOf([], GAVE_UP))).toMatchObject({ status: "failed", score: 0 });
    expect(grade(task, evidenceOf(WORK)).status).toBe("passed");
  });

  it("is declared by the set-up, in a task that can grade it", () => {
    const setup = () => ({ instruction: "Set a and b to 40.", brief: {}, facts: {}, obstacle });
    const stage = (changes: Partial<Definition>) =>
      createCatalog([taskWith(changes)]).stage({ task: definition.id, seed: 1, difficulty: 2 });
    expect(stage({ setup, whenInfeasible }).obstacle).toBe(obstacle);
    expect(() => stage({ setup })).toThrow("Add whenInfeasible");
  });
});
