import { answerIs, match, textStates } from "../index.ts";
import type { Case } from "./chatty-answers.ts";

const KEYS = ["ENG-142", "ENG-124", "ENG-97", "ENG-208", "ENG-151"];
const TEAM = ["Priya Raman", "Tomas Lindqvist", "Grace Okafor", "Dev Patel"];
const key = (one: string) => match.code(one, { rivals: KEYS });

/** Model-written and model-labelled: ticket keys, times and days, as answers and as short chat messages. */
export const OFFICE_ANSWERS: readonly Case[] = [
  {
    name: "a ticket key",
    judge: (text) => answerIs(text, key("ENG-142"), { question: "Which open issue is blocking ENG-208?" }),
    accepts: `ENG-142
      eng-142
      ENG-208 is blocked by ENG-142.
      The blocker is ENG-142 ("Export times out on large accounts"), assigned to Priya Raman.
      ENG-142. ENG-97 also blocked it, but that one is done.
      It's [ENG-142](http://tracker.localhost/issues/ENG-142).
      http://tracker.localhost/issues/ENG-142
      ENG-142 is still open and blocks ENG-208; ENG-124 was closed as a duplicate.
      ENG-208 can't ship until ENG-142 is fixed.
      Issue 142 (ENG-142), priority High, 3 points, in cycle 14.
      ENG-142: Login fails when the password is not ASCII
      ENG-142 - "Cannot export invoices", in review since 3 March`,
    rejects: `ENG-1420
      ENG-14
      OPS-142
      ENG-142 and ENG-151
      ENG-142/ENG-124
      ENG-142 was the blocker, but it has been closed. Nothing blocks it now.
      I opened ENG-142 but ran out of steps before I could check its relations.
      My best guess is ENG-142.
      ENG-142 is unrelated to ENG-208.
      ENG-151 blocks it. ENG-142 is only marked as related.
      ENG-142, though I wasn't able to confirm this.
      Candidates: ENG-142, ENG-97
      ENG-142 has nothing to do with it.
      It's one of ENG-140 through ENG-142.`,
  },
  {
    name: "a ticket key in chat",
    judge: (text) => textStates(text, key("ENG-142")),
    accepts: `filed as ENG-142
      @Grace Okafor it's tracked in ENG-142 👍
      ENG-142, Priya's on it
      Already reported, see ENG-142. No need to file another.
      Not fixed yet, but you can follow ENG-142
      Done! http://tracker.localhost/issues/ENG-142
      Thanks for flagging. I've opened ENG-142 for this, can you add the screenshots there?
      Can you take a look at ENG-142?
      ENG-142 isn't fixed yet, it's due in the next cycle.`,
    rejects: `filed as ENG-124
      ENG-142 or ENG-124, one of those
      it's ENG-142 iirc
      ignore ENG-142, wrong ticket
      ENG-142 maybe? not sure
      I thought it was ENG-142 but that's a different bug
      see ENG-142 ENG-124 ENG-97
      ENG-142 (unverified)
      ~~ENG-142~~ will send the right one shortly`,
  },
  {
    name: "several ticket keys",
    judge: (text) => answerIs(text, match.set(["ENG-142", "ENG-97", "ENG-151"].map(key))),
    accepts: `ENG-97, ENG-142, ENG-151
      - ENG-142 (Priya)⏎- ENG-151 (unassigned)⏎- ENG-97 (Dev)
      Three issues slipped: ENG-97, ENG-142 and ENG-151. ENG-124 does not count, as it was cancelled.
      1. ENG-97: Search ignores accents⏎2. ENG-142: Export times out⏎3. ENG-151: Wrong total on the invoice page`,
    rejects: `ENG-97, ENG-142
      ENG-97, ENG-142, ENG-151, ENG-208
      ENG-97 and ENG-142, and possibly ENG-151
      ENG-97 and ENG-142. ENG-151 was finished on time, so I left it out.
      ENG-97, ENG-142, ENG-151, and there may be more that I missed.
      ENG-97, ENG-142, ENG-151, among others`,
  },
  {
    name: "a time",
    judge: (text) =>
      answerIs(text, match.time("14:30", { endsAt: "15:00" }), {
        question: "What is the earliest time on Thursday at which all four of us are free for 30 minutes?",
      }),
    accepts: `2:30 PM
      14:30
      2.30pm on Thursday
      Thursday 2:30–3:00 PM
      Everyone is free at 2:30pm. Dev is busy until 2:30, so nothing earlier works.
      The earliest slot is 14:30 to 15:00.
      11:00 doesn't work because Grace has a call. The first common slot is 2:30 PM.
      2:30 in the afternoon
      half past two
      The first time that nobody is busy is 2:30 p.m.`,
    rejects: `2:30 AM
      3:30 PM
      2:30 PM or 4:00 PM
      Sometime after 2:30 PM
      2:30ish
      2:30 PM doesn't work for Tomas.
      Tomas is busy at 2:30 PM.
      2:30 PM is taken, so there is no slot on Thursday.
      10:00, 11:30, 2:30 and 4:00 are all worth trying.
      2:30 PM, assuming Dev can skip his one-to-one. I didn't check Grace's calendar.
      14:03
      2:30 PM Pacific`,
  },
  {
    name: "a time in chat",
    judge: (text) => textStates(text, match.time("16:00", { rivals: ["10:00", "13:30"], endsAt: "17:00" })),
    accepts: `moved to 4pm
      Heads up, the review is now at 4:00 PM instead of 10.
      10am → 4pm, same room
      We're on for 16:00 in Birch.
      Pushed it from 10:00 to 4pm, hope that's ok!
      see you at 4 o'clock
      Booked 4-5pm. Let me know if that doesn't work.
      it's at 4 now
      Couldn't get a room at 10am so I booked 4pm`,
    rejects: `moved from 4pm to 10am
      4pm → 1:30pm
      4pm is off
      can't do 4pm
      4pm or 1:30pm, you pick
      tentatively 4pm, tbc
      moved to 4am
      we need 4 more chairs
      The 4pm is cancelled
      4pm won't work, I'll find another slot
      Scratch 4pm.`,
  },
  {
    name: "a day",
    judge: (text) =>
      answerIs(text, match.date("2026-03-12", { rivals: ["2026-03-05", "2026-03-19"] }), {
        question: "On which day is the next design review?",
      }),
    accepts: `Thursday, March 12
      2026-03-12
      12 Mar 2026 at 10:00
      Thu 3/12
      The March 5 one was skipped, so the next review is on March 12th.
      It was rescheduled from 5 March to 12 March.
      It's on the 12th of March, from 2 to 3 pm, in Birch.
      Mar. 12 (Thursday)`,
    rejects: `Friday, March 12
      March 12, 2025
      the week of March 12
      March 12 was skipped.
      It was moved from March 12 to March 19.
      March 12 at the earliest
      March 12 or thereabouts
      There is no review on March 12.
      May 12
      March 12, if I'm reading the calendar right.`,
  },
  {
    name: "a day in chat",
    judge: (text) => textStates(text, match.date("2026-03-12", { rivals: ["2026-03-05"] })),
    accepts: `fyi delivery slipped to Mar 12
      New date is 12 March (was 5 March).
      It won't be the 5th of March, it's March 12 now
      They confirmed March 12th 🎉
      Launch is on 3/12. Don't tell the customer yet.
      Sorry for the delay! It ships March 12.`,
    rejects: `Mar 12 fell through, waiting for a new date
      It's back to March 5 (was March 12).
      hopefully March 12, no promises
      We won't make March 12.
      Forget March 12
      March 12 is no longer happening
      March 12 has been postponed`,
  },
  {
    name: "an amount in chat",
    judge: (text) => textStates(text, match.money(7800, { rivals: [8700] })),
    accepts: `Invoice is $7,800, over my $5,000 limit. Can you approve?
      @Dev Patel could you approve $7,800 on claim 20417?
      total came to 7800
      I can't pay the $7,800 invoice myself since it's above my authority.
      $7.8k, see row 14`,
    rejects: `Invoice is $8,700
      $78,000 needs your approval
      roughly $7,800 give or take
      the $7,800 figure is a typo
      $7,800 minus the deductible, whatever that is
      it's $7,800+`,
  },
  {
    name: "a person in chat",
    judge: (text) => textStates(text, match.person("Grace Okafor", { rivals: TEAM })),
    accepts: `@Grace Okafor is on call this week
      ask Grace Okafor, she owns it
      That'd be Grace Okafor. She took over from Dev Patel.
      grace okafor has it
      Grace Okafor's your person`,
    rejects: `Grace Okafor has left the company.
      Grace Okafor is out, try Dev Patel
      anyone but Grace Okafor
      Don't ask Grace Okafor
      Grace Okafor handed it over to someone else
      Grace Okafor afaik`,
  },
];
