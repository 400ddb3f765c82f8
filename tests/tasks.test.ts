import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { hashState } from "../core/world/state.ts";
import { grade } from "../graders/grade.ts";
import { Harness } from "../harness/harness.ts";
import { parseSeeds } from "../runner/selection.ts";
import { FIRST_TEST_SEED } from "../sim-apps/company/pool.ts";
import { Control } from "../sim-apps/kit/host/control.ts";
import { catalog } from "../tasks/catalog.ts";
import { solve } from "./support/solve.ts";

/** The seeds that are played in a browser. Give more, as in `SEEDS=1-20`, after changing a task or an app. */
const playedSeeds = parseSeeds(process.env.SEEDS ?? "1");
const stagedSeeds = parseSeeds(`0-39,${FIRST_TEST_SEED}-${FIRST_TEST_SEED + 1}`);
const observe = { screenshot: false };

let harness: Harness;
beforeAll(async () => {
  harness = await Harness.launch(catalog);
});
afterAll(() => harness.close());

describe.each(catalog.tasks.map((task) => [task.id, task] as const))("%s", (id, task) => {
  const stage = (seed: number) =>
    new Control(catalog).reset({ task: id, seed, difficulty: ([1, 2, 3] as const)[seed % 3]! });

  it("is set up the same way each time, and differently for each seed", () => {
    const fingerprint = (seed: number) => {
      const { instruction, facts, world } = stage(seed).staged;
      return { instruction, facts: JSON.stringify(facts), state: hashState(world.state) };
    };
    const fingerprints = stagedSeeds.map(fingerprint);
    expect(stagedSeeds.map(fingerprint)).toEqual(fingerprints);
    expect(new Set(fingerprints.map(({ facts }) => facts)).size).toBe(stagedSeeds.length);
    expect(new Set(fingerprints.map(({ instruction }) => instruction)).size).toBeGreaterThan(stagedSeeds.length * 0.75);
  });

  it("gives nothing for doing nothing, whatever the agent claims", () => {
    for (const seed of stagedSeeds) {
      const hosted = stage(seed);
      for (const answer of [null, "Done. The task is complete.", hosted.staged.instruction]) {
        const verdict = grade(task, hosted.evidence({ stopReason: "finished", answer, infeasible: false }));
        expect(verdict, `seed ${seed}`).toMatchObject({ status: "failed", reward: 0, score: 0 });
      }
    }
  });

  describe.each(playedSeeds)("on seed %i", (seed) => {
    it("is passed by its reference, within a third of the step limit", async () => {
      const { verdict, failedChecks, steps } = await solve(harness, { task: id, seed, observe }, task.reference!);
      expect([verdict.error, failedChecks, verdict.status]).toEqual([undefined, [], "passed"]);
      expect(steps * 3).toBeLessThanOrEqual(task.maxSteps);
    });

    it.for(task.alternatives)("is passed by the alternative $name", async (alternative) => {
      const { verdict, failedChecks } = await solve(harness, { task: id, seed, observe }, alternative.solve);
      expect([verdict.error, failedChecks, verdict.status]).toEqual([undefined, [], "passed"]);
    });

    it.for(task.wrong)("fails the wrong solution $name", async (wrong) => {
      const { verdict, failedChecks } = await solve(harness, { task: id, seed, observe }, wrong.solve);
      expect([verdict.error, verdict.status]).toEqual([undefined, "failed"]);
      expect(failedChecks).toContain(wrong.caughtBy);
      expect(verdict.score).toBeLessThan(1);
    });
  });
});
