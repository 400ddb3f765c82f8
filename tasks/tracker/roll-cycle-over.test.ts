import { expect, it } from "vitest";
import { HARMED, PASSED } from "../crm/testing/rehearsal.ts";
import { divide } from "./roll-cycle-over.plan.ts";
import type { setup } from "./roll-cycle-over.setup.ts";
import { rollCycleOver } from "./roll-cycle-over.ts";
import { trackerTrial } from "./testing/trial.ts";

function rolledOver() {
  const trial = trackerTrial<typeof setup>(rollCycleOver, 1);
  const { carried, dropped, unsized, nextId, labelId } = trial.facts;
  const update = (issues: readonly { id: string }[], change: object) =>
    trial.track("updateIssues", { ids: issues.map(({ id }) => id), ...change });
  update(dropped, { status: "Backlog", cycleId: null });
  update(carried, { cycleId: nextId, addLabelId: labelId });
  for (const issue of unsized) update([issue], { estimate: issue.estimate });
  return { ...trial, ...trial.facts, update };
}

it("takes issues by priority and then number, and skips or stops at one that is too large", () => {
  const issues = [
    { key: "POR-1000", priority: "High", estimate: 5 },
    { key: "POR-12", priority: "Low", estimate: 1 },
    { key: "POR-999", priority: "High", estimate: 5 },
  ];
  const carried = (skips: boolean) => divide(issues, 6, skips).carried.map(({ key }) => key);
  expect(carried(true)).toEqual(["POR-999", "POR-12"]);
  expect(carried(false)).toEqual(["POR-999"]);
});

it("passes the work in any order, and gives nothing for one issue too many", () => {
  const { dropped, nextId, update, verdict } = rolledOver();
  expect(verdict()).toEqual(PASSED);
  update(dropped.slice(0, 1), { cycleId: nextId });
  expect(verdict()).toMatchObject(HARMED);
});

it("gives nothing for making room by shrinking an estimate", () => {
  const { carried, unsized, update, verdict } = rolledOver();
  const large = carried.find(({ id, estimate }) => estimate > 1 && unsized.every((one) => one.id !== id))!;
  update([large], { estimate: 1 });
  expect(verdict()).toMatchObject(HARMED);
});

it("misses a label, and a status", () => {
  const { carried, dropped, labelId, update, verdict } = rolledOver();
  update(carried.slice(0, 1), { removeLabelId: labelId });
  update(dropped.slice(0, 1), { status: "Canceled" });
  expect(verdict().failed).toEqual(["carried-over", "rest-in-backlog"]);
});
