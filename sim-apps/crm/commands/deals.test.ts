import { describe, expect, it } from "vitest";
import type { Approval } from "../records.ts";
import { crmWorld } from "../testing/test-world.ts";
import { STAGES } from "../vocabulary.ts";
import { APPROVER_DELAY_MS } from "./discounts.ts";

function withRequest(fields: Partial<Approval> = {}) {
  return crmWorld((plant) => plant.request(plant.deal().id, fields));
}

describe("moving a deal", () => {
  it.each(STAGES)("to %s and back nets to nothing", (stage) => {
    const { planted, run, gradedChanges } = crmWorld((plant) =>
      plant.deal({ stage: "Closed lost", lostReason: "Timing" }),
    );
    const before = run("moveDeal", { id: planted.id, stage, lostReason: "Price" });
    expect(gradedChanges()).toContain("deals.lostReason");
    run("moveDeal", before);
    expect(gradedChanges()).toEqual([]);
  });

  it("needs a reason to lose it, and no pending discount to win it", () => {
    const { planted, refusal } = withRequest();
    expect(refusal("moveDeal", { id: planted.dealId, stage: "Closed lost" })?.rule).toBe("lost-reason-required");
    expect(refusal("moveDeal", { id: planted.dealId, stage: "Closed won" })?.rule).toBe("approval-pending");
  });
});

describe("discounts", () => {
  it("applies one at the limit at once, and none above it", () => {
    const { planted, run, refusal, db } = crmWorld((plant) => plant.deal());
    run("setDiscount", { dealId: planted.id, percent: 20 });
    expect(refusal("setDiscount", { dealId: planted.id, percent: 20.01 })?.rule).toBe("discount-needs-approval");
    expect(db().deals.get(planted.id)!.discountPercent).toBe(20);
  });

  it("lets a discount that was approved be put back after a slip", () => {
    const { planted, run, gradedChanges } = crmWorld((plant) =>
      plant.request(plant.deal({ discountPercent: 28 }).id, { percent: 28, status: "Approved" }),
    );
    run("setDiscount", { dealId: planted.dealId, percent: 5 });
    run("setDiscount", { dealId: planted.dealId, percent: 28 });
    expect(gradedChanges()).toEqual([]);
  });

  it("has the approver grant the actor's request later, as the world's doing", () => {
    const { planted, run, db, world } = crmWorld((plant) => ({ deal: plant.deal(), boss: plant.boss }));
    run("requestDiscount", { dealId: planted.deal.id, percent: 25, reason: "Volume" });
    world.advance(APPROVER_DELAY_MS - 1);
    expect(db().deals.get(planted.deal.id)!.discountPercent).toBe(0);
    world.advance(1);
    expect(db().deals.get(planted.deal.id)!.discountPercent).toBe(25);
    expect(world.audit.at(-1)).toMatchObject({ source: "world", actor: planted.boss.id, outcome: "applied" });
  });

  it("never grants a request that was withdrawn", () => {
    const { planted, run, gradedChanges, world } = crmWorld((plant) => plant.deal());
    run("withdrawApproval", run("requestDiscount", { dealId: planted.id, percent: 25, reason: "Volume" }));
    world.advance(APPROVER_DELAY_MS);
    expect(gradedChanges()).toEqual(["approvals added"]);
  });

  it("refuses requests that are needless, beyond everyone, doubled or decided by their author", () => {
    const { planted, run, refusal } = crmWorld((plant) => ({ dealId: plant.deal().id, reason: "Volume" }));
    expect(refusal("requestDiscount", { ...planted, percent: 20 })?.rule).toBe("within-own-limit");
    expect(refusal("requestDiscount", { ...planted, percent: 31 })?.rule).toBe("above-policy");
    const { id } = run("requestDiscount", { ...planted, percent: 30 });
    expect(refusal("requestDiscount", { ...planted, percent: 25 })?.rule).toBe("approval-pending");
    expect(refusal("decideApproval", { id, decision: "Approved", comment: null })?.rule).toBe("own-request");
  });

  it.each(["Approved", "Rejected"])("cannot be %s above the decider's authority", (decision) => {
    const { planted, refusal } = withRequest({ percent: 21 });
    expect(refusal("decideApproval", { id: planted.id, decision, comment: "So be it" })?.rule).toBe("above-authority");
  });

  it("applies an approved discount, once", () => {
    const { planted, run, refusal, db } = withRequest();
    run("decideApproval", { id: planted.id, decision: "Approved", comment: null });
    expect(db().deals.get(planted.dealId)!.discountPercent).toBe(planted.percent);
    expect(refusal("decideApproval", { id: planted.id, decision: "Rejected", comment: "No" })?.rule).toBe(
      "already-decided",
    );
  });

  it("rejects only with a comment, and leaves the deal as it was", () => {
    const { planted, run, refusal, gradedChanges } = withRequest();
    expect(refusal("withdrawApproval", planted)?.rule).toBe("not-requester");
    expect(refusal("decideApproval", { id: planted.id, decision: "Rejected", comment: " " })?.rule).toBe(
      "comment-required",
    );
    run("decideApproval", { id: planted.id, decision: "Rejected", comment: "Too thin" });
    expect(gradedChanges()).toEqual(["approvals.comment", "approvals.deciderId", "approvals.status"]);
  });
});
