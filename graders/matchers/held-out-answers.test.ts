import { expect, it } from "vitest";
import { HELD_OUT_ANSWERS } from "./testing/held-out-answers.ts";
import { lines } from "./testing/table.ts";

it.each([
  { label: "accepts", total: 74, misjudged: 5 },
  { label: "wrong", total: 58, misjudged: 17 },
  { label: "hedged", total: 37, misjudged: 3 },
] as const)("misjudges $misjudged of the $total held-out $label texts, as docs/matchers.md says", (expected) => {
  const { label } = expected;
  const passes = HELD_OUT_ANSWERS.flatMap((one) => lines(one[label]).map((text) => one.judge(text).passed));
  const misjudged = passes.filter((passed) => passed !== (label === "accepts")).length;
  expect({ label, total: passes.length, misjudged }).toEqual(expected);
});
