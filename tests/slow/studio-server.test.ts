import { once } from "node:events";
import { cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { concurrently } from "../../runner/concurrently.ts";
import { catalog } from "../../tasks/catalog.ts";
import { roamingCatalog } from "../support/built-in.ts";
import { cli, startCli, useScratchDir } from "../support/processes.ts";
import { callerOf, keyInput, LONG, type Studio, startStudio } from "../support/studio.ts";

const scratch = useScratchDir();
const DATA = join(scratch, "data");
const ROAM = { task: "roam/mail", seed: 1 };
const finish = { answer: "done", infeasible: false, drop: [] };

let studio: Studio;
beforeAll(async () => {
  studio = await startStudio(roamingCatalog, DATA);
});
afterAll(() => studio.close());

async function draft(inputs: object[], call = studio.call, settings: object = ROAM) {
  const { id } = (await call("/drafts", settings)).body;
  const ask = async (verb: string, body?: object) => (await call(`/drafts/${id}/${verb}`, body)).body;
  return { id, ask, view: await ask("input", { batch: "first", inputs }) };
}

describe("the studio's server", () => {
  it("goes on after it is killed, and takes a batch once however often it comes", LONG, async () => {
    const dir = join(scratch, "killed");
    const { child, done } = startCli(["studio", dir, "--port", "0"]);
    const [url] = /http\S+/.exec(String(await once(child.stdout, "data")))!;
    const inputs = [keyInput("c"), { kind: "text", text: "a" }, { kind: "text", text: "n" }];
    const { id } = await draft(inputs, callerOf(url), { task: "mail/find-order-number", seed: 1 });
    child.kill("SIGKILL");
    await done;

    const next = await startStudio(catalog, dir);
    try {
      expect((await next.call("/home")).body.drafts).toMatchObject([{ id, author: "Bo", steps: 2 }]);
      await next.call(`/drafts/${id}/input`, { batch: "first", inputs });
      const { body } = await next.call(`/drafts/${id}/input`, { batch: "next", inputs: [keyInput("Enter")] });
      expect(body.steps).toMatchObject([{ verb: "key" }, { verb: "type", details: '"an"' }, { details: "Enter" }]);
    } finally {
      await next.close();
    }
  });

  it("names the first step at which the replay differs, and calls that no golden", LONG, async () => {
    const { ask } = await draft(["j", "x", "e"].map(keyInput));
    expect(await ask("verify", { ...finish, drop: [1, 2] })).toMatchObject({ golden: false, difference: { step: 3 } });
    await ask("input", { batch: "more", inputs: [keyInput("j")] });
    expect((await ask("save")).error).toContain("Verify it again");
    await ask("discard");
  });

  it("keeps twenty experts apart", LONG, async () => {
    const words = Array.from({ length: 20 }, (_, index) => `word${index}x`);
    const drafts = await Promise.all(
      words.map((text) => draft([keyInput("/"), { kind: "text", text }, keyInput("Enter")])),
    );
    expect(drafts.map(({ view }) => view.error ?? view.url.match(/word\d+x/g).join())).toEqual(words);
    await Promise.all(drafts.map(({ ask }) => ask("discard")));
  });

  it("reads nothing outside its folder, by a path or a link", async () => {
    const outside = join(scratch, "outside");
    mkdirSync(outside);
    const name = `${"0".repeat(64)}.png`;
    for (const file of ["results.jsonl", name]) writeFileSync(join(outside, file), "secret");
    symlinkSync(outside, join(DATA, "link"));
    mkdirSync(join(DATA, "half"));
    symlinkSync(join(outside, "results.jsonl"), join(DATA, "half/results.jsonl"));
    for (const path of ["../outside", outside, "link", "half"]) {
      expect((await studio.call("/review", { run: path, episode: "x" })).status).toBe(404);
      expect((await fetch(`${studio.url}/api/picture?${new URLSearchParams({ blobs: path, name })}`)).status).toBe(404);
    }
    expect((await studio.call("/library")).body.problems).toEqual([expect.stringContaining("outside the data folder")]);
    rmSync(join(DATA, "half"), { recursive: true });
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

  it("lists 5,000 trajectories without their steps, and names what is wrong with one", LONG, async () => {
    const { ask } = await draft([keyInput("j")]);
    await ask("verify", finish);
    await ask("save");
    const run = join(DATA, "many");
    cpSync(join(DATA, "recordings"), run, { recursive: true });
    const row = JSON.parse(readFileSync(join(run, "results.jsonl"), "utf8"));
    const rows = Array.from({ length: 5000 }, (_, index) => JSON.stringify({ ...row, attempt: index + 1 }));
    writeFileSync(join(run, "results.jsonl"), rows.join("\n"));
    const spoil = (file: string, text: string) => writeFileSync(join(run, row.trajectory, file), text);
    const fault = async () => (await studio.call("/review", { run: "many", episode: "roam/mail/1-1" })).body.error;

    const steps = readFileSync(join(run, row.trajectory, "steps.jsonl"), "utf8");
    spoil("steps.jsonl", steps.replace('"stateHash":"', '"stateHash":"0'));
    expect(await fault()).toContain("was edited or damaged: its records after step 0");
    spoil("steps.jsonl", '{"index":0,');
    const { body } = await studio.call("/library");
    expect([body.rows.length, body.problems]).toEqual([5001, []]);
    expect(await fault()).toContain("cut short or edited");
    spoil("result.json", '{"steps":"two"}');
    expect(await fault()).toContain("result.json is not as workgym wrote it: steps");
    spoil("manifest.json", '{"format":2}');
    expect(await fault()).toContain("Upgrade workgym");
  });
});

describe("a recording", () => {
  it("replays with the same refs, state and pixels in fresh processes", { timeout: 1_800_000 }, async () => {
    const dir = join(scratch, "replayed");
    const own = await startStudio(catalog, dir);
    const { ask } = await draft(["j", "x", "e"].map(keyInput), own.call, { task: "mail/find-order-number", seed: 1 });
    await ask("verify", finish);
    await ask("save").finally(own.close);
    const times = process.env.MODE === "thorough" ? 20 : 3;
    const replays = await concurrently([...Array(times).keys()], 2, () => cli(["replay", dir, "--json"]));
    for (const { stdout } of replays)
      expect(JSON.parse(stdout)).toMatchObject([{ divergence: null, comparedScreenshots: true }]);
  });
});
