import { afterAll, beforeAll, expect, it, vi } from "vitest";
import type { Solution } from "../../core/task.ts";
import { hashState } from "../../core/world/state.ts";
import { Harness } from "../../harness/harness.ts";
import { Screen } from "../../tasks/kit/screen.ts";
import { probeCatalog as catalog, probeTask } from "../../tests/support/probe.ts";
import { perform } from "../rehearse.ts";
import { checkTasks } from "./check-tasks.ts";
import { Trails } from "./trails.ts";

const scenario = { task: probeTask.id, seed: 1, difficulty: 2 } as const;
const settings = { ...scenario, observe: { screenshot: false } };

const clicking =
  (names: string[], answer?: string): Solution =>
  async (player) => {
    const screen = new Screen(player);
    for (const name of names) await screen.click({ name });
    await screen.finish(answer);
  };

let harness: Harness;
const trails = new Trails();
const played = (solve: Solution, watch?: Parameters<typeof perform>[3]) =>
  perform(harness, settings, { kind: "wrong", name: "clicks", solve, path: [] }, watch);

beforeAll(async () => {
  harness = await Harness.launch(catalog);
  await played(clicking(["Dirty", "Dirty"]), trails.recorder());
});
afterAll(() => harness.close());

it("gives the browser's own evidence for a solution that stops sooner and answers otherwise", async () => {
  const solve = clicking(["Dirty"], "One is enough.");
  const both = [await trails.retrace(solve, catalog.stage(scenario)), (await played(solve)).evidence];
  const [retraced, real] = both.map((one) => ({ ...one, first: hashState(one!.first), last: hashState(one!.last) }));
  expect(real!.audit).toHaveLength(1);
  expect(retraced).toEqual(real);
});

it("gives none for a solution that takes a new step, even if it hides the refusal", async () => {
  const hiding: Solution = async (player, brief) => {
    await clicking(["Field"])(player, brief).catch(() => player.step({ type: "finish" }));
  };
  for (const solve of [clicking(["Dirty", "Field"]), clicking(["Dirty", "Dirty", "Dirty"]), hiding]) {
    expect(await trails.retrace(solve, catalog.stage(scenario))).toBeUndefined();
  }
});

it("plays a wrong solution on only as many seeds as asked, and says so", async () => {
  const solve = vi.spyOn(probeTask.wrong[0]!, "solve");
  const resets = vi.spyOn(harness, "reset");
  const plan = { tasks: [probeTask], seeds: [1, 2], difficulty: 2, wrongSeeds: 1, concurrency: 1 } as const;
  const [report] = await checkTasks(plan, { harness, catalog });
  expect(solve).toHaveBeenCalledTimes(1);
  // It does nothing, so only the two references needed a browser, and each one's blind replays on four more seeds.
  expect(resets.mock.calls.map(([options]) => (options as typeof scenario).seed)).toEqual([
    1, 2, 3, 4, 5, 2, 3, 4, 5, 6,
  ]);
  expect(report!.skipped).toContain("Each wrong solution on more than 1 of the seeds.");
});
