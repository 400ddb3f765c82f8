import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { ROOT, useScratchDir } from "../../tests/support/processes.ts";
import { applyEdits } from "../../tests/support/projects.ts";
import { readLabels } from "./read-labels.ts";
import { readRunEpisodes } from "./run-episodes.ts";
import { writeSheet } from "./sheet.ts";

const scratch = useScratchDir();
const run = join(scratch, "run");
cpSync(join(ROOT, "tests/fixtures/format-1"), run, { recursive: true });
const episodes = await readRunEpisodes(run);
const id = "mail/find-order-number/3-1";

test("a sheet holds no verdict, reads back when filled in, and is never overwritten", async () => {
  const path = join(scratch, "sheets/ana.csv");
  const broken = { ...episodes[0]!, id: "mail/find-order-number/4-1", status: "error" } as const;
  expect(await writeSheet(path, { dir: run, episodes: [...episodes, broken], tasks: [] })).toBe(1);
  const blank = readFileSync(path, "utf8");
  expect(blank).toMatch(/^\ufeffepisode,/);
  expect(blank).not.toMatch(/passed|reward|score/);
  await expect(readLabels([path], episodes)).rejects.toThrow("holds no label");

  writeFileSync(path, blank.replace(`${id},,`, `${id},Ana,fail`));
  await expect(writeSheet(path, { dir: run, episodes, tasks: [] })).rejects.toThrow("it exists, and may hold labels");
  expect(await readLabels([path], episodes)).toEqual([
    { episode: id, reviewer: "Ana", label: "fail", stamp: episodes[0]!.stamp },
  ]);
});

test("a sheet links to a page that shows the episode, and is the same whatever its verdict", async () => {
  const pageOf = async (name: string) => {
    await writeSheet(join(scratch, name), { dir: run, episodes: await readRunEpisodes(run), tasks: [] });
    const [row] = parse<{ link: string }>(readFileSync(join(scratch, name)), { bom: true, columns: true });
    const page = readFileSync(fileURLToPath(row!.link), "utf8");
    expect(page).toContain(`id="${new URL(row!.link).hash.slice(1)}"`);
    return page;
  };
  const passed = await pageOf("passed.csv");
  expect(passed).toContain("<b>Answer:</b>");
  expect(passed).toContain('<figure class="frame">');
  const folder = `trajectories/${id}`;
  applyEdits(run, {
    "results.jsonl": ['"passed"', '"failed"'],
    [`${folder}/result.json`]: [/"passed": true/g, '"passed": false, "step": 2'],
    [`${folder}/steps.jsonl`]: ['"index":2,', '"index":2,"progress":0.5,'],
    [`${folder}/manifest.json`]: ['"instruction":', '"obstacle": "There is no such order.", "instruction":'],
  });
  expect(await pageOf("failed.csv")).toBe(passed);
});

test("an agent's answer cannot become a formula", async () => {
  const resultPath = join(episodes[0]!.dir!, "result.json");
  const result = JSON.parse(readFileSync(resultPath, "utf8"));
  result.ending.answer = " \t=1+1;=2+2\n@x";
  writeFileSync(resultPath, JSON.stringify(result));
  const path = join(scratch, "formula.csv");
  await writeSheet(path, { dir: run, episodes, tasks: [] });
  expect(parse(readFileSync(path), { bom: true, columns: true })).toMatchObject([{ answer: "'=1+1;'=2+2 @x" }]);
});
