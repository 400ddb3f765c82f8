import { readFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import type { Task } from "../core/task.ts";
import { startOf } from "../graders/mutants/run.ts";
import { Harness } from "../harness/harness.ts";
import { checkTasks } from "../runner/check/check-tasks.ts";
import { mergeFindings } from "../runner/check/findings.ts";
import { tryLeaks } from "../runner/check/leaks.ts";
import { offersChoice } from "../runner/check/positions.ts";
import { tryIdling } from "../runner/check/shortcuts.ts";
import { readSuite } from "../runner/suite.ts";
import { COMPANIES_PER_SPLIT, FIRST_TEST_SEED } from "../sim-apps/company/pool.ts";
import { builtInTasks, catalog } from "../tasks/catalog.ts";
import { createCatalog } from "../tasks/kit/create-catalog.ts";
import { taskTable } from "../tasks/task-table.ts";
import { builtInApps } from "./support/built-in.ts";

// On three companies, since generating one costs more than all of a task's set-ups.
const stagedSeeds = [1, 2, FIRST_TEST_SEED].flatMap((first) =>
  Array.from({ length: 6 }, (_, round) => first + round * COMPANIES_PER_SPLIT),
);
const inFolder = (folder: string) => catalog.tasks.filter(({ id }) => id.startsWith(`${folder}/`));

describe("the catalog", () => {
  it.each(builtInApps.map(({ id }) => id))("has five families for %s, in both splits", (app) => {
    expect(inFolder(app).length).toBeGreaterThanOrEqual(5);
    expect(new Set(inFolder(app).map(({ split }) => split)).size).toBe(2);
  });

  it("has twenty families across apps", () => {
    expect(inFolder("cross-app").filter(({ apps }) => apps.length > 1).length).toBeGreaterThanOrEqual(20);
  });

  it("says of each family what an agent picks among, or why there is nothing", () => {
    const isSilent = ({ id, noChoiceBecause }: Task) =>
      !noChoiceBecause && !offersChoice(catalog.stage({ task: id, seed: 1, difficulty: 2 }));
    expect(catalog.tasks.filter(isSilent).map(({ id }) => id)).toEqual([]);
  });

  it("is what the docs and the suites list, or else run: npm run docs:tasks", async () => {
    expect((await readSuite("full", catalog)).tasks).toHaveLength(catalog.tasks.length);
    expect((await readSuite("quick", catalog)).tasks).toHaveLength(builtInApps.length);
    expect(readFileSync(new URL("../docs/task-table.md", import.meta.url), "utf8")).toBe(taskTable(catalog.tasks));
  });

  it("generates only the apps that a task lists", () => {
    const spied = new Map(builtInApps.map((app) => [app, { ...app, generate: vi.fn(app.generate) }]));
    const tasks = builtInTasks.map((task) => ({ ...task, apps: task.apps.map((app) => spied.get(app)!) }));
    createCatalog(tasks).stage({ task: "crm/advance-deals", seed: 1, difficulty: 2 });
    const generated = [...spied.values()].filter(({ generate }) => generate.mock.calls.length > 0);
    expect(generated.map(({ id }) => id)).toEqual(["crm"]);
  });
});

it.each(catalog.tasks.map(({ id }) => id))(
  "%s differs for each seed, and at no difficulty leaks a fact or pays for idling",
  (task) => {
    const setUps = stagedSeeds.map((seed, index) =>
      catalog.stage({ task, seed, difficulty: ([1, 2, 3] as const)[index % 3]! }),
    );
    expect(new Set(setUps.map(({ facts }) => JSON.stringify(facts))).size).toBe(setUps.length);
    expect(new Set(setUps.map(({ instruction }) => instruction)).size).toBeGreaterThan(setUps.length * 0.75);
    const findings = mergeFindings();
    for (const staged of setUps) {
      tryLeaks(findings, staged);
      tryIdling(findings, startOf(staged), staged.instruction);
    }
    expect(findings.faults).toEqual([]);
  },
);

// `npm run check:all` checks the rest.
describe("the shortest family of four apps", () => {
  let harness: Harness;
  beforeAll(async () => {
    harness = await Harness.launch(catalog);
  });
  afterAll(() => harness.close());

  const slice = ["calendar", "tracker", "docs", "claims"].flatMap((app) =>
    inFolder(app)
      .filter(({ whenInfeasible }) => !whenInfeasible)
      .sort((a, b) => a.maxSteps - b.maxSteps)
      .slice(0, 1),
  );
  it.each(slice)("$id is clean under check, with mutants of its work", { timeout: 360_000 }, async (task) => {
    const plan = { tasks: [task], seeds: [1], difficulty: 2, concurrency: 1 } as const;
    const [report] = await checkTasks(plan, { harness, catalog });
    expect(report!.faults).toEqual([]);
    for (const kind of ["drop", "value", "damage", "undo"] as const) {
      expect(report!.mutants[kind].killed, kind).toBeGreaterThan(0);
    }
  });
});
