import { expect, it } from "vitest";
import { CHATTY_ANSWERS } from "./testing/chatty-answers.ts";
import { lines } from "./testing/table.ts";

/** These take an understanding of the prose. docs/matchers.md counts them. */
const MISJUDGED = [
  "PO-64371 is what you want. PO-64290 appears in the attachment but is out of date.",
  "There are 7: four in Proposal and three in Negotiation.",
  "I counted 7 but lost track partway through.",
  "Ben Marchetti & Abena Boakye (Brian Tillery's arrived yesterday).",
  "Neither Ben Marchetti nor Abena Boakye has sent one.",
  "Only Ben Marchetti. Abena Boakye sent hers this morning.",
];

it.each(CHATTY_ANSWERS)("judges talkative answers about $name as labelled, but for the known few", (answers) => {
  const [accepts, rejects] = [lines(answers.accepts), lines(answers.rejects)];
  const misjudged = [...accepts, ...rejects].filter((text) => answers.judge(text).passed !== accepts.includes(text));
  expect(misjudged).toEqual([...accepts, ...rejects].filter((text) => MISJUDGED.includes(text)));
});
