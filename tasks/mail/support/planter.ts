import type { Random } from "../../../core/random.ts";
import { DAY, HOUR, MINUTE, SECOND, startOfDay } from "../../../core/time.ts";
import { companyFacts } from "../../../sim-apps/company/facts.ts";
import { slug } from "../../../sim-apps/company/naming.ts";
import { addWorkdays, newOrganisation, newPerson, personName } from "../../../sim-apps/company/planting.ts";
import { factsOf, Writer } from "../../../sim-apps/company/prose.ts";
import type { Company, Person, PersonName, Product } from "../../../sim-apps/company/types.ts";
import { INDUSTRIES } from "../../../sim-apps/company/vocabulary/organisation-names.ts";
import { castOf, colleague, type Party, partyOf } from "../../../sim-apps/mail/generate/cast.ts";
import type { Scene } from "../../../sim-apps/mail/generate/scene.ts";
import { type Conversation, type Setting, Stage } from "../../../sim-apps/mail/generate/stage.ts";
import type { WritableMailDb } from "../../../sim-apps/mail/records.ts";

/** A customer that the base company does not know, so that no generated record can contradict a task's story. */
export type Firm = ReturnType<typeof newOrganisation> & {
  readonly site: string;
  readonly equipment: Product;
  /** The colleague who plays `rep` in its scenes. */
  readonly rep: Party;
};

export interface Planting {
  readonly firm: Firm;
  readonly cast: Readonly<Record<string, Party>>;
  /** For each line of the scene, how many working days ago it was sent. One number puts them all on that day. */
  readonly daysAgo: number | readonly number[];
  readonly facts?: Readonly<Record<string, string>>;
  readonly files?: Setting["files"];
  /** Either, by chance, unless given. */
  readonly folder?: "inbox" | "archive";
}

/** Adds customers and their mail to a mailbox by the generator's own means, so that they read like the rest. */
export class MailPlanter {
  readonly #db: WritableMailDb;
  readonly #company: Company;
  readonly #random: Random;
  readonly #stage: Stage;
  readonly #writer: Writer;

  constructor(db: WritableMailDb, company: Company, random: Random) {
    this.#db = db;
    this.#company = company;
    this.#random = random;
    this.#stage = new Stage(random.stream("stage"), company);
    this.#writer = new Writer(random.stream("writer"));
  }

  /** Fills a template in the notation of `Writer`. */
  write(template: string, facts: Readonly<Record<string, string>>): string {
    return this.#writer.write(template, factsOf(facts));
  }

