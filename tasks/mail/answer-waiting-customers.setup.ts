import type { Random } from "../../core/random.ts";
import { isoDay } from "../../core/time.ts";
import { addWorkdays } from "../../sim-apps/company/planting.ts";
import { deck } from "../../sim-apps/company/prose.ts";
import { compareText, formatDate, formatMoney } from "../../sim-apps/kit/format.ts";
import type { mail } from "../../sim-apps/mail/app.ts";
import { csv } from "../../sim-apps/mail/generate/documents.ts";
import { scene } from "../../sim-apps/mail/generate/scene.ts";
import type { Address } from "../../sim-apps/mail/records.ts";
import { choiceOf } from "../kit/choice.ts";
import type { SetupContext, Situation } from "../kit/define-task.ts";
import * as prose from "./answer-waiting-customers.prose.ts";
import { type Firm, MailPlanter, spreadDays } from "./support/planter.ts";

const { ANSWERS, CREDIT, LINES, QUESTIONS, SCHEDULE, TOPICS } = prose;

export interface Brief {
  readonly bulletin: string;
  readonly topics: readonly prose.Topic[];
}

/** A customer's values, from the first that was given to the one that stands. */
interface Figures {
  readonly visits: readonly string[];
  readonly credits: readonly number[];
}

export interface Waiting extends Figures {
  readonly threadId: string;
  readonly customer: Address;
  readonly topic: prose.Topic;
  /** The content of the file for their model. */
  readonly checklist: string;
}

/** With every customer's figures. */
export interface Facts extends Figures {
  readonly bulletin: string;
  readonly waiting: readonly Waiting[];
}

interface Customer {
  readonly firm: Firm;
  readonly visits: string[];
  readonly credits: number[];
}

const OPEN_STORIES = [
  [LINES.ask],
  [LINES.ask, LINES.holding],
  [LINES.ask, LINES.chase],
  [LINES.ask, LINES.answer, LINES.followUp],
];
const SETTLED_STORIES = [
  [LINES.ask, LINES.answer],
  [LINES.ask, LINES.answer, LINES.thanks],
  [LINES.askWithRep, LINES.repAnswers],
  [LINES.ask, LINES.withdraw],
];

/** Each call of the result gives another whole number from the range. */
function distinct(random: Random, min: number, count: number): () => number {
  return deck(
    random,
    Array.from({ length: count }, (_, index) => min + index),
  );
}

function plantSchedule(
  planter: MailPlanter,
  customers: readonly Customer[],
  bulletin: string,
  daysAgo: number,
  isRevised: boolean,
  moved?: Customer,
) {
  const rows = customers
    .map(({ firm, visits }) => [
      firm.name,
      firm.address.city,
      firm.equipment.model,
      formatDate(visits[isRevised ? 1 : 0] ?? visits[0] ?? ""),
    ])
    .sort(([a = ""], [b = ""]) => compareText(a, b));
  const content = csv([["Customer", "City", "Model", "Visit"], ...rows]);
  const { firm, visits } = moved ?? (customers[0] as Customer);
  const [subject, line] = isRevised ? SCHEDULE.revised : SCHEDULE.first;
  planter.plant(scene(null, subject, line, ...(moved ? [SCHEDULE.moved] : [])), {
    ...{ firm, cast: {}, daysAgo: moved ? [daysAgo, daysAgo - 1] : daysAgo },
    facts: { bulletin, visit: formatDate(visits.at(-1) ?? "") },
    files: { schedule: () => ({ name: `${bulletin} schedule.csv`, content }) },
  });
}

