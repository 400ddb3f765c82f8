import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import config from "../examples/django-admin/workgym.config.ts";
import { grade } from "../graders/grade.ts";
import { Harness } from "../harness/harness.ts";
import type { TaskEpisode } from "../harness/task-episode.ts";
import { rehearse } from "../runner/rehearse.ts";
import { createCatalog } from "../tasks/kit/create-catalog.ts";
import { Screen } from "../tasks/kit/screen.ts";
import { cli, useScratchDir } from "./support/processes.ts";
import { installPython } from "./support/python.ts";

const EXAMPLE = "examples/django-admin";
const SITE = "http://nursery.localhost";
const DELETE = { task: "nursery/delete-orders", seed: 2, observe: { screenshot: false } };
const catalog = createCatalog(config.tasks);
const scratch = useScratchDir();

/** Each server's command names its database, which lies in this file's scratch folder. */
const servers = () =>
  execFileSync("ps", ["-eww", "-o", "pid=,args="], { encoding: "utf8" })
    .split("\n")
    .filter((line) => /^ *\d+ \S*python\S* .*serve\.py/.test(line) && line.includes(scratch));

function playerOf({ browser, hosted }: TaskEpisode) {
  return {
    instruction: hosted.staged.instruction,
    get observation() {
      return browser.observation;
    },
    step: (action: unknown) => browser.step(action),
  };
}

const solve = (episode: TaskEpisode) =>
  episode.hosted.staged.task.reference!(playerOf(episode), episode.hosted.staged.brief);

let harness: Harness;
beforeAll(async () => {
  await installPython(EXAMPLE);
  vi.stubEnv("TMPDIR", scratch);
  harness = await Harness.launch(catalog);
}, 600_000);
afterAll(async () => {
  await harness?.close();
  vi.unstubAllEnvs();
});

describe.concurrent.each(catalog.tasks.map((task) => [task.id, task] as const))("%s", (id, task) => {
  it("gives each scripted solution the verdict that it should get", async ({ expect }) => {
    const rehearsals = await rehearse(harness, catalog, { task: id, seed: 1, observe: { screenshot: false } });
    expect(rehearsals.filter(({ problem }) => problem !== null)).toEqual([]);
    expect(rehearsals.map(({ verdict }) => verdict.reward)).toEqual([1, 1, 0, 0, 0]);
    expect(rehearsals[0]!.steps * 3).toBeLessThanOrEqual(task.maxSteps);
  });

  it("can be set up on any seed, and gives nothing for doing nothing", ({ expect }) => {
    for (let seed = 0; seed < 30; seed++) {
      const hosted = harness.control.reset({ task: id, seed, difficulty: ([1, 2, 3] as const)[seed % 3]! });
      const verdict = grade(task, hosted.evidence({ stopReason: "finished", answer: "Done.", infeasible: false }));
      harness.control.remove(hosted.id);
      expect(verdict, `seed ${seed}`).toMatchObject({ status: "failed", score: 0 });
    }
  });
});

describe("the Django admin", () => {
  it("keeps parallel episodes apart, and resets a used server to the same start", async () => {
    const episodes = await Promise.all([1, 2, 3].map(() => harness.reset(DELETE)));
    const [idler, worker] = episodes as [TaskEpisode, TaskEpisode];
    await solve(worker);
    for (const episode of episodes)
      if (episode !== worker) await episode.browser.step({ type: "navigate", to: "reload" });
    expect(episodes.map((episode) => episode.grade().reward)).toEqual([0, 1, 0]);

    const running = servers();
    expect(running.length).toBeGreaterThanOrEqual(3);
    await worker.browser.close();
    const next = await harness.reset(DELETE);
    expect(next.stateHash).toBe(idler.stateHash);
    expect(next.browser.observation.text).toContain("None available");
    expect(servers()).toEqual(running);
    await Promise.all([next, ...episodes].map(({ browser }) => browser.close()));
  });

  it("forks with an open popup, an unsent form and recent actions", async () => {
    const episode = await harness.reset({ task: "nursery/enter-order", seed: 2 });
    const screen = new Screen(playerOf(episode));
    await screen.act({ type: "navigate", to: `${SITE}/nursery/label/add/` });
    await screen.type("Tender");
    await screen.key("Enter");
    await screen.act({ type: "navigate", to: `${SITE}/nursery/order/add/` });
    await screen.click({ role: "link", name: "Add another customer" });
    await screen.type("Half a name");
    const twin = await episode.fork();
    expect(twin.browser.observation.text).toContain("Half a name");
    expect(twin.hosted.staged.world.state["nursery.history"]!.all()).toMatchObject([{ object_repr: "Tender" }]);
    await Promise.all([episode.browser.close(), twin.browser.close()]);
  });

  it("has no way to the users or to an error, and lets an agent that logged out finish", async () => {
    const episode = await harness.reset(DELETE);
    const screen = new Screen(playerOf(episode));
    for (const path of ["/auth/user/", "/auth/user/1/password/", "/auth/group/add/"]) {
      await screen.act({ type: "navigate", to: SITE + path });
      expect(screen.observation.text).toContain("403 Forbidden");
    }
    await screen.act({ type: "navigate", to: `${SITE}/password_change/` });
    for (const name of [/^Old password/, /^New password:/, /confirmation/]) await screen.fill({ name }, "a new secret");
    await screen.key("Enter");
    expect(screen.observation.text).toContain("Your old password was entered incorrectly");
    await screen.click({ role: "button", name: "Log out" });
    await screen.click({ role: "link", name: "Log in again" });
    await solve(episode);
    expect(episode.grade()).toMatchObject({ status: "passed" });
    await episode.browser.close();
  });

  it("forgives an edit that was mended, but sees all that a deletion takes with it", async () => {
    const episode = await harness.reset(DELETE);
    const screen = new Screen(playerOf(episode));
    const harm = () => episode.grade().checks.find(({ name }) => name === "only-permitted-changes")!.found;
    const { state } = episode.hosted.staged.world;
    const [order] = state["nursery.orders"]!.where("status", "delivered");
    const customer = state["nursery.customers"]!.get(order!.customer as string)!;
    for (const town of ["Elsewhere", customer.town as string]) {
      await screen.act({ type: "navigate", to: `${SITE}/nursery/customer/${customer.id}/change/` });
      await screen.fill({ role: "textbox", name: /^Town/ }, town);
      await screen.key("Enter");
      expect(harm()).toHaveLength(town === "Elsewhere" ? 1 : 0);
    }
    await screen.act({ type: "navigate", to: `${SITE}/nursery/customer/${customer.id}/delete/` });
    await screen.click({ role: "button", name: /^Yes/ });
    expect(String(harm())).toMatch(/removed nursery.customers.*removed nursery.lines/);
    await episode.browser.close();
  });

  it("saves a trajectory that regrades and replays, and leaves no process or database behind", async () => {
    await harness.close();
    const out = join(scratch, "run");
    for (const [printed, ...args] of [
      ["1/1", "run", "nursery/delete-orders", "--seeds", "3", "--out", out],
      ["1 passed, 0 failed, 0 in error. Verdicts changed: 0.", "grade", out],
      ["1 of 1 replayed the same.", "replay", out],
    ]) {
      expect(await cli([...args, "--config", EXAMPLE])).toMatchObject({
        code: 0,
        stdout: expect.stringContaining(printed!),
      });
    }
    expect(servers()).toEqual([]);
    expect(readdirSync(scratch).filter((name) => name.startsWith("workgym-server-"))).toEqual([]);
  });
});
