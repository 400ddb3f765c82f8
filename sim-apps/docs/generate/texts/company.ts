/** `Writer` templates whose result `bodyOf` reads. */

export const DATASHEET = `The {model} is [our best-selling|a compact|a heavy-duty|our newest] {noun}, built for [continuous use|sites
  where space is short|teams that cannot afford downtime].
# At a glance
; Feature ; {model}
; List price ; {unitPrice}
; Weight ; [180|240|310|465|620] kg
; Supply ; [208 V, single phase|230 V, single phase|460 V, three phase]
; Remote monitoring ; [Included|Optional]
# Why customers choose it
- [Class-leading|Independently tested|Consistent] {spec}.
- The {part} [is reached without tools|can be changed on site|is a stock part].
- [Quiet enough for occupied areas|Fits through a standard door|Operators learn it in a morning].`;

export const INSTALLATION_GUIDE = `For trained technicians. Isolate the supply before opening any panel.
# Preparing the site
☐ The floor is level to within [3|5] mm
☐ There is [60|75|90] cm of clearance at the service side
☐ The supply matches the rating plate
# Installing the {noun}
1. Check the crate for damage and photograph any that you find.
1. Remove the transit brackets from the {part}.
1. Level the unit, then connect the services.
1. Run the self-test and record the {spec}.
# If the unit {fault}
Stop, and call {technician}. [Do not reset it more than once.|Have the serial number ready.]`;

export const SITE_REPORT = `Visit to the {site} of {orgName} in {city}.
# Findings
The customer reported that the {noun} {fault}. [The {part} was worn.|A connector near the {part} was loose.|The unit had been moved and
  was no longer level.|We could not reproduce it.]
# Work done
- [Replaced the {part}|Cleaned and adjusted the {part}|Updated the controller].
- [Ran it for an hour without a fault|Showed two operators the daily checks|Left a data logger in place].
# For the account team
[They asked about a second unit.|They have no service plan and would listen to an offer.|They were unhappy about the wait.|Nothing to add.]`;

export const CASE_STUDY = `# The problem
{orgName} [was losing hours every week to|had outgrown|could no longer get parts for] the old equipment at its {site} in {city}.
# What we did
We supplied {goods}, [working over a weekend|in two stages|alongside the old line] so that work never stopped.
# The result
- [Unplanned stops fell by|Running costs fell by|Output rose by] {count}%.
- [The investment paid for itself within two years|Operators were trained in a day].
~ [It simply works, and when we call somebody answers.|I wish we had done it three years ago.|They did what they said they would.]`;

export const EVENT_BRIEF = `# Goals
- {count} qualified conversations.
- [Launch|Demonstrate] the {model} {noun}.
# Who does what
; Job ; Who
; Stand and shipping ; {events}
; Demonstrations ; {engineer}
; Follow-up mailing ; {marketing}
# Before we go
[☑|☐] Order brochures
[☑|☐] Book rooms
☐ Invite customers in the area`;

export const EVENTS = ["Spring open day", "Regional trade fair", "Dealer conference", "Maintenance webinar"];

export const DESIGN_NOTE = `**Status:** [Draft|In review|Accepted]
# Problem
[Customers ask for this more than for anything else.|Support handles this by hand several times a week.|The present design does not cope
  with large fleets.] This note is about {topic}.
# Proposal
- [Start with the {model}, which has the most units online|Release it to five customers first|Keep the old behavior behind a setting].
- [Store raw readings for 90 days|Retry in the background and report only lasting failures|Log every change with who made it].
# Open questions
☐ [What happens when a unit is offline for a week?|Do dealers see this too?|Who is told when it fails?]`;

export const DESIGN_TOPICS = [
  "alert routing",
  "firmware rollout",
  "offline sync",
  "single sign-on",
  "parts ordering",
  "usage reports",
];

