import { SOURCES } from "../../sim-apps/company/customers.ts";
import { premises, slug } from "../../sim-apps/company/naming.ts";
import { callName, personName } from "../../sim-apps/company/planting.ts";
import { counted } from "../../sim-apps/company/prose.ts";
import type { CustomerPerson, Organisation } from "../../sim-apps/company/types.ts";
import type { crm } from "../../sim-apps/crm/app.ts";
import type { Script } from "../../sim-apps/crm/generate/ledger.ts";
import { typedPhone, typedWebsite } from "../../sim-apps/crm/generate/mess.ts";
import { companyLikeness } from "../../sim-apps/crm/model/matching.ts";
import type { SetupContext } from "../kit/define-task.ts";
import { CrmPlanter } from "./support/planting.ts";
import { inWords, type Terms, termsNear } from "./support/terms.ts";

export interface Brief {
  readonly name: string;
  readonly company: string;
  readonly deal: string;
  readonly type: string;
  readonly stage: string;
  readonly owner: string;
}

const INSTRUCTION = `[Please convert the lead {name} of {company}. The company is already one of our accounts, under a slightly
  different name, so add them there as a new contact. Create a deal with it: "{deal}", type {type}, stage {stage}, with the latest
  order value and signing date in the lead's activity as its amount and close date. {owner} owns the contact and the deal.|{name}
  ({company}) is ready to buy. Convert the lead to a new contact at the account we already have for that company (the name is
  written differently there) and open a deal called "{deal}", of type {type}, in {stage}. For the amount and close date, use the
  most recent word on the order's value and signing date in the lead's activity. The new records belong to {owner}.|Can you convert
  {owner}'s lead {name} from {company}? No new account, please: theirs exists, though not under exactly that name. I need a new
  contact and a deal named "{deal}" (type {type}, stage {stage}), both owned by {owner}. Take the deal's amount and close date from
  the lead's calls and notes, going by the latest on what they will spend and when they will sign.|The lead for {name} at {company}
  should become a new contact and a deal, both with {owner} as owner. Convert it into their company's existing account, whose name
  isn't quite the same. The deal is "{deal}", type {type}, at the {stage} stage. Its amount and close date are the order value and
  signing date as they stand now, according to the activity on the lead.]`;

const SUFFIXES = ["Group", "Holdings", "International", "Partners", "Enterprises", "of America", "USA", "Associates"];
const DOMAIN_ENDINGS = ["", "co", "hq", "corp", "online"];

const OPENING: Script = [
  "Call",
  "[Qualification call|Needs and budget|Good call with {contact}]",
  "[Real project.|Budget is approved.|They have a failing unit.] [The order comes to {amount}|{contact} puts the order at {amount}|Expect an order of {amount}], [to be signed on {date}|with signing planned for {date}|and they aim to sign on {date}].",
];
const NEW_AMOUNT =
  "[The order is now {amount}.|{contact} has revised the order to {amount}.|The order value changes to {amount}.]";
const NEW_DATE =
  "[Signing has moved to {date}.|They now plan to sign on {date}.|{contact} says that they will sign on {date} instead.]";
const REVISIONS: Record<"amount" | "closeDate" | "both", Script> = {
  amount: [
    "Call",
    "[Scope change|Follow-up call|Update from {contact}]",
    `[They reworked the options.|Finance has been through it.] ${NEW_AMOUNT} Timing is unchanged.`,
  ],
  closeDate: [
    "Note",
    "[Timing|Heard from {contact}|Update]",
    `[Their approval meeting was rescheduled.|The director's calendar changed.] ${NEW_DATE} Same money.`,
  ],
  both: [
    "Meeting",
    "[Review with {contact}|Video call|Met in {city}]",
    `[Went through it line by line.|Plans have changed.] ${NEW_AMOUNT} ${NEW_DATE}`,
  ],
};
/** These have a figure that is no part of the deal's terms. */
const ASIDES: readonly Script[] = [
  [
    "Note",
    "[Background|Running costs]",
    "[{contact} says that breakdowns cost them {amount} last year.|They spent {amount} on repairs and rentals last year.] Useful for the business case.",
  ],
  [
    "Call",
    "[Site visit|Demo arranged]",
    "[Our engineer will visit the {site} on {date}.|Operators are coming to see a demo on {date}.] Nothing else has changed.",
  ],
];

