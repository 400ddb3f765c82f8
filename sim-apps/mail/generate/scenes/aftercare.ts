import { scene } from "../scene.ts";

/** What customers ask and tell once the equipment is in. */
export const AFTERCARE_SCENES = [
  scene(
    "Customers",
    "<Rescheduling the inspection|Maintenance visit on {soon}|Can the technician come earlier?|Two visits in one week?>",
    `contact > support + me,rep: <We have auditors in on {soon} and I'd rather they didn't see a machine in pieces.|How long will the {noun} be
  off? I need to tell the supervisors something.|We start a big run on {soonAfter} and I'd sleep better with the service behind us.|I've had
  two confirmations with different dates. I assume that one is a mistake.>`,
    `support > contact + me,rep: <No problem. I've moved you to {soonAfter}, with the same technician.|Allow three hours. It's usually two.|I can
  do {soon} at {time}, if someone can let us in.|It is, and I apologize. {soon} is the real one.>`,
    "?contact > support + me,rep: [Thanks for being flexible.|That'll work.|Good, I'll put it on the board.|OK, noted.]",
  ),
  scene(
    "Customers",
    "<Third-party parts|Is this noise normal?|Cleaning products and the {model}|Power cut last night>",
    `other > rep + me: <Purchasing has found a compatible {part} online at half your price. Is there any reason not to?|There's a new ticking
  sound from the {noun}, about once a second. Everything else seems fine.|We're switching to a stronger cleaner throughout the {site}. Will it
  harm anything?|We lost power for four hours. The {noun} came back by itself, but should we check anything?>`,
    "rep >> engineer + me: [I'd rather not guess at this one.|Over to the expert.|What should I tell {org}?]",
    `engineer > other + rep,me: <It may well fit, but we haven't tested it, and any damage that it causes wouldn't be covered.|Usually a loose
  cover. Tighten the four screws at the back, and call us if it carries on.|Keep anything with chlorine away from the seals and the display. The
  panels won't mind.|Just the clock and the alarm history. If it shows no faults, carry on.>`,
    "?other > engineer + rep,me: <That's what I thought. I'll tell purchasing.|It was the screws. Slightly embarrassed.|I'll put up a sign.|All clear. Thanks.>",
  ),
  scene(
    "Customers",
    "<Service records for our audit|Serial numbers|Statement of account|Environmental data request>",
    `other > me: <We need every service report from the past two years, ideally by {soon}.|Our asset register lists your equipment as "machine,
  gray". Could you send models and serial numbers?|We're reconciling at period end. Please send a statement of everything open.|We now have to report
  on what our equipment consumes. Do you publish figures for the {model}?>`,
    "me > other + rep: [Certainly.|No problem.|Yes, we can do that.] I've asked <{supportName}|{shippingName}|{receivablesName}|{engineerName}> to send [it all|what you need] directly.",
  ),
  scene(
    "Customers",
    "<Your competitor came by|News from our side|Heads-up before you hear it elsewhere|A name for you>",
    `contact > me + rep: <{competitor} dropped in with doughnuts and a price list. We ate the doughnuts. I thought you'd like to know that they're
  making the rounds.|We've won a large contract, which will keep the {site} busy for two years. No purchases yet, but stay close.|Head office is
  centralizing purchasing. I'll still have a say, but expect more forms.|A friend who runs a similar operation was complaining about their supplier.
  May I give them your number?>`,
    `me > contact + rep: <Thanks for the tip. {rep} has been instructed to bring better pastries.|Congratulations! Tell us early if you need more from
  the equipment.|I appreciate the warning. We're good at forms.|Please do, and thank you. I'll look after them.>`,
  ),
  scene(
    "Escalations",
    "<Damage to our floor|Unhappy with the last visit|Repair estimate seems high|Safety concern>",
    `contact > me: <Your crew left a gouge about six feet long when they moved the {noun}. I have photos.|The technician was here for twenty minutes and we
  were billed for two hours. Can you explain?|We've been quoted {sum} to replace the {part}. That's more than I can approve without asking why.|One
  of your people was seen working without locking out the power. We take that very seriously.>`,
    "me >> support,operations: [I need the facts on this before I answer.|What happened here?]",
    `support > me + operations: <It was us. The crew reported it, but the report sat in a tray. Our insurance will pay.|The rest is travel time, which the
  invoice doesn't make clear.|Most of it is labor, because the unit has to come apart. It's cheaper if we combine it with the annual visit.|I've spoken
  to the technician, who doesn't dispute it. Retraining is booked, and no site work until then.>`,
    `me > contact + rep: <We caused it and we'll pay for the repair. Please use your own contractor and send me the bill.|The difference is travel, and
  our invoice should have said so. I've asked for a corrected one.|It's mostly labor. If it can wait for your annual visit, we can take about a third
  off.|You were right, and thank you for reporting it. The technician is off site work until retrained.>`,
    "?contact > me + rep: [Thank you for a straight answer.|That's fair.|I appreciate how you've handled it.]",
  ),
  scene(
    "Customers",
    "<Charity golf day|Student project|Speaking at our managers' meeting|Old crates>",
    `contact > me,rep: <We're raising money for the food bank again on {later}. Would {us} sponsor a hole?|We have an intern studying {spec}. Could someone
  spare half an hour for questions?|Would one of you give fifteen minutes on looking after equipment? No sales pitch.|We still have your shipping crates
  behind the {site}. Do you want them, or can they go?>`,
    "me > contact + rep: <Gladly, as long as I'm not required to play.|Of course. {engineer} loves an audience.|We'd be pleased to. We'll leave the brochures at home.|Let them go, and sorry for leaving them.>",
  ),
  scene(
    "Customers",
    "<Recap of today's visit|Summary of our call|What we agreed|Notes from this morning>",
    `rep > contact + me: [Thanks for your time.|Good to see you.|Here's what I wrote down.]\n\n- <I'll send the maintenance checklist for the {model}|We'll
  move your service visits to early mornings|{support} will call about the open case|I'll find out whether the {part} can be stocked locally>\n- [You'll
  send me the running hours|You'll check who should get our service reports|You'll ask the night shift for their view]\n- We'll speak again around
  {later}\n\n[Did I miss anything?|Correct me if any of that is wrong.]`,
    "?contact > rep + me: [That covers it.|All correct. Add {other} to the next one, please.|One more: you were going to return my pen.|Looks right to me.]",
  ),
  scene(
    null,
    "<Remittance advice {ref}|Supplier portal: action required|Visitor registration confirmed|Supplier scorecard for {us}>",
    `other > me!: <{orgName} has sent a payment of {smallSum} for parts and service. Please allow three working days for it to arrive.|Your supplier
  profile with {orgName} has not been reviewed in twelve months. Please confirm that your details are current.|{repName} is registered to visit our {city}
  {site} on {soon} at {time}. Photo ID and closed shoes are required.|Your rating for the last period is [B+|A-|B]. Quality: meets expectations. Delivery:
  meets expectations. Invoice accuracy: needs improvement.>\n\nSent on behalf of {otherName}, {orgName}.`,
  ),
  scene(
    "Customers",
    "<Selling our old unit|Leasing|Remote monitoring|Extended hours support>",
    `contact > rep + me: <We have an older {noun} of another make gathering dust. Do you know anyone who buys them?|Our new finance director prefers monthly
  payments for everything. Is that something you do?|Can the {model} send an alert to my phone? I'd like to stop driving in on Sundays to look at
  it.|Who do we call at two in the morning? Asking for a supervisor who found out the hard way.>`,
    `rep > contact + me: <I know two dealers. Send me a photo of the nameplate and I'll ask.|Through a leasing firm, yes. I'll bring an example next time.|It
  can, with a small add-on. {technician} could fit it at the next visit.|The usual service number, then option 1. I'll bring stickers for the machine.>`,
  ),
];
