import { DAY } from "../../../core/time.ts";
import { addWorkdays, duringDay, workingMoment } from "../../company/calendar.ts";
import { directoryOf } from "../../company/directory.ts";
import { companyFacts } from "../../company/facts.ts";
import { phoneNumber } from "../../company/naming.ts";
import { factsOf } from "../../company/prose.ts";
import type { CustomerPerson } from "../../company/types.ts";
import { callName } from "../../company/voice.ts";
import type { Contact } from "../records.ts";
import type { DuplicateAccount } from "./accounts.ts";
import type { Ledger } from "./ledger.ts";
import { nameFields, typedPhone } from "./mess.ts";
import { CONTACT_DESCRIPTION, CONTACT_SCRIPTS } from "./scripts/relationships.ts";

const DUPLICATES = 18;
const WITHOUT_ACCOUNT = 5;

function statusChange(
  ledger: Ledger,
  person: CustomerPerson,
  isKey: boolean,
): { status: Contact["status"]; at: number } | undefined {
  const { random, company } = ledger;
  if (person.leftAt)
    return { status: "Left company", at: duringDay(random, addWorkdays(person.leftAt, random.int(1, 4))) };
  // Only people whom the company has no reason to write to opt out.
  const optsOut = !isKey && ["Finance", "Legal", "Quality"].includes(person.department) && random.chance(0.08);
  return optsOut ? { status: "Do not contact", at: workingMoment(random, person.since, company.now) } : undefined;
}

export function addContacts(ledger: Ledger): void {
  const { db, company, random, writer } = ledger;
  const directory = directoryOf(company);
  const inDeals = new Set(company.deals.map(({ contactId }) => contactId));
  for (const person of company.people) {
    const { id, since, organisationId } = person;
    const owner = directory.employee(directory.organisation(organisationId).ownerId);
    const isKey = inDeals.has(id) || directory.peopleAt(organisationId)[0] === person;
    const change = statusChange(ledger, person, isKey);
    const leftBeforeOwner = since > (owner.leftAt ?? Infinity);
    const ownerId = leftBeforeOwner ? (owner.managerId ?? owner.id) : owner.id;
    db.contacts.insert({
      id,
      ...nameFields(person),
      title: ledger.usually(person.title, 0.94),
      email: ledger.usually(person.email, isKey ? 1 : 0.94),
      phone: ledger.usually(typedPhone(random, person.phone), 0.88),
      mobile: random.chance(0.35) ? typedPhone(random, phoneNumber(random, person.phone)) : null,
      department: ledger.usually(person.department, 0.8),
      accountId: organisationId,
      ownerId,
      status: change?.status ?? "Active",
      description: !change && random.chance(0.2) ? writer.write(CONTACT_DESCRIPTION) : null,
      createdAt: since,
      updatedAt: change?.at ?? since,
    });
    if (change)
      ledger.change(
        id,
        owner.leftAt ? company.roles.salesOps.id : ownerId,
        change.at,
        "status",
        "Active",
        change.status,
      );
    if (!change && !owner.leftAt && random.chance(isKey ? 0.3 : 0.1)) {
      const at = workingMoment(random, Math.max(since, company.now - 600 * DAY), company.now);
      const facts = factsOf({ contact: callName(person) }, companyFacts(random, company, at));
      ledger.log({ kind: "contact", id, ownerId, facts }, random.pick(CONTACT_SCRIPTS), at);
    }
  }
}

/** People who were entered twice: under the same account, under its duplicate, or under none. */
export function addDuplicateContacts(ledger: Ledger, duplicateAccounts: readonly DuplicateAccount[]): void {
  const { db, company, random } = ledger;
  const directory = directoryOf(company);
  const enter = (person: CustomerPerson, accountId: string | null, ownerId: string, after: number) => {
    const at = workingMoment(random, Math.max(after, person.since), company.now - DAY);
    const { firstName, lastName } = nameFields(person);
    const initialOnly = random.chance(0.15);
    db.contacts.insert({
      firstName: initialOnly && firstName ? `${firstName.charAt(0)}.` : firstName,
      lastName,
      title: ledger.usually(person.title.replace("Manager", "Mgr").replace("Director of", "Dir."), 0.6),
      email: ledger.usually(person.email, initialOnly ? 1 : 0.7),
      phone: ledger.usually(typedPhone(random, person.phone), 0.7),
      mobile: ledger.usually(typedPhone(random, phoneNumber(random, person.phone)), 0.3),
      department: null,
      accountId,
      ownerId,
      status: "Active",
      description: null,
      createdAt: at,
      updatedAt: at,
    });
  };
  const settled = company.people.filter(({ since, leftAt }) => !leftAt && since < company.now - 60 * DAY);
  for (const [index, person] of random.sample(settled, DUPLICATES + WITHOUT_ACCOUNT).entries()) {
    enter(
      person,
      index < DUPLICATES ? person.organisationId : null,
      random.pick(company.reps).id,
      person.since + 30 * DAY,
    );
  }
  for (const { account, original } of duplicateAccounts) {
    const [person] = directory.peopleAt(original.id);
    if (person && random.chance(0.7)) enter(person, account.id, account.ownerId, account.createdAt);
  }
}
