/** Adds to Tackline by the generator's own means, so that what a task plants has the history and prose of the rest. */

import type { Random } from "../../../core/random.ts";
import type { Company } from "../../../sim-apps/company/types.ts";
import { Forge } from "../../../sim-apps/tracker/generate/forge.ts";
import { type Topic, topicsOf } from "../../../sim-apps/tracker/generate/topics.ts";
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

  /** A fault that no record mentions yet, with the given team, area or symptom. Each is handed out once. */
  topic(like: Partial<Topic> = {}): Topic {
    const fits = (topic: Topic) => Object.entries(like).every(([key, value]) => topic[key as keyof Topic] === value);
    const index = this.#spare.findIndex(fits);
    if (index < 0) throw new RangeError(`No topic is left that has ${JSON.stringify(like)}.`);
    return this.#spare.splice(index, 1)[0] as Topic;
  }

  /** Makes an organisation known to Tackline. Give it the id of its account, if the CRM has one. */
  customer({ id, name, domain }: Omit<Customer, "id"> & { id?: string }): Customer {
    return this.db.customers.insert({ id: id ?? this.random.id(), name, domain });
  }
}
