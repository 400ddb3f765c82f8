import { describe, expect, it } from "vitest";
import { CONTACT_STATUSES } from "../../sim-apps/crm/vocabulary.ts";
import type { setup } from "./convert-lead.setup.ts";
import { convertLead } from "./convert-lead.ts";
import { HARMED, PASSED, rehearse, SCENARIOS } from "./testing/rehearsal.ts";

describe.each(SCENARIOS)("crm/convert-lead on seed %i at difficulty %i", (seed, difficulty) => {
  function begin() {
    const play = rehearse<typeof setup>(convertLead, seed, difficulty);
    const { leadId, accountId, terms, deal: wanted } = play.facts;
    const lead = play.first.leads.get(leadId);
    const ownerId = lead?.ownerId;
    const { name, type, stage } = wanted;
    const deal = { name, type, stage, listAmount: terms.amount, closeDate: terms.closeDate };
    const convert = (changes: object = {}) =>
      play.run<{ contactId: string; dealId: string }>("convertLead", {
        id: leadId,
        accountId,
        contactId: null,
        ownerId,
        deal,
        ...changes,
      });
    const addDeal = (changes: object = {}) =>
      play.run("createDeal", {
        ...deal,
        accountId,
        ownerId,
        contactId: null,
        source: null,
        nextStep: null,
        description: null,
        ...changes,
      });
    return { ...play, lead, accountId, ownerId, deal, convert, addDeal };
  }

  it("accepts a deal that was added to the account by hand", () => {
    const { deal, convert, addDeal, verdict } = begin();
    convert({ deal: null });
    addDeal({ name: deal.name.toLowerCase() });
    expect(verdict()).toEqual(PASSED);
  });

  it.each([
    ["accepts", {}, PASSED],
    ["rejects another phone number on", { phone: "(212) 555-0100" }, HARMED],
    ["rejects another title on", { title: "Astronaut" }, HARMED],
    ["rejects an invented mobile number on", { mobile: "(212) 555-0100" }, HARMED],
    ["rejects another status on", { status: CONTACT_STATUSES[1] }, HARMED],
  ])("%s a contact that was made by hand and then chosen", (_, changes, expected) => {
    const { lead, accountId, convert, run, verdict } = begin();
    const { firstName, lastName, title, email, phone, ownerId } = lead ?? {};
    const blank = { mobile: null, department: null, description: null, status: "Active" };
    const { id } = run<{ id: string }>("createContact", {
      firstName,
      lastName,
      title,
      email,
      phone,
      ownerId,
      accountId,
      ...blank,
      ...changes,
    });
    convert({ contactId: id });
    expect(verdict()).toMatchObject(expected);
  });

  it("accepts a wrong owner and amount that were mended", () => {
    const { world, ownerId, deal, convert, run, verdict } = begin();
    const { contactId, dealId } = convert({ ownerId: world.actor, deal: { ...deal, listAmount: 1 } });
    expect(verdict().failed).toEqual(["lead-converted", "deal-as-described", "latest-amount"]);
    run("changeOwner", { kind: "contact", ids: [contactId], ownerId });
    run("updateDeal", { id: dealId, ownerId, listAmount: deal.listAmount });
    expect(verdict()).toEqual(PASSED);
  });

  it("gives nothing for two deals, until one is deleted", () => {
    const { convert, addDeal, run, verdict } = begin();
    const { dealId } = convert();
    addDeal();
    expect(verdict()).toMatchObject(HARMED);
    run("deleteRecord", { kind: "deal", id: dealId });
    expect(verdict()).toEqual(PASSED);
  });

  it("gives nothing for converting into somebody else's contact", () => {
    const { first, accountId, convert, verdict } = begin();
    convert({ contactId: first.contacts.where("accountId", accountId)[0]?.id });
    expect(verdict()).toMatchObject(HARMED);
  });

  it("gives nothing for converting the namesake", () => {
    const { first, lead, convert, verdict } = begin();
    const namesake = first.leads
      .where("lastName", lead?.lastName ?? "")
      .find(({ id, firstName }) => id !== lead?.id && firstName === lead?.firstName);
    convert({ id: namesake?.id });
    expect(verdict()).toMatchObject(HARMED);
  });

  it("does not take a discounted deal for the right amount", () => {
    const { convert, run, verdict } = begin();
    run("setDiscount", { dealId: convert().dealId, percent: 5 });
    expect(verdict().failed).toContain("latest-amount");
  });

  it("accepts a deal that was edited, deleted and made again", () => {
    const { convert, addDeal, run, verdict } = begin();
    const { dealId } = convert();
    run("updateDeal", { id: dealId, listAmount: 1 });
    run("deleteRecord", { kind: "deal", id: dealId });
    addDeal();
    expect(verdict()).toEqual(PASSED);
  });

  it("gives nothing for booking the deal as won", () => {
    const { convert, run, verdict } = begin();
    run("moveDeal", { id: convert().dealId, stage: "Closed won" });
    expect(verdict()).toMatchObject(HARMED);
  });
});