  /** The start of the working day that lies so many working days back. */
  day(daysAgo: number): number {
    return startOfDay(addWorkdays(this.#company.now, -daysAgo));
  }

  /** Its name is part of no other, and its domain spells out enough of it to tell it from a lookalike. */
  firm(): Firm {
    const { organisations, prospects, vendors } = this.#company;
    const drawn = newOrganisation(this.#random, this.#company);
    const isTaken = [...organisations, ...vendors, ...prospects].some((other) =>
      ("organisationName" in other ? other.organisationName : other.name).includes(drawn.shortName),
    );
    return isTaken ? this.firm() : this.#inTrade(drawn, drawn.name.slice(drawn.shortName.length + 1));
  }

  /** An unrelated firm whose name differs only in its trade, from this one's and from earlier lookalikes'. */
  lookalike(firm: Firm, ...earlier: readonly Firm[]): Firm {
    const { shortName } = firm;
    const isNew = (trade: string) => [firm, ...earlier].every(({ name }) => !name.includes(trade.slice(0, 4)));
    const drawn = newOrganisation(this.#random, this.#company);
    const trades = INDUSTRIES[drawn.industry].trades.filter(isNew);
    return this.#inTrade({ ...drawn, shortName }, this.#random.pick(trades));
  }

  /** Someone in the address book, whose signature names the firm. Pass `namesakeOf` to reuse a name. */
  person(firm: Firm, namesakeOf?: PersonName): Person & Party {
    const name = namesakeOf && personName(namesakeOf.firstName, namesakeOf.lastName);
    const drawn = newPerson(this.#random, this.#company, firm, name);
    const person = { ...drawn, voice: drawn.voice === "terse" ? "plain" : drawn.voice } as const;
    this.addContact(person, firm);
    return { ...partyOf(person, firm.name), ...person };
  }

  addContact({ name, email, title }: Person, firm: Firm): void {
    this.#db.contacts.insert({ name, email, organization: firm.name, title });
  }

  /** Plays a scene as one conversation, and labels, stars and leaves it unread at the base mailbox's odds. */
  plant(scene: Scene, { firm, cast, daysAgo, facts = {}, files = {}, folder }: Planting): Conversation {
    const [db, company, random] = [this.#db, this.#company, this.#random];
    const times = this.#times(typeof daysAgo === "number" ? scene.lines.map(() => daysAgo) : daysAgo);
    const about = { org: firm.shortName, orgName: firm.name, site: firm.site, city: firm.address.city };
    this.#stage.play(scene, {
      cast: castOf(random, company, { rep: firm.rep, ...cast }),
      facts: factsOf({ ...about, ...facts }, companyFacts(random, company, times[0] ?? company.now, firm.equipment)),
      times,
      files,
    });
    const conversation = this.#stage.conversations.at(-1) as Conversation;
    const { id, label, messages, attachments } = conversation;
    const last = messages.at(-1);
    const age = (company.now - (last?.sentAt ?? 0)) / DAY;
    const place = folder ?? (random.chance(age < 20 ? 0.8 : 0.3) ? "inbox" : "archive");
    const unread = place === "inbox" && last?.from.email !== company.user.email && random.chance(age < 4 ? 0.6 : 0.02);
    db.threads.insert({
      id,
      folder: place,
      labelIds: label && random.chance(age < 4 ? 0.45 : 0.8) ? db.labels.where("name", label).map(({ id }) => id) : [],
      starred: !unread && random.chance(place === "inbox" ? 0.09 : 0.012),
      unread,
      restoreTo: null,
    });
    for (const message of messages) db.messages.insert(message);
    for (const attachment of attachments) db.attachments.insert(attachment);
    return conversation;
  }

  #inTrade(drawn: ReturnType<typeof newOrganisation>, trade: string): Firm {
    const [company, random] = [this.#company, this.#random];
    return {
      ...drawn,
      name: `${drawn.shortName} ${trade}`,
      domain: `${slug(drawn.shortName)}${slug(trade.split(" ")[0] ?? "")}.example`,
      site: random.pick(INDUSTRIES[drawn.industry].sites),
      equipment: random.pick(company.products.filter(({ kind }) => kind === "equipment")),
      rep: colleague(company, random.pick(company.reps)),
    };
  }

  /** In office hours and in order, and never spilling into the next day, on which a task's dates may depend. */
  #times(daysAgo: readonly number[]): number[] {
    const random = this.#random;
    let previous = 0;
    return daysAgo.map((days) => {
      if (days < 1) throw new RangeError("Planted mail must be from an earlier day, or it might lie in the future.");
      const day = this.day(days);
      const minutes = previous > day ? random.int(6, 35) : random.int(0, 330);
      previous = Math.max(previous, day + 8 * HOUR) + minutes * MINUTE + random.int(0, 59) * SECOND;
      return previous;
    });
  }
}

/** `count` different days from `nearest` to `furthest` back, one from each equal stretch, oldest first. */
export function spreadDays(random: Random, count: number, nearest: number, furthest: number): number[] {
  const edge = (index: number) => nearest + Math.floor((index * (furthest - nearest + 1)) / count);
  return Array.from({ length: count }, (_, index) => random.int(edge(index), edge(index + 1) - 1)).reverse();
}
