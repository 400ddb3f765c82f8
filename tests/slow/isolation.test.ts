import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { agentNamed } from "../../agents/built-in.ts";
import { hashState } from "../../core/world/state.ts";
import { EPISODES_IN_A_SEAT } from "../../harness/browser/seat-pool.ts";
import { Harness } from "../../harness/harness.ts";
import type { TaskEpisode } from "../../harness/task-episode.ts";
import { type Action, createGym, EnvironmentError, UsageError } from "../../index.ts";
import { sha256 } from "../../recorder/blob-store.ts";
import { play } from "../../runner/play.ts";
import { Gateway } from "../../sim-apps/kit/host/gateway.ts";
import { CAPABILITY_HEADER } from "../../sim-apps/kit/protocol.ts";
import { catalog } from "../../tasks/catalog.ts";
import { createCatalog } from "../../tasks/kit/create-catalog.ts";
import { probeCatalog, probeTask } from "../support/probe.ts";
import { markedBrowser, useScratchDir, writeProgram } from "../support/processes.ts";
import { refOf, serveSite } from "../support/site.ts";

const scratch = useScratchDir();
const PROBE = { task: probeTask.id, seed: 1 };

function seenIn({ browser: { observation }, stateHash }: TaskEpisode) {
  return { ...observation, screenshot: sha256(observation.screenshot!.data), stateHash };
}

function driverOf({ browser }: TaskEpisode) {
  const act = async (action: Action) => (await browser.step(action)).observation;
  const click = (name: string) => act({ type: "click", target: refOf(browser.observation, name) });
  const aim = (address: string) => act({ type: "fill", target: refOf(browser.observation, "Field"), text: address });
  return { act, click, aim };
}

describe("episodes of the built-in tasks", () => {
  it("take a key that changes the address on a page that has waited long", async () => {
    const harness = await Harness.launch(catalog, { timeoutMs: 150_000 });
    const { now } = Date;
    const anHourAgo = vi.spyOn(Date, "now").mockImplementation(() => now() - 3_600_000);
    try {
      const episode = await harness.reset({ task: "mail/file-correspondence", seed: 3 });
      anHourAgo.mockRestore();
      expect((await driverOf(episode).act({ type: "key", keys: "c" })).text).toContain("New message");
    } finally {
      anHourAgo.mockRestore();
      await harness.close();
    }
  });

  it("keep sixteen copies apart: only the one that does the work passes", async () => {
    const harness = await Harness.launch(catalog, { timeoutMs: 150_000 });
    try {
      const task = catalog.get("mail/file-correspondence");
      const copies = await Promise.all(Array.from({ length: 16 }, () => harness.reset({ task: task.id, seed: 3 })));
      await play(copies[11]!, agentNamed("reference"), 1);
      expect(copies.map((copy) => copy.grade().reward)).toEqual(copies.map((_, index) => (index === 11 ? 1 : 0)));
      expect(new Set(copies.map(({ stateHash }) => stateHash)).size).toBe(2);
    } finally {
      await harness.close();
    }
  });

  it("take the instruction, data and grader of the task just asked for, and refuse a misspelt one", async () => {
    const gym = await createGym();
    try {
      const [a, b] = catalog.tasks.filter(({ id }) => id.startsWith("mail/"));
      await (await gym.reset({ task: a!.id, seed: 1 })).close();
      const episode = await gym.reset({ task: b!.id, seed: 1 });
      const staged = catalog.stage({ task: b!.id, seed: 1, difficulty: 2 });
      expect(episode.instruction).toBe(staged.instruction);
      expect(episode.stateHash).toBe(hashState(staged.world.state));
      expect((await episode.grade()).checks.slice(0, -2).map(({ name }) => name)).toEqual(
        b!.checks.map(({ name }) => name),
      );

      const misspelt = gym.reset({ task: b!.id.slice(0, -1), seed: 1 });
      await expect(misspelt).rejects.toThrow(UsageError);
      await expect(misspelt).rejects.toThrow(`Did you mean "${b!.id}"?`);
      for (const seed of [-1, 1.5, "7", Number.NaN, undefined]) {
        await expect(gym.reset({ task: b!.id, seed: seed as number })).rejects.toThrow(
          "seed: a seed is a whole number",
        );
      }
      expect((await episode.step({ type: "wait", ms: 0 })).observation.error).toBeUndefined();
    } finally {
      await gym.close();
    }
  });
});

