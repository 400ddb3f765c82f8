import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { expect, it } from "vitest";
import { useScratchDir } from "../../../tests/support/processes.ts";
import { tarOf } from "./archive.ts";

const scratch = useScratchDir();

it("packs a folder that tar unpacks byte for byte, with long names and without links", async () => {
  const [from, to] = [join(scratch, "data"), join(scratch, "unpacked")];
  const files = { empty: "", block: "b".repeat(512), [`images/${"会議".repeat(30)}.png`]: "é".repeat(70_001) };
  mkdirSync(join(from, "images"), { recursive: true });
  mkdirSync(to);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(from, name), text);
  symlinkSync(join(from, "block"), join(from, "link"));
  execFileSync("tar", ["-xf", "-", "-C", to], { input: await buffer(tarOf(from)) });
  expect(readdirSync(join(to, "data")).sort()).toEqual(["block", "empty", "images"]);
  for (const [name, text] of Object.entries(files)) expect(readFileSync(join(to, "data", name), "utf8")).toBe(text);
});
