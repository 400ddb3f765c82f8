import { afterAll, beforeAll, expect, it } from "vitest";
import { LOOK_NAMES } from "../../core/contracts/look.ts";
import { MISHAPS } from "../../core/contracts/settings.ts";
import { Harness } from "../../harness/harness.ts";
import { FIRST_TEST_SEED } from "../../sim-apps/company/pool.ts";
import { catalog } from "../../tasks/catalog.ts";
import { solve } from "../support/solve.ts";

let harness: Harness;
beforeAll(async () => {
  harness = await Harness.launch(catalog);
});
afterAll(() => harness.close());

// `npm run test:thorough` plays them all.
const stride = process.env.MODE === "thorough" ? 1 : 6;
const cases = catalog.tasks
  .map(({ id }, index) => [id, LOOK_NAMES[index % LOOK_NAMES.length]!] as const)
  .filter((_, index) => index % stride === 0);

it.each(cases)("the reference of %s passes a test seed in the %s look, through every mishap", async (task, look) => {
  const options = { task, seed: FIRST_TEST_SEED, look, mishaps: [...MISHAPS], observe: { screenshot: false } };
  const { verdict, failedChecks } = await solve(harness, options, catalog.get(task).reference!);
  expect({ error: verdict.error, failedChecks, status: verdict.status }).toEqual({
    failedChecks: [],
    status: "passed",
  });
});
