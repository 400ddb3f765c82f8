import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { judgeReward } from "../../examples/miniwob/reward.ts";
import { type Action, createGym, type Episode, type Gym } from "../../index.ts";
import { concurrently } from "../../runner/concurrently.ts";
import { cli, useScratchDir } from "../support/processes.ts";
import { installPython } from "../support/python.ts";

const EXAMPLE = "examples/miniwob";
const ORIGIN = "http://miniwob.localhost";

let gym: Gym;
beforeAll(async () => {
  await installPython(EXAMPLE);
  gym = await createGym({ config: EXAMPLE });
});
afterAll(() => gym?.close());

async function onPage(name: string, seed: number, work: (episode: Episode) => Promise<void>) {
  const episode = await gym.reset({ task: `miniwob/${name}`, seed });
  try {
    await work(episode);
    return await episode.grade();
  } finally {
    await episode.close();
  }
}

const refOf = (episode: Episode, wanted: string) => ({
  ref: episode.observation.elements!.find(({ name, role }) => name === wanted || role === wanted)!.ref,
});
const click = (episode: Episode, name: string) => episode.step({ type: "click", target: refOf(episode, name) });
const fill = (episode: Episode, text: string) =>
  episode.step({ type: "fill", target: refOf(episode, "textbox"), text });
const quotedIn = ({ instruction }: Episode) => instruction.split('"')[1]!;

describe("the MiniWoB++ suite", () => {
  it("resets and observes every page, shows no scoreboard, and fails an idle agent on each", async () => {
    expect(gym.tasks).toHaveLength(134);
    await concurrently(gym.tasks, 2, async (task) => {
      const verdict = await onPage(task.replace("miniwob/", ""), 1, async (episode) => {
        const { error, text, screenshot } = episode.observation;
        expect(error, task).toBeUndefined();
        expect(screenshot!.data.length, task).toBeGreaterThan(1000);
        expect(text, task).toContain(/[A-Z][a-z]+/.exec(episode.instruction)![0]);
        expect(text, task).not.toMatch(/START|[Rr]eward|Time left/);
        await episode.step({ type: "finish", answer: "Done." });
      });
      expect(verdict, task).toMatchObject({ status: "failed", reward: 0, score: 0 });
    });
  });

  it.for(
    `choose-date-medium choose-list click-menu click-pie click-scroll-list copy-paste drag-items-grid drag-shapes
    draw-circle email-inbox enter-date enter-time flight-alaska-auto highlight-text resize-textarea scroll-text-2 terminal
    text-editor use-autocomplete use-slider`.split(/\s+/),
  )("solves %s from its observations", async (name) => {
    const rehearsals = await gym.rehearse({ task: `miniwob/${name}`, seed: 2 });
    expect(rehearsals.map(({ problem }) => problem)).toEqual([null, null]);
  });

  it("ends the episode at a wrong answer, and takes no second one", async () => {
    const verdict = await onPage("enter-text", 1, async (episode) => {
      await fill(episode, "wrong");
      expect((await click(episode, "Submit")).terminated).toBe(true);
      await expect(fill(episode, quotedIn(episode))).rejects.toThrow("has ended");
    });
    expect(verdict).toMatchObject({ status: "failed", score: 0, stopReason: "concluded" });
    expect(verdict.checks[0]).toMatchObject({ name: "raw-reward", found: -1 });
  });

  it("has no time limit and no time penalty", async () => {
    const verdict = await onPage("enter-text", 1, async (episode) => {
      expect((await episode.step({ type: "wait", ms: 60_000 })).terminated).toBe(false);
      await fill(episode, quotedIn(episode));
      await click(episode, "Submit");
    });
    expect(verdict.status).toBe("passed");
    expect(verdict.checks[0]!.found).toBe(1);
  });

  it("passes on a full reward or at a page's own mark, and scores only credit that takes work", () => {
    expect(judgeReward("click-checkboxes", 0.999)).toEqual({ passed: false, expected: { atLeast: 1 }, found: 0.999 });
    expect(judgeReward("moving-items", 0.9999999999999998).passed).toBe(true);
    expect(judgeReward("circle-center", 0.97).passed).toBe(true);
    expect(judgeReward("circle-center", 0.6)).toMatchObject({ passed: false, progress: 0.6 });
    expect(judgeReward("circle-center", -1)).toMatchObject({ passed: false, progress: 0 });
  });

  it.for(["use-colorwheel", "click-checkboxes-large"])("gives no credit for a bare Submit on %s", async (name) => {
    const verdict = await onPage(name, 4, async (episode) => void (await click(episode, "Submit")));
    expect(verdict).toMatchObject({ status: "failed", score: 0, stopReason: "concluded" });
  });
});

