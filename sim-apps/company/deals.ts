import type { Random } from "../../core/random.ts";
import { DAY, HOUR, isoDay, MINUTE } from "../../core/time.ts";
import { addWorkdays, addWorkingTime, duringDay, recentMoment, workingMoment } from "./calendar.ts";
import { SOURCES } from "./customers.ts";
import { type Directory, directoryOf } from "./directory.ts";
import { factsOf, Writer } from "./prose.ts";
import type { Company, Deal, DealKind, DealLine, DealStage, Discount, Employee, LostReason, Product } from "./types.ts";

type Reached = Deal["reached"];

export const OPEN_STAGES = ["Qualification", "Discovery", "Proposal", "Negotiation"] as const;

interface Plan {
  readonly stage: DealStage;
  readonly stale?: boolean;
  /** A discount that is still waiting: for the user to decide, or on the user's own deal for the boss. */
  readonly pending?: "rep" | "user";
}

const PLANS: readonly (readonly [Plan, count: number])[] = [
  [{ stage: "Negotiation", pending: "rep" }, 4],
  [{ stage: "Negotiation", pending: "user" }, 1],
  [{ stage: "Negotiation" }, 13],
  [{ stage: "Proposal" }, 22],
  [{ stage: "Discovery" }, 20],
  [{ stage: "Qualification" }, 18],
  [{ stage: "Negotiation", stale: true }, 3],
  [{ stage: "Proposal", stale: true }, 6],
  [{ stage: "Discovery", stale: true }, 5],
  [{ stage: "Closed won" }, 168],
  [{ stage: "Closed lost" }, 90],
];

const DISCOUNT_REASONS = `[{competitor} has quoted below us and purchasing has shown us the numbers.|Their budget was
  fixed before our last price increase and they can't reopen it.|They will sign this month if we can meet them on
  price.|They've agreed to act as a reference and host site visits.|This is the first of several sites, and the price
  here decides who gets the rest.|They have offered to pay half up front.|Their finance team rejects any bid that isn't
  within reach of the lowest of three.|They want to standardize on one supplier, and it's us or {competitor}.|Their new
  head of procurement has a savings target on every contract.|They are flexible on timing, so we can fit the work into a
  slow week.]`;

const DEAL_NAMES: Record<DealKind, string> = {
  "New equipment":
    "{org} - [{Nouns}|{model} x{quantity}|{Nouns} for {city}|New {nouns}|{Site} expansion|{model} {nouns}]",
  Upgrade: "{org} - [{Noun} upgrade|{Noun} replacement|Trade-up to {model}|{Site} refit]",
  "Service contract": "{org} - [Service agreement|{Noun} service plan|Maintenance contract {year}]",
  Renewal: "{org} - [{year} renewal|Service renewal {year}|Contract renewal]",
  "Spare parts": "{org} - [Spares kits|{model} spares|Critical spares]",
};

/** Works back from the latest stage, so that the story ends where the plan wants it. */
function timeline(random: Random, plan: Plan, now: number): Reached {
  const closed = plan.stage.startsWith("Closed");
  const furthest = closed
    ? random.pick(plan.stage === "Closed won" ? [2, 3, 3] : [1, 2, 2, 3])
    : (OPEN_STAGES as readonly DealStage[]).indexOf(plan.stage);
  const stages: DealStage[] = [...OPEN_STAGES.slice(0, furthest + 1), ...(closed ? [plan.stage] : [])];
  let at: number;
  if (plan.pending) at = duringDay(random, addWorkdays(now, -random.int(3, 6)));
  else if (plan.stale) at = workingMoment(random, now - 420 * DAY, now - 120 * DAY);
  else if (!closed) at = workingMoment(random, now - 32 * DAY, now - HOUR);
  else at = random.chance(0.3) ? recentMoment(random, now, 950) : workingMoment(random, now - 950 * DAY, now - DAY);
  const reached = { Qualification: at } as Record<DealStage, number>;
  for (const stage of stages.reverse()) {
    reached[stage] = at;
    at = duringDay(random, addWorkdays(at, -random.int(7, 20)));
  }
  return reached;
}

