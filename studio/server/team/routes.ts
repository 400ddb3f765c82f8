import express, { type Router } from "express";
import { z } from "zod";
import { LOOK_NAMES } from "../../../core/contracts/look.ts";
import { personSchema } from "../../../core/contracts/notes.ts";
import { difficultySchema } from "../../../core/contracts/settings.ts";
import { UsageError } from "../../../core/errors.ts";
import { seedsOf } from "../../../core/task.ts";
import { assertJudged } from "../../../graders/ask-judge.ts";
import { parseSeeds, selectTasks } from "../../../runner/selection.ts";
import type { Progress } from "../../protocol.ts";
import { callsFor, type Services } from "../api.ts";

const batchSchema = z.object({
  name: z.string().trim().min(1, "name the batch").max(100),
  tasks: z.string().trim().min(1, "give some tasks").max(2000),
  seeds: z.string().max(2000),
  difficulty: difficultySchema,
  look: z.enum(LOOK_NAMES),
});

export function teamRoutes({ catalog, batches, members }: Services): Router {
  const router = express.Router();
  const [forReviewers, forLead] = [callsFor(router, "reviewer"), callsFor(router, "lead")];
  const team = () => {
    if (members) return members;
    throw new UsageError("To invite people, start the studio with --team YOUR-NAME.");
  };

  forReviewers(
    "/team",
    z.unknown(),
    (): Progress => ({
      members: members?.all ?? [],
      items: batches.items.map(({ settings: { task, seed }, draft: _draft, ...item }) => ({ ...item, task, seed })),
    }),
  );
  forLead("/team/batch", batchSchema, ({ name, difficulty, look, ...given }) => {
    const [tasks, seeds] = [selectTasks(catalog, given.tasks.split(/[\s,]+/).filter(Boolean)), parseSeeds(given.seeds)];
    for (const task of tasks) assertJudged(task, catalog.judge);
    batches.assertRoom(tasks.reduce((sum, task) => sum + seedsOf(task, seeds).length, 0));
    const items = tasks.flatMap((task) =>
      seedsOf(task, seeds).map((seed) => ({ task: task.id, seed, difficulty, look })),
    );
    return batches.add(name, items);
  });
  forLead("/team/reopen", z.object({ item: z.int() }), ({ item }) => batches.reopen(item));
  forLead("/team/invite", z.object({ name: personSchema, role: z.enum(["expert", "reviewer"]) }), async (one) => ({
    token: await team().invite(one.name, one.role),
  }));
  forLead("/team/revoke", z.object({ name: personSchema }), async ({ name }) => {
    await team().revoke(name);
    await batches.freeAllOf(name);
  });
  return router;
}