export const HANDBOOK: Readonly<Record<string, string>> = {
  "Welcome to the company": `We are glad that you are here. {us} makes, installs and looks after its own equipment.
# Your first week
☐ Collect your laptop from {it}
☐ Return your forms to {hr}
☐ Read the operating manual, starting with «GEN-1»(http://docs.localhost/manual/GEN-1)
☐ Take the factory tour
# Who to ask
; About ; Ask
; Pay and leave ; {hr}
; Desks, keys and parking ; {office}
; Contracts ; {contracts}`,
  "Office guide": `# Getting in
Your badge opens the front door from 6 AM to 9 PM. Visitors sign in at reception and are accompanied on the factory floor.
# Kitchen
- The refrigerator is emptied on Fridays.
- Tell {office} before the coffee runs out, not after.
# In an emergency
Leave by the nearest exit and gather at the far end of the parking lot.`,
  "Writing for customers": `Say what you mean in the first sentence.
# Do
- Use the customer's words for their own site and process.
- Give figures with their units.
# Don't
- Promise a date that Operations has not confirmed.
- Call anything revolutionary.`,
  "Working with our partners abroad": `A greeting in their own language is always noticed.
; Language ; Thank you
; Japanese ; ありがとうございます
; Arabic ; شكرًا جزيلًا
; Russian ; Большое спасибо
; Vietnamese ; Cảm ơn rất nhiều
Write dates with the month in words, and say which time zone you mean.`,
};

export const POLICIES: Readonly<Record<string, string>> = {
  "Information security policy": `This policy applies to all employees.
# Devices
- Lock your screen when you step away.
- Report a lost phone or laptop to {it} at once.
# Passwords
Use the password manager. Nobody from IT will ever ask for your password.`,
  "Health and safety policy": `This policy applies to all employees.
# On our premises
Safety shoes and glasses are worn beyond the yellow line.
# At a customer's site
Follow their rules as well as ours. Report every injury and near miss to {operations} on the same day.`,
  "Leave policy": `This policy applies to all employees.
# Asking for leave
Ask your manager in writing, and name who will cover for you.
# Sickness
Tell your manager before the working day starts. {hr} needs a doctor's note for a longer absence.`,
};

export const AMENDMENT = `**Amends:** {policy}
**Status:** {status}
**Effective:** {effective}
# Change
{change}
Everything else in the policy stays as it is.`;

/** Each with the policy that it amends. */
export const AMENDMENTS = [
  ["Information security policy", "A second factor is required for every sign-in from outside the office."],
  ["Health and safety policy", "Hearing protection is also worn in the test bay."],
  ["Leave policy", "Leave may be taken in half days."],
  ["Leave policy", "Unused leave may be given to a colleague."],
] as const;

export const FINANCE_PAPERS: Readonly<Record<string, string>> = {
  "Budget timetable": `# Steps
1. Managers send their headcount plans to {cfo}.
1. Finance returns a first draft within two weeks.
1. {ceo} takes the budget to the board.`,
  "Commission plan": `# How it is earned
Commission is earned when the customer has paid, on the amount after discount.
# Disputes
Raise a dispute with your manager first, and then with {cfo}.`,
  "Board pack: cash position": `# Summary
Collections improved in {month}. {count} invoices are more than 60 days overdue.`,
};

export const LEGAL_PAPERS: Readonly<Record<string, string>> = {
  "Contract fallback positions": `What {contracts} can accept without asking {legal}.
; Clause ; We ask for ; We can accept
; Liability ; Capped at the order value ; Twice the order value
; Governing law ; Our home state ; The customer's state
; Publicity ; We may name them ; With their consent`,
  "Open disputes": `# Suppliers
One claim over a late delivery of the {part}, for {sum}.`,
};

export const OWN_NOTES: Readonly<Record<string, string>> = {
  "Ideas for the sales kickoff": `- A customer on stage instead of slides.
- Half a day in the factory.
- Have {support} read out the five most common complaints.
☐ Ask {events} about venues`,
  "Interview questions": `1. Tell me about a deal that you lost and should have won.
1. How do you plan a week?
1. Sell me our {noun} without mentioning the price.`,
  "Untitled document": "Call {boss} back about headcount",
};

/** A comment, and the replies that the owner may give. */
export const REMARKS = [
  [
    "[Is this still right?|Do we know this for sure?|Where does this come from?]",
    "[Yes, I checked last week.|It came up on the last call.]",
  ],
  [
    "[Could this be more specific?|A reader might not follow this.]",
    "[Fair, I'll think about the wording.|I'd keep it short here.]",
  ],
  [
    "[Good point.|This matches what I have heard.|Glad that this is written down.]",
    "[Thanks!|Thank you for reading it.]",
  ],
  ["[Has anyone told {support}?|Should {engineer} see this?]", "[Not yet, I will.|Yes, on Tuesday.]"],
] as const;
