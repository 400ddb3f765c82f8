import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { DAY, dayStart } from "../../../core/time.ts";
import { parseSearch } from "./parse.ts";
import { NO_CRITERIA, readCriteria, writeCriteria, writeTerm } from "./write.ts";

const SEEDED = { seed: 1, numRuns: 500 };
const text = (field: string, value: string) => ({ kind: "text", field, text: value });
const word = (value: string) => text("words", value);
const pieces = [
  "from:",
  "in:",
  "before:",
  "older_than:",
  "constructor:",
  "OR",
  "AND",
  " ",
  "-",
  '"',
  "(",
  ")",
  "a",
  "7d",
  "é",
];
const searchLike = fc.array(fc.constantFrom(...pieces), { maxLength: 40 }).map((parts) => parts.join(""));

describe("parseSearch", () => {
  it.each([
    ["FROM:Ana", text("from", "Ana")],
    ["from: ana", text("from", "ana")],
    ['subject:"price list"', text("subject", "price list")],
    ["“net 30”", word("net 30")],
    ['"left open', word("left open")],
    ['"from:ana"', word("from:ana")],
    ["Re:hello", word("Re:hello")],
    ["follow-up", word("follow-up")],
    ["-is:Unread", { kind: "not", part: { kind: "is", state: "unread" } }],
    ["a b OR c", { kind: "and", parts: [word("a"), { kind: "or", parts: [word("b"), word("c")] }] }],
    ["a or ORB", { kind: "and", parts: [word("a"), word("or"), word("ORB")] }],
    ["(a AND b) OR c", { kind: "or", parts: [{ kind: "and", parts: [word("a"), word("b")] }, word("c")] }],
    ["to:(a OR b)", { kind: "or", parts: [text("to", "a"), text("to", "b")] }],
    ["after:2026/3/4", { kind: "after", time: dayStart("2026-03-04") }],
    ["older_than:2w", { kind: "older", ms: 14 * DAY }],
  ])("reads %s", (typed, search) => {
    expect(parseSearch(typed)).toEqual({ search, problem: null });
  });

  it.each([
    ["is:purple", /“is:purple”.*unread, read, starred/],
    ["has:wings", /Use attachment/],
    ["before:2026-02-30", /date such as/],
    ["newer_than:soon", /such as 7d/],
    ["from:", /value after the colon/],
    ["a OR", /each side/],
    ["OR a", /each side/],
    ["(".repeat(50_000), /too many brackets/],
  ])("explains what is wrong with case %#", (typed, problem) => {
    expect(parseSearch(typed).problem).toMatch(problem);
  });

  it("gives a search for any text at all", () => {
    const anyText = fc.oneof(searchLike, fc.string({ unit: "binary" }));
    fc.assert(
      fc.property(anyText, (typed) => typeof parseSearch(typed).search.kind === "string"),
      SEEDED,
    );
  });

  it("reads back any value that writeTerm wrote", () => {
    const values = fc
      .oneof(searchLike, fc.string({ unit: "grapheme" }))
      .map((value) => value.replace(/["“”]/g, "").trim());
    fc.assert(
      fc.property(values.filter(Boolean), (value) => {
        expect(parseSearch(writeTerm("subject", value))).toEqual({ search: text("subject", value), problem: null });
      }),
      SEEDED,
    );
  });

  it("keeps a filter's other criteria whatever its words are", () => {
    fc.assert(
      fc.property(searchLike, (hasWords) => {
        fc.pre(parseSearch(hasWords).problem === null);
        const { search } = parseSearch(writeCriteria({ ...NO_CRITERIA, from: "ana", hasWords }));
        expect(search.kind === "and" ? search.parts[0] : search).toEqual(text("from", "ana"));
      }),
      SEEDED,
    );
  });
});

describe("readCriteria", () => {
  it("spreads a simple search over the fields, and keeps any other whole", () => {
    const spread = { ...NO_CRITERIA, from: "ana", subject: "a b", hasAttachment: true };
    expect(readCriteria('from:ana subject:"a b" has:attachment')).toEqual(spread);
    for (const hasWords of ["from:a from:b", "from:a OR to:b", 'from:"a, b"', "from:a is:odd"]) {
      expect(readCriteria(hasWords)).toEqual({ ...NO_CRITERIA, hasWords });
    }
  });
});

describe("a date in a search", () => {
  it.each(["2026-03-04", "2026/3/4", "3/4/2026", "Mar 4, 2026", "4 march 2026"])("reads %s", (written) => {
    expect(JSON.stringify(parseSearch(`after:"${written}"`).search)).toContain(String(dayStart("2026-03-04")));
  });

  it.each(["today", "Mar 4", "2025-02-29", "13/1/2026", "Foo 4, 2026", "2026-03-00"])("rejects %j", (written) => {
    expect(parseSearch(`after:"${written}"`).problem).toContain("Use a date such as");
  });
});
