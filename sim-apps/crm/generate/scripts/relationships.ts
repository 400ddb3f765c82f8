import type { Organisation } from "../../../company/types.ts";
import type { Script } from "../ledger.ts";

export const ACCOUNT_DESCRIPTION = `[Family-owned, now run by the third generation.|Main {site} is in {city}.|Grew quickly by
  acquisition, so no two sites are alike.|Bought by an investment group a few years ago and watches every dollar.|One {site},
  running close to capacity.|Well known locally and proud of it.|Conservative, slow to change suppliers.|Very seasonal
  business.|Strong in-house maintenance team.|Runs around the clock.|New management is modernizing the {site}.|Lean staff, so
  everyone wears several hats.] [Purchasing needs three bids for anything large.|Fiscal year ends in [March|June|September].|All
  visitors need a safety briefing first.|Invoices go through their supplier portal.|Some {competitor} equipment on
  site.|Decisions are made by operations and rubber-stamped by finance.|Cares about {spec} above all.|No deliveries on
  Fridays.|Wants a certificate of insurance before anyone works on site.|Prefers to buy at the end of the budget year.|||]`;

export const CONTACT_DESCRIPTION = `[Prefers a call to an email.|Email only, never picks up.|Best reached before 8.|Off on
  Fridays.|Very technical. Don't bluff.|Used our equipment at a previous employer.|Wants everything in writing.|Friendly, but
  doesn't make the decision.|Has more influence than the title suggests.|Splits the week between two sites.|Met at the regional
  trade show.|Can't accept gifts or meals.|Copy on anything to do with scheduling.|Skeptical of service plans.|Hates slides. Bring
  a sample.|Coaches a youth team and leaves at 4 in season.|Reads the small print.]`;

export const ACCOUNT_SCRIPTS: Record<Organisation["relationship"], readonly Script[]> = {
  Customer: [
    [
      "Call",
      "[Check-in call|Quarterly check-in|Catch-up with {contact}]",
      "[All running well.|No complaints, no projects.|Busy, and short of people like everyone else.|One small gripe about how long we take to call back.|Mentioned they may take on more space.] [Will call again next quarter.|Nothing needed from us.|Promised to stop by when I'm near {city}.|]",
    ],
    [
      "Meeting",
      "<Annual account review|Lunch with {contact}|Stopped by the {site}|Operator refresher>",
      "<Went through service history and spend. They'd like more notice before maintenance visits.|Mostly social. Learned that a reorganization is coming, details unknown.|Was in the area. Equipment is clean and well looked after.|Sat in while {technician} trained {few} new operators.>",
    ],
    [
      "Note",
      "<Site access|Competitor activity|Billing preference|Possible reference|Org change>",
      "<Sign in at the gatehouse and allow fifteen minutes. Photo ID needed.|{competitor} has been offering them a free trial. {contact} told me unprompted, which is a good sign.|They want one invoice per order, with the PO number in the subject line.|{contact} would take a call from a prospect, with a few days' notice.|Maintenance now reports to operations rather than finance. Should make things quicker.>",
    ],
    [
      "Call",
      "<Service complaint|Parts question|Invoice query>",
      "<{contact} says that the {noun} {fault}. Passed to {support}.|Wanted to know if they can replace the {part} themselves. Yes, and sent the instructions.|Didn't recognize a travel charge. {receivables} is sending the breakdown.>",
    ],
  ],
  Prospect: [
    [
      "Call",
      "[Prospecting call|Cold call|Tried {contact}]",
      "[Got two minutes. Not unhappy with {competitor}, but not in love either.|Voicemail again.|Asked me to send something in writing.|Open to a visit if I'm passing.]",
    ],
    [
      "Note",
      "[Research|Background|Way in]",
      "[They are hiring for a second shift, going by their job ads.|Their equipment looks about ten years old in the photos on their site.|{technician} knows someone in maintenance there.]",
    ],
  ],
  Partner: [
    [
      "Meeting",
      "[Partner catch-up|Referral review]",
      "[Compared lists and found {few} names in common.|They'd send us more if we answered faster.|Agreed to share a table at the next regional show.]",
    ],
  ],
  "Former customer": [
    [
      "Call",
      "[Win-back call|Checking in after a long gap]",
      "[With {competitor} now and content.|Still sore about a slow repair. Listened and didn't argue.|They closed the line that used our equipment.|Would talk again when their current contract ends.]",
    ],
  ],
};

export const ACCOUNT_TASK: Script = [
  "Task",
  "[Schedule annual review with {org}|Send {org} our insurance certificate|Update the equipment list for {org}|Ask {contact} for a testimonial|Invite {contact} to the open house|Check who handles purchasing at {org} now|Drop in on {org}]",
  "",
];

export const CONTACT_SCRIPTS: readonly Script[] = [
  [
    "Call",
    "<Returned {contact}'s call|Left a message|Introduced myself|Question about {spec}>",
    "<Needed a copy of the manual. Sent.||Explained who to call for what. Pleasant.|Didn't know offhand. Asked {engineer} to reply.>",
  ],
  [
    "Meeting",
    "<Coffee with {contact}|Met at the trade show|Video call>",
    "<Talked about where the budget is going next year. Nothing firm.|Came by the booth and had a long look at the {model}.|Showed how to log a service request online.>",
  ],
  [
    "Note",
    "<Out for a while|Interested in training|Sent case study>",
    "<Away for a few weeks. The front desk will know who is covering.|Would send two people if we ran a course nearby.|The one about {spec}, as requested.>",
  ],
];
