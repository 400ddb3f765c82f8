import type { Random } from "../../../core/random.ts";
import { isoDay } from "../../../core/time.ts";
import { ClaimFile, type Office, type Opening } from "../../../sim-apps/claims/generate/claim-file.ts";
import { enrol, handlerOf } from "../../../sim-apps/claims/generate/policyholders.ts";
import { addYears, type PolicyChanges, Register } from "../../../sim-apps/claims/generate/register.ts";
import type { Machine, Party, Policy, WritableClaimsDb } from "../../../sim-apps/claims/records.ts";
import { PERILS } from "../../../sim-apps/claims/shared/vocabulary.ts";
import { addWorkdays } from "../../../sim-apps/company/planting.ts";
import { factsOf, Writer } from "../../../sim-apps/company/prose.ts";
import type { Company, Organisation } from "../../../sim-apps/company/types.ts";
import { addDays } from "../../../sim-apps/kit/days.ts";

export type Machines = readonly [Machine, Machine, ...Machine[]];

/** Adds policyholders, policies and claims by the generator's own means, so that they read like the rest. */
export class ClaimsPlanter extends Register {
  readonly #office: Office;
  readonly #uninsured: Organisation[];

  constructor(db: WritableClaimsDb, company: Company, random: Random) {
    super(db, company, random);
    const writer = new Writer(random.stream("claims-writer"));
    this.#office = { register: this, writer, repairers: db.parties.where("kind", "Repairer") };
    const isFree = (one: Organisation) =>
      one.relationship === "Customer" && !db.parties.get(one.id) && handlerOf(this, one) === company.user.id;
    // A group's name is part of its subsidiaries' names, so a search for it would find them too.
    const isAlone = ({ shortName }: Organisation) =>
      company.organisations.filter(({ name }) => name.includes(shortName)).length === 1;
    this.#uninsured = random.shuffle(company.organisations.filter((one) => isFree(one) && isAlone(one)));
  }

  /** Fills a template in the notation of `Writer`. */
  write(template: string, facts: Readonly<Record<string, string>> = {}): string {
    return this.#office.writer.write(template, factsOf(facts));
  }

  workdaysAgo(count: number): string {
    return isoDay(addWorkdays(this.company.now, -count));
  }

  /** A customer of the user's team that has had no insurance, so that no generated record can contradict a story. */
  customer(): Party {
    const organisation = this.#uninsured.pop();
    if (!organisation) throw new RangeError("Every customer of the user's team is insured already.");
    return enrol(this, organisation);
  }

  /** The first two are of one model, so that only their serials tell them apart. Each is worth `atLeast`. */
  machines(customer: Party, atLeast = 0): Machines {
    const product = this.random.pick(this.equipment.filter(({ listPrice }) => listPrice >= atLeast));
    const others = this.random.chance(0.4) ? [this.machine(customer, this.random.pick(this.equipment))] : [];
    return [this.machine(customer, product), this.machine(customer, product), ...others];
  }

  /** Last year's term, and its renewal from `starts` with these changes. The renewal began months ago unless given. */
  terms(machines: readonly [Machine, ...Machine[]], changes: PolicyChanges = {}): [previous: Policy, current: Policy] {
    const { starts = addDays(this.today, -this.random.int(150, 320)), plan, claimLimit } = changes;
    const previous = this.policy(machines, addYears(starts, -1), {
      ...(plan && { plan }),
      ...(claimLimit && { claimLimit }),
    });
    return [previous, this.renew(previous, changes)];
  }

  /** A claim of the user's, reported `age` working days ago for a peril that every plan covers. */
  claim(machine: Machine, age: number, changes: Partial<Opening> = {}): ClaimFile {
    const { random, company } = this;
    const reportedOn = changes.reportedOn ?? this.workdaysAgo(age);
    const file = new ClaimFile(this.#office, {
      machine,
      reportedOn,
      lossDate: addDays(reportedOn, -random.int(0, 5)),
      cause: random.pick(PERILS.slice(0, 3)),
      handlerId: company.user.id,
      cost: random.int(90, 480) * 10,
      ...changes,
    });
    if (random.chance(0.5)) file.note("opened");
    return file;
  }

  /** Such a claim, accepted under `policy` and with a reserve. */
  accepted(machine: Machine, policy: Policy, age: number, changes: Partial<Opening> & { reserve?: number } = {}) {
    const { reserve, ...opening } = changes;
    const file = this.claim(machine, age, opening);
    if (this.random.chance(0.35)) file.inspect(null);
    file.decide(policy);
    if (this.random.chance(0.4)) file.note("accepted");
    file.reserve(reserve);
    return file;
  }
}
