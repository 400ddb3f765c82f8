import { UsageError } from "../../core/errors.ts";
import { deepFreeze } from "../../core/json.ts";
import { Random } from "../../core/random.ts";
import { DAY, dayStart, HOUR, MINUTE } from "../../core/time.ts";
import { addWorkdays } from "./calendar.ts";
import { generateProducts, generateVendors } from "./catalogue.ts";
import { generateOrganisations, generatePeople, generateProspects } from "./customers.ts";
import { generateDeals } from "./deals.ts";
import { Namer, phoneNumber, slug } from "./naming.ts";
import { generateDevelopers, generateStaff } from "./staff.ts";
import type { Company } from "./types.ts";
import { LINES_OF_BUSINESS, type LineOfBusiness } from "./vocabulary/lines-of-business.ts";
import { list } from "./vocabulary/list.ts";

/** Seeds from here up get companies that no lower seed has, so that a test set shares no data with training. */
export const FIRST_TEST_SEED = 1_000_000;
export const COMPANIES_PER_SPLIT = 16;

const NAMES =
  list(`Tolvane, Harrowick, Brenmark, Ostrella, Quenby, Marlisle, Dravenor, Kestwell, Ambrisk, Norvath, Selwyck,
  Corlane, Evermoor, Pellagrin, Rudwell, Valdermere, Aldermoss, Brisquet, Caldrith, Durnovar, Elsmarch, Fennimark,
  Garrowby, Hestrell, Isenholt, Jorvane, Korrigal, Lanthorne, Mervale, Orlenby, Prestlow, Wyndrell`);

const companies = new Map<number, Company>();

function startingMoment(random: Random): number {
  const day = dayStart(`${random.pick([2025, 2026])}-01-19`) + random.int(0, 315) * DAY;
  return addWorkdays(day, 1) + 9 * HOUR + random.int(30, 110) * MINUTE;
}

function generateCompany(index: number): Company {
  const shortName = NAMES[index] as string;
  const id = slug(shortName);
  const random = new Random("company", id);
  const namer = new Namer();
  const business = LINES_OF_BUSINESS[index % LINES_OF_BUSINESS.length] as LineOfBusiness;
  const name = `${shortName} ${business.trades[Math.floor(index / LINES_OF_BUSINESS.length)]}`;
  const domain = `${id}.example`;
  const now = startingMoment(random.stream("now"));
  const rivals = random.stream("competitors");
  const seller = {
    ...{ id, name, shortName, domain, business, now },
    ...generateStaff(random.stream("staff"), namer, { domain, phone: phoneNumber(random.stream("office")) }, now),
    products: generateProducts(random.stream("products"), business),
    competitors: business.trades.map((trade) => namer.organisationName(rivals, trade).shortName),
    vendors: generateVendors(random.stream("vendors"), namer),
  };
  const organisations = generateOrganisations(random.stream("organisations"), namer, seller);
  const people = generatePeople(random.stream("people"), namer, seller, organisations);
  const prospects = generateProspects(random.stream("prospects"), namer, seller, organisations);
  const developers = generateDevelopers(random.stream("developers"), namer, seller, domain);
  const company = { ...seller, organisations, people, prospects, developers, deals: [] };
  return deepFreeze({ ...company, deals: generateDeals(random.stream("deals"), company) });
}

/** The base company of a seed. Seeds that share a company get the same frozen object. */
export function companyFor(seed: number): Company {
  if (!Number.isSafeInteger(seed) || seed < 0) throw new UsageError(`A seed is a whole number from 0 up, not ${seed}.`);
  const index = (seed % COMPANIES_PER_SPLIT) + (seed >= FIRST_TEST_SEED ? COMPANIES_PER_SPLIT : 0);
  const company = companies.get(index) ?? generateCompany(index);
  companies.set(index, company);
  return company;
}
