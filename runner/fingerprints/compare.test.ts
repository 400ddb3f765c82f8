import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { z } from "zod";
import { companyFor, FIRST_TEST_SEED } from "../../sim-apps/company/pool.ts";
import { defineApp, type SimApp } from "../../sim-apps/kit/define-app.ts";
import { builtInTasks } from "../../tasks/catalog.ts";
import type { SetupContext, TaskFamily } from "../../tasks/kit/define-task.ts";
import { ROOT, useScratchDir } from "../../tests/support/processes.ts";
import { compareFingerprints, FINGERPRINTS_DIR } from "./compare.ts";

const scratch = useScratchDir();

test("no built-in task has changed without a new version", async () => {
  const findings = await compareFingerprints(builtInTasks, join(ROOT, FINGERPRINTS_DIR));
  expect(findings.flatMap(({ task, problem }) => (problem ? [`${task}: ${problem}`] : []))).toEqual([]);
});

const pad = (heading: string) =>
  defineApp({
    id: "pad",
    name: "Pad",
    ui: "./ui",
    version: 1,
    collections: { notes: { schema: z.object({ id: z.string(), text: z.string() }) } },
    api: { queries: {}, commands: { ping: { effect: "incidental", input: z.unknown(), run() {} } } },
    generate: ({ db, company }) => void db.notes.insert({ text: `${heading} ${company.name}` }),
  });

type Edit = (context: SetupContext<SimApp>) => object | undefined;
const file = (byte: number) => ({ name: "a.bin", type: "", content: new Uint8Array([byte]) });
const event = (afterMs: number) => ({ afterMs, actor: "someone", command: "pad.ping", input: null });

function noteTask({
  edit = (() => ({})) as Edit,
  version = 1,
  app = pad("Notes of"),
  id = "pad/note",
} = {}): TaskFamily {
  const situation = { instruction: "Write.", brief: {}, facts: { n: 1 }, files: [file(1)], events: [event(5)] };
  return { ...builtInTasks[0]!, id, version, apps: [app], setup: (context) => ({ ...situation, ...edit(context) }) };
}

async function recorded(task = noteTask()) {
  const dir = mkdtempSync(join(scratch, "prints-"));
  const compare = async (one: TaskFamily, update = false) => (await compareFingerprints([one], dir, { update }))[0]!;
  expect(await compare(task)).toMatchObject({ status: "unrecorded", problem: expect.stringContaining("--update") });
  expect(readdirSync(dir)).toEqual([]);
  expect(await compare(task, true)).toMatchObject({ status: "recorded", problem: null });
  const path = join(dir, "pad/note.json");
  return { compare, path, stored: () => readFileSync(path, "utf8") };
}

const reworded = { instruction: "Write!" };
const testCompany = companyFor(FIRST_TEST_SEED + 3);

test.each<[string, Edit, string[]]>([
  ["the instruction", () => reworded, ["instruction"]],
  ["a fact", () => ({ facts: { n: 2 } }), ["facts"]],
  ["a file's bytes", () => ({ files: [file(2)] }), ["files"]],
  ["an event's time", () => ({ events: [event(6)] }), ["events"]],
  ["the first page", () => ({ start: "/other" }), ["start"]],
  ["a planted record", ({ db }) => void db.pad!.notes!.insert({ text: "x" } as never), ["pad.notes"]],
  ["one difficulty alone", ({ difficulty }) => (difficulty === 3 ? reworded : {}), ["instruction"]],
  ["a test company alone", ({ company }) => (company === testCompany ? reworded : {}), ["instruction"]],
])("a change to %s is named, and updating refuses to record it", async (_, edit, changed) => {
  const { compare, stored } = await recorded();
  const before = stored();
  const finding = await compare(noteTask({ edit }), true);
  expect(finding).toMatchObject({ status: "changed", changed });
  expect(finding.problem).toContain("raise the task's version to 2");
  expect(finding.problem).not.toContain("generator");
  expect(stored()).toBe(before);
});

test("a change to an app's generator is traced to it", async () => {
  const { compare } = await recorded();
  expect(await compare(noteTask())).toMatchObject({ status: "same", problem: null });
  expect(await compare(noteTask({ app: pad("Jottings of") }))).toMatchObject({
    changed: ["pad.notes"],
    problem: expect.stringContaining("an app's generator or the companies changed"),
  });
});

test("a raised version fails until it is recorded, and cannot go back", async () => {
  const { compare, stored } = await recorded();
  const second = noteTask({ version: 2, edit: () => reworded });
  expect((await compare(second)).status).toBe("unrecorded");
  expect((await compare(second, true)).status).toBe("recorded");
  expect((await compare(second)).status).toBe("same");
  expect((await compare(noteTask(), true)).problem).toContain("went back from 2 to 1");
  expect(JSON.parse(stored()).version).toBe(2);
});

test("a file with conflict markers is reported and kept", async () => {
  const { compare, path, stored } = await recorded();
  const conflicted = `<<<<<<< HEAD\n${stored()}`;
  writeFileSync(path, conflicted);
  expect(await compare(noteTask(), true)).toMatchObject({
    status: "unreadable",
    problem: expect.stringContaining(path),
  });
  expect(stored()).toBe(conflicted);
});
