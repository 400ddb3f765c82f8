import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { startOf } from "../graders/mutants/run.ts";
import { Harness } from "../harness/harness.ts";
import { checkTasks } from "../runner/check/check-tasks.ts";
import { mergeFindings } from "../runner/check/findings.ts";
import { tryLeaks } from "../runner/check/leaks.ts";
import { tryIdling } from "../runner/check/shortcuts.ts";
import { parseSeeds } from "../runner/selection.ts";
import { FIRST_TEST_SEED } from "../sim-apps/company/pool.ts";
import { catalog } from "../tasks/catalog.ts";

const stagedSeeds = parseSeeds(`0-39,${FIRST_TEST_SEED}-${FIRST_TEST_SEED + 1}`);

let harness: Harness;
beforeAll(async () => {
  harness = await Harness.launch(catalog);
});
afterAll(() => harness.close());

describe.each(catalog.tasks.map((task) => [task.id, task] as const))("%s", (id, task) => {
  it("differs for each seed, and at no difficulty leaks a fact or pays for idling", () => {
    const setUps = stagedSeeds.map((seed) =>
      catalog.stage({ task: id, seed, difficulty: ([1, 2, 3] as const)[seed % 3]! }),
    );
    expect(new Set(setUps.map(({ facts }) => JSON.stringify(facts))).size).toBe(setUps.length);
    expect(new Set(setUps.map(({ instruction }) => instruction)).size).toBeGreaterThan(setUps.length * 0.75);
    const findings = mergeFindings();
    for (const staged of setUps) {
      tryLeaks(findings, staged);
      tryIdling(findings, startOf(staged), staged.instruction);
    }
    expect(findings.faults).toEqual([]);
  });

  it("is clean under check, with mutants of its work", { timeout: 360_000 }, async () => {
    const plan = { tasks: [task], seeds: [1], difficulty: 2, concurrency: 1 } as const;
    const [report] = await checkTasks(plan, { harness, catalog });
    expect(report!.faults).toEqual([]);
    for (const kind of ["drop", "value", "damage", "undo"] as const) {
      expect(report!.mutants[kind].killed, kind).toBeGreaterThan(0);
    }
  });
});
