import { z } from "zod";
import { errorSchema } from "../wire.ts";
import type { Route } from "./route.ts";

/** OpenEnv reads this as the version of its own standard. */
const API_VERSION = "1.0.0";

export function jsonSchemaOf(schema: z.ZodType, io: "input" | "output"): Record<string, unknown> {
  const { $schema: _, ...rest } = z.toJSONSchema(schema, { io });
  return rest;
}

const json = (schema: object) => ({ content: { "application/json": { schema } } });

function operationOf({ path, summary, takes, gives }: Omit<Route, "handle">) {
  const id = { name: "id", in: "path", required: true, schema: { type: "string" } };
  return {
    summary,
    ...(path.includes("{id}") && { parameters: [id] }),
    ...(takes && { requestBody: { required: true, ...json(jsonSchemaOf(takes, "input")) } }),
    responses: {
      [gives ? 200 : 204]: { description: "Done.", ...(gives && json(jsonSchemaOf(gives, "output"))) },
      default: { description: "Refused or failed.", ...json({ $ref: "#/components/schemas/Error" }) },
    },
  };
}

export function openApiOf(routes: readonly Omit<Route, "handle">[]): object {
  const paths: Record<string, object> = {};
  for (const one of routes) paths[one.path] = { ...paths[one.path], [one.method]: operationOf(one) };
  return {
    openapi: "3.1.0",
    info: { title: "workgym", version: API_VERSION },
    paths,
    security: [{}, { token: [] }],
    components: {
      schemas: { Error: jsonSchemaOf(errorSchema, "output") },
      securitySchemes: { token: { type: "http", scheme: "bearer" } },
    },
  };
}
