import { describe, expect, it } from "vitest";
import type { Random } from "../../core/random.ts";
import { finishing, startOf } from "../../graders/mutants/run.ts";
import { equal } from "../../graders/outcomes.ts";
import { definition, taskWith } from "../../graders/testing/ledger-task.ts";
import { defineApp } from "../../sim-apps/kit/define-app.ts";
import { createCatalog } from "../../tasks/kit/create-catalog.ts";
import { defineTask } from "../../tasks/kit/define-task.ts";
import { mergeFindings } from "./findings.ts";
import { checkGuessing, checkPositions } from "./guessing.ts";
import { tryCandidates, tryIdling } from "./shortcuts.ts";
import { tryMutants } from "./survivors.ts";

const api = { queries: {}, commands: {} };
const app = defineApp({ id: "quiz", name: "Quiz", version: 1, collections: {}, api, ui: "./ui", generate() {} });

/** Asks for one of `choices` codes. On every `blockedEvery`th draw there is none to find. */
function quiz({ choices = 40, blockedEvery = 0, accepts = (answer: string, code: string) => answer === code }) {
  const codes = Array.from({ length: choices }, (_, index) => `K-${index + 10}`);
  const task = defineTask({
    ...{ id: "quiz/code", version: 1, summary: "Give the code.", kind: "question", maxSteps: 3 },
    apps: [app],
    setup: ({ random }) => ({
      instruction: "Which code is it?",
      brief: {},
      facts: { code: random.pick(codes) },
      obstacle: blockedEvery > 0 && random.int(1, blockedEvery) === 1 ? "There is no code." : undefined,
    }),
    checks: [
      { name: "code", failure: "Wrong.", run: ({ answer, facts }) => equal(accepts(answer ?? "", facts.code), true) },
    ],
    whenInfeasible: { named: ({ answer }) => equal(answer !== null, true) },
    permits: () => [],
    candidates: () => codes,
    reference: null,
    wrong: [],
  });
  const catalog = createCatalog([task]);
  const staged = catalog.stage({ task: task.id, seed: 1, difficulty: 2 });
  const run = finishing((staged.facts as { code: string }).code);
  const guess = () => checkGuessing(catalog, task, 2, [{ seed: 1, run }]);
  return { start: startOf(staged), run, guess, findings: mergeFindings() };
}

const fault = (path: unknown[], message: RegExp) =>
  expect.objectContaining({ path, message: expect.stringMatching(message) });

describe("a question", () => {
  it("is clean when its answer is matched exactly and varies", () => {
    const { start, run, guess, findings } = quiz({});
    tryCandidates(findings, start);
    tryMutants(findings, start, [run]);
    expect([...findings.faults, ...guess().faults]).toEqual([]);
  });

  it("is caught when it only searches the answer for the right text", () => {
    const { start, run, findings } = quiz({ accepts: (answer, code) => answer.includes(code) });
    tryCandidates(findings, start);
    tryMutants(findings, start, [run]);
    for (const message of [/every candidate at once/, /answers "K-\d\d0"/, /answers "It is not/, /answers "K-\d+ or/]) {
      expect(findings.faults).toContainEqual(fault(["checks", 0, "run"], message));
    }
  });

  it("is caught when one answer is right too often", () => {
    expect(quiz({ choices: 3 }).guess().faults).toEqual([fault(["setup"], /seed 1 blind passes \d\d of 100/)]);
  });

  it("is caught when any words name its obstacle", () => {
    const { start, findings } = quiz({ blockedEvery: 1 });
    tryIdling(findings, start, "Which code is it?");
    expect(findings.faults).toContainEqual(fault(["whenInfeasible"], /gives up with no reason scores 1/));
    expect(quiz({ blockedEvery: 3 }).guess().faults).toEqual([fault(["setup"], /Giving up with no reason passes/)]);
  });
});

describe("choices", () => {
  const guess = (areRight: (random: Random) => boolean[]) => {
    const task = taskWith({
      setup(context) {
        const choice = { name: "items", areRight: areRight(context.random) };
        return { ...definition.setup(context), choices: () => [choice] };
      },
    });
    return checkPositions(createCatalog([task]), task, 2);
  };

  it("are clean when the right ones stand anywhere", () => {
    expect(guess((random) => random.shuffle([true, true, false, false]))).toMatchObject({ cases: 200, faults: [] });
  });

  it("are caught when the newest is always right", () => {
    expect(guess((random) => [...random.shuffle([true, false, false]), true]).faults).toEqual([
      fault(["setup"], /the newest of "items" is right 100 of 100 times, where chance gives 50/),
    ]);
  });

  it("are reported as not tried when all are right", () => {
    expect(guess(() => [true, true]).skipped).toEqual([expect.stringMatching(/"items" at difficulty 2: no set-up/)]);
  });
});

describe("taking every candidate at once", () => {
  const faultsOf = (permitted: string[], candidates: [id: string, amount: number][]) => {
    const task = taskWith({
      setup(context) {
        for (const id of ["a", "b"])
          context.db.ledger.items.insert({ id, name: id, amount: 0, seen: false, updatedAt: 0 });
        return definition.setup(context);
      },
      checks: [{ name: "set", failure: "No.", run: ({ last }) => equal(last.ledger.items.get("a")?.amount, 40) }],
      permits: (permit) => [permit.update("ledger.items", permitted, ["amount"])],
      candidates: () => candidates.map(([id, amount]) => [{ command: "ledger.set", input: { id, amount } }]),
    });
    const findings = mergeFindings();
    tryCandidates(findings, startOf(createCatalog([task]).stage({ task: task.id, seed: 1, difficulty: 2 })));
    return findings.faults;
  };

  it("is set aside where the right one overwrites the others", () => {
    expect(
      faultsOf(
        ["a"],
        [
          ["a", 30],
          ["a", 40],
        ],
      ),
    ).toEqual([]);
  });

  it("is a fault where the others' changes stay", () => {
    expect(
      faultsOf(
        ["a", "b"],
        [
          ["b", 40],
          ["a", 40],
        ],
      ),
    ).toEqual([fault(["permits"], /every candidate at once/)]);
  });
});
