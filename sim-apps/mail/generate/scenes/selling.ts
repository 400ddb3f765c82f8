import { scene } from "../scene.ts";

/** A deal from first contact to its terms. `owner` may be the user, except in the reports to the user. */
export const SELLING_SCENES = {
  enquiry: [
    scene(
      "Deals",
      "[{Noun} inquiry|Looking at the {model}|New {units} for our {city} {site}|Request for information: {model}]",
      `contact > owner + me: <We're adding a second shift and what we have won't keep up|Our {site} is being extended
      this year|We've been renting for a year and it no longer makes sense|Capital budget came through, to everyone's
      surprise>, so I've been asked to price {goods}. [Could someone come and look at the space?|Who should I talk
      to?|What do you need from me to get started?]`,
      `owner > contact + me: [That would be me, and I'd like to see the {site} before I put a number on anything.|Glad
      to help. A walk-through usually saves a round of revisions later.|Good to hear from you. An hour on site will tell
      me most of what I need.] Would {visit} at {time} work?`,
      `?contact > owner + me: [That works. Ask for me at the front desk.|Fine. Bring safety shoes, we're strict about
      it.|It's on my calendar. Visitor parking is around the back, whatever your map says.|Yes. I'll have the drawings
      printed.]`,
    ),
    scene(
      "Deals",
      "[Following up on our call|{us} and {org}: next steps|As promised: {model} details]",
      `owner > contact + me @priceList: [Thanks for the time today.|I enjoyed our conversation.] If I understood
      correctly, you need {goods} and the thing you can't compromise on is {spec}. The data sheet is attached. I could be
      in {city} on {visit}, if you'd like to go through it in person.`,
      `contact > owner + me: [You understood correctly.|That's about right.] <I should say that we're also talking to
      {competitor}, as policy requires more than one bid.|Nothing is approved yet, so please treat this as
      exploratory.|My director will want to sit in, and will ask about running costs.> That date is fine.`,
      `?owner > contact + me: <I'd expect nothing less. Ask them for measured figures rather than brochure ones, and I'll
      bring ours.|Understood, no pressure from this end. I'll send an invitation.|Good. I'll bring a five-year cost
      comparison.>`,
    ),
    scene(
      "Deals",
      "[RFI from {org}|{org}: supplier shortlist|Invitation to bid - {site} project, {city}]",
      `contact > owner + me: {orgName} is drawing up a shortlist of suppliers for {goods}. Site meetings will be held on
      {visit}. Please confirm whether {us} intends to take part, and name a single point of contact.`,
      `owner > contact + me: We do, and I'll be your contact. [Is there a written specification yet, or does that follow
      the meeting?|May I bring our sales engineer, {engineerName}?]`,
    ),
  ],
  upgrade: [
    scene(
      "Deals",
      "[Time to replace the old {units}?|Trade-up options|Repair or replace - {city}]",
      `contact > owner + me: <Maintenance tells me we spent more on repairs last year than in the previous five
      together.|We've been told parts for our old equipment are being discontinued.|Our energy audit singled out the old
      {units}, and not kindly.> What would it take to move to the {model}?`,
      `owner > contact + me: [Less than you might fear, since the existing connections can usually stay.|Probably one
      weekend of downtime.|That depends mostly on access.] I'd be looking at {goods}. Let me come and measure on {visit}.`,
      "?contact > owner + me: [OK. Mornings are best.|Go ahead, I'll warn the floor.|See you then.]",
    ),
  ],
  renewal: [
    scene(
      "Renewals",
      "[{org} service agreement is coming up for renewal|Renewal: {org}|Your service coverage]",
      `owner > contact + me: [Your agreement is in its last few months, and I'd rather raise it now than in a
      rush.|It's that time of year again.|A heads-up that renewal is on the horizon.] It provides {goods}. Could we review
      it on {visit}?`,
      `contact > owner + me: <We'll most likely renew, but finance wants to see what we got for the money. Can you bring
      the visit history?|Sure. I want to talk about response times, because the last call-out took two days.|Has it been a
      year already? Yes, that's fine.|I've been told to put every contract out to bid this year, so don't take it
      personally.>`,
      `?owner > contact + me: <I'll bring every visit and part, with what each would have cost without the plan.|That's
      fair, and I'll ask {support} what happened before we meet.|It has. Invitation to follow.|I won't. We're happy to be
      compared.>`,
    ),
  ],
  service: [
    scene(
      "Renewals",
      "[Service plan options|Maintenance after the warranty ends|Preventive maintenance for {org}]",
      `contact > owner + me: <Our one mechanic who understood these machines is retiring.|The warranty is about to run out
      and I don't like surprises.|Our insurer now wants proof of scheduled maintenance.> Do you offer {goods}?`,
      `owner > contact + me: We do, at three levels. [They differ mainly in how fast we come and whether parts are
      included.|Most sites your size take the middle one.] I can take you through them on {visit}.`,
    ),
  ],
  parts: [
    scene(
      "Deals",
      "[Spares for the {model}|Stocking parts on site]",
      `contact > owner + me: [We lost a day waiting for one {part} and I don't want to repeat that.|Our storeroom audit
      found nothing on the shelf for your equipment.] What should we be keeping here?`,
      `owner > contact + me: For a site like yours I'd suggest {goods}. Let's check that against your shelves on {visit}.`,
    ),
  ],
  visitReport: [
    scene(
      "Deals",
      "[Notes from {org}|{org} visit|Back from {city}|How it went at {org}]",
      `owner > me @visitNotes: <Good meeting. {contact} knows exactly what they want and has the authority to buy
      it.|Mixed. The need is real, but {contact} doesn't hold the budget and I haven't met the person who does.|The {site}
      is tighter than the drawings show, so installation will take some thought.|{competitor} had been in the day before.
      Their brochure was still on the table.> It looks like {goods}. Notes attached.`,
      `me > owner: <Then don't let it cool off. When can the quote go out?|Get that meeting before you quote, or we're
      just the third bid.|Have {engineer} look at it before we promise anything.|Lead with {spec}. They can't match us
      there.>`,
      `?owner > me: <As soon as {engineer} has checked the sizing.|Agreed. I've asked for an introduction.|Already sent
      over the photos.|That's the plan.>`,
    ),
  ],
  quote: [
    scene(
      "Deals",
      "[Quote {quote} for {org}|Your quote: {model} {units}|Proposal {quote}|{org} - pricing for the {model}]",
      `owner > contact + me @quote: [Attached is|Here is|I've attached] quote {quote} for {goods}. The total is {list},
      [with delivery and commissioning included|including start-up and operator training]. [Lead time is four to seven
      weeks from your order.|Call me if any line needs explaining.]`,
      `contact > owner + me: [Thanks.|Received, thank you.|Got it.] <Does that include taking away the
      packaging and any old equipment?|Engineering is asking whether your figure for {spec} is measured or
      calculated.|Could the work be done over a weekend? We can't stop during the week.|How long is the warranty, and
      does it run from delivery or from start-up?>`,
      `owner > contact + me: <It does. We leave the place as we found it.|Measured, on a production unit. {engineerName}
      can send the test record.|Yes, and at no extra charge if we have three weeks' notice.|Twenty-four months from
      start-up, parts and labor.>`,
      `?contact > owner + me: [That helps. I'll take it to our next capital meeting.|Good. It's with my director
      now.|Noted. Give me a week or two.|That's what I needed, I'll be in touch.]`,
    ),
    scene(
      "Deals",
      "[{quote}: {goods}|Pricing as discussed ({quote})|{us} proposal for {org}]",
      `owner > contact + me @quote: [Sorry this took a few days longer than I said.|I've kept this to what you asked for
      and left out the extras.|I had our engineer check the sizing twice.] Quote {quote} comes to {list} for {goods}, as
      itemized in the attachment.`,
      `?contact > owner + me: [It's more than I had penciled in, but I can see where it goes. Let me talk to
      finance.|Thank you. We're waiting on one more bid and will compare after that.|Clear and to the point, which is more
      than I can say for the other two.|I've passed it to purchasing. They are slow, so don't read anything into
      silence.]`,
    ),
  ],
  serviceQuote: [
    scene(
      "Renewals",
      "[Service pricing for {org} ({quote})|Quote {quote}: 12 months of coverage|{org} service agreement - quote attached]",
      `owner > contact + me @quote: [As agreed, here|Here] is quote {quote}: {list} for twelve months of {goods}.
      [Scheduled visits and travel are included.|The price is fixed for the term.]`,
      `contact > owner + me: <Can we be billed quarterly instead of up front?|What happens if we retire a unit partway
      through the year?|Are after-hours calls covered?>`,
      `owner > contact + me: <Yes, at the same price. Just note it on the order.|We credit the unused months, no
      argument.|Phone support is, at any hour. Night visits are billed for labor only.>`,
    ),
  ],
  partsQuote: [
    scene(
      "Deals",
      "[Spares quote {quote}|{model} spares - {quote}]",
      "owner > contact + me @quote: Quote {quote} is attached: {goods}, {list} in all. Each kit includes the {part}.",
      "?contact > owner + me: [Thanks. Sending it up for a signature.|Do any of these have a shelf life? If not, this looks fine.]",
    ),
  ],
  slip: [
    scene(
      "Deals",
      "[{org} is slipping|New close date for {org}|Heads-up on {deal}]",
      `owner > me: I've moved {org} from {oldCloseDate} to {closeDate}. <Their capital committee didn't get to it.|The
      person who signs is out for a few weeks.|The building work is behind and they won't order until it's
      done.|Purchasing wants a third bid.> [I still think it's ours.|Nothing else has changed.|Wanted you to hear it before
      the forecast call.]`,
      `?me > owner: [Thanks for telling me early. Is that {contact}'s date or yours?|OK. Keep in touch with {contact}
      weekly, even if there's nothing to say.|Noted. If it moves again, let's call them together.]`,
    ),
  ],
  haggle: [
    scene(
      "Deals",
      "[Pricing on {quote}|Where we stand on your proposal|{quote} - room to move?|Feedback on your bid]",
      `contact > owner + me: <You're our preferred supplier on everything but price. At {list} I can't get it
      signed.|I'll be straight with you: {competitor} came in lower. I'd prefer to buy from you, but I need a
      reason.|Finance has sent {quote} back with one word on it, and the word is "sharpen".|We're ready to move if the
      number works. Is {list} really your best?>`,
      `owner > contact + me: [I appreciate your being direct.|Thanks for telling me rather than just going quiet.|I
      thought this might be coming.] [If I can find something, how soon could you order?|Is price the only thing left
      open?|Would a firm order date be possible in return?]`,
      `contact > owner + me: [Price is the only open point. With that settled we can move quickly.|Get me a better number
      and I'll walk it to the signer myself.|I can't promise a date, but it would go to the top of the pile.]`,
      `?owner > contact + me: [Let me see what I can do. I won't promise what I can't get approved.|Leave it with me for a
      couple of days.|Understood. I'll come back with one answer and spare us both the back and forth.]`,
    ),
  ],
  redlines: [
    scene(
      "Legal",
      "[Redlines to your terms ({quote})|{org} contract comments|Terms of sale - changes from our counsel]",
      `contact > owner + me @redlines: Our counsel has been through your terms. [Mostly minor, but one point is
      not.|There's only one change of substance.] The markup is attached.`,
      "owner >> contracts + me: [Can we live with this?|Could you take a look? It's holding up {list}.|One for you, I'm afraid.]",
      `contracts > owner + me,legal: <We never accept unlimited liability. I can offer a cap of twice the order
      value.|Not as written, since we build to order. They can cancel free of charge until production starts, and pay our
      costs after that.|Two percent a week with no ceiling is out. Half a percent, capped at five, is what we've given
      others.> The change to notices is fine.`,
      "legal > contracts + owner,me: [Agreed. That's as far as we go.|Fine by me.|Yes. Anything beyond that comes back to me.]",
      `owner > contact + me: We accept the change to notices. On the other point, <we can raise the cap to twice the
      order value, but we can't remove it|you could cancel at no charge until production starts, and after that would
      cover only our costs|we can offer half a percent per week, up to five percent>. Would that do?`,
      `contact > owner + me: [Counsel grumbled, but yes, provided that it applies to both sides.|I think so, as long as it's
      in the contract itself and not a side letter.]`,
      "?owner >> contracts + me: Nearly there. Any objection?",
      "contracts > owner + me: None. I'll prepare a clean copy.",
      "?owner > contact + me: That's agreed on our side. {contractsName} will send you a clean copy.",
    ),
  ],
  stale: [
    scene(
      "Deals",
      "[Is {org} still alive?|{deal}|Close date has passed on {org}]",
      "me > owner: This one still shows {closeDate} as its close date. [What's the real story?|Is it real, or should it come out of the pipeline?]",
      `?owner > me: [{contact} has gone quiet. Three voicemails so far. I'd like one more try before I give up on it.|On
      hold at their end, not dead. I'll fix the date when I get a new one.|Honestly not sure. I'll chase it.]`,
    ),
  ],
};
