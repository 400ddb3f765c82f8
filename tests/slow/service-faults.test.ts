import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { WebSocket } from "ws";
import type { Client } from "../../scripts/endurance/client.ts";
import { startCommand } from "../../scripts/endurance/command.ts";
import { playOut, RIGHT, star, TASK } from "../../scripts/endurance/policies.ts";
import { type Role, WatchedServer } from "../../scripts/endurance/watched-server.ts";
import type { Turn } from "../../server/wire.ts";
import { markedBrowser, useScratchDir, writeProgram } from "../support/processes.ts";

const FINISH = { type: "finish" };
const EPISODE = { task: TASK, seed: 1 };
const LOST = { reward: null, truncated: true, verdict: { status: "error", reward: null, score: null } };
const HARMED = { reward: 0, verdict: { status: "failed", score: 0, stopReason: "environment-error" } };
const scratch = useScratchDir();
let server: WatchedServer;
let client: Client;

function useServer(...args: Parameters<typeof WatchedServer.start>): void {
  beforeAll(async () => {
    server = await WatchedServer.start({ workers: 1, live: 8, ...args[0] }, args[1]);
    client = server.client;
  });
  afterAll(() => server.remove());
}

function signalAll(role: Role, signal: NodeJS.Signals = "SIGKILL"): void {
  const pids = server.pids(role);
  expect(pids).not.toEqual([]);
  for (const pid of pids) process.kill(pid, signal);
}

async function starred(mail: Parameters<typeof star>[1], seed = 1): Promise<Turn> {
  const [first] = await client.reset({ ...EPISODE, seed });
  return client.step(first, star(first, mail));
}

const starInvoice = (turn: Turn) => client.step(turn, star(turn, "Invoice"));

describe("a server that rebuilds and saves", () => {
  const out = join(scratch, "saved");
  useServer({ out, live: 2 });

  it("takes an episode through the deaths of its renderer, its browser and its worker", async () => {
    let turn = await starred("Order");
    // Each click turns the star over, so one that was lost or doubled would fail the episode.
    for (const role of ["renderer", "browser", "worker"] as const) {
      signalAll(role);
      turn = await starInvoice(turn);
    }
    expect(await client.step(turn, FINISH)).toMatchObject({ steps: 5, reward: 1 });
    expect(await client.metric("worker_restarts_total")).toBe(1);
    expect(await client.metric("replayed_steps_total")).toBe(1 + 2 + 3);
  });

  it("saves live and parked episodes as they stand when it stops, and none that took no step", async () => {
    await starred("Order", 2);
    await starred("Reminder", 3);
    await client.reset({ ...EPISODE, seed: 4, copies: 2 });
    expect(await client.metric("parks_total")).toBe(1);
    expect(await server.stop()).toMatchObject({ code: 0, stderr: "" });
    await expect.poll(() => server.leftovers()).toEqual([]);

    const lines = readFileSync(join(out, "results.jsonl"), "utf8").trim().split("\n");
    expect(lines.map((line) => JSON.parse(line)).sort((a, b) => a.seed - b.seed)).toMatchObject([
      { seed: 1, steps: 5, score: 1, stopReason: "finished" },
      { seed: 2, steps: 1, score: 0.5, stopReason: "unfinished" },
      { seed: 3, steps: 1, score: 0, stopReason: "unfinished" },
    ]);
    expect(readdirSync(join(out, "trajectories", TASK)).sort()).toEqual(["1-1", "2-1", "3-1"]);
    const [graded, replayed] = await Promise.all(["grade", "replay"].map((name) => startCommand([name, out]).done));
    expect(graded!.stdout).toContain("1 passed, 2 failed, 0 in error. Verdicts changed: 0.");
    expect(replayed!.stdout).toContain("3 of 3 replayed the same.");
  });
});

