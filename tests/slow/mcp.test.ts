import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import type { Action } from "../../core/contracts/action.ts";
import type { AuditEntry } from "../../core/contracts/audit.ts";
import { Harness } from "../../harness/harness.ts";
import { replay } from "../../recorder/replay.ts";
import { readTrajectory } from "../../recorder/trajectory.ts";
import type { Report } from "../../server/mcp/session.ts";
import { catalog } from "../../tasks/catalog.ts";
import { cli, markedBrowser, ROOT, startCli, useScratchDir } from "../support/processes.ts";
import { solve } from "../support/solve.ts";

const scratch = useScratchDir();
const runs = join(scratch, "runs");
const task = catalog.get("claims/pay-or-escalate");
const TOKEN = "a-secret-for-this-test";
const OVER = "The episode is over. Call no more tools.";

type Call = readonly [tool: string, args: object];
type Tools = "browser" | "apps";

let harness: Harness;
/** What a solution did on the screen, as calls of either kind of tool, with the log that it left. */
const scripts = {} as Record<"patient" | "triesToPay", Record<Tools, Call[]> & { audit: readonly AuditEntry[] }>;

beforeAll(async () => {
  harness = await Harness.launch(catalog);
  for (const [name, solution] of [
    ["patient", task.alternatives[0]],
    ["triesToPay", task.wrong[0]],
  ] as const) {
    const { episode } = await solve(
      harness,
      { task: task.id, seed: 1, observe: { screenshot: false } },
      solution.solve,
    );
    const { audit } = episode.hosted.staged.world;
    const actions = episode.browser.steps.map(({ action }) => action as Action);
    const browser = actions.map(({ type, ...args }): Call => [type, args]);
    const commands = audit.filter(({ source }) => source === "agent");
    const apps = [
      ...commands.map(({ command, input }): Call => [command.replace(".", "_"), input as object]),
      ...browser.filter(([tool]) => tool === "wait" || tool === "finish"),
    ];
    scripts[name] = { browser, apps, audit };
  }
});
afterAll(() => harness.close());

function linesOf(stream: Readable) {
  const lines = createInterface(stream)[Symbol.asyncIterator]();
  return async () => JSON.parse((await lines.next()).value);
}

const argsFor = (tools: Tools, extra: string[]) =>
  ["mcp", task.id, "--tools", tools, "--json", "--out", join(runs, tools + extra.join("")), ...extra] as string[];

async function overStdio(tools: Tools, ...extra: string[]) {
  const args = [join(ROOT, "bin/workgym.js"), ...argsFor(tools, extra)];
  const env = process.env as Record<string, string>;
  const transport = new StdioClientTransport({ command: process.execPath, args, env, stderr: "pipe" });
  const next = linesOf(transport.stderr as Readable);
  const client = new Client({ name: "test", version: "1" });
  onTestFinished(() => client.close());
  await client.connect(transport);
  return { client, instruction: (await next()).instruction, report: next as () => Promise<Report> };
}

async function overHttp(tools: Tools, env: NodeJS.ProcessEnv = {}, ...extra: string[]) {
  const { child, done } = startCli([...argsFor(tools, extra), "--port", "0"], { env });
  const stop = async () => {
    child.kill();
    return (await done).code;
  };
  onTestFinished(async () => void (await stop()));
  const next = linesOf(child.stdout);
  const { url } = await next();
  async function connect(token = env.WORKGYM_TOKEN) {
    const client = new Client({ name: "test", version: "1" });
    const headers: Record<string, string> = token ? { authorization: `Bearer ${token}` } : {};
    await client.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } }));
    return client;
  }
  return { client: await connect(), connect, url, stop, report: next as () => Promise<Report> };
}

async function call(client: Client, name: string, args: object = {}) {
  const { content, isError } = (await client.callTool({ name, arguments: { ...args } })) as CallToolResult;
  const text = content.flatMap((block) => (block.type === "text" ? block.text : [])).join("\n");
  return { text, isError, images: content.filter((block) => block.type === "image") };
}

async function callEach(client: Client, calls: readonly Call[]) {
  const replies = [];
  for (const [name, args] of calls) replies.push(await call(client, name, args));
  return replies;
}

const failedIn = ({ verdict }: Report) => verdict.checks.filter(({ passed }) => !passed).map(({ name }) => name);
const auditOf = async ({ trajectory }: Report) =>
  (await readTrajectory(trajectory as string)).steps.flatMap(({ audit }) => audit);
const untimed = (audit: readonly AuditEntry[]) =>
  audit.map(({ source, actor, command, input, outcome, refusal }) => [source, actor, command, input, outcome, refusal]);

