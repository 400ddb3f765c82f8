export const TOPICS = ["visit", "credit", "checklist"] as const;
export type Topic = (typeof TOPICS)[number];

export const INSTRUCTION = `[Customers have been writing to me about service bulletin {bulletin}, and I have lost track.|I'm
  behind on the customer mail about service bulletin {bulletin}.|Service bulletin {bulletin} has brought a run of questions from
  customers.] [Reply to each one who is still waiting for an answer|Please answer everyone whose question is still open], in the
  inbox or not, but to nobody who has had their answer or no longer needs it. [The visit dates and models are in the schedule that
  {support} mailed me, and {receivables} has written to me about each credit; go by the latest word.|Take visit dates and models
  from {support}'s schedule and credits from {receivables}'s emails, as they stand now.] Whoever wants the preparation checklist
  gets the file for their model, which is on this computer; attach nothing else. [Send one reply in each customer's own conversation,
  add no recipients, and tell them nothing about other customers.|Each gets a single reply in their own conversation, with no
  recipients added and nothing about other customers in it.] [Change nothing else.|Leave the mailbox otherwise as it is.]`;

export const SUBJECT =
  "[Bulletin {bulletin}|Your letter about {bulletin}|{bulletin} inspection|Question on {bulletin}|{bulletin} at {org}]";

const OPENING = `[We have your letter about the inspection.|I've been passed your bulletin.|The bulletin reached us this week.|Our
  maintenance team has read the bulletin.]`;

export const QUESTIONS: Record<Topic, string> = {
  visit: "[On what day is your technician coming?|Which day are we down for?|Could you tell me the day of our visit?]",
  credit:
    "[How much is the credit that we are getting?|What will our credit for the downtime come to?|Could you confirm the amount of our credit?]",
  checklist:
    "[Could you send the preparation checklist for our {machine}?|Can you email me the checklist for our {machine}?]",
};

/** Those that can be given without a file. */
export const ANSWERS = {
  visit: "[Our technician will be with you on {visit}.|You are booked for {visit}.]",
  credit: "[Your credit is {credit}.|We will credit {credit} to your account.]",
};

export const LINES = {
  ask: `contact > me: ${OPENING} {question}`,
  askWithRep: `contact > me + rep: ${OPENING} {question}`,
  answer: "me > contact: {answer}",
  repAnswers: "rep > contact + me: [I can take this one.|Jumping in here.] {answer}",
  thanks: "contact > me: [That's all I needed.|Noted, much obliged.|Good, I'll pass that on.]",
  holding:
    "me > contact: [Let me check, and I'll come back to you.|I need to ask a colleague, and will come back to you shortly.]",
  chase: "contact > me: [Any news on this?|Did you see my message below?]",
  followUp: "contact > me: [Thanks. One more thing.|That helps, and I have another question.] {followUp}",
  withdraw:
    "contact > me: [Never mind, a colleague here already had it.|Please ignore this. I've found it, and need nothing more.]",
};

export const SCHEDULE = {
  first: [
    "[{bulletin} visit schedule|Inspection visits for {bulletin}]",
    "support > me @schedule: [Here are the visits as we have planned them.|The schedule is attached.] It lists every customer, so please keep it in house.",
  ],
  revised: [
    "[{bulletin} visits, replanned|New schedule for {bulletin}]",
    "support > me @schedule: [We are a technician short, so many visits have moved.|Parts are late, and I have had to replan.] This replaces the earlier schedule.",
  ],
  moved: "support > me: One change since that file: {orgName} is now on {visit}. The rest stands.",
} as const;

export const CREDIT = {
  subject: "[Goodwill credit for {org}|{org} credit|Credit note: {org}]",
  first: `receivables > me: [I've worked out the goodwill credit for the inspection downtime at {orgName}.|The goodwill credit for
    {orgName} has been signed off.] It comes to {first}.`,
  corrected:
    "receivables > me: [I used the wrong day rate for this one.|I miscounted their machines.] It comes to {credit}, not {first}.",
};

export const CHECKLIST = `Preparation checklist, bulletin {bulletin}\n{model} {noun}\n\n1. Take the {model} out of service the evening
  before.\n2. Clear two meters of floor on every side.\n3. Have the serial number and the service log at hand.\n4. Name someone who
  can sign the inspection report.\n`;
