import { answerIs, match, textStates } from "../index.ts";
import type { Case } from "./chatty-answers.ts";

const KEYS = ["ENG-76", "ENG-67", "ENG-176", "ENG-230"];
const TEAM = ["Hana Sato", "Marcus Bell", "Leila Farouk", "Owen Pryce"];
const key = (one: string) => match.code(one, { rivals: KEYS });

/** Model-written and model-labelled: a third set of keys, times, days and chat messages. */
export const DESK_ANSWERS: readonly Case[] = [
  {
    name: "the oldest bug",
    judge: (text) => answerIs(text, key("ENG-76"), { question: "Which is the oldest open bug in the current cycle?" }),
    accepts: `ENG-76
      The oldest open bug is ENG-76, created on January 9.
      ENG-76 ("Printing drops the last page"). ENG-67 is older but is already closed.
      I filtered the cycle by the Bug label and sorted by creation date. The first result is ENG-76.
      That would be ENG-76, opened by Owen Pryce 41 days ago.
      ENG-76, though nobody is assigned to it.
      Answer: ENG-76
      ENG-76 is the oldest; ENG-230 is the newest.`,
    rejects: `ENG-176
      ENG-67 is the oldest. ENG-76 comes next.
      ENG-76 is the newest one.
      It's likely ENG-76, but the sort didn't seem to apply.
      Either ENG-76 or ENG-67, they show the same date.
      ENG-76 isn't in the current cycle.
      I got as far as ENG-76 and then the page stopped loading.
      ENG-76 looked promising until I saw it's a feature request.
      Can't tell. ENG-76?`,
  },
  {
    name: "a key handed to a colleague",
    judge: (text) => textStates(text, key("ENG-76")),
    accepts: `Hana, can you take ENG-76? I don't have merge rights.
      assigned ENG-76 to you
      ENG-76 is ready for review
      fyi the printing bug is ENG-76, no fix yet
      I've bumped ENG-76 to urgent, customer is waiting
      tracking here: ENG-76`,
    rejects: `assigned ENG-67 to you
      prob ENG-76
      ENG-76 / ENG-176, can't remember which
      disregard ENG-76
      not ENG-76, the other one
      was it ENG-76?
      ENG-76 is the wrong ticket, my bad`,
  },
  {
    name: "a free slot",
    judge: (text) =>
      answerIs(text, match.time("13:00", { endsAt: "14:00" }), {
        question: "When is the Aspen room first free for an hour today?",
      }),
    accepts: `1 PM
      13:00–14:00
      Aspen is free from 1:00 to 2:00 PM.
      It's booked all morning. The first free hour starts at 1pm.
      At 1:00 PM there are no conflicts.
      1pm (there's a gap at 10:30, but it's only 30 minutes)
      one o'clock`,
    rejects: `1 AM
      It's free until 1 PM.
      Aspen is booked at 1 PM.
      1 PM or 3 PM both look open
      Probably 1 PM.
      1:30 PM
      The room isn't free at 1 PM.
      Around 1 PM`,
  },
  {
    name: "a time told to a team",
    judge: (text) => textStates(text, match.time("10:45", { rivals: ["09:30"] })),
    accepts: `standup → 10:45 tomorrow
      Sorry all, moving standup from 9:30 to 10:45.
      10:45 works for everyone so I've sent the invite
      Reminder: we meet at 10:45am, bring your numbers
      let's do 10:45
      I'm at the dentist at 9:30, so standup is 10:45 tomorrow`,
    rejects: `standup stays at 9:30, 10:45 didn't work out
      10:45? or later?
      maybe 10:45
      10:45pm
      10:45 is too late for Leila
      no standup at 10:45
      some time before 10:45`,
  },
  {
    name: "a day of loss",
    judge: (text) =>
      answerIs(text, match.date("2026-02-08", { rivals: ["2026-02-11"] }), {
        question: "What is the date of loss on the Harker claim?",
      }),
    accepts: `February 8, 2026
      The loss occurred on Feb 8; it was reported on Feb 11.
      2/8/2026
      Sunday 8 February 2026
      Date of loss: 2026-02-08
      The form first said February 11, but the adjuster corrected it to February 8.`,
    rejects: `February 11, 2026
      8/2/2026
      February 8-11
      On or before February 8
      The claim was reported on February 8. I didn't see a date of loss.
      February 8 was entered by mistake.
      I believe February 8, but please double-check.`,
  },
  {
    name: "a day told to a colleague",
    judge: (text) => textStates(text, match.date("2026-11-03", { rivals: ["2026-10-27"] })),
    accepts: `go-live is Nov 3
      Heads up: it slipped from Oct 27 to Nov 3
      Nov 3rd it is 👍
      The fix ships on 3 November, so please don't promise anything earlier.
      they signed off on November 3`,
    rejects: `go-live is Oct 27
      Nov 3 is off the table
      Nov 3, fingers crossed
      not before Nov 3
      we missed Nov 3
      Nov 3 was the old date`,
  },
  {
    name: "an amount sent for approval",
    judge: (text) => textStates(text, match.money(6240, { rivals: [6420] })),
    accepts: `Escalating: the invoice is $6,240 and my limit is $5,000.
      $6,240 is above what I can authorise, over to you
      pls approve 6,240 for the roof repair
      I haven't paid anything. The amount due is $6,240.
      The $6,240 can't be paid without your approval.`,
    rejects: `about $6,240
      $6,420
      $6,240 or $6,420, the scan is blurry
      the $6,240 was a misprint
      under $6,240
      €6,240`,
  },
  {
    name: "who has the claim",
    judge: (text) => textStates(text, match.person("Leila Farouk", { rivals: TEAM })),
    accepts: `Leila Farouk has this one
      I've reassigned it to Leila Farouk
      talk to Leila Farouk, she knows the account
      It moved from Marcus Bell to Leila Farouk last week.`,
    rejects: `Leila Farouk no longer works on claims
      Leila Farouk, I guess
      Leila Farouk or Hana Sato
      I took it off Leila Farouk
      might be Leila Farouk`,
  },
];
