import { describe, expect, it } from "vitest";
import { assertGuarded } from "./access.ts";

describe("where a server may listen", () => {
  it("is loopback alone, without a token", () => {
    for (const host of ["127.0.0.1", "localhost", "::1"]) expect(() => assertGuarded(host, undefined)).not.toThrow();
    for (const host of ["0.0.0.0", "::", "", "trainer.example"])
      expect(() => assertGuarded(host, undefined)).toThrow("Set WORKGYM_TOKEN");
  });

  it("is anywhere with a token that is long enough", () => {
    expect(() => assertGuarded("0.0.0.0", "0123456789abcdef")).not.toThrow();
    expect(() => assertGuarded("0.0.0.0", "secret")).toThrow("16 to 500");
  });
});
