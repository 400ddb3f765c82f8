import type { DealKind, LostReason } from "../../../company/types.ts";
import type { Script } from "../ledger.ts";

export const DEAL_DESCRIPTIONS: Record<DealKind, string> = {
  "New equipment": `[{Goods} for the {site} in {city}.|They need {goods}.|Scope: {goods}, installed.|{contact} is sourcing
    {goods}.] [{competitor} is the one to beat.|Judged mainly on {spec}.|Needs sign-off from their finance director.|Could lead
    to more at their other sites.|Downtime during installation is their big worry.||]`,
  Upgrade: `[Replacing worn-out equipment with {goods}.|Trade-up to {goods}.|{Goods}, in place of what they have now.] [We haul
    the old equipment away.|Existing connections can stay.|Payback rests on lower repair bills.|]`,
  Renewal: `[Twelve more months of {goods}.|Annual renewal: {goods}.] [Same scope as last year.|{competitor} has been calling on
    them.|Finance there reviews every contract.||]`,
  "Service contract":
    "[First contract with us: {goods}.|{Goods}, twelve months.] [They have been paying per visit so far.|Response time matters more to them than price.|]",
  "Spare parts": "{Goods}[, to be held on site|, for their own storeroom|].",
};

export const NEXT_STEPS = {
  Qualification:
    "[First meeting on {visit}|Confirm budget with {contact}|Find out who signs|Meet {contact}, {visit}|Ask about their timeline]",
  Discovery:
    "[Write up the quote|Get {engineer} to check the scope|Waiting for details from {contact}|Price two options|Meet the budget holder]",
  Proposal:
    "[Follow up on {quote}|Walk {contact} through the quote|Waiting on their finance review|Offer a reference call|Ask how we compare with {competitor}]",
  Negotiation:
    "[Agree on final price|Get a firm order date from {contact}|Settle payment terms|Chase purchasing for the PO|Close out their contract questions]",
};

export const OPEN_TASKS: Record<keyof typeof NEXT_STEPS, Script> = {
  Qualification: [
    "Task",
    "[Meet {contact} at {org}|First meeting in {city}|Visit {org}]",
    "[Ask about budget and who else is bidding.|Bring the reference list.||]",
  ],
  Discovery: [
    "Task",
    "[Prepare quote for {org}|Send {contact} a proposal|Price up the {org} job]",
    "[{Goods}.|Check the scope with {engineer} first.|]",
  ],
  Proposal: [
    "Task",
    "[Chase {contact} about {quote}|Follow up on {org} proposal|Call {org} for feedback]",
    "[Phone, don't email.|Find out whether the other bids are in.||]",
  ],
  Negotiation: [
    "Task",
    "[Get a decision from {org}|Confirm final terms with {contact}|Ask {contact} for the PO]",
    "[No further concessions without something in return.|Check who has to sign.||]",
  ],
};

