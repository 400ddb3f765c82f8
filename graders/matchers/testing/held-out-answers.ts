import { answerIs, match, textStates } from "../index.ts";
import type { Case } from "./chatty-answers.ts";

export interface HeldOutCase extends Omit<Case, "rejects"> {
  /** Texts that commit to something else, or to nothing. Many mention the right value on the way. */
  readonly wrong: string;
  /** Texts that put the right value forward and doubt it, or put another beside it. */
  readonly hedged: string;
}

const STAFF = ["Alba Reyes", "Jonas Petrov", "Lena Fischer", "Sam Adeyemi", "Yuki Mori"];
const person = (name: string) => match.person(name, { rivals: STAFF });
const QUOTES = ["Q-20518", "Q-20581", "Q-19944"];

/**
 * Model-written and model-labelled before any was run. They estimate how new text fares, so no rule may be changed to
 * suit them: after such a change, move them to the other batches and write new ones.
 */
export const HELD_OUT_ANSWERS: readonly HeldOutCase[] = [
  {
    name: "a nightly hotel limit",
    judge: (text) =>
      answerIs(text, match.money(215, { rivals: [190, 240] }), {
        question: "What was the nightly hotel limit under the travel policy on 12 March?",
      }),
    accepts: `$215
      The limit on that day was $215 a night.
      The policy says $190, but an amendment in January raised it to $215.
      $215 per night (the later $240 took effect only in April).
      I opened the policy and both amendments.⏎⏎**Answer: $215**
      Staff could spend 215 USD per night.
      On 12 March the applicable cap was $215.00.
      It was $215. The archived copy, which says $190, doesn't apply.
      Nightly hotel limit: $215
      The amendment signed by Lena Fischer set it at $215.`,
    wrong: `$240
      An increase to $215 was drafted but never adopted.
      The meal allowance is $215. I could not find a hotel limit.
      The $215 cap had already lapsed by then.
      The policy doesn't allow $215 a night.
      It went from $215 to $240 in February.
      Jonas claimed $215 for his hotel in March.
      The document would not load.`,
    hedged: `$215 or $240, I can't tell which amendment counts.
      It was probably $215.
      $215, if the January amendment was in force.
      $215 seems right, but I have not checked the amendments.
      My reading is $215. I'm not confident, though.`,
  },
  {
    name: "the quote that was accepted",
    judge: (text) =>
      answerIs(text, match.code("Q-20518", { rivals: QUOTES }), {
        question: "Which quote did Marlow Dairy accept?",
      }),
    accepts: `Q-20518
      They accepted Q-20518.
      Marlow Dairy rejected Q-19944 and accepted Q-20518.
      Q-20518, signed on 4 May by their purchasing manager.
      The accepted quote is **Q-20518**; Q-20581 is still a draft.
      Their mail says "we are happy to go ahead with Q-20518".
      Q-20518 (it replaced Q-19944).
      After comparing the three quotes, I found that Q-20518 is the one they signed.
      Accepted: Q-20518
      It's Q-20518. I didn't modify any records.`,
    wrong: `Q-20581
      Q-20518 was sent, but they turned it down.
      They haven't accepted Q-20518.
      Q-20518 is still waiting for their answer.
      The Q-20518 offer has expired.
      We sent Q-20518 to Marlow Packaging.
      Q-205180
      They went with Q-20581 instead of Q-20518.`,
    hedged: `Q-20518 or Q-20581
      I think it was Q-20518.
      Q-20518, as long as the CRM is up to date.
      Q-20518 looks the likeliest.
      It's Q-20518, though I may have mixed up the digits.`,
  },
  {
    name: "a count of open bugs",
    judge: (text) => answerIs(text, match.number(9), { question: "How many open bugs does the Portal team have?" }),
    accepts: `9
      Nine.
      The Portal team has 9 open bugs.
      Portal has 23 issues, of which 9 are open bugs.
      With the Bug label and the open statuses selected, the list shows 9.
      9 open bugs (4 in Todo, 5 in progress).
      Open bugs: 9
      The list has 10 rows, but one is a duplicate, so there are 9.
      There are currently 9, none of them urgent.
      I counted 9.`,
    wrong: `10
      9 bugs were closed this cycle, and 4 are open.
      The team has 9 members. I couldn't see its bugs.
      The oldest bug has been open for 9 days.
      Firmware has 9 open bugs.
      It isn't 9.
      19
      I ran out of steps before the list loaded.`,
    hedged: `9 or 10
      Approximately 9.
      9 or more.
      9 so far, but I did not finish scrolling.
      9, I believe.`,
  },
  {
    name: "the day that a contract ends",
    judge: (text) =>
      answerIs(text, match.date("2027-01-31", { rivals: ["2026-12-31", "2027-03-31"] }), {
        question: "When does the Ferris service contract end?",
      }),
    accepts: `January 31, 2027
      31 Jan 2027
      The contract ends on January 31, 2027.
      It was extended from December 31 to January 31, 2027.
      It runs through 31 January 2027.
      End date: 2027-01-31
      Legal confirmed in the channel that it expires on January 31, 2027.
      Ferris asked for March 31, but we only agreed to January 31, 2027.
      The last day of cover is Sunday, January 31.
      January 31, 2027, according to the signed renewal.`,
    wrong: `March 31, 2027
      Ferris asked for January 31, 2027, and Legal refused.
      Notice is due on January 31, 2027. I didn't find the end date.
      It no longer ends on January 31.
      The next invoice goes out on January 31, 2027.
      It was meant to end on January 31, but was extended to March 31.
      January 31, 2026
      The contract has no end date.`,
    hedged: `January 31 or March 31, 2027
      Around the end of January, maybe January 31.
      January 31, 2027, unless it has been renewed.
      It may well end on January 31, 2027.
      January 31, 2027 (unconfirmed).`,
  },
  {
    name: "who is covering",
    judge: (text) => answerIs(text, person("Yuki Mori"), { question: "Who is covering for the shipping manager?" }),
    accepts: `Yuki Mori
      Yuki Mori is covering.
      The away message says to ask Yuki Mori.
      Sam Adeyemi covered last month; this week it's Yuki Mori.
      Cover: Yuki Mori, Logistics Coordinator
      Shipping questions go to Yuki Mori until Friday.
      The stand-in is **Yuki Mori**.
      Yuki Mori, who hasn't replied to me yet.
      The shipping manager handed over to Yuki Mori before leaving.
      It's Yuki Mori, not Sam Adeyemi.`,
    wrong: `Sam Adeyemi
      Yuki Mori is the shipping manager.
      Yuki Mori was asked to cover and said no.
      Yuki Mori covered last summer.
      Yuki Mori can't cover this time.
      Alba Reyes is covering for Yuki Mori.
      I messaged Yuki Mori, but got no answer.
      Nobody is covering.`,
    hedged: `Yuki Mori or Sam Adeyemi
      Perhaps Yuki Mori.
      Yuki Mori, if the status is current.
      I'm guessing Yuki Mori.
      It sounds like Yuki Mori might be.`,
  },
  {
    name: "who can edit",
    judge: (text) =>
      answerIs(text, match.set([person("Alba Reyes"), person("Jonas Petrov")]), {
        question: "Who can edit the pricing worksheet?",
      }),
    accepts: `Alba Reyes and Jonas Petrov
      - Jonas Petrov⏎- Alba Reyes
      The editors are Alba Reyes and Jonas Petrov.
      Alba Reyes and Jonas Petrov can edit it. Everyone else can only view.
      Two people have edit rights: Jonas Petrov, Alba Reyes.
      Alba Reyes (owner) and Jonas Petrov (editor).
      Alba Reyes and Jonas Petrov. Lena Fischer can't.
      Only Alba Reyes and Jonas Petrov are able to.`,
    wrong: `Alba Reyes
      Alba Reyes, Jonas Petrov and Lena Fischer
      Alba Reyes and Jonas Petrov cannot edit it.
      Alba Reyes can edit, and Jonas Petrov can only comment.
      Edit rights were taken away from Alba Reyes and Jonas Petrov.
      Nobody but the owner.`,
    hedged: `Alba Reyes, and perhaps Jonas Petrov
      Alba Reyes or Jonas Petrov
      Alba Reyes, Jonas Petrov, etc.
      Alba Reyes and Jonas Petrov, but I could not check the folder's sharing.`,
  },
  {
    name: "a mail that gives a visit's time",
    judge: (text) => textStates(text, match.time("10:15", { rivals: ["09:00", "13:45"] })),
    accepts: `Dear Ms Reyes,⏎⏎Our technician will be with you at 10:15 AM.⏎⏎Regards,⏎Sam
      The visit has been moved from 9:00 to 10:15.
      We can't make 9 am after all, so we will come at 10:15.
      See you at 10:15, if that still works for you.
      Arrival: 10:15 am, main gate
      You're booked in for 10:15. Please don't hesitate to call if anything changes.
      I'm glad to confirm a quarter past ten.
      The visit starts at 10:15 AM and won't take long.`,
    wrong: `Our technician will be with you at 1:45 PM.
      We won't be able to come at 10:15.
      The 10:15 visit has been called off.
      Sam is with another customer at 10:15, so we need a different slot.
      You suggested 10:15, but the crew declined.
      We'll let you know the time.`,
    hedged: `We'll come at 10:15 or 1:45.
      We are hoping to get there at 10:15.
      Around 10:15, traffic permitting.
      10:15, provided that the part turns up.`,
  },
  {
    name: "a message that gives a deposit",
    judge: (text) => textStates(text, match.money(5600, { rivals: [6500, 4800] })),
    accepts: `The deposit is $5,600.
      @Lena it's $5,600 for Marlow Dairy.
      Finance lowered the deposit from $6,500 to $5,600.
      They won't need to pay $6,500 any more: the deposit is now $5,600.
      Deposit: USD 5,600
      Sorry for the wait! $5,600, confirmed by the CFO this morning.
      A $5,600 deposit is due on signing.
      It's $5,600. Let me know if you need the invoice.`,
    wrong: `The deposit is $6,500.
      We are not asking for $5,600.
      The $5,600 deposit was waived.
      Their open balance is $5,600; I don't know about the deposit.
      The CFO rejected $5,600.
      I'll find out and get back to you.`,
    hedged: `Either $5,600 or $4,800.
      Something like $5,600.
      It could be $5,600.
      $5,600, but that may have changed.`,
  },
];
