/** OpenEnv's HTTP routes. */

import { z } from "zod";
import { actionSchema } from "../../core/contracts/action.ts";
import { KIT_VERSION } from "../../core/package-root.ts";
import { jsonSchemaOf } from "../http/openapi.ts";
import { type Route, route } from "../http/route.ts";
import type { Service } from "../service/service.ts";
import { ServiceError } from "../service-error.ts";
import { type Defaults, Environment, observationSchema, resultSchema, stateSchema } from "./environment.ts";

const nameSchema = z.string().max(255).nullish().describe("Keeps this client's episode apart from others'.");
const anyObject = z.looseObject({});

/** verifiers takes a schema titled "Action" for an MCP environment. */
const stepSchema = z.union([actionSchema, z.strictObject({ text: z.string() })]).meta({ title: "BrowserAction" });

/** The service has no tools of its own: an agent's are those of `workgym mcp`. */
export function answerMcp(sent: unknown): Record<string, unknown> {
  const { id = null, method } = (sent ?? {}) as { id?: unknown; method?: unknown };
  const reply = { jsonrpc: "2.0", id: typeof id === "object" ? null : id };
  if (method === "tools/list") return { ...reply, result: { tools: [] } };
  if (typeof method !== "string") return { ...reply, error: { code: -32600, message: 'A request needs a "method".' } };
  return { ...reply, error: { code: -32601, message: "This server has no MCP tools. Start `workgym mcp` for those." } };
}

export function openEnvRoutes(service: Service, defaults: Defaults): Route[] {
  const environments = new Map<unknown, Environment>();
  const named = (name: unknown) => {
    const environment = environments.get(name ?? "");
    if (environment) return environment;
    throw new ServiceError("gone", "No episode has that episode_id. Reset first, with the same episode_id.");
  };
  return [
    route({
      method: "post",
      path: "/reset",
      summary: "OpenEnv: start an episode, in place of the last one with this episode_id",
      takes: z.looseObject({ episode_id: nameSchema }).describe("Also the options of POST /v1/episodes."),
      gives: resultSchema,
      handle({ body, signal }) {
        for (const [name, { isInUse }] of environments) if (!isInUse) environments.delete(name);
        const environment = environments.get(body.episode_id ?? "") ?? new Environment(service, defaults);
        environments.set(body.episode_id ?? "", environment);
        return environment.reset(body, signal);
      },
    }),
    route({
      method: "post",
      path: "/step",
      summary: "OpenEnv: take an action",
      takes: z.object({
        action: anyObject,
        episode_id: nameSchema,
        request_id: z.string().max(255).nullish().describe("With it, a retry acts once."),
      }),
      gives: resultSchema,
      handle: ({ body }) => named(body.episode_id).step(body.action, body.request_id ?? undefined),
    }),
    route({
      method: "get",
      path: "/state",
      summary: "OpenEnv: which episode this is, by ?episode_id=, and how far it has come",
      gives: stateSchema,
      handle: ({ query }) => environments.get(query.episode_id ?? "")?.state ?? { episode_id: null, step_count: 0 },
    }),
    route({
      method: "get",
      path: "/metadata",
      summary: "OpenEnv: what this environment is",
      gives: z.object({ name: z.string(), description: z.string(), version: z.string() }),
      handle: () => ({
        name: "workgym",
        description: "Office work in a browser, in a simulated company, graded from its apps' records.",
        version: KIT_VERSION,
      }),
    }),
    route({
      method: "get",
      path: "/schema",
      summary: "OpenEnv: the JSON Schemas of actions, observations and state",
      gives: z.object({ action: anyObject, observation: anyObject, state: anyObject }),
      handle: () => ({
        action: jsonSchemaOf(stepSchema, "input"),
        observation: jsonSchemaOf(observationSchema, "output"),
        state: jsonSchemaOf(stateSchema, "output"),
      }),
    }),
    route({
      method: "post",
      path: "/mcp",
      summary: "OpenEnv: JSON-RPC, with no tools",
      takes: z.unknown(),
      gives: anyObject,
      handle: ({ body }) => answerMcp(body),
    }),
  ];
}
