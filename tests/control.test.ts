import { chromium } from "playwright";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { findChromium } from "../harness/browser/find-chromium.ts";
import { createGym, type Gym } from "../index.ts";

const TASK = "mail/file-correspondence";

let gym: Gym;
beforeAll(async () => {
  gym = await createGym({ control: true });
});
afterAll(() => gym.close());

async function call(method: string, path: string, body?: unknown, secret = gym.control!.secret) {
  const headers = { authorization: `Bearer ${secret}`, "content-type": "application/json" };
  const response = await fetch(gym.control!.url + path, { method, headers, body: JSON.stringify(body) });
  return { status: response.status, body: response.status === 204 ? null : await response.json() };
}

describe("the control interface", () => {
  it("shows an episode's state and audit log to the holder of the secret, and never to its browser", async () => {
    const episode = await gym.reset({ task: TASK, seed: 1 });
    for (const keys of ["j", "s"]) await episode.step({ type: "key", keys });
    const path = `/worlds/${episode.worldId}`;
    const state = await call("GET", `${path}/state`);
    expect(state.body.stateHash).toBe(episode.stateHash);
    expect(state.body.records["mail.messages"].length).toBeGreaterThan(1500);
    expect((await call("GET", `${path}/first`)).body.stateHash).not.toBe(episode.stateHash);
    expect((await call("GET", `${path}/audit`)).body).toMatchObject([{ step: 2, source: "agent", outcome: "applied" }]);
    expect((await call("GET", `${path}/state`, undefined, "guess")).status).toBe(401);
    expect((await call("POST", `${path}/reset`, {})).status).toBe(409);

    expect(gym.control!.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
    const direct = await episode.step({ type: "navigate", to: `${gym.control!.url}${path}/state` });
    expect(direct.observation.error).toContain("Blocked");
    for (const guess of [`${path}/state`, "/api/queries", "/assets/icon.svg", "/api/%zz"]) {
      const { observation } = await episode.step({ type: "navigate", to: `http://mail.localhost${guess}` });
      expect(observation.text).toContain('link "Postwick"');
    }
    await episode.close();
    expect((await call("GET", `${path}/state`)).status).toBe(404);
  });

  it("serves a world to a browser that someone else drives, and resets it", async () => {
    const { body: world } = await call("POST", "/worlds", { task: TASK, seed: 2 });
    const hash = async () => (await call("GET", `/worlds/${world.id}/state`)).body.stateHash;
    const seedHash = await hash();
    const browser = await chromium.launch({ executablePath: findChromium()?.path });
    try {
      const page = await (await browser.newContext({ proxy: world.proxy })).newPage();
      await page.goto(world.startUrl);
      await page
        .getByRole("button", { name: /^Star: / })
        .first()
        .click();
      await expect.poll(hash).not.toBe(seedHash);
    } finally {
      await browser.close();
    }
    await call("POST", `/worlds/${world.id}/reset`, {});
    expect(await hash()).toBe(seedHash);
    expect((await call("DELETE", `/worlds/${world.id}`)).status).toBe(204);
  });

  it("names the cause of a bad request", async () => {
    expect(await call("POST", "/worlds", { task: "mail/nothing", seed: 1 })).toMatchObject({
      status: 400,
      body: { error: expect.stringContaining("Unknown task") },
    });
    expect((await call("POST", "/worlds", { task: TASK, seed: -1 })).body.error).toContain("seed");
    expect((await call("POST", "/worlds", { task: "x".repeat(20_000) })).status).toBe(413);
  });
});
