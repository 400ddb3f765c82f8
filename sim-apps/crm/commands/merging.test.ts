import { describe, expect, it } from "vitest";
import { crmWorld } from "../testing/test-world.ts";

describe("merging", () => {
  it("takes the chosen fields and moves everything related to the surviving account", () => {
    const { planted, run, db, gradedChanges } = crmWorld((plant) => {
      const duplicateId = plant.account({ city: "Reno", phone: "775 555 0100" }).id;
      plant.contact({ accountId: duplicateId });
      plant.deal({ accountId: duplicateId });
      plant.task("account", duplicateId);
      plant.account({ parentId: duplicateId });
      plant.lead({ status: "Converted", convertedAccountId: duplicateId });
      return { duplicateId, survivorId: plant.account({ city: "Tulsa" }).id };
    });
    run("mergeAccounts", { ...planted, take: ["phone"] });
    expect(db().accounts.get(planted.survivorId)).toMatchObject({ city: "Tulsa", phone: "775 555 0100" });
    expect(gradedChanges()).toEqual([
      "accounts removed",
      "accounts.parentId",
      "accounts.phone",
      "activities.relatedId",
      "contacts.accountId",
      "deals.accountId",
      "leads.convertedAccountId",
    ]);
  });

  it("moves a contact's deals, activities and source leads", () => {
    const { planted, run, gradedChanges } = crmWorld((plant) => {
      const duplicateId = plant.contact().id;
      plant.deal({ contactId: duplicateId });
      plant.task("contact", duplicateId);
      plant.lead({ status: "Converted", convertedContactId: duplicateId });
      return { duplicateId, survivorId: plant.contact().id };
    });
    run("mergeContacts", { ...planted, take: [] });
    expect(gradedChanges()).toEqual([
      "activities.relatedId",
      "contacts removed",
      "deals.contactId",
      "leads.convertedContactId",
    ]);
  });

  it.each([
    ["child", []],
    ["child", ["parentId"]],
    ["parent", []],
    ["parent", ["parentId"]],
  ])("of a parent and its child into the %s, taking %j, leaves it under the grandparent", (kept, take) => {
    const { planted, run, db } = crmWorld((plant) => {
      const parent = plant.account({ parentId: plant.account().id });
      return { parent, child: plant.account({ parentId: parent.id }) };
    });
    const { parent, child } = planted;
    const [survivor, duplicate] = kept === "child" ? [child, parent] : [parent, child];
    run("mergeAccounts", { survivorId: survivor.id, duplicateId: duplicate.id, take });
    expect(db().accounts.get(survivor.id)!.parentId).toBe(parent.parentId);
  });

  it("refuses to merge a record with itself", () => {
    const { planted, refusal } = crmWorld((plant) => plant.contact().id);
    expect(refusal("mergeContacts", { survivorId: planted, duplicateId: planted, take: [] })?.rule).toBe("same-record");
  });
});
