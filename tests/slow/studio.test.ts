import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import type { Browser, Page } from "playwright";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { agentNamed } from "../../agents/built-in.ts";
import { equal } from "../../graders/outcomes.ts";
import { Exporter } from "../../recorder/export/exporter.ts";
import { readNotes } from "../../recorder/notes.ts";
import { replay } from "../../recorder/replay.ts";
import { readTrajectory } from "../../recorder/trajectory.ts";
import { runPlan } from "../../runner/run.ts";
import { RunFolder } from "../../runner/run-folder.ts";
import { mail } from "../../sim-apps/mail/app.ts";
import { createCatalog } from "../../tasks/kit/create-catalog.ts";
import { defineTask } from "../../tasks/kit/define-task.ts";
import { accessibilityFaults } from "../support/app-page.ts";
import { cli, useScratchDir } from "../support/processes.ts";
import { launchExpertsBrowser, type Studio, spotOf, startStudio } from "../support/studio.ts";

const INSTRUCTION = 'Archive a conversation and write to your boss. <img src=x onerror="document.title=1">';
const task = defineTask({
  id: "studio/write",
  version: 1,
  summary: "Archive a conversation and send a message.",
  apps: [mail],
  kind: "communicate",
  maxSteps: 40,
  setup: () => ({ instruction: INSTRUCTION, brief: {}, facts: {} }),
  checks: [
    {
      name: "sent",
      failure: "The message was not sent.",
      run({ last, startedAt }) {
        const sent = last.mail.messages.all().filter(({ sentAt }) => sentAt >= startedAt);
        return equal(
          sent.map(({ subject, body }) => [subject, body.includes("one\ntwo 4417")]),
          [["会議 @", true]],
        );
      },
    },
  ],
  permits: (permit, { first }) => [
    permit.command("mail.send"),
    ...first.mail.threads.all().map(({ id }) => permit.update("mail.threads", id, ["folder"])),
  ],
  // An agent that goes wrong at its second step.
  async reference(screen) {
    await screen.click({ role: "link", name: /^Sent/ });
    await screen.click({ role: "link", name: /^Archive/ });
  },
  wrong: [{ name: "does nothing", caughtBy: "sent", solve: async () => {} }],
});
const catalog = createCatalog([task]);
const scratch = useScratchDir();
const DATA = join(scratch, "data");
const GOLDEN = join(DATA, "recordings/trajectories/studio/write/1-1");
const SETTINGS = { task: task.id, seed: 1 };

let studio: Studio;
let browser: Browser;
let page: Page;
const errors: Error[] = [];
beforeAll(async () => {
  [studio, browser] = await Promise.all([startStudio(catalog, DATA), launchExpertsBrowser()]);
  const permissions = ["clipboard-read", "clipboard-write"];
  page = await browser.newPage({ viewport: { width: 1500, height: 880 }, permissions });
  page.setDefaultTimeout(120_000);
  page.on("pageerror", (error) => errors.push(error));
});
afterAll(async () => {
  await Promise.all([browser.close(), studio.close()]);
  expect(errors).toEqual([]);
});

const press = (name: string | RegExp) => page.getByRole("button", { name, exact: true }).click();
const verbs = () => page.locator(".steps button b").allTextContents();
const stepsBecome = (wanted: string) => expect.poll(verbs, { timeout: 120_000 }).toEqual(wanted.split(" "));
async function clickOn(role: string, name: RegExp, nth = 0) {
  const { x, y } = await spotOf(page, studio, role, name, nth);
  await page.mouse.click(x, y);
}
/** With STUDIO_SHOTS set to a folder, this also takes the pictures for the docs. */
async function inspect(name: string) {
  expect(await accessibilityFaults(page), name).toEqual([]);
  if (process.env.STUDIO_SHOTS) await page.screenshot({ path: join(process.env.STUDIO_SHOTS, `studio-${name}.png`) });
}

