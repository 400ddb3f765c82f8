import { deck } from "../../sim-apps/company/prose.ts";
import { dateFormatter } from "../../sim-apps/kit/format.ts";
import type { mail } from "../../sim-apps/mail/app.ts";
import type { Party } from "../../sim-apps/mail/generate/cast.ts";
import { type Scene, scene } from "../../sim-apps/mail/generate/scene.ts";
import { AFTERCARE_SCENES } from "../../sim-apps/mail/generate/scenes/aftercare.ts";
import { CUSTOMER_SCENES } from "../../sim-apps/mail/generate/scenes/customers.ts";
import { LABEL_COLORS } from "../../sim-apps/mail/vocabulary.ts";
import type { SetupContext, Situation } from "../kit/define-task.ts";
import { type Firm, MailPlanter, spreadDays } from "./support/planter.ts";

export interface Brief {
  readonly name: string;
  readonly organisation: string;
  readonly label: string;
  readonly side: "on or after" | "before";
  readonly date: string;
}

export interface Facts {
  readonly labelId: string;
  readonly targets: readonly { readonly id: string; readonly title: string }[];
  /** The conversations that would fit if the namesake were meant. */
  readonly namesakesIds: readonly string[];
}

const formatLongDate = dateFormatter({ month: "long", day: "numeric", year: "numeric" });

const PURPOSES = [
  ["Legal", "Our lawyers want one customer's mail kept together."],
  ["Renewals", "I'm getting ready for a renewal."],
  ["Account review", "I have an account review coming up."],
  ["Handover", "I'm handing a customer over to a colleague."],
  ["Audit", "The auditors have asked about one of our customers."],
  ["Key accounts", "I'm tidying up my inbox."],
] as const;

const INSTRUCTIONS = [
  `{purpose} Find every conversation in my inbox that has a message from {name} of {organisation} sent {side} {date}.
  Add the label "{label}" to each and archive it. Leave everything else as it is.`,
  `Please add the label "{label}" to all inbox conversations in which {name} at {organisation} wrote {side} {date}, and
  archive them. Don't change anything else.`,
  `{purpose} Could you file the mail from {name} ({organisation})? Each conversation that is still in my inbox and has a
  message they sent {side} {date} should get the label "{label}" and be archived. Nothing else should change.`,
  `Any conversation in my inbox with a message sent by {name} of {organisation} {side} {date} belongs in the archive,
  with the label "{label}" added. Please see to all of them, and only to those. {purpose}`,
];

/** The mailbox's everyday stories in which `contact` is sure to write, and in person. */
const WRITTEN_BY_CONTACT = [...CUSTOMER_SCENES, ...AFTERCARE_SCENES].filter(({ label, lines }) => {
  const firstOptional = lines.findIndex(({ optional }) => optional);
  const certain = firstOptional < 0 ? lines : lines.slice(0, firstOptional);
  const isOrdinary = !lines.some(({ bare }) => bare) && !PURPOSES.some(([name]) => name === label);
  return isOrdinary && certain.some(({ from }) => from === "contact");
});

/** Stories that name or copy `contact`, who does not write in them. */
const SILENT_CONTACT = [
  scene(
    "Customers",
    "[Call with {contactName}|{contactName} at {org}|Spoke to {org}]",
    `rep > me: I had {contactName} of {orgName} on the phone [this morning|for half an hour]. [They're happy with the
    {noun}, less so with our invoices.|There may be budget for a second {noun} in {nextQuarter}.] [Nothing for you to do
    yet.|I'll keep you posted.]`,
    "?me > rep: [Thanks. Put it in the CRM, please.|Good to know.]",
  ),
  scene(
    "Customers",
    "[Message from {contactName}|{contactName} called]",
    `office > me: {contactName} from {orgName} rang while you were out, about [the next service visit|a spare {part}].
    [No hurry, apparently.|The number is {contactPhone}.]`,
  ),
  scene(
    "Customers",
    "[Visitor badges for {soon}|Parking for your visit]",
    `other > me + contact: {contactName} asked me to arrange your visit on {soon}. [Please bring photo ID and safety
    shoes.|Use the second gate, since the first is being repaved.]`,
    "?me > other + contact: [Thank you, will do.|Noted, with thanks. See you then.]",
  ),
];

export function setup({ db, company, random, difficulty }: SetupContext<typeof mail>): Situation<Brief, Facts> {
  const planter = new MailPlanter(db.mail, company, random);
  const [firm, elsewhere] = [planter.firm(), planter.firm()];
  const [sender, coworker, assistant] = [planter.person(firm), planter.person(firm), planter.person(firm)];
  const [namesake, namesakesCoworker] = [planter.person(elsewhere, sender), planter.person(elsewhere)];

  const side = random.pick(["on or after", "on or after", "before"] as const);
  const cutoff = side === "before" ? random.int(10, 25) : random.int(30, 60);
  const later = { edge: cutoff, nearest: 1, furthest: cutoff - 1 };
  const earlier = { edge: cutoff + 1, nearest: cutoff + 2, furthest: cutoff + 70 };
  const [inside, outside] = side === "before" ? [earlier, later] : [later, earlier];
  const daysIn = ({ nearest, furthest }: typeof inside, count: number) => spreadDays(random, count, nearest, furthest);

  const nextStory = deck(random, WRITTEN_BY_CONTACT);
  const plant = (story: Scene, at: Firm, contact: Party, daysAgo: number, folder: "inbox" | "archive" = "inbox") =>
    planter.plant(story, {
      firm: at,
      cast: { contact, other: at === firm ? assistant : namesakesCoworker },
      daysAgo,
      folder,
    });

  /** Both namesakes write by the same odds, so that neither the newest mail nor the most mail marks the right one. */
  const plantCorrespondence = (at: Firm, writer: Party) => {
    for (const day of [outside.edge, ...daysIn(outside, difficulty - 1)]) plant(nextStory(), at, writer, day);
    for (const day of daysIn(inside, difficulty - 1)) plant(nextStory(), at, writer, day, "archive");
    return [inside.edge, ...daysIn(inside, random.int(1, 3) + difficulty)].map((day) => {
      const { id, messages } = plant(nextStory(), at, writer, day);
      return { id, title: `${messages[0]?.subject} (${formatLongDate(planter.day(day))})` };
    });
  };
  const targets = plantCorrespondence(firm, sender);
  const namesakesIds = plantCorrespondence(elsewhere, namesake).map(({ id }) => id);
  for (const day of daysIn(inside, Math.min(difficulty, 2))) plant(nextStory(), firm, coworker, day);
  for (const story of random.sample(SILENT_CONTACT, difficulty)) {
    plant(story, firm, sender, random.int(inside.nearest, inside.furthest));
  }

  const [label, purpose] = random.pick(PURPOSES);
  const { labels } = db.mail;
  const { id: labelId } =
    labels.where("name", label)[0] ?? labels.insert({ name: label, color: random.pick(LABEL_COLORS) });
  const brief = { name: sender.name, organisation: firm.name, label, side, date: formatLongDate(planter.day(cutoff)) };
  return {
    instruction: planter.write(random.pick(INSTRUCTIONS), { ...brief, purpose }),
    brief,
    facts: { labelId, targets, namesakesIds },
  };
}
