import { isoDay } from "../../../core/time.ts";
import type { Writing } from "../model/context.ts";
import type { Account, Activity, Approval, Contact, Deal, Lead, User } from "../records.ts";

function blanks<const Key extends string>(...keys: Key[]) {
  return Object.fromEntries(keys.map((key) => [key, null])) as Record<Key, null>;
}

/**
 * Adds plain records for a test. It also sets up a chain of authority that no seed changes:
 * a rep with 10%, under the actor with 20%, under a boss with 30%.
 */
export function planterFor(db: Writing["db"], actor: string, now: number) {
  const user = (name: string, fields: Partial<User>) =>
    db.users.insert({
      name,
      email: "someone@test.example",
      title: "Sales",
      managerId: actor,
      discountLimit: 10,
      active: true,
      ...fields,
    });
  const boss = user("Bea Overstreet", { managerId: null, discountLimit: 30 });
  const rep = user("Remy Undercliff", {});
  const leaver = user("Lee Bygone", { active: false });
  db.users.update(actor, { managerId: boss.id, discountLimit: 20 });

  const owned = { ownerId: actor, createdAt: now, updatedAt: now };
  const person = { firstName: "Ysolde", lastName: "Quibble", ...blanks("title", "email", "phone", "description") };
  const company = blanks("website", "industry", "city", "region", "country");
  const account = (fields: Partial<Account> = {}) =>
    db.accounts.insert({
      name: "Zyzzyva Freight",
      type: "Customer",
      ...company,
      ...blanks("parentId", "phone", "street", "postalCode", "employees", "annualRevenue", "description"),
      ...owned,
      ...fields,
    });
  return {
    boss,
    rep,
    leaver,
    account,
    contact: (fields: Partial<Contact> = {}) =>
      db.contacts.insert({
        ...person,
        ...blanks("mobile", "department", "accountId"),
        status: "Active",
        ...owned,
        ...fields,
      }),
    lead: (fields: Partial<Lead> = {}) =>
      db.leads.insert({
        ...person,
        ...company,
        company: "Zyzzyva Freight, Inc.",
        status: "Qualified",
        ...blanks(
          "source",
          "rating",
          "disqualifyReason",
          "convertedAccountId",
          "convertedContactId",
          "convertedDealId",
        ),
        ...owned,
        ...fields,
      }),
    deal: (fields: Partial<Deal> = {}) =>
      db.deals.insert({
        name: "Zyzzyva hoists",
        accountId: fields.accountId ?? account().id,
        type: "New equipment",
        stage: "Proposal",
        listAmount: 80_000,
        discountPercent: 0,
        closeDate: isoDay(now),
        ...blanks("contactId", "source", "nextStep", "description", "lostReason"),
        ...owned,
        ...fields,
      }),
    task: (relatedKind: Activity["relatedKind"], relatedId: string, fields: Partial<Activity> = {}) =>
      db.activities.insert({
        kind: "Task",
        subject: "Send the Zyzzyva quote",
        body: null,
        relatedKind,
        relatedId,
        date: isoDay(now),
        done: false,
        priority: "Normal",
        ...owned,
        ...fields,
      }),
    request: (dealId: string, fields: Partial<Approval> = {}) =>
      db.approvals.insert({
        dealId,
        requesterId: rep.id,
        approverId: actor,
        percent: 15,
        reason: "A rival has quoted lower.",
        status: "Pending",
        requestedAt: now,
        ...blanks("deciderId", "decidedAt", "comment"),
        ...fields,
      }),
  };
}

export type Planter = ReturnType<typeof planterFor>;
