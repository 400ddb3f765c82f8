import fc from "fast-check";
import { expect, it } from "vitest";
import { canonicalJson, sameJson } from "./json.ts";

it("takes two values for the same exactly when their canonical JSON is", () => {
  // Few leaves and keys, so that equal pairs are common.
  const values = [null, undefined, 0, -0, Number.NaN, "0", "null", false].map((one) => fc.constant(one));
  const value = fc.anything({ values, key: fc.constantFrom("a", "length", "toString"), maxDepth: 2, maxKeys: 2 });
  const agree = (a: unknown, b: unknown) => {
    expect(sameJson(a, b)).toBe(canonicalJson(a) === canonicalJson(b));
    expect(sameJson(a, JSON.parse(canonicalJson(a)))).toBe(true);
  };
  fc.assert(fc.property(value, value, agree), { seed: 1, numRuns: 3000 });
});
