import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { formatMoney } from "../../../kit/format.ts";
import { parseNumber } from "./parse.ts";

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
