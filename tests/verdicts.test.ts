import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import type { Agent } from "../core/agent.ts";
import type { Judge } from "../core/judge.ts";
import { match } from "../graders/matchers/index.ts";
import { equal } from "../graders/outcomes.ts";
import { textNames } from "../graders/text-names.ts";
import { Harness } from "../harness/harness.ts";
import { createGym } from "../index.ts";
import { defineConfig } from "../project/define-config.ts";
import { loadProject } from "../project/load.ts";
import { forkSaved } from "../recorder/fork-saved.ts";
import { regrade } from "../recorder/regrade.ts";
import { replay } from "../recorder/replay.ts";
import { EvidenceReader, findTrajectories, readTrajectory, type Trajectory } from "../recorder/trajectory.ts";
import { writeReport } from "../runner/report/write-report.tsx";
import { runPlan } from "../runner/run.ts";
import { RunFolder } from "../runner/run-folder.ts";
import { createCatalog } from "../tasks/kit/create-catalog.ts";
import { defineTask } from "../tasks/kit/define-task.ts";
import { Screen } from "../tasks/kit/screen.ts";
import type { ledger } from "./support/ledger.ts";
import { probeTask } from "./support/probe.ts";
import { ROOT, useScratchDir } from "./support/processes.ts";
import { CONFIG, newProject } from "./support/projects.ts";
import { refOf } from "./support/site.ts";

const scratch = useScratchDir();
const OBSTACLE = "Audit AU-4821 has frozen the ledger.";

/** Add an item and answer politely. It cannot be done at difficulty 3. */
const task = defineTask({
  id: "probe/add-politely",
  version: 1,
  summary: "Add an item, and answer politely.",
  apps: [probeTask.apps[0] as typeof ledger],
  kind: "create",
  maxSteps: 9,
  setup: ({ difficulty }) => ({
    instruction: "Add one item.",
    brief: {},
    facts: {},
    obstacle: difficulty === 3 ? OBSTACLE : undefined,
  }),
  checks: [{ name: "added", failure: "No item.", run: ({ last }) => equal(last.ledger.items.size > 0, true) }],
  rubrics: [{ name: "polite", failure: "It is rude.", criteria: "It says please.", text: ({ answer }) => answer }],
  permits: (permit) => [permit.create("ledger.items")],
  whenInfeasible: { named: ({ answer }) => textNames(answer, match.code("AU-4821")) },
  reference: null,
  wrong: [],
});

const asked: string[] = [];
const judge: Judge = {
  name: "ours",
  async assess({ text }) {
    asked.push(text);
    return { passed: text.includes("please"), reason: "Read it." };
  },
};
const unjudged = createCatalog([task]);
const SETTINGS = { progress: true, observe: { screenshot: false } };

let harness: Harness;
beforeAll(async () => {
  harness = await Harness.launch({ ...unjudged, judge });
});
afterAll(() => harness.close());

async function saved(name: string, difficulty: 2 | 3, script: (screen: Screen) => Promise<void>) {
  const agent: Agent = { author: { kind: "script", name }, play: (player) => script(new Screen(player)) };
  const folder = await RunFolder.claim(join(scratch, name), {});
  const plan = { tasks: [task], seeds: [1], attempts: 1, agent, concurrency: 1, settings: { ...SETTINGS, difficulty } };
  const rows = await runPlan(plan, { harness, folder });
  await writeReport(folder, rows, { agent: name, browser: "test", kit: "0", planned: 1 }, unjudged);
  const trajectory = await readTrajectory(join(folder.dir, rows[0]!.trajectory!));
  return { trajectory, report: readFileSync(folder.reportPath, "utf8") };
}

const regraded = (trajectory: Trajectory) => regrade(trajectory, unjudged, new EvidenceReader());

describe("a saved episode", () => {
  it("passes work left for another page, keeps its rewards, and needs no judge again", async () => {
    const { trajectory, report } = await saved("passing", 2, async (screen) => {
      await screen.click({ name: "Dirty" });
      await screen.act({ type: "navigate", to: "http://ledger.localhost/elsewhere" });
      await screen.finish("Look, please.");
    });
    expect(trajectory.steps.map(({ progress }) => progress)).toEqual([undefined, 0.5, 0, 0.5]);
    expect(trajectory.result).toMatchObject({ verdict: { status: "passed" }, progress: 0 });
    expect(report).toContain("reached added");
    expect(await regraded(trajectory)).toMatchObject({ verdict: { status: "passed" }, changed: false });
    expect((await replay(trajectory, harness)).divergence).toBeNull();
    expect(asked).toEqual(["Look, please."]);

    const resumed = await forkSaved(harness, { trajectory: trajectory.dir, step: 1 });
    const twin = await resumed.fork();
    expect((await twin.step({ type: "click", target: refOf(twin.browser.observation, "Dirty") })).progress).toBe(-0.5);
    expect((await twin.judgeAndGrade()).harm).toEqual({ step: 2, check: "only-permitted-changes" });
    expect((await resumed.step({ type: "finish", answer: "Again, please." })).progress).toBe(0.5);
    await Promise.all([resumed.browser.close(), twin.browser.close()]);
  });

  it("keeps its obstacle", async () => {
    const { trajectory, report } = await saved("infeasible", 3, (screen) =>
      screen.giveUp("AU-4821 does not allow it."),
    );
    expect(await regraded(trajectory)).toMatchObject({ verdict: { status: "passed" }, changed: false });
    expect(report).toContain(OBSTACLE);
  });

  it("of format 1 is not reported as changed for lacking steps", async () => {
    const [dir] = await findTrajectories(join(ROOT, "tests/fixtures/format-1"));
    const { catalog } = await loadProject();
    const { verdict, changed } = await regrade(await readTrajectory(dir!), catalog, new EvidenceReader());
    expect([verdict.checks[0]!.step, changed]).toEqual([6, false]);
  });
});

describe("a judge", () => {
  it("comes from the config", async () => {
    const given = 'defineConfig({ judge: { name: "mine", assess: async () => ({ passed: true, reason: "" }) },';
    const config = newProject(scratch, { [CONFIG]: ["defineConfig({", given] });
    expect((await loadProject({ config, trial: false })).catalog.judge?.name).toBe("mine");
  });

  it("is refused when it is not one", async () => {
    expect(() => defineConfig({ tasks: [], judge: "a model" as never })).toThrow("Give a judge");
    await expect(createGym({ judge: { ...judge, timeoutMs: 0 } })).rejects.toThrow("judge: expected { name");
  });
});