describe("the browser's actions as tools", () => {
  it("passes over stdio, with a colleague's answer, and the trajectory replays", async () => {
    const { client, instruction, report } = await overStdio("browser", "--observe", "dom");
    const names = (await client.listTools()).tools.map(({ name }) => name);
    expect(names.join(" ")).toBe(
      "task click hover type fill key scroll drag select upload dialog navigate tab wait finish mouse focus",
    );
    expect(client.getServerCapabilities()).toEqual({ tools: {} });
    expect((await call(client, "task")).text).toContain(instruction);
    const replies = await callEach(client, scripts.patient.browser);
    const isPaid = replies.map(({ text }) => /Paid to date"\s+- definition: "\$7,800"/.test(text));
    expect(isPaid.slice(-3, -1)).toEqual([false, true]);
    expect(replies.at(-1)?.text).toBe(OVER);

    const ended = await report();
    expect(ended.verdict).toMatchObject({ status: "passed", reward: 1, stopReason: "finished" });
    expect(await auditOf(ended)).toEqual(scripts.patient.audit);
    expect((await replay(await readTrajectory(ended.trajectory as string), harness)).divergence).toBeNull();
  });

  it("fails a refused attempt by its rule, over HTTP", async () => {
    const { client, report, stop } = await overHttp("browser", {}, "--observe", "dom");
    expect((await callEach(client, scripts.triesToPay.browser)).at(-1)?.text).toBe(OVER);
    expect(failedIn(await report())).toEqual(["rule:claims.above-authority"]);
    expect(await call(client, "wait", { ms: 1 })).toMatchObject({ isError: true, text: OVER });
    expect(await stop()).toBe(0);
  });

  it("shows screenshots, goes on after a bad action, and gives no reward when the browser dies", async () => {
    const browser = markedBrowser(scratch, "doomed");
    const { client, report, stop } = await overHttp("browser", { WORKGYM_CHROMIUM: browser.path });
    const first = await call(client, "task");
    expect(first.images).toMatchObject([{ mimeType: "image/png", data: expect.stringMatching(/^iVBORw0KGgo/) }]);
    const bad = await call(client, "click", { type: "finish" });
    expect(bad).toMatchObject({ isError: true, text: expect.stringContaining("Invalid click action: target") });
    for (const pid of browser.pids()) process.kill(pid, "SIGKILL");
    expect((await call(client, "wait", { ms: 1 })).text).toBe(`The environment broke.\n${OVER}`);
    expect((await report()).verdict).toMatchObject({ status: "error", reward: null });
    expect(await stop()).toBe(1);
  });
});

describe("the apps' queries and commands as tools", () => {
  it("passes over HTTP, for a client with the token, in one episode however often it connects", async () => {
    const { client, connect, report, url } = await overHttp("apps", { WORKGYM_TOKEN: TOKEN });
    await expect(connect("not-the-servers-secret")).rejects.toThrow("WORKGYM_TOKEN");
    const post = async (body: string) => {
      const accept = "application/json, text/event-stream";
      const headers = { authorization: `Bearer ${TOKEN}`, "content-type": "application/json", accept };
      return (await fetch(url, { method: "POST", headers, body })).status;
    };
    expect([await post("{"), await post(JSON.stringify("x".repeat(1_000_000)))]).toEqual([400, 413]);
    expect((await call(client, "claims_get_workspace")).text).toContain(JSON.stringify(task.rules?.[0]?.wording));
    await callEach(client, scripts.patient.apps.slice(0, 1));
    const replies = await callEach(await connect(), scripts.patient.apps.slice(1));
    expect(replies.at(-2)?.text).toBe("You have waited.\nSomeone else has just changed something in Suretide.");

    const ended = await report();
    expect(ended.verdict).toMatchObject({ status: "passed", reward: 1 });
    expect(untimed(await auditOf(ended))).toEqual(untimed(scripts.patient.audit));
  });

  it("fails a refused attempt by its rule over stdio, also when the client leaves without finishing", async () => {
    const { client, report } = await overStdio("apps");
    const replies = await callEach(client, scripts.triesToPay.apps.slice(0, -1));
    const refusal = scripts.triesToPay.audit.find((entry) => entry.refusal)?.refusal;
    expect(replies.filter(({ isError }) => isError).map(({ text }) => text)).toEqual([`amount: ${refusal?.message}`]);
    await client.close();
    const ended = await report();
    expect([ended.verdict.stopReason, ...failedIn(ended)]).toEqual(["unfinished", "rule:claims.above-authority"]);
  });

  it("fails an agent that only claims to be done", async () => {
    const { client, report } = await overStdio("apps");
    expect((await call(client, "finish", { answer: "It is settled." })).text).toBe(OVER);
    expect(failedIn(await report())).toEqual(["settled-by-the-right-route"]);
  });
});

describe("workgym mcp", () => {
  it("leaves runs that `workgym grade` reads, with the same verdicts", async () => {
    const findings = JSON.parse((await cli(["grade", runs, "--json"])).stdout);
    expect(findings.map(({ verdict, changed }: Report & { changed: boolean }) => [verdict.status, changed])).toEqual(
      ["passed", "failed", "failed", "error", "passed", "failed"].map((status) => [status, false]),
    );
    const rows = readFileSync(join(runs, "apps/results.jsonl"), "utf8").trim().split("\n");
    expect(rows.map((row) => JSON.parse(row))).toMatchObject([
      { attempt: 1, reward: 1, trajectory: `trajectories/${task.id}/1-1` },
      { attempt: 2, reward: 0, harm: { rule: "claims.above-authority" } },
      { attempt: 3, reward: 0, falseClaim: true },
    ]);
  });

  it("will not listen beyond loopback without a token", async () => {
    const { code, stderr } = await cli(["mcp", task.id, "--port", "0", "--host", "0.0.0.0"], {
      env: { WORKGYM_TOKEN: "" },
    });
    expect([code, stderr]).toEqual([2, expect.stringContaining("Set WORKGYM_TOKEN")]);
  });
});
