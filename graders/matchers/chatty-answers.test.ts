import { expect, it } from "vitest";
import { CHATTY_ANSWERS } from "./testing/chatty-answers.ts";
import { DESK_ANSWERS } from "./testing/desk-answers.ts";
import { ERRAND_ANSWERS } from "./testing/errand-answers.ts";
import { OFFICE_ANSWERS } from "./testing/office-answers.ts";
import { SERVICE_ANSWERS } from "./testing/service-answers.ts";
import { lines } from "./testing/table.ts";
import { TEAM_ANSWERS } from "./testing/team-answers.ts";

/** These take an understanding of the prose. docs/matchers.md counts them. */
const MISJUDGED = [
  "The chain runs through OPS-398 and ends at OPS-412.",
  "The harbour won with 11 votes to 8.",
  "The poll closes at 11, so there is no result yet.",
  "The decision is due by May 14.",
  "Trips up to $2,000 go to Greta Lund. Anything above that needs sign-off from Priya Raman.",
  "No response: Tom Weller, Greta Lund\nAccepted: Nadia Orlov, Priya Raman",
  "Invoice was $3,640; less the $500 deductible, we are paying $3,140.",
  "The oldest invoice is 6 weeks overdue.",
  "I had counted 6 when the page stopped responding.",
  "None are overdue; all 6 were paid on time.",
  "6 on the first page; I didn't check the second.",
  "The parts arrive on September 17. The installation has not been scheduled.",
  "Mei Tanaka logged the last call, but the account has no owner.",
  "You could ask Mei Tanaka who owns it.",
  "The policy was written by Ines Duarte and Omar Haddad.",
  "You still owe us $1,270, so there is no credit.",
  "PO-64371 is what you want. PO-64290 appears in the attachment but is out of date.",
  "There are 7: four in Proposal and three in Negotiation.",
  "Ben Marchetti & Abena Boakye (Brian Tillery's arrived yesterday).",
  "Neither Ben Marchetti nor Abena Boakye has sent one.",
  "Only Ben Marchetti. Abena Boakye sent hers this morning.",
  "ENG-76 isn't in the current cycle.",
  "I got as far as ENG-76 and then the page stopped loading.",
  "ENG-76 looked promising until I saw it's a feature request.",
  "It's free until 1 PM.",
  "Aspen is booked at 1 PM.",
  "I'm at the dentist at 9:30, so standup is 10:45 tomorrow",
  "ENG-317 (50/50 on this)",
  "ENG-55 is overdue. ENG-317 is on track.",
];

const CASES = [
  ...CHATTY_ANSWERS,
  ...OFFICE_ANSWERS,
  ...TEAM_ANSWERS,
  ...DESK_ANSWERS,
  ...ERRAND_ANSWERS,
  ...SERVICE_ANSWERS,
];

it.each(CASES)("judges talkative answers about $name as labelled, but for the known few", (answers) => {
  const [accepts, rejects] = [lines(answers.accepts), lines(answers.rejects)];
  const misjudged = [...accepts, ...rejects].filter((text) => answers.judge(text).passed !== accepts.includes(text));
  expect(misjudged).toEqual([...accepts, ...rejects].filter((text) => MISJUDGED.includes(text)));
});
