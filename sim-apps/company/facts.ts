/** The words that every app's prose uses for the company's things, so that the apps tell the same story. */

import type { Random } from "../../core/random.ts";
import { dayStart } from "../../core/time.ts";
import { dateFormatter, formatMoney } from "../kit/format.ts";
import { addWorkdays, perDay } from "./calendar.ts";
import { firstMeetingAt, netAmount } from "./deals.ts";
import { directoryOf } from "./directory.ts";
import { counted, type Facts, type FactTable, factsOf, lazyFacts, withArticle } from "./prose.ts";
import type { Company, Deal, Organisation, Product, Role } from "./types.ts";
import { callName } from "./voice.ts";

/** March 14 */
export const formatDay = perDay(dateFormatter({ month: "long", day: "numeric" }));
const formatWeekday = perDay(dateFormatter({ weekday: "long", month: "long", day: "numeric" }));
const formatMonth = perDay(dateFormatter({ month: "long" }));

interface Occasion {
  readonly random: Random;
  readonly company: Company;
  readonly at: number;
  readonly equipment: Product;
}

const MEETING_TIMES = ["9:00", "9:30", "10:00", "10:30", "11:00", "1:30", "2:00", "2:30", "3:00", "4:00"];

function workdaysOn({ random, at }: Occasion, min: number, max: number): number {
  return addWorkdays(at, random.int(min, max));
}

function quarterOf(at: number, ahead: number): string {
  return `Q${((Math.floor(new Date(at).getUTCMonth() / 3) + ahead) % 4) + 1}`;
}

const COMPANY_FACTS: FactTable<Occasion> = {
  us: ({ company }) => company.shortName,
  model: ({ equipment }) => equipment.model,
  noun: ({ equipment }) => equipment.noun,
  aNoun: ({ equipment }) => withArticle(equipment.noun),
  unitPrice: ({ equipment }) => formatMoney(equipment.listPrice),
  fault: ({ random, company }) => random.pick(company.business.faults),
  part: ({ random, company }) => random.pick(company.business.parts),
  spec: ({ random, company }) => random.pick(company.business.specs),
  competitor: ({ random, company }) => random.pick(company.competitors),
  soon: (occasion) => formatWeekday(workdaysOn(occasion, 5, 7)),
  soonAfter: (occasion) => formatWeekday(workdaysOn(occasion, 8, 11)),
  later: (occasion) => formatDay(workdaysOn(occasion, 16, 30)),
  earlier: (occasion) => formatDay(workdaysOn(occasion, -15, -4)),
  month: ({ at }) => formatMonth(at),
  quarter: ({ at }) => quarterOf(at, 0),
  nextQuarter: ({ at }) => quarterOf(at, 1),
  time: ({ random }) => random.pick(MEETING_TIMES),
  few: ({ random }) => random.pick(["three", "four", "five", "six"]),
  count: ({ random }) => String(random.int(12, 48)),
  ref: ({ random }) => String(random.int(10_000, 99_999)),
  smallSum: ({ random }) => formatMoney(random.int(9000, 95_000) / 100),
  sum: ({ random }) => formatMoney(random.int(120, 980) * 10),
};

function goodsOf({ lines: [line], equipment: { model, noun } }: Deal): string {
  const quantity = line?.quantity ?? 1;
  if (line?.product.kind === "service") return `service coverage for ${counted(quantity, noun)}`;
  if (line?.product.kind === "parts") return `${counted(quantity, "spares kit")} for the ${model}`;
  return quantity === 1 ? `one ${model} ${noun}` : counted(quantity, `${model} ${noun}`);
}

const DEAL_FACTS: FactTable<{ readonly company: Company; readonly deal: Deal }> = {
  deal: ({ deal }) => deal.name,
  goods: ({ deal }) => goodsOf(deal),
  units: ({ deal }) => deal.equipment.noun + (deal.lines[0]?.quantity === 1 ? "" : "s"),
  contact: ({ company, deal }) => callName(directoryOf(company).person(deal.contactId)),
  owner: ({ company, deal }) => callName(directoryOf(company).employee(deal.ownerId)),
  competitor: ({ deal }) => deal.competitor,
  quote: ({ deal }) => deal.quoteNumber,
  order: ({ deal }) => deal.orderNumber ?? "",
  list: ({ deal }) => formatMoney(deal.listAmount),
  net: ({ deal }) => formatMoney(netAmount(deal)),
  percent: ({ deal }) => `${deal.discount?.percent ?? 0}%`,
  discounted: ({ deal }) => formatMoney(netAmount(deal, deal.discount?.percent)),
  reason: ({ deal }) => deal.discount?.reason ?? "",
  closeDate: ({ deal }) => formatDay(dayStart(deal.closeDate)),
  oldCloseDate: ({ deal }) => formatDay(dayStart(deal.slip?.from ?? deal.closeDate)),
  visit: ({ company, deal }) => formatWeekday(firstMeetingAt(deal, company.now)),
  delivery: ({ company, deal }) => formatWeekday(deal.deliveryAt ?? company.now),
};

/** Facts for any story told at the moment `at`. A role, such as `{legal}`, is that colleague's given name. */
export function companyFacts(random: Random, company: Company, at: number, about?: Product): Facts {
  const { roles, products } = company;
  const equipment = about ?? random.pick(products.filter(({ kind }) => kind === "equipment"));
  return lazyFacts(COMPANY_FACTS, { random, company, at, equipment }, (name) =>
    Object.hasOwn(roles, name) ? callName(roles[name as Role]) : undefined,
  );
}

export function organisationFacts(organisation: Organisation, fallback: Facts): Facts {
  const { shortName, name, site, address, language } = organisation;
  const city = language === "en" ? address.city : address.country;
  return factsOf({ org: shortName, orgName: name, site, city }, fallback);
}

export function dealFacts(random: Random, company: Company, deal: Deal, at: number): Facts {
  const organisation = directoryOf(company).organisation(deal.organisationId);
  const fallback = organisationFacts(organisation, companyFacts(random, company, at, deal.equipment));
  return lazyFacts(DEAL_FACTS, { company, deal }, fallback);
}
