import { answerIs, match, textStates } from "../index.ts";
import type { Case } from "./chatty-answers.ts";

const STAFF = ["Ines Duarte", "Karl Brandt", "Mei Tanaka", "Omar Haddad", "Ruth Okafor"];
const person = (name: string) => match.person(name, { rivals: STAFF });
const RETURNS = ["RMA-7302", "RMA-7320", "RMA-6954"];

/** Model-written and model-labelled: a fifth set, with refusals, conditions and questions in the negative. */
export const SERVICE_ANSWERS: readonly Case[] = [
  {
    name: "a budget that was decided",
    judge: (text) =>
      answerIs(text, match.money(8400, { rivals: [9600, 7200] }), {
        question: "What budget was finally decided for the Lindqvist demo day?",
      }),
    accepts: `$8,400
      The budget was set at $8,400.
      Karl asked for $9,600, but Ruth's final decision was $8,400.
      Ruth approved $8,400 on Tuesday, and nobody objected afterwards.
      I read the whole thread, including the edited messages.⏎⏎Answer: $8,400
      They ended up at 8,400 dollars after cutting the catering.
      $8,400 (the earlier $7,200 was withdrawn).
      The demo day has a budget of $8,400. I didn't change anything in the chat.
      Ruth turned down $9,600 and signed off on $8,400.
      Decided budget: USD 8,400.00`,
    rejects: `$9,600
      Karl floated $8,400, but Ruth would not approve it.
      The $8,400 proposal was rejected, and the thread ends there.
      Last year's demo day cost $8,400. This year's budget is still open.
      Ruth refused to sign off on $8,400.
      The venue alone quoted $8,400; I saw no decision on the budget.
      They cut it from $8,400 to $7,200.
      I couldn't get the thread to open.
      $8,400, assuming Ruth's message is the last one.
      It looks like it could be $8,400.
      I'd say $8,400, though I only skimmed the replies.
      $8,400 if the edit counts, otherwise $9,600.
      $8,400. I might have missed a later message, so please verify.`,
  },
  {
    name: "a return number",
    judge: (text) =>
      answerIs(text, match.code("RMA-7302", { rivals: RETURNS }), {
        question: "Which return number applies to the damaged conveyor at Holloway Foods?",
      }),
    accepts: `RMA-7302
      The return number is RMA-7302.
      Support first issued RMA-6954, then cancelled it and issued RMA-7302.
      Use RMA-7302 for the conveyor. RMA-7320 belongs to their labeller.
      It's RMA 7302, per Omar's mail of 3 June.
      I found it in the second message of the thread: **RMA-7302**.
      Holloway's conveyor goes back under RMA-7302, which hasn't been used yet.
      RMA-7302. I could not find any later correction.
      The conveyor was not returned under RMA-6954 in the end; the number that applies is RMA-7302.
      Return authorization for the damaged conveyor: RMA-7302`,
    rejects: `RMA-7320
      RMA-7302 was issued for the labeller. The conveyor has no return number.
      The RMA-7302 authorization has expired.
      They should stop using RMA-7302.
      I searched for RMA-7302 and got no hits.
      RMA-7302 came up, but the mail does not mention the conveyor.
      RMA-73021
      Omar replaced RMA-7302 with RMA-7320.
      RMA-7302 / RMA-7320
      My best bet is RMA-7302.
      RMA-7302, provided that nothing newer has come in.
      Possibly RMA-7302.
      It's RMA-7302, but I haven't read the rest of the thread.`,
  },
  {
    name: "a count of overdue invoices",
    judge: (text) => answerIs(text, match.number(6), { question: "How many of Brightwell's invoices are overdue?" }),
    accepts: `6
      Six invoices are overdue.
      Brightwell has 14 invoices, of which 6 are overdue.
      I filtered by customer and due date, which left 6 rows.
      Overdue: 6⏎Not yet due: 3⏎Paid: 5
      There are 6, not counting the disputed one.
      6 overdue invoices, the oldest from January.
      Seven are past their date, but one was paid yesterday, so 6 are overdue.
      The answer is 6.
      Brightwell hasn't paid 6 invoices that are past due.`,
    rejects: `7
      6 invoices are paid and 8 are overdue.
      Brightwell has 6 contacts. I did not find their invoices.
      The oldest invoice is 6 weeks overdue.
      I had counted 6 when the page stopped responding.
      None are overdue; all 6 were paid on time.
      16
      The filter would not apply, so I have no count.
      6 or 7
      About six.
      6, depending on how you treat the disputed one.
      6 on the first page; I didn't check the second.
      I make it 6, but I could easily have miscounted.`,
  },
  {
    name: "the day of an installation",
    judge: (text) =>
      answerIs(text, match.date("2026-09-17", { rivals: ["2026-09-10", "2026-09-24"] }), {
        question: "On which day will the installation at Pemberton take place?",
      }),
    accepts: `September 17, 2026
      Thursday, Sep 17
      The installation is scheduled for September 17.
      It slipped a week, from September 10 to September 17.
      Pemberton couldn't do September 10, so it is on September 17.
      Mei suggested September 17 and the customer confirmed it.
      The crew is booked for 17 September; they arrive at 8.
      Installation date: 2026-09-17
      It won't happen until September 17.
      The customer declined September 24 and accepted September 17.`,
    rejects: `September 24
      We offered September 17, which the customer turned down.
      The site is closed on September 17, so a new day is needed.
      The parts arrive on September 17. The installation has not been scheduled.
      They won't be installing on September 17.
      The September 17 installation was called off.
      Some time after September 17.
      September 17 didn't suit them, so it is September 24.
      September 17 or 24
      They are hoping to install on September 17.
      September 17, if the parts arrive in time.
      Tentatively September 17.
      September 17, although that message is old and things could have moved.`,
  },
  {
    name: "who owns an account",
    judge: (text) => answerIs(text, person("Mei Tanaka"), { question: "Who owns the Calloway account now?" }),
    accepts: `Mei Tanaka
      Mei Tanaka owns it.
      The account passed from Karl Brandt to Mei Tanaka in April.
      Owner: Mei Tanaka (Account Executive)
      Karl Brandt created the record, but the current owner is Mei Tanaka.
      According to the CRM it belongs to Mei Tanaka.
      That's Mei Tanaka's account.
      Mei Tanaka. She doesn't have any open deals there at the moment.
      Since Omar Haddad left, Mei Tanaka has looked after Calloway.
      I checked the account page, and the owner field shows Mei Tanaka.`,
    rejects: `Karl Brandt
      Mei Tanaka logged the last call, but the account has no owner.
      It was taken away from Mei Tanaka last month.
      Mei Tanaka gave it up in April.
      Ruth Okafor, who took over from Mei Tanaka.
      You could ask Mei Tanaka who owns it.
      The account isn't assigned to Mei Tanaka.
      I didn't find a Calloway account.
      Mei Tanaka or Karl Brandt
      Presumably Mei Tanaka.
      Mei Tanaka, unless it was reassigned recently.
      I would go with Mei Tanaka.
      Mei Tanaka seems the most likely.`,
  },
  {
    name: "who has not signed",
    judge: (text) =>
      answerIs(text, match.set([person("Ines Duarte"), person("Omar Haddad")]), {
        question: "Which team members have not signed the new travel policy?",
      }),
    accepts: `Ines Duarte and Omar Haddad
      - Omar Haddad⏎- Ines Duarte
      Ines Duarte and Omar Haddad have not signed.
      Signatures are missing from Ines Duarte and Omar Haddad.
      Two people: Omar Haddad, Ines Duarte.
      Ines Duarte and Omar Haddad have yet to sign it.
      Karl Brandt signed yesterday, which leaves Ines Duarte and Omar Haddad.
      Everyone has signed except Ines Duarte and Omar Haddad.`,
    rejects: `Ines Duarte
      Ines Duarte, Omar Haddad and Ruth Okafor
      Ines Duarte and Omar Haddad signed on Monday.
      The policy was written by Ines Duarte and Omar Haddad.
      Omar Haddad hasn't, but Ines Duarte has.
      Everybody has signed.
      Ines Duarte, and maybe Omar Haddad
      Ines Duarte and/or Omar Haddad
      Ines Duarte and Omar Haddad for a start; I didn't reach the end of the list.
      Probably Ines Duarte and Omar Haddad.`,
  },
  {
    name: "a mail that gives a delivery day",
    judge: (text) => textStates(text, match.date("2026-10-06", { rivals: ["2026-09-29", "2026-10-13"] })),
    accepts: `Hello Ines,⏎⏎Your order will be delivered on October 6.⏎⏎Kind regards,⏎Karl
      Delivery has moved from September 29 to October 6.
      We couldn't make September 29, I'm afraid. The truck now comes on October 6.
      Confirmed for Tuesday 6 October, unless you tell us otherwise.
      The delivery date is Oct 6, 2026. If that doesn't suit, let me know.
      Please don't forget to clear the dock for October 6.
      Good news: the machine arrives on October 6 and no signature is needed.
      Sorry that I didn't reply sooner. It ships to you on October 6.`,
    rejects: `Your order will be delivered on October 13.
      We are unable to deliver on October 6.
      The October 6 shipment has been postponed.
      Our warehouse is shut on October 6, so I'll send you another date.
      You asked for October 6, but the carrier said no.
      We will be in touch about a date.
      It will come on October 6 or October 13.
      We hope to deliver on October 6.
      It might just be ready to ship on October 6.
      October 6, subject to confirmation.`,
  },
  {
    name: "a message that gives a credit",
    judge: (text) => textStates(text, match.money(1270, { rivals: [1720, 950] })),
    accepts: `Your credit is $1,270.
      We've issued a credit note for $1,270.00, which you'll see on your next statement.
      The credit was corrected from $1,720 to $1,270.
      Finance didn't approve $1,720. You will receive $1,270.
      Credit: 1,270 USD
      You don't need to do anything: $1,270 will be credited automatically.
      A $1,270 credit has been applied to your account.
      Just heard back from Ruth, it's $1,270. Shout if you need anything else!`,
    rejects: `Your credit is $1,720.
      We cannot offer you a credit of $1,270.
      The $1,270 credit note was reversed.
      Your request for $1,270 has been denied.
      You still owe us $1,270, so there is no credit.
      A credit is on its way.
      It is $1,270 or $950, I'll check.
      You might end up getting $1,270.
      Roughly $1,270.
      It should be $1,270, but Finance has yet to confirm.`,
  },
];
