import type { Random } from "../../core/random.ts";
import { DAY } from "../../core/time.ts";
import { recentMoment, workingMoment } from "./calendar.ts";
import { type Namer, personName, phoneNumber, premises, slug, tradeIn } from "./naming.ts";
import { type Staff, sellers } from "./staff.ts";
import type { Company, CustomerPerson, Organisation, PersonName, Prospect, Source } from "./types.ts";
import { FOREIGN_MARKETS } from "./vocabulary/abroad.ts";
import { list } from "./vocabulary/list.ts";
import { INDUSTRIES, type Industry, LONG_NAME_TAILS } from "./vocabulary/organisation-names.ts";
import { LONG_NAMES } from "./vocabulary/person-names.ts";

type Seller = Staff & Pick<Company, "now" | "business" | "products">;

const DOMESTIC_ORGANISATIONS = 312;
const SUBSIDIARIES = 12;
const PEOPLE = 1100;
const PROSPECTS = 200;
const LEGAL_FORMS = [", Inc.", " LLC", " Inc", " Corp."];
const BUSINESSES: readonly Industry[] = ["Manufacturing", "Logistics", "Pharmaceuticals", "Retail"];

export const SOURCES: readonly Source[] = ["Website", "Referral", "Trade show", "Webinar", "Partner", "Outbound"];

/** Department and title. The first six are the people who start a purchase. */
export const JOBS =
  list(`Purchasing/Purchasing Manager, Operations/Director of Operations, Facilities/Facilities Manager,
  Operations/Operations Manager, Purchasing/Senior Buyer, Engineering/Engineering Manager, Purchasing/Buyer,
  Purchasing/Procurement Specialist, Facilities/Maintenance Supervisor, Facilities/Maintenance Planner,
  Engineering/Project Engineer, Engineering/Reliability Engineer, Finance/Controller, Finance/Accounts Payable Lead,
  Finance/Finance Director, Executive/General Manager, Executive/Chief Operating Officer, Legal/Contracts Administrator,
  Operations/Site Manager, Operations/Shift Supervisor, Quality/Quality Manager, Quality/Safety Coordinator,
  Executive/Executive Assistant`).map((job) => {
    const [department = "", title = ""] = job.split("/");
    return { department, title };
  });
const BUYING_JOBS = JOBS.slice(0, 6);

export function generateOrganisations(random: Random, namer: Namer, seller: Seller): Organisation[] {
  const { now, business, user } = seller;
  const owners = sellers(seller);
  const organisation = (industry: Industry): Organisation => {
    const named = namer.organisationName(random, tradeIn(random, industry));
    const owner = random.weighted(owners);
    const relationship = random.weighted<Organisation["relationship"]>([
      ["Customer", 70],
      ["Prospect", 20],
      ["Former customer", 7],
      ["Partner", 3],
    ]);
    const [newest, oldest] = relationship === "Prospect" ? [20, 900] : [relationship === "Customer" ? 200 : 900, 2200];
    const legalForm = BUSINESSES.includes(industry) && random.chance(0.3) ? random.pick(LEGAL_FORMS) : "";
    return {
      id: random.id(),
      ...named,
      name: named.name + legalForm,
      industry,
      relationship,
      language: "en",
      ...premises(random),
      headcount: random.int(3, 40) * random.pick([5, 10, 10, 25, 100]),
      site: random.pick(INDUSTRIES[industry].sites),
      parentId: null,
      ownerId: owner.id,
      since: workingMoment(random, now - oldest * DAY, (owner.leftAt ?? now) - newest * DAY),
    };
  };

  const domestic = Array.from({ length: DOMESTIC_ORGANISATIONS }, (_, index) => {
    const drawn = organisation(random.pick(business.industries));
    const tail = LONG_NAME_TAILS[index];
    return tail ? { ...drawn, name: `${drawn.shortName} ${tradeIn(random, drawn.industry)} ${tail}` } : drawn;
  });
  const groups = domestic.slice(LONG_NAME_TAILS.length).filter(({ since }) => since < now - 1000 * DAY);
  const subsidiaries = random.sample(groups, SUBSIDIARIES).map((parent) => {
    const place = premises(random);
    return {
      ...parent,
      ...place,
      id: random.id(),
      name: `${parent.name} - ${place.address.city}`,
      shortName: `${parent.shortName} ${place.address.city}`,
      headcount: Math.ceil(parent.headcount / 4),
      parentId: parent.id,
      since: workingMoment(random, parent.since + DAY, now - 900 * DAY),
    };
  });
  const foreign = FOREIGN_MARKETS.flatMap(({ organisations, language, city, country, streets, dialCode }) =>
    random.sample(organisations, 2).map(([name, latin, industry], index): Organisation => {
      const drawn = organisation(industry as Industry);
      return {
        ...drawn,
        name,
        shortName: latin,
        domain: `${slug(latin)}.example`,
        relationship: "Customer",
        language,
        address: { street: streets[index] ?? "", city, region: null, postalCode: null, country },
        phone: phoneNumber(random, `${dialCode} 555-0100`),
        ownerId: index === 0 ? user.id : random.pick(seller.reps).id,
        since: workingMoment(random, now - 1800 * DAY, now - 700 * DAY),
      };
    }),
  );
  return [...domestic, ...subsidiaries, ...foreign];
}

