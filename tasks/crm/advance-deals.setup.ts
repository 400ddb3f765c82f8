import { dayStart, isoDay } from "../../core/time.ts";
import { addWorkdays } from "../../sim-apps/company/planting.ts";
import type { Employee } from "../../sim-apps/company/types.ts";
import type { crm } from "../../sim-apps/crm/app.ts";
import { netAmount } from "../../sim-apps/crm/shared/deals.ts";
import { OPEN_STAGES } from "../../sim-apps/crm/vocabulary.ts";
import { formatDate, formatMoney } from "../../sim-apps/kit/format.ts";
import { choiceOf, isAmong } from "../kit/choice.ts";
import type { SetupContext } from "../kit/define-task.ts";
import { CrmPlanter, type DealPlan } from "./support/planting.ts";

/** No deal has a discount before Negotiation, so in the stages that deals leave here each has only one amount. */
const MOVES = [
  ["Qualification", "Discovery"],
  ["Discovery", "Proposal"],
  ["Proposal", "Negotiation"],
] as const;

const COMPARISONS = ["more than", "less than", "after", "before"] as const;
type Comparison = (typeof COMPARISONS)[number];

/** Keeps the work to a handful of moves. */
const MAX_DEALS_ALREADY_THERE = 4;

const INSTRUCTION = `[Please move all of {rep}'s deals in {from} that {condition} to {to}. Leave every other deal as it is.|After
  today's pipeline review, the deals that {rep} has in {from} go to {to}, but only those that {condition}. Can you update the
  CRM?|{rep} has some deals sitting in {from} that belong in {to}: all the ones that {condition}. Please move those, and no
  others.|For the forecast, I need {rep}'s {from} deals advanced to {to} if they {condition}. The rest stay where they are.|Could
  you tidy up the pipeline for {rep}? Of the deals they own in the {from} stage, those that {condition} should now be in {to}.]`;

export interface Brief {
  readonly rep: string;
  readonly from: string;
  readonly to: string;
  readonly comparison: Comparison;
  readonly limit: string;
}

export const isAboutAmount = (comparison: Comparison) => comparison.endsWith("than");
export const directionOf = (comparison: Comparison) => (comparison === "more than" || comparison === "after" ? 1 : -1);

/** `limit` and `value` are dollars, or the start of a day. */
export function isBeyond(value: number, comparison: Comparison, limit: number): boolean {
  return Math.sign(value - limit) === directionOf(comparison);
}

/** A limit, and the terms of a deal that lies some steps beyond it or, for a negative number, short of it. */
function drawLimit(planter: CrmPlanter, comparison: Comparison, stage: string) {
  const { random, company, machines } = planter;
  const direction = directionOf(comparison);
  if (isAboutAmount(comparison)) {
    const limit = Math.max(4, Math.round((random.pick(machines).listPrice * random.int(2, 3)) / 5000)) * 5000;
    const terms = (steps: number) => ({
      listAmount: limit + direction * Math.round((steps * limit * random.int(25, 45)) / 10_000) * 10,
    });
    return { limit, written: formatMoney(limit), terms };
  }
  const limit = dayStart(isoDay(addWorkdays(company.now, random.int(14, 18) + (stage === "Proposal" ? 0 : 27))));
  const terms = (steps: number) => ({ closeDate: isoDay(addWorkdays(limit, direction * steps)) });
  return { limit, written: formatDate(limit), terms };
}

export function setup({ db, company, random, difficulty }: SetupContext<typeof crm>) {
  const planter = new CrmPlanter(db.crm, company, random);
  const dealsOf = (owner: Employee, stage: string) =>
    db.crm.deals.where("ownerId", owner.id).filter((deal) => deal.stage === stage);
  const [from, to] = random.pick(MOVES);
  const known = random.pick(company.reps);
  const hired = planter.rep(known, planter.nameLike(known, random.pick(["firstName", "lastName"] as const)));
  const askAboutKnown = dealsOf(known, from).length <= MAX_DEALS_ALREADY_THERE && random.chance(0.6);
  const [rep, lookAlike] = askAboutKnown ? [known, hired] : [hired, known];
  const comparison = random.pick(COMPARISONS);
  const { limit, written, terms } = drawLimit(planter, comparison, from);

  const plant = (owner: Employee, stage: DealPlan["stage"], steps?: number) =>
    planter.deal(planter.customer(planter.organisation(owner.id)), {
      stage,
      ...(steps === undefined ? {} : terms(steps)),
    });
  const wellBeyond = () => random.int(2, 11);
  plant(rep, from, 1);
  for (let left = random.int(1, difficulty + 1); left > 0; left--) plant(rep, from, wellBeyond());
  plant(rep, from, -1);
  if (difficulty > 1) plant(rep, from, -wellBeyond());
  if (difficulty > 2) plant(rep, from, 0);
  for (const stage of OPEN_STAGES.filter((one) => one === to || (one !== from && difficulty > 1))) {
    plant(rep, stage, wellBeyond());
  }
  for (let left = difficulty; left > 0; left--) plant(lookAlike, from, wellBeyond());
  plant(lookAlike, to);
  for (let left = random.int(2, 4); left > 0; left--) plant(hired, "Closed won");

  const deals = dealsOf(rep, from)
    .filter((deal) =>
      isBeyond(isAboutAmount(comparison) ? netAmount(deal) : dayStart(deal.closeDate), comparison, limit),
    )
    .map(({ id, name }) => ({ id, name }));
  const lead = isAboutAmount(comparison) ? "[are worth|have an amount of]" : "have a close date";
  const condition = planter.write(`${lead} ${comparison} ${written}`);
  const brief: Brief = { rep: rep.name, from, to, comparison, limit: written };
  const choices = () => [
    choiceOf(
      "deals to move",
      [...dealsOf(rep, from), ...dealsOf(lookAlike, from)],
      isAmong(deals),
      ({ createdAt }) => createdAt,
    ),
  ];
  return { instruction: planter.write(INSTRUCTION, { ...brief, condition }), brief, facts: { deals, to }, choices };
}