describe("an expert in the studio", () => {
  it("records with mouse and keyboard over a slow line, and gets a golden that replays", {
    timeout: 600_000,
  }, async () => {
    const cdp = await page.context().newCDPSession(page);
    await cdp.send("Network.emulateNetworkConditions", {
      offline: false,
      latency: 150,
      downloadThroughput: -1,
      uploadThroughput: -1,
    });
    await page.goto(studio.url);
    await page.getByLabel("Your name").fill("Ana");
    await page.getByRole("list", { name: "Tasks" }).waitFor();
    await inspect("start");
    await press(`Record ${task.id}`);
    await page.getByText(INSTRUCTION).waitFor();

    const row = await spotOf(page, studio, "checkbox", /^Select: /, 5);
    await page.mouse.move(row.x + 300, row.y);
    for (let turn = 0; turn < 3; turn++) await page.mouse.wheel(0, 60);
    await stepsBecome("scroll");
    await page.getByText("180 px").waitFor();
    const target = await spotOf(page, studio, "checkbox", /^Select: /, 2);
    const subject = target.name.slice("Select: ".length);
    await page.mouse.move(target.x + 300, target.y);
    await clickOn("button", new RegExp(`^Archive: ${subject.replace(/[^\w ]/g, ".")}$`));
    await stepsBecome("scroll hover click");

    const compose = await spotOf(page, studio, "button", /^Compose$/);
    await page.mouse.move(compose.x, compose.y);
    await page.mouse.down();
    await page.mouse.move(compose.x + 2, compose.y);
    await page.mouse.up();
    await page.keyboard.type("vx");
    await page.keyboard.press("Backspace");
    await page.keyboard.press("Control+a");
    await page.keyboard.type("an");
    await spotOf(page, studio, "option", /./);
    await stepsBecome("scroll hover click click type key type");
    await page.getByLabel("Reasoning for step 7").fill("Find the recipient <b>first</b>.");
    await page.getByLabel("Phase that starts here").fill("Write");
    await clickOn("option", /./);
    await clickOn("textbox", /^Subject$/);

    await cdp.send("Input.imeSetComposition", { text: "かいぎ", selectionStart: 3, selectionEnd: 3 });
    await cdp.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 229 });
    await cdp.send("Input.insertText", { text: "会議" });
    await page.keyboard.type(" ");
    const altGr = { key: "@", code: "KeyQ", windowsVirtualKeyCode: 81, modifiers: 3 };
    await cdp.send("Input.dispatchKeyEvent", { type: "rawKeyDown", ...altGr });
    await cdp.send("Input.insertText", { text: "@" });
    await clickOn("textbox", /^Message$/);
    await page.evaluate(() => navigator.clipboard.writeText("one\r\ntwo 4417"));
    await page.keyboard.press("Control+v");
    await page.keyboard.press("F2");
    await page.keyboard.type("oops");
    const recorded = "scroll hover click click type key type click click type click type key";
    await stepsBecome(`${recorded} type`);
    await press("Undo step 14");
    await stepsBecome(recorded);

    await page.reload();
    await stepsBecome(recorded);
    // A row of the list lies under the editor, and has the smaller box.
    await page.getByRole("button", { name: '11 click textbox "Message"' }).waitFor();
    await inspect("record");
    await clickOn("button", /^Send$/);
    await press("Finish");
    await press("Verify");
    await page.getByText("Golden: a fresh replay").waitFor();
    await page.getByText("Step 12 gives 4417").waitFor();
    await inspect("verify");
    await press("Drop and verify again");
    await press("Save as golden");
    await page.getByText("By Ana, a person").waitFor();

    const golden = await readTrajectory(GOLDEN);
    expect(golden.steps.slice(1).map(({ action }) => action)).toMatchObject([
      ...[{ dy: 180 }, { type: "hover" }, { type: "click" }, { type: "click" }, { text: "v" }, { keys: "Control+a" }],
      ...[
        { text: "an" },
        {},
        {},
        { text: "会議 @" },
        {},
        { text: "one\ntwo 4417", paste: true },
        {},
        { type: "finish" },
      ],
    ]);
    expect(golden.steps[3]!.audit).toMatchObject([{ command: "mail.moveThreads" }]);
    expect(await readNotes(GOLDEN)).toMatchObject({ golden: true, usedUndo: true, steps: { 7: { phase: "Write" } } });
    expect((await replay(golden, studio.harness)).divergence).toBeNull();
    expect(await page.title()).toBe("workgym studio");
  });

  it("reviews an agent beside the golden, labels it for calibrate, and takes it over", {
    timeout: 600_000,
  }, async () => {
    const folder = await RunFolder.claim(join(DATA, "agent"), {});
    const plan = {
      tasks: [task],
      seeds: [1],
      attempts: 1,
      agent: agentNamed("reference"),
      concurrency: 1,
      settings: {},
    };
    await runPlan(plan, { harness: studio.harness, folder });
    await page.getByRole("link", { name: "Review" }).click();
    await page.getByLabel("Outcome").selectOption("failed");
    await expect.poll(() => page.getByRole("listitem").count()).toBe(1);
    await inspect("library");
    await page.getByRole("link", { name: "studio/write/1-1" }).click();
    await press("Compare with the golden");
    await page.getByText("Golden, step 1 of 14").waitFor();
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Shift+ArrowRight");
    await page.keyboard.press("Shift+ArrowRight");
    await page.getByText("Golden, step 3 of 14").waitFor();
    await press("First wrong step");
    await page.getByText("first wrong", { exact: true }).waitFor();
    await press("Reject");
    await page.getByText("Decided by Ana").waitFor();
    await inspect("review");
    const labels = join(folder.dir, "labels.jsonl");
    expect(JSON.parse(readFileSync(labels, "utf8"))).toMatchObject({
      reviewer: "Ana",
      label: "fail",
      firstWrongStep: 2,
    });
    expect((await cli(["calibrate", folder.dir, labels])).code).toBe(0);

    await press("Take over at step 2");
    await stepsBecome("click");
    await clickOn("link", /^Inbox/);
    await press("Finish");
    await press("Verify");
    await page.getByText("Not golden. It does not pass.").waitFor();
    await press("Save anyway");
    await page.getByText("after step 1 of reference's").waitFor();
  });

  it("exports reasoning and phases, and none of the steps that were taken over", async () => {
    const rowsOf = async (dir: string, name: string) => {
      const out = join(scratch, name);
      const exporter = await Exporter.open({ format: "trl", out, observe: "screenshot", history: 3, byPhase: true });
      await exporter.add(await readTrajectory(dir), await readNotes(dir));
      return readFileSync(join(out, "metadata.jsonl"), "utf8")
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line));
    };
    const { messages, file_names, golden, author_kind } = (await rowsOf(GOLDEN, "golden"))[6];
    expect([file_names.length, golden, author_kind]).toEqual([1, true, "person"]);
    expect(messages[1].content[0].text).toContain("Phase: Write");
    expect(messages[2].content[0].text).toContain("<think>Find the recipient");
    expect((await rowsOf(GOLDEN.replace(/1$/, "2"), "corrected")).map(({ step }) => step)).toEqual([2, 3]);
  });
});

