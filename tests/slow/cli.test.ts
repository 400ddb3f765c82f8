import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { readTrajectory } from "../../recorder/trajectory.ts";
import { fileCorrespondence } from "../../tasks/mail/file-correspondence.ts";
import { cli, markedBrowser, ROOT, startCli, useScratchDir, writeProgram } from "../support/processes.ts";

const scratch = useScratchDir();
const TASK = "mail/file-correspondence";
const { version } = fileCorrespondence;
const RUN = join(scratch, "run");
const NO_BROWSER = { env: { WORKGYM_CHROMIUM: join(scratch, "no-browser") } };

function rowsIn(dir: string) {
  const path = join(dir, "results.jsonl");
  return (existsSync(path) ? readFileSync(path, "utf8") : "")
    .split("\n")
    .flatMap((line) => (line ? [JSON.parse(line)] : []));
}

let copies = 0;
/** A copy of the run with one file of its first trajectory changed. */
function edited(file: string, edit: (text: string) => string): string {
  const copy = join(scratch, `copy-${copies++}`);
  cpSync(RUN, copy, { recursive: true });
  const trajectory = join(copy, rowsIn(RUN)[0].trajectory);
  const before = readFileSync(join(trajectory, file), "utf8");
  expect(edit(before)).not.toBe(before);
  writeFileSync(join(trajectory, file), edit(before));
  return trajectory;
}

let ran: Awaited<ReturnType<typeof cli>>;
beforeAll(async () => {
  ran = await cli(["run", TASK, "--agent", "reference", "--seeds", "1-2", "--progress", "--out", RUN]);
});

describe("workgym list", () => {
  it("gives the tasks as JSON, with no browser", async () => {
    const tasks = JSON.parse((await cli(["list", "--json"], NO_BROWSER)).stdout);
    expect(tasks).toContainEqual({ id: TASK, version, apps: ["mail"], kind: "edit", split: "train" });
    expect(tasks.length).toBeGreaterThanOrEqual(8);
    expect(tasks.filter(({ apps }: { apps: string[] }) => apps.length === 2).length).toBeGreaterThanOrEqual(2);
  });

  it("keeps to one split, and says when a selection has none of it", async () => {
    const tasks = JSON.parse((await cli(["list", "--split", "test", "--json"], NO_BROWSER)).stdout);
    expect(new Set(tasks.map(({ split }: { split: string }) => split))).toEqual(new Set(["test"]));
    const { code, stderr } = await cli(["list", TASK, "--split", "test"], NO_BROWSER);
    expect([code, stderr]).toEqual([2, expect.stringContaining("None of these tasks is in the test split")]);
  });
});

describe("workgym run", () => {
  it("saves a row and a trajectory for each episode, and says where the report is", () => {
    expect(ran.code).toBe(0);
    expect(ran.stdout).toContain(`Report: ${join(RUN, "report.html")}`);
    expect(ran.stderr).toContain("2/2 episodes");
    const row = { task: TASK, version, attempt: 1, status: "passed", reward: 1, score: 1 };
    expect(rowsIn(RUN)).toMatchObject(
      [1, 2].map((seed) => ({ ...row, seed, trajectory: `trajectories/${TASK}/${seed}-1` })),
    );
  });

  it("saves progress rewards that add up to the score", async () => {
    const { steps } = await readTrajectory(join(RUN, "trajectories", TASK, "1-1"));
    expect(steps.reduce((sum, { progress }) => sum + (progress ?? 0), 0)).toBeCloseTo(1);
  });

  it("counts an agent's failures as results", async () => {
    const { code, stdout } = await cli(["run", TASK, "--agent", "idle", "--attempts", "2", "--json"], { cwd: scratch });
    expect([code, JSON.parse(stdout)]).toMatchObject([0, { episodes: 2, passed: 0, failed: 2, errors: 0 }]);
  });

  it("cuts the random agent off at the step limit", async () => {
    const out = join(scratch, "random");
    await cli(["run", TASK, "--agent", "random", "--observe", "dom", "--out", out]);
    expect(rowsIn(out)).toMatchObject([{ status: "failed", stopReason: "step-limit" }]);
  });

  it.each([
    [["run", "mail/file-corespondence"], `Did you mean "${TASK}"?`],
    [["run", "--seeds", "5-1"], "runs backwards"],
    [["run", "--agent", "refrence"], 'Did you mean "reference"?'],
    [["run", "--mishaps", "notice,flood"], "some of notice,failed-save,slow-list"],
    [["run", "--look", "darker"], "dark, compact"],
    [["run", "--concurrency", "0"], "from 1 to 128"],
    [["run", "--out", RUN], "never overwrites"],
    [["run", "--out", join(RUN, "report.html")], "Cannot write a run"],
    [["replay", "nowhere"], "nowhere does not exist"],
    [["grade", join(ROOT, "docs")], "holds no trajectory"],
    [["rn"], "Did you mean run?"],
  ])("refuses %j before it starts a browser", async (args, cause) => {
    expect(await cli(args, NO_BROWSER)).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
  });

  it("leaves whole files and no browser after Ctrl-C", async () => {
    const browser = markedBrowser(scratch, "interrupted");
    const out = join(scratch, "interrupted-run");
    const { child, done } = startCli(["run", TASK, "--seeds", "1-500", "--out", out], {
      env: { WORKGYM_CHROMIUM: browser.path },
    });
    await expect.poll(() => rowsIn(out).length, { timeout: 120_000 }).toBeGreaterThan(0);
    expect(browser.pids()).not.toEqual([]);
    child.kill("SIGINT");
    expect((await done).code).toBe(130);
    expect(browser.pids()).toEqual([]);

    const rows = rowsIn(out);
    expect(rows.map(({ status }) => status)).toEqual(rows.map(() => "passed"));
    expect(readdirSync(join(out, "trajectories", TASK))).toHaveLength(rows.length);
    expect(readdirSync(out, { recursive: true }).filter((name) => String(name).endsWith(".tmp"))).toEqual([]);
    expect(readFileSync(join(out, "report.html"), "utf8")).toContain(`stopped after ${rows.length} of its 500`);
    expect((await cli(["grade", out])).code).toBe(0);
  });
});

