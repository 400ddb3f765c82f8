import type { Source } from "../../../company/types.ts";
import type { Lead } from "../../records.ts";
import type { Script } from "../ledger.ts";

export const LEAD_DESCRIPTIONS: Record<Source, string> = {
  Website: `[Web form: "Please send pricing for the {model}."|Downloaded the {model} data sheet twice in a week.|Web form: "Need
    {aNoun}, what is your lead time?"|Asked through the site whether we lease the {model}.|Web form: "Do you have a technician near
    us? Considering the {model}."]`,
  Referral:
    "[Referred by one of our customers.|Heard about us from a former colleague.|Name passed on by {technician} after a service call nearby.] [Interested in the {model}.|May need {aNoun}.]",
  "Trade show":
    "[Badge scan at the booth.|Stayed twenty minutes at the booth.|Came by on the last day of the show.] [Asked about {spec} on the {model}.|Took the {noun} brochure.|Wants to see {aNoun} running.]",
  Webinar:
    "[Attended the maintenance webinar to the end.|Registered for the webinar but didn't join.|Asked about {spec} in the webinar Q&A.] [Checked the box for the {model}.|Interest: {noun}.]",
  Partner:
    "[Passed on by a contractor who is bidding their building work.|Came through a dealer who doesn't carry this size.] Needs {aNoun}.",
  Outbound:
    "[From the regional call list.|Saw their expansion in the local paper.|Drove past and left a card.] [Runs {competitor} equipment today.|Likely fit for the {model}.]",
};

export const LEAD_SCRIPTS = {
  Contacted: [
    "Call",
    "<Left voicemail|Intro call|Reached {contact}|Called, spoke with the front desk|Quick call>",
    "<Followed up by email with the {model} data sheet.|Polite but guarded. Agreed to look at some material.|Caught them between meetings. Interested, wants a proper conversation.|{contact} is the right person and is best reached before 9.|Asked for a ballpark. Gave list price, {unitPrice}, and nobody fainted.>",
  ],
  Nurturing: [
    "Note",
    "[Not ready yet|Keep warm|Longer term]",
    "[Nothing until their next budget year.|Under contract with {competitor} for now.|Current equipment has a year or two left in it.|Waiting on a building permit.] [Happy to stay on the mailing list.|Asked me to check back each quarter.|]",
  ],
  Qualified: [
    "Call",
    "[Qualification call|Needs and budget|Good call with {contact}]",
    "[Budget is approved and {contact} makes the recommendation.|Real project with a date on it.|They have the money and a failing unit.] [Needs {aNoun}, possibly two.|Looking at the {model}.] [Ready to convert.|Wants a site visit.|]",
  ],
} satisfies Record<string, Script>;

export const DISQUALIFIED_SCRIPTS: readonly (readonly [NonNullable<Lead["disqualifyReason"]>, Script])[] = [
  [
    "No budget",
    [
      "Call",
      "No money for it",
      "[Was hoping to spend about a fifth of what it costs.|Just researching. Nothing is funded.]",
    ],
  ],
  [
    "Not a fit",
    [
      "Call",
      "Not for us",
      "[Needs something much smaller than we make.|Wants a short-term rental only.|Was looking for used equipment.]",
    ],
  ],
  [
    "No response",
    ["Note", "Giving up", "[Four calls and three emails, nothing back.|No answer in weeks. Closing it.]"],
  ],
  ["Bought elsewhere", ["Call", "Too late", "[Ordered from {competitor} last week.|Found a used one at auction.]"]],
];

export const LEAD_TASK: Script = [
  "Task",
  "[Call {contact}|Send {contact} the {model} data sheet|Try {contact} again|Email {contact} a case study|Ask {contact} about timing]",
  "",
];
