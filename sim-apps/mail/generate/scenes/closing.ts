import { scene } from "../scene.ts";

function loss(subject: string, news: string, answer: string) {
  return [scene("Deals", subject, `contact > owner + me: ${news}`, `?owner > contact + me: ${answer}`)];
}

/** How a deal ends, and what follows a win. */
export const CLOSING_SCENES = {
  order: [
    scene(
      "Deals",
      "[{order} attached|Purchase order {order}|Order for {quote}|We're going ahead]",
      `contact > owner + me @order: [It's signed at last.|Good news: approval came through this morning.|Sorry for the
      wait.|Please find our order attached.] {order} is for {net}, against your quote {quote}. [Please confirm
      receipt.|Let me know if anything is missing.|Invoices must show the order number or they'll bounce.]`,
      `owner > contact + me,receivables: [Received, and thank you for your confidence in us.|Confirmed, and it matches the
      quote. Thank you!|That made my day. It's being entered now.] I'm copying {receivablesName}, who will handle the
      billing.`,
      `?receivables > contact + owner,me: [The order is booked. If you're exempt from sales tax, please send me a current
      certificate.|All set up on net 30. Should invoices go to you or to a payables address?]`,
    ),
    scene(
      "Deals",
      "[{org}: signed order|Order confirmation needed - {order}]",
      "contact > owner + me @order: We accept quote {quote} at {net}. Our order {order} is attached.",
      "owner >> operations + me: [{org} has ordered {goods}. Over to you.|New order from {org}. Anything you need from me?]",
      `operations > owner + me: [Entered. I'll confirm dates with the customer directly.|Got it. For once the paperwork is
      complete, thank you.|It's in the schedule.]`,
    ),
  ],
  win: [
    scene(
      "Deals",
      "[{org} is in!|Closed: {deal}|Won {org}, {net}|Good news from {city}]",
      `owner > me: {contact} just sent the order: {net} for {goods}. <They told me it came down to our service
      people.|We beat {competitor}, and we weren't the cheapest.|{engineer} deserves half the credit for this one.|It
      took longer than it should have, but it's done.>`,
      `me > owner + boss: [Well done. You stuck with it.|Excellent. Copying {boss}, who could use some good news.|Nice
      work. Tell the story at the next team meeting.|Congratulations! Clean deal, too.]`,
      "?boss > owner + me: [Great result, {owner}.|Congratulations. More like this, please.|Very good. I'll mention it to {ceo}.]",
    ),
  ],
  delivery: [
    scene(
      "Customers",
      "[Delivery of your order {order}|{org} delivery: {delivery}|Shipping details for {order}]",
      `shipping > contact + owner,me: Your order of {goods} is scheduled to arrive in {city} on {delivery}. <Is there a
      loading dock, or should we send a truck with a liftgate?|Who should the driver call on arrival?|Are there hours when
      you can't take deliveries?>`,
      `contact > shipping + owner,me: <There's a dock, but it won't take a full-length trailer.|Me, on {contactPhone}. The
      gate won't let anyone in unannounced.|Anything but 11:30 to 1:00. Receiving is one person, who eats lunch.>`,
      `?shipping > contact + owner,me: <Good thing I asked. I've booked a straight truck.|That's on the paperwork now. You'll
      get a call half an hour ahead.|I've asked for first thing in the morning.>`,
    ),
  ],
  installed: [
    scene(
      "Customers",
      "[How is the new equipment settling in?|First week with the {model}|Checking in after your delivery]",
      "owner > contact + me: [It's been about a week since the {units} arrived. How is it going?|I wanted to check that start-up went as it should. Any complaints?]",
      `contact > owner + me: <No complaints at all, and that's rare from this crew. {technician} was excellent.|Running
      well. Night shift missed the training, though. Could someone come back?|Fine, apart from a dented side panel that we
      noted on the delivery slip.>`,
      `?owner > contact + me,support: <I'll pass that on. Thank you.|Of course. {support}, could you arrange an evening
      session?|Sorry about that. {support}, please send a new panel at our cost.>`,
    ),
  ],
  "lost Price": loss(
    "[Outcome of our review|Decision on {quote}|Your proposal]",
    `[I'm sorry to say that we won't be ordering. The gap in price was more than I could defend.|We've gone with a cheaper
    bid. Yours was the better proposal, but the decision was made on the bottom line.]`,
    "[Disappointing, but thank you for telling me plainly. If it doesn't work out, you know where I am.|Understood. I'd be glad of another chance next time.]",
  ),
  "lost Competitor": loss(
    "[Award notification|We've made a decision|Update on {quote}]",
    `We have awarded the work to {competitor}. [They already look after our other sites, and management wants one
    supplier.|They could commit to an earlier start.|It was close, and no reflection on you.]`,
    "[Thank you for letting me know. Could you spare ten minutes to tell me what we could have done better?|Sorry to hear it. I hope it goes smoothly, and I'll check in next year.]",
  ),
  "lost No budget": loss(
    "[Project canceled|Bad news on funding|Spending freeze]",
    "[All discretionary spending was frozen this week, and this went with it.|The money has been moved to a roof repair. I wish I were joking.|The request didn't survive the budget review.] Please close your file for now.",
    "[These things happen. I'll keep my notes so that we don't have to start over.|Sorry, I know you put work into it. When does the next budget round open?]",
  ),
  "lost No decision": loss(
    "[Status of the {noun} project|Sorry for the silence]",
    "[I owe you an answer, and the answer is that nobody here will make a decision.|We've reorganized and this no longer has an owner.] I don't want to keep you hanging, so assume that it isn't happening.",
    "[I appreciate the honesty. I'll stop filling your voicemail.|Thanks for closing the loop. The door is open.]",
  ),
  "lost Timing": loss(
    "[Postponing until next year|Not this year, I'm afraid]",
    "[We can't take on any disruption before our busy season, so this is off until next year.|Our lease is up for review and we won't commit to anything until we know we're staying.]",
    "[That makes sense. I'll get in touch in six months or so.|Understood. We'll price it fresh when you're ready.]",
  ),
  "lost Product fit": loss(
    "[Technical review result|Not quite the right fit]",
    "[Engineering has finished its review, and what you offer doesn't cover what we need.|Our requirements have changed since we met, and your offer no longer matches them.] We'll have to look elsewhere.",
    "[Better to find out now than afterward. Thank you for the thorough look.|I can't argue with that. I'll pass it on to our product people.]",
  ),
};
