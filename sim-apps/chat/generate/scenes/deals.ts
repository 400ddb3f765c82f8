/** Talk about the company's real deals. `owner` is the deal's owner. */

import { scene } from "../scene.ts";

export const WINS = [
  scene(
    "wins",
    "owner: [Signed!|It's in.|Ink is dry.|Closed.] {org}: {goods}, {net}. {link}",
    "?boss: [Well done, {owner}.|Good work. That one took patience.|Nice way to end the day.]",
  ),
  scene(
    "wins",
    "owner: {org} [just sent|came through with] {order} for {goods}. *{net}*",
    "?marketing: [Would they do a case study?|Can we name them in the newsletter?]",
    "owner: [I'll ask {contact} once it's running.|Too early, but I'll sound them out.]",
  ),
  scene(
    "wins",
    "owner: [We beat|Won against] {competitor} at {org}. {Goods}, {net}. [Thanks {atEngineer} for the site survey.|Could not have done it without {atEngineer}.]",
  ),
  scene(
    "wins",
    "salesOps: Booked today: {deal}, {net}. [Congratulations|That one belongs to] {atOwner}",
    "?ceo: [Great to see.|Congratulations, {owner}.]",
  ),
];

export const LOSSES = [
  scene(
    "sales",
    "owner: [Bad news:|Not our day.|Sorry to say] {org} is [not going ahead|off the table] for {goods}. [I've closed it in Keelson.|Notes are on the deal: {link}]",
    "?peer: [Sorry, I know you put a lot into that.|Worth a call in six months.]",
  ),
  scene(
    "sales",
    "owner: Taking {org} ({list}) out of the forecast. [{contact} called this morning.|It was a polite no.]",
    "?boss: [What would have changed it?|Anything we should learn from it?]",
    "owner: [Getting to their finance people sooner.|Honestly, we came in too late.|A reference visit, I think.]",
  ),
];

export const DISCOUNTS = [
  scene(
    "deal-desk",
    "owner: [I've asked for|Just submitted] {percent} on {deal}. {reason} {link}",
    "?salesOps: [That takes it from {list} to {discounted}.|For the record, {discounted} after the discount.]",
  ),
  scene(
    "deal-desk",
    "owner: {org} [is pushing for|wants] {percent} off {quote}. [The request is in Keelson.|Request is in.]",
    "?contracts: [If it goes through, the quote needs reissuing with a new expiry.|Make sure it says one-time on the order form.]",
    "?owner: [Will do.|Good catch.]",
  ),
];

export const IN_PROGRESS = [
  scene(
    "sales",
    "owner: Has anyone [come up against|sold against] {competitor} lately? They're in at {org}.",
    "rep: [Last quarter. They quote low and add freight afterwards.|Yes. Ask who services it locally.|Twice. Their lead times are longer than they say.]",
    "?owner: [Useful, thanks.|That helps.]",
  ),
  scene(
    "sales",
    "owner: {atEngineer} {contact} at {org} is asking about {spec} on the {model}. [Is there a sheet I can send?|Can you join a call?]",
    "engineer: [Sending you the data sheet now.|Put something in my calendar for {soon}.|Depends on the {site}. I'll call them.]",
  ),
  scene(
    "deal-desk",
    "owner: [Could someone check|Second pair of eyes on] {quote} for {org}? {Goods}, {list} list.",
    "salesOps: [Totals are right. Freight is missing.|Looks fine to me.|The ship-to is out of date, otherwise good.]",
    "?owner: Thanks",
  ),
  scene(
    "deal-desk",
    "owner: {org} wants net [45|60|75] instead of net 30. [Any room?|Do we ever do that?]",
    "receivables: [Only after a credit check. Send me their details.|Not on a first order, sorry.|With a deposit, yes.]",
  ),
  scene(
    "help-legal",
    "contracts: {org} sent back [their own terms|a marked-up order form|an NDA]. {atOwner} [I'll need a couple of days.|the liability cap is the sticking point.]",
    "?legal: [We can live with mutual indemnity, not with unlimited.|Use the fallback wording from last time.]",
  ),
  scene(
    "product",
    "engineer: {org} would like [remote monitoring|an audit log export|a Spanish interface] on the {model}. Is that planned?",
    "dev: [It's on the list, with no date.|Not this year, I'm afraid.|We have a prototype. Please don't promise it.]",
  ),
];

export const TEAM_DEALS = [
  scene(
    "team",
    "owner: [Good call with|Just back from] {org}. [{contact} is taking it to their board.|They want a reference site.|They liked the {model}.]",
    "?me: [Good. What's the next step?|Who else has to say yes?]",
    "owner: [Follow-up on {soon}.|Their plant manager. I'm working on it.]",
  ),
  scene(
    "team",
    "owner: {atMe} can you join my call with {org} on {soon}? [They'd like to meet a manager.|I expect it to be about price.]",
    "me: [Yes, send the invitation.|I can do {time}.]",
  ),
  scene(
    "dm",
    "owner: [Quick one on|Heads up on] {org}: {competitor} [has been in to see them|is quoting too].",
    "me: [Don't lead with a discount.|OK. What does {contact} care about most?|Thanks. Keep it at list for now.]",
    "?owner: [Understood.|Uptime, mostly. I'll work with that.]",
  ),
  scene(
    "dm",
    "me: [Where are we with|Any movement at] {org}?",
    "owner: [{quote} is with {contact}.|Waiting on their purchasing people.|Slow. I'm chasing on {soon}.]",
    "?me: [OK, keep Keelson current.|Thanks.]",
  ),
  scene(
    "dm",
    "owner: would you look over my proposal for {org} before it goes? {link}",
    "me: [Read it. Move the payback figure to the first page.|Looks good. Cut the company history.]",
    "?owner: [done, thanks|on it]",
  ),
];

export const DELIVERIES = [
  scene(
    "logistics",
    "shipping: {org} ({order}) is [booked|confirmed] for {delivery}. {atOwner} [please tell {contact}.|FYI]",
    "?owner: [Thanks, will do.|They know.]",
  ),
  scene(
    "logistics",
    "owner: [Any word on|Do we have a date for] the {org} order?",
    "shipping: [It arrives {delivery}.|{delivery}, morning slot.] [Tracking to follow.|Carrier reference {ref}.]",
  ),
  scene(
    "logistics",
    "shipping: Does the {org} {site} have a dock, or do I book a liftgate for {delivery}?",
    "owner: [Liftgate, please.|They have a dock. Driver should ask for {contact}.]",
  ),
];

export const AFTERCARE = [
  scene(
    "field-service",
    "support: {org} called: their {model} {fault}. Ticket {ref}. {atOwner} FYI",
    "technician: [I can be there tomorrow.|Sounds like the {part}. I have one in the van.|Talking them through it by phone first.]",
    "?technician: [Fixed and running.|Sorted. Report is on the ticket.]",
  ),
  scene(
    "field-service",
    "technician: Finished the service at {org}. [Replaced the {part}.|Nothing to report.|They mentioned a second {site}, so someone in sales should call.]",
  ),
  scene(
    "field-service",
    "owner: {contact} at {org} says the {noun} {fault}. [Is there a ticket?|Who's nearest to {city}?]",
    "support: [Opened {ref} just now.|We're on it. {technician} is calling them.]",
    "?owner: Thank you",
  ),
  scene(
    "help-finance",
    "receivables: {atOwner} {org} is [two weeks|20 days|a month] late on an invoice. [Could you nudge them?|Anything I should know before I call?]",
    "owner: [I'll speak to {contact}.|They changed their payables system. I'll get the new address.]",
  ),
];