function linesFor(random: Random, kind: DealKind, equipment: Product, products: readonly Product[]): DealLine[] {
  const other = (wanted: Product["kind"]) => random.pick(products.filter((product) => product.kind === wanted));
  if (kind === "Spare parts") return [{ product: other("parts"), quantity: random.int(2, 14) }];
  if (kind === "Renewal" || kind === "Service contract")
    return [{ product: other("service"), quantity: random.int(2, 12) }];
  const quantity = random.pick([1, 1, 1, 2, 2, 2, 3, 3, 4, 5, 6, 8]);
  return [{ product: equipment, quantity }, ...(random.chance(0.45) ? [{ product: other("service"), quantity }] : [])];
}

function approverFor(directory: Directory, owner: Employee, percent: number): Employee {
  return percent <= owner.discountLimit
    ? owner
    : approverFor(directory, directory.employee(owner.managerId ?? ""), percent);
}

function discountFor(random: Random, company: Company, plan: Plan, owner: Employee, from: number, reason: string) {
  const requestedAt = addWorkingTime(from, random.int(9 * 60, 14 * 60) * MINUTE);
  const decidedAt = addWorkingTime(requestedAt, random.int(90, 600) * MINUTE);
  if (!plan.pending && (decidedAt >= company.now || random.chance(0.15))) return null;
  const usual = plan.pending === "user" ? [22, 24, 25] : [12, 12.5, 14, 15, 17, 18];
  const percent = random.pick(plan.pending ? usual : [3, 5, 5, 7.5, 8, 10, 10, ...usual, 12, 15, 22, 25]);
  const approver = approverFor(directoryOf(company), owner, percent);
  const asked = { percent, reason, requestedAt, approverId: approver.id };
  if (approver === owner) return { ...asked, approverId: null, status: "Approved", decidedAt: requestedAt } as const;
  if (plan.pending) return { ...asked, status: "Pending", decidedAt: null } as const;
  const status = random.weighted<Discount["status"]>([
    ["Approved", plan.stage === "Closed won" ? 16 : 6],
    ["Rejected", 3],
    ["Withdrawn", 1],
  ]);
  return { ...asked, status, decidedAt: status === "Withdrawn" ? null : decidedAt };
}

function lostReasonFor(random: Random, reached: Reached): LostReason {
  const early: LostReason[] = ["No budget", "No decision", "Timing", "Product fit"];
  if (reached.Negotiation) return random.pick<LostReason>(["Price", "Price", "Competitor", "Competitor", "No budget"]);
  return random.pick<LostReason>(reached.Proposal ? ["Price", "Competitor", ...early] : early);
}

