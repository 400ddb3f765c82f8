import type { Random } from "../../../core/random.ts";
import { DAY, HOUR, isoDay } from "../../../core/time.ts";
import type { Company, Organisation, Person, Product } from "../../company/types.ts";
import { addDays, monthStart } from "../../kit/days.ts";
import { endorsedOn } from "../model/coverage.ts";
import type { Machine, Party, Policy, WritableClaimsDb } from "../records.ts";
import { COST_TYPES, EXCLUSIONS, PERILS, PLANS } from "../shared/vocabulary.ts";
import { BANKS } from "./wording.ts";

export const DEDUCTIBLES = [0, 250, 500, 750, 1000];

const PLAN_TERMS = {
  Essential: { perils: PERILS.slice(0, 3), exclusions: [...EXCLUSIONS], unpaidCosts: COST_TYPES.slice(2), rate: 0.02 },
  Standard: {
    perils: PERILS.slice(0, 5),
    exclusions: EXCLUSIONS.slice(0, 2),
    unpaidCosts: COST_TYPES.slice(4),
    rate: 0.03,
  },
  Premier: { perils: [...PERILS], exclusions: EXCLUSIONS.slice(0, 1), unpaidCosts: COST_TYPES.slice(5), rate: 0.045 },
};

/** Claim numbers rise with the time of report, so that one planted among them does not stand out. */
const CLAIM_NUMBERS = { latest: 48_000, spacing: HOUR };

export type PolicyChanges = Partial<Omit<Policy, "id">>;

export function addYears(day: string, years: number): string {
  return addDays(monthStart(day, 12 * years), Number(day.slice(-2)) - 1);
}

/** Writes parties, machines and policies, and hands out numbers that no record has yet. */
export class Register {
  readonly db: WritableClaimsDb;
  readonly company: Company;
  readonly random: Random;
  readonly today: string;
  readonly #taken: Set<string>;

  constructor(db: WritableClaimsDb, company: Company, random: Random) {
    this.db = db;
    this.company = company;
    this.random = random;
    this.today = isoDay(company.now);
    const numbered = [...db.claims.all(), ...db.policies.all()];
    this.#taken = new Set([...numbered.map(({ number }) => number), ...db.machines.all().map(({ serial }) => serial)]);
  }

  get equipment(): Product[] {
    return this.company.products.filter(({ kind }) => kind === "equipment");
  }

  accountNumber(): string {
    return `${this.random.int(10_000, 99_999)}${this.random.int(10_000, 99_999)}`;
  }

  claimNumber(reportedAt: number): string {
    const age = Math.ceil((this.company.now - reportedAt) / CLAIM_NUMBERS.spacing);
    return this.#unused((tries) => `CL-${CLAIM_NUMBERS.latest - age - tries}`);
  }

  party(
    kind: Party["kind"],
    { id, name, address }: Pick<Organisation, "name" | "address"> & { id?: string },
    { name: contact, email, phone }: Person,
  ): Party {
    const { random } = this;
    const place = [address.street, address.city, address.region ?? address.country].join(", ");
    const verifiedOn = isoDay(this.company.now - random.int(10, 700) * DAY);
    const banking = { bank: random.pick(BANKS), account: this.accountNumber(), verifiedOn };
    return this.db.parties.insert({ id, kind, name, address: place, contact, email, phone, ...banking });
  }

  /** Its serial is the model's letters and six digits: `digits`, or the next that are free. */
  machine(customer: Party, product: Product, digits = this.random.int(100_000, 989_999)): Machine {
    const { model, noun, listPrice: value } = product;
    const serial = this.#unused((tries) => `${model.slice(0, 2)}-${digits + tries}`);
    return this.db.machines.insert({ customerId: customer.id, serial, model, noun, value });
  }

  /** A first term of one year. */
  policy(machines: readonly [Machine, ...Machine[]], starts: string, changes: PolicyChanges = {}): Policy {
    const { random } = this;
    const plan = changes.plan ?? random.pick(PLANS);
    const { rate, ...cover } = PLAN_TERMS[plan];
    const claimLimit = random.pick([10_000, 15_000, 20_000, 25_000, 40_000, 60_000]);
    return this.db.policies.insert({
      ...cover,
      number: this.#unused(() => `EP-${random.int(10_000, 99_999)}-1`),
      customerId: machines[0].customerId,
      plan,
      premium: Math.round(machines.reduce((sum, { value }) => sum + value * rate, 0)),
      ...termFrom(starts),
      serials: machines.map(({ serial }) => serial),
      deductible: random.pick(DEDUCTIBLES),
      claimLimit,
      aggregateLimit: (changes.claimLimit ?? claimLimit) * random.pick([1, 2, 2, 3]),
      ...changes,
    });
  }

  /** The next term, on the terms with which this one ends. It starts the day after, unless `starts` leaves a gap. */
  renew(policy: Policy, changes: PolicyChanges = {}): Policy {
    const { id: _, ...terms } = endorsedOn(policy, policy.ends);
    return this.db.policies.insert({
      ...terms,
      number: policy.number.replace(/\d+$/, (term) => String(Number(term) + 1)),
      premium: Math.round((policy.premium * this.random.int(100, 109)) / 100),
      ...termFrom(changes.starts ?? addDays(policy.ends, 1)),
      ...changes,
    });
  }

  #unused(draw: (tries: number) => string): string {
    for (let tries = 0; ; tries++) {
      const drawn = draw(tries);
      if (this.#taken.has(drawn)) continue;
      this.#taken.add(drawn);
      return drawn;
    }
  }
}

function termFrom(starts: string) {
  return { starts, ends: addDays(addYears(starts, 1), -1), cancelledFrom: null, lapses: [], endorsements: [] };
}
