/** What comes up again and again. */

import { scene } from "../scene.ts";

export const EVERYDAY = [
  scene(
    "general",
    "office: [Visitors in the building today|A customer tour comes through at {time}], so please [wear your badge|clear the big meeting room].",
  ),
  scene(
    "general",
    "anyone: Who has the [projector adapter|key to the demo room]?",
    "anyone2: [Me, sorry. Bringing it back.|Try {office}'s top drawer.]",
  ),
  scene("general", "anyone: Who looks after [business cards|the company cars] these days?", "hr: That's {atOffice}."),
  scene(
    "general",
    "it: [Wi-Fi on the second floor|The file server] is slow this morning. We're looking into it.",
    "it: Back to normal.",
  ),
  scene(
    "random",
    "anyone: [Taco|Dumpling|Waffle] truck is outside until 1:30",
    "?rep: on my way",
    "?anyone2: the line is already round the corner",
  ),
  scene(
    "random",
    "office: Found in the kitchen: [a blue mug with a walrus on it|reading glasses|one very nice umbrella].",
    "?dev: Mine! Thank you.",
  ),
  scene(
    "random",
    "rep: [Best podcast for a long drive? I have five hours tomorrow.|Where's good for dinner with a customer near the airport?]",
    "anyone: [I'll send you my list.|I have opinions. Come and find me.]",
  ),
  scene(
    "random",
    "anyone: [Whoever descaled the coffee machine: you are a hero.|There are donuts in the kitchen. There were more.]",
  ),
  scene(
    "sales",
    "salesOps: Forecast closes at 3. [{Count} open deals have no next step.|Please check your close dates.]",
  ),
  scene(
    "sales",
    "boss: [We're at {count}% of the {quarter} target.|Pipeline for {nextQuarter} is thin.] [Keep the first meetings coming.|Prospecting time is not optional.]",
  ),
  scene(
    "sales",
    "rep: Where's the latest [deck|payback calculator] for the {model}?",
    "marketing: [Sales folder, under Current.|I'll send it. Please delete the one with the old logo.]",
  ),
  scene(
    "sales",
    "rep: What's our best answer when someone says {competitor} is cheaper?",
    "peer: [Cost over five years. We win on parts.|Ask what a day of downtime costs them.]",
    "?engineer: And have them compare {spec}.",
  ),
  scene(
    "sales",
    "peer: [One of my reps has a lead in your region.|Got an inquiry that belongs to your side.] {atMe} who should take it?",
    "me: Give it to {atRep}, please.",
    "rep: Got it, thanks.",
  ),
  scene(
    "team",
    "me: [Stand-up moves to {time} this week.|No stand-up on Monday. Post your top three here.]",
    "?rep: OK",
  ),
  scene("team", "rep: [On the road all day, call if you need me.|Flight's delayed, I'll miss stand-up.]"),
  scene(
    "team",
    "me: Please get your notes into Keelson before the forecast. [I'd rather read than ask.|{boss} does look.]",
    "rep: Done",
    "?rep2: Tonight, promise",
  ),
  scene(
    "team",
    "rep: Can anyone cover a demo for me on {soon}?",
    "rep2: [I can. Send me the background.|After {time}, yes.]",
  ),
  scene(
    "deal-desk",
    "salesOps: [Quotes are valid for 30 days. Please stop typing in 90.|Installation is its own line on a quote. It is not free.]",
  ),
  scene(
    "field-service",
    "support: [We're two technicians short on {soon}, so routine visits will slip.|{Count} open tickets this morning, none urgent.]",
  ),
  scene(
    "field-service",
    "technician: Third {model} this month that {fault}. Is anyone else seeing it?",
    "dev: [Send me the serial numbers and I'll look for a pattern.|We changed the supplier of the {part}. Checking.]",
  ),
  scene("logistics", "operations: Lead time on the {model} is [{few} weeks for new orders|back to normal]."),
  scene(
    "logistics",
    "shipping: [Today's truck is running an hour late.|Inventory count on {soon}. Nothing ships that afternoon.]",
  ),
  scene(
    "marketing",
    "events: The [webinar|open house] on {soonAfter} has {count} sign-ups so far.",
    "?marketing: One more mailing should do it.",
  ),
  scene(
    "marketing",
    "marketing: New [case study|brochure] for the {model} is out for comment until {soon}.",
    "engineer: [The figure for {spec} on page 2 is out of date.|Reads well. No changes from me.]",
  ),
  scene(
    "marketing",
    "events: Leads from the show are in Keelson. {atMe} {atPeer} FYI, {count} in all.",
    "?me: Thanks, we'll call them this week.",
  ),
  scene(
    "help-it",
    "rep: [My laptop won't see the VPN.|Keelson signs me out every ten minutes.]",
    "it: [Restart it first, I know, I know.|There's an update waiting. Install it and try again.]",
    "rep: That did it, thanks.",
  ),
  scene(
    "help-it",
    "anyone: The printer by [Finance|the kitchen] says `PAPER JAM 3` and there is no paper in it.",
    "it: On my way.",
  ),
  scene(
    "help-it",
    "anyone: Got a mail asking me to confirm my [payroll details|mailbox size]. Real?",
    "it: No. Don't click, and forward it to me.",
  ),
  scene(
    "help-finance",
    "rep: When do expenses from {earlier} get paid?",
    "payables: [With the next run, on {soon}.|One receipt is missing. I've mailed you.]",
  ),
  scene(
    "help-finance",
    "cfo: [The books for last month are closed.|Budget requests for {nextQuarter} are due {later}.]",
  ),
  scene(
    "help-legal",
    "anyone: A supplier wants us to sign their NDA. Can I?",
    "legal: [Send ours first. If they insist, pass theirs to {contracts}.|Not yourself, no. Forward it to me.]",
  ),
  scene(
    "product",
    "dev: Firmware for the {model} [goes to field trial on {soon}|is released]. It [fixes the clock drift|starts up twice as fast].",
    "?support: Can technicians load it on site?",
    "dev: Yes, from a USB stick.",
  ),
  scene(
    "product",
    "dev: Looking for {few} customers to interview about the service portal.",
    "support: I have some who will have plenty to say.",
  ),
  scene("engineering", "dev: Main is red. [A flaky test again.|My fault, reverting.]", "dev: Green again."),
  scene(
    "engineering",
    "dev: Could I get a review on the [telemetry|login] change? It's small, honest.",
    "dev2: [Two comments, otherwise good.|After lunch.]",
  ),
  scene(
    "engineering",
    "dev: [Staging is down for ten minutes while I upgrade the database.|Release candidate is tagged. Please try to break it.]",
  ),
  scene(
    "office",
    "office: [Supply order goes in at noon. Last call.|The fridge gets emptied on Friday.]",
    "?anyone: [Whiteboard markers, please.|Thanks for the warning.]",
  ),
  scene(
    "office",
    "anyone: It's [freezing|boiling] in the small meeting room.",
    "office: I've called the building manager.",
  ),
];
