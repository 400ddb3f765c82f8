import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import type { App } from "../../core/app.ts";
import type { Catalog } from "../../core/task.ts";
import { type Definition, taskWith } from "../../graders/testing/ledger-task.ts";
import { regrade } from "../../recorder/regrade.ts";
import { EvidenceReader, readTrajectory } from "../../recorder/trajectory.ts";
import { createCatalog } from "../../tasks/kit/create-catalog.ts";
import { builtInApps, roamingCatalog } from "../../tests/support/built-in.ts";
import { guestbookTask } from "../../tests/support/guestbook.ts";
import { ledger } from "../../tests/support/ledger.ts";
import { useScratchDir } from "../../tests/support/processes.ts";
import { AppsToolbox, MAX_REPLY_LENGTH } from "./apps-toolbox.ts";
import { operationTools } from "./operation-tools.ts";
import { type Report, Session } from "./session.ts";
import { takePlace } from "./shared-run.ts";

const scratch = useScratchDir();

/** The ledger's task, with more in its situation. */
function ledgerCatalog(situation: object = {}, changes: Partial<Definition> = {}): Catalog {
  const setup: Definition["setup"] = ({ db }) => {
    for (const id of ["a", "b", "c"])
      db.ledger.items.insert({ id, name: `Item ${id}`, amount: 0, seen: false, updatedAt: 0 });
    return { instruction: "Set a and b to 40.", brief: {}, facts: {}, ...situation };
  };
  return createCatalog([taskWith({ setup, ...changes })]);
}

async function start(catalog = ledgerCatalog()) {
  const toolbox = new AppsToolbox(catalog, { task: "ledger/set-two", seed: 1 });
  const place = await takePlace(join(scratch, "run"), {}, toolbox.episode.hosted.scenario);
  const reports: Report[] = [];
  const session = await Session.start(toolbox, place, { kind: "script", name: "test" }, (one) => reports.push(one));
  async function call(name: string, args = {}) {
    const { content, isError } = await session.call(name, args);
    return (isError ? "! " : "") + content.map((block) => (block.type === "text" ? block.text : "")).join("\n");
  }
  return { session, call, reports, dir: place.dir, world: toolbox.episode.hosted.staged.world };
}

describe("an episode of the apps' tools", () => {
  it("takes calls that arrive together in turn, a step each, and grades once", async () => {
    const { call, session, reports, world } = await start();
    const sets = ["a", "b"].map((id) => call("ledger_set", { id, amount: 40 }));
    await Promise.all([...sets, call("finish"), call("ledger_purge", { id: "c" }), session.close()]);
    expect(world.audit.map(({ step, command }) => [step, command])).toEqual([
      [1, "ledger.set"],
      [2, "ledger.set"],
    ]);
    expect(reports).toMatchObject([{ steps: 3, verdict: { status: "passed" } }]);
  });

  it("runs scheduled events on world time, and does not count them as the agent's", async () => {
    const event = { actor: "boss", command: "ledger.send" };
    const events = [
      { ...event, afterMs: 10_000, input: { name: "On time" } },
      { ...event, afterMs: 1500, input: { name: "In answer" }, when: { commands: ["ledger.set"] } },
    ];
    const { call, reports } = await start(ledgerCatalog({ events }));
    const news = "Someone else has just changed something in Ledger.";
    expect(await call("ledger_set", { id: "a", amount: 40 })).toBe("Done.");
    expect(await call("ledger_set", { id: "b", amount: 40 })).toBe(`Done.\n${news}`);
    expect(await call("ledger_get_total")).toBe("4");
    expect(await call("wait", { ms: 5000 })).toContain(news);
    expect(await call("ledger_get_total")).toBe("5");
    await call("finish");
    expect(reports[0]?.verdict.status).toBe("passed");
  });

  it("is cut off at the step limit, which counts queries and not the reading of the task", async () => {
    const { call, reports } = await start(ledgerCatalog({}, { maxSteps: 2 }));
    await call("ledger_get_total");
    expect(await call("task")).toContain("Steps left: 1.");
    expect(await call("ledger_get_total")).toContain("The episode is over.");
    expect(reports).toMatchObject([{ steps: 2, verdict: { status: "failed", stopReason: "step-limit" } }]);
  });

  it("ends when the app concludes it", async () => {
    const { call, reports } = await start(ledgerCatalog({}, { isOver: (db) => db.ledger.items.size > 3 }));
    await call("ledger_send", { name: "Last" });
    expect(reports[0]?.verdict.stopReason).toBe("concluded");
  });

  it("answers bad calls with their cause, and none of them leads to an error verdict", async () => {
    const { call, reports, world } = await start();
    const deep = JSON.parse(`${"[".repeat(4000)}${"]".repeat(4000)}`);
    expect(await call("ledger_sett")).toBe('! There is no tool "ledger_sett". Did you mean "ledger_set"?');
    expect(await call("ledger_set", { id: deep })).toBe("! Arguments may be nested at most 64 deep.");
    expect(await call("ledger_add", { name: "x".repeat(100_000) })).toContain("longer than 100000 characters");
    expect(await call("ledger_set", { id: "a", amount: "40" })).toMatch(/^! amount: .*expected number/);
    expect(await call("ledger_set", { id: "a", amount: 9000 })).toBe("! amount: That is above your authority.");
    expect(await call("ledger_set", { id: "a", amount: -1 })).toBe("! A bug in the app.");
    expect(await call("wait", { ms: 1e9, type: "finish" })).toMatch(/^! Invalid wait action: ms/);
    await call("finish");
    expect(world.audit.map(({ refusal }) => refusal?.rule)).toEqual(["invalid-input", "authority", "app-fault"]);
    expect(reports).toMatchObject([{ steps: 6, verdict: { status: "failed", reward: 0 } }]);
  });

  it("reads the episode's own files, and no others", async () => {
    const files = [
      { name: "a.csv", type: "text/csv", content: "é,1" },
      { name: "b.bin", type: "application/octet-stream", content: new Uint8Array([255, 0]) },
      { name: "c.txt", type: "text/plain", content: "x".repeat(MAX_REPLY_LENGTH) },
    ];
    const { call } = await start(ledgerCatalog({ files }));
    const read = (name: string) => call("read_file", { name });
    expect(JSON.parse(await read("a.csv"))).toEqual({ ...files[0], encoding: "utf8" });
    expect(JSON.parse(await read("b.bin"))).toMatchObject({ encoding: "base64", content: "/wA=" });
    expect(await read("c.txt")).toContain("! The file is longer");
    expect(await read("package.json")).toContain("! There is no file");
  });

  it("has the judge read its writing, and saves the judgment", async () => {
    const text = ({ answer }: { answer: string | null }) => answer;
    const rubrics = [{ name: "polite", failure: "It is rude.", criteria: "It is polite.", text }];
    const judge = { name: "kind", assess: async () => ({ passed: true, reason: "It thanks." }) };
    const catalog = ledgerCatalog({}, { rubrics });
    const { call, reports, dir } = await start({ ...catalog, judge });
    for (const id of ["a", "b"]) await call("ledger_set", { id, amount: 40 });
    await call("finish", { answer: "Thank you." });
    expect(reports[0]?.verdict.status).toBe("passed");
    expect(await regrade(await readTrajectory(dir), catalog, new EvidenceReader())).toMatchObject({ changed: false });
  });

  it("still gives the verdict when its trajectory cannot be written", async () => {
    const { call, reports, dir } = await start();
    rmSync(dir, { recursive: true });
    for (const id of ["a", "b"]) expect(await call("ledger_set", { id, amount: 40 })).toBe("Done.");
    await call("finish");
    const unsaved = expect.stringContaining("ENOENT");
    expect(reports).toMatchObject([{ verdict: { status: "passed" }, trajectory: null, unsaved }]);
  });
});

