import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { formatDate, formatMoney } from "../../../kit/format.ts";
import { addDays, parseDay, parseNumber } from "./parse.ts";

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

describe("reading a number", () => {
  it.each([
    ["$12,500.50", 12500.5],
    ["1.1k", 1100],
    ["2M", 2e6],
    ["15 %", 15],
    [".5", 0.5],
  ])("understands %s", (text, value) => {
    expect(parseNumber(text)).toBe(value);
  });

  it.each(["", ".", "12,5", "-3", "1e5", "ten"])("does not guess at %j", (text) => {
    expect(parseNumber(text)).toBeUndefined();
  });

  it("reads back every amount that it shows", () => {
    fc.assert(
      fc.property(fc.nat(), (cents) => parseNumber(formatMoney(cents / 100)) === cents / 100),
      { seed: 1 },
    );
  });
});
