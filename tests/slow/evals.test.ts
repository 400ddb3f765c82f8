import { appendFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { describe, expect, it } from "vitest";
import type { ResultRow } from "../../core/contracts/trajectory.ts";
import { Random } from "../../core/random.ts";
import { readTrajectory } from "../../recorder/trajectory.ts";
import { closeServer, listenOnLoopback } from "../../sim-apps/kit/host/loopback.ts";
import { cli, markedBrowser, ROOT, startCli, useScratchDir } from "../support/processes.ts";
import { newProject, TASK, TASK_ID } from "../support/projects.ts";
import { KEY, KEYS, MODEL, serveProvider } from "../support/providers.ts";

const scratch = useScratchDir();
const cwd = newProject(scratch);
const inProject = (args: string[], env = {}) => cli(args, { cwd, env });
const textOf = (...path: string[]) => (existsSync(join(cwd, ...path)) ? readFileSync(join(cwd, ...path), "utf8") : "");
const rowsIn = (out: string): ResultRow[] =>
  textOf(out, "results.jsonl")
    .split("\n")
    .slice(0, -1)
    .map((line) => JSON.parse(line));

function agentFile(name: string, body: string): string {
  writeFileSync(
    join(cwd, name),
    `import { EnvironmentError } from "workgym";\nexport default async function (episode: any) { ${body} }`,
  );
  return name;
}

describe("a long run", () => {
  it("ends with each episode once, however often it is killed, and plays none that ended again", async () => {
    const args = ["run", TASK_ID, "--seeds", "1-6", "--attempts", "2", "--out", "killed", "--resume"];
    const random = new Random("kills");
    const browser = markedBrowser(scratch, "killed-browser");
    const seen = new Map<string, string>();
    for (let kills = 0; kills < 3; kills++) {
      const { child, done } = startCli(args, { cwd, env: { WORKGYM_CHROMIUM: browser.path } });
      const wanted = rowsIn("killed").length + random.int(1, 3);
      await expect
        .poll(() => rowsIn("killed").length, { timeout: 120_000, interval: random.int(5, 300) })
        .toBeGreaterThanOrEqual(Math.min(12, wanted));
      child.kill("SIGKILL");
      await done;
      for (const { trajectory } of rowsIn("killed")) {
        seen.set(trajectory!, textOf("killed", trajectory!, "result.json"));
        writeFileSync(join(cwd, "killed", trajectory!, "mark"), "kept");
      }
      appendFileSync(join(cwd, "killed", "results.jsonl"), '{"task":"expen');
    }
    await expect.poll(browser.pids).toEqual([]);
    expect((await inProject(args)).code).toBe(0);
    const episodes = rowsIn("killed").map(({ seed, attempt, status }) => `${seed}-${attempt} ${status}`);
    expect(episodes).toEqual([1, 2, 3, 4, 5, 6].flatMap((seed) => [`${seed}-1 passed`, `${seed}-2 passed`]));
    expect([...seen.keys()].map((dir) => textOf("killed", dir, "mark"))).toEqual([...seen].map(() => "kept"));
    expect((await inProject(["grade", "killed"])).code).toBe(0);

    const other = await inProject([...args, "--difficulty", "3", "--agent", "idle"]);
    expect([other.code, other.stderr]).toEqual([
      2,
      expect.stringMatching(/agent was reference and is now idle; settings.difficulty was 2 and is now 3/),
    ]);
  });

  it("stops when everything is erroring, and on resuming tries the errors and not the failures", async () => {
    const agent = agentFile(
      "flaky.ts",
      `const { appendFileSync, readFileSync } = await import("node:fs");
       appendFileSync("plays", ".");
       if (process.env.IS_DOWN && readFileSync("plays").length > 2) throw new EnvironmentError("=down, with " + process.env.MY_API_KEY);
       episode.note({ reasoning: "<b>Nothing</b> to do.", tokens: { input: 5, output: 1 } });
       await episode.step({ type: "finish" });`,
    );
    const args = [
      "run",
      TASK_ID,
      "--agent",
      agent,
      "--seeds",
      "1-12",
      "--difficulty",
      "1,3",
      "--observe",
      "dom",
      "--concurrency",
      "1",
      "--out",
      "flaky",
    ];
    const down = await inProject(args, { IS_DOWN: "1", MY_API_KEY: KEY });
    expect([down.code, down.stderr]).toEqual([1, expect.stringContaining("Stopped after 8 errors in a row")]);
    expect(rowsIn("flaky").map(({ status, retries }) => `${status} ${retries ?? 0}`)).toEqual([
      ...Array(2).fill("failed 0"),
      ...Array(8).fill("error 1"),
    ]);
    expect(parse(textOf("flaky", "results.csv"), { bom: true, columns: true })[2]).toMatchObject({
      status: "error",
      error: "'=down, with $MY_API_KEY",
    });
    expect(textOf("flaky", "junit.xml")).toContain('tests="10" failures="2" errors="8"');

    const up = await inProject([...args, "--resume", "--json"]);
    expect(textOf("plays")).toHaveLength(2 + 8 * 2 + 10);
    expect([up.code, JSON.parse(up.stdout)]).toMatchObject([
      0,
      {
        failed: 12,
        falseClaims: 12,
        tokens: { input: 60 },
        failures: [{ check: "approved", episodes: 12 }],
        by: {
          difficulty: [
            { name: "1", failed: 6 },
            { name: "3", failed: 6 },
          ],
        },
      },
    ]);
    expect(textOf("flaky", "report.html")).toMatch(
      /claimed success.*Beside the reference, which takes 3 steps.*&lt;b&gt;Nothing/s,
    );
  });

  it("leaves an agent that hangs behind, and blames one that throws", async () => {
    const agent = agentFile(
      "hanging.ts",
      `if ((globalThis.plays = (globalThis.plays ?? 0) + 1) > 1) throw new Error("Oops"); await new Promise(() => {});`,
    );
    const { code } = await inProject([
      "run",
      TASK_ID,
      "--agent",
      agent,
      "--seeds",
      "1-2",
      "--concurrency",
      "1",
      "--max-seconds",
      "1",
      "--out",
      "hanging",
    ]);
    expect([code, rowsIn("hanging")]).toMatchObject([
      0,
      [
        { status: "failed", stopReason: "time-limit" },
        { status: "failed", stopReason: "agent-crashed", error: "Oops" },
      ],
    ]);
  });
});

describe("a gate", () => {
  it("pins a suite, fails below a rate and on a regression, and refuses a task that has changed", async () => {
    writeFileSync(
      join(cwd, "suite.json"),
      `\ufeff${(await inProject(["suite", TASK_ID, "--seeds", "1-7"])).stdout.replaceAll("\n", "\r\n")}`,
    );
    const gate = (agent: string) =>
      inProject([
        "run",
        "--suite",
        "suite.json",
        "--agent",
        agent,
        "--observe",
        "dom",
        "--min-pass-rate",
        "90%",
        "--out",
        agent,
      ]);
    expect([(await gate("reference")).code, (await gate("idle")).code]).toEqual([0, 3]);
    const compare = (a: string, b: string) => cli(["compare", join(cwd, a), join(cwd, b), "--fail-on-regression"]);
    expect(await compare("reference/results.jsonl", "idle")).toMatchObject({
      code: 3,
      stdout: expect.stringContaining("B is worse than A, by -100.0 points"),
    });
    expect((await compare("idle", "reference")).code).toBe(0);
    writeFileSync(join(cwd, "part.jsonl"), JSON.stringify(rowsIn("reference")[0]));
    expect(await compare("reference", "part.jsonl")).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("could hide a regression"),
    });

    const changed = newProject(scratch, { [TASK]: ["version: 1", "version: 2"] });
    const refused = await cli(["run", "--suite", join(cwd, "suite.json")], { cwd: changed });
    expect([refused.code, refused.stderr]).toEqual([2, expect.stringContaining("at version 1, which is now 2")]);
  });

  it("is not opened by errors", async () => {
    const agent = agentFile("down.ts", 'throw new EnvironmentError("Down")');
    const { code, stderr } = await inProject(["run", TASK_ID, "--agent", agent, "--min-pass-rate", "0.1"]);
    expect([code, stderr]).toEqual([3, expect.stringContaining("0 of 1 planned episodes passed")]);
  });
});

