import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { addDays, parseDay } from "./days.ts";
import { formatDate } from "./format.ts";

const TODAY = "2026-03-13";

describe("reading a date", () => {
  it.each([
    "2026-03-14",
    "3/14/2026",
    "03/14/26",
    "3/14",
    "March 14th, 2026",
    "14 Mar 2026",
    "Saturday, March 14",
    "tomorrow",
  ])("understands %s", (text) => {
    expect(parseDay(text, TODAY)).toBe("2026-03-14");
  });

  it.each(["", "2/30/2026", "14/3/2026", "Smarch 14", "March", "0/0", "20260314"])("does not guess at %j", (text) => {
    expect(parseDay(text, TODAY)).toBeUndefined();
  });

  it("reads back every date that it shows", () => {
    const days = fc.integer({ min: -9000, max: 9000 }).map((offset) => addDays(TODAY, offset));
    fc.assert(
      fc.property(days, (day) => parseDay(formatDate(day), TODAY) === day),
      { seed: 1 },
    );
  });
});
