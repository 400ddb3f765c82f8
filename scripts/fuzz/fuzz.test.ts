import { afterAll, expect, it } from "vitest";
import { asSource, fuzz } from "./fuzz.ts";
import { Sandbox } from "./sandbox.ts";

const sandbox = new Sandbox(new URL("./testing/planted.ts", import.meta.url), { cpuMs: 1500, heapMb: 48 });
afterAll(() => sandbox.close());

const EFFORT = { goesOn: (_ms: number, tried: number) => tried < 100, shrinkMs: 60_000 };

it("finds a planted exception and shrinks its input, and finds nothing in a sound parser", async () => {
  expect((await fuzz(sandbox, "throws", 1, EFFORT)).findings).toMatchObject([{ kind: "exception", input: "!" }]);
  expect((await fuzz(sandbox, "sound", 1, EFFORT)).findings).toEqual([]);
});

it("gives the same inputs for the same seed", async () => {
  const inputs = await sandbox.inputs("sound", 1, 0);
  expect(await sandbox.inputs("sound", 1, 0)).toEqual(inputs);
  expect(await sandbox.inputs("sound", 2, 0)).not.toEqual(inputs);
});

it("stops an input that never ends or that fills the heap, and goes on", async () => {
  expect(await sandbox.try("backtracks", `${"a".repeat(100)}!`)).toMatchObject({ kind: "slow" });
  expect(await sandbox.try("swells", "swell")).toMatchObject({ kind: "memory" });
  expect(await sandbox.try("swells", "calm")).toBeUndefined();
});

it("prints an input with its runs folded and nothing invisible", () => {
  expect(asSource(`=${"1+".repeat(400)}\u2028`)).toBe(String.raw`"=" + "1+".repeat(400) + "\u2028"`);
});
