import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { StudioCatalog } from "../../studio/server/make/catalog.ts";
import { serveStudio } from "../../studio/server/serve.ts";
import { roamingCatalog } from "../support/built-in.ts";
import { cli, useScratchDir } from "../support/processes.ts";
import { callerOf, keyInput, LONG, type Studio, startStudio, useExpert } from "../support/studio.ts";

const DATA = join(useScratchDir(), "data");

let studio: Studio;
beforeAll(async () => {
  studio = await startStudio(roamingCatalog, DATA, "Lena");
});
afterAll(() => studio.close());
const expert = useExpert();
const { press, clickOn, stepsBecome, inspect, see, go } = expert;

const links: Record<string, string> = {};
const cookieOf = (name: string) => ({ cookie: `workgym-studio=${links[name]!.split("#")[1]}` });
const as = (name: string) => callerOf(studio.url, cookieOf(name));
async function become(name: string) {
  await expert.page.goto(links[name]!);
  await expert.page.getByRole("banner").getByText(name).waitFor();
  await expert.page.getByRole("list", { name: "Tasks" }).waitFor();
}
async function finishAs(name: string, id: string, answer: string) {
  await as(name)(`/drafts/${id}/verify`, { answer, infeasible: false, drop: [] });
  return (await as(name)(`/drafts/${id}/save`)).body;
}

