/** From an expert's input to the updated picture, beside a harness step. docs/benchmark.md has the method. */

import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { formatTable, print } from "../cli/terminal.ts";
import { centreOf } from "../core/targets.ts";
import { Harness } from "../harness/harness.ts";
import type { RawInput } from "../recorder/distiller.ts";
import { type LiveView, NAME_HEADER } from "../studio/protocol.ts";
import { StudioCatalog } from "../studio/server/make/catalog.ts";
import { serveStudio } from "../studio/server/serve.ts";
import { catalog as builtIn } from "../tasks/catalog.ts";
import { quantile, timed } from "./timing.ts";

const SETTINGS = { task: "mail/file-correspondence", seed: 1 };
const ROUNDS = Number(process.argv[2] ?? 10);
const FOLDERS = [/^Sent/, /^Starred/, /^All mail/, /^Inbox/];
const TYPED = "invoice";
const TARGET = 1.5;

const dir = await mkdtemp(join(tmpdir(), "workgym-bench-"));
const catalog = new StudioCatalog(builtIn);
const harness = await Harness.launch(catalog);
const studio = await serveStudio({ dir, port: 0, catalog, harness });

async function call<T>(path: string, body: object): Promise<T> {
  const headers = { "content-type": "application/json", [NAME_HEADER]: "name=bench" };
  const response = await fetch(`${studio.url}/api${path}`, { method: "POST", headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()) as T;
}

const times = new Map(["click", "wheel", "key"].map((kind) => [kind, { step: [] as number[], input: [] as number[] }]));
let batch = 0;

// The first round is not counted.
for (let round = 0; round <= ROUNDS; round++) {
  const { browser } = await harness.reset(SETTINGS);
  const { id } = await call<{ id: string }>("/drafts", SETTINGS);
  const both = async (kind: string, action: object, inputs: RawInput[]) => {
    const step = await timed(() => browser.step(action));
    const input = await timed(async () => {
      const view = await call<LiveView>(`/drafts/${id}/input`, { batch: String(batch++), inputs });
      if (view.error ?? browser.observation.error) throw new Error(view.error ?? browser.observation.error);
    });
    if (round === 0) return;
    times.get(kind)?.step.push(step);
    times.get(kind)?.input.push(input);
  };
  const click = (role: string, name: RegExp) => {
    const box = browser.observation.elements?.find((one) => one.role === role && name.test(one.name))?.box;
    if (!box) throw new Error(`The mail app shows no ${role} ${name}.`);
    const point = centreOf(box);
    return both("click", { type: "click", target: point }, [
      { kind: "press", point, button: "left", modifiers: [], count: 1 },
      { kind: "release", point },
    ]);
  };

  for (const name of FOLDERS) await click("link", name);
  const point = { x: 700, y: 400 };
  for (let turn = 0; turn < 3; turn++)
    await both("wheel", { type: "scroll", target: point, dy: 120 }, [{ kind: "wheel", point, dx: 0, dy: 120 }]);
  await click("searchbox", /./);
  for (const text of TYPED) await both("key", { type: "type", text }, [{ kind: "text", text }]);
  await Promise.all([browser.close(), call(`/drafts/${id}/discard`, {})]);
}
await studio.close();
await harness.close();
await rm(dir, { recursive: true });

const rows = [...times].map(([kind, { step, input }]) => {
  const [alone, live] = [quantile(step, 0.5), quantile(input, 0.5)];
  const ratio = live / alone;
  return [
    kind,
    String(step.length),
    alone.toFixed(0),
    live.toFixed(0),
    `${ratio.toFixed(2)}×`,
    ratio <= TARGET ? "met" : "missed",
  ];
});
print(formatTable([["input", "count", "step ms", "studio ms", "ratio", `${TARGET}×`], ...rows], [1, 2, 3, 4]));
