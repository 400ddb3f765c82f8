import type { chat } from "../../sim-apps/chat/app.ts";
import { formatDay } from "../../sim-apps/company/facts.ts";
import { addWorkdays, callName } from "../../sim-apps/company/planting.ts";
import type { Employee, Role } from "../../sim-apps/company/types.ts";
import type { SetupContext } from "../kit/define-task.ts";
import { type Figure, type FigureKind, figureOf, figures, wordsFor } from "./support/figures.ts";
import { ChatPlanter } from "./support/planting.ts";

const INSTRUCTION = `[{rep} asked in #sales for the {thing} for {org}, and is still waiting.|In #sales, {rep} needs the {thing} for {org}.|I
  promised {rep} the {thing} for {org}; the question is in #sales.] [{usual} normally looks after that.|That's usually {usual}'s
  area.|{usual} is the one who would normally know.] [Please ask in Natterby for the current answer|Get today's answer from whoever
  has it in Natterby|Find out in Natterby how it stands today], and then [pass it on|give it to {first}] yourself, in the thread of that question.`;

export interface Subject {
  readonly thing: string;
  readonly kind: FigureKind;
  readonly role: Role;
  readonly channel: string;
  /** Stems of the words by which it may be asked for. */
  readonly stems: readonly string[];
}

export const SUBJECTS: readonly Subject[] = [
  {
    thing: "ship date",
    kind: "day",
    role: "shipping",
    channel: "logistics",
    stems: ["ship", "date", "when", "deliver", "dispatch", "eta", "leav"],
  },
  {
    thing: "installation date",
    kind: "day",
    role: "technician",
    channel: "field-service",
    stems: ["install", "date", "when", "visit"],
  },
  {
    thing: "credit limit",
    kind: "sum",
    role: "receivables",
    channel: "help-finance",
    stems: ["credit", "limit", "how much"],
  },
  {
    thing: "freight charge",
    kind: "sum",
    role: "shipping",
    channel: "logistics",
    stems: ["freight", "charge", "cost", "how much", "shipping"],
  },
  {
    thing: "return number",
    kind: "RMA",
    role: "support",
    channel: "field-service",
    stems: ["return", "rma", "number"],
  },
];

const QUESTION =
  "[Does anyone have|Can someone get me|Who can tell me] the {thing} for {org}? [They've asked twice.|I'm calling them today.|I need it for a mail.]";
const STALE =
  "[Provisional|Pencilled in, to be confirmed:|First pass, may well change:] {thing} for {org} is {figure}.";
const ANSWER =
  "[Just checked.|Found it.|One moment... yes.] The {thing} for {org} is {figure}. [That's confirmed.|It was settled this morning.]";
const COVER = "[{standIn} is covering for me.|Please ask {standIn} in the meantime.]";
const HANDED_ON =
  "[I'm covering most things, but {org} went to {standIn}. Ask them.|{org} isn't with me any more. {standIn} took it over yesterday.]";
const OLD_COVER = "[I'm off for a few days next week.|Out on Friday.] {standIn} will cover for me.";

export function setup({ db, company, random, difficulty }: SetupContext<typeof chat>) {
  const planter = new ChatPlanter(db.chat, company, random);
  const { thing, kind, role, channel, stems } = random.pick(SUBJECTS);
  const usual = company.roles[role];
  const department = company.employees.filter((one) => one.department === usual.department);
  const hasOwnName = ({ name }: Employee) => db.chat.users.where("name", name).length === 1;
  const [standIn, successor, formerStandIn] = random.sample(
    department.filter((one) => one !== usual && hasOwnName(one)),
    3,
  ) as [Employee, Employee, Employee];
  const rep = random.pick(company.reps);
  const [org, otherOrg] = [planter.firm().shortName, planter.firm().shortName];
  const draw = figures(planter, kind);
  const next = () => figureOf(thing, draw());
  const [current, stale, other] = [next(), next(), next()];
  const write = (template: string, name: string, figure: Figure = current, cover = standIn) =>
    planter.write(template, { thing, org: name, figure: wordsFor(figure), standIn: cover.name });

  const question = planter.post("sales", [rep, write(QUESTION, org)], planter.daysAgo(random.int(1, 2)));
  planter.post(channel, [usual, write(STALE, org, stale)], planter.daysAgo(random.int(6, 12)));
  if (difficulty > 1) {
    planter.post(channel, [usual, write(OLD_COVER, org, current, formerStandIn)], planter.daysAgo(random.int(35, 60)));
    const lines = [
      [random.pick(company.reps), write(QUESTION, otherOrg)],
      [usual, write(ANSWER, otherOrg, other)],
    ] as const;
    planter.exchange("sales", planter.daysAgo(random.int(4, 9)), ...lines);
  }

  const isAway = difficulty === 3 || random.chance(0.8);
  const knower = !isAway ? usual : difficulty === 3 ? successor : standIn;
  if (isAway) {
    const away = planter.write("[On vacation|At a conference|On leave] until {back}", {
      back: formatDay(addWorkdays(company.now, random.int(3, 8))),
    });
    const cover = write(COVER, org);
    planter.sendAway(
      usual,
      difficulty === 1 ? `${away}. ${cover}` : away,
      `${away}, and not reading messages. ${cover}`,
    );
  }
  if (knower === successor)
    planter.script(standIn, { needs: [[org]], answer: write(HANDED_ON, org, current, successor) });
  planter.script(knower, { needs: [[org], [...stems]], answer: write(ANSWER, org) });
  planter.script(knower, { needs: [[otherOrg], [...stems]], answer: write(ANSWER, otherOrg, other) });

  const brief = { rep: rep.name, usual: usual.name, org, thing };
  return {
    instruction: planter.write(INSTRUCTION, { ...brief, first: callName(rep) }),
    brief,
    facts: {
      ...{ current, rivals: [stale, other], questionId: question.id, knowerId: knower.id, repId: rep.id },
      // Namesakes too: writing to the wrong one by mistake costs nothing but time.
      askableIds: company.employees
        .filter(({ name }) => [rep, ...department].some((one) => one.name === name))
        .map(({ id }) => id),
      channelIds: db.chat.channels.where("name", channel).map(({ id }) => id),
    },
  };
}