describe("the studio's server", () => {
  const key = (keys: string) => ({ kind: "action", action: { type: "key", keys } });

  it("takes a batch once however often it comes, and a new server goes on from it", async () => {
    const { id } = (await studio.call("/drafts", { author: "Bo", settings: SETTINGS })).body;
    const batch = { batch: "a", inputs: [key("c"), { kind: "text", text: "a" }, { kind: "text", text: "n" }] };
    for (const { body } of await Promise.all([1, 2].map(() => studio.call(`/drafts/${id}/input`, batch))))
      expect(body.error ?? body.steps.length).toBe(2);
    const next = await startStudio(catalog, DATA);
    try {
      expect((await next.call("/home")).body.drafts).toMatchObject([{ id, author: "Bo", steps: 2 }]);
      const { steps } = (await next.call(`/drafts/${id}/input`, batch)).body;
      expect(steps).toMatchObject([{ verb: "key" }, { verb: "type", details: '"an"' }]);
      expect((await next.episode()).browser.observation.text).toContain("option");
    } finally {
      await next.close();
    }
  });

  it("names the first step at which the replay differs, and calls that no golden", async () => {
    const { id } = (await studio.call("/drafts", { author: "Bo", settings: SETTINGS })).body;
    await studio.call(`/drafts/${id}/input`, { batch: "a", inputs: ["j", "x", "e"].map(key) });
    const { body } = await studio.call(`/drafts/${id}/verify`, { answer: "", infeasible: false, drop: [1, 2] });
    expect(body).toMatchObject({ golden: false, difference: { step: 3 } });
    await studio.call(`/drafts/${id}/input`, { batch: "b", inputs: [key("j")] });
    expect((await studio.call(`/drafts/${id}/save`)).body.error).toContain("Verify it again");
  });

  it("reads nothing outside its folder, by a path or a link", async () => {
    const outside = join(scratch, "outside");
    mkdirSync(outside);
    const name = `${"0".repeat(64)}.png`;
    for (const file of ["results.jsonl", name]) writeFileSync(join(outside, file), "secret");
    symlinkSync(outside, join(DATA, "link"));
    for (const path of ["../outside", outside, "link"]) {
      expect((await studio.call("/review", { run: path, episode: "x" })).status).toBe(404);
      expect((await fetch(`${studio.url}/api/picture?${new URLSearchParams({ blobs: path, name })}`)).status).toBe(404);
    }
    expect((await studio.call("/library")).body.problems).toEqual([]);
  });

  it.each([{ host: "other.example" }, { origin: "http://other.example" }, { "sec-fetch-site": "cross-site" }])(
    "refuses a request with %o",
    async (headers) => {
      const status = await new Promise((resolve) =>
        get(`${studio.url}/api/picture`, { headers }, (response) => resolve(response.resume().statusCode)),
      );
      expect(status).toBe(403);
    },
  );

  it("lists a trajectory without reading its steps, and says when they are cut short", async () => {
    writeFileSync(join(DATA, "agent/trajectories/studio/write/1-1/steps.jsonl"), '{"index":0,');
    const at = { run: "agent", episode: "studio/write/1-1" };
    expect((await studio.call("/library")).body.rows).toContainEqual(
      expect.objectContaining({ ...at, decision: "rejected" }),
    );
    expect((await studio.call("/review", at)).body.error).toContain("cut short or edited");
  });
});
