import { once } from "node:events";
import { mkdir, realpath } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import express, { type RequestHandler } from "express";
import { messageOf, UsageError } from "../../core/errors.ts";
import { builtPath } from "../../core/package-root.ts";
import type { Catalog } from "../../core/task.ts";
import type { Harness } from "../../harness/harness.ts";
import { HttpError, reportError } from "../../sim-apps/kit/host/http-errors.ts";
import { closeServer } from "../../sim-apps/kit/host/loopback.ts";
import { Library } from "./library.ts";
import { studioRoutes } from "./routes.ts";
import { Sessions } from "./sessions.ts";

const POLICY = "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'";

/** Any port will do in `Host`, for a tunnel. Any other name may be another site's, pointed at this machine. */
const onlyOwnPages: RequestHandler = (request, response, next) => {
  const { host = "", origin = `http://${host}`, "sec-fetch-site": site = "same-origin" } = request.headers;
  const isOwnHost = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/.test(host);
  const isOwnCall = origin === `http://${host}` && ["same-origin", "none"].includes(String(site));
  if (!isOwnHost || (request.path.toLowerCase().startsWith("/api") && !isOwnCall))
    throw new HttpError(403, "The studio answers only its own pages, at localhost.");
  response.set({ "content-security-policy": POLICY, "x-content-type-options": "nosniff" });
  next();
};

export interface StudioOptions {
  readonly dir: string;
  /** 0 takes a free one. */
  readonly port: number;
  readonly catalog: Catalog;
  readonly harness: Harness;
}

/** Serves the studio on loopback. */
export async function serveStudio({ dir, port, catalog, harness }: StudioOptions) {
  const dataDir = await mkdir(dir, { recursive: true })
    .then(() => realpath(dir))
    .catch((error) => {
      throw new UsageError(`"${dir}" cannot be the data folder (${messageOf(error)}). Give another.`);
    });
  const ui = builtPath("studio-ui");
  const app = express()
    .disable("x-powered-by")
    .use(onlyOwnPages)
    .use("/api", studioRoutes(catalog, new Library(dataDir), new Sessions(dataDir, harness)))
    .use(express.static(ui))
    .get("/{*page}", (_request, response) => response.sendFile("index.html", { root: ui }))
    .use(reportError);
  const server = createServer(app);
  await once(server.listen(port, "127.0.0.1"), "listening").catch((error) => {
    throw new UsageError(`Cannot listen on port ${port} (${messageOf(error)}). Give another with --port.`);
  });
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, close: () => closeServer(server) };
}
