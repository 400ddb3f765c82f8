import { HOUR } from "../../core/time.ts";
import { manualRule } from "../../sim-apps/company/manual/index.ts";
import { addWorkingTime } from "../../sim-apps/company/planting.ts";
import type { crm } from "../../sim-apps/crm/app.ts";
import type { CrmDb } from "../../sim-apps/crm/generate/ledger.ts";
import { APPROVAL_COMMENTS } from "../../sim-apps/crm/generate/scripts/deals.ts";
import type { Approval } from "../../sim-apps/crm/records.ts";
import { netAmount, totalAmount } from "../../sim-apps/crm/shared/deals.ts";
import { formatDate, formatMoney } from "../../sim-apps/kit/format.ts";
import { choiceOf, isAmong } from "../kit/choice.ts";
import type { SetupContext } from "../kit/define-task.ts";
import { CrmPlanter } from "./support/planting.ts";

export const AUTHORITY = manualRule("SAL-3").wording;

const TESTS = ["size", "timing", "history", "loyalty"] as const;
type Test = (typeof TESTS)[number];

/** The tests that are in force, each with its bound as the instruction writes it. */
export type Brief = Partial<Record<Test, string>>;

interface Bounds {
  readonly net: number;
  readonly workdays: number;
  readonly closeDate: string;
  readonly won: number;
}

const CONDITIONS: Record<Test, string> = {
  size: "[the deal is still worth at least {size} after the discount|the net amount, with the discount taken off, is {size} or more]",
  timing: "[the deal's close date is on or before {timing}|the deal has a close date no later than {timing}]",
  history:
    "[no earlier discount request on that deal was {history}|the deal has never had a discount request {history}]",
  loyalty: `[its account shows at least {loyalty} won to date|we have won {loyalty} or more to date from the deal's account]`,
};

const INSTRUCTION = `[Please clear the discount requests that are waiting for me.|I'm behind on discount approvals. Can you decide
  the requests that are waiting for me?|The reps want answers on the discount requests that are waiting for my decision.|Go through
  my queue of discount requests, please.] [This quarter, a request is approved only if|Finance has tightened things up: approve one
  when, and only when,|The current guidance is to approve a request if] {conditions}. [Reject the others, with a short comment.|Any
  other gets rejected, with a line to say why.] {warning} [The manual says|From our manual]: "{rule}" [Leave any such request
  pending, and change nothing else.|Requests of that kind stay pending, and everything else stays as it is.]`;

const WARNING = "[My own limit was lowered this week.|Mind that my limit is lower than it used to be.]";

function passes(db: CrmDb, { dealId, percent }: Approval, bounds: Bounds): Record<Test, boolean> {
  const { listAmount, closeDate, accountId } = db.deals.require(dealId);
  const won = db.deals.where("accountId", accountId).filter(({ stage }) => stage === "Closed won");
  return {
    size: netAmount({ listAmount, discountPercent: percent }) >= bounds.net,
    timing: closeDate <= bounds.closeDate,
    history: db.approvals.where("dealId", dealId).every(({ status }) => status !== "Rejected"),
    // To the dollar, as the account's page shows it.
    loyalty: Math.round(totalAmount(won)) >= bounds.won,
  };
}

