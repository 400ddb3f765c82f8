import { directoryOf } from "../../company/directory.ts";
import type { CustomerPerson, Organisation } from "../../company/types.ts";
import { addDays } from "../../kit/days.ts";
import type { Endorsement, Machine, Policy } from "../records.ts";
import { PERILS } from "../shared/vocabulary.ts";
import { addYears, DEDUCTIBLES, type Register } from "./register.ts";

export interface Holding {
  readonly handlerId: string;
  readonly machines: readonly Machine[];
  /** Oldest first. */
  readonly terms: readonly Policy[];
}

/** The sales manager whose team owns the customer. */
export function handlerOf({ company }: Register, { ownerId }: Organisation): string {
  const owner = directoryOf(company).employee(ownerId);
  return [owner.id, owner.managerId].includes(company.user.id) ? company.user.id : company.roles.peer.id;
}

export function enrol(register: Register, organisation: Organisation) {
  const [contact] = directoryOf(register.company).peopleAt(organisation.id);
  return register.party("Policyholder", organisation, contact as CustomerPerson);
}

/** Now and then a term is endorsed, or lapses for an unpaid premium. `spare` is a machine that it does not list. */
function withIncidents(register: Register, policy: Policy, spare: Machine | undefined): Policy {
  const { random, today, db } = register;
  const someDay = () => addDays(policy.starts, random.int(20, 320));
  const unlisted = PERILS.filter((peril) => !policy.perils.includes(peril));
  const possible: (Endorsement | undefined | false)[] = [
    spare &&
      !policy.serials.includes(spare.serial) && { effective: someDay(), change: "Add equipment", value: spare.serial },
    policy.serials.length > 1 && {
      effective: someDay(),
      change: "Remove equipment",
      value: random.pick(policy.serials),
    },
    unlisted.length > 0 && { effective: someDay(), change: "Add peril", value: random.pick(unlisted) },
    policy.perils.length > 2 && {
      effective: someDay(),
      change: "Remove peril",
      value: random.pick(policy.perils.slice(1)),
    },
    {
      effective: someDay(),
      change: "New deductible",
      value: random.pick(DEDUCTIBLES.filter((one) => one !== policy.deductible)),
    },
    { effective: someDay(), change: "New aggregate limit", value: policy.aggregateLimit + 10_000 },
  ];
  const endorsements = possible
    .flatMap((one) =>
      one && one.effective < today && random.chance(one.change === "Add equipment" ? 0.6 : 0.14) ? one : [],
    )
    .sort((a, b) => Date.parse(a.effective) - Date.parse(b.effective));
  const from = someDay();
  const to = addDays(from, random.int(6, 35));
  const lapses = from < today && random.chance(0.12) ? [{ from, to }] : [];
  return endorsements.length + lapses.length > 0 ? db.policies.update(policy.id, { endorsements, lapses }) : policy;
}

/** A customer with the models that it has bought, and up to three terms of insurance on them. */
export function generateHolding(register: Register, organisation: Organisation): Holding {
  const { random, company, today, db } = register;
  const customer = enrol(register, organisation);
  const bought = directoryOf(company)
    .dealsAt(organisation.id)
    .flatMap(({ stage, equipment }) => (stage === "Closed won" ? equipment : []));
  const buy = () => register.machine(customer, random.pick(bought.length > 0 ? bought : register.equipment));
  const listed: [Machine, ...Machine[]] = [buy(), ...Array.from({ length: random.int(0, 2) }, buy)];
  const spare = random.chance(0.35) ? buy() : undefined;

  const hasLeft = organisation.relationship === "Former customer";
  const latest = addDays(today, -random.int(15, 350) - (hasLeft ? 365 : 0));
  const renewals = [2, 1, 0].filter((years) => Date.parse(addYears(latest, -years)) > organisation.since)[0] ?? 0;
  const count = random.int(0, renewals);
  let term = withIncidents(register, register.policy(listed, addYears(latest, -count)), spare);
  const terms = [term];
  while (terms.length <= count) {
    const changes = random.chance(0.3) ? { deductible: random.pick(DEDUCTIBLES) } : {};
    term = withIncidents(register, register.renew(term, changes), spare);
    terms.push(term);
  }
  const cancelledFrom = addDays(term.starts, random.int(60, 300));
  if (cancelledFrom < today && term.endorsements.length + term.lapses.length === 0 && random.chance(0.2)) {
    terms.splice(-1, 1, db.policies.update(term.id, { cancelledFrom }));
  }
  return { handlerId: handlerOf(register, organisation), machines: spare ? [...listed, spare] : listed, terms };
}
