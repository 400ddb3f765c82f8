import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, beforeEach, describe, expect, it } from "vitest";
import { settingsOf } from "../../harness/harness.ts";
import { readFlow } from "../../recorder/import/flow.ts";
import { importFromPage, importIntoTask } from "../../recorder/import/import-flow.ts";
import { Recordings } from "../../recorder/recordings.ts";
import { replay } from "../../recorder/replay.ts";
import { readTrajectory } from "../../recorder/trajectory.ts";
import { RECORDED_SITE } from "../fixtures/chrome-recorder/site.ts";
import { roamingCatalog } from "../support/built-in.ts";
import { cli, ROOT, useScratchDir } from "../support/processes.ts";
import { serveSite } from "../support/site.ts";
import { keyInput, LONG, type Studio, startStudio, useExpert } from "../support/studio.ts";

const SHOP = `<title>Shop</title>
<style>.row button { display: none } .row:hover button { display: inline } .row { height: 40px }</style>
<script>const note = (what) => fetch("/wrote?" + what, { method: "POST" });</script>
<form onsubmit="event.preventDefault(); note('order=' + who.value + '-' + size.value)">
  <select id="size" aria-label="Size"><option value="s">Small<option value="l">Large</select>
  <input id="who" aria-label="Name">
</form>
<button draggable="true" ondragstart="event.dataTransfer.setData('text', 'card')">Card</button>
<button style="margin-left: 300px" ondragover="event.preventDefault()" ondrop="note('dropped')">Done</button>
<button onclick="confirm('Sure?') && note('cleared')">Clear</button>
<div id="list" style="height: 200px; overflow: auto">
  ${Array.from({ length: 30 }, (_, row) => `<div class="row">Row ${row} <button onclick="note('row=${row}')">Pick</button></div>`).join("")}
</div>`;

const scratch = useScratchDir();
const DATA = join(scratch, "data");
let studio: Studio;
let site: Awaited<ReturnType<typeof serveSite>>;
beforeAll(async () => {
  site = await serveSite({ "/": SHOP, "/wrote": "" });
  studio = await startStudio(roamingCatalog, DATA);
});
beforeEach(() => void site.requests.splice(0));
afterAll(() => Promise.all([studio.close(), site.close()]));
const expert = useExpert();
const { press, clickOn, spotOf, stepsBecome, inspect, see } = expert;

const writes = ({ requests } = site) => requests.flatMap((url) => /^\/wrote\?(.*)/.exec(url)?.[1] ?? []);
const actionsAt = async (dir: string) => (await readTrajectory(dir)).steps.slice(1).map(({ action }) => action);

describe("someone's own page", () => {
  it("is recorded with no write made twice, and replayed only when that is allowed", LONG, async () => {
    const { page } = expert;
    await page.goto(studio.url);
    await page.getByText("Record a page of your own").click();
    await page.getByLabel("Its address").fill(site.url);
    await page.getByLabel("What you will do").fill("Order one.");
    await inspect("own-page");
    await press("Open and record");
    await clickOn("textbox", /^Name$/);
    await page.keyboard.type("Ann");
    await page.keyboard.press("Enter");
    const [card, done] = [await spotOf("button", /^Card$/), await spotOf("button", /^Done$/)];
    await page.mouse.move(card.x, card.y);
    await page.mouse.down();
    await page.mouse.move(done.x, done.y, { steps: 8 });
    await page.mouse.up();
    await clickOn("button", /^Clear$/);
    const ok = await spotOf("button", /^OK$/);
    const resting = page.waitForResponse((response) => response.request().postData()?.includes('"move"') ?? false);
    await page.mouse.move(ok.x, ok.y);
    await resting;
    await clickOn("button", /^OK$/);
    await stepsBecome("click type key drag click click");
    await press("Finish", "Save");
    await see("ungraded");
    await inspect("page-review");
    const written = ["order=Ann-s", "dropped", "cleared"];
    expect(writes()).toEqual(written);

    const saved = await readTrajectory(
      join(DATA, `recordings/trajectories/page/127-0-0-1-${new URL(site.url).port}/0-1`),
    );
    expect(saved.steps[2]).toMatchObject({
      action: { text: "Ann" },
      observation: { text: expect.stringContaining('"Ann"') },
    });
    await expect(replay(saved, studio.harness)).rejects.toThrow("--repeat-writes");
    expect(writes()).toEqual(written);
    expect((await replay(saved, studio.harness, true)).divergence).toBeNull();
    expect(writes()).toEqual([...written, ...written]);

    const plan = {
      run: "",
      format: "grounding",
      outcome: "ungraded",
      split: "train",
      author: "person",
      approval: "any",
    };
    const exported = await studio.call("/export", { ...plan, observe: "screenshot", history: 0, byPhase: false });
    expect(exported.body).toMatchObject({ exported: 1, rows: 3 });
  });

  it("goes on under a new server by opening its address again", LONG, async () => {
    const { id } = (await studio.call("/drafts/page", { url: site.url, allow: [], instruction: "Order." })).body;
    await studio.call(`/drafts/${id}/input`, { batch: "a", inputs: ["Tab", "Tab", "Enter"].map(keyInput) });
    expect((await studio.call(`/drafts/${id}/undo`, { step: 1 })).body.error).toContain("would repeat");
    const next = await startStudio(roamingCatalog, DATA);
    const { body } = await next
      .call(`/drafts/${id}/input`, { batch: "b", inputs: [keyInput("Tab")] })
      .finally(next.close);
    expect(body.steps.map(({ verb }: { verb: string }) => verb)).toEqual(["key", "key", "key", "navigate", "key"]);
    expect(writes()).toEqual(["order=-s"]);
  });
});

