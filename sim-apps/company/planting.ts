/** What a task needs to add records that cannot be told from the generated ones. */

import type { Random } from "../../core/random.ts";
import { JOBS } from "./customers.ts";
import { Namer, type OrganisationName, premises, tradeIn } from "./naming.ts";
import type { Company, Organisation, Person, PersonName } from "./types.ts";

export { addWorkdays, addWorkingTime, workingMoment } from "./calendar.ts";
export { personName, phoneNumber } from "./naming.ts";
export { callName } from "./voice.ts";

const namesInUse = new WeakMap<Company, ReadonlySet<string>>();
const namers = new WeakMap<Random, Namer>();

function takenIn(company: Company): ReadonlySet<string> {
  const { employees, formerEmployees, people, prospects, vendors, organisations, competitors } = company;
  const everyone = [
    ...employees,
    ...company.developers,
    ...formerEmployees,
    ...people,
    ...prospects,
    ...vendors.map(({ contact }) => contact),
  ];
  const firms = [...prospects.map(({ organisationName }) => organisationName), ...vendors.map(({ name }) => name)];
  return new Set([
    ...everyone.flatMap(({ name, email }) => [name, email]),
    ...organisations.map(({ shortName }) => shortName),
    ...competitors,
    // A short name is some number of a full name's first words.
    ...firms.flatMap((name) => name.split(" ").map((_, index, words) => words.slice(0, index + 1).join(" "))),
  ]);
}

/** One per stream, so that what a task draws from one stream never collides, and no task affects another. */
function namerFor(random: Random, company: Company): Namer {
  const taken = namesInUse.get(company) ?? takenIn(company);
  namesInUse.set(company, taken);
  const namer = namers.get(random) ?? new Namer((key) => taken.has(key));
  namers.set(random, namer);
  return namer;
}

/**
 * Someone at a domain, whose name and address neither the company's world nor an earlier draw from `random` has.
 * Pass a `name` to make a namesake, who still gets an address of their own.
 */
export function newPerson(
  random: Random,
  company: Company,
  at: { readonly domain: string; readonly phone?: string },
  name?: PersonName,
): Person {
  return namerFor(random, company).person(random, at, random.pick(JOBS).title, name);
}

/** An organisation like the company's customers, under a name that is as new as `newPerson`'s. */
export function newOrganisation(
  random: Random,
  company: Company,
): OrganisationName & Pick<Organisation, "industry" | "address" | "phone"> {
  const industry = random.pick(company.business.industries);
  const named = namerFor(random, company).organisationName(random, tradeIn(random, industry));
  return { ...named, industry, ...premises(random) };
}
