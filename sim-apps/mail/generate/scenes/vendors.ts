import type { VendorTrade } from "../../../company/types.ts";
import { type Scene, scene } from "../scene.ts";

export const VENDOR_SERVICES: Record<VendorTrade, readonly string[]> = {
  freight: ["moving the demo unit", "expedited freight", "return freight from the show"],
  print: ["brochures and data sheets", "banners and business cards", "proposal binders"],
  events: ["booth storage and repair", "booth setup", "furniture and lighting rental"],
  software: ["prospect data licenses", "additional user seats", "list cleaning"],
  recruiting: ["candidate screening", "job advertising", "reference checks"],
  training: ["the negotiation workshop", "coaching sessions", "course materials"],
  travel: ["group airfare", "the hotel block", "rental cars"],
  catering: ["the customer lunch", "the team meeting lunch", "the open house"],
};

export const INVOICE_SCENE = scene(
  "Invoices",
  "[Invoice {ref} from {vendorFirm}|{vendorFirm} invoice {ref}|Your invoice for {service}|Invoice {ref}, due {due}]",
  `vendor > me @invoice: [Attached is invoice {ref} for {service}.|Our invoice for {service} is attached.|Here's the bill for
  {service}.] [The amount is {sum}, due {due}.|It comes to {sum}, payable by {due}.] [We appreciate your business.|Let me know if it should go to someone else.|]`,
  "?me >> payables: [Approved, please pay from the sales budget.|OK to pay.|This matches what we agreed. Go ahead.|Fine to pay. It's for {service}.]",
  "?payables > me: [It'll go in the next payment run.|Entered, thanks.|Scheduled for {due}.|Done. Could you ask them to copy me next time?]",
);

export const VENDOR_SCENES: Record<VendorTrade, Scene> = {
  freight: scene(
    null,
    "<Demo unit pickup, load {ref}|Driver held at the gate|Weather delay on load {ref}>",
    "vendor > me + shipping: <We can collect the demo {noun} on {soon}. Will it be crated, or should we bring blankets and straps?|Our driver has been waiting with your demo {noun} for an hour and nobody on site expects it. Waiting time is billed after two.|The interstate is closed and your demo {noun} is parked safely at our yard. Expect it a day late.>",
    "shipping > vendor + me: <Crated and on a skid. Come to door 3.|Sorry about that. I've reached them and someone is walking out now.|Thanks for the warning. We left a day of slack, so no harm done.>",
  ),
  print: scene(
    null,
    "<Proof ready: {model} brochure|Business card reorder|Paper stock substitution>",
    "vendor > me: <The proof is ready. The photo on the back is low resolution and will look soft in print. Do you have a better one?|I have a reorder for {rep}'s cards. Same title and number as last time?|The matte stock you chose is back-ordered three weeks. I have a satin in the same weight on the shelf.>",
    "me > vendor + marketing: <Good catch. {marketing} has the original and will send it.|Yes, no changes. Five hundred is plenty.|Satin is fine, unless {marketing} objects today.>",
    "?vendor > me: [Perfect. About four working days from here.|Thanks, it's in the queue.]",
  ),
  events: scene(
    "Events",
    "<Booth layout, second draft|Power order for the show|Damage to the back wall graphic>",
    "vendor > me + events: <We've turned the {noun} to face the main aisle, which costs you the meeting table. Which matters more?|The hall needs your electrical order by {soon}, after which the price doubles. Will the {noun} be running or just on display?|One panel came back from the last show with a tear at eye level. We can patch it or reprint it for {smallSum}.>",
    "me > vendor + events: <The machine. People can talk standing up.|Running. Nobody stops for a parked one.|Reprint it, please.>",
    "?events > vendor + me: Agreed. Send the paperwork to me and I'll sign it today.",
  ),
  software: scene(
    null,
    "<Your team's usage this quarter|Unused seats on your account|Scheduled maintenance this weekend>",
    "vendor > me: <Your team looked up {count} companies last month, nearly all from one login. Would a refresher session help the others?|Two of your seats haven't been used in ninety days. I can reassign them if you tell me who should have them.|Search will be unavailable on Saturday night while we move servers. Saved lists are not affected.>",
    "?me > vendor: <Possibly. Keep it to twenty minutes and I'll give you a slot at our team meeting.|Leave them for now. I'll ask around.|Thanks. If anyone here is prospecting on Saturday night I'll be amazed.>",
  ),
  recruiting: scene(
    "Team",
    "<A candidate worth meeting|Salary ranges in your market|Any openings coming up?>",
    "vendor > me: <I know you aren't actively hiring, but I've met a former field technician who moved into sales and has beaten quota three years running. Interested?|You asked what equipment reps are earning. Base pay is up about five percent on last year, and the good ones are asking about territory before money.|I'm planning my searches for {nextQuarter}. Should I keep room for you?>",
    "me > vendor: <No open seat, but I'll always have coffee with someone like that.|Useful, thanks. May I share that with {hr}?|Nothing approved yet. Ask me again after {later}.>",
    "?vendor > me: <I'll make the introduction.|Of course.|Will do.>",
  ),
  training: scene(
    "Team",
    "<Pre-work for the workshop|Feedback from your team's session|Dates for a follow-up day>",
    "vendor > me: <Please have each rep bring one live deal that's stuck. We work on real ones, so no slides are needed.|The scores averaged 4.4 out of 5. The role-play was both the most hated and the most useful part, as usual.|Skills fade in about six weeks without practice. I have {later} free if you'd like a half day.>",
    "?me > vendor: <They'll have no trouble finding one.|That sounds like them. I've already heard one of your questions used on a call.|Pencil it in and I'll check the budget.>",
  ),
  travel: scene(
    null,
    "<Itinerary {ref}: schedule change|Hotel block closes {soon}|Unused ticket credit>",
    "vendor > me: <The airline has moved your return on {later} two hours earlier. I can keep it or put you on the evening flight at no charge.|Three of your team haven't claimed their rooms. After the cutoff the rate goes up by about $60 a night.|You have a credit of {smallSum} from a canceled trip, which expires on {later}.>",
    "me > vendor: <Evening, please. Aisle if there is one.|I'll chase them today.|Please put it toward whatever I book next.>",
  ),
  catering: scene(
    "Events",
    "<Head count for {soon}|Menu for the customer lunch|We left two trays behind>",
    "vendor > me + office: <I have you down for {count}. Any allergies or special diets?|Would you like the taco bar again, or something that's easier to eat over paperwork?|Our driver thinks two serving trays are still in your kitchen. May we stop by for them?>",
    "office > vendor + me: <That's right. Three vegetarian, one with no gluten, and no nuts in anything, please.|Sandwiches this time. We're still finding salsa in the conference room.|They're washed and waiting at reception.>",
  ),
};
