import { type Scene, scene } from "../scene.ts";

function newsletter(
  name: string,
  email: string,
  everyDays: number,
  footer: string,
  articles: readonly (readonly [string, string])[],
) {
  const each = (column: 0 | 1) => `<${articles.map((article) => article[column]).join("|")}>`;
  const issue = scene("Newsletters", each(0), `sender > me!: ${each(1)}\n\n--\n${footer}`);
  return { name, email, everyDays, issue, issues: articles.length };
}

/** Each issue appears once. */
export const NEWSLETTERS = [
  newsletter(
    "The Quota Letter",
    "editor@quotaletter.example",
    14,
    "You signed up at quotaletter.example. Reply STOP to leave the list.",
    [
      [
        "Your forecast is a mood, not a number",
        "Ask a rep why a deal will close this month and count how many of the reasons are things the buyer did. If the answer is none, you have a hope with a date on it.",
      ],
      [
        "Stop rescuing your reps",
        "Every time you take over a call, you win one deal and teach one person to wait for you. Try sitting in with your microphone off, and save your notes for afterward.",
      ],
      [
        "The discount you gave in March",
        "Buyers remember a concession long after they forget why they got it. Write the reason and the expiry on the quote, or expect to start from there next year.",
      ],
      [
        "Five questions for a stalled deal",
        "Who loses if nothing happens? Who else has seen the quote? What did they buy last, and how? What changed? And would you bet your own money on it?",
      ],
      [
        "In praise of the quick no",
        "The most expensive deal is the one you lose in month nine. The best teams don't win more often than others so much as they lose sooner.",
      ],
      [
        "One-on-ones that aren't pipeline reviews",
        "If the CRM could have told you, don't spend the half hour on it. Ask what they're avoiding this week, then wait.",
      ],
      [
        "What purchasing is really measured on",
        "We asked forty buyers. Savings came third, behind late deliveries and audit findings. Sell accordingly.",
      ],
      [
        "Hire for the second year",
        "Charm gets a new rep through the first two quarters. What carries them after that is a dull habit of writing things down.",
      ],
      [
        "Territories: fair or equal?",
        "An even split of accounts is rarely an even split of opportunity. Count driving hours and installed units before you redraw the map.",
      ],
      [
        "Nobody reads page four",
        "Put the price, the date and the one reason to choose you on the first page. The rest of the proposal is there to be weighed, not read.",
      ],
      [
        "The renewal starts on delivery day",
        "By the time you send the reminder, the customer decided months ago. Call in week two, when there's still something to fix.",
      ],
      [
        "A better loss review",
        "Have someone who wasn't on the deal make the call, and ban the word price for the first ten minutes.",
      ],
    ],
  ),
  newsletter(
    "Plant & Facility Briefing",
    "news@plantbriefing.example",
    24,
    "Plant & Facility Briefing. Manage your subscription at plantbriefing.example/account.",
    [
      [
        "Lead times ease for motors and controls",
        "Distributors report the shortest waits in two years, though large switchgear remains the exception. Also in this issue: what a failed inspection really costs.",
      ],
      [
        "Survey: maintenance teams are short by one in five",
        "Retirements are outpacing apprenticeships at most sites we polled, and more managers say they'll hand routine work to suppliers.",
      ],
      [
        "Lease or buy? The math has shifted",
        "With borrowing costs where they are, mid-sized operators are keeping equipment longer and spending the difference on service.",
      ],
      [
        "Freight rates climb for a third month",
        "Flatbed capacity is tight across the Midwest. Shippers of heavy equipment are advised to book two weeks out.",
      ],
      [
        "Utilities widen rebates for efficient equipment",
        "Several programs now pay on measured savings. The catch is that the application must be filed before the order is placed.",
      ],
      [
        "The spare parts nobody stocks",
        "A review of 600 breakdowns found that the longest outages were caused by components costing under $200.",
      ],
      [
        "Capital budgets: flat is the new up",
        "Finance chiefs expect to spend about what they did last year, with replacement winning out over expansion.",
      ],
      [
        "Sensors everywhere, answers nowhere",
        "Remote monitoring pays off only where somebody is assigned to read it. Three site managers explain what they switched off.",
      ],
      [
        "How one site cut downtime by a third",
        "No new software was involved. They moved the storeroom next to the line and gave the night shift a key.",
      ],
    ],
  ),
  newsletter(
    "Equipment Sellers Guild",
    "members@sellersguild.example",
    45,
    "Sent to members of the Equipment Sellers Guild.",
    [
      [
        "Registration is open for the annual meeting",
        "Two days of workshops, a supplier hall and the awards dinner. Members who register this month bring a colleague at half price.",
      ],
      [
        "Compensation survey: last call",
        "It takes twelve minutes, and participants get the full results free. Responses are pooled so that no firm can be identified.",
      ],
      [
        "Webinar: selling service to people who fix things themselves",
        "Three dealers describe how they won over in-house maintenance teams. A recording goes to everyone who registers.",
      ],
      [
        "New model terms of sale",
        "The contracts committee has revised the clauses on delays and price escalation. Members may adapt them freely.",
      ],
      [
        "Mentors wanted",
        "We have thirty first-year salespeople and eleven volunteers. The commitment is one call a month.",
      ],
      [
        "Chapter breakfast: a buyer tells all",
        "A purchasing director of twenty years explains what happens to your quote after you send it. Coffee from 7:30.",
      ],
    ],
  ),
];

function spam(name: string, email: string, subject: string, text: string): readonly [string, string, Scene] {
  return [name, email, scene(null, subject, `sender > me!: ${text}`)];
}

