import { DAY, dayStart, isoDay } from "../../../core/time.ts";
import { addWorkdays } from "../../company/calendar.ts";
import { addDays } from "../../kit/days.ts";
import { coverFor, endorsedOn, payableUnder } from "../model/coverage.ts";
import type { Line, Policy } from "../records.ts";
import { toCents, totalOf } from "../shared/money.ts";
import { CAUSES, COST_TYPES, EXCLUSIONS } from "../shared/vocabulary.ts";
import { ClaimFile, type Office } from "./claim-file.ts";
import type { Holding } from "./policyholders.ts";
import { approverFor } from "./staff.ts";
import { CHORES, REMINDERS } from "./wording.ts";

const CAUSE_WEIGHTS = [38, 18, 20, 9, 3, 4, 3, 5];

/** Writes claims that have been handled by the rules, as far as their age allows. */
export class ClaimHistory {
  readonly #office: Office;
  readonly #paidOn = new Map<string, number>();

  constructor(office: Office) {
    this.#office = office;
  }

  /** `reportedOn` is a working day before today. */
  add({ handlerId, machines, terms }: Holding, reportedOn: string): void {
    const { random, company, today } = this.#office.register;
    const age = (dayStart(today) - dayStart(reportedOn)) / DAY;
    const machine = random.pick(machines);
    const loss = {
      lossDate: addDays(reportedOn, -(random.chance(0.06) ? random.int(20, 50) : random.int(0, 7))),
      reportedOn,
      cause: random.weighted(CAUSES.map((cause, index) => [cause, CAUSE_WEIGHTS[index] ?? 0] as const)),
    };
    const finding = random.chance(0.07) ? random.pick(EXCLUSIONS) : null;
    const cost = Math.min(machine.value * 0.7, random.int(90, 480) * random.pick([10, 10, 10, 25, 45]));
    const file = new ClaimFile(this.#office, { ...loss, machine, handlerId, cost });
    const hasReached = (days: number) => age > days * (0.3 + random.float() * 1.7);

    if (random.chance(0.5)) file.note("opened");
    if (finding || random.chance(0.35)) file.inspect(finding);
    let subject = CHORES.coverage;
    if (hasReached(9)) {
      const cover = coverFor(terms, { ...loss, serial: machine.serial, finding });
      file.decide(cover);
      if (random.chance(0.4)) file.note(typeof cover === "string" ? "denied" : "accepted");
      const isSettled = typeof cover === "string" || this.#settle(file, cover, Math.round(cost), age, hasReached);
      if (isSettled && hasReached(55)) file.close();
      subject = isSettled ? CHORES.closing : REMINDERS;
    }
    if (random.chance(0.25)) file.remind(addDays(reportedOn, Math.min(age, random.int(1, 9))), { done: true });
    if (file.claim.status === "Open" && random.chance(0.45)) {
      file.remind(isoDay(addWorkdays(company.now, random.int(-2, 14))), random.chance(0.6) ? { subject } : {});
    }
  }

  #lines(file: ClaimFile, cost: number): Line[] {
    const { random } = this.#office.register;
    const total = random.chance(0.4) ? toCents(cost + random.float()) : cost;
    return file.lines(total, ["Parts", "Labor", ...COST_TYPES.slice(2).filter(() => random.chance(0.2))]);
  }

  /** Takes an accepted claim through its invoices, and says whether all are settled. */
  #settle(file: ClaimFile, policy: Policy, cost: number, age: number, hasReached: (days: number) => boolean): boolean {
    const { random, db } = this.#office.register;
    const terms = endorsedOn(policy, file.claim.lossDate);
    const paidElsewhere = this.#paidOn.get(policy.id) ?? 0;
    const billed: Line[] = [];
    let paid = 0;
    file.reserve();
    if (random.chance(0.3)) file.estimate();
    for (const share of age > 40 && random.chance(0.25) ? [0.7, 0.3] : [1]) {
      if (!hasReached(18)) return false;
      const lines = this.#lines(file, Math.round(cost * share));
      const invoice = file.invoice(lines);
      if (!hasReached(30)) return false;
      if (age > 60 && random.chance(0.08)) file.setAside(file.invoice(lines, invoice, 2), "Duplicate");
      billed.push(...lines);
      const worth = payableUnder(terms, billed, paidElsewhere);
      const amount = Math.min(toCents(worth - paid), totalOf(lines));
      if (amount <= 0) {
        file.setAside(invoice, "Rejected");
        continue;
      }
      if (worth > file.claim.reserve) file.reserve(Math.ceil(worth / 100) * 100);
      if (worth > db.users.require(file.claim.handlerId).authority) {
        file.payThrough(approverFor(db.users.all(), worth), invoice, amount);
      } else {
        if (random.chance(0.07)) file.misfire(invoice, amount);
        file.pay(invoice, amount);
      }
      paid = toCents(paid + amount);
      this.#paidOn.set(policy.id, paidElsewhere + paid);
    }
    if (paid > 0 && random.chance(0.3)) file.note("paid");
    return true;
  }
}