export function setup({ db, company, random, difficulty }: SetupContext<typeof crm>) {
  const planter = new CrmPlanter(db.crm, company, random);
  const owner = random.pick(company.reps);
  const machine = random.pick(planter.machines);
  const quantity = random.int(2, 5);
  const nextTerms = termsNear(planter, machine.listPrice * quantity);

  /** A business that the CRM would take for none of its accounts. */
  const unheardOf = (): Organisation => {
    const drawn = planter.organisation(owner.id);
    const isBusiness = drawn.industry !== "Education";
    const isFamiliar = db.crm.accounts
      .all()
      .some(
        (other) =>
          other.name.includes(drawn.shortName) ||
          companyLikeness({ ...other, name: drawn.name }, other).some((reason) => reason.endsWith("name")),
      );
    return isBusiness && !isFamiliar ? drawn : unheardOf();
  };
  const firm = unheardOf();

  // All the names are equally close to the lead's, and no account has a website, or the CRM would rank the right one
  // first. What tells them apart is the city, the phone's area and the address at which their contacts get mail.
  const cities = new Set<string>();
  const newPremises = (): ReturnType<typeof premises> => {
    const drawn = premises(random);
    if (cities.has(drawn.address.city)) return newPremises();
    cities.add(drawn.address.city);
    return drawn;
  };
  const suffixes = SUFFIXES.filter((suffix) => !firm.name.includes(suffix));
  const endings = random.shuffle(DOMAIN_ENDINGS);
  const accounts = random.sample(suffixes, difficulty === 3 ? 3 : 2).map((suffix, index) => {
    const customer = planter.customer({
      ...firm,
      ...newPremises(),
      id: random.id(),
      name: `${firm.name} ${suffix}`,
      domain: `${slug(firm.shortName)}${endings[index]}.example`,
      ownerId: random.pick(company.reps).id,
      since: planter.daysAgo(1800, 760),
    });
    db.crm.accounts.update(customer.id, { website: null });
    return customer;
  });
  const account = random.pick(accounts);

  const addLead = (
    person: CustomerPerson,
    at: Organisation,
    companyName: string,
    changes: (keyof typeof REVISIONS)[],
  ) => {
    const createdAt = planter.daysAgo(110, 75);
    const asides = random.sample(ASIDES, difficulty === 3 ? 2 : 1);
    const times = planter.moments(1 + changes.length + asides.length, 45, 1);
    const [qualifiedAt = createdAt] = times.splice(0, 1);
    const { firstName, lastName, title, email } = person;
    const { city, region, country } = at.address;
    const { id } = db.crm.leads.insert({
      ...{ firstName, lastName, title, email, city, region, country, createdAt, updatedAt: qualifiedAt },
      ...{ disqualifyReason: null, convertedAccountId: null, convertedContactId: null, convertedDealId: null },
      company: companyName,
      phone: typedPhone(random, person.phone),
      website: random.chance(0.7) ? typedWebsite(random, at.domain) : null,
      industry: at.industry,
      source: random.pick(SOURCES),
      rating: random.pick(["Hot", "Warm"] as const),
      status: "Qualified",
      ownerId: owner.id,
      description: planter.write("[Needs|Asked about|Interested in] {goods} for the {site} in {city}.", {
        ...{ goods: counted(quantity, machine.noun), site: at.site, city },
      }),
    });
    db.crm.history.insert({
      recordId: id,
      userId: owner.id,
      at: qualifiedAt,
      field: "status",
      from: "New",
      to: "Qualified",
    });

    const log = (when: number, script: Script): Terms => {
      const terms = nextTerms();
      const facts = { contact: callName(person), city, site: at.site, ...inWords(planter, terms) };
      planter.log({ kind: "lead", id, ownerId: owner.id }, when, script, facts);
      return terms;
    };
    let terms = log(qualifiedAt, OPENING);
    const later = random.shuffle([...changes, ...asides]);
    for (const [index, entry] of later.entries()) {
      const said = log(times[index] ?? qualifiedAt, typeof entry === "string" ? REVISIONS[entry] : entry);
      if (entry === "both") terms = said;
      else if (typeof entry === "string") terms = { ...terms, [entry]: said[entry] };
    }
    return { id, terms };
  };

  /** Someone whom the form would take for none of the contacts. */
  const stranger = (): CustomerPerson => {
    const drawn = planter.person(account);
    const digits = (phone: string | null) => phone?.replace(/\D/g, "").slice(-10);
    const isFamiliar = db.crm.contacts
      .where("lastName", drawn.lastName)
      .some(({ phone }) => digits(phone) === digits(drawn.phone));
    return isFamiliar ? stranger() : drawn;
  };
  const person = stranger();
  const stories: (keyof typeof REVISIONS)[][] =
    difficulty === 1
      ? [["both"]]
      : [
          ["amount", "closeDate"],
          ["both", "amount"],
          ["both", "closeDate"],
        ];
  const lead = addLead(person, account, firm.name, random.pick(stories));
  const elsewhere = unheardOf();
  const namesake = planter.person(elsewhere, personName(person.firstName, person.lastName));
  addLead(namesake, elsewhere, elsewhere.name, random.pick(stories));
  if (difficulty > 1) {
    addLead(planter.person(account, planter.nameLike(person, "lastName")), account, firm.name, random.pick(stories));
  }

  const brief: Brief = {
    name: person.name,
    company: firm.name,
    deal: planter.write("{org} - [{Noun}s|{model} order|New {noun}s|{model} {noun}s]", {
      org: firm.shortName,
      noun: machine.noun,
      model: machine.model,
    }),
    type: random.pick(["New equipment", "Upgrade"]),
    stage: random.pick(["Qualification", "Discovery", "Proposal", "Negotiation"]),
    owner: owner.name,
  };
  return {
    instruction: planter.write(INSTRUCTION, { ...brief }),
    brief,
    facts: {
      leadId: lead.id,
      accountId: account.id,
      contact: { name: person.name, email: person.email, account: account.name, owner: owner.name },
      deal: { name: brief.deal, type: brief.type, stage: brief.stage, owner: owner.name },
      terms: lead.terms,
    },
  };
}
