/** Who gets in, and as whom. */

import express, { type RequestHandler, type Router } from "express";
import { z } from "zod";
import { parseUsage } from "../../core/errors.ts";
import { systemUser } from "../../recorder/notes.ts";
import { HttpError } from "../../sim-apps/kit/host/http-errors.ts";
import { isLoopback } from "../../sim-apps/kit/host/loopback.ts";
import { NAME_HEADER, type Viewer } from "../protocol.ts";
import type { Members } from "./team/members.ts";

const POLICY = "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'";
const COOKIE = "workgym-studio";
const COOKIE_DAYS = 90;

/**
 * Alone, `Host` must be loopback, with any port for a tunnel: another name may be another site's, pointed at this
 * machine. On a team any name will do, since such a site has no cookie.
 */
export function onlyOwnPages(isTeam: boolean): RequestHandler {
  return (request, response, next) => {
    const { host = "", origin = `http://${host}`, "sec-fetch-site": site = "same-origin" } = request.headers;
    const isOwnCall =
      [`http://${host}`, `https://${host}`].includes(origin) && ["same-origin", "none"].includes(String(site));
    if (!isTeam && !isLoopback(host)) throw new HttpError(403, "Without --team, the studio answers only at localhost.");
    if (request.path.toLowerCase().startsWith("/api") && !isOwnCall)
      throw new HttpError(403, "The studio answers only its own pages.");
    response.set({ "content-security-policy": POLICY, "x-content-type-options": "nosniff" });
    next();
  };
}

/** Says who each call is from. On a team it lets none through without a link's token, even from this machine. */
export function identify(members: Members | undefined): Router {
  const router = express.Router();
  if (!members) {
    return router.use((request, response, next) => {
      const name = new URLSearchParams(request.get(NAME_HEADER)).get("name") ?? systemUser();
      response.locals.viewer = { name: name.trim(), role: "lead", isOnTeam: false } satisfies Viewer;
      next();
    });
  }
  const viewerWith = (token = ""): Viewer => {
    const member = members.withToken(token);
    if (member) return { name: member.name, role: member.role, isOnTeam: true };
    throw new HttpError(401, "This studio is for its team. Open the link that your lead sent, or ask for a new one.");
  };
  router.post("/join", express.json({ limit: "1kb" }), (request, response) => {
    const { token } = parseUsage(z.object({ token: z.string() }), request.body, "link");
    const viewer = viewerWith(token);
    const secure = request.get("origin")?.startsWith("https:");
    response.cookie(COOKIE, token, { httpOnly: true, sameSite: "strict", secure, maxAge: COOKIE_DAYS * 86_400_000 });
    response.json(viewer);
  });
  return router.use((request, response, next) => {
    response.locals.viewer = viewerWith(new RegExp(`(?:^|; )${COOKIE}=(\\w+)`).exec(request.get("cookie") ?? "")?.[1]);
    next();
  });
}