describe("workgym grade", () => {
  it("reaches the saved verdicts from the evidence, with no browser", async () => {
    const { code, stdout } = await cli(["grade", RUN, "--json"], NO_BROWSER);
    const regraded = { verdict: { status: "passed" }, changed: false, versionDifferences: [] };
    expect([code, JSON.parse(stdout)]).toMatchObject([0, [regraded, regraded]]);
  });

  it("takes no notice of the saved verdict, and names a version that differs", async () => {
    const forged = await cli([
      "grade",
      edited("result.json", (text) => text.replace('"status": "passed"', '"status": "failed"')),
    ]);
    expect(forged.stdout).toMatch(/^passed.*not the verdict that was saved/s);
    const older = await cli([
      "grade",
      edited("manifest.json", (text) => text.replace(`"task": ${version}`, '"task": 0')),
    ]);
    expect(older.stdout).toContain(`Saved with version 0 of the task; this is version ${version}.`);
  });

  it("reads files that an editor saved with a byte order mark, CRLF and blank lines", async () => {
    const resaved = edited("steps.jsonl", (text) => `\ufeff${text.replaceAll("\n", "\r\n\r\n")}`);
    expect((await cli(["grade", resaved])).stdout).toMatch(/^passed/);
  });

  it.each<[string, string, (text: string) => string]>([
    ["is not valid JSON", "steps.jsonl", (text) => text.slice(0, -40)],
    ["cut short or edited", "steps.jsonl", (text) => text.replace(/[^\n]*\n$/, "")],
    ["do not match their hash", "steps.jsonl", (text) => text.replaceAll('"folder":"archive"', '"folder":"trash"')],
    ["Upgrade workgym", "manifest.json", (text) => text.replace('"format": 1', '"format": 99')],
  ])("names the damage, and goes on to the other trajectories: %s", async (cause, file, edit) => {
    const { code, stdout } = await cli(["grade", join(edited(file, edit), "..")]);
    expect([code, stdout]).toEqual([1, expect.stringContaining(cause)]);
    expect(stdout).toContain("1 passed, 0 failed, 1 in error");
  });

  it("opens a trajectory of each released format", async () => {
    const { code, stdout } = await cli(["grade", join(ROOT, "tests/fixtures"), "--json"]);
    expect([code, JSON.parse(stdout)]).toMatchObject([0, [{ verdict: { status: "passed" } }]]);
  });
});

describe("workgym replay", () => {
  it("names the first step that differs", async () => {
    const trajectory = edited("steps.jsonl", (text) =>
      text.replace(/(\{"index":2,"action":)\{.*?\},"points"/, '$1{"type":"wait","ms":0},"points"'),
    );
    const { code, stdout } = await cli(["replay", join(trajectory, "..")]);
    expect([code, stdout]).toEqual([1, expect.stringContaining("First at step 2")]);
    expect(stdout).toContain("1 of 2 replayed the same.");
  });
});

describe("workgym doctor", () => {
  it("passes on a working machine", async () => {
    const { code, stdout } = await cli(["doctor", "--json"]);
    expect([code, JSON.parse(stdout).filter(({ ok }: { ok: boolean }) => !ok)]).toEqual([0, []]);
  });

  it("reports a browser that dies, with what it said", async () => {
    const env = { WORKGYM_CHROMIUM: writeProgram(join(scratch, "dying"), "echo 'no display of mine' >&2; exit 1") };
    const { code, stdout } = await cli(["doctor"], { env });
    expect([code, stdout]).toEqual([
      1,
      expect.stringMatching(/FAIL {2}browser.*no display of mine.*npx playwright install/s),
    ]);
  });
});
