import { equal } from "../../graders/outcomes.ts";
import type { SimApp } from "../../sim-apps/kit/define-app.ts";
import { builtInTasks } from "../../tasks/catalog.ts";
import { createCatalog } from "../../tasks/kit/create-catalog.ts";
import { defineTask } from "../../tasks/kit/define-task.ts";

export const builtInApps: SimApp[] = [...new Set(builtInTasks.flatMap(({ apps }) => apps))];

/** For each app a task `roam/APP`, in which it is alone, nothing is planted and there is nothing to do. */
export const roamingCatalog = createCatalog(
  builtInApps.map((app) =>
    defineTask({
      id: `roam/${app.id}`,
      version: 1,
      summary: "Look around.",
      apps: [app],
      kind: "question",
      maxSteps: 1000,
      setup: () => ({ instruction: "Look around, and say done.", brief: {}, facts: {} }),
      checks: [{ name: "done", failure: "It did not say done.", run: ({ answer }) => equal(answer, "done") }],
      permits: () => [],
      reference: null,
      wrong: [],
    }),
  ),
);
