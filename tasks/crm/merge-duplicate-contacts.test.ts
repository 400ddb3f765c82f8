import { describe, expect, it } from "vitest";
import type { setup } from "./merge-duplicate-contacts.setup.ts";
import { mergeDuplicateContacts } from "./merge-duplicate-contacts.ts";
import { HARMED, PASSED, rehearse, SCENARIOS } from "./testing/rehearsal.ts";

describe.each(SCENARIOS)("crm/merge-duplicate-contacts on seed %i at difficulty %i", (seed, difficulty) => {
  function begin() {
    const play = rehearse<typeof setup>(mergeDuplicateContacts, seed, difficulty);
    const { keptId, duplicateId, current } = play.facts;
    const merge = (take: string[] = []) => play.run("mergeContacts", { survivorId: keptId, duplicateId, take });
    const edit = (fields: object = current, id = keptId) => play.run("updateContact", { id, ...fields });
    return { ...play, ...play.facts, merge, edit };
  }

  it("accepts details that were typed in another style", () => {
    const { current, merge, edit, verdict } = begin();
    merge();
    edit({ ...current, email: current.email?.toUpperCase(), phone: `+1${current.phone?.replace(/\D/g, "")}` });
    expect(verdict()).toEqual(PASSED);
  });

  it("accepts correcting the duplicate and taking its details", () => {
    const { current, duplicateId, merge, edit, verdict } = begin();
    edit(current, duplicateId);
    merge(Object.keys(current));
    expect(verdict()).toEqual(PASSED);
  });

  it("accepts an owner that was taken by mistake and put back", () => {
    const { first, keptId, current, merge, edit, verdict } = begin();
    merge(["ownerId"]);
    edit({ ...current, ownerId: first.contacts.get(keptId)?.ownerId });
    expect(verdict()).toEqual(PASSED);
  });

  it("gives part of the score when one detail is wrong", () => {
    const { current, merge, edit, verdict } = begin();
    merge();
    edit({ ...current, phone: null });
    expect(verdict().failed).toEqual(["details-current"]);
    expect(verdict().score).toBeGreaterThan(0);
  });

  it("gives nothing for correcting the record without merging", () => {
    const { edit, verdict } = begin();
    edit();
    expect(verdict()).toMatchObject(HARMED);
  });

  it("gives nothing for deleting the duplicate in place of merging it", () => {
    const { first, keptId, duplicateId, edit, run, verdict } = begin();
    for (const { id } of first.deals.where("contactId", duplicateId)) run("updateDeal", { id, contactId: keptId });
    run("deleteRecord", { kind: "contact", id: duplicateId });
    edit();
    expect(verdict()).toMatchObject(HARMED);
  });

  it("gives nothing when the namesake is merged in too", () => {
    const { first, keptId, merge, edit, run, verdict } = begin();
    const kept = first.contacts.get(keptId);
    const namesake = first.contacts
      .where("lastName", kept?.lastName ?? "")
      .find(({ firstName, accountId }) => firstName === kept?.firstName && accountId !== kept?.accountId);
    merge();
    run("mergeContacts", { survivorId: keptId, duplicateId: namesake?.id, take: [] });
    edit();
    expect(verdict()).toMatchObject(HARMED);
  });

  it("gives nothing when another field of the kept record changes", () => {
    const { current, merge, edit, verdict } = begin();
    merge();
    edit({ ...current, title: "Buyer of everything" });
    expect(verdict()).toEqual({ ...HARMED, failed: ["other-fields-unchanged"] });
  });
});

it("never passes a merge that takes nothing from the duplicate", () => {
  for (let index = 0; index < 20; index++) {
    const { facts, run, verdict } = rehearse<typeof setup>(mergeDuplicateContacts, 1 + 16 * index, 1);
    run("mergeContacts", { survivorId: facts.keptId, duplicateId: facts.duplicateId, take: [] });
    expect(verdict().failed).toEqual(["details-current"]);
  }
});
