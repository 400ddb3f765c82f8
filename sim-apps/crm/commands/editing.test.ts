import { describe, expect, it } from "vitest";
import { crmWorld } from "../testing/test-world.ts";

describe("editing", () => {
  it("writes only what changed, and records who changed it from what to what", () => {
    const { planted, run, ask, gradedChanges, db, me } = crmWorld((plant) =>
      plant.account({ phone: "ask reception", city: "Reno" }),
    );
    run("updateAccount", { id: planted.id, city: " Tulsa ", name: planted.name });
    expect(gradedChanges()).toEqual(["accounts.city"]);
    expect(ask("account", planted).history).toMatchObject([
      { label: "City", from: "Reno", to: "Tulsa", user: db().users.get(me)!.name },
    ]);
  });

  it("nets to nothing when a slip is mended", () => {
    const { planted, run, gradedChanges, world } = crmWorld((plant) => plant.contact());
    run("updateContact", { id: planted.id, title: "Buyer" });
    world.advance(5000);
    run("updateContact", { id: planted.id, title: "  " });
    expect(gradedChanges()).toEqual([]);
  });

  it.each([
    ["name", " "],
    ["name", "x".repeat(201)],
    ["website", "not a site"],
    ["phone", "12"],
    ["employees", 1.5],
    ["annualRevenue", -1],
    ["annualRevenue", 0.001],
    ["industry", "Piracy"],
    ["parentId", "nowhere"],
    ["ownerId", "nobody"],
  ])("refuses a bad %s at that field", (field, value) => {
    const { planted, refusal, gradedChanges } = crmWorld((plant) => plant.account());
    expect(refusal("updateAccount", { id: planted.id, [field]: value })?.field).toBe(field);
    expect(gradedChanges()).toEqual([]);
  });

  it("keeps an account from going under its own child", () => {
    const { planted, refusal } = crmWorld((plant) => plant.account({ parentId: plant.account().id }));
    expect(refusal("updateAccount", { id: planted.parentId, parentId: planted.id })?.rule).toBe("parent-cycle");
  });

  it("takes a deal's contact only from its account", () => {
    const { planted, refusal } = crmWorld((plant) => ({ deal: plant.deal(), stranger: plant.contact() }));
    expect(refusal("updateDeal", { id: planted.deal.id, contactId: planted.stranger.id })?.rule).toBe(
      "contact-not-at-account",
    );
  });

  it("offers no way round the rules for stages and discounts", () => {
    const { planted, refusal, gradedChanges } = crmWorld((plant) => plant.deal());
    refusal("updateDeal", { id: planted.id, stage: "Closed won", discountPercent: 90 });
    expect(gradedChanges()).toEqual([]);
  });
});

describe("owners", () => {
  it("changes the chosen records and none that are related", () => {
    const { planted, run, gradedChanges } = crmWorld((plant) => ({
      rep: plant.rep,
      ids: [plant.deal().accountId, plant.account().id],
    }));
    expect(run("changeOwner", { kind: "account", ids: planted.ids, ownerId: planted.rep.id })).toEqual({ changed: 2 });
    expect(gradedChanges()).toEqual(["accounts.ownerId", "accounts.ownerId"]);
  });

  it("gives someone who has left nothing new, but takes back a slip that removed their record", () => {
    const { planted, run, refusal, gradedChanges, me } = crmWorld((plant) => ({
      mine: plant.account(),
      stale: plant.account({ ownerId: plant.leaver.id }),
    }));
    const { ownerId } = planted.stale;
    expect(refusal("changeOwner", { kind: "account", ids: [planted.mine.id], ownerId })?.rule).toBe("inactive-owner");
    run("changeOwner", { kind: "account", ids: [planted.stale.id], ownerId: me });
    run("changeOwner", { kind: "account", ids: [planted.stale.id], ownerId });
    expect(gradedChanges()).toEqual([]);
  });
});

describe("activities", () => {
  it("completes and reopens a task with no net change", () => {
    const { planted, run, gradedChanges } = crmWorld((plant) => plant.task("account", plant.account().id));
    run("setTaskDone", { id: planted.id, done: true });
    expect(gradedChanges()).toEqual(["activities.done"]);
    run("setTaskDone", { id: planted.id, done: false });
    expect(gradedChanges()).toEqual([]);
  });

  it("shows a deal's call on its account, and refuses one dated after today", () => {
    const { planted, run, ask, refusal, me, today } = crmWorld((plant) => plant.deal());
    const call = {
      kind: "Call",
      subject: "Pricing",
      relatedId: planted.id,
      ownerId: me,
      body: null,
      date: today,
    } as const;
    const { id } = run("createActivity", call);
    expect(ask("account", { id: planted.accountId }).timeline).toMatchObject([{ id, status: null, priority: null }]);
    expect(refusal("createActivity", { ...call, date: "2099-01-01" })?.rule).toBe("logged-in-future");
    expect(refusal("setTaskDone", { id, done: true })?.rule).toBe("not-a-task");
  });
});

describe("deleting", () => {
  it("keeps records that others depend on", () => {
    const { planted, refusal } = crmWorld((plant) => {
      const deal = plant.deal({ contactId: plant.contact().id });
      plant.request(deal.id);
      return { deal, won: plant.deal({ stage: "Closed won" }), lead: plant.lead({ status: "Converted" }) };
    });
    const ruleFor = (kind: string, id: string | null) => refusal("deleteRecord", { kind, id })?.rule;
    expect(ruleFor("account", planted.deal.accountId)).toBe("has-dependants");
    expect(ruleFor("contact", planted.deal.contactId)).toBe("has-dependants");
    expect(ruleFor("deal", planted.deal.id)).toBe("approval-pending");
    expect(ruleFor("deal", planted.won.id)).toBe("deal-won");
    expect(ruleFor("lead", planted.lead.id)).toBe("lead-converted");
  });

  it("does what its preview says", () => {
    const { planted, run, ask, gradedChanges } = crmWorld((plant) => {
      const { id } = plant.contact();
      plant.task("contact", id);
      plant.deal({ stage: "Closed won", contactId: id });
      return { kind: "contact", id } as const;
    });
    expect(ask("deletion", planted).effects).toEqual([
      "1 activity will be deleted with it.",
      "It will be unlinked from 1 closed deal.",
    ]);
    run("deleteRecord", planted);
    expect(gradedChanges()).toEqual(["activities removed", "contacts removed", "deals.contactId"]);
  });
});