/** `company` has everything but its deals. */
export function generateDeals(random: Random, company: Company): Deal[] {
  const { now, products, user } = company;
  const directory = directoryOf(company);
  const writer = new Writer(random.stream("prose"));
  const machines = products.filter(({ kind }) => kind === "equipment");
  const keyAccounts = company.organisations.filter((_, index) => index % 6 === 0);
  const names = new Set<string>();
  const quoteNumbers = new Set<string>();

  const attempt = (plan: Plan): Deal | undefined => {
    const reached = timeline(random, plan, now);
    const last = reached[plan.stage] ?? now;
    const won = plan.stage === "Closed won";
    const closed = won || plan.stage === "Closed lost";
    const organisation = random.pick(random.chance(0.25) ? keyAccounts : company.organisations);
    const owner = directory.employee(organisation.ownerId);
    const { relationship } = organisation;
    if (organisation.since > reached.Qualification || (owner.leftAt ?? Infinity) < last + 60 * DAY) return;
    if (relationship === "Former customer" && (!closed || last > now - 500 * DAY)) return;
    if (relationship === "Prospect" && won) return;
    if (plan.pending && (plan.pending === "user" ? owner.id : owner.managerId) !== user.id) return;

    const established = relationship !== "Prospect" && organisation.since < reached.Qualification - 365 * DAY;
    const kind = established
      ? random.weighted<DealKind>([
          ["New equipment", 8],
          ["Upgrade", 3],
          ["Renewal", 4],
          ["Service contract", 2],
          ["Spare parts", 1],
        ])
      : "New equipment";
    const equipment = random.pick(machines);
    const lines = linesFor(random, kind, equipment, products);
    const quantity = lines[0]?.quantity ?? 1;
    const closesAt = closed
      ? last
      : addWorkdays(plan.stale ? last : now, random.int(4, 25) + (reached.Proposal ? 0 : 30));
    const name = writer.write(
      DEAL_NAMES[kind],
      factsOf({
        org: organisation.shortName,
        city: organisation.language === "en" ? organisation.address.city : organisation.address.country,
        site: organisation.site,
        model: equipment.model,
        noun: equipment.noun,
        nouns: equipment.noun + (quantity === 1 ? "" : "s"),
        quantity: String(quantity),
        year: isoDay(closesAt).slice(0, 4),
      }),
    );
    // Quote numbers rise with time, as a numbering system's would.
    const serial = Math.floor(((reached.Proposal ?? last) - now) / DAY + 1500) * 20 + random.int(0, 19);
    const quoteNumber = `Q-${serial}`;
    if (names.has(name) || quoteNumbers.has(quoteNumber)) return;
    names.add(name);
    quoteNumbers.add(quoteNumber);

    const competitor = random.pick(company.competitors);
    const reason = writer.write(DISCOUNT_REASONS, factsOf({ competitor }));
    const contacts = directory
      .peopleAt(organisation.id)
      .filter(({ since, leftAt }) => since <= reached.Qualification && (leftAt ?? Infinity) > last + 90 * DAY);
    const slipped = !closed && reached.Proposal !== undefined && last < now - 9 * DAY && random.chance(0.5);
    return {
      id: random.id(),
      name,
      kind,
      organisationId: organisation.id,
      contactId: (random.chance(0.6) ? (contacts[0] ?? random.pick(contacts)) : random.pick(contacts)).id,
      ownerId: owner.id,
      equipment,
      lines,
      listAmount: lines.reduce((sum, line) => sum + line.quantity * line.product.listPrice, 0),
      discount: reached.Negotiation ? discountFor(random, company, plan, owner, reached.Negotiation, reason) : null,
      stage: plan.stage,
      reached,
      closeDate: isoDay(closesAt),
      slip: slipped ? slipFor(random, last, closesAt) : null,
      lostReason: plan.stage === "Closed lost" ? lostReasonFor(random, reached) : null,
      competitor,
      source: established && random.chance(0.75) ? "Existing customer" : random.pick(SOURCES),
      quoteNumber,
      orderNumber: won ? `${random.pick(["PO-", "PO-", "PO 45000", "P"])}${random.int(10_000, 99_999)}` : null,
      deliveryAt: won && lines[0]?.product.kind !== "service" ? addWorkdays(last, random.int(18, 35)) : null,
    };
  };

  return PLANS.flatMap(([plan, count]) =>
    Array.from({ length: count }, () => {
      for (;;) {
        const deal = attempt(plan);
        if (deal) return deal;
      }
    }),
  );
}

function slipFor(random: Random, lastStageAt: number, closesAt: number): Deal["slip"] {
  const at = duringDay(random, addWorkdays(lastStageAt, 3));
  const expected = Math.max(addWorkdays(at, 1), addWorkdays(closesAt, -random.int(8, 20)));
  return isoDay(expected) < isoDay(closesAt) ? { from: isoDay(expected), at } : null;
}

/** The discount in force, in percent. */
export function discountOf(deal: Deal): number {
  return deal.discount?.status === "Approved" ? deal.discount.percent : 0;
}

/** What the customer pays, to the cent. */
export function netAmount(deal: Deal, percent = discountOf(deal)): number {
  return Math.round(deal.listAmount * (100 - percent)) / 100;
}

/** The stage that a deal was in at a moment, if it existed then. */
export function stageAt(deal: Deal, at: number): DealStage | undefined {
  return [...OPEN_STAGES, deal.stage].findLast((stage) => (deal.reached[stage] ?? Infinity) <= at);
}

/** When the first meeting with the customer took place or, for a young deal, will. */
export function firstMeetingAt(deal: Deal, now: number): number {
  return deal.reached.Discovery ?? addWorkdays(now, 6 + (Math.floor(deal.reached.Qualification / MINUTE) % 6));
}