describe("operations as tools", () => {
  const withApi = (api: App["api"]): App[] => [{ ...ledger, api }];
  const query = { input: z.string(), run: () => null };
  const COLLEAGUES_COMMANDS = ["calendar.considerInvitation", "chat.deliver", "chat.respond", "mail.deliver"];

  it("describes each built-in operation but those that only colleagues run", () => {
    const offered = [...operationTools(builtInApps).values()].map(({ operation }) => operation);
    const all = builtInApps.flatMap(({ id, api }) =>
      [...Object.keys(api.queries), ...Object.keys(api.commands)].map((key) => `${id}.${key}`),
    );
    expect(all.filter((name) => !offered.includes(name)).sort()).toEqual(COLLEAGUES_COMMANDS);
  });

  it.each(COLLEAGUES_COMMANDS)("takes nothing from the user by leaving out %s", (command) => {
    const { world } = roamingCatalog.stage({ task: `roam/${command.split(".")[0]}`, seed: 1, difficulty: 1 });
    world.execute(command, { id: "a", messageId: "a", text: "Hello", from: { email: "ana@birch.example" } });
    expect(world.audit[0]?.refusal?.rule).toMatch(/colleague|not-owner/);
  });

  it("wraps an input that is not an object", () => {
    const one = operationTools(withApi({ queries: { find: query }, commands: {} })).get("ledger_get_find");
    expect(one?.tool.inputSchema).toEqual({ type: "object", properties: { input: { type: "string" } } });
    expect(one?.inputOf({ input: "a" })).toBe("a");
  });

  it("refuses names that clash, and an outside app", () => {
    const clashing = withApi({ queries: { a: query }, commands: { get_a: { ...query, effect: "outward" } } });
    expect(() => operationTools(clashing)).toThrow("ledger_get_a is taken");
    expect(() => operationTools(guestbookTask().task.apps)).toThrow("Use --tools browser");
  });
});

describe("a run that several processes add to", () => {
  const scenario = { task: "a/b", seed: 1, difficulty: 2 } as const;

  it("gives each episode an attempt of its own", async () => {
    const places = await Promise.all([1, 2, 3, 4].map(() => takePlace(join(scratch, "shared"), { a: 1 }, scenario)));
    expect(places.map(({ attempt }) => attempt).sort()).toEqual([1, 2, 3, 4]);
    await expect(takePlace(join(scratch, "shared"), { a: 2 }, scenario)).rejects.toThrow("other settings");
  });

  it("leaves a folder of other files alone", async () => {
    mkdirSync(join(scratch, "mine"));
    writeFileSync(join(scratch, "mine/notes.txt"), "");
    await expect(takePlace(join(scratch, "mine"), {}, scenario)).rejects.toThrow("holds other files");
  });
});
