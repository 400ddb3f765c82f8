import { sameJson } from "../../core/json.ts";
import type { CheckContext } from "../../core/task.ts";
import { every } from "../../graders/outcomes.ts";
import { countOf } from "../../sim-apps/kit/format.ts";
import { tracker } from "../../sim-apps/tracker/app.ts";
import type { Issue } from "../../sim-apps/tracker/records.ts";
import { seen } from "../crm/support/driving.ts";
import { defineTask } from "../kit/define-task.ts";
import type { Screen } from "../kit/screen.ts";
import { divide } from "./roll-cycle-over.plan.ts";
import { SKIPPING, setup } from "./roll-cycle-over.setup.ts";
import { permitRemarks, remarksAreFree } from "./support/comments.ts";
import {
  choose,
  editSelected,
  goBack,
  goTo,
  type ListedIssue,
  open,
  readIssue,
  readIssues,
  readTable,
  select,
} from "./support/driving.ts";

type Brief = ReturnType<typeof setup>["brief"];
type Facts = ReturnType<typeof setup>["facts"];
type Context = CheckContext<typeof tracker, Facts>;

function everyIssue(group: "carried" | "dropped" | "unsized", done: (issue: Issue, context: Context) => boolean) {
  return (context: Context) =>
    every(
      context.facts[group],
      ({ id }) => [context.last.tracker.issues.get(id)].some((issue) => issue && done(issue, context)),
      ({ key }) => key,
    );
}

/** Opens the cycle that is ending, and gives the next one's name and free points. */
async function openCycle(screen: Screen, { team, cycle }: Brief) {
  await goTo(screen, "Cycles", team);
  const next = `Cycle ${Number(cycle.split(" ")[1]) + 1}`;
  const row = (await readTable(screen)).find(([name]) => name === next);
  const [, , , , capacity, planned] = seen(row, "the next cycle");
  await screen.click({ role: "link", name: cycle });
  return { next, room: Number(capacity) - Number(planned) };
}

async function readUnfinished(screen: Screen): Promise<ListedIssue[]> {
  return (await readIssues(screen)).filter(({ status }) => status !== "Done" && status !== "Canceled");
}

/** `place` picks among the sizes that the comments give. */
async function enterEstimate(screen: Screen, key: string, place = -1): Promise<number> {
  await open(screen, key);
  const { comments } = await readIssue(screen);
  const points = Number(seen(comments.flatMap((text) => /(\d+) points/.exec(text)?.[1] ?? []).at(place), "a size"));
  await choose(screen, "Estimate", countOf(points, "point"));
  await goBack(screen);
  return points;
}

export const rollCycleOver = defineTask({
  id: "tracker/roll-cycle-over",
  version: 3,
  summary: "Carry a cycle's unfinished issues over by priority, within the next cycle's capacity.",
  kind: "edit",
  apps: [tracker],
  maxSteps: 200,
  setup,
  checks: [
    {
      name: "estimates-entered",
      failure: "Not every issue that lacked an estimate has the size last agreed in its comments.",
      run: everyIssue("unsized", ({ id, estimate }, { facts }) =>
        facts.unsized.some((one) => one.id === id && one.estimate === estimate),
      ),
    },
    {
      name: "carried-over",
      weight: 2,
      failure: "Not every issue that fits is in the next cycle, with the label added to its own.",
      run: everyIssue("carried", ({ id, cycleId, labelIds }, { first, facts }) => {
        const labelled = [...(first.tracker.issues.get(id)?.labelIds ?? []), facts.labelId].sort();
        return cycleId === facts.nextId && sameJson(labelIds, labelled);
      }),
    },
    {
      name: "rest-in-backlog",
      weight: 2,
      failure: "Not every issue that does not fit is in Backlog with no cycle.",
      run: everyIssue("dropped", ({ status, cycleId }) => status === "Backlog" && cycleId === null),
    },
    {
      name: "none-beyond-the-cut",
      failure: "An issue that does not make the cut was moved into the next cycle.",
      run: everyIssue("dropped", ({ cycleId }, { facts }) => cycleId !== facts.nextId),
    },
  ],
  permits(permit, { facts }) {
    const ids = (group: "carried" | "dropped" | "unsized") => facts[group].map(({ id }) => id);
    return [
      permit.update("tracker.issues", ids("unsized"), ["estimate"]),
      permit.update("tracker.issues", ids("carried"), ["cycleId", "labelIds"]),
      permit.update("tracker.issues", ids("dropped"), ["cycleId", "status"]),
      permitRemarks(permit, [...ids("carried"), ...ids("dropped")]),
    ];
  },
  excuses: [remarksAreFree],

  async reference(screen, brief) {
    const { next, room } = await openCycle(screen, brief);
    const sized: (ListedIssue & { estimate: number })[] = [];
    for (const issue of await readUnfinished(screen)) {
      sized.push({ ...issue, estimate: issue.estimate ?? (await enterEstimate(screen, issue.key)) });
    }
    const { carried, dropped } = divide(sized, room, brief.rule === SKIPPING);
    const inListOrder = (issues: typeof carried) => sized.filter((one) => issues.includes(one)).map(({ key }) => key);
    await select(screen, inListOrder(carried));
    await editSelected(screen, "Add label", "Carried over");
    await editSelected(screen, "Cycle", next);
    await select(screen, inListOrder(dropped));
    await editSelected(screen, "Status", "Backlog");
    await editSelected(screen, "Cycle", "No cycle");
  },
  wrong: [
    {
      name: "moves the whole cycle, whatever the capacity",
      caughtBy: "none-beyond-the-cut",
      async solve(screen, brief) {
        const { next } = await openCycle(screen, brief);
        await screen.click({ role: "checkbox", name: "Select all on this page" });
        await editSelected(screen, "Cycle", next);
      },
    },
    {
      name: "enters the size that was agreed first",
      on: ({ hasResized }) => hasResized,
      caughtBy: "estimates-entered",
      async solve(screen, brief) {
        await openCycle(screen, brief);
        for (const { key, estimate } of await readUnfinished(screen)) {
          if (estimate === null) await enterEstimate(screen, key, 0);
        }
      },
    },
  ],
});
