import { DAY, HOUR } from "../../../core/time.ts";
import { workingMoment } from "../../company/calendar.ts";
import { directoryOf } from "../../company/directory.ts";
import { companyFacts, dealFacts, formatDay, organisationFacts } from "../../company/facts.ts";
import { capitalise, type Facts, factsOf } from "../../company/prose.ts";
import type { Deal, Employee, Organisation } from "../../company/types.ts";
import { callName } from "../../company/voice.ts";
import { formatDate, formatMoney } from "../../kit/format.ts";
import { type Drafting, type Library, sharesFor } from "./library.ts";
import * as texts from "./texts/sales.ts";

const STANCES = ["Supporter", "Neutral", "Skeptical", "Not met yet"];

/** Up to `count` of the items, in random order. */
export function someOf<T>({ random }: Library, items: readonly T[], count: number): T[] {
  return random.sample(items, Math.min(count, items.length));
}

export function factsOfDeal({ company, random }: Library, deal: Deal, at: number): Facts {
  const lines = deal.lines.map(
    ({ product: { model, noun, listPrice }, quantity }) =>
      `; ${model} ${noun} ; ${quantity} ; ${formatMoney(listPrice * quantity)}`,
  );
  const contactName = directoryOf(company).person(deal.contactId).name;
  return factsOf({ contactName, lines: lines.join("\n") }, dealFacts(random, company, deal, at));
}

/** The text of an account plan. */
export function accountPlan(library: Library, organisation: Organisation, at: number): string {
  const { company, random } = library;
  const people = directoryOf(company).peopleAt(organisation.id).slice(0, 3);
  const facts = {
    accountId: organisation.id,
    since: String(new Date(organisation.since).getUTCFullYear()),
    headcount: String(organisation.headcount),
    people: people.map(({ name, title }) => `; ${name} ; ${title} ; ${random.pick(STANCES)}`).join("\n"),
  };
  return library.write(
    texts.ACCOUNT_PLAN,
    factsOf(facts, organisationFacts(organisation, companyFacts(random, company, at))),
  );
}

/** The title and opening of the notes of a meeting of the user's team. */
export function teamMeeting(library: Library, at: number, present: readonly Employee[]) {
  const { company } = library;
  const open = company.deals.filter(
    ({ ownerId, stage, reached }) =>
      !stage.startsWith("Closed") && reached.Qualification < at && present.some(({ id }) => id === ownerId),
  );
  const news = `- **{org}** ({owner}): [waiting on their purchasing team|a site visit is being arranged|they have asked for references|
    {competitor} is in the running too|the contact has been hard to reach|good call this week].`;
  const pipeline = someOf(library, open, 3).map((deal) => library.write(news, factsOfDeal(library, deal, at)));
  const facts = { present: present.map(callName).join(", "), pipeline: pipeline.join("\n") };
  return { name: `Team meeting, ${formatDate(at)}`, text: library.write(texts.TEAM_MEETING, facts) };
}

function addDealPapers(library: Library): void {
  const { company, random } = library;
  const directory = directoryOf(company);
  const add = (
    deal: Deal,
    folder: string,
    name: string,
    template: string,
    from: number,
    more: Partial<Drafting> = {},
  ) => {
    const owner = directory.employee(deal.ownerId);
    const at = workingMoment(random, from, Math.min(from + 4 * DAY, company.now));
    const text = library.write(template, factsOfDeal(library, deal, at));
    library.document({
      name,
      text,
      at,
      owner,
      folderId: library.idOf(folder),
      helpers: [company.roles.engineer],
      ...more,
    });
  };
  const deals = company.deals.filter(({ ownerId }) => directory.employee(ownerId).leftAt === null);
  const inStage = (count: number, ...stages: string[]) =>
    someOf(
      library,
      deals.filter(({ stage, reached }) => stages.includes(stage) && reached.Proposal),
      count,
    );

  for (const deal of inStage(26, "Proposal", "Negotiation")) {
    const contact = directory.person(deal.contactId);
    const isShared = random.chance(0.5) && contact.leftAt === null;
    if (isShared) library.guest(contact, directory.organisation(deal.organisationId).shortName);
    const shares = isShared ? sharesFor(random.pick(["viewer", "commenter"]), [contact]) : [];
    add(deal, "Sales/Proposals", `Proposal: ${deal.name}`, texts.PROPOSAL, deal.reached.Proposal ?? 0, { shares });
  }
  for (const deal of inStage(8, "Closed lost")) {
    add(deal, "Sales/Archive/Lost proposals", `Proposal: ${deal.name}`, texts.PROPOSAL, deal.reached.Proposal ?? 0);
  }
  for (const deal of inStage(9, "Closed won")) {
    const shares = sharesFor("commenter", [company.roles.shipping]);
    add(deal, "Sales/Handovers", `Handover: ${deal.name}`, texts.HANDOVER, deal.reached["Closed won"] ?? 0, { shares });
  }
  for (const deal of someOf(
    library,
    deals.filter(({ stage }) => stage === "Discovery"),
    16,
  )) {
    const name = library.write(
      "[Call with {org}|{org} discovery call|Notes - {org}]",
      factsOfDeal(library, deal, company.now),
    );
    add(deal, "Sales/Call notes", name, texts.CALL_NOTES, deal.reached.Discovery ?? 0);
  }
}

