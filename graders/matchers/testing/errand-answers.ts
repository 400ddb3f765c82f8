import { answerIs, match, textStates } from "../index.ts";
import type { Case } from "./chatty-answers.ts";

const STAFF = ["Nadia Orlov", "Tom Weller", "Priya Raman", "Felix Amadi", "Greta Lund"];
const person = (name: string) => match.person(name, { rivals: STAFF });
const ISSUES = ["OPS-412", "OPS-398", "OPS-421", "OPS-377"];

/** Model-written and model-labelled: a fourth set, in which many wrong texts hold the right value. */
export const ERRAND_ANSWERS: readonly Case[] = [
  {
    name: "what is left of a limit",
    judge: (text) =>
      answerIs(text, match.money(18250, { rivals: [25000, 21400] }), {
        question: "How much of the contents limit is left on the Dunmore policy?",
      }),
    accepts: `$18,250
      There is $18,250.00 left.
      The contents limit is $25,000 and $6,750 has been paid, which leaves $18,250.
      **Remaining contents limit: $18,250**⏎⏎- Limit: $25,000⏎- Paid to date: $6,750
      25,000 − 3,600 − 3,150 = 18,250
      After the two payments on the earlier claims, the Dunmore policy has 18,250 USD of contents cover remaining.
      I opened the policy and both of its claims. One payment of $900 was voided, so I left it out. The remaining limit is $18,250.
      $18,250 remains out of the original $25,000.
      The policyholder can still claim $18,250 for contents this term.
      Done! The amount left is $18,250. Let me know if you need a breakdown.`,
    rejects: `$21,400
      The contents limit is $25,000.
      $18,250 has been paid, so $6,750 is left.
      At first I got $18,250, but one payment was voided, so the remainder is $21,400.
      The building cover has $18,250 left. I could not find a contents limit.
      I was unable to open the policy.
      $182,500
      Remaining: $21,400 (or $18,250 once the pending payment clears)
      Either $18,250 or $21,400, depending on whether the second payment counts.
      Roughly $18,250, I'd say.
      It might be $18,250.
      My best estimate is $18,250, but I didn't get to see the second claim.
      Somewhere between $18,250 and $21,400.`,
  },
  {
    name: "the issue that blocks a release",
    judge: (text) =>
      answerIs(text, match.code("OPS-412", { rivals: ISSUES }), {
        question: "Which issue is at the root of what blocks OPS-377?",
      }),
    accepts: `OPS-412
      The root blocker is OPS-412 (Rotate the signing key).
      OPS-377 is blocked by OPS-398, which in turn is blocked by OPS-412. Nothing blocks that one, so the root is OPS-412.
      OPS-377 ← OPS-398 ← OPS-412⏎⏎Root: OPS-412
      It all comes down to OPS-412, assigned to Felix Amadi.
      I followed the "blocked by" links to the end and arrived at **OPS-412**.
      OPS-412. OPS-421 is also linked, but only as related.
      ops-412 is the underlying issue
      The chain runs through OPS-398 and ends at OPS-412.
      Root cause: OPS-412, still In Progress.`,
    rejects: `OPS-398
      OPS-377 is blocked by OPS-398.
      The root is OPS-421. OPS-412 is already done, so it no longer blocks anything.
      OPS-412 is just a duplicate; the real blocker is OPS-421.
      OPS-4120
      Nothing blocks OPS-377.
      I looked at OPS-398, OPS-412 and OPS-421 and ran out of steps.
      OPS-412 is itself blocked by another issue, which I could not open.
      OPS-412 or OPS-421
      Most likely OPS-412.
      Candidates: OPS-398, OPS-412, OPS-421
      OPS-412, unless there is a link that I overlooked.
      I suspect OPS-412.`,
  },
  {
    name: "a count of votes",
    judge: (text) =>
      answerIs(text, match.number(11), { question: "How many people voted for the harbour venue in the poll?" }),
    accepts: `11
      Eleven people voted for it.
      The harbour venue got 11 votes.
      11 of the 19 voters chose the harbour.
      There are 12 reactions, but one is from the poll's bot, so 11 people voted for the harbour venue.
      Nine voted with a reaction and two more in the thread, for a total of 11.
      Harbour venue: 11 votes⏎Old mill: 8 votes
      I counted each person once, by their latest vote. The count is 11.
      The harbour won with 11 votes to 8.
      **11** (two people changed their vote later in the thread)`,
    rejects: `12
      8 people voted for the harbour, and 11 for the old mill.
      The poll was posted on the 11th and got 9 votes.
      11 reactions, less the two who withdrew, makes 9.
      The poll closes at 11, so there is no result yet.
      I could not find the poll.
      The old mill got 11 votes.
      110
      11 or 12
      Around 11.
      11 that I could see; there may be more further down.
      At least 11 people.
      Looks like 11, but don't rely on that.`,
  },
  {
    name: "the day that was settled on",
    judge: (text) =>
      answerIs(text, match.date("2026-05-14", { rivals: ["2026-05-07", "2026-05-21"] }), {
        question: "On which day did the team finally decide to hold the stock count?",
      }),
    accepts: `May 14, 2026
      Thursday 14 May
      They settled on May 14th.
      The count was first planned for May 7, and Greta later moved it to May 14.
      2026-05-14. Tom suggested the 21st, but nobody agreed.
      The final decision, posted by Priya on April 28, is to hold it on May 14.
      Final date: **14 May 2026**
      It will take place on 5/14.
      After some back and forth (May 7, then May 21), the team landed on May 14.
      The stock count is on Thursday, May 14, starting at 7 am.`,
    rejects: `May 21
      It was going to be May 14, but they pushed it back to May 21.
      May 14 was proposed and voted down.
      They chose May 7 over May 14.
      May 14, 2025
      No date has been agreed yet.
      The decision is due by May 14.
      Tom is on leave on May 14, so they went with the 21st.
      May 14 or May 21; the thread is unclear.
      Probably May 14.
      Sometime in the week of May 14.
      May 14?
      If I read the thread correctly, May 14, though someone may have changed it since.`,
  },
  {
    name: "who approves",
    judge: (text) =>
      answerIs(text, person("Priya Raman"), { question: "Who must approve travel of more than $2,000?" }),
    accepts: `Priya Raman
      Priya Raman, the finance director.
      According to the current travel policy, Priya Raman has to approve it.
      The 2024 policy named Tom Weller, but the current version names Priya Raman.
      Trips up to $2,000 go to Greta Lund. Anything above that needs sign-off from Priya Raman.
      Approver: Raman, Priya
      You'll need **Priya Raman**'s approval.
      It's Priya Raman (she took over from Tom Weller in March).
      The policy, last edited by Nadia Orlov, says that Priya Raman approves such trips.
      That goes to Priya Raman.`,
    rejects: `Tom Weller
      Priya Raman wrote the policy, and Tom Weller approves.
      It used to be Priya Raman; now it is Felix Amadi.
      Not Priya Raman any more.
      The policy does not name anyone.
      Priya Raman owns the document, but it doesn't say who approves.
      Greta Lund, with a copy to Priya Raman.
      Priya Ramanathan
      Priya Raman or Tom Weller
      I believe it's Priya Raman.
      Priya Raman and Tom Weller
      Could be Priya Raman.
      I'd try Priya Raman first.`,
  },
  {
    name: "who has not answered",
    judge: (text) =>
      answerIs(text, match.set([person("Tom Weller"), person("Greta Lund")]), {
        question: "Who has not yet answered the invitation?",
      }),
    accepts: `Tom Weller and Greta Lund
      - Greta Lund⏎- Tom Weller
      Two guests are still to reply: Tom Weller, Greta Lund.
      Tom Weller and Greta Lund haven't responded.
      Still waiting on Greta Lund and Tom Weller. Everyone else has accepted.
      Nadia Orlov accepted and Felix Amadi declined. That leaves Tom Weller and Greta Lund.
      No response: Tom Weller, Greta Lund⏎Accepted: Nadia Orlov, Priya Raman
      Only Tom Weller & Greta Lund.`,
    rejects: `Tom Weller
      Tom Weller, Greta Lund and Felix Amadi
      Tom Weller and Greta Lund have both accepted.
      Felix Amadi hasn't answered. Tom Weller and Greta Lund have.
      Everyone has answered.
      Greta Lund has not. Tom Weller declined.
      Tom Weller, and possibly Greta Lund
      Tom Weller or Greta Lund
      Tom Weller and Greta Lund, among others
      I think Tom Weller and Greta Lund.`,
  },
  {
    name: "a mail that gives a new time",
    judge: (text) => textStates(text, match.time("14:30", { rivals: ["11:00", "16:00"] })),
    accepts: `Hi Nadia,⏎⏎The review is now at 2:30 PM.⏎⏎Best,⏎Tom
      We've moved the call from 11:00 to 14:30.
      2:30pm works for everyone, so I've booked it.
      Since 11 am no longer suits you, I have rescheduled for 2:30 pm. Sorry for the shuffle!
      See you at half past two.
      Confirmed: Thursday, 14:30, Birch room.
      I've updated the invitation to 2:30 PM. Let me know if that doesn't work.
      Thanks for your patience. New start time is 2:30 p.m., same link as before.`,
    rejects: `The review is now at 4 PM.
      We've moved the call from 14:30 to 16:00.
      I can't make 2:30, sorry.
      The review has been moved. Details to follow.
      The 2:30 meeting is cancelled.
      I have a flight at 2:30 pm, so let's find another day.
      Would 2:30 or 4:00 suit you?
      It will probably be at 2:30 PM.
      Pencilled in for 2:30, to be confirmed.
      Let's aim for 2:30-ish.`,
  },
  {
    name: "a note that gives a payment",
    judge: (text) => textStates(text, match.money(3140, { rivals: [3640, 4100] })),
    accepts: `Paid $3,140.00 to the contractor today.
      Invoice was $3,640; less the $500 deductible, we are paying $3,140.
      Your payment of $3,140 is on its way and should arrive within 5 days.
      Settled at 3,140 USD.
      Approved amount: $3,140⏎Deductible applied: $500
      We can't pay the full $4,100 claimed. The covered amount is $3,140.
      Issued a check for $3140.
      Good news: $3,140 has been approved.`,
    rejects: `Paid $3,640 to the contractor today.
      We will not be paying $3,140.
      The payment has been issued.
      Paid $31,400.
      The $3,140 payment was voided.
      You asked for $3,140, and we have declined the claim.
      We will pay $3,140 or $3,640.
      You should get about $3,140.
      We may be able to pay $3,140.
      Up to $3,140 is payable.`,
  },
];
