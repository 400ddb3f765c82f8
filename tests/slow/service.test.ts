import { once } from "node:events";
import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest";
import { WebSocket } from "ws";
import { z } from "zod";
import type { Client, Sending } from "../../scripts/endurance/client.ts";
import { startCommand } from "../../scripts/endurance/command.ts";
import { HALF, playOut, RIGHT, star, TASK } from "../../scripts/endurance/policies.ts";
import { WatchedServer } from "../../scripts/endurance/watched-server.ts";
import { type Turn, WIRE_LIMITS } from "../../server/wire.ts";
import { useScratchDir } from "../support/processes.ts";
import { KEYS, MODEL, serveProvider } from "../support/providers.ts";

const CAPACITY = 8;
const FINISH = { type: "finish" };
const EPISODE = { task: TASK, seed: 1 };
const scratch = useScratchDir();
let server: WatchedServer;
let client: Client;

beforeAll(async () => {
  server = await WatchedServer.start({ workers: 1, capacity: CAPACITY, live: 4 });
  client = server.client;
});
afterAll(() => server.remove());
afterEach(() => expect.poll(() => client.status()).toMatchObject({ free: CAPACITY, live: 0, parked: 0, waiting: 0 }));

// biome-ignore lint/suspicious/noExplicitAny: these tests are what checks the shape
type Json = any;
const call = (...args: Parameters<Client["call"]>) => client.call<Json>(...args);
const say = ({ id, turn }: Turn, text: string): Promise<Turn> =>
  call("POST", `/v1/episodes/${id}/step`, { text, turn });