export const DEAL_SCRIPTS = {
  firstCall: [
    "Call",
    "[Intro call with {contact}|First call|Qualifying call|Spoke with {contact} about the {model}]",
    `[Looking at {goods}.|{contact} wants a price on {goods}.|Need is {goods}, give or take.] [Sounds well thought
    through.|Not clear yet who signs.|Knows our name from a previous job.|Asked good questions about {spec}.|Short call,
    friendly.|Has not bought this kind of equipment before.] [Meeting set for {visit}.|Going to see them.|]`,
  ],
  serviceCall: [
    "Call",
    "[Call with {contact}|Opened the conversation|Talked through their needs]",
    "[Discussed|Went over|Raised] {goods}. [Receptive.|Wants to see numbers before saying anything.|No objections so far.|Busy, asked me to keep it short.] Review on {visit}.",
  ],
  siteVisit: [
    "Meeting",
    "[Site visit|Walk-through in {city}|On site with {contact}|Site survey at {org}|Discovery meeting]",
    `[Walked the {site} with {contact}.|Two hours on site.|Met {contact} and the maintenance lead.|Measured up and took photos.]
    [Operators care most about {spec}.|Power and access look OK.|One doorway needs a second look.|They can't shut down for
    more than a day.|Existing setup is held together with tape.|Very tidy operation.] [Quoting {goods}.|Next step is a written
    quote.|{competitor} is bidding too.|]`,
  ],
  review: [
    "Meeting",
    "[Review with {contact}|Coverage review|Met {org} maintenance]",
    `[Went through the equipment list and the last year's call-outs.|Checked serial numbers against our records.|Compared
    what they spend now with what we'd charge.] [Agreed on scope: {goods}.|They want it in writing.|Quote to follow.]`,
  ],
  quoted: [
    "Note",
    "[Quote {quote} sent|Sent proposal|Quoted {list}|Proposal out]",
    "[{quote} went to {contact}: {list} at list.|Emailed {quote} for {goods}. Total {list}.|{list}, no discount offered.|Sent {quote} ({list}). Told them to call with questions.]",
  ],
  followUp: ["Task", "[Follow up on {quote}|Check that {contact} got the quote|Call about the proposal]", ""],
  slipped: [
    "Note",
    "[Close date moved|Pushed out|Timing update]",
    "[Was {oldCloseDate}, now {closeDate}.|Now expecting {closeDate}.] [Delay is on their side.|Still positive.|Not a price issue as far as I can tell.]",
  ],
  haggled: [
    "Call",
    "[Pricing call|Negotiation with {contact}|{contact} pushed back on price|Terms discussion]",
    `[They want us but not at {list}.|Price is the sticking point.|{contact} asked for our best number.|Purchasing has joined in, so
    the tone has changed.] [Made no promises.|Asked for a firm order date in return.|Reminded them what's included.|I think there's
    some bluff in it.]`,
  ],
  discounted: [
    "Note",
    "[Revised price|Offered {percent}|Discount confirmed]",
    "[{percent} off brings it to {discounted}.|Now {discounted} after {percent}.] [Told {contact} that this is final.|Passed it on by phone.|]",
  ],
  won: [
    "Note",
    "[Order received|Won|{order} in hand|Signed]",
    "[{order} for {net}.|Closed at {net} on {order}.|{contact} sent {order}, {net}.] [Handed to operations.|Paperwork is with {receivables}.|Worth asking for a reference later.|Thanked them by phone.|]",
  ],
  afterDelivery: [
    "Task",
    "[Check in after delivery|Post-installation call|Ask {contact} how start-up went]",
    "[|Make sure that every shift was trained.|]",
  ],
} satisfies Record<string, Script>;

function loss(body: string): Script {
  return ["Note", "[Lost|Why we lost|Closing this out|Debrief]", body];
}

export const LOSS_SCRIPTS: Record<LostReason, Script> = {
  Price: loss(
    "[Undercut, and by more than we could have matched.|{contact} preferred us but couldn't defend the gap.|Came down to the bottom line.] [Should have made the running-cost case earlier.|Worth another try next time.|]",
  ),
  Competitor: loss(
    "[Went to {competitor}.|{competitor} got it.] [They had a friend higher up than I did.|I was late getting to the decision maker.|Close, according to {contact}.]",
  ),
  "No budget": loss(
    "[Funding was pulled.|The money went elsewhere.|Not approved.] [The need hasn't gone away.|Try again when their new budget opens.]",
  ),
  "No decision": loss(
    "[Nobody there owns it any more.|Went around in circles and then stopped.] [{contact} was apologetic.|No point in carrying it in the forecast.]",
  ),
  Timing: loss("[Put off until next year.|Wrong time for them.] [Call again in six months.|Will need a fresh price.]"),
  "Product fit": loss(
    "[We don't cover what they need.|Their requirements moved outside our range.] [Told them so rather than stretch.|Passed the details to {engineer}.]",
  ),
};

export const APPROVAL_COMMENTS = {
  Approved:
    "[OK, but this is the floor.|Approved for this order only.|Fine. Put an expiry date on it.|Margin still works.|Agreed. Go and close it.|Yes. Not a precedent for the next one.]",
  Rejected:
    "[Too deep for a deal of this size.|Margin doesn't support it. Offer training or warranty instead.|I'm not convinced that price is the obstacle.|No. It would reset their price for every later order.]",
};
