import type { RequestHandler, Response, Router } from "express";
import type { z } from "zod";
import { personSchema } from "../../core/contracts/notes.ts";
import { parseUsage, UsageError } from "../../core/errors.ts";
import type { Harness } from "../../harness/harness.ts";
import { HttpError } from "../../sim-apps/kit/host/http-errors.ts";
import { mayActAs, type Role, type Viewer } from "../protocol.ts";
import type { StudioCatalog } from "./make/catalog.ts";
import type { Workshop } from "./make/workshop.ts";
import type { Sessions } from "./record/sessions.ts";
import type { Library } from "./review/library.ts";
import type { Batches } from "./team/batches.ts";
import type { Members } from "./team/members.ts";

export interface Services {
  readonly catalog: StudioCatalog;
  readonly harness: Harness;
  readonly library: Library;
  readonly sessions: Sessions;
  readonly workshop: Workshop;
  readonly batches: Batches;
  /** Undefined for someone who works alone. */
  readonly members: Members | undefined;
}

/** Refuses a request from someone who has neither this role nor a higher one. */
export function viewerWithRole(response: Response, role: Role): Viewer {
  const viewer: Viewer = response.locals.viewer;
  if (!mayActAs(viewer, role)) throw new HttpError(403, `Only a ${role} may do this.`);
  return viewer;
}

/** The name for work that is about to carry it. */
export function nameOf({ name }: Viewer): string {
  const parsed = personSchema.safeParse(name);
  if (!parsed.success) throw new UsageError("Give your name first, at the top of the page.");
  return parsed.data;
}

export const isSamePerson = (a: string, b: string | undefined) => a.toLowerCase() === b?.toLowerCase();

/** Alone, everything is one's own, under whatever name it was made. */
export const owns = (viewer: Viewer, author: string | undefined) =>
  !viewer.isOnTeam || isSamePerson(viewer.name, author);

/** Adds calls that take and give JSON, for those who have this role or a higher one. */
export function callsFor(router: Router, role: Role) {
  return <S extends z.ZodType>(
    path: string,
    schema: S,
    work: (body: z.output<S>, viewer: Viewer, id: string) => unknown,
  ): void => {
    const answer: RequestHandler = async (request, response) => {
      const viewer = viewerWithRole(response, role);
      const body = parseUsage(schema, request.body, "request");
      response.json((await work(body, viewer, String(request.params.id))) ?? null);
    };
    router.post(path, answer);
  };
}
