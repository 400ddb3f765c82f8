import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { loadProject } from "./load.ts";

it("leads to the line of a field in a built-in task or app", async () => {
  const { catalog, locate } = await loadProject();
  const task = catalog.get("mail/find-order-number");
  const textAt = async (...field: Parameters<typeof locate>) => {
    const [, file = "", line] = /(.*):(\d+)$/.exec((await locate(...field)) ?? "") ?? [];
    return `${file} ${readFileSync(file, "utf8").split("\n")[Number(line) - 1]?.trim()}`;
  };
  expect(await textAt(task, ["permits"])).toMatch(/find-order-number\.ts permits/);
  const drafts = task.checks.findIndex(({ name }) => name === "drafts-intact");
  expect(await textAt(task, ["checks", drafts, "run"])).toMatch(/drafts\.ts run\(/);
  expect(await textAt(task.apps[0]!, ["collections", "threads"])).toMatch(/records\.ts threads:/);
});
