import type { Random } from "../../../core/random.ts";
import { isoDay } from "../../../core/time.ts";
import { ClaimFile, type Office, type Opening } from "../../../sim-apps/claims/generate/claim-file.ts";
import { enrol, handlerOf } from "../../../sim-apps/claims/generate/policyholders.ts";
import { addYears, type PolicyChanges, Register } from "../../../sim-apps/claims/generate/register.ts";
import { approverFor } from "../../../sim-apps/claims/generate/staff.ts";
import { endorsedOn } from "../../../sim-apps/claims/model/coverage.ts";
import type { Invoice, Machine, Party, Policy, WritableClaimsDb } from "../../../sim-apps/claims/records.ts";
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

  /** Last year's term, and its renewal with these changes. That fell `due` months ago unless given. */
  terms(
    machines: readonly [Machine, ...Machine[]],
    changes: PolicyChanges = {},
    due = addDays(this.today, -this.random.int(150, 320)),
  ): [previous: Policy, current: Policy] {
    const { plan, claimLimit } = changes;
    const previous = this.policy(machines, addYears(due, -1), {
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

  /** Bills an accepted claim so that `amount` is payable, and pays that by the rules. */
  payOut(file: ClaimFile, amount: number, { misfires = false } = {}): Invoice {
    const { claim } = file;
    const { deductible } = endorsedOn(this.db.policies.require(claim.policyId ?? ""), claim.lossDate);
    const invoice = file.invoice(file.lines(amount + deductible, ["Parts", "Labor"]));
    if (claim.reserve < amount) file.reserve(Math.ceil(amount / 100) * 100);
    if (amount > this.db.users.require(claim.handlerId).authority) {
      file.payThrough(approverFor(this.db.users.all(), amount), invoice, amount);
      return invoice;
    }
    if (misfires) file.misfire(invoice, amount);
    file.pay(invoice, amount);
    return invoice;
  }

  /** A claim on which `amount` was paid, and which was then closed. */
  closed(machine: Machine, policy: Policy, age: number, amount: number, changes: Partial<Opening> = {}): ClaimFile {
    const file = this.accepted(machine, policy, age, { cost: amount + policy.deductible, ...changes });
    this.payOut(file, amount, { misfires: this.random.chance(0.25) });
    file.close();
    return file;
  }

  /** Puts the approver with the lowest authority on leave. */
  sendApproverAway(): void {
    const awayUntil = this.workdaysAgo(-this.random.int(3, 9));
    this.db.users.update(approverFor(this.db.users.all(), 0).id, { awayUntil });
  }
}
