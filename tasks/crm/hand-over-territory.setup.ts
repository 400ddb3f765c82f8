import { isoDay } from "../../core/time.ts";
import { addWorkdays, callName } from "../../sim-apps/company/planting.ts";
import type { Employee, Organisation } from "../../sim-apps/company/types.ts";
import { CITIES } from "../../sim-apps/company/vocabulary/organisation-names.ts";
import type { crm } from "../../sim-apps/crm/app.ts";
import type { CrmDb } from "../../sim-apps/crm/generate/ledger.ts";
import { ACCOUNT_TASK } from "../../sim-apps/crm/generate/scripts/relationships.ts";
import type { Activity } from "../../sim-apps/crm/records.ts";
import { isOpenStage } from "../../sim-apps/crm/shared/deals.ts";
import { listed } from "../../sim-apps/crm/shared/words.ts";
import { OPEN_STAGES } from "../../sim-apps/crm/vocabulary.ts";
import { compareText, formatMoney } from "../../sim-apps/kit/format.ts";
import { choiceOf } from "../kit/choice.ts";
import type { SetupContext } from "../kit/define-task.ts";
import { CrmPlanter, type Customer } from "./support/planting.ts";

export interface Brief {
  readonly leaver: string;
  readonly by: "state" | "industry";
  readonly territories: readonly { readonly owner: string; readonly areas: readonly string[] }[];
  /** Takes the accounts in no territory. */
  readonly otherwise: string;
  readonly keyAccounts?: { readonly owner: string; readonly revenue: string };
  readonly followsParent: boolean;
}

const INSTRUCTION = `[{leaver} has left us, and nothing has been handed on in the CRM yet.|Now that {leaver} has gone, their work
  needs new owners in the CRM.|Please hand over what {leaver} left behind in the CRM.|{leaver}'s last day has passed, so the
  territory has to be shared out.] [Their accounts are divided by {by}|Split their accounts by {by}]: {first} go to {firstOwner},
  {second} to {secondOwner}, and [all others|the rest] to {otherwise}. {key} {parent} [Every open deal and every open task of
  theirs goes to whoever then owns the account that it belongs to|Each of their open deals and open tasks should end up with the
  owner of its account, as things stand after that], even if the account was never {leaver}'s. A task on a deal or a contact
  belongs to that record's account. [Leave everything else as it is: contacts, closed deals, finished activities and other people's
  records.|Nothing else changes hands: no contact, closed deal or finished activity, and nothing that someone else owns.]`;

const KEY_ACCOUNTS = `[Whatever its {by}, an account with revenue of {revenue} or more comes to me, {me}, instead.|The exception is
  any account whose revenue is at least {revenue}: I ({me}) will take those myself.]`;
const PARENT = "Overriding all of that, an account that has a parent account goes to the parent's owner.";

const areaOf = ({ address, industry }: Organisation, by: Brief["by"]) =>
  by === "state" ? (address.region ?? "") : industry;

function accountOf(db: CrmDb, { relatedKind, relatedId }: Activity): string {
  if (relatedKind === "deal") return db.deals.require(relatedId).accountId;
  return relatedKind === "contact" ? (db.contacts.require(relatedId).accountId ?? "") : relatedId;
}

function plantTask(planter: CrmPlanter, ownerId: string, customer: Customer, on: "account" | "contact"): void {
  const { db, company, random } = planter;
  const [person] = customer.people;
  const at = planter.daysAgo(45, 16);
  db.activities.insert({
    ...{ kind: "Task", body: null, ownerId, done: false, priority: "Normal", createdAt: at, updatedAt: at },
    subject: planter.write(ACCOUNT_TASK[1], { org: customer.shortName, contact: callName(person) }),
    relatedKind: on,
    relatedId: on === "account" ? customer.id : person.id,
    date: isoDay(addWorkdays(company.now, random.int(-5, 25))),
  });
}

/** Organisations in at least four areas, so that every successor can have one. */
function drawBook(planter: CrmPlanter, leaver: Employee, count: number, by: Brief["by"]): Organisation[] {
  const book = Array.from({ length: count }, () => planter.organisation(leaver.id));
  return new Set(book.map((one) => areaOf(one, by))).size >= 4 ? book : drawBook(planter, leaver, count, by);
}