export function generatePeople(random: Random, namer: Namer, seller: Seller, organisations: readonly Organisation[]) {
  const { now } = seller;
  const people: CustomerPerson[] = [];
  /** An organisation's first person has been there all along, so that each has someone to write to at any time. */
  const add = (at: Organisation, isFirst: boolean, name?: PersonName, ownTitle?: string) => {
    const { department, title } = random.pick(isFirst ? BUYING_JOBS : JOBS);
    const since = isFirst ? at.since : workingMoment(random, at.since, at.since + Math.floor((now - at.since) * 0.9));
    const leaves = !isFirst && !name && since < now - 300 * DAY && random.chance(0.1);
    people.push({
      ...namer.person(random, at, ownTitle ?? title, name),
      organisationId: at.id,
      department: ownTitle ? "Operations" : department,
      since,
      leftAt: leaves ? workingMoment(random, since + 200 * DAY, now - 10 * DAY) : null,
    });
  };

  for (const market of FOREIGN_MARKETS) {
    const employers = organisations.filter(({ language }) => language === market.language);
    random.sample(market.people, 6).forEach(([firstName, lastName, latinName], index) => {
      const name = market.familyNameFirst ? `${lastName} ${firstName}` : `${firstName} ${lastName}`;
      const employer = employers[index % employers.length] as Organisation;
      add(employer, index < employers.length, { firstName, lastName, name, latinName }, random.pick(market.titles));
    });
  }
  const domestic = organisations.filter(({ language }) => language === "en");
  for (const at of domestic) add(at, true);
  for (const [first, last] of random.sample(LONG_NAMES, 4)) add(random.pick(domestic), false, personName(first, last));
  const namesakes = [
    ...random.sample(people.slice(-200, -4), 14),
    ...random.sample(seller.reps, 2),
    seller.roles.legal,
  ];
  for (const { firstName, lastName, email } of namesakes) {
    add(random.pick(domestic.filter(({ domain }) => !email.endsWith(domain))), false, personName(firstName, lastName));
  }
  const bySize = domestic.flatMap((at) => (at.headcount >= 500 ? [at, at, at] : [at]));
  while (people.length < PEOPLE) add(random.pick(bySize), false);
  return people;
}

export function generateProspects(
  random: Random,
  namer: Namer,
  seller: Seller,
  organisations: readonly Organisation[],
) {
  const owners = sellers(seller);
  const equipment = seller.products.filter(({ kind }) => kind === "equipment");
  const domestic = organisations.filter(({ language, name }) => language === "en" && name.length < 60);
  return Array.from({ length: PROSPECTS }, (): Prospect => {
    const industry = random.pick(seller.business.industries);
    const employer = random.chance(0.08)
      ? random.pick(domestic)
      : { ...namer.organisationName(random, tradeIn(random, industry)), ...premises(random), industry };
    const owner = random.weighted(owners);
    return {
      ...namer.person(random, employer, random.pick(random.chance(0.7) ? BUYING_JOBS : JOBS).title),
      organisationName: employer.name,
      domain: employer.domain,
      industry: employer.industry,
      address: employer.address,
      source: random.pick(SOURCES),
      productId: random.pick(equipment).id,
      ownerId: owner.id,
      since: recentMoment(random, owner.leftAt ?? seller.now, 600),
    };
  });
}
