import { DAY, dayStart, HOUR, isoDay } from "../../../core/time.ts";
import { workingMoment } from "../../company/calendar.ts";
import { companyFacts } from "../../company/facts.ts";
import { type Facts, factsOf, type Writer } from "../../company/prose.ts";
import { formatMoney } from "../../kit/format.ts";
import * as writes from "../model/writes.ts";
import type { Claim, ClaimDocument, Invoice, Line, Machine, Party, Payment, Policy, User } from "../records.ts";
import { toCents } from "../shared/money.ts";
import type { Cause, CostType, DenialReason, Exclusion } from "../shared/vocabulary.ts";
import type { Register } from "./register.ts";
import * as wording from "./wording.ts";

export interface Office {
  readonly register: Register;
  readonly writer: Writer;
  readonly repairers: readonly Party[];
}

export interface Opening {
  readonly machine: Machine;
  readonly lossDate: string;
  /** A day before today. */
  readonly reportedOn: string;
  readonly cause: Cause;
  readonly handlerId: string;
  /** About what the repair will cost. */
  readonly cost: number;
}

/** Writes one claim's story, each event later than the last and all before now. */
export class ClaimFile {
  readonly id: string;
  readonly repairer: Party;
  readonly #office: Office;
  readonly #facts: Facts;
  readonly #cost: number;
  #at: number;
  #events = 0;

  constructor(office: Office, { machine, reportedOn, cost, ...loss }: Opening) {
    const { register } = office;
    const { db, company, random } = register;
    const { name: customer, contact, id: customerId } = db.parties.require(machine.customerId);
    const { serial, model, noun, id: machineId } = machine;
    this.#office = office;
    this.#cost = cost;
    this.#at = workingMoment(random, dayStart(reportedOn) + 8 * HOUR, dayStart(reportedOn) + 17 * HOUR);
    this.repairer = random.pick(office.repairers);
    const site = company.organisations.find(({ id }) => id === customerId)?.site ?? "facility";
    const about = { customer, contact, serial, model, noun, site, repairer: this.repairer.name };
    this.#facts = factsOf(about, companyFacts(random, company, this.#at));
    this.id = writes.recordClaim(this.#author(loss.handlerId), {
      ...{ ...loss, customerId, machineId },
      number: register.claimNumber(this.#at),
      description: this.#write(wording.LOSSES[loss.cause]),
      estimate: random.chance(0.75) ? this.#roughCost() : null,
    }).id;
    this.#document("Loss notice", this.#write(wording.LOSS_NOTICE));
  }

  get claim(): Claim {
    return this.#db.claims.require(this.id);
  }