describe("episodes", () => {
  it("gives each of a group of eight its own verdict, though half are parked", async () => {
    const group = await client.reset({ ...EPISODE, copies: 8 });
    expect(new Set(group.map(({ id }) => id)).size).toBe(8);
    for (const one of group) expect({ ...one, id: "" }).toEqual({ ...group[0], id: "" });
    const stepped = await Promise.all(group.map((one) => client.step(one, star(one, "Order"))));
    expect(await client.status()).toMatchObject({ free: 0, live: 4, parked: 4 });
    const winner = await client.step(stepped[2]!, star(stepped[2]!, "Invoice"));
    const last = await Promise.all(stepped.with(2, winner).map((one) => client.step(one, FINISH)));
    expect(last.map(({ reward }) => reward)).toEqual([0, 0, 1, 0, 0, 0, 0, 0]);
    expect(last.map(({ verdict }) => verdict!.score)).toEqual([0.5, 0.5, 1, 0.5, 0.5, 0.5, 0.5, 0.5]);
    expect(await client.metric("replayed_steps_total")).toBeGreaterThanOrEqual(4);
    expect(await client.metric("parks_total")).toBeGreaterThanOrEqual(4);
    expect(await client.metric('verdicts_total{status="failed"}')).toBe(7);
    expect(await client.metric("step_seconds_count")).toBe(17);
  });

  it("takes a retried step once, and refuses one for another turn", async () => {
    const [first] = await client.reset(EPISODE);
    // A second click would take the star away.
    const [once, again] = await Promise.all([1, 2].map(() => client.step(first, star(first, "Order"))));
    expect(again).toEqual(once);
    await expect(client.step(first, star(first, "Invoice"))).rejects.toThrow(/409.*at turn 1, not 0/);
    expect(await call("GET", `/v1/episodes/${first.id}`)).toEqual(once);
    expect(await call("POST", `/v1/episodes/${first.id}/grade`)).toMatchObject({ score: 0.5 });
    const last = await client.step(once!, FINISH);
    expect(last).toMatchObject({ steps: 2, terminated: true, truncated: false, verdict: HALF.earns });
    expect(await client.step(once!, FINISH)).toEqual(last);
    await expect(client.step(last, FINISH)).rejects.toThrow(/409.*has ended/);
    await client.close(last, last);
    await client.close(last);
    await expect(client.step(last, FINISH)).rejects.toThrow(/410.*Reset again/);
  });

  it("starts the episodes of a retried reset once", async () => {
    const request = { ...EPISODE, copies: 2, requestId: "first" };
    const [group, again] = await Promise.all([client.reset(request), client.reset(request)]);
    expect(again).toEqual(group);
    expect(await client.status()).toMatchObject({ free: CAPACITY - 2 });
    await expect(client.reset({ ...request, seed: 2 })).rejects.toThrow(/409.*requestId/);
    await client.close(...group);
  });

  it("closes an episode whose client has vanished, and keeps one that is renewed", async () => {
    const [left, kept] = await client.reset({ ...EPISODE, copies: 2, leaseMs: 2500 });
    const expiredAfterRenewal = async () => {
      expect(await client.renew([kept!])).toEqual([]);
      return client.metric("expired_total");
    };
    await expect.poll(expiredAfterRenewal).toBe(1);
    expect(await client.renew([left, kept!])).toEqual([left.id]);
    await expect(client.step(left, FINISH)).rejects.toThrow(/410.*lease ran out/);
    expect((await playOut(client, kept!, RIGHT)).reward).toBe(1);
  });

  it("has a reset wait for capacity, or refuses it", async () => {
    const [first, ...others] = await client.reset({ ...EPISODE, copies: CAPACITY });
    await expect(client.reset({ ...EPISODE, waitMs: 0 })).rejects.toThrow(/429.*0 of 8 places/);
    await expect(client.reset({ ...EPISODE, copies: CAPACITY + 1 })).rejects.toThrow(/400.*--capacity/);
    const leave = new AbortController();
    const leaving = client.send("POST", "/v1/episodes", { body: { ...EPISODE, copies: 5 }, signal: leave.signal });
    await expect.poll(() => client.status()).toMatchObject({ waiting: 5 });
    const waiting = client.reset({ ...EPISODE, waitMs: 600_000 });
    await expect.poll(() => client.metric('episodes{state="waiting"}')).toBe(6);
    leave.abort();
    await expect(leaving).rejects.toThrow("aborted");
    await expect.poll(() => client.status()).toMatchObject({ waiting: 1 });
    await client.step(first, FINISH);
    await client.close(...(await waiting), ...others);
  });

  it("pays progress that sums to the score, along a fork too", async () => {
    const [first] = await client.reset({ ...EPISODE, progress: true });
    const half = await client.step(first, star(first, "Order"));
    const [twin] = await client.fork(half);
    expect({ ...twin, id: half.id }).toEqual(half);
    const whole = await client.step(half, star(half, "Invoice"));
    const harmed = await client.step(twin, star(twin, "Reminder"));
    const [won, lost] = await Promise.all([client.step(whole, FINISH), client.step(harmed, FINISH)]);
    expect([half, whole, won].map(({ reward }) => reward)).toEqual([0.5, 0.5, 0]);
    expect([half, harmed, lost].map(({ reward }) => reward)).toEqual([0.5, -0.5, 0]);
    expect([won.verdict!.score, lost.verdict!.score]).toEqual([1, 0]);
    await expect(client.fork(won)).rejects.toThrow(/409.*under way can be forked/);
  });

  it("cuts an episode off at its step limit, whatever the policy sends", async () => {
    let [turn] = await client.reset({ ...EPISODE, observe: { screenshot: false } });
    const nested = JSON.parse(`${"[".repeat(500)}${"]".repeat(500)}`);
    const actions = [null, 7, "click", {}, { type: "clck" }, nested, { type: "type", text: "x".repeat(500_000) }];
    while (!turn.verdict) {
      turn = await client.step(turn, actions[turn.turn % actions.length]);
      expect(turn.observation.error).toMatch(/action/i);
    }
    expect(turn).toMatchObject({ steps: 12, truncated: true, reward: 0, verdict: { stopReason: "step-limit" } });
  });
});