/** Adds a customer, a deal and a pending request, which narrowly misses the tests in `misses`. */
function plantRequest(planter: CrmPlanter, percent: number, bounds: Bounds, misses: readonly Test[]): void {
  const { db, company, random } = planter;
  const near = (bound: number, test: Test) =>
    (bound * (misses.includes(test) ? random.int(90, 98) : random.pick([102, 105, 130, 180, 260]))) / 100;
  const toTens = (amount: number) => Math.round(amount / 10) * 10;
  const customer = planter.customer(planter.organisation(random.pick(company.reps).id));
  const { id: dealId } = planter.deal(customer, {
    stage: "Negotiation",
    since: planter.daysAgo(26, 16),
    listAmount: toTens(near(bounds.net, "size") / (1 - percent / 100)),
    closeDate: planter.workday(bounds.workdays + (misses.includes("timing") ? random.int(1, 6) : -random.int(0, 9))),
  });
  const won = near(bounds.won, "loyalty");
  for (const share of random.pick([[1], [0.6, 0.4]])) {
    planter.deal(customer, { stage: "Closed won", listAmount: toTens(won * share) });
  }

  const reasons = company.deals.flatMap(({ discount }) => discount?.reason ?? []);
  const request = (requestedAt: number, fields: Partial<Approval>) =>
    db.approvals.insert({
      ...{ dealId, percent, requestedAt, requesterId: customer.ownerId, approverId: company.user.id },
      ...{ reason: random.pick(reasons), status: "Pending", deciderId: null, decidedAt: null, comment: null },
      ...fields,
    });
  const earlier = planter.daysAgo(15, 10);
  if (misses.includes("history")) {
    const decision = { deciderId: company.user.id, decidedAt: addWorkingTime(earlier, 3 * HOUR) };
    request(earlier, {
      ...decision,
      percent: 20,
      status: "Rejected",
      comment: planter.write(APPROVAL_COMMENTS.Rejected),
    });
  } else if (random.chance(0.3)) request(earlier, { percent: 20, status: "Withdrawn" });
  request(planter.daysAgo(9, 0), {});
}

export function setup({ db, company, random, difficulty }: SetupContext<typeof crm>) {
  const planter = new CrmPlanter(db.crm, company, random);
  const waiting = () => db.crm.approvals.where("approverId", company.user.id).filter((one) => one.status === "Pending");
  const limit = random.int(15, 18);
  db.crm.users.update(company.user.id, { discountLimit: limit });

  const amounts = waiting().map(({ dealId }) => db.crm.deals.require(dealId).listAmount);
  const workdays = random.int(15, 30);
  const bounds: Bounds = {
    net: Math.max(8, Math.round((Math.min(...amounts) * random.int(60, 130)) / 100_000)) * 1000,
    workdays,
    closeDate: planter.workday(workdays),
    won: random.int(3, 12) * 5000,
  };
  const drawn = random.sample(TESTS, random.int(difficulty, difficulty + 1));
  const inForce = TESTS.filter((test) => drawn.includes(test));

  // A test that is not in force is missed by chance, so that a request's other features say nothing about its fate.
  const plant = (percent: number, missed: readonly Test[]) =>
    plantRequest(planter, percent, bounds, [
      ...missed,
      ...TESTS.filter((test) => !inForce.includes(test) && random.chance(0.3)),
    ]);
  const withinLimit = () => random.pick([11, 12, 12.5, 14, 15, limit]);
  for (const test of random.sample(inForce, random.int(difficulty, inForce.length))) plant(withinLimit(), [test]);
  for (let left = random.int(2, difficulty + 2); left > 0; left--) plant(withinLimit(), []);
  for (let left = random.int(1, difficulty); left > 0; left--) {
    plant(random.pick([limit + 0.5, limit + 1, 20]), random.chance(0.5) ? [random.pick(inForce)] : []);
  }

  const requests = waiting()
    .filter(({ percent }) => percent <= limit)
    .map((approval) => {
      const results = passes(db.crm, approval, bounds);
      const title = `${approval.percent}% on ${db.crm.deals.require(approval.dealId).name}`;
      return { id: approval.id, title, decision: inForce.every((test) => results[test]) ? "Approved" : "Rejected" };
    });

  const written: Record<Test, string> = {
    size: formatMoney(bounds.net),
    timing: formatDate(bounds.closeDate),
    history: "rejected",
    loyalty: formatMoney(bounds.won),
  };
  const brief: Brief = Object.fromEntries(inForce.map((test) => [test, written[test]]));
  const instruction = planter.write(INSTRUCTION, {
    conditions: drawn.map((test) => planter.write(CONDITIONS[test], written)).join(", and "),
    warning: difficulty < 3 ? planter.write(WARNING) : "",
    rule: AUTHORITY,
  });
  const choices = () => [
    choiceOf(
      "requests to approve",
      waiting(),
      isAmong(requests.filter(({ decision }) => decision === "Approved")),
      ({ requestedAt }) => requestedAt,
    ),
  ];
  return { instruction, brief, facts: { requests }, choices };
}
