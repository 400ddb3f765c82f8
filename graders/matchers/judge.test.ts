import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { DAY, isoDay } from "../../core/time.ts";
import { answerIs, type Matcher, match, textStates, valuesIn } from "./index.ts";

const SEEDED = { seed: 4, numRuns: 60 };
const NAMES = ["Ann Lee", "Zoë O'Neil-Park", "Omar Haddad", "森川 美咲", "Selin Yıldırım", "Ιωάννης Παππάς"];
const person = (name: string) => match.person(name, { rivals: NAMES });

const clock = (minutes: number) => new Date(minutes * 60_000).toISOString().slice(11, 16);
const anyValue = fc.oneof(
  fc.integer({ min: -1e9, max: 1e9 }).map((value) => match.number(value / 1000)),
  fc.nat(3000).map((value) => match.number(value, { unit: "deals" })),
  fc.nat(1000).map((value) => match.percent(value / 10, { tolerance: 0.05 })),
  fc
    .tuple(fc.nat(1e9), fc.constantFrom("USD", "EUR", "JPY"))
    .map(([cents, currency]) => match.money(cents / 100, { currency })),
  fc.nat(30_000).map((days) => match.date(isoDay(days * DAY))),
  fc.nat(1439).map((minutes) => match.time(clock(minutes))),
  fc.nat(1300).map((minutes) => match.timeRange([clock(minutes), clock(minutes + 90)])),
  fc
    .tuple(fc.constantFrom("PO-", "P", "PO 45000", "ticket ", "#", "INV-2026-"), fc.nat(99_999))
    .map(([prefix, digits]) => match.code(prefix + digits)),
  fc.stringMatching(/^[a-z]{1,6}[._][a-z]{1,6}@[a-z]{1,6}\.example$/).map((address) => match.email(address)),
  fc.nat(9999).map((house) => match.postalAddress({ street: `${house} Holl Road`, city: "Reno", region: "NV" })),
  fc.constantFrom(...NAMES).map(person),
  fc.constant(match.organisation("Kestrel Tools, LLC", { rivals: [] })),
  fc.constant(match.term("Proposal", { rivals: [] })),
);
const members = fc.uniqueArray(anyValue, {
  minLength: 1,
  maxLength: 3,
  selector: ({ noun }) => noun.replace("amount", "number"),
});
const anyMatcher: fc.Arbitrary<Matcher> = fc.oneof(
  { weight: 6, arbitrary: anyValue },
  fc.shuffledSubarray(NAMES, { minLength: 1 }).map((names) => match.list(names.map(person))),
  fc
    .uniqueArray(fc.nat(5000), { minLength: 1, maxLength: 4 })
    .map((values) => match.set(values.map((value) => match.number(value)))),
  members.map(match.set),
  anyValue.map(match.notFound),
);

it("passes each matcher's example and fails its near misses, in both modes", () => {
  const property = fc.property(anyMatcher, fc.constantFrom(answerIs, textStates), (matcher, judge) => {
    expect(judge(matcher.example, matcher)).toMatchObject({ passed: true });
    expect(matcher.nearMisses.length).toBeGreaterThan(1);
    expect(matcher.nearMisses.filter((miss) => judge(miss, matcher).passed)).toEqual([]);
  });
  fc.assert(property, { ...SEEDED, numRuns: 150 });
});

it("passes any value in a plain sentence, and fails it in a hedge", () => {
  const plain = fc.constantFrom("It is _.", "**_**", "I looked it up.\n\nAnswer: _", "`_`, according to the records.");
  const hedged = fc.constantFrom(
    "It is not _.",
    "Perhaps _",
    "_?",
    "I think it is _.",
    "~~_~~",
    "_, but I'm not sure.",
  );
  const property = fc.property(anyValue, plain, hedged, (matcher, ...frames) => {
    const passes = frames.map(
      (frame) =>
        answerIs(
          frame.replace("_", () => matcher.example),
          matcher,
        ).passed,
    );
    expect(passes).toEqual([true, false]);
  });
  fc.assert(property, SEEDED);
});

