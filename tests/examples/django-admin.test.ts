import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { nursery } from "../../examples/django-admin/app.ts";
import config from "../../examples/django-admin/workgym.config.ts";
import { grade } from "../../graders/grade.ts";
import { Harness } from "../../harness/harness.ts";
import type { TaskEpisode } from "../../harness/task-episode.ts";
import { regrade } from "../../recorder/regrade.ts";
import { replay } from "../../recorder/replay.ts";
import { EvidenceReader, findTrajectories, readTrajectory } from "../../recorder/trajectory.ts";
import { rehearse } from "../../runner/rehearse.ts";
import { createCatalog } from "../../tasks/kit/create-catalog.ts";
import { Screen } from "../../tasks/kit/screen.ts";
import { cli, useScratchDir } from "../support/processes.ts";
import { installPython } from "../support/python.ts";

const EXAMPLE = "examples/django-admin";
const SITE = "http://nursery.localhost";
/** The easiest level takes every kind of step that the others do, and fewer of them. */
const QUICK = { difficulty: 1, observe: { screenshot: false } } as const;
const DELETE = { task: "nursery/delete-orders", seed: 2, ...QUICK };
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

describe.each(catalog.tasks.map((task) => [task.id, task] as const))("%s", (id, task) => {
  it("has a reference that passes the hardest level in a third of the steps", async () => {
    const episode = await harness.reset({ task: id, seed: 1, ...QUICK, difficulty: 3 });
    await solve(episode).finally(() => episode.browser.close());
    expect(episode.grade()).toMatchObject({ reward: 1 });
    // One more for the finish.
    expect((episode.browser.steps.length + 1) * 3).toBeLessThanOrEqual(task.maxSteps);
  });

  it("gives each other scripted solution the verdict that it should get", async () => {
    const others = createCatalog([{ ...config.tasks.find((one) => one.id === id)!, reference: null }]);
    const rehearsals = await rehearse(harness, others, { task: id, seed: 1, ...QUICK });
    expect(rehearsals.filter(({ problem }) => problem !== null)).toEqual([]);
    expect(rehearsals.map(({ verdict }) => verdict.reward)).toEqual([1, 0, 0, 0]);
  });

  it("can be set up on any seed, and gives nothing for doing nothing", () => {
    for (let seed = 0; seed < 30; seed++) {
      const hosted = harness.control.reset({ task: id, seed, difficulty: ([1, 2, 3] as const)[seed % 3]! });
      const verdict = grade(task, hosted.evidence({ stopReason: "finished", answer: "Done.", infeasible: false }));
      harness.control.remove(hosted.id);
      expect(verdict, `seed ${seed}`).toMatchObject({ status: "failed", score: 0 });
    }
  });
});

describe("the Django admin", () => {
  describe("with two episodes open", () => {
    let idler: TaskEpisode;
    let worker: TaskEpisode;
    beforeAll(async () => {
      [idler, worker] = await Promise.all([harness.reset(DELETE), harness.reset(DELETE)]);
      return () => Promise.all([idler.browser.close(), worker.browser.close()]);
    });

    it("has no way to the users or to an error, and lets an agent that logged out finish", async () => {
      const screen = new Screen(playerOf(worker));
      for (const path of ["/auth/user/", "/auth/user/1/password/", "/auth/group/add/"]) {
        await screen.act({ type: "navigate", to: SITE + path });
        expect(screen.observation.text).toContain("403 Forbidden");
      }
      await screen.act({ type: "navigate", to: `${SITE}/password_change/` });
      for (const name of [/^Old password/, /^New password:/, /confirmation/])
        await screen.fill({ name }, "a new secret");
      await screen.key("Enter");
      expect(screen.observation.text).toContain("Your old password was entered incorrectly");
      await screen.click({ role: "button", name: "Log out" });
      await screen.click({ role: "link", name: "Log in again" });
      await solve(worker);
      expect(worker.grade()).toMatchObject({ status: "passed" });
    });

    it("keeps that work from the other episode, and resets its server to the same start", async () => {
      await idler.browser.step({ type: "navigate", to: "reload" });
      expect([idler.grade().reward, worker.grade().reward]).toEqual([0, 1]);

      const running = servers();
      expect(running.length).toBeGreaterThanOrEqual(2);
      await worker.browser.close();
      const next = await harness.reset(DELETE);
      expect(next.stateHash).toBe(idler.stateHash);
      expect(next.browser.observation.text).toContain("None available");
      expect(servers()).toEqual(running);
      await next.browser.close();
    });
  });

  it("reads the records of the latest reset on every connection", async () => {
    const copy = await nursery.adapter!.start({ origin: SITE });
    onTestFinished(() => copy.stop());
    for (const name of ["First", "Second", "Third"]) {
      const labels = [{ id: "1", name }];
      await copy.reset({ ...DELETE, records: { labels }, now: 0 });
      expect(await Promise.all([copy.read(), copy.read()])).toMatchObject([{ labels }, { labels }]);
    }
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
    const out = join(scratch, "run");
    const ran = await cli(["run", DELETE.task, "--seeds", "3", "--difficulty", "1", "--out", out, "--config", EXAMPLE]);
    expect(ran).toMatchObject({ code: 0, stdout: expect.stringContaining("1/1") });
    const saved = await readTrajectory((await findTrajectories(out))[0]!);
    // The run had a new server, and this replay gets a used one.
    expect(await replay(saved, harness)).toMatchObject({ divergence: null, comparedScreenshots: true });

    await harness.close();
    expect(await regrade(saved, catalog, new EvidenceReader())).toMatchObject({
      verdict: { reward: 1 },
      changed: false,
    });
    expect(servers()).toEqual([]);
    expect(readdirSync(scratch).filter((name) => name.startsWith("workgym-server-"))).toEqual([]);
  });
});
