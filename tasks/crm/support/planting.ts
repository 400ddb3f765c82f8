/** Adds customers and deals through the CRM's own generator, so that they have the history and prose of any other. */

import type { Random } from "../../../core/random.ts";
import { DAY, HOUR, isoDay } from "../../../core/time.ts";
import { duringDay } from "../../../sim-apps/company/calendar.ts";
import { JOBS, SOURCES } from "../../../sim-apps/company/customers.ts";
import {
  addWorkdays,
  newOrganisation,
  newPerson,
  personName,
  workingMoment,
} from "../../../sim-apps/company/planting.ts";
import { factsOf, Writer } from "../../../sim-apps/company/prose.ts";
import type {
  Company,
  CustomerPerson,
  Deal,
  DealStage,
  Employee,
  Organisation,
  PersonName,
  Product,
} from "../../../sim-apps/company/types.ts";
import { INDUSTRIES } from "../../../sim-apps/company/vocabulary/organisation-names.ts";
import { NAME_POOLS } from "../../../sim-apps/company/vocabulary/person-names.ts";
import { addAccounts } from "../../../sim-apps/crm/generate/accounts.ts";
import { addContacts } from "../../../sim-apps/crm/generate/contacts.ts";
import { addDeals } from "../../../sim-apps/crm/generate/deals.ts";
import { type CrmDb, Ledger, type Script } from "../../../sim-apps/crm/generate/ledger.ts";
import { OPEN_STAGES } from "../../../sim-apps/crm/vocabulary.ts";

export interface Customer extends Organisation {
  /** The first has been there all along. */
  readonly people: readonly [CustomerPerson, ...CustomerPerson[]];
}

export interface DealPlan {
  readonly stage: Exclude<DealStage, "Closed lost">;
  readonly contact?: CustomerPerson;
  readonly equipment?: Product;
  readonly name?: string;
  readonly listAmount?: number;
  readonly closeDate?: string;
  /** When it entered its stage. */
  readonly since?: number;
}

const DEAL_NAME =
  "{org} - [{Nouns}|{model} x{quantity}|{Nouns} for {city}|New {nouns}|{Site} expansion|{model} {nouns}]";

export class CrmPlanter {
  readonly db: CrmDb;
  readonly random: Random;
  readonly company: Company;
  readonly machines: readonly Product[];
  readonly #writer: Writer;
  readonly #hired: Employee[] = [];

  constructor(db: CrmDb, company: Company, random: Random) {
    this.db = db;
    this.company = company;
    this.random = random;
    this.machines = company.products.filter(({ kind }) => kind === "equipment");
    this.#writer = new Writer(random.stream("crm-wording"));
  }

  write(template: string, facts: Readonly<Record<string, string>> = {}): string {
    return this.#writer.write(template, factsOf(facts));
  }

  /** A moment in office hours, from `most` to `least` days ago. */
  daysAgo(most: number, least: number): number {
    return workingMoment(this.random, this.company.now - most * DAY, this.company.now - least * DAY - HOUR);
  }

  /** Moments on `count` different working days, from `most` to `least` working days ago, the oldest first. */
  moments(count: number, most: number, least: number): number[] {
    const days = Array.from({ length: most - least + 1 }, (_, index) => least + index);
    return this.random
      .sample(days, count)
      .sort((a, b) => b - a)
      .map((ago) => duringDay(this.random, addWorkdays(this.company.now, -ago)));
  }

  /** The day that lies so many working days ahead. */
  workday(ahead: number): string {
    return isoDay(addWorkdays(this.company.now, ahead));
  }

  /** A name that nobody has, with the same surname or given name, and the same initials where it can. */
  nameLike({ firstName, lastName }: PersonName, shared: "firstName" | "lastName"): PersonName {
    const { employees, formerEmployees, people, prospects } = this.company;
    const taken = new Set([employees, formerEmployees, people, prospects].flat().map(({ name }) => name));
    taken.add(`${firstName} ${lastName}`);
    const usual = NAME_POOLS.filter(([pool]) => pool.last.includes(lastName));
    const free = (pools: typeof NAME_POOLS) =>
      pools
        .flatMap(([{ first, last }]) =>
          shared === "lastName"
            ? first.map((other) => personName(other, lastName))
            : last.map((other) => personName(firstName, other)),
        )
        .filter(({ name }) => !taken.has(name));
    const names = free(usual).length > 0 ? free(usual) : free(NAME_POOLS);
    const closest = names.filter((one) => one.firstName[0] === firstName[0] && one.lastName[0] === lastName[0]);
    return this.random.pick(closest.length > 0 ? closest : names);
  }

  /** Adds a user with the same job and manager as `peer`. */
  rep(peer: Employee, name: PersonName): Employee {
    const person = newPerson(this.random, this.company, { domain: this.company.domain, phone: peer.phone }, name);
    const rep = { ...peer, ...person, title: peer.title };
    const { id, email, title, managerId, discountLimit } = rep;
    this.db.users.insert({ id, name: rep.name, email, title, managerId, discountLimit, active: true });
    this.#hired.push(rep);
    return rep;
  }