describe("a dialect", () => {
  const toolCall = (args: object) =>
    `<tool_call>\n${JSON.stringify({ name: "computer_use", arguments: args })}\n</tool_call>`;
  const END = toolCall({ action: "terminate", status: "success" });

  function starAt({ observation: { elements, screenshot } }: Turn, mail: string): string {
    const { x, y, width, height } = elements!.find(({ name }) => name.startsWith(`Star: ${mail}`))!.box;
    const shares = [(x + width / 2) / screenshot!.width, (y + height / 2) / screenshot!.height];
    return toolCall({ action: "left_click", coordinate: shares.map((share) => Math.round(share * 1000)) });
  }

  it("gives the very requests that `run` sends, after a fork too", async () => {
    const [first] = await client.reset({ ...EPISODE, dialect: "qwen3", history: 1 });
    const replies = ["I wonder.", `Both.\n${starAt(first, "Order")}\n${starAt(first, "Invoice")}`, END];
    const puzzled = await say(first, replies[0]!);
    const [twin] = await client.fork(puzzled);
    expect((await say(puzzled, END)).reward).toBe(0);
    const starred = await say(twin, replies[1]!);
    expect(await say(starred, END)).toMatchObject({ turn: 3, steps: 4, reward: 1 });

    await using provider = await serveProvider(
      "compatible",
      replies.map((text) => ({ text })),
    );
    const agent = ["--agent", `compatible:${MODEL}`, "--base-url", provider.url, "--dialect", "qwen3"];
    const run = await startCommand(["run", ...agent, "--history", "1", "--out", `${scratch}/run`], KEYS).done;
    expect(run).toMatchObject({ code: 0 });
    expect([first, twin, starred].map(({ messages }) => messages)).toEqual(
      provider.requests.map(({ body }) => body.messages),
    );
  });

  it("gives only what is new, without `history`", async () => {
    const [first] = await client.reset({ ...EPISODE, dialect: "qwen3" });
    const second = await say(first, starAt(first, "Order"));
    expect([first, second].map(({ messages }) => messages!.map(({ role }) => role))).toEqual([
      ["system", "user"],
      ["user"],
    ]);
    expect([first.tools, second.tools]).toMatchObject([[{ function: { name: "computer_use" } }], undefined]);
    await client.close(second);
  });
});

describe("requests", () => {
  it("get a 4xx that names the cause when they are bad, and disturb no episode", async () => {
    const [first] = await client.reset(EPISODE);
    const half = await client.step(first, star(first, "Order"));
    const [reset, step] = ["POST /v1/episodes", `POST /v1/episodes/${half.id}/step`];
    const table: [route: string, sending: Sending, status: number, cause: RegExp][] = [
      [reset, { body: '{"task":' }, 400, /not a JSON object/],
      [reset, { body: "7" }, 400, /not a JSON object/],
      [reset, {}, 400, /task: expected a task id/],
      [reset, { body: `${"[".repeat(900_000)}${"]".repeat(900_000)}` }, 400, /expected object/],
      [reset, { body: { ...EPISODE, task: "endurance/star-too" } }, 400, /star-two/],
      [reset, { body: { ...EPISODE, seed: -1 } }, 400, /seed is a whole number/],
      [reset, { body: { ...EPISODE, sead: 1 } }, 400, /sead/],
      [reset, { body: { ...EPISODE, copies: WIRE_LIMITS.copies + 1 } }, 400, /copies.*256/],
      [reset, { body: { ...EPISODE, viewport: { width: 1e6, height: 800 } } }, 400, /viewport.width/],
      [reset, { body: { ...EPISODE, history: 2 } }, 400, /Give a "dialect"/],
      [reset, { body: { ...EPISODE, dialect: "qwen3", observe: { screenshot: false } } }, 400, /screenshot/],
      [reset, { body: EPISODE, headers: { "content-encoding": "gzip" } }, 400, /header/],
      [reset, { body: EPISODE, headers: { origin: "https://site.example" } }, 403, /web pages/],
      [reset, { body: EPISODE, headers: { host: "site.example" } }, 403, /only at localhost/],
      [step, { body: { text: "x".repeat(WIRE_LIMITS.bodyBytes) } }, 413, /2000000 bytes/],
      [step, { body: {} }, 400, /either "action" or "text"/],
      [step, { body: { action: FINISH, text: "" } }, 400, /either "action" or "text"/],
      [step, { body: { text: "Done." } }, 400, /no dialect/],
      [step, { body: { action: FINISH, turn: 9 } }, 409, /at turn 1, not 9/],
      [`POST /v1/episodes/${half.id}/fork`, { body: { copies: 0 } }, 400, /copies/],
      ["POST /v1/episodes/none/step", { body: { action: FINISH } }, 410, /no episode "none"/],
      ["GET /v1/episodes/%E0", {}, 400, /decode/],
      ["POST /v1/leases", { body: { ids: Array(WIRE_LIMITS.renewals + 1).fill("x") } }, 400, /ids.*10000/],
      ["POST /v1/curriculum", { body: { draw: 1e9 } }, 400, /draw/],
      ["POST /step", { body: { action: FINISH, episode_id: "none" } }, 410, /Reset first/],
      ["PUT /v1/episodes", {}, 404, /openapi.json/],
    ];
    for (const [route, sending, status, cause] of table) {
      const answer = await client.send(...(route.split(" ") as [string, string]), sending);
      expect.soft([route, answer.status], answer.text).toEqual([route, status]);
      expect.soft(JSON.parse(answer.text).error?.message).toMatch(cause);
    }
    expect(await client.metric('refusals_total{code="too-large"}')).toBe(1);
    const whole = await client.step(half, star(half, "Invoice"));
    expect(await client.step(whole, FINISH)).toMatchObject({ steps: 3, reward: 1 });
  });

  it("and their answers fit the OpenAPI document", async () => {
    const { openapi, paths, components } = await call("GET", "/openapi.json");
    const schemaOf = ({ content }: Json) => z.fromJSONSchema(content["application/json"].schema);
    async function fitting(method: string, path: string, body?: object, id = ""): Promise<Json> {
      const { requestBody, responses } = paths[path][method];
      if (body) schemaOf(requestBody).parse(body);
      const answer = await call(method, path.replace("{id}", id), body);
      schemaOf(responses[200]).parse(answer);
      return answer;
    }
    expect(openapi).toBe("3.1.0");
    expect(new Set(JSON.stringify(paths).match(/(?<="\$ref":")[^"]*/g))).toEqual(
      new Set(["#/components/schemas/Error"]),
    );
    z.fromJSONSchema(components.schemas.Error).parse(JSON.parse((await client.send("GET", "/none")).text));
    for (const path of ["/health", "/v1/tasks", "/v1/status", "/metadata", "/schema", "/state"])
      await fitting("get", path);
    const { draws } = await fitting("post", "/v1/curriculum", { draw: 1 });
    const { episodes } = await fitting("post", "/v1/episodes", { ...draws[0], dialect: "qwen3" });
    await fitting("post", "/v1/episodes/{id}/grade", undefined, episodes[0].id);
    await fitting("post", "/v1/episodes/{id}/step", { action: FINISH }, episodes[0].id);
  });
});

