import type { Random } from "../../core/random.ts";
import type { Person, PersonName, PostalAddress, Voice } from "./types.ts";
import {
  CITIES,
  COINED_ENDS,
  COINED_STARTS,
  INDUSTRIES,
  type Industry,
  LANDMARK_ENDS,
  LANDMARK_STARTS,
  PLACE_ENDS,
  PLACE_STARTS,
  STREET_KINDS,
} from "./vocabulary/organisation-names.ts";
import { NAME_POOLS } from "./vocabulary/person-names.ts";

export interface OrganisationName {
  readonly name: string;
  readonly shortName: string;
  readonly domain: string;
}

const VOICES: readonly Voice[] = ["formal", "warm", "plain", "plain", "terse"];

const MAILBOX_STYLES: readonly ((first: string, last: string) => string)[] = [
  (first, last) => `${first}.${last}`,
  (first, last) => `${first.charAt(0)}${last}`,
  (first, last) => `${first}.${last}`,
  (first, last) => `${first}_${last}`,
  (first, last) => `${first.charAt(0)}.${last}`,
];

export function slug(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replaceAll("ø", "o")
    .replaceAll("ı", "i")
    .replace(/[^a-z0-9]/g, "");
}

export function personName(firstName: string, lastName: string): PersonName {
  const name = `${firstName} ${lastName}`;
  return { firstName, lastName, name, latinName: name };
}

export function placeName(random: Random): string {
  return random.pick(PLACE_STARTS) + random.pick(PLACE_ENDS);
}

export function coinedName(random: Random): string {
  return random.pick(COINED_STARTS) + random.pick(COINED_ENDS);
}

/** `(614) 555-0142`, or a number in the same area as `near`. */
export function phoneNumber(random: Random, near?: string): string {
  const start = near?.slice(0, -2) ?? `(${random.pick(CITIES).areaCode}) 555-01`;
  return start + String(random.int(0, 99)).padStart(2, "0");
}

/** A street address in the United States, with a phone number in its area. */
export function premises(random: Random): { address: PostalAddress; phone: string } {
  const { city, state, areaCode, zipStart } = random.pick(CITIES);
  const street = `${random.int(12, 9800)} ${placeName(random)} ${random.pick(STREET_KINDS)}`;
  return {
    address: { street, city, region: state, postalCode: zipStart + random.int(10, 39), country: "United States" },
    phone: phoneNumber(random, `(${areaCode}) 555-0100`),
  };
}

export function tradeIn(random: Random, industry: Industry): string {
  return random.pick(INDUSTRIES[industry].trades);
}

function stem(random: Random): string {
  const surname = () => random.pick(random.weighted(NAME_POOLS).last);
  return random.weighted<() => string>([
    [() => placeName(random), 9],
    [() => coinedName(random), 4],
    [() => `${random.pick(LANDMARK_STARTS)} ${random.pick(LANDMARK_ENDS)}`, 2],
    [() => `${surname()} & ${surname()}`, 2],
    [() => `${surname()}-${placeName(random)}`, 1],
  ])();
}

/** Hands out names and addresses, none of them twice, so that every namesake in a company is there on purpose. */
export class Namer {
  readonly #taken = new Set<string>();
  readonly #isTakenElsewhere: (key: string) => boolean;

  constructor(isTakenElsewhere: (key: string) => boolean = () => false) {
    this.#isTakenElsewhere = isTakenElsewhere;
  }

  personName(random: Random): PersonName {
    for (;;) {
      const { first, last } = random.weighted(NAME_POOLS);
      const drawn = personName(random.pick(first), random.pick(last));
      if (this.#claim(drawn.name)) return drawn;
    }
  }

  /** An address in the style that everyone at the domain uses. */
  email({ latinName }: Pick<PersonName, "latinName">, domain: string): string {
    const [first = "", ...rest] = latinName.split(" ").map(slug);
    const last = rest.join("").slice(0, 24);
    const usual = MAILBOX_STYLES[domain.length % MAILBOX_STYLES.length]?.(first, last);
    for (let number = 1; ; number++) {
      const email = `${usual}${number === 1 ? "" : number}@${domain}`;
      if (this.#claim(email)) return email;
    }
  }

  person(
    random: Random,
    at: { domain: string; phone?: string },
    title: string,
    name = this.personName(random),
  ): Person {
    const email = this.email(name, at.domain);
    return { id: random.id(), ...name, email, title, phone: phoneNumber(random, at.phone), voice: random.pick(VOICES) };
  }

  organisationName(random: Random, trade: string): OrganisationName {
    for (;;) {
      const shortName = stem(random);
      if (!this.#claim(shortName)) continue;
      const tail = shortName.length < 11 && random.chance(0.5) ? slug(trade.split(" ")[0] ?? "") : "";
      return { name: `${shortName} ${trade}`, shortName, domain: `${slug(shortName)}${tail}.example` };
    }
  }

  #claim(key: string): boolean {
    if (this.#taken.has(key) || this.#isTakenElsewhere(key)) return false;
    this.#taken.add(key);
    return true;
  }
}
