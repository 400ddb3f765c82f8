/** A contract whose every paragraph has one term that people haggle over. */

import { newOrganisation } from "../../../sim-apps/company/planting.ts";
import type { Library } from "./planting.ts";

const DAYS = ["three working days", "five working days", "ten working days", "fifteen working days"];
const MONTHS = ["three months", "six months", "nine months", "twelve months"];
const HOURS = ["two hours", "four hours", "eight hours", "six hours"];
const SHARES = ["a tenth", "a fifth", "a quarter", "a third"];

/** The topic occurs in its own paragraph and in no other, and `%` stands for one of the terms. */
const SECTIONS: Readonly<
  Record<string, readonly (readonly [topic: string, text: string, terms: readonly string[]])[]>
> = {
  Preparation: [
    ["the site survey", "We carry out the site survey within % of signature, on a day that suits the customer.", DAYS],
    [
      "layout drawings",
      "The customer has % to comment on the layout drawings, after which they count as agreed.",
      DAYS,
    ],
    [
      "floor works",
      "Any floor works must be finished % before our crew arrives, and are not part of this price.",
      DAYS,
    ],
    [
      "permits",
      "The customer applies for local permits, and we supply the paperwork within % of being asked for it.",
      DAYS,
    ],
  ],
  Installation: [
    ["unloading", "Our price allows % for unloading; waiting beyond that is charged at the crew's usual rate.", HOURS],
    ["the shutdown", "We will keep the shutdown to % in all, and agree its timing with the shift leader.", HOURS],
    ["the old equipment", "We take away the old equipment within % and provide a certificate of disposal.", DAYS],
    ["the acceptance test", "The unit passes the acceptance test by running for % under load without an alarm.", HOURS],
  ],
  Support: [
    ["operator training", "Each shift receives % of operator training, given on the customer's own machine.", HOURS],
    ["spare parts", "For the first % we hold a kit of spare parts on site at no cost to the customer.", MONTHS],
    ["remote monitoring", "We include remote monitoring for %, and ask before we renew or charge for it.", MONTHS],
    ["breakdowns", "A technician calls back about breakdowns within %, on every day except public holidays.", HOURS],
  ],
  Money: [
    [
      "the deposit",
      "With the order, the customer pays % of the price as the deposit, against a pro forma invoice.",
      SHARES,
    ],
    [
      "retention",
      "The customer may hold back % of the last invoice as retention until the snag list is cleared.",
      SHARES,
    ],
    [
      "cancellation",
      "On cancellation after production has begun, % of the price is due to cover our materials.",
      SHARES,
    ],
    ["storage", "If delivery is put off, storage at our plant is free for % and then billed by the pallet.", MONTHS],
  ],
};

export interface Clause {
  readonly section: string;
  readonly topic: string;
  /** Those that it could have, the one that it starts with first. */
  readonly terms: readonly string[];
  /** The paragraph with a term in it. */
  with(term: string): string;
}

/** `perSection` clauses under each heading, for a customer whom nothing else mentions. */
export function draftStatement(library: Library, perSection: number) {
  const { random, company } = library;
  const organisation = newOrganisation(random, company);
  const clauses = Object.entries(SECTIONS).flatMap(([section, all]) =>
    random.sample(all, perSection).map(
      ([topic, text, terms]): Clause => ({
        section,
        topic,
        terms: random.shuffle(terms),
        with: (term) => text.replace("%", term),
      }),
    ),
  );
  const opening = library.write("This covers the supply of {aNoun}, model {model}, to {orgName}.", {
    orgName: organisation.name,
  });
  return {
    name: library.write("[Statement of work: {org}|{org} statement of work|{org} project terms]", {
      org: organisation.shortName,
    }),
    clauses,
    /** The whole text, with each clause's term. A clause that has none is left out. */
    textWith(terms: ReadonlyMap<Clause, string>): string {
      const paragraphsUnder = (section: string) =>
        clauses
          .filter((clause) => clause.section === section && terms.has(clause))
          .map((clause) => clause.with(terms.get(clause) ?? ""));
      return [
        opening,
        ...Object.keys(SECTIONS).flatMap((section) => [`# ${section}`, ...paragraphsUnder(section)]),
      ].join("\n");
    },
  };
}

export function firstTerms(clauses: readonly Clause[]): Map<Clause, string> {
  return new Map(clauses.map((clause) => [clause, clause.terms[0] ?? ""]));
}
