import type { Random } from "../../../core/random.ts";
import { DAY, HOUR, SECOND } from "../../../core/time.ts";
import { addWorkdays, duringDay, workingMoment } from "../../company/calendar.ts";
import { directoryOf } from "../../company/directory.ts";
import { companyFacts } from "../../company/facts.ts";
import { deck, factsOf } from "../../company/prose.ts";
import type { Company } from "../../company/types.ts";
import { castOf, colleague, customer, type Party, partyOf, robot } from "./cast.ts";
import type { Scene } from "./scene.ts";
import { FOREIGN_SCENES } from "./scenes/abroad.ts";
import { FAREWELL_SCENES, LEAD_SCENES, NEWSLETTERS, SPAM } from "./scenes/outside.ts";
import type { Stage } from "./stage.ts";

export function newsletterAddresses(): string[] {
  return NEWSLETTERS.map(({ email }) => email);
}

/** Newsletters, spam, prospects, people who leave, and customers who write in their own language. */
export function playOutsiders(stage: Stage, random: Random, company: Company, from: number): void {
  const { now, user, reps } = company;
  const directory = directoryOf(company);
  const play = (
    scene: Scene,
    at: number,
    roles: Record<string, Party>,
    facts: Record<string, string> = {},
    isSpam = false,
  ) =>
    stage.play(scene, {
      cast: castOf(random, company, roles),
      facts: factsOf(facts, companyFacts(random, company, at)),
      times: [at],
      isSpam,
    });
  const ownerOf = (id: string) => colleague(company, directory.employee(id));
  const isRep = (id: string) => reps.some((rep) => rep.id === id);

  for (const { name, email, issue, issues, everyDays } of NEWSLETTERS) {
    const latest = now - random.int(0, everyDays - 1) * DAY;
    for (let back = 0; back < issues; back++) {
      play(issue, duringDay(random, addWorkdays(latest - back * everyDays * DAY, -1)) - 3 * HOUR, {
        sender: robot(name, email),
      });
    }
  }
  for (const [name, email, scene] of SPAM) {
    play(scene, now - random.int(3600, 29 * 86_400) * SECOND, { sender: robot(name, email) }, {}, true);
  }

  const nextLeadScene = deck(random, LEAD_SCENES);
  for (const prospect of company.prospects.toSorted((a, b) => b.since - a.since)) {
    const { since, source, ownerId, organisationName } = prospect;
    if (since < from || !isRep(ownerId) || (source !== "Website" && source !== "Referral") || !random.chance(0.6))
      continue;
    const { noun, model } = directory.product(prospect.productId);
    const roles = { lead: partyOf(prospect, organisationName), rep: ownerOf(ownerId) };
    play(nextLeadScene(), since, roles, { orgName: organisationName, city: prospect.address.city, noun, model });
  }

  const nextFarewell = deck(random, FAREWELL_SCENES);
  for (const person of company.people) {
    const { ownerId, shortName } = directory.organisation(person.organisationId);
    const [successor] = directory.peopleAt(person.organisationId);
    if (
      !person.leftAt ||
      person.leftAt < from ||
      !successor ||
      !(isRep(ownerId) || ownerId === user.id) ||
      !random.chance(0.4)
    )
      continue;
    const roles = { contact: customer(company, person), other: customer(company, successor), owner: ownerOf(ownerId) };
    play(nextFarewell(), duringDay(random, addWorkdays(person.leftAt, -2)), roles, { org: shortName });
  }

  for (const [language, scenes] of Object.entries(FOREIGN_SCENES)) {
    const abroad = company.organisations.filter((organisation) => organisation.language === language);
    for (const [index, scene] of random.shuffle(scenes).entries()) {
      const organisation = abroad[index % abroad.length];
      const [contact] = directory.peopleAt(organisation?.id ?? "");
      if (!organisation || !contact) continue;
      const at = workingMoment(random, now - (index === 0 ? 25 : 400) * DAY, now - HOUR);
      play(
        scene,
        at,
        { contact: customer(company, contact) },
        { orgName: organisation.name, family: contact.lastName },
      );
    }
  }
}