describe("a warm browser", () => {
  let harness: Harness;
  beforeAll(async () => {
    harness = await Harness.launch(probeCatalog);
  });
  afterAll(() => harness.close());

  it.each([
    ["one app", []],
    ["two apps", ["http://second.localhost/", "http://ledger.localhost/"]],
  ])("leaves nothing of an episode in %s to the next", async (_name, visits) => {
    const first = await harness.reset(PROBE);
    const clean = seenIn(first);
    expect(clean.text).toContain(String.raw`[\"\",0,0,\"\",1,null]`);
    const { act, click } = driverOf(first);
    await click("Dirty");
    for (const to of visits) {
      await act({ type: "navigate", to });
      await click("Dirty");
    }
    expect((await act({ type: "navigate", to: "reload" })).text).toContain(String.raw`[\"trace=1\",1,1,`);
    await click("New tab");
    await click("Dirty");
    expect(first.stateHash).not.toBe(clean.stateHash);
    await first.browser.close();

    const next = await harness.reset(PROBE);
    expect(seenIn(next)).toEqual(clean);
    const again = driverOf(next);
    expect((await again.act({ type: "navigate", to: "back" })).error).toContain("no page to go back to");
    await again.click("Field");
    expect((await again.act({ type: "key", keys: "Control+v" })).text).not.toContain("trace");
    expect((await again.act({ type: "navigate", to: "http://second.localhost/" })).text).toContain(
      String.raw`[\"\",0,0,\"\"`,
    );
    await next.browser.close();
  });

  it("blocks every way to a local server that the episode was not given, says so, and goes on", async () => {
    const other = await serveSite({ "/": "<title>Outside</title>" });
    const episode = await harness.reset(PROBE);
    const { act, click, aim } = driverOf(episode);
    try {
      const { port } = new URL(other.url);
      for (const address of [`${other.url}/`, `http://ledger.localhost:${port}/`, `https://localhost:${port}/`]) {
        await aim(address);
        const tries = [await click("Same tab"), await click("New tab"), await click("Popup"), await click("Script")];
        for (const observation of [...tries, await act({ type: "navigate", to: address })]) {
          expect(observation).toMatchObject({ url: "http://ledger.localhost/", tabs: [{ active: true }] });
          expect(observation.error).toContain(`Blocked: "${address}"`);
        }
        expect((await click("Fetch")).title).toBe("not reached");
      }
      expect(other.requests).toEqual([]);
      await click("Dirty");
      expect(episode.grade().status).toBe("passed");
    } finally {
      await Promise.all([episode.browser.close(), other.close()]);
    }
  });

  it("blocks a redirect out of a page's origins, and follows one into an allowed origin", async () => {
    const other = await serveSite({ "/": "<title>Outside</title>" });
    const site = await serveSite({
      "/": "<title>Inside</title><a href=/away>Away</a>",
      "/away": (_request, response) => response.writeHead(302, { location: other.url }).end(),
    });
    const follow = async (allow: string[]) => {
      const page = await harness.open({ url: site.url, allow });
      const { observation } = await page.step({ type: "click", target: refOf(page.observation, "Away") });
      await page.close();
      return observation;
    };
    try {
      expect(await follow([])).toMatchObject({ title: "Inside", error: expect.stringContaining("Blocked") });
      expect(other.requests).toEqual([]);
      expect((await follow([other.url])).title).toBe("Outside");
    } finally {
      await Promise.all([site.close(), other.close()]);
    }
  });
});