describe("a team", () => {
  it("lets nobody in without a link, and does not listen beyond loopback without one", async () => {
    const { page } = expert;
    await page.goto(studio.url);
    await see("This studio is for its team");
    expect((await studio.call("/library")).status).toBe(401);
    expect((await studio.call("/join", { token: "guess" })).status).toBe(401);
    const options = { dir: DATA, port: 0, catalog: new StudioCatalog(roamingCatalog), harness: studio.harness };
    await expect(serveStudio({ ...options, host: "" })).rejects.toThrow("Add --team");
  });

  it("has a lead who makes a batch and invites people", LONG, async () => {
    const { page } = expert;
    links.Lena = studio.link;
    await become("Lena");
    await go("Team");
    await page.getByLabel("Batch name").fill("first");
    await page.getByLabel("Tasks").fill("roam/mail");
    await page.getByLabel("Seeds").fill("1,17,33");
    await press("Add batch");
    await see("3 open");
    for (const [name, role] of Object.entries({ Eve: "expert", Finn: "expert", Rosa: "reviewer" })) {
      await page.getByLabel("Person to invite").fill(name);
      await page.getByLabel("Role").selectOption(role);
      await press("Make a link");
      links[name] = await page.getByLabel(`Send this link to ${name}`).inputValue();
    }
    expect(readFileSync(join(DATA, ".team/members.json"), "utf8")).not.toContain(links.Eve!.split("#")[1]);
  });

  it("gives an item to one expert at a time, and takes it back skipped, flagged or rejected", LONG, async () => {
    const taken = await Promise.all(["Eve", "Finn", "Eve"].map((name) => as(name)("/drafts/next")));
    const [eves, finns, again] = taken.map(({ body }) => body.id);
    expect([again === eves, finns === eves]).toEqual([true, false]);
    expect((await as("Finn")(`/drafts/${eves}/input`, { batch: "a", inputs: [keyInput("j")] })).status).toBe(403);

    await become("Finn");
    await press("Take the next item", "Skip or flag", "Skip");
    await see("1 item waiting for you");
    await press("Take the next item");
    await see("Seed 33");
    await press("Skip or flag");
    await expert.page.getByLabel("To flag it").fill("It makes no sense.");
    await inspect("flag");
    await press("Flag");
    await expert.page.getByRole("list", { name: "Tasks" }).waitFor();

    const recording = await finishAs("Eve", eves, "done");
    for (const path of ["/review", "/review/decide", "/team", "/export", "/exports", "/drafts/page"])
      expect((await as("Finn")(path, recording)).status, path).toBe(403);
    expect((await fetch(`${studio.url}/api/exports/trl-1`, { headers: cookieOf("Rosa") })).status).toBe(403);
    expect((await as("Finn")("/library")).body.rows).toEqual([]);
    await as("Rosa")("/review/decide", { ...recording, decision: "rejected", note: "Look around <i>first</i>." });
    await become("Eve");
    await see("It came back. Rosa: Look around <i>first</i>.");
    await inspect("next-item");

    await become("Lena");
    await go("Team");
    await see("1 returned · 1 flagged · 1 open");
    await see("Finn · It makes no sense.");
    await inspect("team");
  });

  it("lets nobody approve their own recording", LONG, async () => {
    const recording = await finishAs("Rosa", (await as("Rosa")("/drafts/next")).body.id, "done");
    const approval = { ...recording, decision: "approved", by: "Somebody" };
    expect((await as("Rosa")("/review/decide", approval)).body.error).toContain("nobody approves their own");
    await as("Lena")("/review/decide", approval);
    expect((await as("Rosa")("/review", recording)).body).toMatchObject({
      author: { name: "Rosa" },
      notes: { review: { by: "Lena" } },
    });
  });

  it("shuts out a link that is revoked, and offers its items to the others", async () => {
    await press("Revoke Eve");
    await see("1 approved · 1 flagged · 1 open");
    expect((await as("Eve")("/home")).status).toBe(401);
  });

  it("makes a task from a demonstration, which is a draft until someone else solves it", LONG, async () => {
    const { page } = expert;
    const instruction = 'Star the newest conversation. */ "x" \\ </script>';
    const starring = async (nth: number) => {
      await clickOn("button", /^Star: /, nth);
      await stepsBecome("click");
    };
    await become("Finn");
    await go("Make a task");
    await page.getByLabel("A short name").fill("Star newest");
    await inspect("make");
    await press("Start working");
    await starring(0);
    await clickOn("button", /^Star: /, 2);
    await press("Finish", "Verify", "Save");
    await page.getByLabel("Instruction").fill(instruction);
    const changes = page.getByRole("list", { name: "What counts" }).getByRole("checkbox");
    expect(await changes.count()).toBe(2);
    await press("Check and write the task");
    await see("Record a wrong solution first.");

    await page.getByLabel("What it does").fill("stars the second");
    await press("Record it");
    await see(instruction);
    await starring(1);
    await press("Finish", "Verify", "Save");
    await page.getByLabel("Kind").selectOption("alternative");
    await page.getByLabel("What it does").fill("stars only the newest");
    await press("Record it");
    await starring(0);
    await press("Finish", "Verify", "Save", "Check and write the task");
    await see('The alternative solution "stars only the newest": It should pass');
    expect((await as("Rosa")("/drafts", { task: "own/star-newest", seed: 1 })).body.error).toContain("not passed");

    const fault = await page.getByText("It should pass").textContent();
    await changes.nth(Number(/but "(\d)\./.exec(fault!)![1]) - 1).uncheck();
    await press("Check and write the task");
    await expect
      .poll(() => page.getByRole("main").innerText(), { timeout: 90_000, interval: 250 })
      .toContain("No fault was found");
    await see("holds for seed 1 alone. It is a draft until someone else solves it");
    await inspect("task");

    expect((await as("Rosa")("/tasks/star-newest/view")).status).toBe(403);
    await become("Rosa");
    await press("Record own/star-newest");
    await starring(0);
    await press("Finish", "Verify", "Save as golden");
    await see("By Rosa, a person");
    expect((await as("Finn")("/tasks/star-newest/view")).body.standing).toBe("solved");

    expect(readFileSync(join(DATA, "tasks/star-newest.ts"), "utf8")).toContain("// Rosa solved it");
    const checked = await cli(["check", "own", "--config", join(DATA, "tasks"), "--seeds", "5-6", "--json"]);
    expect(JSON.parse(checked.stdout || JSON.stringify(checked))).toMatchObject({
      passed: true,
      tasks: [{ version: 2 }],
    });
  });
});
