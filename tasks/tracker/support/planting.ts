/** Adds to Tackline by the generator's own means, so that what a task plants has the history and prose of the rest. */

import type { Random } from "../../../core/random.ts";
import type { Company } from "../../../sim-apps/company/types.ts";
import { Forge } from "../../../sim-apps/tracker/generate/forge.ts";
import { AREAS, type TeamKey, type Topic, topicsOf } from "../../../sim-apps/tracker/generate/topics.ts";
import { Workshop } from "../../../sim-apps/tracker/generate/workshop.ts";
import type { Customer, WritableTrackerDb } from "../../../sim-apps/tracker/records.ts";

/** `bug`, `report`, `issue`, `comment` and `relate` add issues, and `forge` adds pull requests. */
export class TrackerPlanter extends Workshop {
  readonly forge = new Forge(this);
  readonly #spare: Topic[];

  constructor(db: WritableTrackerDb, company: Company, random: Random) {
    super(db, company, random);
    this.#spare = random.shuffle(topicsOf(company).spare);
  }

  /** A fault that no record mentions yet. It has all of `needed`, and `preferred` too while one such is left. */
  topic(needed: Partial<Topic> = {}, preferred: Partial<Topic> = {}): Topic {
    const having = (wanted: Partial<Topic>) =>
      this.#spare.find((topic) => Object.entries(wanted).every(([key, value]) => topic[key as keyof Topic] === value));
    const topic = having({ ...preferred, ...needed }) ?? having(needed);
    if (!topic) throw new RangeError(`No topic is left that has ${JSON.stringify(needed)}.`);
    this.#spare.splice(this.#spare.indexOf(topic), 1);
    return topic;
  }

  /** Faults of one team, each in another area. */
  topics(team: TeamKey, count: number): Topic[] {
    return this.random.sample(AREAS[team], count).map((area) => this.topic({ area }));
  }

  /** Makes an organisation known to Tackline. Give it the id of its account, if the CRM has one. */
  customer({ id, name, domain }: Omit<Customer, "id"> & { id?: string }): Customer {
    return this.db.customers.insert({ id: id ?? this.random.id(), name, domain });
  }
}