  inspect(finding: Exclusion | null): void {
    const { name: inspector, id } = this.#office.register.company.roles.technician;
    const facts = { inspector, finding: this.#write(wording.FINDINGS[finding ?? "None"]) };
    this.#later();
    this.#document("Inspection report", this.#write(wording.INSPECTION, facts), id);
  }

  estimate(): void {
    this.#later();
    this.#document("Estimate", this.#write(wording.ESTIMATE, { amount: formatMoney(this.#roughCost()) }));
  }

  note(moment: keyof typeof wording.NOTES): void {
    const { actor: authorId, now: writtenAt } = this.#later();
    this.#db.notes.insert({ claimId: this.id, authorId, writtenAt, text: this.#write(wording.NOTES[moment]) });
  }

  remind(due: string, { done = false, subject = wording.REMINDERS } = {}) {
    return this.#db.diary.insert({ claimId: this.id, subject: this.#write(subject), due, done });
  }

  decide(cover: Policy | DenialReason): void {
    const decision =
      typeof cover === "string"
        ? ({ coverage: "Denied", policyId: null, denialReason: cover } as const)
        : ({ coverage: "Accepted", policyId: cover.id, denialReason: null } as const);
    writes.recordCoverage(this.#later(), this.id, decision);
  }

  reserve(amount = this.#roughCost()): void {
    const reason =
      this.claim.reserve === 0 ? "[Initial reserve|From the estimate|]" : "[Revised estimate|Per invoice|]";
    writes.recordReserve(this.#later(), this.id, amount, this.#write(reason));
  }

  /** A line for each type of cost, which together come to `total`. Earlier types get the larger shares. */
  lines(total: number, types: readonly CostType[]): Line[] {
    const { random } = this.#office.register;
    let left = total;
    return types.map((type, index) => {
      const amount = index === types.length - 1 ? left : Math.floor((left * random.int(52, 72)) / 100);
      left = toCents(left - amount);
      return { type, amount, description: this.#write(wording.COSTS[type]) };
    });
  }

  /** It arrives at least `afterDays` after the last event, which the claim must be old enough for. */
  invoice(lines: readonly Line[], changes: Partial<Invoice> = {}, afterDays = 0): Invoice {
    const { random, company } = this.#office.register;
    const { number, repairerId, payeeId, serviceDate } = {
      number: `${this.repairer.name.slice(0, 2).toUpperCase()}${random.int(10_000, 99_999)}`,
      repairerId: this.repairer.id,
      payeeId: random.chance(0.4) ? this.claim.customerId : this.repairer.id,
      serviceDate: isoDay(this.#at + afterDays * DAY),
      ...changes,
    };
    this.#at += afterDays * DAY;
    const bill = { claimId: this.id, number, repairerId, payeeId, serviceDate, lines: [...lines] };
    return writes.recordInvoice(this.#later(company.roles.payables.id), bill);
  }

  setAside(invoice: Invoice, status: Invoice["status"]): void {
    writes.recordInvoiceStatus(this.#later(), invoice, status);
  }

  pay(invoice: Invoice, amount: number): Payment {
    return writes.recordPayment(this.#later(), invoice, { amount });
  }

  /** A payment that was issued and then voided. */
  misfire(invoice: Invoice, amount: number): void {
    const payment = this.pay(invoice, amount);
    writes.recordVoid(this.#later(), payment, this.#write(wording.VOID_REASON));
  }

  /** Escalates a payment, which the approver then issues. */
  payThrough(approver: User, invoice: Invoice, amount: number): void {
    const request = { claimId: this.id, reason: "Above authority", invoiceId: invoice.id, amount } as const;
    const message = this.#write(wording.ESCALATION_MESSAGE);
    const escalation = writes.recordEscalation(this.#later(), { ...request, toId: approver.id, message });
    const author = this.#later(approver.id);
    writes.recordAnswer(author, escalation, "Approved", this.#write(wording.APPROVAL));
    writes.recordPayment(author, invoice, { amount });
  }

  close(): void {
    writes.recordStatus(this.#later(), this.id, "Closed");
  }

  get #db() {
    return this.#office.register.db;
  }

  #roughCost(): number {
    return Math.ceil((this.#cost * this.#office.register.random.int(85, 125)) / 10_000) * 100;
  }

  #write(template: string, facts: Record<string, string> = {}): string {
    return this.#office.writer.write(template, factsOf(facts, this.#facts));
  }

  #document(type: ClaimDocument["type"], content: string, addedBy = this.#office.register.company.roles.support.id) {
    const name = `${type.toLowerCase().replace(" ", "-")}-${this.claim.number}.txt`;
    this.#db.documents.insert({ claimId: this.id, name, type, content, addedBy, addedAt: this.#at });
  }

  #author(actor: string): writes.Author {
    return { db: this.#db, actor, now: this.#at, nextPosition: () => this.#events++ };
  }

  /** Each event takes at most a fifth of the time that is left, so that any number of them fit. */
  #later(actor = this.claim.handlerId): writes.Author {
    const { random, company } = this.#office.register;
    const most = Math.min(4 * DAY, Math.floor((company.now - this.#at) / 5));
    if (most < 0) throw new RangeError(`${this.claim.number} is too recent for its story.`);
    this.#at = workingMoment(random, this.#at, this.#at + most);
    return this.#author(actor);
  }
}
