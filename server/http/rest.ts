/** The routes for many episodes at once. */

import { verdictSchema } from "../../core/contracts/verdict.ts";
import { FIRST_TEST_SEED } from "../../sim-apps/company/pool.ts";
import { advanceCurriculum, curriculumReplySchema, curriculumRequestSchema } from "../curriculum.ts";
import type { Service } from "../service/service.ts";
import {
  admissionSchema,
  groupSchema,
  renewedSchema,
  renewRequestSchema,
  resetRequestSchema,
  statusSchema,
  stepRequestSchema,
  tasksSchema,
  turnSchema,
} from "../wire.ts";
import { type Route, route } from "./route.ts";

export function restRoutes(service: Service): Route[] {
  return [
    route({
      method: "get",
      path: "/v1/tasks",
      summary: "List the tasks",
      gives: tasksSchema,
      handle: () => ({
        tasks: service.catalog.tasks.map(({ id, version, apps, kind, split, maxSteps, onlySeed }) => ({
          ...{ id, version, kind, split, maxSteps, onlySeed },
          apps: apps.map((app) => app.id),
        })),
        firstTestSeed: FIRST_TEST_SEED,
      }),
    }),
    route({
      method: "get",
      path: "/v1/status",
      summary: "Count the episodes and the free places",
      gives: statusSchema,
      handle: () => service.status,
    }),
    route({
      method: "post",
      path: "/v1/episodes",
      summary: "Start an episode, or a group of equal ones",
      takes: resetRequestSchema,
      gives: groupSchema,
      handle: async ({ body, signal }) => ({ episodes: await service.reset(body, signal) }),
    }),
    route({
      method: "get",
      path: "/v1/episodes/{id}",
      summary: "Get an episode's latest turn",
      gives: turnSchema,
      handle: ({ id }) => service.get(id).read(),
    }),
    route({
      method: "delete",
      path: "/v1/episodes/{id}",
      summary: "Close an episode, if it is open",
      handle: ({ id }) => service.release(id),
    }),
    route({
      method: "post",
      path: "/v1/episodes/{id}/step",
      summary: "Take an action, or carry out a model's reply",
      takes: stepRequestSchema,
      gives: turnSchema,
      handle: ({ id, body }) => service.step(id, body),
    }),
    route({
      method: "post",
      path: "/v1/episodes/{id}/fork",
      summary: "Start independent episodes at the same point",
      takes: admissionSchema,
      gives: groupSchema,
      handle: async ({ id, body, signal }) => ({ episodes: await service.fork(id, body, signal) }),
    }),
    route({
      method: "post",
      path: "/v1/episodes/{id}/grade",
      summary: "Grade an episode as it stands, without ending it",
      gives: verdictSchema,
      handle: ({ id }) => service.get(id).grade(),
    }),
    route({
      method: "post",
      path: "/v1/leases",
      summary: "Renew the leases of episodes",
      takes: renewRequestSchema,
      gives: renewedSchema,
      handle: ({ body }) => ({ gone: service.renew(body.ids) }),
    }),
    route({
      method: "post",
      path: "/v1/curriculum",
      summary: "Record results and draw tasks, from a state that the client keeps",
      takes: curriculumRequestSchema,
      gives: curriculumReplySchema,
      handle: ({ body }) => advanceCurriculum(service.catalog, body),
    }),
  ];
}
