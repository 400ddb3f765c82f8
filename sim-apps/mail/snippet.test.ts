import { expect, it } from "vitest";
import { snippetOf } from "./snippet.ts";

it("puts a short text on one line, whole", () => {
  expect(snippetOf({ body: " Hi,\n\nthanks. " })).toBe("Hi, thanks.");
});

it("marks a cut, and makes none inside a number or a character", () => {
  expect(snippetOf({ body: `${"word ".repeat(27)}$12,500` })).toMatch(/word…$/);
  expect(snippetOf({ body: `a${"𠮷".repeat(100)}` })).toMatch(/𠮷…$/u);
});
