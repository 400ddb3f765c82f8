import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cli, ROOT, useScratchDir } from "./support/processes.ts";
import { applyEdits, newProject, TASK, TASK_ID } from "./support/projects.ts";

const scratch = useScratchDir();

test("calibrate shows a false fail with its link, and --regrade shows that today's grader passes it", async () => {
  const run = join(scratch, "my run #1");
  cpSync(join(ROOT, "tests/fixtures/format-1"), run, { recursive: true });
  applyEdits(run, { "results.jsonl": ['"passed"', '"failed"'] });
  const labels = join(scratch, "made-up.csv");
  writeFileSync(labels, "episode,reviewer,label\nmail/find-order-number/3-1,Ana,pass\n");

  const saved = await cli(["calibrate", run, labels]);
  expect(saved.code).toBe(0);
  expect(saved.stdout).toMatch(/^false-fail +mail\/find-order-number\/3-1/m);
  expect(saved.stdout).toContain("/my%20run%20%231/report.html#mail-find-order-number-3-1");

  const regraded = await cli(["calibrate", run, labels, "--regrade", "--json"]);
  expect(JSON.parse(regraded.stdout)).toMatchObject({ overall: { agreed: 1, kappa: null }, disputed: [] });
});

test("fingerprint guards a project's own tasks", async () => {
  const cwd = newProject(scratch);
  expect((await cli(["fingerprint", "--update"], { cwd })).stdout).toContain("1 recorded, 0 to mend");
  expect(JSON.parse(readFileSync(join(cwd, "fingerprints", `${TASK_ID}.json`), "utf8")).version).toBe(1);
  applyEdits(cwd, { [TASK]: ["only the latest", "just the latest"] });
  const { code, stdout } = await cli(["fingerprint", "--update"], { cwd });
  expect(code).toBe(1);
  expect(stdout).toMatch(new RegExp(`${TASK_ID}\\s+Changed while the version stayed 1: instruction\\.`));
});
