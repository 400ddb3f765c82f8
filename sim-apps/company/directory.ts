import type { Company, CustomerPerson, Deal, Employee, Organisation, Product } from "./types.ts";

/** A company's records by id. Each look-up throws for an id that the company does not have. */
export interface Directory {
  /** Present or former. */
  employee(id: string): Employee;
  organisation(id: string): Organisation;
  person(id: string): CustomerPerson;
  product(id: string): Product;
  /** Those who have left included. The first has been there all along. */
  peopleAt(organisationId: string): readonly CustomerPerson[];
  dealsAt(organisationId: string): readonly Deal[];
}

const directories = new WeakMap<Company, Directory>();

function byId<T extends { readonly id: string }>(what: string, rows: readonly T[]): (id: string) => T {
  const index = new Map(rows.map((row) => [row.id, row]));
  return (id) => {
    const row = index.get(id);
    if (!row) throw new RangeError(`The company has no ${what} "${id}".`);
    return row;
  };
}

function byOrganisation<T extends { readonly organisationId: string }>(rows: readonly T[]): (id: string) => T[] {
  const index = new Map<string, T[]>();
  for (const row of rows) index.set(row.organisationId, [...(index.get(row.organisationId) ?? []), row]);
  return (id) => index.get(id) ?? [];
}

/** Everyone who works there now, the user and the product team included. */
export function colleaguesOf({ employees, developers }: Company): Employee[] {
  return [...employees, ...developers];
}

export function directoryOf(company: Company): Directory {
  const known = directories.get(company);
  if (known) return known;
  const directory: Directory = {
    employee: byId("employee", [...colleaguesOf(company), ...company.formerEmployees]),
    organisation: byId("organisation", company.organisations),
    person: byId("person", company.people),
    product: byId("product", company.products),
    peopleAt: byOrganisation(company.people),
    dealsAt: byOrganisation(company.deals),
  };
  directories.set(company, directory);
  return directory;
}