  /** An organisation that is not in the CRM yet. */
  organisation(ownerId: string): Organisation {
    const { random } = this;
    const drawn = newOrganisation(random, this.company);
    return {
      ...drawn,
      id: random.id(),
      relationship: "Customer",
      language: "en",
      headcount: random.int(4, 90) * 10,
      site: random.pick(INDUSTRIES[drawn.industry].sites),
      parentId: null,
      ownerId,
      since: this.daysAgo(1800, 760),
    };
  }

  /** Someone who buys for an organisation, and is not in the CRM yet. */
  person(at: Organisation, name?: PersonName): CustomerPerson {
    return {
      ...newPerson(this.random, this.company, at, name),
      ...this.random.pick(JOBS.slice(0, 6)),
      organisationId: at.id,
      since: workingMoment(this.random, at.since, at.since + 60 * DAY),
      leftAt: null,
    };
  }

  /** Adds an account with a few contacts, of whom `first` is one. */
  customer(organisation: Organisation, first = this.person(organisation)): Customer {
    const others = Array.from({ length: this.random.int(0, 3) }, () => this.person(organisation));
    const customer: Customer = { ...organisation, people: [first, ...others] };
    const ledger = this.#ledger(customer);
    addAccounts(ledger);
    addContacts(ledger);
    return customer;
  }

  /** Adds an undiscounted deal of the account's owner, with its history and activities. */
  deal(customer: Customer, plan: DealPlan): Deal {
    const { random, company } = this;
    const { stage, contact = customer.people[0] } = plan;
    const affordable = this.machines.filter(({ listPrice }) => listPrice <= (plan.listAmount ?? Infinity));
    const cheapest = this.machines.toSorted((a, b) => a.listPrice - b.listPrice).slice(0, 1);
    const equipment = plan.equipment ?? random.pick(affordable.length > 0 ? affordable : cheapest);
    const listAmount = plan.listAmount ?? equipment.listPrice * random.int(1, 5);
    const quantity = Math.max(1, Math.round(listAmount / equipment.listPrice));
    const won = stage === "Closed won";
    const since = plan.since ?? (won ? this.daysAgo(420, 90) : this.daysAgo(32, 0));
    const reached = this.#stagesUpTo(stage, since);
    const serial = Math.floor(((reached.Proposal ?? since) - company.now) / DAY + 1500) * 20 + random.int(0, 19);
    const deal: Deal = {
      ...{ stage, equipment, listAmount, reached, discount: null, slip: null, lostReason: null },
      id: random.id(),
      name: plan.name ?? this.#dealName(customer, equipment, quantity),
      kind: "New equipment",
      organisationId: customer.id,
      contactId: contact.id,
      ownerId: customer.ownerId,
      lines: [{ product: equipment, quantity }],
      closeDate:
        plan.closeDate ?? (won ? isoDay(since) : this.workday(random.int(4, 25) + (reached.Proposal ? 0 : 30))),
      competitor: random.pick(company.competitors),
      source: random.chance(0.6) ? "Existing customer" : random.pick(SOURCES),
      quoteNumber: `Q-${serial}`,
      orderNumber: won ? `PO-${random.int(10_000, 99_999)}` : null,
      deliveryAt: won ? addWorkdays(since, random.int(18, 35)) : null,
    };
    addDeals(this.#ledger({ ...customer, people: [contact] }, [deal]));
    // The generator leaves a few deals without a contact.
    this.db.deals.update(deal.id, { contactId: contact.id });
    return deal;
  }

  /** Logs a call, a meeting or a note. */
  log(
    on: { readonly kind: "contact" | "lead" | "deal"; readonly id: string; readonly ownerId: string },
    at: number,
    [kind, subject, body]: Script,
    facts: Readonly<Record<string, string>>,
  ): void {
    this.db.activities.insert({
      ...{ kind, subject: this.write(subject, facts), body: this.write(body, facts) },
      ...{ relatedKind: on.kind, relatedId: on.id, ownerId: on.ownerId },
      ...{ date: isoDay(at), done: null, priority: null, createdAt: at, updatedAt: at },
    });
  }

  #stagesUpTo(stage: DealPlan["stage"], since: number): Deal["reached"] {
    const all = [...OPEN_STAGES, "Closed won"] as const;
    const reached: { Qualification: number } & Partial<Record<DealStage, number>> = { Qualification: since };
    let at = since;
    for (const passed of all.slice(0, all.indexOf(stage) + 1).reverse()) {
      reached[passed] = at;
      at = workingMoment(this.random, at - 28 * DAY, at - 9 * DAY);
    }
    return reached;
  }

  #dealName({ id, shortName, site, address }: Customer, { model, noun }: Product, quantity: number): string {
    const nouns = quantity === 1 ? noun : `${noun}s`;
    const facts = { org: shortName, city: address.city, site, model, nouns, quantity: String(quantity) };
    for (;;) {
      const name = this.write(DEAL_NAME, facts);
      if (!this.db.deals.where("accountId", id).some((deal) => deal.name === name)) return name;
    }
  }

  /** A ledger whose company has only this customer, so that the generator writes only its records. */
  #ledger(customer: Customer, deals: readonly Deal[] = []): Ledger {
    const employees = [...this.company.employees, ...this.#hired];
    const company = { ...this.company, employees, organisations: [customer], people: customer.people, deals };
    return new Ledger(this.db, company, this.random.stream(this.random.id()));
  }
}
