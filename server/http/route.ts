import type { z } from "zod";
import { parseUsage } from "../../core/errors.ts";

export interface Incoming<Body> {
  readonly body: Body;
  /** The path's `{id}`. */
  readonly id: string;
  readonly query: Readonly<Record<string, unknown>>;
  /** Aborted when the client has left. */
  readonly signal: AbortSignal;
}

/** A route as both the server and the OpenAPI document take it. */
export interface Route<Body = unknown, Reply = unknown> {
  readonly method: "get" | "post" | "delete";
  readonly path: string;
  readonly summary: string;
  readonly takes?: z.ZodType<Body>;
  /** Without it the answer is a 204. */
  readonly gives?: z.ZodType<Reply>;
  handle(request: Incoming<Body>): NoInfer<Reply> | Promise<NoInfer<Reply>>;
}

/** A route that checks its body before it is handled. */
export function route<Body, Reply>({ handle, ...described }: Route<Body, Reply>): Route {
  const bodyOf = (sent: unknown) => (described.takes ? parseUsage(described.takes, sent ?? {}, "request") : sent);
  return { ...described, handle: (request) => handle({ ...request, body: bodyOf(request.body) as Body }) };
}
