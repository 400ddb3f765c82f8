import { mkdir, realpath } from "node:fs/promises";
import { createServer } from "node:http";
import express from "express";
import { messageOf, UsageError } from "../../core/errors.ts";
import { builtPath } from "../../core/package-root.ts";
import type { Harness } from "../../harness/harness.ts";
import { reportError } from "../../sim-apps/kit/host/http-errors.ts";
import { closeServer, isLoopback, listenAt } from "../../sim-apps/kit/host/loopback.ts";
import { identify, onlyOwnPages } from "./access.ts";
import type { Services } from "./api.ts";
import type { StudioCatalog } from "./make/catalog.ts";
import { makeRoutes } from "./make/routes.ts";
import { Workshop } from "./make/workshop.ts";
import { recordRoutes } from "./record/routes.ts";
import { Sessions } from "./record/sessions.ts";
import { exportRoutes } from "./review/export-routes.ts";
import { Library } from "./review/library.ts";
import { reviewRoutes } from "./review/routes.ts";
import { Batches } from "./team/batches.ts";
import { Members } from "./team/members.ts";
import { teamRoutes } from "./team/routes.ts";

export interface StudioOptions {
  readonly dir: string;
  /** 0 takes a free one. */
  readonly port: number;
  /** Loopback unless given. Any other needs a team. */
  readonly host?: string | undefined;
  /** The name of the team's lead. Without it there is no team. */
  readonly team?: string | undefined;
  /** The one that the harness was launched with. */
  readonly catalog: StudioCatalog;
  readonly harness: Harness;
}

/** Serves the studio. On a team, `link` is the lead's, and the one from the last start no longer works. */
export async function serveStudio({ dir, port, host = "127.0.0.1", team, catalog, harness }: StudioOptions) {
  if (team === undefined && !isLoopback(host))
    throw new UsageError(`Anyone could reach a studio on ${host}. Add --team YOUR-NAME, so that it takes a link.`);
  const dataDir = await mkdir(dir, { recursive: true })
    .then(() => realpath(dir))
    .catch((error) => {
      throw new UsageError(`"${dir}" cannot be the data folder (${messageOf(error)}). Give another.`);
    });
  const members = team === undefined ? undefined : await Members.open(dataDir);
  const workshop = await Workshop.open(dataDir, catalog, harness);
  const services: Services = {
    ...{ catalog, harness, members, workshop },
    library: new Library(dataDir),
    sessions: new Sessions(dataDir, harness, workshop.recordings),
    batches: await Batches.open(dataDir),
  };
  const routes = [recordRoutes, reviewRoutes, exportRoutes, makeRoutes, teamRoutes].map((make) => make(services));
  const ui = builtPath("studio-ui");
  const app = express()
    .disable("x-powered-by")
    .use(onlyOwnPages(members !== undefined))
    .use("/api", identify(members), express.json({ limit: "1mb" }), routes)
    .use(express.static(ui))
    .get("/{*page}", (_request, response) => response.sendFile("index.html", { root: ui }))
    .use(reportError);
  const server = createServer(app);
  const url = await listenAt(server, host, port);
  const close = () => closeServer(server);
  // Only now, so that a second start on a port that is taken does not lock the lead out of the first.
  const token = await members?.invite(team ?? "", "lead").catch((error) => close().then(() => Promise.reject(error)));
  return { url, link: token ? `${url}/join#${token}` : url, close };
}
