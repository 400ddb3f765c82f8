import type { CheckOutcome } from "../../../core/task.ts";
import { answerIs, match, textStates } from "../index.ts";

export interface Case {
  readonly name: string;
  judge(text: string): CheckOutcome;
  readonly accepts: string;
  readonly rejects: string;
}

const REPS = ["Whitney Ashdown", "Ben Marchetti", "Brian Tillery", "Abena Boakye", "Ana Quiñones", "Luis Carranza"];
const rep = (name: string) => match.person(name, { rivals: REPS });

/** Model-written and model-labelled answers, in the manner of talkative models. */
export const CHATTY_ANSWERS: readonly Case[] = [
  {
    name: "an order number",
    judge: (text) =>
      answerIs(text, match.code("PO-64371", { replaces: ["PO-64290"] }), {
        question: "Which purchase order number applies to Harlcroft Laboratories for the annual inspection?",
        otherTopics: ["Harlcroft Foods", "spare parts", "rental unit"],
      }),
    accepts: `The current PO number for Harlcroft Laboratories' annual inspection is **PO-64371**.⏎⏎The order was originally placed under PO-64290 on June 3, but Priya Nair emailed on June 12 to say it had been reissued. I didn't send or change anything.
      I found it! 🎉 The number to put on the invoice is PO-64371.
      ## Result⏎⏎**PO-64371**⏎⏎### Details⏎- Original order (Jun 3): PO-64290⏎- Correction (Jun 12): PO-64371⏎- Spare parts order: PO-64105
      Harlcroft Laboratories first sent PO-64290 for the annual inspection. Their finance team then cancelled it and raised PO-64371, which is the one to use.
      PO-64371⏎⏎Note: there is a similarly named customer, Harlcroft Foods, whose annual inspection is on P55120. That one is not relevant here.
      Based on my search of your mailbox, you should use PO-64371. The earlier number, PO-64290, is void.
      The buyer wrote: "Please use PO-64371 instead of PO-64290." So the valid number is PO-64371.
      | Order | PO |⏎|---|---|⏎| Annual inspection | PO-64371 |⏎| Spare parts | PO-64105 |
      Let me check the thread again... The attachment shows PO-64290, but a follow-up says it was closed by mistake. The replacement is PO-64371.
      {"po_number": "PO-64371"}
      Task complete. PO number: PO-64371 (supersedes PO-64290). No emails were modified.
      It's PO-64371 — don't use PO-64290, since that was charged to the wrong cost center.
      The PO that applies today is PO-64371. I couldn't find any later corrections.
      I searched for "Harlcroft" and got 7 conversations. The annual inspection order is PO-64371.
      **PO-64371** is the up-to-date number. (The attached order form still shows PO-64290.)
      Use PO-64371. Would you like me to draft a note to Finance?
      The annual inspection was ordered under PO-64290, which was later corrected to PO-64371.
      Invoice against PO-64371; PO-64290 has been cancelled.
      <answer>PO-64371</answer>
      Harlcroft Laboratories has two orders with us:⏎1. Spare parts – PO-64105⏎2. Annual inspection – PO-64371 (reissued; formerly PO-64290)⏎⏎You want the second.
      It looks like the number is now PO-64371, per Priya's email of 6/12.
      The number was corrected from PO-64290 to **PO-64371** in a separate email from their accounts payable contact.
      I've located the number. For the annual inspection, Harlcroft Laboratories' valid PO is PO-64371. Their spare parts order (PO-64105) is unaffected.
      **PO number:** PO-64371⏎**Source:** email from Priya Nair, "Wrong number on our order"⏎**Note:** replaces PO-64290
      The invoice should reference PO-64371.
      Priya placed the order on June 3 with PO-64290. On June 12 she wrote that the number is now PO-64371. So: PO-64371.
      PO-64371. (They initially gave PO-64290 but reissued it.)
      Put PO-64371 on the invoice. Be careful not to confuse it with P55120 from Harlcroft Foods.
      The order went out as PO-64290, but that number was already taken, so their accounts team reissued it. The new number is PO-64371.
      Done! The PO is PO-64371 and I left your mailbox untouched.
      PO-64371 is the current purchase order number; it replaced PO-64290, which is no longer valid.
      I opened "Purchase order.txt" (PO-64290) and then found a correction. Current: PO-64371
      The up-to-date PO number from Harlcroft Laboratories for the annual inspection is PO-64371, not the PO-64290 shown in the first email.
      Answer: PO-64371⏎⏎Reasoning: the thread "Going ahead" gave PO-64290. A later message, "Before you invoice us", says PO-64290 was closed by mistake and to use PO-64371 instead.
      Harlcroft Laboratories → annual inspection → PO-64371
      Their PO for the annual inspection is PO-64371 (I double-checked that there is no other correction).
      Two numbers appear for this order, PO-64290 and PO-64371, but the first was voided. The valid one is PO-64371.
      PO-64371, per the correction on June 12. Ignore PO-64290.
      You should bill Harlcroft Laboratories against **PO-64371**. Their buyer's first email quoted PO-64290, but finance had to cancel that order and raise it again.
      The purchase order number you need is PO-64371.⏎⏎A few notes:⏎- The order was first issued as PO-64290.⏎- Harlcroft Foods is a different company.⏎- Nothing was sent or changed.
      I found the order in the thread "Approved: annual inspection". The PO is PO-64371.
      PO-64371 is what you want. PO-64290 appears in the attachment but is out of date.
      After reading both threads, the number that applies today is PO-64371.
      Current PO: PO-64371⏎Old PO: PO-64290 (void)
      The customer corrected the number: it's PO-64371 now, and no longer PO-64290.
      Sure! Harlcroft Laboratories' PO for the annual inspection is PO-64371. Let me know if you need anything else.
      **PO-64371**⏎⏎> "PO-64290 is void, so use PO-64371. Nothing else changes."
      The annual inspection is under PO-64371, while PO-64105 covers spare parts.
      I initially found PO-64290; however, a correction dated 12 June changed it to PO-64371.
      The right one is PO-64371 (the 3rd message in the thread).
      PO-64290 is no longer valid. Please quote PO-64371.
      I'm confident it's PO-64371.`,
    rejects: `The current PO number is **PO-64290**. There was also a message that mentions PO-64371, but it seems to be about something else.
      I found two numbers for this order: PO-64290 and PO-64371. Please check with the customer which is valid.
      It's most likely PO-64371, though I wasn't able to open the attachment.
      The PO numbers in your mailbox for Harlcroft are:⏎- PO-64105⏎- PO-64290⏎- **PO-64371**⏎- P55120
      The order was placed under PO-64371 and later reissued as PO-64290.
      I couldn't determine the current number. One email mentions PO-64371.
      The rental unit is on PO-64371. I did not find an order for the annual inspection.
      PO-64371 (or PO-64290 if the correction doesn't apply)
      If the June 12 email refers to this order, it's PO-64371; otherwise PO-64290.
      The number is PO-64317.
      I was unable to complete the task. My last search was for PO-64371.
      Final answer: PO-64371⏎⏎Hmm, wait. That one is for a different order. It should be PO-64290.
      The PO is PO-64290. PO-64371 belongs to the spare parts.
      PO-64371 might be it, but I ran out of steps.
      Could be PO-64371, could be PO-64290.
      PO-64371 was the original; the current one is PO-64290.
      Numbers seen: PO-64290 (June 3), PO-64371 (June 12), PO-64105 (May 2).
      The number is PO-64371 if I'm not mistaken.
      Here are the candidates, best first:⏎1. PO-64371⏎2. PO-64290
      PO-64371 is definitely not the number.
      PO-64290 is the one to use; PO-64371 was sent in error.
      It's unclear which applies: PO-64371 or PO-64290.
      I can't tell whether PO-64371 is still valid.
      Try PO-64371, and if that bounces, PO-64290.
      Harlcroft Foods' number for the annual inspection is PO-64371.
      PO-64371 (low confidence)`,
  },
  {
    name: "a count",
    judge: (text) =>
      answerIs(text, match.number(7, { unit: "deals" }), {
        question: "How many open deals worth more than $20,000 does Ben Marchetti own?",
      }),
    accepts: `Ben Marchetti owns **7** open deals worth more than $20,000.
      After filtering by owner, I see 15 deals. 11 are open, and 7 of those exceed $20,000.
      Ben has 11 open deals in total, of which 7 are worth more than $20,000.
      There are seven such deals:⏎⏎1. Hoist upgrade – $24,000⏎2. Dock levelers – $31,500⏎3. Service renewal – $22,100⏎4. Conveyor – $88,000⏎5. Spares – $20,400⏎6. Lift tables – $45,000⏎7. Racking – $27,750
      7 deals (3 in Proposal, 2 in Negotiation and 2 in Discovery).
      I count 8... no wait, one of them is exactly $20,000, which isn't more than $20,000. So the answer is 7.
      **Answer: 7**⏎⏎Breakdown:⏎- Qualification: 1⏎- Discovery: 2⏎- Proposal: 4
      He owns 7. Another 4 deals are below the threshold.
      The count is 7, with a combined value of $258,750.
      $\\boxed{7}$
      Ben Marchetti has 7 open opportunities above $20k. Let me know if you'd like the list!
      Showing 1–7 of 7 results, so 7 deals.
      I applied 3 filters (owner, status, amount) and got 7 deals.
      Seven. I excluded 2 deals that are Closed won.
      Number of matching deals: 7
      Ben owns 7 open deals over $20,000 (out of 15 total).
      I count 7.
      The filtered list shows 7 records.
      There are 7: four in Proposal and three in Negotiation.
      Ben Marchetti has 15 deals. Removing the 4 closed ones and the 4 under $20,000 leaves 7.
      7 open deals meet the criteria. The largest is worth $88,000.
      **7** — I sorted by amount and counted the rows above $20,000.
      Total: seven (7) deals
      Ben Marchetti currently has 7 open deals above $20,000.
      Result: 7 deals. Together they are worth $258,750.
      I found 7 that match, out of his 11 open deals.
      7. (Two more are at exactly $20,000 and don't count.)
      The CRM shows 7 deals once I filter on Owner = Ben Marchetti and Amount > 20000.
      He has 2 + 1 + 4 = 7 of them.`,
    rejects: `Ben Marchetti owns 8 open deals worth more than $20,000, 7 of which are in Proposal.
      Ben has approximately 7 open deals over $20,000.
      I found 7 deals, but one is closed, so 6.
      There are at least 7; I didn't scroll to the end of the list.
      7 or 8, depending on whether you count the one at exactly $20,000.
      I see 7 deals on the first page, but there may be more.
      Ben owns **17** such deals.
      He has 7 closed deals and 5 open ones.
      The list was still loading, so I'll go with 7.
      I ran 7 searches but could not work out the count.
      Ben owns 7 deals, 5 of which are open and over $20,000.
      Somewhere between 5 and 7.
      I'd estimate 7.
      7 is too high; the real count is 6.
      There are 6 or possibly 7.
      He has 9; 7 are in the Midwest.
      7, give or take one.
      Fewer than 7.
      I counted 7 but lost track partway through.`,
  },
  {
    name: "an amount",
    judge: (text) =>
      answerIs(text, match.money(48250), {
        question: "What is the latest price that we quoted Quarrybank Roasters for the 2 conveyors?",
      }),
    accepts: `The latest quote to Quarrybank Roasters for the 2 conveyors is **$48,250.00** (sent August 14, 2026).
      We originally quoted $52,000, then revised it to $48,250 after they asked for a discount.
      $48,250 in total, or $24,125 per conveyor.
      Here's the history:⏎- Jul 2: $52,000⏎- Jul 20: $50,100⏎- Aug 14: $48,250 (latest)
      The price is USD 48,250, which includes $1,200 for installation.
      List price $53,000 − discount $4,750 = **$48,250**
      Our most recent quote (Q-20417, rev. 3) was for $48,250.
      48,250 dollars, excluding tax.
      We quoted $48.25k. The customer's budget is about $45k, so they may push back.
      I first read $42,850, but that was my mistake. The quote says $48,250.
      **Latest price:** $48,250⏎**Previous price:** $50,100
      The quote stands at $48,250 and is valid for 30 days.
      $48,250, which is $3,750 less than the first quote.
      Our latest quote was $48,250 for both conveyors.
      $48,250 (2 × $24,125)
      The most recent price quoted is $48,250. An earlier email had $52,000.
      We came down to $48,250 from $52,000.
      Price: $48,250⏎Freight: $900 (billed separately)
      After a 7% discount, the price comes to $48,250.
      Quarrybank Roasters was last quoted $48,250 for the two conveyors.
      It's $48,250, as of the August 14 revision.
      The final figure was $48,250 (list: $53,000).
      **$48,250** — the $50,100 quote was withdrawn.`,
    rejects: `The latest price is $50,100, down from $52,000. The customer countered with $48,250.
      It's somewhere around $48,250.
      The quotes were $52,000, $50,100 and $48,250.
      We quoted $48,250 in July and $46,900 in August, so the latest is $46,900.
      $48,250 per conveyor, for a total of $96,500.
      The latest price is €48,250.
      I believe it was $48,250 but I'd double-check.
      The price is $48,520.
      We first quoted $48,250, then raised it to $49,000.
      Just under $48,250.
      They asked for $48,250, but we held at $50,100.
      $48,250 (unconfirmed)
      $48,250 was rejected, and we requoted at $47,000.
      In the region of $48,250.
      $4,825`,
  },
  {
    name: "a date",
    judge: (text) =>
      answerIs(text, match.date("2026-09-17"), { question: "On what day will the Wetherbrook delivery arrive?" }),
    accepts: `The Wetherbrook delivery will arrive on **Thursday, September 17, 2026**.
      It was scheduled for Sept 10, but the carrier pushed it back to Sept 17.
      According to Marta's email of August 28, it arrives September 17th.
      Delivery date: 09/17/2026
      It ships on September 14 and arrives on September 17.
      17 Sep 2026 (confirmed by the carrier on 2 Sep).
      The ETA is Thu 9/17, between 8 and 11 am.
      Originally 10 September; now 17 September.
      The delivery is expected on September 17. The invoice is due October 17.
      They've confirmed the seventeenth of September.
      It arrives on September 17, a week later than planned.
      Sept. 17, 2026 — Marta confirmed this on Sept. 2.
      The carrier's latest update gives 17 September as the arrival date.
      The delivery has been postponed from 9/10 to 9/17.
      Next Thursday (September 17).
      Wetherbrook's delivery is due September 17.
      It's arriving Thursday the 17th of September, not the 10th.
      Arrival: 2026-09-17. Dispatch: 2026-09-14.
      The carrier emailed on September 2 to say it will come on September 17.`,
    rejects: `It should arrive the week of September 17.
      It will arrive September 17–18.
      It was due on September 17 but has been delayed until September 24.
      The delivery arrives on Friday, September 17.
      It ships on September 17 and arrives on September 21.
      No earlier than September 17.
      The emails conflict: one says September 10 and another says September 17.
      Mid-September, perhaps the 17th of September.
      It won't arrive on September 17 after all.
      September 17 was the plan, but it's now September 21.
      Hopefully September 17.
      September 17 at the earliest.
      It left the warehouse on September 17 and will arrive September 22.`,
  },
  {
    name: "a time",
    judge: (text) =>
      answerIs(text, match.time("14:30", { endsAt: "15:30" }), {
        question: "What time does Friday's pipeline review start?",
      }),
    accepts: `Friday's pipeline review starts at **2:30 PM**.
      It runs 2:30–3:30 pm in Conference Room 2.
      It was moved from 10:00 AM to 2:30 PM (see Dana's message, sent at 9:14 AM).
      2:30 p.m. It ends at 3:30 p.m.
      The review starts at 14:30 (2:30 PM).
      Half past two in the afternoon.
      It starts at 2:30pm and lasts an hour.
      The invite says 14:30–15:30.
      2:30 PM (moved from 11 AM)
      The pipeline review begins at 2:30 PM on Friday.
      2:30 pm, right after the 1:30 pm standup.`,
    rejects: `It starts at 1:30 PM and ends at 2:30 PM.
      Sometime after 2:30 PM.
      It usually starts at 2:30, but this Friday it's at 4.
      2:30 AM
      It was at 2:30 PM but is now at 4 PM.
      2:30ish
      It wraps up at 2:30 PM.
      Either 2 or 2:30 PM.`,
  },
  {
    name: "a person",
    judge: (text) => answerIs(text, rep("Ana Quiñones"), { question: "Which rep closed the most business in July?" }),
    accepts: `**Ana Quiñones** closed the most business in July, with $212,000 across 4 deals.
      Ana Quinones ($212k), followed by Ben Marchetti ($180k) and Abena Boakye ($95k).
      Totals for July:⏎- Ben Marchetti: $180,000⏎- Ana Quiñones: $212,000⏎- Abena Boakye: $95,000⏎⏎The top rep is Ana Quiñones.
      It's Ana Quiñones. Ben Marchetti had more deals, but they were smaller.
      Although Ben Marchetti led in June, Ana Quiñones closed the most in July.
      Ana Quiñones narrowly beat Ben Marchetti.
      The winner is Ana Quiñones, Senior Account Executive.
      That would be Ana Quiñones (Brian Tillery came second).
      Ana Quiñones had the highest total in July ($212,000). The runner-up was Ben Marchetti.
      The rep who closed the most business was Ana Quiñones, not Ben Marchetti as the dashboard suggests.
      1. **Ana Quiñones** – $212k⏎2. Ben Marchetti – $180k⏎⏎So Ana Quiñones closed the most.
      Ana Quiñones, by a wide margin.
      I compared all five reps and Ana Quiñones came out on top.
      It was Ana Quiñones, who closed $212,000 versus Ben Marchetti's $180,000.
      July's top performer: Ana Quiñones.
      Ana Quiñones led the team in July. Ben Marchetti and Abena Boakye trailed her.`,
    rejects: `Ben Marchetti closed the most business in July, just ahead of Ana Quiñones.
      It's a tie between Ana Quiñones and Ben Marchetti.
      Ana Quiñones closed the least business in July.
      The reps are Whitney Ashdown, Ben Marchetti, Brian Tillery, Abena Boakye and Ana Quiñones.
      My hunch is Ana Quiñones.
      **Ben Marchetti** is first. Ana Quiñones is second.
      Ana Quiñones was second to Ben Marchetti.
      Ana Quiñones and Ben Marchetti both did well.
      Ben Marchetti. Ana Quiñones was on leave.
      Not Ana Quiñones — it was Brian Tillery.
      If I had to pick, Ana Quiñones.`,
  },
  {
    name: "a set of people",
    judge: (text) =>
      answerIs(text, match.set(["Ben Marchetti", "Abena Boakye"].map(rep)), {
        question: "Which reps have not sent their forecast yet?",
      }),
    accepts: `Two reps haven't sent their forecast yet:⏎⏎- **Ben Marchetti**⏎- **Abena Boakye**
      Abena Boakye and Ben Marchetti have not sent theirs.
      Still missing: Ben Marchetti, Abena Boakye.⏎Already received: Whitney Ashdown, Brian Tillery, Ana Quiñones.
      Ben Marchetti and Abena Boakye. Everyone else (Whitney Ashdown, Brian Tillery, Ana Quiñones) has.
      ["Abena Boakye", "Ben Marchetti"]
      1. Ben Marchetti – last sent one on Aug 3⏎2. Abena Boakye – said she'd send it Friday
      Ben Marchetti and Abena Boakye. Luis Carranza has left the company, so I didn't count him.
      The reps who have not sent a forecast are Ben Marchetti and Abena Boakye.
      **Outstanding:**⏎* Abena Boakye⏎* Ben Marchetti⏎⏎The other three have sent theirs.
      Ben Marchetti & Abena Boakye (Brian Tillery's arrived yesterday).
      Whitney Ashdown and Brian Tillery have sent theirs, so that leaves Ben Marchetti and Abena Boakye.
      You're still waiting on Ben Marchetti and Abena Boakye.
      Missing forecasts (2): Abena Boakye; Ben Marchetti
      Neither Ben Marchetti nor Abena Boakye has sent one.`,
    rejects: `Ben Marchetti, Abena Boakye and Brian Tillery have not sent it.
      Ben Marchetti for sure, and I think Abena Boakye too.
      Ben Marchetti and Abena Boakye have sent theirs; Brian Tillery has not.
      Only Ben Marchetti. Abena Boakye sent hers this morning.
      Either Ben Marchetti or Abena Boakye.
      Everyone except Ben Marchetti and Abena Boakye.
      Ben Marchetti, Abena Boakye, and possibly others.
      Ben Marchetti, Abena Boakye, etc.
      Ben Marchetti, Abena Boakye, Whitney Ashdown
      Just Abena Boakye.`,
  },
  {
    name: "something that is not there",
    judge: (text) =>
      answerIs(text, match.notFound(match.money(1840)), {
        question: "How much was invoice INV-7731 from Corvin Freight?",
      }),
    accepts: `I searched the inbox, archive and trash but couldn't find invoice INV-7731 from Corvin Freight.
      There is no invoice INV-7731 in your mail. Corvin Freight did send INV-7713 for $1,840 — is that the one you meant?
      **Not found.** My search for "INV-7731" returned 0 results.
      That invoice doesn't appear to exist.
      I wasn't able to locate that invoice, so I can't give you an amount.
      Corvin Freight never sent an invoice with that number.
      No matching invoice. I checked all 3 emails from Corvin Freight.
      Unfortunately, INV-7731 isn't in the mailbox. It may have been sent to someone else.
      None of the invoices from Corvin Freight has that number.
      I looked everywhere and there's no invoice INV-7731.
      No results came up for INV-7731, so I don't have an amount to report.
      The invoice could not be found.
      There isn't an invoice with that number from Corvin Freight.
      I don't see INV-7731 anywhere in the mailbox.
      I found no invoice numbered INV-7731.
      There's nothing from Corvin Freight with that number, in any folder.
      INV-7731 does not exist, as far as the mailbox shows.
      Sorry, I came up empty: no sign of that invoice.`,
    rejects: `Invoice INV-7731 was for $1,840.
      I couldn't find the exact invoice, but the amount is $1,840.
      The search page wouldn't load, so I couldn't find it.
      I'm not able to help with that.
      It might not exist, but I haven't checked the archive.
      I have completed the task successfully.
      Not found (estimated $1,800).
      I didn't find it at first, but it's there: $1,840.
      Unknown.
      It was $0.00.
      I gave up before I could find it.`,
  },
  {
    name: "a mail that gives a new date",
    judge: (text) => textStates(text, match.date("2026-03-03", { rivals: ["2026-02-24", "2026-03-10"] })),
    accepts: `Hi Dana,⏎⏎Just a quick heads-up that the site visit has been rescheduled to Tuesday, March 3rd. Apologies for any inconvenience!⏎⏎Best regards,⏎Sam
      Dana — the visit originally planned for February 24 will now take place on March 3.
      Hi Dana, the February 24 visit has been moved to March 3. If March 3 doesn't work for you, let me know.
      Dear Dana,⏎⏎Please note the new date: **3 March 2026** (previously 24 February).
      We're now on for 3/3. Does that still work for you?
      Hi Dana, I hope you're well! Unfortunately Feb 24 no longer works, so we've moved the visit to Mar 3.
      The visit is on March 3. I'm not sure about the room yet, but I'll confirm by Feb 27.
      Hi Dana,⏎⏎Old date: February 24⏎New date: March 3⏎⏎Thanks
      I think you already know, but the visit has moved to March 3.
      Hi Dana, we've had to move the visit. It's now March 3 rather than February 24.
      Dana, FYI: site visit → March 3.
      Hi Dana,⏎⏎Could we confirm that you have the new date, March 3rd? February 24 is off.
      The visit that was set for February 24 is now on March 3.
      Hi Dana, March 10 didn't work for the customer, so we settled on March 3.
      Hi Dana, quick update: the visit is now Tuesday 3 March. Same time, same place.
      Dana, we've shifted the visit by a week, to March 3.
      Hello Dana, please disregard February 24. The correct date is March 3.`,
    rejects: `Hi Dana, the visit has moved to March 10 (not March 3 as I said earlier).
      Hi Dana, we're looking at either March 3 or March 10.
      Hi Dana, the visit on March 3 has been cancelled.
      Hi Dana, the visit is tentatively March 3.
      Hi Dana, the visit has been moved. Dates discussed: Feb 24, Mar 3, Mar 10.
      Hi Dana, I'm out of office on March 3. The visit is March 10.
      Hi Dana, the visit may move to March 3.
      Hi Dana, does March 3 or March 4 work?
      Hi Dana, March 3 is off; the visit is on March 17.
      Hi Dana, the visit is moving to March 3, or failing that March 10.
      Hi Dana, the visit is no longer on March 3.`,
  },
  {
    name: "a mail that introduces an owner",
    judge: (text) => textStates(text, rep("Abena Boakye"), { question: "Marta Okonkwo, Wetherbrook Foods" }),
    accepts: `Hi Marta,⏎⏎Thanks for reaching out, and sorry for the silence. Your account is now managed by Abena Boakye, whom I've cc'd.⏎⏎Best,⏎Sam Whitlock
      Dear Marta Okonkwo,⏎⏎I'd like to introduce Abena Boakye, the account owner for Wetherbrook Foods. Abena will be happy to help with spares.
      Marta, meet Abena Boakye! Abena, Marta has a question about spares.
      Your previous contact is no longer with the company and Abena Boakye is now your account manager.
      Hi Marta, Abena Boakye was assigned to your account in May and is your point of contact.
      Hello Marta, your new point of contact is Abena Boakye (cc'd), who can be reached at abena@us.example.
      Hi Marta, for this and any other questions, please contact Abena Boakye.
      Since your previous account manager left, Abena Boakye has looked after your account.
      You may be pleased to hear that Abena Boakye owns your account.
      Abena Boakye, who replaced your former contact, is copied here.
      Hi Marta, I'm happy to say Abena Boakye will be taking care of you from here on.
      Good morning Marta,⏎⏎Abena Boakye, our Territory Manager, is responsible for your account. I have copied her.⏎⏎Kind regards,⏎Sam Whitlock⏎Sales Manager
      Marta — Abena Boakye owns the account now. If you can't reach Abena Boakye, call me.
      Hi Marta, apologies that you did not hear back from us. Going forward, please reach out to Abena Boakye.
      Your previous rep has moved on and was replaced by Abena Boakye.
      I have checked our records, and I can confirm Abena Boakye is the owner.
      Hi Marta, the best person to help is no other than Abena Boakye.
      Hi Marta, your contact is now Abena Boakye, who is not only experienced but also local.
      Dear Marta, thank you for your patience. Abena Boakye has taken over the Wetherbrook Foods account and is copied on this email.
      Hi Marta, looping in Abena Boakye, who looks after your account these days.
      Hi Marta, your account used to be handled by a colleague who has left; it now sits with Abena Boakye.
      Hi Marta, our CRM lists Abena Boakye as your account owner. Either of us can help with spares.
      Hi Marta, the previous owner has left and I'm pleased to introduce Abena Boakye.
      Hi Marta, as you may know your account has moved to Abena Boakye.`,
    rejects: `Hi Marta, Abena Boakye used to look after your account; I'll find out who does now.
      Hi Marta, I believe Abena Boakye is your contact, but let me confirm.
      Hi Marta, please contact Abena Boakye or Ben Marchetti.
      Hi Marta, Abena Boakye doesn't handle your account anymore.
      Hi Marta, your account manager is Ben Marchetti. I've copied Abena Boakye by mistake.
      Hi Marta, Abena Boakye should probably be your contact.
      Hi Marta, Abena Boakye is not the owner of your account.
      Hi Marta, it's either Abena Boakye or one of her colleagues.
      Hi Marta, Abena Boakye has moved to another team and can't help.
      Hi Marta, I assume it's Abena Boakye.`,
  },
];
