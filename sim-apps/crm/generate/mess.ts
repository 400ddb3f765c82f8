/** The ways in which different people type the same thing. */

import type { Random } from "../../../core/random.ts";
import type { Organisation, PersonName } from "../../company/types.ts";

export function typedPhone(random: Random, phone: string): string {
  const [, area, line] = /^\((\d{3})\) 555-(\d{4})$/.exec(phone) ?? [];
  if (!area) return phone;
  return random.weighted([
    [phone, 10],
    [`${area}-555-${line}`, 5],
    [`${area}.555.${line}`, 2],
    [`+1 ${area} 555 ${line}`, 2],
    [`${area}555${line}`, 1],
    [`${phone} x${random.int(11, 480)}`, 1],
  ]);
}

export function typedWebsite(random: Random, domain: string): string {
  return random.pick([domain, domain, `www.${domain}`, `www.${domain}`, `https://${domain}/`, `https://www.${domain}`]);
}

export function typedCountry(random: Random, country: string): string {
  return country === "United States" && random.chance(0.15) ? random.pick(["USA", "US"]) : country;
}

/** A name that is written family name first goes whole into the last name, so that it shows in the right order. */
export function nameFields({ firstName, lastName, name }: PersonName): { firstName: string | null; lastName: string } {
  return name === `${firstName} ${lastName}` ? { firstName, lastName } : { firstName: null, lastName: name };
}

/** The name under which someone entered an organisation again, having failed to find it. */
export function nameVariant(random: Random, { name, shortName }: Organisation): string {
  const plain = name.replace(/,? (Inc\.?|LLC|Corp\.)$/, "");
  const variants = [
    plain,
    `${plain} Inc.`,
    plain.toUpperCase(),
    shortName,
    plain.replace(" & ", " and "),
    `The ${plain}`,
    plain.replace(/s$/, ""),
  ];
  return random.pick(variants.filter((variant) => variant !== name));
}
