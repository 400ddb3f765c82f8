import { expect, it } from "vitest";
import { equal } from "../../graders/outcomes.ts";
import { Harness } from "../../harness/harness.ts";
import { createCatalog } from "../../tasks/kit/create-catalog.ts";
import { guestbookTask } from "../../tests/support/guestbook.ts";
import { checkTasks } from "./check-tasks.ts";

it("says what it cannot try on an outside app, and still catches a grader that believes the agent", async () => {
  const run = ({ answer }: { answer: string | null }) => equal(answer !== null, true);
  const believing = {
    id: "guestbook/trust",
    checks: [{ name: "said", failure: "No.", run }],
    reference: null,
    wrong: [],
  };
  const tasks = [guestbookTask().task, guestbookTask(undefined, believing).task];
  const catalog = createCatalog(tasks);
  const harness = await Harness.launch(catalog);
  const plan = { tasks, seeds: [1], difficulty: 2, concurrency: 1 } as const;
  const [sound, broken] = await checkTasks(plan, { harness, catalog }).finally(() => harness.close());
  expect(sound!.faults).toEqual([]);
  expect(sound!.skipped).toContain("Mutants, detours and blind replays: an outside app has no commands to run again.");
  expect(broken!.faults[0]).toMatchObject({
    path: ["checks", 0, "run"],
    seed: 1,
    message: expect.stringContaining("only claims success scores 1"),
  });
});

it("grades a task with rubrics by its state when there is no judge, and says so", async () => {
  const text = ({ audit }: { audit: readonly unknown[] }) => (audit.length > 0 ? "Hello" : null);
  const rubrics = [{ name: "polite", failure: "Rude.", criteria: "It is polite.", text }];
  const { task } = guestbookTask(undefined, { rubrics });
  const catalog = createCatalog([task]);
  const harness = await Harness.launch(catalog);
  const plan = { tasks: [task], seeds: [1], difficulty: 2, concurrency: 1 } as const;
  const [report] = await checkTasks(plan, { harness, catalog }).finally(() => harness.close());
  expect(report).toMatchObject({ faults: [], skipped: expect.arrayContaining(["Rubrics: the project has no judge."]) });
});