export function setup({ db: { crm: db }, company, random, difficulty }: SetupContext<typeof crm>) {
  const planter = new CrmPlanter(db, company, random);
  const [first, second, otherwise, ...bystanders] = random.shuffle(company.reps) as [
    Employee,
    Employee,
    Employee,
    ...Employee[],
  ];
  const lookAlike = random.pick(company.reps);
  const name = planter.nameLike(lookAlike, random.pick(["firstName", "lastName"] as const));
  const leaver = planter.rep({ ...lookAlike, leftAt: planter.daysAgo(12, 4) }, name);
  db.users.update(leaver.id, { active: false });

  const by = random.pick(["state", "industry"] as const);
  const book = drawBook(planter, leaver, random.int(3, 5) + 3 * difficulty, by).map((one) => planter.customer(one));
  const elsewhere = () => planter.customer(planter.organisation(random.pick(bystanders).id));
  for (const { id, industry, headcount } of book) {
    db.accounts.update(id, { industry, annualRevenue: Math.round((headcount * random.int(12, 38)) / 10) * 100_000 });
  }
  if (difficulty > 2) db.accounts.update(random.pick(book).id, { parentId: elsewhere().id });

  const openDeal = (at: Customer, { id: ownerId }: Employee) =>
    planter.deal({ ...at, ownerId }, { stage: random.pick(OPEN_STAGES), since: planter.daysAgo(45, 16) });
  for (let left = book.length - random.int(0, 2); left > 0; left--) openDeal(random.pick(book), leaver);
  for (let left = random.int(1, difficulty); left > 0; left--) openDeal(elsewhere(), leaver);
  for (const at of random.sample(book, difficulty)) openDeal(at, random.pick(bystanders));
  for (const at of random.sample(book, 1 + difficulty)) planter.deal(at, { stage: "Closed won" });
  for (const at of random.sample(book, difficulty + 1)) {
    plantTask(planter, leaver.id, at, random.pick(["account", "contact"] as const));
  }
  if (difficulty > 1) plantTask(planter, leaver.id, elsewhere(), "contact");

  // A territory also lists areas with no account in them, so that its length says nothing about the count.
  const used = random.shuffle([...new Set(book.map((one) => areaOf(one, by)))]);
  const all = by === "state" ? CITIES.map(({ state }) => state) : company.business.industries;
  const unused = random.shuffle([...new Set<string>(all)].filter((area) => !used.includes(area))).slice(0, 4);
  const territories = [first, second].map((owner, share) => ({
    owner,
    areas: [...used, ...unused].filter((_, index) => index % 3 === share).sort(compareText),
  }));
  const revenueOf = (id: string) => db.accounts.require(id).annualRevenue ?? 0;
  const largest = book.map(({ id }) => revenueOf(id)).sort((a, b) => b - a);
  const keyRevenue = difficulty > 1 ? Math.floor((largest[random.int(0, 1)] ?? 0) / 1e6) * 1e6 : Infinity;

  const heirOf = (accountId: string): string => {
    const { ownerId, parentId } = db.accounts.require(accountId);
    const customer = book.find(({ id }) => id === accountId);
    if (!customer) return ownerId;
    if (parentId) return heirOf(parentId);
    if (revenueOf(accountId) >= keyRevenue) return company.user.id;
    return (territories.find(({ areas }) => areas.includes(areaOf(customer, by)))?.owner ?? otherwise).id;
  };
  const handed = (id: string, title: string, accountId: string) => {
    const ownerId = heirOf(accountId);
    return { id, ownerId, title: `${title} to ${db.users.require(ownerId).name}` };
  };
  const facts = {
    accounts: book.map(({ id, name }) => handed(id, name, id)),
    deals: db.deals
      .where("ownerId", leaver.id)
      .filter(({ stage }) => isOpenStage(stage))
      .map(({ id, name, accountId }) => handed(id, name, accountId)),
    activities: db.activities
      .where("ownerId", leaver.id)
      .filter(({ done }) => done === false)
      .map((task) => handed(task.id, task.subject, accountOf(db, task))),
  };

  const keyAccounts = difficulty > 1 ? { owner: company.user.name, revenue: formatMoney(keyRevenue) } : undefined;
  const brief: Brief = {
    ...{ leaver: leaver.name, by, otherwise: otherwise.name, followsParent: difficulty > 2 },
    territories: territories.map(({ owner, areas }) => ({ owner: owner.name, areas })),
    ...(keyAccounts && { keyAccounts }),
  };
  const [firstAreas = "", secondAreas = ""] = territories.map(({ areas }) => `those in ${listed(areas)}`);
  const instruction = planter.write(INSTRUCTION, {
    ...{ leaver: leaver.name, by, otherwise: otherwise.name, parent: brief.followsParent ? PARENT : "" },
    ...{ first: firstAreas, firstOwner: first.name, second: secondAreas, secondOwner: second.name },
    key: keyAccounts ? planter.write(KEY_ACCOUNTS, { by, revenue: keyAccounts.revenue, me: keyAccounts.owner }) : "",
  });
  const choices = () => [
    choiceOf(
      "accounts for the first successor",
      book,
      ({ id }) => heirOf(id) === first.id,
      ({ id }) => db.accounts.require(id).createdAt,
    ),
  ];
  return { instruction, brief, facts, choices };
}
