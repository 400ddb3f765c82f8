/** `Writer` templates whose result `bodyOf` reads. */

export const ACCOUNT_PLAN = `# Where we stand
{orgName} [has been on our books|has been in touch with us] since {since}. [The {site} in {city} is the main location.|Everything
  is decided in {city}, at the {site}.|They employ about {headcount} people, most of them in {city}.] [The relationship is warm but
  rests on one person.|They buy carefully and compare everything.|Service response is what they judge us by.|They like a single point
  of contact and short emails.] «Open the account in Keelson»(http://crm.localhost/accounts/{accountId})
# People
; Name ; Job ; Stance
{people}
# Risks
- [{competitor} has been calling on them|A budget freeze has been mentioned twice|Their last {noun} {fault}, and they remember it].
- [We have no contact in finance|The {site} may be relocated|Purchasing wants three bids for everything|Our sponsor is near retirement].
# Plan for {nextQuarter}
[☐|☑] [Walk the {site} with {engineer}|Book a review of the installed base|Send the {model} case study]
☐ [Get an introduction to the head of operations|Agree a date for the annual review|Find out when their budget year starts]
☐ [Offer a trial of the {model}|Propose a service plan|Invite them to the next open day]`;

export const PROPOSAL = `Prepared for **{contactName}**, {orgName}. Our reference is {quote}.
# Summary
[Thank you for showing us around the {site}.|This follows our conversations about the {site} in {city}.|You asked us to put our
  recommendation in writing.] We propose {goods}. [We have sized this for today's load with room to grow.|It answers the points that
  your team raised about {spec}.|It can be put in place without stopping work.]
# Scope and price
; Item ; Quantity ; List price
{lines}
The list total is **{list}**, before tax. [Freight is charged at cost.|Any discount is confirmed separately in writing.]
# Next steps
1. [Confirm the configuration with|Review the site drawing with|Go through open questions with] {engineer}, our sales engineer.
1. [Return the signed quotation|Send us a purchase order] by {closeDate}.
1. [We book the work and name a project lead.|{shipping} contacts you to agree dates.]`;

export const CALL_NOTES = `**With:** {contactName} ({org})
# What they said
- [Their present {noun} {fault}|They are adding a shift at the {site}|Downtime cost them {sum} in one week|An audit flagged the old equipment].
- [{Spec} matters more than price|They have a quote from {competitor}|The budget is there but not yet released|The decision goes to a committee].
- [They want to see one running nearby|Nothing can be installed during their peak|They asked twice about the {part}|Training must cover the night shift].
~ [We can't afford another year like the last one.|Make it easy for me to say yes.|I don't want the cheapest, I want the one that runs.]
# To do
[☑|☑|☐] [Send the {model} datasheet|Write up the sizing|Introduce {engineer}]
[☐|☑] [Find a reference customer|Check dates with {shipping}|Ask {contracts} about their terms]`;

export const TEAM_MEETING = `**Present:** {present}
# Pipeline
{pipeline}
# Discussion
[Too many close dates slip in the last week of the month. We will review dates on Mondays from now on.|Demos that include a site walk
  close noticeably more often, so {engineer} will join more of them.|{competitor} is discounting hard on the small models. We hold our
  price and sell on service.|Leads from the last webinar were thin. {marketing} is changing the sign-up form.|Several accounts have had
  no contact for a quarter. Everyone picks three to call.]
[Support asks to be told before we promise a visit.|The new quote layout went down well.|Holiday cover is still open for the last week
  of the month.|Finance reminds us that a deal is not won until the order is in.|Parking at the office is tight on training days.]`;

export const BATTLECARD = `[How to sell against|What to know when you meet] {competitor}. For our own use only.
# Where they are strong
- [Low list prices on entry models|A large dealer network|Fast quotes, often the same day].
- [Generous financing|A well-known name with purchasing departments|Stock held locally].
# Where we win
- [Our {model} is ahead on {spec}|We publish test figures for {spec}, and they do not].
- [Our own technicians, where they use contractors|The {part} can be changed on site in an hour|Parts stay available for ten years].
# Questions to plant
1. [Who answers the phone on a Sunday?|What does the third year cost?|Who does the installation?]
1. [Can you speak to a customer who has had one for five years?|What is left out of the quote?]
Never run them down in front of a customer.`;

