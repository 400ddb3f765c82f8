import fc from "fast-check";
import { expect, it } from "vitest";
import { parseCsv } from "./csv.ts";

it("reads empty cells, stray quotes and any line ending", () => {
  expect(parseCsv('\ufeffa,,c\r\n\n5" pipe,"x"y,')).toEqual([
    ["a", "", "c"],
    ['5" pipe', '"x"y', ""],
  ]);
});

it("reads back any table that was written with quoting", () => {
  const cell = fc.string({ unit: fc.constantFrom("a", ",", '"', "\n", "\r", " ") });
  const write = (text: string) => (/[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  fc.assert(
    fc.property(fc.array(fc.array(cell, { minLength: 2 })), (rows) => {
      expect(parseCsv(rows.map((row) => row.map(write).join(",")).join("\n"))).toEqual(rows);
    }),
    { seed: 1 },
  );
});
