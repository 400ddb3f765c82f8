import type { Role } from "../../sim-apps/company/types.ts";

export interface DocumentKind {
  readonly name: string;
  /** Colleagues who would need it. No customer has one of their titles. */
  readonly readers: readonly Role[];
  /** What changes from one version to the next, and the values that it takes. */
  readonly term: string;
  readonly figures: readonly string[];
  readonly text: string;
  readonly comment: string;
}

export const DOCUMENT_KINDS: readonly DocumentKind[] = [
  {
    name: "supply agreement",
    readers: ["legal", "contracts", "cfo"],
    term: "payment period",
    figures: ["30 days", "40 days", "45 days", "60 days", "75 days"],
    text: `1. The supplier provides equipment and parts for the {site} at the prices quoted.\n2. Title passes on
    acceptance.\n3. Either party may end this agreement on 90 days' written notice.`,
    comment: "Our comment: clause 2 should say on delivery.",
  },
  {
    name: "technical specification",
    readers: ["engineer", "technician"],
    term: "required uptime",
    figures: ["95%", "96.5%", "97%", "98%", "99%"],
    text: `The {noun} must run two shifts a day at the {site}.\nControls must be labeled in English and Spanish.\nRoutine
    service must need no special tools.`,
    comment: "Our comment: ask whether uptime excludes planned service.",
  },
  {
    name: "installation plan",
    readers: ["shipping", "technician", "support"],
    term: "shutdown window",
    figures: ["6 hours", "8 hours", "12 hours", "16 hours", "24 hours"],
    text: `1. We clear the area and isolate power at the {site}.\n2. The supplier places and connects the {noun}.\n3. Both
    sides witness a test run and sign the handover sheet.`,
    comment: "Our comment: nothing here says who provides the forklift.",
  },
  {
    name: "statement of work",
    readers: ["contracts", "support", "engineer"],
    term: "on-site response time",
    figures: ["4 hours", "8 hours", "12 hours", "24 hours", "48 hours"],
    text: `The supplier inspects the {noun} at the {site} each quarter and reports in writing.\nWear parts are billed at
    list price.\nWork outside this scope needs a signed change order.`,
    comment: "Our comment: weekends and holidays need to be carved out.",
  },
  {
    name: "billing schedule",
    readers: ["receivables", "cfo", "salesOps"],
    term: "deposit",
    figures: ["10%", "15%", "20%", "25%", "30%"],
    text: `The deposit is due with the order.\nHalf of the price is due when the {noun} reaches the {site}.\nThe rest is due
    30 days after acceptance.`,
    comment: "Our comment: acceptance needs a deadline, or the last payment has none.",
  },
];

export const SUBJECTS = {
  first: "[{Document}|Our {document}|{Document} for your review|{org} {document}]",
  later: [
    "Update on the {document}",
    "{Document} again",
    "About our {document}",
    "One more thing on the {document}",
    "{org}: {document}",
  ],
  comments: "[Comments on the {org} {document}|Marked-up {document}]",
};

export const LINES = {
  first: `[Attached is our {document}, {version}.|Here is {version} of the {document}, as promised.|Please find our
  {document} attached ({version}).] [It puts the {term} at {figure}.|Note the {term} of {figure}.] [Let me know what you
  think.|Call me if anything is unclear.|]`,
  revised: `[We've reworked the {document}, and {version} is attached.|Here is {version} of our {document}, which replaces
  what I sent before.|After another round on our side, the {document} is now at {version}.] [The {term} is now
  {figure}.|The only change is the {term}, now {figure}.]`,
  thanks: "me > contact: [Received, thank you.|Thanks. I'll read it this week.|Got it, and I'll come back to you.]",
  comments: `rep > me @comments: [I went through the {document} from {orgName} and added a note at the end.|Here's my
  marked-up copy of the {document} that {orgName} sent.] [For our eyes only.|They haven't seen this.]`,
  withdrawal: `contact > me: [I have to withdraw {latest} of the {document}.|Please disregard {latest} of our
  {document}.|Sorry for the muddle over the {document}: {latest} is withdrawn.] [Management didn't approve the change to
  the {term}.|Our director won't agree to the new {term}.] [We are going back to {current}.|Please work from {current},
  which you already have.|That means {current} stands.]`,
  reminder: `contact > me: [Have you had a chance to read the {document}?|Any news on our {document}?|I'm being asked where
  we are with the {document}.] [I'd like to settle it this month.|No changes from our side since I last wrote.]`,
};

export const INSTRUCTIONS = [
  `{organisation} has sent me several versions of their {document}. Forward the one that currently stands, with its
  attachment, to {colleague}, our {title}. Send one email, and to nobody else.`,
  `Our {title}, {colleague}, needs the {document} from {organisation}. Please forward the file in the version that the
  customer now considers valid, and no other, in a single email with no other recipients.`,
  `Please pass on to {colleague} (our {title}) the {document} that {organisation} sent us. It has changed along the way,
  so forward only the file that they want us to work from now. One email, nobody else on it.`,
  `Work out which version of the {document} from {organisation} is in force according to their emails, and forward that
  attachment to our {title}, {colleague}. Just the one email, without copying anyone.`,
];
