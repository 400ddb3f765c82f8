import { sameJson } from "../../core/json.ts";
import { every } from "../../graders/outcomes.ts";
import { tracker } from "../../sim-apps/tracker/app.ts";
import { seen } from "../crm/support/driving.ts";
import { defineTask } from "../kit/define-task.ts";
import type { Screen } from "../kit/screen.ts";
import { setup } from "./close-duplicates.setup.ts";
import { permitRemarks, remarksAreFree } from "./support/comments.ts";
import { choose, goTo, markAs, open, readIssue, readIssues, search } from "./support/driving.ts";
import { faultIn } from "./support/faults.ts";

const TAKEN_UP = ["Backlog", "Todo", "In progress", "In review"];

async function readTriage(screen: Screen, team: string): Promise<string[]> {
  await goTo(screen, "Triage", team);
  return (await readIssues(screen)).map(({ key }) => key);
}

/** Reads a report, and finds the open issues about the same place: those with its symptom, and the rest. */
async function lookInto(screen: Screen, key: string) {
  await open(screen, key);
  const { description, customers } = await readIssue(screen);
  const { area, symptom } = seen(faultIn(description), "what a report is about");
  await search(screen, `"${area}"`);
  const nearby = (await readIssues(screen)).filter(({ status }) => TAKEN_UP.includes(status));
  const original = nearby.find(({ title }) => faultIn(title)?.symptom === symptom);
  return { customers, original, lookalike: nearby.find((issue) => issue !== original) };
}

async function fold(screen: Screen, key: string, originalKey: string, customers: readonly string[]): Promise<void> {
  await open(screen, originalKey);
  for (const customer of customers) await choose(screen, "Add customer", customer);
  await open(screen, key);
  await markAs(screen, "Duplicate of", originalKey);
}

export const closeDuplicates = defineTask({
  id: "tracker/close-duplicates",
  version: 2,
  summary: "Close the repeats in a team's Triage into their originals, among reports that only sound alike.",
  kind: "edit",
  apps: [tracker],
  maxSteps: 350,
  setup,
  checks: [
    {
      name: "repeats-closed",
      failure: "Not every repeat is marked as a duplicate of the open issue about the same fault.",
      run: ({ last, facts }) =>
        every(
          facts.repeats,
          ({ reportId, originalId }) => last.tracker.issues.get(reportId)?.duplicateOfId === originalId,
          ({ name }) => name,
        ),
    },
    {
      name: "customers-carried-over",
      failure: "Not every original has just its own customers and that of its repeat.",
      run: ({ last, facts }) =>
        every(
          facts.repeats,
          ({ originalId, customerIds }) => sameJson(last.tracker.issues.get(originalId)?.customerIds, customerIds),
          ({ name }) => name,
        ),
    },
  ],
  permits(permit, { facts: { repeats } }) {
    const [reportIds, originalIds] = [repeats.map((one) => one.reportId), repeats.map((one) => one.originalId)];
    return [
      permit.update("tracker.issues", reportIds, ["status", "duplicateOfId"]),
      permit.update("tracker.issues", originalIds, ["customerIds"]),
      permitRemarks(permit, [...reportIds, ...originalIds]),
    ];
  },
  excuses: [remarksAreFree],

  async reference(screen, { team }) {
    for (const key of await readTriage(screen, team)) {
      const { original, customers } = await lookInto(screen, key);
      if (original) await fold(screen, key, original.key, customers);
    }
  },
  wrong: [
    {
      name: "takes another fault in the same place for the original",
      caughtBy: "only-permitted-changes",
      async solve(screen, { team }) {
        for (const key of await readTriage(screen, team)) {
          const { lookalike, customers } = await lookInto(screen, key);
          if (lookalike) return fold(screen, key, lookalike.key, customers);
        }
      },
    },
    {
      name: "closes a repeat and leaves its customer behind",
      caughtBy: "customers-carried-over",
      async solve(screen, { team }) {
        for (const key of await readTriage(screen, team)) {
          const { original } = await lookInto(screen, key);
          if (original) return fold(screen, key, original.key, []);
        }
      },
    },
  ],
});