describe("OpenEnv", () => {
  it("has an environment for each socket, until it closes", async () => {
    const socket = new WebSocket(`${client.url.replace("http", "ws")}/ws`);
    await once(socket, "open");
    const ask = async (message: unknown): Promise<Json> => {
      socket.send(typeof message === "string" ? message : JSON.stringify(message));
      return JSON.parse((await once(socket, "message"))[0]);
    };
    const step = async (data: object) => (await ask({ type: "step", data })).data;
    const refusals = [
      ["{", "INVALID_JSON"],
      [{ type: "jump" }, "UNKNOWN_TYPE"],
      [{ type: "reset", data: { seed: "one" } }, "VALIDATION_ERROR"],
      [{ type: "step", data: FINISH }, "EXECUTION_ERROR"],
    ];
    for (const [message, code] of refusals) expect(await ask(message)).toMatchObject({ type: "error", data: { code } });

    const { observation } = (await ask({ type: "reset", data: { seed: 3, episode_id: null } })).data;
    const seen = { instruction: observation.instruction, observation };
    expect(await step({ ...star(seen, "Order"), metadata: {} })).toMatchObject({ reward: 0, done: false });
    await step(star(seen, "Invoice"));
    expect((await ask({ type: "state" })).data).toMatchObject({ step_count: 2, task: TASK, seed: 3 });
    const last = await step({ ...FINISH, answer: null });
    expect(last).toMatchObject({ reward: 1, done: true, observation: { terminated: true } });
    expect([last.observation.verdict.checks, last.metadata.verdict.checks.length]).toEqual([undefined, 4]);

    await ask({ type: "reset" });
    const { episode_id: id } = (await ask({ type: "state" })).data;
    const [twin] = await client.fork({ id } as Turn);
    expect(twin.leaseMs).toBe(600_000);
    await client.close(twin);
    expect(await client.status()).toMatchObject({ free: CAPACITY - 1 });
    socket.terminate();
  });

  it("keeps episodes apart over HTTP by their ids, and takes a retried step once", async () => {
    const { observation } = await call("POST", "/reset", { seed: 3, episode_id: "a" });
    await call("POST", "/reset", { seed: 3 });
    const action = star({ instruction: observation.instruction, observation }, "Order");
    for (const _ of [1, 2]) await call("POST", "/step", { action, episode_id: "a", request_id: "1" });
    expect(await call("GET", "/state?episode_id=a")).toMatchObject({ episode_id: "a", step_count: 1 });
    const ends = await Promise.all(
      ["a", undefined].map((id) => call("POST", "/step", { action: FINISH, episode_id: id })),
    );
    expect(ends.map((end) => end.observation.verdict.score)).toEqual([0.5, 0]);
  });
});
