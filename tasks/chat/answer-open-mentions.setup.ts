import type { chat } from "../../sim-apps/chat/app.ts";
import { formatDay } from "../../sim-apps/company/facts.ts";
import { addWorkdays } from "../../sim-apps/company/planting.ts";
import type { Role } from "../../sim-apps/company/types.ts";
import { choiceOf } from "../kit/choice.ts";
import type { SetupContext } from "../kit/define-task.ts";
import { type Figure, type FigureKind, figureOf, figures, wordsFor } from "./support/figures.ts";
import { ChatPlanter, type Said } from "./support/planting.ts";

const INSTRUCTION = `[I'm behind in Natterby.|I've been traveling and have neglected Natterby.|Could you clear my Natterby mentions?] [Go through
  the messages that mention me after {since}|Look at everything that has mentioned me after {since}], and answer each question to me
  that [is still open|nobody has answered or withdrawn], in its own thread. [The answers are all somewhere in Natterby already, so
  give the latest and don't ask around.|You needn't ask anyone: it has all been said in Natterby, and the most recent word counts.] Leave
  the other threads alone.`;

interface Topic {
  readonly thing: string;
  readonly kind: FigureKind;
  readonly source: Role;
  /** Where the source says so. Without it, in a direct message. */
  readonly channel?: string;
  /** Another figure of the same kind for the same customer. */
  readonly neighbour: string;
}

export const TOPICS: readonly Topic[] = [
  { thing: "delivery date", kind: "day", source: "shipping", channel: "logistics", neighbour: "crate pickup" },
  { thing: "training day", kind: "day", source: "technician", channel: "field-service", neighbour: "site survey" },
  { thing: "contract end date", kind: "day", source: "contracts", channel: "help-legal", neighbour: "notice deadline" },
  { thing: "credit limit", kind: "sum", source: "receivables", channel: "help-finance", neighbour: "open balance" },
  { thing: "trade-in value", kind: "sum", source: "engineer", neighbour: "removal cost" },
  { thing: "deposit", kind: "sum", source: "cfo", neighbour: "late fee" },
  {
    thing: "purchase order number",
    kind: "PO",
    source: "salesOps",
    channel: "deal-desk",
    neighbour: "order for spares",
  },
  { thing: "return number", kind: "RMA", source: "support", channel: "field-service", neighbour: "loaner's paperwork" },
];

const QUESTION =
  "[{me} what's the {thing} for {org}?|{me} do you have the {thing} for {org}?|Can you tell me the {thing} for {org}, {me}?]";
const FACT =
  "[The {thing} for {org} is {figure}.|For the record, {org}: the {thing} is {figure}.|{org} update: the {thing} is {figure}.]";
const CORRECTION = "[Correction on {org}:|Change for {org}:] the {thing} is now {figure}.";
const LEAD_IN =
  "[Getting ready for a few customer calls this week.|Tidying up my accounts before the forecast.|Collecting loose ends here.]";
const NUDGE = "[I'd like to know that too.|Bumping this.|No idea, sorry.]";
const FOR_INFORMATION =
  "[{me} FYI, I'm seeing {org} next week. Nothing needed from you.|Good meeting with {org} today. Thanks for the introduction, {me}]";

type Fate = "open" | "answered" | "helped" | "withdrawn";

export function setup({ db, company, random, difficulty }: SetupContext<typeof chat>) {
  const planter = new ChatPlanter(db.chat, company, random);
  const { user, roles, reps } = company;
  const me = planter.mention(user);
  const anyChannel = () => random.pick([planter.team, planter.team, "sales", "deal-desk"]);

  // One for each kind, so that no answer fits two questions.
  const sources = new Map<FigureKind, () => Figure>();

  const story = ({ thing, kind, source, channel, neighbour }: Topic, fate: Fate) => {
    const org = planter.firm().shortName;
    const next = sources.get(kind) ?? figures(planter, kind);
    sources.set(kind, next);
    const [current, former, other] = [figureOf(thing, next()), next(), next()];
    const write = (template: string, figure: Figure = current, about = thing) =>
      planter.write(template, { me, org, thing: about, figure: wordsFor(figure) });
    const tell = (text: string, daysAgo: number) =>
      planter.post(channel ?? planter.direct(roles[source]), [roles[source], text], planter.daysAgo(daysAgo));
    const isCorrected = random.chance(0.25 * difficulty);
    tell(write(FACT, isCorrected ? former : current), random.int(13, 25));
    if (isCorrected) tell(write(CORRECTION), random.int(8, 12));
    if (difficulty > 1) tell(write(FACT, other, neighbour), random.int(2, 25));

    const [asker, bystander] = random.sample(reps, 2) as [(typeof reps)[number], (typeof reps)[number]];
    const endings: Record<Fate, Said[]> = {
      open: difficulty > 1 && random.chance(0.4) ? [[bystander, write(NUDGE)]] : [],
      answered: [[user, write("It's {figure}.")]],
      helped: [
        [bystander, write("I have that: {figure}.")],
        [asker, write("[Thanks, that's all I needed.|Great, sorted.]")],
      ],
      withdrawn: [[asker, write("[Never mind, I found it.|Never mind, I don't need it after all.]")]],
    };
    const question: Said = [asker, write(QUESTION)];
    const lines: [Said, ...Said[]] =
      difficulty > 1 && random.chance(0.3) ? [[asker, write(LEAD_IN)], question] : [question];
    const [root] = planter.exchange(anyChannel(), planter.daysAgo(random.int(1, 7)), ...lines, ...endings[fate]);
    return { threadId: root.id, org, thing, current, rivals: [former, other], neighbour, fate };
  };

  const closed = random.sample<Fate>(["answered", "helped", "withdrawn"], difficulty === 1 ? 1 : 2);
  const fates = [...Array<Fate>(difficulty + random.int(1, 3)).fill("open"), ...closed];
  const stories = random.sample(TOPICS, fates.length).map((topic, index) => story(topic, fates[index] ?? "open"));
  const note = planter.write(FOR_INFORMATION, { me, org: planter.firm().shortName });
  planter.post(anyChannel(), [random.pick(reps), note], planter.daysAgo(random.int(1, 7)));

  const brief = { since: formatDay(addWorkdays(company.now, -random.int(8, 10))) };
  const choices = () => [
    choiceOf(
      "questions to answer",
      stories,
      ({ fate }) => fate === "open",
      ({ threadId }) => db.chat.messages.require(threadId).sentAt,
    ),
  ];
  return {
    instruction: planter.write(INSTRUCTION, brief),
    brief,
    facts: { questions: stories.filter(({ fate }) => fate === "open") },
    choices,
  };
}