describe("a gateway", () => {
  it("takes no request from a page of an earlier episode, even one that was already on its way", async () => {
    const gateway = await Gateway.open();
    const send = (path: string, capability?: string) => {
      const headers = {
        "content-type": "application/json",
        expect: "100-continue",
        ...(capability ? {} : { "upgrade-insecure-requests": "1" }),
        [CAPABILITY_HEADER]: capability ?? "",
      };
      const sent = request(gateway.proxy.server, {
        path: `http://ledger.localhost${path}`,
        method: capability ? "POST" : "GET",
        headers,
      });
      const response = once(sent, "response").then(async ([reply]) => ({
        status: reply.statusCode,
        body: await text(reply),
      }));
      const finish = () => sent.end(capability && '{"input":{"name":"Late"}}') && response;
      return { admitted: once(sent, "continue"), finish };
    };
    const [earlier, later] = [1, 2].map((seed) => probeCatalog.stage({ ...PROBE, seed, difficulty: 2 }).world);
    try {
      gateway.grant({ world: earlier! });
      const capability = /"capability":"(\w+)"/.exec((await send("/").finish()).body)![1];
      expect((await send("/api/commands/add", capability).finish()).status).toBe(200);
      const underWay = send("/api/commands/add", capability);
      await underWay.admitted;
      gateway.grant({ world: later! });
      expect((await underWay.finish()).status).toBe(403);
      expect((await send("/api/commands/add", capability).finish()).status).toBe(403);
      expect([earlier!.audit.length, later!.audit.length]).toEqual([1, 0]);
    } finally {
      await gateway.close();
    }
  });
});

describe("a browser that fails", () => {
  it("is reported at once when it is missing, with the command that installs one", async () => {
    const missing = createGym({ browserPath: join(scratch, "nothing") });
    await expect(missing).rejects.toThrow(EnvironmentError);
    await expect(missing).rejects.toThrow(/no browser at .*nothing.*\n.*npx playwright install/);
  });

  it("is reported with its stderr when it dies at launch", async () => {
    const browserPath = writeProgram(
      join(scratch, "dying"),
      "echo 'libnss3.so: cannot open shared object file' >&2; exit 127",
    );
    await expect(createGym({ browserPath })).rejects.toThrow(/libnss3\.so: cannot open.*npx playwright install/s);
  });

  it("ends its episodes in error, with no reward, and is launched again for the next", async () => {
    const browser = markedBrowser(scratch, "killed");
    const harness = await Harness.launch(probeCatalog, { browserPath: browser.path });
    try {
      const episode = await harness.reset(PROBE);
      await (await harness.reset(PROBE)).browser.close();
      for (const pid of browser.pids()) process.kill(pid, "SIGKILL");
      await expect(driverOf(episode).click("Dirty")).rejects.toThrow(EnvironmentError);
      expect(episode.grade()).toMatchObject({ status: "error", reward: null, stopReason: "environment-error" });

      const next = await harness.reset(PROBE);
      await driverOf(next).click("Dirty");
      expect(next.grade().reward).toBe(1);
    } finally {
      await harness.close();
    }
  });

  it("cuts off an agent whose actions hang the page each time, and harms no other episode", async () => {
    const harness = await Harness.launch(probeCatalog, { timeoutMs: 15_000 });
    try {
      const [hung, other] = [await harness.reset(PROBE), await harness.reset(PROBE)];
      const result = await hung.browser.step({ type: "click", target: refOf(hung.browser.observation, "Hang") });
      expect(result).toMatchObject({ terminated: false, truncated: true });
      expect(result.observation.error).toContain("Timed out after 15 s waiting for the page to take the click");
      expect(hung.grade()).toMatchObject({ status: "failed", reward: 0, stopReason: "page-stalled" });
      await driverOf(other).click("Dirty");
      expect(other.grade().reward).toBe(1);
    } finally {
      await harness.close();
    }
  });

  it("gives no reward when a page crashes by chance, and starts the next episode past a dead warm page", async () => {
    const browser = markedBrowser(scratch, "renderers");
    const harness = await Harness.launch(probeCatalog, { browserPath: browser.path });
    try {
      const episode = await harness.reset(PROBE);
      await (await harness.reset(PROBE)).browser.close();
      for (const pid of browser.childPids("--type=renderer")) process.kill(pid, "SIGKILL");
      await expect(driverOf(episode).click("Dirty")).rejects.toThrow(EnvironmentError);
      expect(episode.grade()).toMatchObject({ status: "error", reward: null });
      for (const next of [await harness.reset(PROBE), await harness.reset(PROBE)]) {
        await driverOf(next).click("Dirty");
        expect(next.grade().reward).toBe(1);
      }
    } finally {
      await harness.close();
    }
  });
});

