import { DAY } from "../../../core/time.ts";
import { addWorkdays, duringDay, workingMoment } from "../../company/calendar.ts";
import { directoryOf } from "../../company/directory.ts";
import { companyFacts, organisationFacts } from "../../company/facts.ts";
import { factsOf } from "../../company/prose.ts";
import type { Organisation } from "../../company/types.ts";
import { callName } from "../../company/voice.ts";
import type { Account } from "../records.ts";
import type { Ledger } from "./ledger.ts";
import { nameVariant, typedCountry, typedPhone, typedWebsite } from "./mess.ts";
import { ACCOUNT_DESCRIPTION, ACCOUNT_SCRIPTS, ACCOUNT_TASK } from "./scripts/relationships.ts";

const DUPLICATES = 14;

/** An account that was entered a second time. */
export interface DuplicateAccount {
  readonly account: Account;
  readonly original: Organisation;
}

/** Logs the changes that an account has been through, and returns when the last was made. */
function addAccountHistory(ledger: Ledger, organisation: Organisation): number {
  const { company, random } = ledger;
  const { id, ownerId, since, relationship } = organisation;
  const owner = directoryOf(company).employee(ownerId);
  const deals = directoryOf(company).dealsAt(id);
  const moments = [since];
  const change = (userId: string, at: number, field: string, from: string, to: string) => {
    ledger.change(id, userId, at, field, from, to);
    moments.push(at);
  };

  const firstWin = Math.min(...deals.map(({ reached }) => reached["Closed won"] ?? Infinity));
  const cameAsProspect = firstWin - since < 365 * DAY;
  if (relationship === "Customer" && cameAsProspect) change(ownerId, firstWin, "type", "Prospect", "Customer");
  if (relationship === "Former customer") {
    const at = workingMoment(random, company.now - 400 * DAY, company.now - 250 * DAY);
    change(company.roles.salesOps.id, at, "type", "Customer", relationship);
  }
  const leaver = company.formerEmployees.find(({ managerId }) => managerId === owner.managerId);
  if (
    leaver?.leftAt &&
    leaver.managerId &&
    leaver !== owner &&
    since < leaver.leftAt &&
    deals.length === 0 &&
    random.chance(0.3)
  ) {
    change(leaver.managerId, duringDay(random, addWorkdays(leaver.leftAt, 2)), "ownerId", leaver.id, ownerId);
  }
  return Math.max(...moments);
}

function addAccountActivities(ledger: Ledger, organisation: Organisation): void {
  const { company, random } = ledger;
  const { id, ownerId, since, relationship } = organisation;
  const directory = directoryOf(company);
  const { leftAt } = directory.employee(ownerId);
  const until = leftAt ?? company.now;
  const [contact] = directory.peopleAt(id);
  const subject = (at: number) => {
    const facts = factsOf(
      { contact: contact ? callName(contact) : "" },
      organisationFacts(organisation, companyFacts(random, company, at)),
    );
    return { kind: "account", id, ownerId, facts } as const;
  };
  const scripts = ACCOUNT_SCRIPTS[relationship];
  for (const script of random.sample(scripts, Math.min(scripts.length, random.pick([0, 1, 1, 2])))) {
    const at = workingMoment(
      random,
      Math.max(since, until - (relationship === "Former customer" ? 240 : 700) * DAY),
      until,
    );
    ledger.log(subject(at), script, at);
  }
  if (relationship === "Customer" && random.chance(0.14)) {
    const at = workingMoment(random, until - 40 * DAY, until);
    ledger.log(subject(at), ACCOUNT_TASK, at, { due: addWorkdays(at, random.int(5, 45)), done: false });
  }
}

export function addAccounts(ledger: Ledger): void {
  const { db, company, random, writer } = ledger;
  for (const organisation of company.organisations) {
    const { id, name, address, headcount, since } = organisation;
    const hasStreet = random.chance(0.9);
    const facts = organisationFacts(organisation, companyFacts(random, company, since));
    db.accounts.insert({
      id,
      name,
      type: organisation.relationship,
      industry: ledger.usually(organisation.industry, 0.94),
      ownerId: organisation.ownerId,
      parentId: organisation.parentId,
      website: ledger.usually(typedWebsite(random, organisation.domain), 0.93),
      phone: ledger.usually(typedPhone(random, organisation.phone), 0.93),
      street: hasStreet ? address.street : null,
      city: address.city,
      region: address.region,
      postalCode: hasStreet ? address.postalCode : null,
      country: typedCountry(random, address.country),
      employees: ledger.usually(headcount, 0.85),
      annualRevenue: ledger.usually(Math.round((headcount * random.int(12, 38)) / 10) * 100_000, 0.7),
      description: random.chance(0.65) ? writer.write(ACCOUNT_DESCRIPTION, facts) : null,
      createdAt: since,
      updatedAt: addAccountHistory(ledger, organisation),
    });
    addAccountActivities(ledger, organisation);
  }
}

export function addDuplicateAccounts(ledger: Ledger): DuplicateAccount[] {
  const { db, company, random, writer } = ledger;
  const candidates = company.organisations.filter(
    ({ language, name, parentId, since }) =>
      language === "en" && name.length < 50 && !parentId && since < company.now - 200 * DAY,
  );
  return random.sample(candidates, DUPLICATES).map((original) => {
    const at = workingMoment(random, original.since + 60 * DAY, company.now - 20 * DAY);
    const { address } = original;
    const account = db.accounts.insert({
      name: nameVariant(random, original),
      type: "Prospect",
      industry: ledger.usually(original.industry, 0.5),
      ownerId: random.pick(company.reps).id,
      parentId: null,
      website: ledger.usually(typedWebsite(random, original.domain), 0.8),
      phone: ledger.usually(typedPhone(random, original.phone), 0.7),
      street: ledger.usually(
        address.street
          .replace(/Road$/, "Rd")
          .replace(/Street$/, "St")
          .replace(/Avenue$/, "Ave"),
        0.5,
      ),
      city: address.city,
      region: address.region,
      postalCode: null,
      country: ledger.usually(typedCountry(random, address.country), 0.6),
      employees: null,
      annualRevenue: null,
      description:
        writer.write("[Imported from the trade show list.|Created from a web form.|From the old spreadsheet.|||]") ||
        null,
      createdAt: at,
      updatedAt: at,
    });
    return { account, original };
  });
}
