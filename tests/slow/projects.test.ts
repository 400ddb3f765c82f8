import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, it } from "vitest";
import { createGym } from "../../index.ts";
import { createProject } from "../../project/init/create-project.ts";
import { loadProject } from "../../project/load.ts";
import { cli, ROOT, useScratchDir } from "../support/processes.ts";
import { applyEdits, CONFIG, newProject, TASK, TASK_ID } from "../support/projects.ts";

const scratch = useScratchDir();
const idsIn = async (config: string) => (await loadProject({ config })).catalog.tasks.map(({ id }) => id);

describe("a project", () => {
  it("runs before npm install, from a folder within, and says how to grade it from elsewhere", async () => {
    const dir = newProject(scratch);
    const out = join(dir, "runs/first");
    const ran = await cli(["run", "--out", out, "--json"], { cwd: join(dir, "tasks") });
    expect(JSON.parse(ran.stdout)).toMatchObject({ episodes: 1, passed: 1 });
    expect(await cli(["grade", out])).toMatchObject({
      code: 1,
      stdout: expect.stringContaining(`add --config ${join(dir, CONFIG)}`),
    });
    expect((await cli(["grade", out, "--config", dir])).stdout).toMatch(/^passed/);
  });

  it("has a task whose answer is not always in the same row", async () => {
    const { catalog } = await loadProject({ config: newProject(scratch), trial: false });
    const places = Array.from({ length: 12 }, (_, seed) => {
      const { world, facts, brief } = catalog.stage({ task: TASK_ID, seed, difficulty: 2 });
      const search = (brief as { claimant: string }).claimant;
      const { value: rows } = world.query("expenses.claims", { status: "pending", search }) as {
        value: { id: string }[];
      };
      const row = rows.findIndex(({ id }) => id === (facts as { claimId: string }).claimId);
      return { fromTop: row, fromBottom: rows.length - row };
    });
    expect(new Set(places.map(({ fromTop }) => fromTop)).size).toBeGreaterThan(2);
    expect(new Set(places.map(({ fromBottom }) => fromBottom)).size).toBeGreaterThan(2);
  });

  it("has the built-in tasks too, unless it leaves them out", async () => {
    const dir = newProject(scratch, { [CONFIG]: ["builtInTasks: false,", ""] });
    expect(await idsIn(join(dir, CONFIG))).toEqual(expect.arrayContaining([TASK_ID, "crm/advance-deals"]));
  });

  it("loads from CommonJS, with TSX, aliases, imports without extensions, a byte order mark and CRLF", async () => {
    const dir = newProject(scratch, {
      "package.json": '{ "type": "commonjs" }',
      "tsconfig.json": '{ "compilerOptions": { "paths": { "@/*": ["./*"] } } }',
      "tasks/index.tsx":
        '\ufeffimport "zod";\r\nenum Old { style }\r\nexport const view = () => <b />;\r\nexport * from "@/tasks/approve-latest-claim";',
      "workgym.config.cjs": 'module.exports = { tasks: [require("./tasks").approveLatestClaim], builtInTasks: false };',
    });
    await expect(idsIn(dir)).rejects.toThrow("Remove one");
    rmSync(join(dir, CONFIG));
    expect(await idsIn(dir)).toEqual([TASK_ID]);
  });

  it("is tried again only when a source has changed", async () => {
    const dir = newProject(scratch, { [TASK]: ["const age =", "globalThis.setUps++; const age ="] });
    const counter = Object.assign(globalThis, { setUps: 0 });
    await idsIn(dir);
    await idsIn(dir);
    expect(counter.setUps).toBe(2);
    applyEdits(dir, { "apps/expenses/records.ts": ["claims: {", "bills: {"] });
    await expect(idsIn(dir)).rejects.toThrow('no collection "claims"');
  });

  it("may refuse a command with another copy of workgym", async () => {
    const copy = pathToFileURL(join(ROOT, "dist/kit.js"));
    const config = newProject(scratch, {
      "apps/expenses/api.ts": [" refuse, z } from", ` z } from "workgym/kit";\nimport { refuse } from "${copy}"; //`],
    });
    const { world, facts } = (await loadProject({ config })).catalog.stage({ task: TASK_ID, seed: 1, difficulty: 2 });
    const outcome = world.execute("expenses.decide", { id: (facts as { claimId: string }).claimId, status: "pending" });
    expect(outcome).toMatchObject({ refusal: { rule: "no-change" } });
  });

  it("lists a task with no reference as such, and the reference agent leaves it out", async () => {
    const cwd = newProject(scratch, { [TASK]: [/\n {2}reference: .*/s, "reference: null, wrong: [] });"] });
    const [listed, ran] = await Promise.all([cli(["list", "--json"], { cwd }), cli(["run"], { cwd })]);
    expect(JSON.parse(listed.stdout)).toMatchObject([{ id: TASK_ID, hasReference: false }]);
    expect(ran).toMatchObject({ code: 2, stderr: expect.stringContaining("None of these tasks has a reference") });
  });

  it.each([
    ["nowhere", "does not exist"],
    ["docs", "holds no workgym.config.ts"],
    ["README.md", "is no config"],
  ])("is not found at %s", (path, message) => expect(idsIn(join(ROOT, path))).rejects.toThrow(message));
});

