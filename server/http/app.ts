import express, { type ErrorRequestHandler, type Express, type RequestHandler } from "express";
import { z } from "zod";
import { quote } from "../../core/errors.ts";
import { admit } from "../access.ts";
import type { Service } from "../service/service.ts";
import { ServiceError } from "../service-error.ts";
import { ERROR_STATUS, WIRE_LIMITS } from "../wire.ts";
import { openApiOf } from "./openapi.ts";
import type { Route } from "./route.ts";

const HEALTH: Omit<Route, "handle"> = {
  method: "get",
  path: "/health",
  summary: "Have each worker's browser draw a page. A 503 if one cannot",
  gives: z.object({ status: z.enum(["healthy", "unhealthy"]), problems: z.array(z.string()).optional() }),
};

function handlerOf({ gives, handle }: Route): RequestHandler {
  return async ({ body, params, query }, response) => {
    const left = new AbortController();
    response.on("close", () => response.writableEnded || left.abort());
    const reply = await handle({ body, id: String(params.id), query, signal: left.signal });
    if (gives) response.json(reply);
    else response.status(204).end();
  };
}

/** Express's own errors carry a status, and all of those below 500 are the request's fault. */
function refusalOf(error: Error & { status?: number; type?: string }): ServiceError {
  if (error.status === 413)
    return new ServiceError("too-large", `The body is over ${WIRE_LIMITS.bodyBytes} bytes. Send less.`);
  if (error.type === "entity.parse.failed")
    return new ServiceError("invalid", `The body is not a JSON object: ${error.message.slice(0, 200)}`);
  if (error.status && error.status < 500) return new ServiceError("invalid", error.message.slice(0, 200));
  return ServiceError.from(error);
}

export function createApp(service: Service, routes: readonly Route[], token: string | undefined): Express {
  const app = express().disable("x-powered-by").disable("etag");
  // Open to all, for a load balancer. The causes can hold paths, so those are for callers who are let in.
  app.get(HEALTH.path, async (request, response) => {
    const problems = await service.problems();
    if (problems.length === 0) return void response.json({ status: "healthy" });
    try {
      admit(request, token);
      response.status(503).json({ status: "unhealthy", problems });
    } catch {
      response.status(503).json({ status: "unhealthy" });
    }
  });
  app.use((request, _response, next) => {
    admit(request, token);
    next();
  });
  // Of any content type, since curl's default is a form.
  app.use(express.json({ limit: WIRE_LIMITS.bodyBytes, type: () => true }));
  for (const one of routes) app[one.method](one.path.replace("{id}", ":id"), handlerOf(one));
  app.get("/openapi.json", (_request, response) => response.json(openApiOf([...routes, HEALTH])));
  app.get("/metrics", async (_request, response) => {
    const { registry } = service.metrics;
    response.type(registry.contentType).send(await registry.metrics());
  });
  app.use(({ method, path }) => {
    throw new ServiceError("not-found", `There is no route ${method} ${quote(path)}. /openapi.json lists them.`);
  });
  const refuse: ErrorRequestHandler = (error, _request, response, _next) => {
    const { code, message } = refusalOf(error);
    service.metrics.refusals.inc({ code });
    if (code === "full") response.set("retry-after", "1");
    response.status(ERROR_STATUS[code]).json({ error: { code, message } });
  };
  return app.use(refuse);
}
