import { scene } from "../scene.ts";

const SUBJECT = `[{percent} for {org}?|Discount request: {deal}|Need your OK on {org}|{org} pricing - approval
  needed|Approval for {quote}|Can we go to {percent} on {org}?]`;

const CASE = `[I'd like to offer {org} {percent} off {list}, which makes it {discounted}.|{org} will not pay list on
  {quote}. At {percent} off we'd go from {list} to {discounted}.|Asking for {percent} on {goods} at {org} ({list} list,
  {discounted} net).|I need {percent} to get {org} over the line. That's {discounted} against a list of {list}.] {reason}
  [The request is in the CRM.|I've submitted it in the CRM.|It's waiting in your approvals.|Details are on the deal.]`;

const YES = `[Approved. Make it clear that this is the last move.|OK at {percent}, and I've approved it. Get something in
  return, even if it's only a firm date.|Done. Put an expiry date on the offer.|Approved, though I don't want this to
  become their standard price.|Yes. Go and close it.]`;

const NO = `[I've turned this down. {percent} leaves too little margin. Try extra training or a longer warranty
  instead.|Not at {percent}. I don't believe price is what's holding them up.|Rejected, sorry. If we do it for them we'll
  be doing it for everyone by next quarter.]`;

const AFTER_YES =
  "[Thanks, calling {contact} now.|Will do.|Appreciate the quick answer.|Great. Revised numbers go out today.]";
const AFTER_NO =
  "[Understood. I'll tell {contact}, but it won't be a fun call.|OK. I think it's a risk, but I'll try.|Fair enough.]";

function requests(from: string, to: string, cc: string) {
  const ask = `${from} > ${to}${cc}: ${CASE}`;
  const decided = (answer: string, after: string) => [
    scene("Approvals", SUBJECT, ask, `${to} > ${from}${cc}: ${answer}`, `?${from} > ${to}${cc}: ${after}`),
  ];
  return {
    Pending: [scene("Approvals", SUBJECT, ask)],
    Approved: decided(YES, AFTER_YES),
    Rejected: decided(NO, AFTER_NO),
  };
}

const rep = requests("owner", "me", "");
const own = requests("me", "boss", "");
const escalated = requests("owner", "boss", " + me");

/** A rep asks the user, the user asks the boss, or a rep asks the boss for more than the user may grant. */
export const DISCOUNT_SCENES = {
  repPending: rep.Pending,
  repApproved: rep.Approved,
  repRejected: rep.Rejected,
  ownPending: own.Pending,
  ownApproved: own.Approved,
  ownRejected: own.Rejected,
  escalatedPending: escalated.Pending,
  escalatedApproved: escalated.Approved,
  escalatedRejected: escalated.Rejected,
};
