/** What is said only once. */

import { scene } from "../scene.ts";

export const NOTICES = [
  "ceo: Our {quarter} all-hands is on {soonAfter} at {time}. Send your questions to {hr} beforehand, signed or not.",
  "ceo: Thank you all for a strong {month}. Orders were ahead of plan, and we shipped on time more often than in any month I can remember.",
  "ceo: The board met yesterday and approved the second assembly line. {operations} will share the schedule once the permits are in.",
  "hr: Benefits enrollment closes on {later}. If you do nothing, this year's choices carry over.",
  "hr: Please welcome our two interns, who start in Operations and Support next week.",
  "hr: The yearly safety course is open. It takes 40 minutes and is due by {later}.",
  "it: *Planned maintenance:* the VPN will be down on {soon} from 7 to 9 PM.",
  "it: We're seeing fake invoices by mail again. IT will never ask for your password, here or anywhere else.",
  "cfo: Expense reports for {month} are due on the third working day of next month. Late ones wait for the next run.",
  "cfo: The auditors are with us for two weeks from {soon}. Please answer their requests within a day.",
  "office: Fire drill on {soon} at {time}. Meet at the far end of the parking lot.",
  "office: The north lot is being resurfaced next week. Use the visitor spaces or the street.",
].map((line) => scene("announcements", line));

export const PINNED = [
  scene(
    "general",
    "office: New here? The operating manual is in Foliary. Start with how we use Natterby: http://docs.localhost/manual/COM-3",
  ),
  scene(
    "sales",
    "salesOps: *Forecast routine*\n1. Update amounts and close dates in Keelson\n2. Give every open deal a next step\n3. Tell your manager what changed",
  ),
  scene("deal-desk", "boss: Discount limits: reps 10%, managers 20%, me 30%. Anything higher goes to {ceo}."),
  scene("help-it", "it: Locked out? Call the help desk. We reset passwords by phone only."),
  scene(
    "logistics",
    "operations: For a rush order I need the order number, the site contact and the reason, all in one message.",
  ),
  scene(
    "team",
    "me: How we work: bad news early, notes in Keelson the same day, and ask for help before you discount.",
  ),
];

export const BYGONES = [
  scene(
    "sales-kickoff",
    "events: The venue is confirmed. Rooms are held until Friday.",
    "rep: Is there parking?",
    "events: Yes, and it's free.",
  ),
  scene("sales-kickoff", "boss: Thanks, everyone. Best one yet. Slides are in the shared folder."),
  scene(
    "inc-phone-outage",
    "it: The support line is giving a busy tone. The carrier has a ticket.",
    "support: We're calling back from mobiles.",
    "it: Restored. It was a routing change at their end.",
  ),
  scene(
    "inc-late-freight",
    "operations: Our main carrier is on strike. {Few} deliveries are affected.",
    "shipping: All rebooked. The worst is four days late.",
    "operations: Everything has arrived. Closing this.",
  ),
];

export const ONE_OFFS = [
  scene(
    "general",
    "hr: Ten years at {us} today for {atAnyone}! Cake in the kitchen at 3.",
    "anyone: Thank you all. It went fast.",
    "?ceo: Here's to ten more.",
  ),
  scene(
    "general",
    "marketing: The new website is live. If you find a broken link, reply here.",
    "anyone: The careers page still has the old address.",
    "marketing: Fixed, thanks.",
  ),
  scene(
    "general",
    "support: A customer wrote in just to say that {technician} was the best technician they've had on site. Made my week.",
  ),
  scene(
    "general",
    "operations: 200 days without a lost-time accident as of today. Thank you for keeping the aisles clear.",
  ),
  scene(
    "general",
    "anyone: Does anyone read Japanese? We got this with a returned part: 部品を交換してください。よろしくお願いします。",
    "dev: It says please replace the part, politely.",
    "anyone: Thank you!",
  ),
  scene("general", "office: The blood drive van is here on {soon}. There's a sign-up sheet at reception."),
  scene(
    "general",
    "legal: A reminder not to sign anything that a supplier hands you on a tablet. Send it to #help-legal first.",
  ),
  scene("general", "cfo: The mileage rate goes up by two cents from next month."),
  scene(
    "random",
    "anyone: My neighbor's cat had five kittens. This is not a drill.",
    "rep: Do NOT show me pictures",
    "anyone2: Show me pictures",
  ),
  scene(
    "random",
    "dev: Anyone up for the 10k on {later}? We need four for a team.",
    "rep: In, if walking counts",
    "?hr: The company pays the entry fee, by the way.",
  ),
  scene("random", "rep: Airport tip: the quiet gate is always the one next to yours."),
  scene("random", "anyone: Giving away a desk chair and far too many tomatoes. Find me by the loading dock."),
  scene("random", "dev: Book club picked a 900-page novel. I'd like it noted that I objected."),
  scene("sales", "boss: {atMe} {atPeer} good forecast call today. Short, and no surprises."),
  scene(
    "sales",
    "salesOps: The new price list takes effect on {later}. Quotes that are already out stand until they expire.",
    "rep: Spares too?",
    "salesOps: Yes, everything.",
  ),
  scene(
    "sales",
    "engineer: I recorded a 12-minute walk-through of the {model}. It's in the sales folder.",
    "?rep: This is great, already sent it to a prospect.",
  ),
  scene(
    "sales-managers",
    "boss: Draft quotas for {nextQuarter} are up about 6%. Not for the teams yet.",
    "peer: Is that before or after the territory change?",
    "boss: After.",
    "me: I can make that work with one more hire.",
  ),
  scene(
    "sales-managers",
    "boss: I have budget for one more rep, not two. Make your cases by {soon}.",
    "me: Mine is in your inbox.",
    "peer: Mine too.",
  ),
  scene(
    "sales-managers",
    "peer: We still have accounts under people who've left. We should share them out.",
    "me: Agreed. I'll ask {salesOps} for a list.",
  ),
  scene(
    "leadership",
    "cfo: Cash is fine through {nextQuarter}. I'd still hold the new hires until the audit is done.",
    "ceo: Agreed.",
    "boss: Understood.",
  ),
  scene(
    "leadership",
    "legal: The lease renewal came in 9% higher. I'm pushing back.",
    "operations: Moving would cost more than that.",
  ),
];
