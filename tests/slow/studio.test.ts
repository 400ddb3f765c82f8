import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { agentNamed } from "../../agents/built-in.ts";
import type { Agent } from "../../core/agent.ts";
import { refuse } from "../../core/app.ts";
import { equal } from "../../graders/outcomes.ts";
import { Harness, settingsOf } from "../../harness/harness.ts";
import { readNotes } from "../../recorder/notes.ts";
import { Recordings } from "../../recorder/recordings.ts";
import { replay } from "../../recorder/replay.ts";
import { findTrajectories, readTrajectory } from "../../recorder/trajectory.ts";
import { carry } from "../../runner/carry.ts";
import { runPlan } from "../../runner/run.ts";
import { RunFolder } from "../../runner/run-folder.ts";
import { crm } from "../../sim-apps/crm/app.ts";
import { mail } from "../../sim-apps/mail/app.ts";
import { createCatalog } from "../../tasks/kit/create-catalog.ts";
import { defineTask } from "../../tasks/kit/define-task.ts";
import { roamingCatalog } from "../support/built-in.ts";
import { cli, useScratchDir } from "../support/processes.ts";
import { LONG, type Studio, startStudio, useExpert } from "../support/studio.ts";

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
const catalog = createCatalog([task, roamingCatalog.get("roam/crm")]);
const scratch = useScratchDir();
const DATA = join(scratch, "data");
const GOLDEN = join(DATA, "recordings/trajectories/studio/write/1-1");

let studio: Studio;
beforeAll(async () => {
  studio = await startStudio(catalog, DATA);
});
afterAll(() => studio.close());
const expert = useExpert();
const { press, clickOn, spotOf, stepsBecome, inspect, see, go } = expert;

