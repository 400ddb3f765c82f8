import type { claims } from "../../sim-apps/claims/app.ts";
import type { Endorsement, Invoice } from "../../sim-apps/claims/records.ts";
import { addDays } from "../../sim-apps/kit/days.ts";
import { choiceOf } from "../kit/choice.ts";
import type { SetupContext } from "../kit/define-task.ts";
import { ClaimsPlanter } from "./support/planting.ts";

const INSTRUCTION = `[All the invoices on claim {number} are in now.|The repairer has finished billing us for {number}.|{number} is ready
  to be settled.] [Please work out what the claim is worth under the handling rules in Suretide, set its reserve to exactly that, and pay
  it in full.|Going by our claims handling rules, bring its reserve to precisely what the claim is worth and then pay out that sum.] [If
  any invoice is a duplicate, mark it as one.|Mark any duplicate invoice as such.] [Leave the claim open.|I will close the claim myself.]`;

const AGGREGATE_LIMIT = 15_000;
/** The order in which they arrive: a number for each bill, and the same number again for its duplicate. */
const ARRIVALS = [
  [0, 1, 0],
  // Twice, so that the duplicate comes second as often as last.
  [0, 0, 1],
  [0, 0, 1],
  [0, 1, 1],
];

export function setup({ db, company, random, difficulty }: SetupContext<typeof claims>) {
  const planter = new ClaimsPlanter(db.claims, company, random);
  const customer = planter.customer();
  const machines = planter.machines(customer, 12_000);
  const age = random.int(20, 26);
  const lossDate = addDays(planter.workdaysAgo(age), -random.int(0, 4));

  const [issued = 0, endorsed = 0] = random.sample([250, 500, 750], 2);
  const isEndorsedInTime = random.chance(0.5);
  const effective = addDays(lossDate, random.int(2, 12) * (isEndorsedInTime ? -1 : 1));
  const endorsements: Endorsement[] = difficulty > 1 ? [{ effective, change: "New deductible", value: endorsed }] : [];
  const deductible = difficulty > 1 && isEndorsedInTime ? endorsed : issued;
  const limits = { claimLimit: 10_000, aggregateLimit: AGGREGATE_LIMIT };
  const [previous, policy] = planter.terms(machines, { ...limits, deductible: issued, endorsements });

  // The claim is worth more than either invoice, so both must be paid, and less than the handler's authority.
  const drawBill = () => ({ covered: random.int(1700, 2500), extra: random.int(90, 300) });
  const first = drawBill();
  const bills = [first, difficulty === 3 && random.chance(0.5) ? first : drawBill()];
  const net = bills.reduce((sum, { covered }) => sum + covered, -deductible);
  const largest = Math.max(...bills.map(({ covered, extra }) => covered + extra));
  const isCapped = difficulty > 1 && random.chance(0.5);
  const left = isCapped ? random.int(largest + 100, net - 100) : net + random.int(300, 3000);
  const worth = Math.min(net, left);

  const smaller = random.int(3200, 4800);
  planter.closed(machines[1], policy, random.int(75, 95), AGGREGATE_LIMIT - left - smaller);
  planter.closed(random.pick(machines), policy, random.int(50, 70), smaller);
  if (difficulty > 1) planter.closed(machines[0], previous, random.int(240, 330), random.int(900, 4500));

  const reserve = (Math.round(worth / 100) + random.pick([-1, 1]) * random.int(3, 12)) * 100;
  const file = planter.accepted(machines[0], policy, age, { lossDate, cost: net + deductible, reserve });
  const payeeId = random.pick([customer.id, file.repairer.id]);
  const carriage = policy.unpaidCosts.includes("Travel") ? [] : (["Travel"] as const);
  const originals: Invoice[] = [];
  let duplicateId = "";
  const arrivals = random.pick(ARRIVALS);
  for (const place of arrivals) {
    const [original, { covered, extra } = first] = [originals[place], bills[place]];
    if (original) {
      const { number, ...unnumbered } = original;
      const isRenumbered = difficulty > 1 && random.chance(0.6);
      duplicateId = file.invoice(original.lines, isRenumbered ? unnumbered : { ...unnumbered, number }, 1).id;
      continue;
    }
    const lines = [
      ...file.lines(covered, ["Parts", "Labor", ...carriage]),
      ...file.lines(extra, [random.pick(policy.unpaidCosts)]),
    ];
    originals.push(file.invoice(lines, { payeeId }, 1));
  }

  const brief = { number: file.claim.number };
  const facts = { claimId: file.id, invoiceIds: originals.map(({ id }) => id), duplicateId, worth, isCapped };
  const choices = () => [
    choiceOf("later invoices", [1, 2], (turn) => arrivals.slice(0, turn).includes(arrivals[turn] ?? -1)),
  ];
  return { instruction: planter.write(INSTRUCTION, brief), brief, facts, choices };
}
