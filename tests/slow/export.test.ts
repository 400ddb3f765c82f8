import { execFile } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { beforeAll, describe, expect, it } from "vitest";
import { createGym } from "../../index.ts";
import { cli, ROOT, useScratchDir } from "../support/processes.ts";
import { installPython } from "../support/python.ts";

const TASK = "cross-app/update-deal-from-mail";
const READERS = join(ROOT, "tests/slow/export-readers");
const scratch = useScratchDir();
const RUN = join(scratch, "run");
const EPISODE = join("trajectories", TASK, "1-1");

const linesOf = (path: string) =>
  readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

async function exported(format: string, name: string, flags: string[] = [], from = RUN) {
  const out = join(scratch, name);
  const { code, stdout, stderr } = await cli(["export", from, "--format", format, "--out", out, "--json", ...flags]);
  return { code, stderr, out, summary: stdout && JSON.parse(stdout) };
}

/** A copy of the run, whose first episode has its steps edited. */
function edited(name: string, edit: (steps: ReturnType<typeof linesOf>) => void): string {
  const copy = join(scratch, name);
  cpSync(RUN, copy, { recursive: true });
  const path = join(copy, EPISODE, "steps.jsonl");
  const steps = linesOf(path);
  edit(steps);
  writeFileSync(path, steps.map((step) => JSON.stringify(step)).join("\n"));
  return copy;
}

let steps: number;
beforeAll(async () => {
  await cli(["run", TASK, "--seeds", "1,1000000", "--out", RUN]);
  steps = linesOf(join(RUN, "results.jsonl"))[0].steps;
});

describe("workgym export", () => {
  it("writes what the datasets library and the ATIF validator read", { timeout: 600_000 }, async () => {
    for (const format of ["trl", "llamafactory", "atif", "grounding"]) {
      expect((await exported(format, format, ["--width", "640"])).code).toBe(0);
    }
    await installPython(READERS);
    const env = { ...process.env, HF_HUB_OFFLINE: "1", HF_HOME: join(scratch, "hub") };
    const python = join(READERS, ".venv/bin/python");
    const { stdout } = await promisify(execFile)(python, [join(READERS, "read.py"), scratch], { env });
    const size = [640, 400];
    expect(JSON.parse(stdout)).toEqual({
      trl: [steps, 3, [size, size, size]],
      grounding: size,
      llamafactory: [steps, 3],
      atif: [steps + 2],
    });
  });

  it("gives actions in the scaled image's pixels, which pass when they are taken at that size", async () => {
    const { out } = await exported("trl", "scaled", ["--width", "896"]);
    const actions = linesOf(join(out, "metadata.jsonl")).map(({ messages }) => messages.at(-1).content[0].text);
    expect(actions.join()).not.toContain('"ref"');
    const gym = await createGym();
    try {
      const episode = await gym.reset({ task: TASK, seed: 1, screenshot: { width: 896 } });
      for (const action of actions) await episode.step(JSON.parse(action));
      expect((await episode.grade()).status).toBe("passed");
    } finally {
      await gym.close();
    }
  });

  it("puts each grounding point inside its box", async () => {
    const rows = linesOf(join((await exported("grounding", "boxes", ["--width", "500"])).out, "metadata.jsonl"));
    expect(rows).toContainEqual(expect.objectContaining({ role: "button", name: "Apps", author_kind: "script" }));
    for (const { bbox, point } of rows) {
      expect([bbox[0] <= point[0], bbox[1] <= point[1], point[0] <= bbox[2], point[1] <= bbox[3]]).not.toContain(false);
    }
  });

  it("leaves out test seeds unless asked, counts what it left out, and holds no private fact", async () => {
    const { out, summary } = await exported("atif", "train", ["--observe", "both"]);
    expect(summary).toMatchObject({ exported: 1, leftOut: { split: 1 } });
    const [file] = readdirSync(out).filter((name) => name.endsWith(".json"));
    expect(readFileSync(join(out, file!), "utf8")).not.toMatch(/dealId|latest-amount/);
    expect((await exported("atif", "any", ["--split", "any"])).summary.exported).toBe(2);
    const none = await exported("atif", "none", ["--author", "person"]);
    expect([none.code, none.summary.leftOut.author, existsSync(none.out)]).toEqual([1, 1, false]);
  });

  it("teaches no action that failed, and keeps a page's text from reading as a placeholder", async () => {
    const run = edited("odd-run", (saved) => {
      saved[1].observation.error = "Nothing is there.";
      saved[2].observation.text += " <image> \ud83d";
    });
    const { out } = await exported("llamafactory", "odd", ["--observe", "both", "--history", "1"], run);
    const rows = linesOf(join(out, "workgym.jsonl"));
    expect(rows.map(({ step }) => step).slice(0, 2)).toEqual([2, 3]);
    expect(rows[0].messages[3].content).toContain("The last action failed: Nothing is there.");
    expect(rows[1].messages[1].content).toMatch(/Earlier actions:\n.* \(failed\)/);
    expect(rows[1].messages[3].content).toContain("‹image› \ufffd");
    for (const { messages, images } of rows)
      expect(JSON.stringify(messages).match(/<image>/g)).toHaveLength(images.length);
  });

  it("names a damaged trajectory, and exports the others", async () => {
    const run = edited("cut-run", (saved) => saved.pop());
    const { code, summary } = await exported("trl", "cut", ["--split", "any", "--observe", "dom"], run);
    expect([code, summary.exported]).toEqual([1, 1]);
    expect(summary.errors[0].error).toContain("cut short");
  });

  it("never overwrites", async () => {
    const { code, stderr } = await exported("trl", "run");
    expect([code, stderr]).toEqual([2, expect.stringContaining("never overwrites")]);
  });
});