export const ONE_TO_ONE = `# {recent}
- [Pleased with progress at {org}|Worried that {org} has gone quiet|Wants help with the negotiation at {org}].
- [Asked about the path to a senior role|Would like more technical training|Travel is heavy this month|Pipeline is thin beyond {quarter}].
☐ [Join the next customer call|Review the top five deals together|Ask {hr} about courses]
# {older}
- [Good month overall|Forecast was too hopeful again|Notes in the CRM have improved|Covered well for a colleague].
☑ [Go through the territory list|Introduce them to {support}|Agree goals for the half year]`;

export const HANDOVER = `This note passes a won order from Sales to Operations.
# Order
; Field ; Value
; Customer ; {orgName}
; Contact ; {contactName}
; Goods ; {Goods}
; Purchase order ; {order}
# Watch out for
- [The loading dock closes at 3 PM|Visitors need a safety briefing|The freight elevator is small|There is no forklift on site].
- [They expect a call the day before|The invoice must quote the order number|The old unit is to be taken away].`;

export const PLAYBOOKS: Readonly<Record<string, string>> = {
  "Running a discovery call": `The aim is to leave knowing why they would buy, who decides and by when.
# Before
- Read the account's history and look up who will attend.
- Write down the three things that you most need to learn.
# During
1. Ask what made them look now.
1. Ask what a day of downtime costs.
1. Ask who else will have an opinion.
Talk for less than a third of the time, and book the next meeting before you hang up.`,
  "Handling price objections": `An objection to price is usually a doubt about something else.
# Find out which it is
; They say ; It often means ; Try
; It's too expensive ; I can't see the difference ; Compare five years of running costs
; We have no budget ; It isn't a priority yet ; Put a figure on waiting
; {competitor} is cheaper ; Give me a reason ; Go through both quotes line by line
# If you do give something
Trade it for something: a longer contract, an earlier order or a reference visit.`,
  "Site survey checklist": `Take this with you, and send photographs to {engineer} on the same day.
# Access
☐ Width and height of every door on the route
☐ Dock, ramp or stairs
☐ Hours when deliveries are accepted
# Services
☐ Power supply and distance to the panel
☐ Water, drainage and ventilation
☐ Network point for remote monitoring`,
  "A new rep's first 90 days": `# First month
- Spend two days with {technician} in the field.
- Sit in on five customer calls.
# Second month
- Take over ten accounts and write a plan for three.
- Give a demo of the {model} to the team.
# Third month
- Run your own pipeline review.
- Send your first proposal, with your manager reading it first.`,
  "Asking for references": `Ask when the customer has just said something kind, and not when you need it.
# What to ask for
1. A sentence that we may quote.
1. A phone call with a prospect, twice a year at most.
1. A visit to the site.
Tell {marketing} who has agreed, so that nobody is asked twice.`,
};

export const CAMPAIGN = `This campaign has ended.
# Offer
[A free site survey|A spares kit at no charge|Operator training for two] with every {model} {noun} ordered during the campaign.
# Result
- {count} inquiries, of which {few} became orders.
- [The mailing did better than the advertisement|Most interest came from existing customers|It started too close to the holidays].`;

/** The templates folder. These are not for `Writer`, since their brackets are meant to be seen. */
export const TEMPLATES: Readonly<Record<string, string>> = {
  "Meeting notes": `**Present:** [Names]
# Agenda
1. [Topic]
# Decisions
- [Decision]
# Action items
☐ [Who] to [do what] by [date]`,
  "Account plan": `# Where we stand
[Two or three sentences on the relationship]
# People
; Name ; Job ; Stance
; [Name] ; [Job] ; [Stance]
# Risks
- [Risk]
# Plan for next quarter
☐ [Action]`,
  Proposal: `Prepared for **[Contact]**, [Customer]. Our reference is [Quote number].
# Summary
[What we propose, and why]
# Scope and price
; Item ; Quantity ; List price
; [Item] ; [Quantity] ; [Price]
# Next steps
1. [Step]`,
  "Call notes": `**With:** [Name and company]
# What they said
- [Point]
# To do
☐ [Action]`,
};
