/** The words that every app's prose uses for the company's things, so that the apps tell the same story. */

import type { Random } from "../../core/random.ts";
import { dateFormatter, formatMoney } from "../kit/format.ts";
import { addWorkdays } from "./calendar.ts";
import { firstMeetingAt, netAmount } from "./deals.ts";
import { directoryOf } from "./directory.ts";
import { counted, type Facts, factsOf, withArticle } from "./prose.ts";
import type { Company, Deal, Organisation, Product, Role } from "./types.ts";
import { callName } from "./voice.ts";

/** March 14 */
export const formatDay = dateFormatter({ month: "long", day: "numeric" });
const formatWeekday = dateFormatter({ weekday: "long", month: "long", day: "numeric" });
const formatMonth = dateFormatter({ month: "long" });

function equipmentFacts(equipment: () => Product) {
  return {
    model: () => equipment().model,
    noun: () => equipment().noun,
    aNoun: () => withArticle(equipment().noun),
    unitPrice: () => formatMoney(equipment().listPrice),
  };
}

/** Facts for any story told at the moment `at`. A role, such as `{legal}`, is that colleague's given name. */
export function companyFacts(random: Random, company: Company, at: number, equipment?: Product): Facts {
  const { business, roles } = company;
  let machine = equipment;
  const workday = (min: number, max: number) => addWorkdays(at, random.int(min, max));
  const quarter = Math.floor(new Date(at).getUTCMonth() / 3);
  return factsOf(
    {
      ...equipmentFacts(() => {
        machine ??= random.pick(company.products.filter(({ kind }) => kind === "equipment"));
        return machine;
      }),
      us: company.shortName,
      business: business.description,
      fault: () => random.pick(business.faults),
      part: () => random.pick(business.parts),
      spec: () => random.pick(business.specs),
      competitor: () => random.pick(company.competitors),
      soon: () => formatWeekday(workday(5, 7)),
      soonAfter: () => formatWeekday(workday(8, 11)),
      later: () => formatDay(workday(16, 30)),
      earlier: () => formatDay(workday(-15, -4)),
      month: () => formatMonth(at),
      quarter: `Q${quarter + 1}`,
      nextQuarter: `Q${((quarter + 1) % 4) + 1}`,
      time: () => random.pick(["9:00", "9:30", "10:00", "10:30", "11:00", "1:30", "2:00", "2:30", "3:00", "4:00"]),
      few: () => random.pick(["three", "four", "five", "six"]),
      count: () => String(random.int(12, 48)),
      ref: () => String(random.int(10_000, 99_999)),
      smallSum: () => formatMoney(random.int(9000, 95_000) / 100),
      sum: () => formatMoney(random.int(120, 980) * 10),
    },
    (name) => (Object.hasOwn(roles, name) ? callName(roles[name as Role]) : undefined),
  );
}

export function organisationFacts(organisation: Organisation, fallback: Facts): Facts {
  const { shortName, name, site, address, language } = organisation;
  const city = language === "en" ? address.city : address.country;
  return factsOf({ org: shortName, orgName: name, site, city }, fallback);
}

export function dealFacts(random: Random, company: Company, deal: Deal, at: number): Facts {
  const directory = directoryOf(company);
  const quantity = deal.lines[0]?.quantity ?? 1;
  const { noun, model } = deal.equipment;
  const goods = {
    equipment: quantity === 1 ? `one ${model} ${noun}` : counted(quantity, `${model} ${noun}`),
    service: `service coverage for ${counted(quantity, noun)}`,
    parts: `${counted(quantity, "spares kit")} for the ${model}`,
  };
  const percent = deal.discount?.percent ?? 0;
  return factsOf(
    {
      deal: deal.name,
      goods: goods[deal.lines[0]?.product.kind ?? "equipment"],
      units: quantity === 1 ? noun : `${noun}s`,
      contact: callName(directory.person(deal.contactId)),
      owner: callName(directory.employee(deal.ownerId)),
      competitor: deal.competitor,
      quote: deal.quoteNumber,
      order: deal.orderNumber ?? "",
      list: () => formatMoney(deal.listAmount),
      net: () => formatMoney(netAmount(deal)),
      percent: `${percent}%`,
      discounted: () => formatMoney(netAmount(deal, percent)),
      reason: deal.discount?.reason ?? "",
      closeDate: () => formatDay(deal.closeDate),
      oldCloseDate: () => formatDay(deal.slip?.from ?? deal.closeDate),
      visit: () => formatWeekday(firstMeetingAt(deal, company.now)),
      delivery: () => formatWeekday(deal.deliveryAt ?? at),
    },
    organisationFacts(directory.organisation(deal.organisationId), companyFacts(random, company, at, deal.equipment)),
  );
}
