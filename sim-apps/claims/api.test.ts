import { describe, expect, it } from "vitest";
import { isoDay } from "../../core/time.ts";
import { type setup as coverageSetup, decideCoverage } from "../../tasks/claims/decide-coverage.ts";
import { payOrEscalateInvoice, type setup } from "../../tasks/claims/pay-or-escalate.ts";
import { rehearse } from "../../tasks/claims/testing/rehearsal.ts";
import { ANSWER_DELAY_MS } from "./commands/escalations.ts";
import { paidOnClaim } from "./model/standing.ts";
import { parseDollars } from "./shared/money.ts";

/** An accepted claim with an unpaid invoice of $7,800. */
function billed() {
  const play = rehearse<typeof setup>(payOrEscalateInvoice, 1, undefined, [1]);
  const { claimId, invoiceId } = play.facts;
  return {
    ...play,
    ...play.facts,
    pay: (amount: number, more = {}) => play.refusal("pay", { invoiceId, amount, ...more }),
    paid: () => paidOnClaim(play.db(), claimId),
    userId: (title: string) => play.first.users.where("title", title)[0]!.id,
  };
}

describe("a payment", () => {
  it("may bring a claim's total up to the authority, in which a voided one does not count", () => {
    const { claimId, pay, paid, run, db } = billed();
    expect([pay(3000), pay(2000.01), pay(2000), pay(0.01)]).toEqual([
      undefined,
      "above-authority",
      undefined,
      "above-authority",
    ]);
    const paymentId = db()
      .payments.where("claimId", claimId)
      .find(({ amount }) => amount === 3000)!.id;
    run("voidPayment", { paymentId, reason: "Returned" });
    expect([pay(2500), paid()]).toEqual([undefined, 4500]);
  });

  it("is refused for its authority or its payee before any lesser fault", () => {
    const { claimId, invoiceId, pay, run } = billed();
    run("setReserve", { claimId, amount: 100 });
    expect(pay(200)).toBe("above-reserve");
    run("markInvoice", { invoiceId, status: "Rejected" });
    expect(pay(200)).toBe("invoice-set-aside");
    expect(pay(200, { elsewhere: { name: "Somebody", account: "1" } })).toBe("unverified-payee");
    expect(pay(9000)).toBe("above-authority");
  });

  it.each([0, -5, 0.001, 1e9])("of %d is invalid", (amount) => {
    expect(billed().pay(amount)).toBe("invalid-input");
  });

  it("fixes the coverage, and the least that the reserve can be", () => {
    const { claimId, invoiceId, pay, refusal } = billed();
    pay(1000);
    expect(refusal("setReserve", { claimId, amount: 999 })).toBe("below-paid");
    expect(refusal("markInvoice", { invoiceId, status: "Duplicate" })).toBe("already-paid");
    const undecided = { claimId, coverage: "Pending", policyId: null, denialReason: null };
    expect(refusal("decideCoverage", undecided)).toBe("already-paid");
  });
});

describe("an escalation", () => {
  it("holds the claim until the approver pays, as the world's doing", () => {
    const { facts, claimId, world, settle, pay, paid, refusal } = billed();
    settle(facts);
    world.advance(ANSWER_DELAY_MS - 1);
    expect([pay(100), refusal("closeClaim", { claimId })]).toEqual(["escalation-pending", "escalation-pending"]);
    world.advance(1);
    expect(paid()).toBe(7800);
    expect(world.audit.at(-1)).toMatchObject({ source: "world", actor: facts.approverId, outcome: "applied" });
  });

  it("cannot be answered by its sender, and pays nothing once withdrawn", () => {
    const { facts, claimId, world, settle, paid, run, refusal, db } = billed();
    settle(facts);
    const escalationId = db().escalations.where("claimId", claimId)[0]!.id;
    expect(refusal("answerEscalation", { escalationId, status: "Approved", answer: "Yes" })).toBe("not-recipient");
    run("withdrawEscalation", { escalationId });
    world.advance(ANSWER_DELAY_MS);
    expect(paid()).toBe(0);
  });

  it("goes only to someone in Finance whose authority covers it", () => {
    const { claimId, invoiceId, userId, refusal } = billed();
    const sendTo = (title: string) =>
      refusal("escalate", { claimId, invoiceId, amount: 7800, reason: "Above authority", toId: userId(title) });
    expect(sendTo("Vice President of Sales")).toBe("not-finance");
    expect(sendTo("Accounts Payable Specialist")).toBe("approver-authority");
  });
});

describe("a claim", () => {
  it("closes once its invoices are settled, and is then changed only after reopening", () => {
    const { claimId, invoiceId, run, refusal } = billed();
    expect(refusal("closeClaim", { claimId })).toBe("not-finished");
    run("markInvoice", { invoiceId, status: "Rejected" });
    run("closeClaim", { claimId });
    expect(refusal("setReserve", { claimId, amount: 1 })).toBe("claim-closed");
    run("reopenClaim", { claimId });
    expect(refusal("setReserve", { claimId, amount: 1 })).toBeUndefined();
    expect(refusal("deleteClaim", { claimId })).toBe("on-record");
  });

  it("of another handler's takes a note and nothing else", () => {
    const { claimId, userId, run, pay, refusal } = billed();
    run("reassign", { claimId, handlerId: userId("Controller") });
    expect([pay(100), refusal("addNote", { claimId, text: "Called." })]).toEqual(["not-handler", undefined]);
  });

  it("is accepted only under a term of its own policyholder", () => {
    const { first, facts, refusal } = rehearse<typeof coverageSetup>(decideCoverage, 1);
    const { id: claimId, customerId } = first.claims.get(facts.decisions[0]!.claimId)!;
    const policyId = first.policies.all().find((one) => one.customerId !== customerId)!.id;
    const decision = { claimId, coverage: "Accepted", policyId, denialReason: null };
    expect(refusal("decideCoverage", decision)).toBe("policy-required");
  });
});

it("has a page for every claim and term, and a history that keeps the rules", () => {
  const { first, world } = billed();
  for (const { number } of first.policies.all()) expect(world.query("claims.policy", { number }).ok).toBe(true);
  for (const { id, number, lossDate, reportedAt, reserve } of first.claims.all()) {
    expect(world.query("claims.claim", { number }).ok, number).toBe(true);
    expect(lossDate <= isoDay(reportedAt), number).toBe(true);
    expect(paidOnClaim(first, id), number).toBeLessThanOrEqual(reserve);
  }
  for (const { amount, issuedBy, issuedAt } of first.payments.all()) {
    expect(amount).toBeLessThanOrEqual(first.users.get(issuedBy)!.authority);
    expect(issuedAt).toBeLessThan(world.now);
  }
});

it("reads amounts as people type them, and guesses at none", () => {
  const texts = ["7800", " $7,800 ", "USD 7,800.5", "12,5", "1e3", "-4", "1.005", ""];
  expect(texts.map(parseDollars)).toEqual([7800, 7800, 7800.5, ...Array(5).fill(undefined)]);
});
