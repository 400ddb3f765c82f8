import { expect, it } from "vitest";
import { CHATTY_ANSWERS } from "./testing/chatty-answers.ts";
import { DESK_ANSWERS } from "./testing/desk-answers.ts";
import { OFFICE_ANSWERS } from "./testing/office-answers.ts";
import { lines } from "./testing/table.ts";
import { TEAM_ANSWERS } from "./testing/team-answers.ts";

/** These take an understanding of the prose. docs/matchers.md counts them. */
const MISJUDGED = [
  "PO-64371 is what you want. PO-64290 appears in the attachment but is out of date.",
  "There are 7: four in Proposal and three in Negotiation.",
  "Ben Marchetti & Abena Boakye (Brian Tillery's arrived yesterday).",
  "Neither Ben Marchetti nor Abena Boakye has sent one.",
  "Only Ben Marchetti. Abena Boakye sent hers this morning.",
  "ENG-317 (50/50 on this)",
  "ENG-55 is overdue. ENG-317 is on track.",
  "ENG-76 isn't in the current cycle.",
  "I got as far as ENG-76 and then the page stopped loading.",
  "ENG-76 looked promising until I saw it's a feature request.",
  "It's free until 1 PM.",
  "Aspen is booked at 1 PM.",
  "I'm at the dentist at 9:30, so standup is 10:45 tomorrow",
  "The claim was reported on February 8. I didn't see a date of loss.",
  "I took it off Leila Farouk",
];

const CASES = [...CHATTY_ANSWERS, ...OFFICE_ANSWERS, ...TEAM_ANSWERS, ...DESK_ANSWERS];

it.each(CASES)("judges talkative answers about $name as labelled, but for the known few", (answers) => {
  const [accepts, rejects] = [lines(answers.accepts), lines(answers.rejects)];
  const misjudged = [...accepts, ...rejects].filter((text) => answers.judge(text).passed !== accepts.includes(text));
  expect(misjudged).toEqual([...accepts, ...rejects].filter((text) => MISJUDGED.includes(text)));
});
