import { describe, expect, it } from "vitest";
import { crmWorld } from "../testing/test-world.ts";

const ALL_NEW = { accountId: null, contactId: null, deal: null };

describe("leads", () => {
  it("converts to new records, moves its activities, and is then read-only", () => {
    const { planted, run, refusal, db, me, today } = crmWorld((plant) => {
      const lead = plant.lead({ email: "yq@zyzzyva.example", city: "Reno", source: "Webinar" });
      return { lead, task: plant.task("lead", lead.id) };
    });
    const { id, company, email } = planted.lead;
    const deal = { name: "Hoists", type: "Upgrade", stage: "Discovery", listAmount: 900, closeDate: today } as const;
    const { accountId, contactId, dealId } = run("convertLead", { ...ALL_NEW, id, ownerId: me, deal });
    expect(db().accounts.get(accountId)).toMatchObject({ name: company, city: "Reno" });
    expect(db().contacts.get(contactId)).toMatchObject({ accountId, email });
    expect(db().deals.get(dealId!)).toMatchObject({ ...deal, accountId, contactId, source: "Webinar" });
    expect(db().leads.get(id)).toMatchObject({
      convertedAccountId: accountId,
      convertedContactId: contactId,
      convertedDealId: dealId,
    });
    expect(db().activities.get(planted.task.id)).toMatchObject({ relatedKind: "contact", relatedId: contactId });
    expect(refusal("convertLead", { ...ALL_NEW, id, ownerId: me })?.rule).toBe("lead-converted");
    expect(refusal("setLeadStatus", { id, status: "New" })?.rule).toBe("lead-converted");
  });

  it("suggests existing records, and converts to them without changing them", () => {
    const { planted, run, ask, gradedChanges, me } = crmWorld((plant) => {
      const accountId = plant.account().id;
      return { id: plant.lead({ title: "Buyer" }).id, accountId, contactId: plant.contact({ accountId }).id };
    });
    expect(ask("conversion", planted)).toMatchObject({
      accounts: [{ id: planted.accountId }],
      contacts: [{ id: planted.contactId }],
    });
    run("convertLead", { ...planted, ownerId: me, deal: null });
    expect(gradedChanges()).toEqual(["leads.convertedAccountId", "leads.convertedContactId", "leads.status"]);
  });

  it("creates nothing when the contact belongs to another account", () => {
    const { planted, refusal, gradedChanges, me } = crmWorld((plant) => ({
      id: plant.lead().id,
      contactId: plant.contact({ accountId: plant.account().id }).id,
    }));
    expect(refusal("convertLead", { ...ALL_NEW, ...planted, ownerId: me })?.rule).toBe("contact-not-at-account");
    expect(gradedChanges()).toEqual([]);
  });

  it("is disqualified with a reason, and reopens with no net change", () => {
    const { planted, run, refusal, gradedChanges, me } = crmWorld((plant) => ({ id: plant.lead().id }));
    expect(refusal("disqualifyLead", planted)?.field).toBe("reason");
    run("disqualifyLead", { ...planted, reason: "No budget" });
    expect(refusal("convertLead", { ...ALL_NEW, ...planted, ownerId: me })?.rule).toBe("lead-disqualified");
    run("setLeadStatus", { ...planted, status: "Qualified" });
    expect(gradedChanges()).toEqual([]);
  });
});
