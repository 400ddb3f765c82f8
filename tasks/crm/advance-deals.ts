import { DAY, dayStart, isoDay } from "../../core/time.ts";
import { every } from "../../graders/outcomes.ts";
import { addWorkdays } from "../../sim-apps/company/planting.ts";
import type { Employee } from "../../sim-apps/company/types.ts";
import { crm } from "../../sim-apps/crm/app.ts";
import { netAmount } from "../../sim-apps/crm/shared/deals.ts";
import { OPEN_STAGES } from "../../sim-apps/crm/vocabulary.ts";
import { formatDate, formatMoney } from "../../sim-apps/kit/format.ts";
import { defineTask } from "../kit/define-task.ts";
import type { Screen } from "../kit/screen.ts";
import { findAll, type Match, type TextNode, textOf } from "../kit/text-tree.ts";
import { amountIn, dayIn, filterBy, goTo, seen } from "./support/driving.ts";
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

interface Brief {
  readonly rep: string;
  readonly from: string;
  readonly to: string;
  readonly comparison: Comparison;
  readonly limit: string;
}

const isAboutAmount = (comparison: Comparison) => comparison.endsWith("than");
const directionOf = (comparison: Comparison) => (comparison === "more than" || comparison === "after" ? 1 : -1);

/** `limit` and `value` are dollars, or the start of a day. */
function isBeyond(value: number, comparison: Comparison, limit: number): boolean {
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

function fits(card: TextNode, { comparison, limit }: Brief): boolean {
  const read = (text: string) =>
    isAboutAmount(comparison) ? (amountIn(text) ?? Number.NaN) : dayStart(dayIn(text) ?? "");
  return isBeyond(read(textOf(card)), comparison, read(limit));
}

const column = (stage: string): Match => ({ role: "region", name: stage });

/** Handles each card of a column that is `wanted`. `move` must take the card out of the column. */
async function clearColumn(
  screen: Screen,
  stage: string,
  wanted: (card: TextNode) => boolean,
  move: (link: TextNode) => Promise<void>,
  most = Infinity,
): Promise<void> {
  for (let moved = 0; moved < most; ) {
    const [link] = screen
      .all({ role: "listitem", within: column(stage), where: wanted })
      .flatMap((card) => findAll(card, { role: "link", where: ({ ref }) => ref !== undefined }));
    if (link) {
      await move(link);
      moved++;
    } else if (!(await screen.scroll("below", column(stage)))) return;
  }
}

async function dragCards(
  screen: Screen,
  brief: Brief,
  { owner = { name: brief.rep }, wanted = fits, most }: { owner?: Match; wanted?: typeof fits; most?: number } = {},
): Promise<void> {
  await goTo(screen, "Board");
  await filterBy(screen, "Owner", owner);
  const drag = (link: TextNode) => screen.drag(link, { role: "link", within: column(brief.to) });
  await clearColumn(screen, brief.from, (card) => wanted(card, brief), drag, most);
}

async function filterAndUseMenus(screen: Screen, { rep, from, to, comparison, limit }: Brief): Promise<void> {
  await goTo(screen, "Board");
  await filterBy(screen, "Owner", rep);
  const direction = directionOf(comparison);
  // The filters include their bounds, and the instruction does not.
  const [filter, labels, bound] = isAboutAmount(comparison)
    ? ["Net amount", ["At least", "At most"], String(seen(amountIn(limit), "an amount") + direction)]
    : ["Close date", ["On or after", "On or before"], isoDay(dayStart(seen(dayIn(limit), "a day")) + direction * DAY)];
  await screen.click({ role: "button", name: filter });
  await screen.fill({ role: "textbox", name: labels[direction > 0 ? 0 : 1] }, bound);
  await screen.click({ role: "button", name: "Apply" });
  await clearColumn(
    screen,
    from,
    () => true,
    async ({ name }) => {
      await screen.click({ role: "button", name: `Move to stage: ${name}` });
      await screen.click({ role: "menuitem", name: to });
    },
  );
}

export const advanceDeals = defineTask({
  id: "crm/advance-deals",
  version: 1,
  summary: "Move one rep's deals that pass an amount or date threshold to the next stage.",
  apps: [crm],
  kind: "edit",
  maxSteps: 90,

  setup({ db, company, random, difficulty }) {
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
    return { instruction: planter.write(INSTRUCTION, { ...brief, condition }), brief, facts: { deals, to } };
  },

  checks: [
    {
      name: "deals-moved",
      failure: "Not every deal that fits the condition is in the new stage.",
      run: ({ last, facts }) =>
        every(
          facts.deals,
          ({ id }) => last.crm.deals.get(id)?.stage === facts.to,
          ({ name }) => `${name} in ${facts.to}`,
        ),
    },
  ],

  permits(permit, { last, facts }) {
    // A move to any other stage is damage, and not merely work left undone.
    const arrived = facts.deals.map(({ id }) => id).filter((id) => last.crm.deals.get(id)?.stage === facts.to);
    return [permit.update("crm.deals", arrived, ["stage"])];
  },

  reference: (screen, brief) => dragCards(screen, brief),
  alternatives: [{ name: "filters by the limit and uses each card's menu", solve: filterAndUseMenus }],
  wrong: [
    {
      name: "ignores the limit",
      caughtBy: "only-permitted-changes",
      solve: (screen, brief) => dragCards(screen, brief, { wanted: () => true }),
    },
    {
      name: "stops after the first deal",
      caughtBy: "deals-moved",
      solve: (screen, brief) => dragCards(screen, brief, { most: 1 }),
    },
    {
      name: "takes the rep with the similar name",
      caughtBy: "deals-moved",
      solve(screen, brief) {
        const words = brief.rep.split(" ");
        const where = ({ name }: TextNode) => name !== brief.rep && name.split(" ").some((one) => words.includes(one));
        return dragCards(screen, brief, { owner: { where }, most: 1 });
      },
    },
  ],
});