export const SPAM = [
  spam(
    "Mailbox Administrator",
    "alert@mailbox-quota-center.example",
    "Your mailbox is 99% full",
    "Dear user, incoming messages have been put on hold. Validate your account within 24 hours to avoid permanent closure.",
  ),
  spam(
    "Prize Desk",
    "winner@luckydraw-intl.example",
    "CONGRATULATIONS you have been selected",
    "Your address was drawn from 2,000,000 entries. A small handling fee is all that stands between you and your award.",
  ),
  spam(
    "Lead Lists Direct",
    "data@leadlistsdirect.example",
    "48,000 verified facility managers",
    "Would you be interested in acquiring our opt-in database? Counts and samples on request. If not the right person kindly forward.",
  ),
  spam(
    "Parcel Notice",
    "track@parcel-redelivery.example",
    "We missed you (package {ref})",
    "Your parcel is waiting at our depot. An unpaid charge of $1.95 prevents delivery.",
  ),
  spam(
    "Executive Registry",
    "honors@distinguished-leaders.example",
    "You've been nominated, {me}",
    "Our committee has chosen you for this year's edition. Inclusion is free. The walnut plaque is $489.",
  ),
  spam(
    "Rank Booster",
    "seo@rankbooster-pro.example",
    "I found 37 errors on your website",
    "Hello, I was browsing your site and noticed it is not on the first page. May I send a price list?",
  ),
  spam(
    "Fast Capital",
    "offers@fastcapital-now.example",
    "{us} is pre-approved for $250,000",
    "No paperwork, no credit check, funds by tomorrow. This offer expires at midnight.",
  ),
  spam(
    "Domain Services",
    "billing@domain-notice.example",
    "FINAL NOTICE: listing expiration",
    "Failure to renew your search listing may make it difficult for customers to find you. This is a solicitation and not a bill.",
  ),
  spam(
    "Barrister Edmund Okwell",
    "chambers@estate-claims.example",
    "Confidential business proposal",
    "I write concerning a late client who shares your surname and left a considerable deposit without an heir.",
  ),
  spam(
    "Toner Warehouse",
    "sales@toner-blowout.example",
    "Toner prices go up Monday!!!",
    "Stock up now on compatible cartridges. Buy ten and get a free desk fan.",
  ),
  spam(
    "Voicemail Service",
    "noreply@vm-portal.example",
    "New voice message (0:47)",
    "A caller left you a message. Sign in with your work password to listen.",
  ),
  spam(
    "Expo Attendee Data",
    "lists@expo-attendees.example",
    "Re: attendee list",
    "Just floating this to the top of your inbox. I have not heard back on my previous six emails.",
  ),
  spam(
    "Coin Signals",
    "vip@coinsignals.example",
    "Turn $300 into $30,000",
    "Our members retired early. Only seven places remain in the private group.",
  ),
  spam(
    "Wellness Weekly",
    "hello@slimdesk.example",
    "Doctors are baffled by this desk habit",
    "One odd trick melts fatigue while you type. Supplies are limited.",
  ),
  spam(
    "Global Summit Office",
    "speakers@worldsummit-invite.example",
    "Invitation to deliver keynote",
    "Greetings of the day! In view of your eminent work we invite you to speak on any topic. Speaker registration is $1,200.",
  ),
  spam(
    "Payroll Update",
    "hr-dept@payroll-confirm.example",
    "Salary adjustment letter enclosed",
    "All staffs are required to review the new compensation by end of today. Kindly do the needful.",
  ),
];

/** A prospect writes in, and the user hands them to the rep who owns the lead. */
export const LEAD_SCENES = [
  scene(
    null,
    "[Question about the {model}|{Noun} pricing|Inquiry from {orgName}|Do you cover {city}?]",
    `lead > me: [I was given your name by a former colleague.|Your switchboard gave me this address.|I hope you're the right
    person.] We're in {city} and <may need a new {noun} within the year|are unhappy with our current supplier|are
    working out next year's budget>. [Could someone give me a call?|Is there a price range that you can share?|Who looks after this area?]`,
    `me > lead + rep: [Thanks for getting in touch.|You've come to the right place.] {repName}, copied here, looks after
    your area and [will be in touch|can answer that better than I can].`,
  ),
  scene(
    null,
    "New lead: {leadName}, {orgName}",
    "crm > rep + me!: {leadName} ({leadTitle}) at {orgName} has been assigned to {repName}.\n\nInterest: {model} {noun}\nLocation: {city}\nEmail: {leadEmail}",
  ),
  scene(
    null,
    "[{orgName} asked about us|Warm one for your team|Passing on a contact in {city}]",
    `marketing > me: {leadName} from {orgName} [has been asking about|wants to hear more about] the {model}. [Sounded
    serious.|Early days, I think.|No budget mentioned.] Who should have it?`,
    "me >> rep: [Yours. It's in the CRM under your name.|One for you. Please call rather than email.|This is in your patch.]",
    "?rep > me: [On it.|Thanks, I'm near there next week anyway.|Got it, will report back.]",
  ),
];

/** A customer's employee leaves, and names the colleague who stays. */
export const FAREWELL_SCENES = [
  scene(
    "Customers",
    "[Moving on|My last week at {org}|Change of contact at {org}|A goodbye and an introduction]",
    `contact > owner + me,other: <I'm retiring this week, and looking forward to never reading a quote again.|I've accepted a
    job closer to home and finish at {org} in a couple of days.|This is my last week here.> Please send anything for me to
    {otherName} ({otherEmail}) from now on. [It's been a pleasure.|Thanks for always picking up the phone.]`,
    "?owner > contact + me: [You'll be missed. All the best, and thank you for the introduction.|Congratulations, and thanks for letting us know. Do stay in touch.]",
  ),
];
