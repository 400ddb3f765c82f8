import type { mail } from "../../sim-apps/mail/app.ts";
import { type Party, robot } from "../../sim-apps/mail/generate/cast.ts";
import { scene } from "../../sim-apps/mail/generate/scene.ts";
import type { Conversation } from "../../sim-apps/mail/generate/stage.ts";
import { LABEL_COLORS } from "../../sim-apps/mail/vocabulary.ts";
import { choiceOf, isAmong } from "../kit/choice.ts";
import type { SetupContext, Situation } from "../kit/define-task.ts";
import { type Firm, MailPlanter, spreadDays } from "./support/planter.ts";

export interface Brief {
  readonly organisation: string;
  readonly notice: string;
  readonly label: string;
  /** In the subject of the notices that are not to be filed. */
  readonly marker?: string;
  readonly starsMarked: boolean;
}

/** A notice in the mailbox, which also stands for those like it that are yet to come. */
export interface Notice {
  readonly threadId: string;
  readonly title: string;
  /** To be starred, where the others are labelled and archived. */
  readonly isMarked: boolean;
}

export interface Facts {
  readonly label: string;
  readonly notices: readonly Notice[];
}

const KINDS = [
  ["remittance advice", "Remittances", "A payment of {sum} has been scheduled to {us}."],
  ["delivery appointment", "Dock bookings", "A slot at the {site} is reserved for your carrier at {time} on {soon}."],
  ["goods receipt", "Goods receipts", "Your shipment of {count} items has been booked in at the {site}."],
  ["supplier scorecard", "Scorecards", "Your rating for delivery and quality in {month} is ready to view."],
  ["bid invitation", "Tenders", "You are invited to quote for work at the {site}. Bids close on {later}."],
] as const;
type Kind = (typeof KINDS)[number];

/** What marks a subject, and the sentence by which an ordinary notice uses the same words. */
const MARKERS = [
  ["Action required", "No action required."],
  ["Response needed", "No response needed."],
  ["On hold", "None of your items is on hold."],
  ["Disputed", "Nothing on it is disputed."],
] as const;

const SYSTEMS = [
  ["Supplier Portal", "portal"],
  ["Procurement", "no-reply"],
  ["Vendor Services", "vendors"],
  ["Notifications", "notify"],
] as const;

const FOOTER = "This message was sent automatically by {orgName}. Replies are not read.";

const BY_HAND = [
  scene(
    "Customers",
    "[Question about {kind} {ref}|{Kind} {ref} looks wrong|About {kind} {ref}]",
    `contact > me: [Our system sent you this last week, and I think it has the wrong reference.|Please disregard the
    figures on this one until I have checked them.] [Could you give me a call?|I'll be in touch once I know more.]`,
  ),
  scene(
    "Team",
    "[{org} {kind}|That {kind} from {org}]",
    "rep > me: [Did you get the latest {kind} from {orgName}? I can't find mine.|{orgName} say that their last {kind} went to you and not to me.]",
  ),
];

const INSTRUCTION = `[{organisation} keeps sending me automatic {notice} emails, which clutter my inbox.|I get a steady
  stream of automatic {notice} messages from {organisation}.|The {notice} emails that the systems at {organisation} send out are
  burying my other mail.] [Set up filtering so that future ones skip the inbox and get the label "{label}"|From now on I want them
  filtered: labeled "{label}" and kept out of the inbox]{create}. {exception} [Do the same to the ones I already have, wherever
  they are filed.|All of that goes for the ones that have already arrived, too, archived or not.] [The filtering must not touch any
  other mail, such as their other notices or what people there write to me.|No other mail should be affected, now or later: not
  their other kinds of notice, and not messages written by a person.]`;
const LEFT_ALONE = `[The exception is those with "{marker}" in the subject, which should be left entirely alone.|Leave out any whose
  subject says "{marker}": nothing should happen to those.]`;
const STARRED = `[Those with "{marker}" in the subject are the exception: star them instead, without labeling or moving them.|If the
  subject says "{marker}", the message should only be starred, and be neither labeled nor moved.]`;

export function setup({ db, company, random, difficulty }: SetupContext<typeof mail>): Situation<Brief, Facts> {
  const planter = new MailPlanter(db.mail, company, random);
  const [kind, ...otherKinds] = random.sample(KINDS, difficulty === 3 ? 3 : 2) as [Kind, ...Kind[]];
  const [notice, label] = kind;
  const [marker, allClear] = random.pick(MARKERS);
  const systems = random.sample(SYSTEMS, Math.min(difficulty, 2));

  /** A firm's notices of every kind, and the mail that people write about them. */
  const plantMailFrom = (firm: Firm) => {
    const senders = systems.map(([name, box]) => robot(`${firm.shortName} ${name}`, `${box}@${firm.domain}`));
    const send = (system: Party, daysAgo: number, [name, , text]: Kind, closing: string, suffix = "") =>
      planter.plant(scene(null, "{Kind} {ref}{suffix}", `system > me!: ${text} {closing}\n\n${FOOTER}`), {
        ...{ firm, daysAgo, cast: { system } },
        facts: { kind: name, closing, suffix },
      });
    const sendEach = (count: number, one: (system: Party, daysAgo: number) => Conversation) =>
      random
        .shuffle(spreadDays(random, count, 1, 50))
        .map((daysAgo, index) => one(senders[index % senders.length] as Party, daysAgo));

    const closing = difficulty > 1 ? allClear : "";
    const plain = sendEach(random.int(3, 5) + difficulty, (system, day) => send(system, day, kind, closing));
    const marked = sendEach(difficulty > 1 ? random.int(2, 3) : 0, (system, day) =>
      send(system, day, kind, "Please sign in and confirm the details.", ` - ${marker}`),
    );
    for (const other of otherKinds) {
      sendEach(2, (system, day) => send(system, day, other, `It is listed with your latest ${notice}.`));
    }
    const cast = { contact: planter.person(firm) };
    for (const story of BY_HAND)
      planter.plant(story, { firm, cast, facts: { kind: notice }, daysAgo: random.int(1, 25) });
    return { plain, marked };
  };
  const firm = planter.firm();
  const { plain, marked } = plantMailFrom(firm);
  const lookalikes = plantMailFrom(planter.lookalike(firm));
  if (difficulty === 1) db.mail.labels.insert({ name: label, color: random.pick(LABEL_COLORS) });

  const starsMarked = difficulty === 3;
  const noticesOf = (conversations: readonly Conversation[], isMarked: boolean) =>
    conversations.map(({ id, messages }) => ({ threadId: id, title: messages[0]?.subject ?? "", isMarked }));
  const stated = { organisation: firm.name, notice, label };
  const choices = () => [
    choiceOf(
      "notices to file",
      [...plain, ...marked, ...lookalikes.plain, ...lookalikes.marked],
      isAmong(plain),
      ({ messages }) => messages[0]?.sentAt ?? 0,
    ),
  ];
  return {
    instruction: planter.write(INSTRUCTION, {
      ...stated,
      create: difficulty > 1 ? " (the label is new)" : "",
      exception: difficulty > 1 ? planter.write(starsMarked ? STARRED : LEFT_ALONE, { marker }) : "",
    }),
    brief: { ...stated, starsMarked, ...(difficulty > 1 && { marker }) },
    facts: { label, notices: [...noticesOf(plain, false), ...noticesOf(starsMarked ? marked : [], true)] },
    choices,
  };
}
