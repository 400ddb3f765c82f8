import type { calendar } from "../../sim-apps/calendar/app.ts";
import { formatFullDay } from "../../sim-apps/calendar/shared/when.ts";
import type { crm } from "../../sim-apps/crm/app.ts";
import { formatDate } from "../../sim-apps/kit/format.ts";
import { isSameTitle } from "../calendar/support/bookings.ts";
import { CalendarPlanter, spansOn } from "../calendar/support/planting.ts";
import { choiceOf, isAmong } from "../kit/choice.ts";
import type { SetupContext } from "../kit/define-task.ts";

const INSTRUCTION = `[I want to go through every deal in the CRM that is in {stage} and has a close date from {from} to {to}, both
  included, whoever owns it.|Before the next forecast I'm reviewing all of the company's deals in {stage} whose close date lies
  between {from} and {to}, inclusive.] [For each deal, book a separate {minutes}-minute meeting on {day} with just its owner and
  me|Give each deal its own {minutes} minutes in my calendar on {day}, with its owner as the only guest], titled "{prefix}" followed
  by the deal's name. [We must both be free and within our working hours|Choose times when the owner and I are both at work and
  free] (an invitation that isn't declined counts as busy), the reviews must not overlap, and nothing else may be moved.`;

const STAGES = ["Discovery", "Proposal", "Negotiation"] as const;
/** By difficulty. */
const COUNTS = [
  [2, 3],
  [4, 5],
  [6, 7],
];
const MINUTES = 30;

export function setup({ db, company, random, difficulty }: SetupContext<typeof crm | typeof calendar>) {
  const planter = new CalendarPlanter(db.calendar, company, random);
  const { me } = planter;
  const counts = COUNTS[difficulty - 1] ?? [];

  // Each period holds only deals of present colleagues, with names that can be typed and told apart.
  const periods = STAGES.flatMap((stage) => {
    const inStage = db.crm.deals.where("stage", stage);
    const days = [...new Set(inStage.map(({ closeDate }) => closeDate))].sort();
    return days.flatMap((from, index) =>
      days.slice(index + 1, index + Math.max(...counts)).map((to) => ({
        ...{ stage, from, to },
        deals: inStage.filter(({ closeDate }) => closeDate >= from && closeDate <= to),
      })),
    );
  }).filter(
    ({ deals }) =>
      counts.includes(deals.length) &&
      deals.every(({ ownerId, name }) => ownerId !== me && db.calendar.people.get(ownerId) && /^[ -~]+$/.test(name)) &&
      deals.every((deal) => deals.every((other) => other === deal || !isSameTitle(other.name, deal.name))),
  );
  const { stage, from, to, deals } = random.pick(periods);

  // With as many openings as there are reviews, no sound choice for one leaves another without a time.
  const day = planter.workday(random.int(2, 9));
  const spans = spansOn(day, MINUTES);
  const owners = [...new Set(deals.map(({ ownerId }) => ownerId))];
  const openings = (ownerId: string) => spans.filter((span) => planter.suits([me, ownerId], span));
  for (const ownerId of owners) {
    for (const span of random.sample(openings(ownerId), Math.max(0, openings(ownerId).length - deals.length - 1))) {
      planter.occupy(ownerId, span);
    }
    while (openings(ownerId).length < deals.length) planter.clear([me, ownerId], planter.officeSpan(day, MINUTES));
  }

  const prefix = random.pick(["Review:", "Deal review:", "Forecast check:"]);
  const brief = {
    stage,
    from: formatDate(from),
    to: formatDate(to),
    day: formatFullDay(day),
    prefix,
    minutes: String(MINUTES),
  };
  const reviews = deals.map(({ name, ownerId }) => ({ title: `${prefix} ${name}`, guestIds: [ownerId] }));
  const choices = () => [
    choiceOf("deals to review", db.crm.deals.where("stage", stage), isAmong(deals), ({ createdAt }) => createdAt),
  ];
  return { instruction: planter.write(INSTRUCTION, brief), brief, facts: { day, minutes: MINUTES, reviews }, choices };
}