export function setup({ db, company, random, difficulty }: SetupContext<typeof mail>): Situation<Brief, Facts> {
  const planter = new MailPlanter(db.mail, company, random);
  const bulletin = `SB-${random.int(5000, 9999)}`;
  const machines = random.sample(
    company.products.filter(({ kind }) => kind === "equipment"),
    4,
  );
  const checklistFor = ({ model, noun }: Firm["equipment"]) =>
    planter.write(prose.CHECKLIST, { bulletin, model, noun });

  // No two figures are alike, so that each one in a reply can be traced to its customer.
  const [nextDay, nextTens] = [distinct(random, 5, 60), distinct(random, 101, 99)];
  const nextVisit = () => isoDay(addWorkdays(company.now, nextDay()));
  const customers: Customer[] = [];
  const enrol = (firm: Firm): Customer => {
    const history = <T>(next: () => T) => (difficulty > 1 && random.chance(0.6) ? [next(), next()] : [next()]);
    const customer = {
      firm: { ...firm, equipment: random.pick(machines) },
      visits: history(nextVisit),
      credits: history(() => nextTens() * 10),
    };
    customers.push(customer);
    return customer;
  };
  const plantCredit = ({ firm, credits }: Customer) => {
    const [first = "", credit = first] = credits.map(formatMoney);
    const lines = [CREDIT.first, CREDIT.corrected].slice(0, credits.length);
    const daysAgo = spreadDays(random, lines.length, 10, 17);
    planter.plant(scene("Invoices", CREDIT.subject, ...lines), { firm, cast: {}, facts: { first, credit }, daysAgo });
  };

  /** Plants a customer's conversation about `topic`, and whatever it takes to answer it. */
  const plantQuestion = (lines: readonly string[], topic: prose.Topic) => {
    const customer = enrol(planter.firm());
    const { firm, visits, credits } = customer;
    const earlier = topic === "visit" ? "credit" : "visit";
    const asked = lines.includes(LINES.followUp) ? earlier : topic;
    const terms = {
      machine: difficulty === 1 ? firm.equipment.model : "machine",
      visit: formatDate(visits.at(-1) ?? ""),
      credit: formatMoney(credits.at(-1) ?? 0),
    };
    const contact = planter.person(firm);
    // Drawn apart from the length, or the short conversations, which are open, would be the oldest.
    const last = random.int(1, 6);
    const { id: threadId } = planter.plant(scene("Customers", prose.SUBJECT, ...lines), {
      ...{ firm, cast: { contact }, daysAgo: spreadDays(random, lines.length, last, last + lines.length - 1) },
      facts: {
        bulletin,
        question: planter.write(QUESTIONS[asked], terms),
        answer: asked === "checklist" ? "" : planter.write(ANSWERS[asked], terms),
        followUp: planter.write(QUESTIONS[topic], terms),
      },
    });
    if (topic === "credit" || asked === "credit") plantCredit(customer);
    if (difficulty > 1 && random.chance(0.4)) plantCredit(enrol(planter.lookalike(firm)));
    return { ...customer, threadId, topic, customer: { name: contact.name, email: contact.email } };
  };

  const [nextOpen, nextSettled] = [deck(random, OPEN_STORIES), deck(random, SETTLED_STORIES)];
  const nextTopic = deck(random, TOPICS);
  const open = Array.from({ length: difficulty + random.int(2, 4) }, () => plantQuestion(nextOpen(), nextTopic()));
  const settled = Array.from({ length: difficulty + random.int(1, 2) }, () => {
    const lines = nextSettled();
    return plantQuestion(lines, random.pick(TOPICS.slice(0, lines.includes(LINES.withdraw) ? 3 : 2)));
  });

  plantSchedule(planter, customers, bulletin, random.int(15, 18), false);
  if (difficulty > 1) {
    const moved = difficulty > 2 ? open.find(({ topic }) => topic === "visit") : undefined;
    // The revised file has everyone's second date, so a move after it is a third.
    moved?.visits.splice(1, 1, moved.visits.at(-1) as string, nextVisit());
    plantSchedule(planter, customers, bulletin, random.int(10, 13), true, moved);
  }

  const { support, receivables } = company.roles;
  const choices = () => [
    choiceOf(
      "conversations to answer",
      [...open, ...settled],
      (one) => open.includes(one),
      ({ threadId }) => Math.max(...db.mail.messages.where("threadId", threadId).map(({ sentAt }) => sentAt)),
    ),
  ];
  return {
    instruction: planter.write(prose.INSTRUCTION, { bulletin, support: support.name, receivables: receivables.name }),
    brief: { bulletin, topics: TOPICS },
    facts: {
      bulletin,
      waiting: open.map(({ firm, ...one }) => ({ ...one, checklist: checklistFor(firm.equipment) })),
      visits: customers.flatMap(({ visits }) => visits),
      credits: customers.flatMap(({ credits }) => credits),
    },
    files: machines
      .toSorted((a, b) => compareText(a.model, b.model))
      .map((one) => ({ name: `${one.model} checklist.txt`, type: "text/plain", content: checklistFor(one) })),
    choices,
  };
}