describe("an expert in the studio", () => {
  it("records with mouse and keyboard over a slow line, and gets a golden that replays", LONG, async () => {
    const { page } = expert;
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
    await see(INSTRUCTION);

    const row = await spotOf("checkbox", /^Select: /, 5);
    await page.mouse.move(row.x + 300, row.y);
    for (let turn = 0; turn < 3; turn++) await page.mouse.wheel(0, 60);
    await stepsBecome("scroll");
    await see("180 px");
    const target = await spotOf("checkbox", /^Select: /, 2);
    const subject = target.name.slice("Select: ".length);
    await page.mouse.move(target.x + 300, target.y);
    await clickOn("button", new RegExp(`^Archive: ${subject.replace(/[^\w ]/g, ".")}$`));
    await stepsBecome("scroll hover click");

    const compose = await spotOf("button", /^Compose$/);
    await page.mouse.move(compose.x, compose.y);
    await page.mouse.down();
    await page.mouse.move(compose.x + 2, compose.y);
    await page.mouse.up();
    await page.keyboard.type("vx");
    await page.keyboard.press("Backspace");
    await page.keyboard.press("Control+a");
    await page.keyboard.type("an");
    await spotOf("option", /./);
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
    await see("Golden: a fresh replay");
    await see("Step 12 gives 4417");
    await inspect("verify");
    await press("Drop and verify again");
    await press("Save as golden");
    await see("By Ana, a person");
    await page.keyboard.press("End");
    await page.keyboard.press("ArrowLeft");
    await see(`${mail.name}: send`);
    const effects = await page.getByRole("region", { name: "What the step did" }).innerText();
    expect(effects).toMatch(/New message "会議 @".*sent at\s+\w{3} \d+, \d{4}, .*to\s+[^<]+ <\S+@\S+>/s);
    expect(effects).not.toMatch(/[{[]|\d{13}/);
    await inspect("effects");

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
    // Each step's element is one that the observation before it offered.
    const [, before, archiving] = golden.steps.slice(1);
    expect(before!.observation!.elements).toContainEqual(
      expect.objectContaining({ ref: archiving!.hits![0], name: `Archive: ${subject}` }),
    );
    expect(await readNotes(GOLDEN)).toMatchObject({ golden: true, usedUndo: true, steps: { 7: { phase: "Write" } } });
    expect(await page.title()).toBe("workgym studio");
  });

  it("reviews an agent beside the golden, labels it for calibrate, and takes it over", LONG, async () => {
    const { page } = expert;
    const folder = await RunFolder.claim(join(DATA, "agent"), {});
    const reference = agentNamed("reference");
    const agent: Agent = {
      ...reference,
      play(player, context) {
        context.note({ reasoning: "Look at <b>Sent</b> first.", reply: "click(sent)" });
        return reference.play(player, context);
      },
    };
    const plan = { tasks: [task], seeds: [1], attempts: 1, agent, concurrency: 1, settings: {} };
    await runPlan(plan, { harness: studio.harness, folder });
    await go("Review");
    await page.getByLabel("Outcome").selectOption("failed");
    await expect.poll(() => page.getByRole("listitem").count()).toBe(1);
    await inspect("library");
    await page.getByRole("link", { name: "studio/write/1-1" }).click();
    const said = await page.getByRole("region", { name: "What the agent said" }).textContent();
    expect(said).toMatch(/Look at <b>Sent<\/b> first\..*click\(sent\)/);
    await press("Compare with the golden");
    await see("Golden, step 1 of 14");
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Shift+ArrowRight");
    await page.keyboard.press("Shift+ArrowRight");
    await see("Golden, step 3 of 14");
    await press("First wrong step");
    await page.getByText("first wrong", { exact: true }).waitFor();
    await press("Reject");
    await page.getByLabel("Why?").fill("It never writes.");
    await press("Reject with this note");
    await see("Rejected by Ana. It never writes.");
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
    await see("Not golden. It does not pass.");
    await inspect("failed");
    await press("Save anyway");
    await see("saw the checks");
    await see("after step 1 of reference's");
  });

  it("exports reasoning and phases, and none of the steps that were taken over", LONG, async () => {
    const { page } = expert;
    await go("Export");
    await page.getByLabel("Outcome").selectOption("any");
    await page.getByLabel("Image width").fill("640");
    await page.getByLabel("Split by phase").check();
    await press("Export");
    await see("Wrote 16 rows from 2 episodes");
    await see("“Approval” left out 1 episode");
    await inspect("export");
    const lines = readFileSync(join(DATA, "exports/trl-1/metadata.jsonl"), "utf8").trim().split("\n");
    const rows = lines.map((line) => JSON.parse(line));
    const { messages, file_names, golden, author_kind } = rows[6];
    expect([file_names.length, golden, author_kind]).toEqual([1, true, "person"]);
    expect(messages[1].content[0].text).toContain("Phase: Write");
    expect(messages[2].content[0].text).toContain("<think>Find the recipient");
    expect(rows.slice(14).map(({ step }) => step)).toEqual([2, 3]);
  });

  it("exports in a model's dialect, for download", LONG, async () => {
    const { page } = expert;
    await page.getByLabel("Dialect").selectOption("pyautogui");
    await press("Export");
    const downloading = page.waitForEvent("download");
    await page.getByRole("link", { name: "Download trl-2" }).click();
    execFileSync("tar", ["-xzf", await (await downloading).path(), "-C", scratch]);
    const [row] = readFileSync(join(scratch, "trl-2/metadata.jsonl"), "utf8").split("\n");
    const { messages, file_names } = JSON.parse(row!);
    expect(messages.at(-1).content[0].text).toContain("pyautogui.scroll(");
    const imageIn = (dir: string) => readFileSync(join(dir, "trl-2", file_names[0]));
    expect(imageIn(scratch).equals(imageIn(join(DATA, "exports")))).toBe(true);
  });

  it("moves a card by one drag, sees where a replay differs, and does it again from there", LONG, async () => {
    const { page } = expert;
    await go("Record");
    await press("Record roam/crm");
    await page.getByLabel("Address").fill("http://crm.localhost/board");
    await page.keyboard.press("Enter");
    const from = await spotOf("button", /^Move to stage/);
    const drag = async () => {
      await page.mouse.move(from.x - 60, from.y);
      await page.mouse.down();
      await page.mouse.move(from.x + 150, from.y + 10, { steps: 8 });
      await page.mouse.up();
      await stepsBecome("navigate drag");
    };
    await drag();

    // The app goes otherwise in the replay alone.
    const once = vi.spyOn(crm.api.commands.moveDeal, "run").mockImplementation(() => refuse("closed", "Not now."));
    await press("Finish");
    await page.getByLabel("Your answer").fill("done");
    await press("Verify");
    await see("A fresh replay went otherwise, first at step 2: drag");
    once.mockRestore();
    const shots = await page.getByRole("dialog").locator("image").all();
    expect(new Set(await Promise.all(shots.map((shot) => shot.getAttribute("href")))).size).toBe(2);
    await inspect("difference");
    await press("Do it again from step 2");
    await stepsBecome("navigate");
    await drag();
    await press("Finish");
    expect(await page.getByLabel("Your answer").inputValue()).toBe("done");
    await press("Verify");
    await see(/Step 2 changed “stage” of the deal ".+"\.$/);
  });
});

describe("a golden", () => {
  it("is carried to another layout by its elements, with its notes, and marked as derived", LONG, async () => {
    const tools = { harness: studio.harness, catalog, into: new Recordings(join(scratch, "carried")) };
    const [golden, notes] = [await readTrajectory(GOLDEN), await readNotes(GOLDEN)];
    const settings = settingsOf(catalog, { task: task.id, seed: 1, look: "wide" });
    const copy = join(scratch, "carried/trajectories/studio/write/1-1");
    expect(await carry(golden, notes, settings, tools)).toEqual({ copy });
    expect(await readNotes(copy)).toMatchObject({
      golden: true,
      derivedFrom: GOLDEN,
      steps: { 7: { phase: "Write" } },
    });
    const { steps } = await readTrajectory(copy);
    // Compose has moved to the other side.
    expect([golden.steps[4]!.points[0]!.x < 300, steps[4]!.points[0]!.x > 1300]).toEqual([true, true]);

    const elsewhere = settingsOf(catalog, { task: task.id, seed: 2, look: "wide" });
    const short = { ...golden, steps: golden.steps.slice(0, 1) };
    expect(await carry(short, notes, elsewhere, tools)).toEqual({ refusal: "No copy is kept: it does not pass." });
    expect(await findTrajectories(join(scratch, "carried"))).toEqual([copy]);
  });

  it("names the step that a change to the app broke", LONG, async () => {
    const { commands } = mail.api;
    const send = { ...commands.send, run: () => refuse("closed", "Sending is switched off.") };
    const altered = { ...mail, api: { ...mail.api, commands: { ...commands, send } } };
    const harness = await Harness.launch(createCatalog([{ ...task, apps: [altered] }]));
    const replayed = await replay(await readTrajectory(GOLDEN), harness).finally(() => harness.close());
    expect(replayed).toMatchObject({ divergence: { step: 13, part: "audit log" }, stillPasses: false });
  });
});