describe("a server that may not rebuild", () => {
  useServer({ rebuilds: 0 });

  it("gives a null reward with its cause to the one of eight that crashes", async () => {
    const group = await client.reset({ ...EPISODE, copies: 8 });
    const halves = await Promise.all(group.map((one) => client.step(one, star(one, "Order"))));
    process.kill(server.pids("renderer")[3]!, "SIGKILL");
    const stepped = await Promise.all(halves.map(starInvoice));
    expect(stepped.filter(({ verdict }) => verdict)).toMatchObject([
      { ...LOST, verdict: { ...LOST.verdict, error: expect.stringMatching(/crash/i) } },
    ]);
    const ends = await Promise.all(stepped.filter(({ verdict }) => !verdict).map((one) => client.step(one, FINISH)));
    expect(ends.map(({ reward }) => reward)).toEqual(Array(7).fill(1));
  });

  it("fails an episode that did harm before its browser died", async () => {
    const turns = await Promise.all([starred("Order"), starred("Reminder")]);
    signalAll("browser");
    expect(await Promise.all(turns.map(starInvoice))).toMatchObject([LOST, HARMED]);
  });

  it("does so when the worker dies in a step, with the world, and rebuilds those that were waiting", async () => {
    const [waiting, ...turns] = await Promise.all([starred("Order"), starred("Order"), starred("Reminder")]);
    signalAll("worker", "SIGSTOP");
    const stepping = Promise.all(turns.map(starInvoice));
    // By these answers the server has read the requests that were sent before.
    for (const _ of [1, 2, 3]) await client.status();
    signalAll("worker");
    const ends = await stepping;
    expect(ends).toMatchObject([LOST, HARMED]);
    expect(ends[0]!.verdict!.error).toBe("The worker process was killed by SIGKILL.");
    expect(await client.step(await starInvoice(waiting), FINISH)).toMatchObject({ reward: 1 });
  });

  it("ends a browser that would outlive its killed worker", async () => {
    await starred("Order");
    const orphans = [...server.pids("browser"), ...server.pids("renderer")];
    signalAll("browser", "SIGSTOP");
    signalAll("worker");
    const remaining = () => server.leftovers().filter((line) => orphans.includes(Number.parseInt(line, 10)));
    await expect.poll(remaining).toEqual([]);
  });

  it("leaves no Chromium and no temporary file when it is killed", async () => {
    await starred("Order");
    expect(server.pids("renderer")).not.toEqual([]);
    expect(server.leftovers().join()).toContain("--type=renderer");
    await server.stop("SIGKILL");
    await expect.poll(() => server.leftovers()).toEqual([]);
  });
});

describe("a server with a token", () => {
  const token = "0123456789abcdef";
  const headers = { authorization: `Bearer ${token}` };
  const { path } = markedBrowser(scratch, "browser");
  useServer({}, { WORKGYM_TOKEN: token, WORKGYM_CHROMIUM: path });

  it("answers only those who send it, on a socket too", async () => {
    const statusOf = async (authorization: string) =>
      (await client.send("GET", "/v1/tasks", { headers: { authorization } })).status;
    expect(await Promise.all(["", `Bearer ${token}0`, headers.authorization].map(statusOf))).toEqual([401, 401, 200]);
    const url = `${client.url.replace("http", "ws")}/ws`;
    await expect(once(new WebSocket(url), "open")).rejects.toThrow("401");
    const socket = new WebSocket(url, { headers });
    await once(socket, "open");
    socket.terminate();
  });

  it("is unhealthy while no browser starts, says why to those who send it, and recovers", async () => {
    const health = (sending = {}) => client.send("GET", "/health", sending);
    expect(await health()).toEqual({ status: 200, text: '{"status":"healthy"}' });
    writeProgram(path, "echo no room for a browser >&2; exit 1");
    signalAll("browser");
    await expect.poll(health).toEqual({ status: 503, text: '{"status":"unhealthy"}' });
    await expect.poll(async () => (await health({ headers })).text).toContain("no room for a browser");
    const reset = await client.send("POST", "/v1/episodes", { body: EPISODE, headers });
    expect(reset).toMatchObject({ status: 500, text: expect.stringContaining("no room for a browser") });
    markedBrowser(scratch, "browser");
    await expect.poll(health).toMatchObject({ status: 200 });
  });
});

// It has to wait out three deadlines.
describe.runIf(process.env.MODE === "thorough")("a server whose browser freezes", () => {
  useServer({ timeout: 25 });

  it("replaces the worker, and the episode goes on", async () => {
    const [first] = await client.reset(EPISODE);
    const [frozen] = server.pids("browser");
    process.kill(frozen!, "SIGSTOP");
    expect(await playOut(client, first, RIGHT)).toMatchObject({ reward: 1 });
    expect(await client.metric("worker_restarts_total")).toBe(1);
    expect(server.leftovers().map((line) => Number.parseInt(line, 10))).not.toContain(frozen);
  });
});