describe("gym.rehearse", () => {
  it("names each solution that gets the wrong verdict, or breaks off", async () => {
    const scripts = `reference: async () => {}, wrong: [
      { name: "sound", caughtBy: "approved", solve: (screen, { claimant, kind }) => approveNewest(screen, claimant, kind) },
      { name: "other check", caughtBy: "only-permitted-changes", solve: async () => {} },
      { name: "broken", caughtBy: "approved", solve: async () => { throw new Error("Lost"); } },
      { name: "caught", caughtBy: "approved", solve: async () => {} },
    ] });`;
    const gym = await createGym({ config: newProject(scratch, { [TASK]: [/\n {2}reference: .*/s, scripts] }) });
    const rehearsals = await gym.rehearse({ task: gym.tasks[0]!, seed: 2 }).finally(() => gym.close());
    expect(rehearsals.map(({ problem }) => problem)).toEqual([
      'It should pass, but "approved" expected "approved" and found "pending".',
      expect.stringContaining('It passed, but "approved" should fail it.'),
      expect.stringContaining('It failed, but not by "only-permitted-changes": by "approved".'),
      "It did not run to its end: Lost",
      null,
    ]);
  });
});

describe("workgym init", () => {
  const folder = () => mkdtempSync(join(scratch, "folder-"));

  it("depends on the checkout that ran it, and quotes the folder in its next steps", async () => {
    const { code, stdout } = await cli(["init", "Ana's gym"], { cwd: scratch });
    expect([code, stdout]).toEqual([0, expect.stringContaining("cd 'Ana'\\''s gym'\n  npm install\n")]);
    const manifest = JSON.parse(readFileSync(join(scratch, "Ana's gym/package.json"), "utf8"));
    expect(manifest).toMatchObject({ name: "ana-s-gym", dependencies: { workgym: `file:${ROOT.slice(0, -1)}` } });
  });

  it("keeps a package.json and a README that are there, and names the packages to add", () => {
    const dir = folder();
    const own = { "package.json": '{ "dependencies": { "react": "19" } }', "README.md": "Mine" };
    applyEdits(dir, own);
    const { kept, next } = createProject(dir);
    expect(Object.fromEntries(kept.map((name) => [name, readFileSync(join(dir, name), "utf8")]))).toEqual(own);
    expect(next[1]).toMatch(/^npm install 'lucide-react@\S+ 'react-router@\S+ '?workgym@file:/);
  });

  it.each([CONFIG, "workgym.config.js", "tasks.test.ts"])("writes nothing beside a %s", (name) => {
    const dir = folder();
    writeFileSync(join(dir, name), "mine");
    expect(() => createProject(dir)).toThrow("never overwrites");
    expect([readdirSync(dir), readFileSync(join(dir, name), "utf8")]).toEqual([[name], "mine"]);
  });

  it("does not write through a link, or into a file", () => {
    const dir = folder();
    mkdirSync(join(dir, "tasks"));
    symlinkSync(join(dir, "elsewhere"), join(dir, TASK));
    expect(() => createProject(dir)).toThrow("never overwrites");
    expect(existsSync(join(dir, "elsewhere"))).toBe(false);
    writeFileSync(join(dir, "file"), "");
    expect(() => createProject(join(dir, "file"))).toThrow("Give a folder that can be written to");
  });
});
