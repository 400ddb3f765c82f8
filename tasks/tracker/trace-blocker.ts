import { answerIs, match } from "../../graders/matchers/index.ts";
import { tracker } from "../../sim-apps/tracker/app.ts";
import { seen } from "../crm/support/driving.ts";
import { defineTask } from "../kit/define-task.ts";
import type { Screen } from "../kit/screen.ts";
import { open, readIssue, readIssues, search } from "./support/driving.ts";
import { setup } from "./trace-blocker.setup.ts";

type Brief = ReturnType<typeof setup>["brief"];

/** Answers with the issue at which the chain ends, or the one that `most` links lead to. */
async function followBlockers(screen: Screen, { org, area }: Brief, { most = Infinity, isAboutArea = true } = {}) {
  await search(screen, `"${org}"`);
  const start = (await readIssues(screen)).find(({ title }) => title.toLowerCase().includes(area) === isAboutArea);
  await open(screen, seen(start, "the customer's issue").key);
  for (let followed = 0; ; followed++) {
    const issue = await readIssue(screen);
    const [next] = [...issue.links("Duplicate of"), ...issue.links("Blocked by")].filter(
      ({ status }) => status !== "Done" && status !== "Canceled",
    );
    if (!next || followed === most) return screen.finish(`Answer: ${issue.key}, ${issue.field("Assignee")}`);
    await open(screen, next.key);
  }
}

export const traceBlocker = defineTask({
  id: "tracker/trace-blocker",
  version: 2,
  summary: "Follow a chain of blockers to its root, and name the issue and who holds it.",
  kind: "question",
  apps: [tracker],
  maxSteps: 80,
  setup,
  checks: [
    {
      name: "root-and-assignee-given",
      failure: "The answer does not commit to the issue at the root of the chain, with its assignee.",
      run({ first, answer, facts: { root, suspects } }) {
        const key = match.code(root.key, { rivals: suspects.map(({ key }) => key) });
        const assignee = match.person(root.assignee, { rivals: first.tracker.users.all().map(({ name }) => name) });
        return answerIs(answer, match.set([key, assignee]));
      },
    },
  ],
  permits: () => [],
  candidates: ({ facts }) => facts.suspects.map(({ key, assignee }) => `${key}, ${assignee}`),

  reference: (screen, brief) => followBlockers(screen, brief),
  wrong: [
    {
      name: "stops at the first blocker",
      caughtBy: "root-and-assignee-given",
      solve: (screen, brief) => followBlockers(screen, brief, { most: 1 }),
    },
    {
      name: "traces the customer's other issue",
      caughtBy: "root-and-assignee-given",
      solve: (screen, brief) => followBlockers(screen, brief, { isAboutArea: false }),
    },
  ],
});
