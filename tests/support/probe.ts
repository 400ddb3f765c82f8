import { fileURLToPath } from "node:url";
import { equal } from "../../graders/outcomes.ts";
import { createCatalog } from "../../tasks/kit/create-catalog.ts";
import { defineTask } from "../../tasks/kit/define-task.ts";
import { ledger } from "./ledger.ts";

const uiDir = fileURLToPath(new URL("probe-ui", import.meta.url));
const nothing = async () => {};

/** A page that leaves every trace it can, shows those that it finds, and goes to any address typed into it. */
export const probeTask = defineTask({
  id: "probe/add",
  version: 1,
  summary: "Add an item.",
  apps: [
    { ...ledger, uiDir },
    { ...ledger, id: "second" as const, uiDir },
  ],
  kind: "create",
  maxSteps: 60,
  setup: () => ({ instruction: 'Add one item. <img src=x onerror="document.title=1">', brief: {}, facts: {} }),
  checks: [{ name: "added", failure: "No item was added.", run: ({ last }) => equal(last.ledger.items.size, 1) }],
  permits: (permit) => [permit.create("ledger.items")],
  reference: (screen) => screen.click({ name: "Dirty" }),
  wrong: [{ name: "nothing", caughtBy: "added", solve: nothing }],
});

export const probeCatalog = createCatalog([probeTask]);
