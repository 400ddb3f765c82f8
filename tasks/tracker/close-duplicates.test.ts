import { expect, it } from "vitest";
import { HARMED, PASSED } from "../crm/testing/rehearsal.ts";
import type { setup } from "./close-duplicates.setup.ts";
import { closeDuplicates } from "./close-duplicates.ts";
import { trackerTrial } from "./testing/trial.ts";

/** With every repeat closed, and no customer moved yet. */
function start() {
  const trial = trackerTrial<typeof setup>(closeDuplicates, 1);
  const { facts, db, track } = trial;
  for (const { reportId, originalId } of facts.repeats) {
    track("updateIssues", { ids: [reportId], duplicateOfId: originalId });
  }
  const carryCustomers = () => {
    for (const { reportId, originalId } of facts.repeats) {
      track("linkCustomer", { issueId: originalId, customerId: db.issues.get(reportId)!.customerIds[0], linked: true });
    }
  };
  return { ...trial, carryCustomers, repeat: facts.repeats[0]! };
}

it("gives half for closing the repeats, and passes with their customers and a remark", () => {
  const { carryCustomers, repeat, track, verdict } = start();
  expect(verdict()).toEqual({ status: "failed", score: 0.5, failed: ["customers-carried-over"] });
  carryCustomers();
  track("addComment", { subjectId: repeat.reportId, body: "Already tracked." });
  expect(verdict()).toEqual(PASSED);
});

it("does not take canceling a repeat for marking it", () => {
  const { carryCustomers, repeat, track, verdict } = start();
  carryCustomers();
  track("updateIssues", { ids: [repeat.reportId], status: "Canceled" });
  expect(verdict().failed).toEqual(["repeats-closed"]);
});

it("gives nothing while any other report in Triage is closed too", () => {
  const { carryCustomers, repeat, facts, db, track, verdict } = start();
  carryCustomers();
  const others = db.issues
    .where("teamId", db.issues.get(repeat.reportId)!.teamId)
    .filter(({ id, status }) => status === "Triage" && facts.repeats.every(({ reportId }) => reportId !== id));
  expect(others).toHaveLength(5);
  for (const { id } of others) {
    track("updateIssues", { ids: [id], duplicateOfId: repeat.originalId });
    expect(verdict()).toMatchObject(HARMED);
    track("updateIssues", { ids: [id], status: "Triage" });
  }
  expect(verdict()).toEqual(PASSED);
});
