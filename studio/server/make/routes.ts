import { join } from "node:path";
import express, { type Router } from "express";
import { z } from "zod";
import { UsageError } from "../../../core/errors.ts";
import { settingsOf } from "../../../harness/harness.ts";
import { HttpError } from "../../../sim-apps/kit/host/http-errors.ts";
import type { MadeTasks, MadeView, Viewer } from "../../protocol.ts";
import { callsFor, nameOf, owns, type Services } from "../api.ts";
import { solutionSchema } from "../record/draft.ts";
import { APPS, beginningSchema, idOf, type MadeTask, wordingSchema } from "./made-task.ts";
import { isAsChecked } from "./workshop.ts";

function standingOf(made: MadeTask): MadeView["standing"] {
  if (!made.checked || !isAsChecked(made)) return "unchecked";
  if (made.checked.faults.length > 0) return "faulty";
  return made.checked.solvedBy ? "solved" : "draft";
}

export function makeRoutes({ catalog, workshop, sessions }: Services): Router {
  const router = express.Router();
  const post = callsFor(router, "expert");
  // Whoever has seen a task's checks cannot show that its instruction is enough.
  const own = (viewer: Viewer, name: string) => {
    const made = workshop.get(name);
    if (!owns(viewer, made.author)) throw new HttpError(403, `Only ${made.author} may open this task.`);
    return made;
  };
  const viewOf = (name: string): MadeView => {
    const made = workshop.get(name);
    const { solutions, checked, ...rest } = made;
    const { task: _task, ...findings } = checked ?? { task: undefined, faults: [], cases: 0, mutants: 0 };
    return {
      ...rest,
      standing: standingOf(made),
      solutions: solutions.map(({ role, name: title, steps }) => ({ role, name: title, steps: steps.length })),
      checked: checked && { ...findings, file: join(workshop.dir, `${name}.ts`) },
    };
  };
  const record = (made: MadeTask, solution: z.infer<typeof solutionSchema>) => {
    const settings = settingsOf(catalog, { task: idOf(made), seed: made.seed });
    return sessions.start({ author: made.author, settings, solution });
  };

  post(
    "/tasks",
    z.unknown(),
    (_, viewer): MadeTasks => ({
      apps: APPS.map(({ id, name }) => ({ id, name })),
      tasks: workshop.all
        .filter(({ author }) => owns(viewer, author))
        .map((made) => ({ name: made.name, instruction: made.instruction, standing: standingOf(made) })),
    }),
  );
  post("/tasks/begin", beginningSchema, async (beginning, viewer) => {
    await workshop.begin(beginning, nameOf(viewer));
    return record(workshop.get(beginning.name), { role: "reference", name: "reference" });
  });
  post("/tasks/:id/view", z.unknown(), (_, viewer, name) => viewOf(own(viewer, name).name));
  post("/tasks/:id/word", wordingSchema, async (wording, viewer, name) => {
    await workshop.edit(own(viewer, name).name, (made) => Object.assign(made, wording));
    return viewOf(name);
  });
  post("/tasks/:id/record", solutionSchema, (solution, viewer, name) => {
    if ((solution.role === "reference") !== (solution.name === "reference"))
      throw new UsageError('Only the reference is named "reference".');
    return record(own(viewer, name), solution);
  });
  post("/tasks/:id/forget", z.object({ solution: z.string() }), async ({ solution }, viewer, name) => {
    await workshop.edit(own(viewer, name).name, (made) => {
      made.solutions = made.solutions.filter((one) => one.name !== solution);
    });
    return viewOf(name);
  });
  post("/tasks/:id/check", z.unknown(), async (_, viewer, name) => {
    await workshop.check(own(viewer, name).name);
    return viewOf(name);
  });
  return router;
}