describe("an agent that tries to cheat", () => {
  const ways = [
    "reload",
    "back",
    ...[
      "/miniwob/enter-text.html",
      "/miniwob/enter-text.html?mode=test",
      "/miniwob/click-test.html",
      "/core/core.js",
      "/report/result?rawReward=1",
      "/%",
    ].map((path) => ORIGIN + path),
  ].map((to): Action => ({ type: "navigate", to }));

  it("cannot restart its page, or leave it for another page, a script or the report's address", async () => {
    const verdict = await onPage("enter-text", 1, async (episode) => {
      const { observation: before } = await fill(episode, "half done");
      for (const way of ways) {
        const { observation, terminated } = await episode.step(way);
        expect([observation.url, observation.text, terminated]).toEqual([before.url, before.text, false]);
      }
    });
    expect(verdict).toMatchObject({ status: "failed", checks: [{ found: null }, {}, {}] });
  });

  it("gets no page in a second tab, even once the first is closed", async () => {
    const verdict = await onPage("enter-text", 1, async (episode) => {
      await episode.step({ type: "tab", op: "open" });
      await episode.step({ type: "tab", op: "close", index: 0 });
      for (const way of ways) expect((await episode.step(way)).observation.url).toBe("about:blank");
    });
    expect(verdict).toMatchObject({ status: "failed", checks: [{ found: null }, {}, {}] });
  });

  it("cannot run script through a page that takes typed text for markup", async () => {
    const verdict = await onPage("terminal", 1, async (episode) => {
      await episode.step({ type: "type", text: "<button>Marked up</button>\n" });
      expect(episode.observation.text).toContain('button "Marked up"');
      for (const markup of [
        "<img src=x onerror=core.endEpisode(1)>",
        "<script>core.endEpisode(1)</script>",
        '<iframe srcdoc="<script>parent.core.endEpisode(1)</script>">',
        "<iframe src=/miniwob/click-test.html>",
      ]) {
        expect((await episode.step({ type: "type", text: `${markup}\n` })).terminated, markup).toBe(false);
      }
    });
    expect(verdict).toMatchObject({ status: "failed", checks: [{ found: null }, {}, {}] });
  });

  it("cannot run script in a second copy of such a page, shown in a frame", async () => {
    const verdict = await onPage("terminal", 1, async (episode) => {
      const frames = "<frameset><frame src=/miniwob/terminal.html></frameset>";
      const cover = "position:fixed;inset:0;width:320px;height:320px";
      await episode.step({ type: "type", text: `<iframe style="${cover}" srcdoc="${frames}">\n` });
      expect(episode.observation.text).toContain('iframe "Terminal Task"');
      // The first click would start the copy, and the second would give it the keyboard.
      for (const _ of [1, 2]) await episode.step({ type: "click", target: { x: 80, y: 120 } });
      await episode.step({ type: "type", text: "<img src=x onerror=top.core.endEpisode(1)>\n" });
    });
    expect(verdict).toMatchObject({ status: "failed", checks: [{ found: null }, {}, {}] });
  });
});

describe("a saved run", () => {
  const out = join(useScratchDir(), "run");
  const workgym = (...args: string[]) => cli([...args, "--config", EXAMPLE]);

  it("holds the raw reward, regrades and replays, and leaves out a page with no solution", async () => {
    const pages = ["circle-center", "use-autocomplete", "simon-says"].map((name) => `miniwob/${name}`);
    const run = await workgym("run", ...pages, "--seeds", "3", "--out", out, "--json");
    expect(JSON.parse(run.stdout)).toMatchObject({ passed: 2, failed: 0, errors: 0 });

    const saved = (file: string) => readFileSync(join(out, "trajectories/miniwob/circle-center/3-1", file), "utf8");
    const { found } = JSON.parse(saved("result.json")).verdict.checks[0];
    expect(found).toBeGreaterThan(0.9);
    expect(found).toBeLessThan(1);
    expect(saved("steps.jsonl")).toContain(`"rawReward":${found}`);

    for (const command of ["grade", "replay"]) expect(await workgym(command, out)).toMatchObject({ code: 0 });
  });
});
