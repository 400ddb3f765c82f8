import { DAY, MINUTE } from "../../../core/time.ts";
import { addWorkdays, duringDay } from "../../company/calendar.ts";
import { SOURCES } from "../../company/customers.ts";
import { directoryOf } from "../../company/directory.ts";
import { companyFacts } from "../../company/facts.ts";
import { factsOf } from "../../company/prose.ts";
import type { Person, PostalAddress, Prospect } from "../../company/types.ts";
import { callName } from "../../company/voice.ts";
import type { Lead } from "../records.ts";
import { LEAD_RATINGS } from "../vocabulary.ts";
import type { Ledger } from "./ledger.ts";
import { nameFields, typedCountry, typedPhone, typedWebsite } from "./mess.ts";
import { DISQUALIFIED_SCRIPTS, LEAD_DESCRIPTIONS, LEAD_SCRIPTS, LEAD_TASK } from "./scripts/leads.ts";

const CONVERTED = 24;
const RESUBMITTED = 5;

type Step = "Contacted" | "Nurturing" | "Qualified" | "Disqualified";
type Outcome = Pick<Lead, "status" | "disqualifyReason" | "updatedAt">;

const UNCONVERTED = { convertedAccountId: null, convertedContactId: null, convertedDealId: null };

function details(ledger: Ledger, person: Person, domain: string, address: PostalAddress) {
  const { random } = ledger;
  return {
    ...nameFields(person),
    title: ledger.usually(person.title, 0.88),
    email: person.email,
    phone: ledger.usually(typedPhone(random, person.phone), 0.8),
    website: ledger.usually(typedWebsite(random, domain), 0.7),
    city: address.city,
    region: address.region,
    country: ledger.usually(typedCountry(random, address.country)),
    rating: ledger.usually(random.pick([...LEAD_RATINGS, "Warm", "Cold"] as const), 0.8),
  };
}

/** Works a lead as far as its owner got, and logs each step. */
function work(ledger: Ledger, prospect: Prospect): Outcome {
  const { company, random } = ledger;
  const { id, ownerId, since } = prospect;
  const directory = directoryOf(company);
  const until = directory.employee(ownerId).leftAt ?? company.now;
  const facts = factsOf(
    { contact: callName(prospect) },
    companyFacts(random, company, since, directory.product(prospect.productId)),
  );
  const subject = { kind: "lead", id, ownerId, facts } as const;
  const isOld = since < company.now - 120 * DAY;
  const steps = random.weighted<Step[]>([
    [[], isOld ? 1 : 3],
    [["Contacted"], isOld ? 2 : 4],
    [["Contacted", "Nurturing"], 4],
    [["Contacted", "Qualified"], isOld ? 0.5 : 4],
    [["Contacted", "Disqualified"], isOld ? 7 : 1],
  ]);
  let outcome: Outcome = { status: "New", disqualifyReason: null, updatedAt: since };
  for (const status of steps) {
    const at = duringDay(random, addWorkdays(outcome.updatedAt, random.int(1, status === "Contacted" ? 4 : 12)));
    if (at >= until) break;
    const [reason, script] =
      status === "Disqualified" ? random.pick(DISQUALIFIED_SCRIPTS) : [null, LEAD_SCRIPTS[status]];
    ledger.change(id, ownerId, at, "status", outcome.status, status);
    ledger.log(subject, script, at);
    outcome = { status, disqualifyReason: reason, updatedAt: at };
  }
  if (outcome.status !== "Disqualified" && random.chance(isOld ? 0.08 : 0.35)) {
    ledger.log(subject, LEAD_TASK, outcome.updatedAt, {
      due: addWorkdays(outcome.updatedAt, random.int(3, 25)),
      done: false,
    });
  }
  return outcome;
}

export function addLeads(ledger: Ledger): void {
  const { db, company, random, writer } = ledger;
  const directory = directoryOf(company);
  const fieldsOf = (prospect: Prospect) => ({
    ...details(ledger, prospect, prospect.domain, prospect.address),
    ...UNCONVERTED,
    company: prospect.organisationName,
    industry: ledger.usually(prospect.industry, 0.8),
    ownerId: prospect.ownerId,
  });

  for (const prospect of company.prospects) {
    const { id, source, since } = prospect;
    const facts = companyFacts(random, company, since, directory.product(prospect.productId));
    const description = random.chance(0.75) ? writer.write(LEAD_DESCRIPTIONS[source], facts) : null;
    db.leads.insert({ id, ...fieldsOf(prospect), source, description, createdAt: since, ...work(ledger, prospect) });
  }

  const earlier = company.prospects.filter(({ since }) => since < company.now - 40 * DAY);
  for (const prospect of random.sample(earlier, RESUBMITTED)) {
    const at = duringDay(random, addWorkdays(prospect.since, random.int(5, 22)));
    const fresh = { status: "New", disqualifyReason: null, description: null, createdAt: at, updatedAt: at } as const;
    db.leads.insert({ ...fieldsOf(prospect), ...fresh, source: "Website", ownerId: random.pick(company.reps).id });
  }

  const newest = company.organisations.filter(({ parentId }) => !parentId).sort((a, b) => b.since - a.since);
  for (const organisation of random.sample(newest.slice(0, 80), CONVERTED)) {
    const { id: accountId, ownerId, since, domain, address, industry, name } = organisation;
    const [person] = directory.peopleAt(accountId);
    if (!person) continue;
    const at = since + random.int(1, 4) * MINUTE;
    const lead = db.leads.insert({
      ...details(ledger, person, domain, address),
      ...{ company: name, industry, ownerId, source: random.pick(SOURCES), description: null },
      ...{ status: "Converted", disqualifyReason: null, createdAt: since, updatedAt: at },
      ...{ convertedAccountId: accountId, convertedContactId: person.id, convertedDealId: null },
    });
    ledger.change(lead.id, ownerId, at, "status", "Qualified", "Converted");
  }
}