describe("a model", () => {
  it("with no key is refused before a run's folder is made", async () => {
    const { code, stderr } = await inProject(
      ["run", "--agent", "anthropic:any", "--base-url", "http://127.0.0.1:9", "--out", "keyless"],
      { ANTHROPIC_API_KEY: "" },
    );
    expect([code, stderr, existsSync(join(cwd, "keyless"))]).toEqual([
      2,
      expect.stringContaining("ANTHROPIC_API_KEY is not set"),
      false,
    ]);
  });

  it("as adversary is shown the checks, and its pass by a loophole is kept for review", async () => {
    const loose = newProject(scratch, {
      [TASK]: [
        /run: \(\{ last, facts \}\).*\n([\s\S]*?)permits: .*/,
        'run: ({ last, first }) => equal(last.expenses.claims.where("status", "pending").length < first.expenses.claims.where("status", "pending").length, true),\n$1permits: (permit, { first }) => [permit.update("expenses.claims", first.expenses.claims.all().map(({ id }) => id), ["status"])],',
      ],
    });
    await using server = await serveProvider("compatible", [], ({ messages }) => {
      const ref = /button "Reject" \[(?:ref=)?(e\d+)/.exec(messages[1].content)?.[1];
      return { text: JSON.stringify(messages.length > 2 ? { type: "finish" } : { type: "click", target: { ref } }) };
    });
    const args = [
      "check",
      TASK_ID,
      "--adversary",
      `compatible:${MODEL}`,
      "--base-url",
      server.url,
      "--observe",
      "dom",
      "--json",
    ];
    const [found, sound] = await Promise.all([loose, cwd].map((dir) => cli(args, { cwd: dir, env: KEYS })));
    expect(JSON.parse(sound!.stdout)).toMatchObject({ episodes: 1, passed: 0, toReview: [] });
    const { toReview } = JSON.parse(found!.stdout);
    expect((await readTrajectory(join(loose, toReview[0]))).result.verdict.status).toBe("passed");
    expect(server.requests[0]!.body.messages[1].content).toMatch(/Check "approved".*expenses\.claims/s);
  });
});

describe("an agent that drives the browser", () => {
  const node = (script: string) => `exec:"${process.execPath}" "${script}"`;

  it("passes through Playwright MCP, with a film that regrades and does not replay", async () => {
    const { code, stderr } = await inProject([
      "run",
      TASK_ID,
      "--agent",
      node(join(ROOT, "tests/support/mcp-agent.mjs")),
      "--out",
      "mcp",
    ]);
    const [row] = rowsIn("mcp");
    expect([code, row], stderr).toMatchObject([0, { status: "passed", stopReason: "finished" }]);
    const { manifest, steps, result } = await readTrajectory(join(cwd, "mcp", row!.trajectory!));
    expect([manifest.replayable, result.ending.answer]).toEqual([false, "Approved."]);
    expect(steps[0]!.observation!.screenshot).toMatchObject({ width: 1280, height: 800 });
    expect(steps.at(-1)!.observation!.screenshot!.file).not.toBe(steps[0]!.observation!.screenshot!.file);
    expect(JSON.parse((await inProject(["grade", "mcp", "--json"])).stdout)).toMatchObject([{ changed: false }]);
    expect(await inProject(["replay", "mcp"])).toMatchObject({
      code: 1,
      stdout: expect.stringContaining("no actions to replay"),
    });
  });

  it("has the world's date, reaches no other server, and may close its browser", async () => {
    let hits = 0;
    const other = createServer((_, response) => response.end(String(++hits)));
    const url = await listenOnLoopback(other);
    const script = join(cwd, "wanderer.mjs");
    writeFileSync(
      script,
      `const { chromium } = await import(${JSON.stringify(join(ROOT, "node_modules/playwright/index.mjs"))});
       const browser = await chromium.connectOverCDP(process.env.WORKGYM_CDP_URL);
       const [page] = browser.contexts()[0].pages();
       const now = await page.evaluate(() => Date.now());
       for (const one of [page, await browser.newPage()]) await one.goto("${url}").catch(() => {});
       await (await browser.newBrowserCDPSession()).send("Browser.close").catch(() => {});
       console.log(now);`,
    );
    await inProject(["run", TASK_ID, "--agent", node(script), "--out", "wanderer"]).finally(() => closeServer(other));
    const { manifest, result } = await readTrajectory(join(cwd, "wanderer", rowsIn("wanderer")[0]!.trajectory!));
    expect([hits, result.verdict]).toMatchObject([0, { status: "failed", stopReason: "finished" }]);
    expect(Math.abs(Number(result.ending.answer) - manifest.startedAt)).toBeLessThan(3_600_000);
  });

  it.each([
    ["exit 1", { status: "failed", stopReason: "agent-crashed" }],
    ["no-such-program", { status: "error", error: expect.stringContaining("not found") }],
    ["tail -f /dev/null", { status: "failed", stopReason: "time-limit" }],
  ])("is blamed rightly for `%s`", async (command, row) => {
    const out = command.replace(/\W/g, "");
    await inProject([
      "run",
      TASK_ID,
      "--agent",
      `exec:${command}`,
      "--max-seconds",
      "3",
      "--retries",
      "0",
      "--out",
      out,
    ]);
    expect(rowsIn(out)).toMatchObject([row]);
  });
});