describe("workgym import", () => {
  let files = 0;
  const fileOf = (...steps: object[]) => {
    const path = join(scratch, `flow-${++files}.json`);
    writeFileSync(path, `\ufeff${JSON.stringify({ title: "Order a large one", steps })}`);
    return path;
  };
  const importing = () => ({
    harness: studio.harness,
    into: new Recordings(join(scratch, "imported")),
    author: { kind: "person", name: "Ana" } as const,
  });
  const click = (...selectors: string[]) => ({
    type: "click",
    target: "main",
    selectors: selectors.map((one) => [one]),
    offsetX: 4,
    offsetY: 4,
  });

  it("takes a Recorder file's steps as actions, scrolling and hovering where it must", LONG, async () => {
    const file = fileOf(
      { type: "setViewport", width: 900, height: 600, deviceScaleFactor: 1, isMobile: false },
      { type: "navigate", url: "chrome://new-tab-page/" },
      { type: "navigate", url: site.url, assertedEvents: [{ type: "navigation" }] },
      { type: "change", value: "l", selectors: [["aria/Size"], ["#size"]] },
      click("aria/Name", "#gone"),
      { type: "keyDown", key: "A" },
      { type: "change", value: "Ann", selectors: ['xpath///*[@id="who"]'] },
      { type: "keyDown", key: "Enter" },
      { type: "keyUp", key: "Enter" },
      { type: "waitForExpression", expression: "note('ran')" },
      { type: "scroll", selectors: [["pierce/#list"]], y: 80 },
      { type: "keyDown", key: "Meta" },
      click("[[", "#list > div:nth-of-type(26) > button"),
      click("text/Clear"),
    );
    const out = join(scratch, "by-command");
    const { stdout, stderr } = await cli([
      "import",
      file,
      "--repeat-writes",
      "--author",
      "Ana",
      "--out",
      out,
      "--json",
    ]);
    const imported = JSON.parse(stdout || JSON.stringify(stderr));
    expect(imported).toMatchObject({
      outcome: "ungraded",
      leftOut: [expect.stringContaining("Step 2"), expect.stringContaining("Step 10")],
    });
    expect(writes()).toEqual(["order=Ann-l", "row=25", "cleared"]);
    const verbs = "select click fill key scroll scroll hover click click dialog finish".split(" ");
    const actions = await actionsAt(imported.trajectory);
    expect(actions).toMatchObject(verbs.map((type) => ({ type })));
    expect(JSON.stringify(actions)).not.toContain("Control");
    expect((await readTrajectory(imported.trajectory)).manifest).toMatchObject({
      instruction: "Order a large one",
      author: { kind: "person", name: "Ana" },
      settings: { viewport: { width: 900 } },
    });
  });

  it("repeats the writes of a file that Chromium's Recorder wrote, with a frame and a second tab", LONG, async () => {
    const shop = await serveSite(RECORDED_SITE);
    try {
      const recorded = readFileSync(join(ROOT, "tests/fixtures/chrome-recorder/order.json"), "utf8");
      const { steps } = JSON.parse(recorded.replaceAll("http://127.0.0.1:3000", new URL(shop.url).origin));
      const { trajectory, leftOut } = await importFromPage(await readFlow(fileOf(...steps)), [], importing());
      expect(writes(shop).map(decodeURIComponent)).toEqual([
        "search mug",
        "who=Ana+Li&town=Rome&size=l&gift=on&by=air&day=2026-03-14&remark=one%0Atwo",
        ...["card Hi Bo", "twice", "menu", "like", "shadow", "row 11", "paid V-12", "printed", "shadow"],
      ]);
      expect(leftOut).toEqual([]);
      expect(await actionsAt(trajectory)).toContainEqual(expect.objectContaining({ values: ["Large"] }));
    } finally {
      await shop.close();
    }
  });

  it("grades one that is taken in a task", LONG, async () => {
    const flow = await readFlow(
      fileOf({ type: "navigate", url: "http://mail.localhost:4000/sent" }, click("aria/Compose")),
    );
    const settings = settingsOf(roamingCatalog, { task: "roam/mail", seed: 1 });
    const imported = await importIntoTask(flow, settings, { ...importing(), answer: "done" });
    expect(imported.outcome).toBe("golden");
    expect((await readTrajectory(imported.trajectory)).steps[2]!.observation!.text).toContain("New message");
  });

  it("names the step that it cannot read or take, and asks before it writes to a site", LONG, async () => {
    const start = { type: "navigate", url: site.url };
    await expect(readFlow(fileOf(start, { type: "click" }))).rejects.toThrow(/Step 2 .* selectors/);
    const assertedEvents = [{ type: "navigation", url: `${site.url}/thanks` }];
    const refused = await readFlow(fileOf(start, { ...click("aria/Card"), assertedEvents }));
    await expect(importFromPage(refused, [], importing())).rejects.toThrow("here the page stays at");
    await expect(readFlow(fileOf())).rejects.toThrow("is no recording");
    const ambiguous = await readFlow(fileOf(start, click("button")));
    await expect(importFromPage(ambiguous, [], importing())).rejects.toThrow("Step 2 (click) could not be taken");
    const { code, stderr } = await cli(["import", fileOf(start)]);
    expect([code, stderr]).toEqual([2, expect.stringContaining("--repeat-writes")]);
  });
});
