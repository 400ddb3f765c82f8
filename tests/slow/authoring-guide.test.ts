import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { loadProject } from "../../project/load.ts";
import { ProjectModules } from "../../project/modules.ts";
import type { SimApp } from "../../sim-apps/kit/define-app.ts";
import { cli, ROOT, useScratchDir } from "../support/processes.ts";
import { applyEdits } from "../support/projects.ts";

const scratch = useScratchDir();
const cwd = join(scratch, "my-gym");
const guide = ["authoring", "outside-apps"].map((name) => readFileSync(join(ROOT, `docs/${name}.md`), "utf8")).join("");
const blocks = [...guide.matchAll(/^```(\w*)\n(.*?)^```$/gms)].map(([, language, code]) => ({ language, code: code! }));
const [init, ...commands] = [...guide.matchAll(/^npx workgym (.*)$/gm)].map(([, line]) => line!.split(" "));

async function node(...args: string[]): Promise<string> {
  const failed = (error: Error & { stdout: string }) => expect.fail(`${error.message}\n${error.stdout}`);
  return (await promisify(execFile)(process.execPath, args, { cwd }).catch(failed)).stdout;
}

beforeAll(async () => {
  const checkout = join(scratch, "workgym");
  mkdirSync(checkout);
  expect((await cli(init!, { cwd: checkout })).code).toBe(0);
  // In place of `npm install`, which scripts/try-install.js does for real.
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(ROOT, join(cwd, "node_modules/workgym"));
  symlinkSync(join(ROOT, "node_modules"), join(scratch, "node_modules"));
  for (const { code } of blocks.filter(({ language }) => language && language !== "sh")) {
    applyEdits(cwd, { [/^(?:\/\/|<!--) (\S+)/.exec(code)![1]!]: code });
  }
});

describe("the authoring guide", () => {
  it("has code that passes the type checker", async () => {
    expect(await node(join(ROOT, "node_modules/typescript/bin/tsc"), "--noEmit")).toBe("");
  });

  it("has commands that run its tasks and replay them", async () => {
    let output = "";
    for (const command of commands) output += Object.values(await cli(command, { cwd })).join("\n");
    expect(output).toMatch(/all +2\/2 +100%.*2 of 2 replayed the same/s);
  });

  it("has references that pass and wrong solutions that fail", async () => {
    expect((await node("rehearse.js")).trim().split("\n")).toEqual([
      "reference: passed, as it should",
      "corrects the returns: failed, as it should",
      "reference: passed, as it should",
      "misses the correction: failed, as it should",
    ]);
  });

  it("has an adapter that starts, resets and reads its app from any folder", async () => {
    applyEdits(cwd, {
      "apps/notes/notes-server.js": `import { createServer } from "node:http";
        createServer((_, response) => response.end()).listen(process.argv[2], "127.0.0.1");`,
      "notes.mjs": 'export { notes as default } from "./apps/notes/app.ts";',
    });
    const notes = (await new ProjectModules(join(cwd, "notes.mjs")).importConfig()) as SimApp;
    const copy = await notes.adapter!.start({ origin: "http://notes.localhost" });
    onTestFinished(() => copy.stop());
    const records = { notes: [{ id: "1", text: "Hello" }] };
    await copy.reset({ task: "notes/any", seed: 1, difficulty: 2, now: 0, records });
    expect(await copy.read()).toEqual(records);
  });

  it("shows the message that a mistake gives", async () => {
    applyEdits(cwd, { "tasks/recount.ts": ['"stock.items"', '"stock.item"'] });
    const shown = blocks.find(({ language }) => !language)!.code;
    await expect(loadProject({ config: cwd })).rejects.toThrow(shown.replace("error: ", "").trim());
  });
});
