// Writes docs/task-table.md and the shipped suites from the built-in tasks: npm run docs:tasks
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { shippedSuitePath, suiteOf } from "../runner/suite.ts";
import { FIRST_TEST_SEED } from "../sim-apps/company/pool.ts";
import { catalog } from "../tasks/catalog.ts";
import { taskTable } from "../tasks/task-table.ts";

writeFileSync(new URL("../docs/task-table.md", import.meta.url), taskTable(catalog.tasks));

const settings = (seeds: number) =>
  ({ seeds: `${FIRST_TEST_SEED}-${FIRST_TEST_SEED + seeds - 1}`, attempts: 1, look: "default" }) as const;
const ownTests = catalog.tasks.filter(({ id, split }) => split === "test" && !id.startsWith("cross-app/"));
const oneForEachApp = new Map(ownTests.map((task) => [task.id.split("/")[0], task]));
const suites = {
  quick: suiteOf([...oneForEachApp.values()], { ...settings(2), difficulty: 2 }),
  full: suiteOf(catalog.tasks, { ...settings(6), difficulty: [1, 2, 3] }),
};
for (const [name, suite] of Object.entries(suites)) {
  mkdirSync(dirname(shippedSuitePath(name)), { recursive: true });
  writeFileSync(shippedSuitePath(name), `${JSON.stringify(suite, null, 2)}\n`);
}