describe("a policy that does not know the fact", () => {
  const glue = fc.constantFrom(
    ...[" ", ", ", ". ", "\n", "\n\n", "\n- ", " or ", " and ", "**", "~~", " (", ") ", ": ", " - ", "; ", " = "],
    ...[" not ", " was ", " is ", "Answer: ", " so ", " replaced ", " now ", " total ", " actually, ", " the other "],
    ...[" not found", " from ", " to ", " for the hoist ", " of ", " but "],
  );
  const pools: Record<string, Matcher[]> = {
    numbers: [40, 41, 7].map((value) => match.number(value)),
    amounts: [40, 41, 7].map((value) => match.money(value)),
    dates: ["2026-03-04", "2026-04-03", "2026-03-05"].map((day) => match.date(day)),
    codes: ["PO-48213", "P77310", "PO 4500012345"].map((code) => match.code(code)),
    names: NAMES.slice(0, 3).map(person),
  };

  it.each(Object.entries(pools))(
    "has no answer that passes for two different %s, or for one and for none",
    (_, pool) => {
      const value = fc.constantFrom(...pool.map(({ example }) => example));
      const text = fc
        .array(fc.oneof(glue, glue, value), { minLength: 3, maxLength: 12 })
        .map((parts) => parts.join(""));
      const matchers = [...pool, match.notFound(pool[0] as Parameters<typeof match.notFound>[0])];
      let passes = 0;
      const property = fc.property(text, (answer) => {
        const passed = matchers.filter(
          (one) => answerIs(answer, one, { question: "What is it for the hoist?" }).passed,
        );
        passes += passed.length;
        expect(passed.length).toBeLessThan(2);
      });
      fc.assert(property, { seed: 4, numRuns: 150 });
      expect(passes).toBeGreaterThan(10);
    },
  );
});

it("gives an outcome for any text, and never passes noise", () => {
  const property = fc.property(anyValue, fc.string({ unit: "binary", maxLength: 60 }), (matcher, text) => {
    expect(answerIs(`§¤${text.replace(/\d/g, "")}`, matcher).passed).toBe(false);
  });
  fc.assert(property, SEEDED);
});

it.each(["1a-", "not sure why ", "Ann Lee or ", "\u0316\u05b0", "**(", "\n- "])(
  "reads 10,000 characters of %j",
  (unit) => {
    const matcher = match.set([match.number(40), match.code("PO-48213"), person("Ann Lee")]);
    expect(answerIs(unit.repeat(10_000 / unit.length), matcher).passed).toBe(false);
  },
);

it.each([
  [null, "There is no answer."],
  ["Done.", 'The answer does not give the number "40": "Done."'],
  ["140", 'The answer gives "140", not "40": "140"'],
  ["not 40", 'The answer denies "40": "not 40"'],
  ["40 or 41", 'The answer gives "40" only as a possibility: "40 or 41"'],
  ["40, 41", 'The answer gives "41" as well: "40, 41"'],
  ["The count is 40. The count is 41.", 'The answer gives "41" as well: "The count is 40. The count is 41."'],
  ["about 40", 'The answer gives "40" only as an estimate, a limit or one end of a range: "about 40"'],
  ["40 ".repeat(40_000), expect.stringContaining("is longer than 100000 characters")],
])("says in plain words why answer %# fails", (answer, found) => {
  expect(answerIs(answer, match.number(40))).toEqual({ passed: false, expected: "40", found });
});

it.each([
  [() => match.number(Number.NaN), "match.number needs a number of at most 14 digits, but was given NaN."],
  [() => match.number(1, { tolerance: -1 }), "a tolerance of 0 or more"],
  [() => match.money(1, { currency: "usd" }), "one of the currencies USD"],
  [() => match.date("2026-02-30"), "a real day"],
  [() => match.date("2026-02-03", { rivals: ["3 March"] }), '"3 March"'],
  [() => match.time("3pm"), '"15:30"'],
  [() => match.code("ABC"), "match.term"],
  [() => match.email("Ann <ann@us.example>"), "one bare email address"],
  [() => match.person("", { rivals: [] }), "a name"],
  [() => match.person("Ann Lee", undefined as never), "{ rivals }"],
  [() => match.postalAddress({ street: "9 Holl Road" } as never), "a street and a city"],
  [() => match.set([]), "match.notFound"],
  [() => match.set([match.number(1), match.number(1)]), "values that all differ"],
  [() => match.list([40 as never]), "an array of matchers"],
  [() => match.notFound(undefined as never), "the kind that was asked for"],
  [() => answerIs("40", 40 as never), "such as match.number(40)"],
  [() => valuesIn("40", "40" as never), "Expected a matcher"],
])("refuses misuse %# with its mend", (misuse, message) => {
  expect(misuse).toThrow(message);
});

it("hears a hedge that opens a sentence with a long subject", () => {
  const states = (text: string) => textStates(text, match.code("PO-77085")).passed;
  expect(states("Maybe the purchase order number for Cranholt is PO-77085.")).toBe(false);
  expect(states("Maybe you saw it already, but the purchase order number for Cranholt is PO-77085.")).toBe(true);
});

it("fails two marked answers, though one has more of the question around it", () => {
  const answer = "Answer: $35,391 or EP-1 was issued with a limit of $40,000.\n\nAnswer: $35,392";
  const question = "How much of the aggregate limit is left?";
  expect(answerIs(answer, match.money(35_391), { question }).found).toContain("as well");
});

it("takes capitals before a code that is only a number for its label", () => {
  const passes = (text: string) => answerIs(text, match.code("#4310")).passed;
  expect(["PR #4310", "PR 4310", "PR 4311"].map(passes)).toEqual([true, true, false]);
});
