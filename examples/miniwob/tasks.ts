import { defineTask } from "workgym/kit";
import { miniwob } from "./app.ts";
import { PAGES } from "./pages.ts";
import { judgeReward } from "./reward.ts";
import { SOLUTIONS } from "./solutions/index.ts";

export const tasks = PAGES.map(({ name, path, viewport }) =>
  defineTask({
    id: `miniwob/${name}`,
    version: 1,
    summary: `The MiniWoB++ page ${name}, graded by its own raw reward.`,
    apps: [miniwob],
    kind: "edit",
    maxSteps: 100,
    viewport,
    setup: () => ({
      start: path,
      instruction(first) {
        const [problem] = first.miniwob.problems.all();
        if (!problem) throw new Error(`The page ${name} did not state its problem.`);
        return problem.utterance;
      },
      brief: {},
      facts: {},
    }),
    checks: [
      {
        name: "raw-reward",
        failure: "The page gave no reward, or too low a one.",
        run: ({ last }) => judgeReward(name, last.miniwob.results.all()[0]?.rawReward ?? null),
      },
    ],
    permits: (permit) => [permit.create("miniwob.results")],
    isOver: (state) => state.miniwob.results.size > 0,
    reference: SOLUTIONS[name] ?? null,
    wrong: [{ name: "claims success", caughtBy: "raw-reward", solve: (screen) => screen.finish("Done.") }],
  }),
);
