import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { ROOT, useScratchDir } from "../../tests/support/processes.ts";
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
  expect(await writeSheet(path, [...episodes, broken])).toBe(1);
  const blank = readFileSync(path, "utf8");
  expect(blank).toMatch(/^\ufeffepisode,/);
  expect(blank).not.toMatch(/passed|reward|score/);
  await expect(readLabels([path], episodes)).rejects.toThrow("holds no label");

  writeFileSync(path, blank.replace(`${id},,`, `${id},Ana,fail`));
  await expect(writeSheet(path, episodes)).rejects.toThrow("it exists, and may hold labels");
  expect(await readLabels([path], episodes)).toEqual([
    { episode: id, reviewer: "Ana", label: "fail", stamp: episodes[0]!.stamp },
  ]);
});

test("an agent's answer cannot become a formula", async () => {
  const resultPath = join(episodes[0]!.dir!, "result.json");
  const result = JSON.parse(readFileSync(resultPath, "utf8"));
  result.ending.answer = " \t=1+1;=2+2\n@x";
  writeFileSync(resultPath, JSON.stringify(result));
  const path = join(scratch, "formula.csv");
  await writeSheet(path, episodes);
  expect(parse(readFileSync(path), { bom: true, columns: true })).toMatchObject([{ answer: "'=1+1;'=2+2 @x" }]);
});
