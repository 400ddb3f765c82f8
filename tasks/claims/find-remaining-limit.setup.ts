import { DAY, dayStart, isoDay } from "../../core/time.ts";
import type { claims } from "../../sim-apps/claims/app.ts";
import type { Endorsement, Party, Policy } from "../../sim-apps/claims/records.ts";
import { addWorkdays, newOrganisation, newPerson } from "../../sim-apps/company/planting.ts";
import { addDays } from "../../sim-apps/kit/days.ts";
import { formatDate } from "../../sim-apps/kit/format.ts";
import type { SetupContext } from "../kit/define-task.ts";
import { ClaimsPlanter, type Machines } from "./support/planting.ts";

const INSTRUCTION = `[{customer} has asked how much of their aggregate limit is left.|I need a figure for a call with {customer}: what
  remains of their aggregate limit?|How much of its aggregate limit does {customer} have left?] [It is about the policy term that covered
  {day}, with the limit as last endorsed, even after that day.|Use the term in force on {day}, and take every endorsement of its limit into
  account, whatever its date.] {basis} [Change nothing, and end|Please don't change anything. Finish] with "Answer:" and the amount.`;

const BASES = {
  paid: "[Count only what has been paid, and not what is still reserved.|Deduct only what has been paid so far, not open reserves.]",
  incurred: `[Count both what has been paid and what is still outstanding on open claims.|Deduct the payments, and also the reserves that
    are still outstanding.]`,
};

const AGGREGATE_LIMITS = [40_000, 50_000, 60_000, 75_000];

/** Plants claims under a term and endorses its limit. Gives what is left of that by each basis. */
function useUp(planter: ClaimsPlanter, machines: Machines, policy: Policy, count: number, raises: number) {
  const { random, today, db } = planter;
  const span = (Math.min(dayStart(policy.ends), dayStart(today) - 15 * DAY) - dayStart(policy.starts)) / DAY - 20;
  const days = (many: number) =>
    Array.from({ length: many }, () => random.int(10, span))
      .sort((a, b) => a - b)
      .map((offset) => addDays(policy.starts, offset));

  const issued = random.pick(AGGREGATE_LIMITS);
  const step = random.pick([5000, 7500, 10_000]);
  const endorsements = [...new Set(days(raises))].map(
    (effective, index): Endorsement => ({
      effective,
      change: "New aggregate limit",
      value: issued + step * (index + 1),
    }),
  );
  db.policies.update(policy.id, { aggregateLimit: issued, endorsements });

  let [paid, outstanding] = [0, 0];
  for (const [index, day] of days(count).entries()) {
    const opening = { reportedOn: isoDay(addWorkdays(dayStart(day), 1)) };
    const amount = random.int(600, 6400);
    const isOpen = index >= count - 2;
    const isPaid = index < count - 1;
    if (isPaid) paid += amount;
    if (!isOpen) {
      planter.closed(random.pick(machines), policy, 0, amount, opening);
      continue;
    }
    const reserve = (Math.ceil(amount / 100) + random.int(2, 9)) * 100;
    const file = planter.accepted(random.pick(machines), policy, 0, { ...opening, cost: reserve, reserve });
    if (isPaid) planter.payOut(file, amount, { misfires: random.chance(0.5) });
    outstanding += isPaid ? reserve - amount : reserve;
  }
  const limit = issued + step * endorsements.length;
  return { day: days(1)[0] ?? policy.starts, paid: limit - paid, incurred: limit - paid - outstanding };
}

export function setup({ db, company, random, difficulty }: SetupContext<typeof claims>) {
  const planter = new ClaimsPlanter(db.claims, company, random);
  const insure = (holder: Party) => {
    const machines = planter.machines(holder, 9000);
    const terms = planter.terms(machines, { claimLimit: 20_000 });
    return terms.map((term) => useUp(planter, machines, term, difficulty + random.int(2, 3), difficulty - 1));
  };
  const customer = planter.customer();
  const terms = insure(customer);
  if (difficulty > 1) {
    const site = newOrganisation(random, company);
    const branch = { ...site, name: `${customer.name} - ${site.address.city}` };
    const domain = customer.email.split("@")[1] ?? site.domain;
    insure(planter.party("Policyholder", branch, newPerson(random, company, { domain })));
  }

  const basis = random.pick(["paid", "incurred"] as const);
  const asked = random.pick(terms);
  const words = { customer: customer.name, day: formatDate(asked.day) };
  return {
    instruction: planter.write(INSTRUCTION, { ...words, basis: planter.write(BASES[basis]) }),
    brief: { ...words, countsReserves: basis === "incurred" },
    facts: {
      left: asked[basis],
      figures: [...new Set(terms.flatMap(({ paid, incurred }) => [paid, incurred]))],
      ...words,
    },
  };
}
