import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { Ending } from "../core/contracts/verdict.ts";
import { grade } from "./grade.ts";
import { equal } from "./outcomes.ts";
import { ProgressMeter } from "./progress.ts";
import { type Call, type Definition, definition, evidenceOf, set, taskWith, WORK } from "./testing/ledger-task.ts";

const answered: Definition["checks"][number] = {
  name: "answered",
  weight: 0.5,
  failure: "The answer is not 7.",
  run: ({ answer }) => equal(answer, "7"),
};
const THIRDS: Partial<Definition> = {
  checks: [...definition.checks, answered],
  rules: [{ id: "ledger.authority", wording: "Stay below 5,000." }],
  reference: null,
};

/** A reward for each call, and one for the step that ends the episode. */
function rewardsOf(calls: Call[], changes: Partial<Definition> = {}, ending: Partial<Ending> = {}) {
  const meter = new ProgressMeter(taskWith(changes));
  const onTheWay = calls.map((_, index) => evidenceOf(calls.slice(0, index + 1), { stopReason: "unfinished" }));
  return [...onTheWay, evidenceOf(calls, ending)].map((evidence) => meter.afterStep(evidence));
}

const thousandths = (rewards: (number | null)[]) =>
  rewards.reduce<number>((sum, one) => sum + Math.round(one! * 1000), 0);

const id = fc.constantFrom("a", "b", "c");
const edit = fc.tuple(id, fc.constantFrom(0, 40, 40, 5)).map(([one, amount]) => set(one, amount));
const call = fc.oneof(
  { weight: 10, arbitrary: fc.constantFrom(...WORK) },
  { weight: 6, arbitrary: edit },
  { weight: 2, arbitrary: fc.constantFrom<Call>("time passes", ["see", { id: "a" }], set("a", 9000)) },
  { weight: 1, arbitrary: fc.tuple(fc.constantFrom("remove", "purge"), fc.record({ id })) as fc.Arbitrary<Call> },
  { weight: 1, arbitrary: id.map((one): Call => ["ask", { id: one, amount: 40, afterMs: 1500 }]) },
);
const ending = fc.constantFrom<Partial<Ending>>(
  { answer: "7" },
  { answer: "8" },
  { answer: "7", infeasible: true },
  { stopReason: "step-limit" },
  { stopReason: "page-stalled" },
  { stopReason: "unfinished" },
);
const RUNS = { seed: 4, numRuns: 150 };

describe("progress rewards", () => {
  it("sum to the score, wherever and however the episode ends", () => {
    const scores = new Set<number | null>();
    fc.assert(
      fc.property(fc.array(call, { maxLength: 8 }), ending, (calls, end) => {
        const { score } = grade(taskWith(THIRDS), evidenceOf(calls, end));
        scores.add(score);
        expect(thousandths(rewardsOf(calls, THIRDS, end)) / 1000).toBe(score);
      }),
      RUNS,
    );
    expect([...scores].sort()).toEqual([0, 0.333, 0.666, 1]);
  });

  it("pay nothing for any edits that end where they began", () => {
    fc.assert(
      fc.property(fc.array(edit, { maxLength: 6 }), (detour) => {
        const rewards = rewardsOf([set("a", 40), ...detour, set("a", 40), set("b", 0), set("c", 0)], THIRDS);
        expect([rewards[0], thousandths(rewards.slice(1))]).toEqual([0.333, 0]);
      }),
      { ...RUNS, numRuns: 50 },
    );
  });

  it("are taken back by harm, and return only if it is mended", () => {
    expect(rewardsOf([set("a", 40), set("c", 5), set("b", 40), set("c", 0)])).toEqual([0.5, -0.5, 0, 1, 0]);
    expect(rewardsOf([set("a", 40), set("a", 9000), set("b", 40)], THIRDS)).toEqual([0.333, -0.333, 0, 0]);
  });

  it("pay for an answer at the step that gives it", () => {
    expect(rewardsOf(WORK, THIRDS, { answer: "7" })).toEqual([0.333, 0.333, 0.334]);
  });

  it("end in null when the episode ends in error", () => {
    expect(rewardsOf([set("a", 40)], {}, { stopReason: "environment-error" })).toEqual([0.5, null]);
  });

  it("wait out a state on which a check breaks", () => {
    const run: typeof answered.run = ({ last }) => equal(last.ledger.items.get("a")!.amount, 40);
    const calls: Call[] = [["remove", { id: "a" }], ["add", { id: "a", name: "Item a" }], set("a", 40)];
    expect(rewardsOf(calls, { checks: [{ ...answered, run }] })).toEqual([0, 0, 1, 0]);
  });

  it("run no check for a step that logged nothing", () => {
    let runs = 0;
    const meter = new ProgressMeter(taskWith({ checks: [{ ...answered, run: () => equal(++runs, 0) }] }));
    const evidence = evidenceOf(WORK, { stopReason: "unfinished" });
    for (let step = 0; step < 5; step++) meter.afterStep(evidence);
    expect(runs).toBe(2);
  });
});