it("keeps a warm renderer for many episodes, and then replaces it", async () => {
  const browser = markedBrowser(scratch, "worn");
  const harness = await Harness.launch(probeCatalog, { browserPath: browser.path });
  const renderers = () => browser.childPids("--type=renderer");
  const resetAndClose = async () => (await harness.reset({ ...PROBE, observe: { screenshot: false } })).browser.close();
  try {
    await resetAndClose();
    const first = renderers();
    const remaining = () => renderers().filter((pid) => first.includes(pid));
    for (let played = 1; played < EPISODES_IN_A_SEAT - 1; played++) await resetAndClose();
    expect(remaining()).not.toEqual([]);
    await resetAndClose();
    await expect.poll(remaining).toEqual([]);
    await resetAndClose();
  } finally {
    await harness.close();
  }
});

describe("an app that cannot reach its host", () => {
  it("fails the reset when its script is missing", async () => {
    const uiDir = join(scratch, "half-built");
    mkdirSync(uiDir);
    writeFileSync(join(uiDir, "index.html"), '<head><script type="module" src="/assets/gone.js"></script></head>');
    const harness = await Harness.launch(createCatalog([{ ...probeTask, apps: [{ ...probeTask.apps[0]!, uiDir }] }]));
    await expect(harness.reset(PROBE).finally(() => harness.close())).rejects.toThrow(/could not load .*gone\.js/);
  });

  it("fails the reset when its code breaks as it starts", async () => {
    const uiDir = join(scratch, "broken");
    mkdirSync(uiDir);
    writeFileSync(join(uiDir, "index.html"), "<head><script>rows.map()</script></head>");
    const harness = await Harness.launch(createCatalog([{ ...probeTask, apps: [{ ...probeTask.apps[0]!, uiDir }] }]));
    await expect(harness.reset(PROBE).finally(() => harness.close())).rejects.toThrow(
      /broke as it started: .*rows is not defined/,
    );
  });

  it("ends the episode in error when a request is lost", async () => {
    const harness = await Harness.launch(probeCatalog);
    const grant = vi.spyOn(Gateway.prototype, "grant");
    try {
      const episode = await harness.reset(PROBE);
      await (grant.mock.contexts[0] as Gateway).close();
      await expect(driverOf(episode).click("Dirty")).rejects.toThrow("could not load http://ledger.localhost/api");
      expect(episode.grade()).toMatchObject({ status: "error", reward: null });
    } finally {
      grant.mockRestore();
      await harness.close();
    }
  });
});

describe("a closed gym", () => {
  it("refuses more steps as misuse, and keeps its episodes' verdicts", async () => {
    const harness = await Harness.launch(probeCatalog);
    const episode = await harness.reset(PROBE);
    await driverOf(episode).click("Dirty");
    await harness.close();
    await expect(driverOf(episode).click("Dirty")).rejects.toThrow(UsageError);
    await expect(harness.reset(PROBE)).rejects.toThrow(UsageError);
    expect(episode.grade().reward).toBe(1);
  });
});
