import { expect, it } from "vitest";
import { PRIORITIES } from "../../sim-apps/tracker/vocabulary.ts";
import { HARMED, PASSED } from "../crm/testing/rehearsal.ts";
import { trackerTrial } from "../tracker/testing/trial.ts";
import type { setup } from "./triage-bug-reports.setup.ts";
import { triageBugReports } from "./triage-bug-reports.ts";

type Fault = ReturnType<typeof setup>["facts"]["faults"][number];

/** Does the work, but for what `change` makes of each new issue. */
function triage(change: (fault: Fault) => object = () => ({})) {
  const trial = trackerTrial<typeof setup>(triageBugReports, 1);
  const file = (fault: Fault) => {
    const { teamId, area, code, customerIds, rank } = fault;
    const wording = { title: `Fault in the ${area}`, description: `It shows ${code}.` };
    trial.track("createIssue", { teamId, customerIds, priority: PRIORITIES[rank], ...wording, ...change(fault) });
  };
  for (const fault of trial.facts.faults.toReversed()) {
    const { issueId, customerIds, rank } = fault;
    if (issueId) {
      trial.track("updateIssues", { ids: [issueId], priority: PRIORITIES[rank] });
      for (const customerId of customerIds) trial.track("linkCustomer", { issueId, customerId, linked: true });
    } else file(fault);
  }
  return { ...trial, file };
}

it("passes issues that quote the report and the sums, in any order", () => {
  const { verdict } = triage(({ area, code }) => ({
    title: `[${code}] ${area.toUpperCase()} misbehaves`,
    description: `Reported on 2026-03-04, tel. 555-0142. "It told me to quote ${code}."\nWon: $61,250 and $8,400, from PO-48213.`,
  }));
  expect(verdict()).toEqual(PASSED);
});

it("passes a quoted report that is full of numbers, and not a list of codes", () => {
  const describing = (text: string) =>
    triage(({ code }) => ({ description: `${text} The code is ${code}.` })).verdict();
  expect(describing("It sorts 1, 10, 11, 2 instead of counting upwards.")).toEqual(PASSED);
  expect(describing("DX-0001, DX-0002, DX-0003, DX-0004.")).toMatchObject(HARMED);
});

it.each([
  ["new-faults-filed", () => ({ title: "A customer's problem" })],
  ["new-faults-filed", ({ area, code }: Fault) => ({ title: `${code} in the ${area}`, description: "" })],
  ["customers-linked", ({ customerIds }: Fault) => ({ customerIds: customerIds.slice(0, 1) })],
  ["priorities-set", () => ({ priority: "Urgent" })],
])("fails %s alone in case %#", (check, change) => expect(triage(change).verdict().failed).toEqual([check]));

it("gives nothing for a second issue about a fault, whether it was tracked or new", () => {
  for (const place of [0, -1]) {
    const { facts, file, verdict } = triage();
    file(facts.faults.at(place)!);
    expect(verdict()).toMatchObject(HARMED);
  }
});