export function addSales(library: Library): void {
  const { company, random } = library;
  const { user, reps, roles, organisations, competitors, now } = company;
  const directory = directoryOf(company);
  const add = (folder: string, owner: Employee, name: string, text: string, more: Partial<Drafting> = {}) =>
    library.document({ name, text, owner, folderId: library.idOf(folder), at: library.daysAgo(150, 1), ...more });

  addDealPapers(library);
  const established = organisations.filter(
    ({ since, ownerId }) => since < now - 200 * DAY && directory.employee(ownerId).leftAt === null,
  );
  for (const organisation of someOf(library, established, 22)) {
    const at = library.daysAgo(120, 0);
    const name = `${organisation.shortName} account plan`;
    const label = random.chance(0.4) ? "Confidential" : "Internal";
    const owner = directory.employee(organisation.ownerId);
    add("Sales/Account plans", owner, name, accountPlan(library, organisation, at), { at, label, helpers: [user] });
  }
  for (let week = 3; week < 12; week++) {
    const at = workingMoment(random, now - (week * 7 + 2) * DAY, now - (week * 7 - 2) * DAY - HOUR);
    const present = [user, ...random.sample(reps, reps.length - random.int(0, 1))];
    const { name, text } = teamMeeting(library, at, present);
    const actions = random.sample(present, 2).map((one) =>
      library.write(
        "☑ {who} to [tidy up overdue tasks|circulate the demo schedule|collect win stories|update the forecast]",
        {
          who: callName(one),
        },
      ),
    );
    add("Sales/Team meetings", user, name, [text, "# Action items", ...actions].join("\n"), { at, helpers: reps });
  }
  for (const competitor of competitors) {
    const text = library.write(texts.BATTLECARD, { competitor });
    add("Sales/Battlecards", roles.salesOps, `Battlecard: ${competitor}`, text, {
      label: "Confidential",
      helpers: reps,
    });
  }
  for (const [name, template] of Object.entries(texts.PLAYBOOKS)) {
    add("Sales/Playbooks", random.pick([user, roles.peer, roles.boss]), name, library.write(template), {
      helpers: reps,
    });
  }
  for (const season of ["spring", "summer", "year-end"]) {
    const at = library.daysAgo(700, 380);
    add(
      "Sales/Archive/Past campaigns",
      roles.salesOps,
      `${capitalise(season)} campaign`,
      library.write(texts.CAMPAIGN),
      { at },
    );
  }
  for (const rep of reps) {
    const at = library.daysAgo(14, 0);
    const org = (organisations.find(({ ownerId }) => ownerId === rep.id) ?? random.pick(organisations)).shortName;
    const text = library.write(texts.ONE_TO_ONE, { org, recent: formatDay(at), older: formatDay(at - 14 * DAY) });
    const sharing = { label: "Confidential", shares: sharesFor("editor", [rep]) } as const;
    add("My documents/One-to-ones", user, `1:1 with ${rep.name}`, text, { at, ...sharing });
  }
  for (const [name, text] of Object.entries(texts.TEMPLATES)) add("Templates", roles.salesOps, name, text);
}
