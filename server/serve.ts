import { createServer } from "node:http";
import { setTimeout as pause } from "node:timers/promises";
import type { Catalog } from "../core/task.ts";
import { RunFolder } from "../runner/run-folder.ts";
import { listenAt } from "../sim-apps/kit/host/loopback.ts";
import { assertGuarded } from "./access.ts";
import { createApp } from "./http/app.ts";
import { restRoutes } from "./http/rest.ts";
import type { Defaults } from "./openenv/environment.ts";
import { openEnvRoutes } from "./openenv/routes.ts";
import { serveSockets } from "./openenv/socket.ts";
import { Archive } from "./service/archive.ts";
import { Service, type ServiceSettings } from "./service/service.ts";

export interface ServeOptions extends ServiceSettings {
  readonly host: string;
  readonly port: number;
  readonly token: string | undefined;
  /** The folder to save trajectories in. */
  readonly out: string | undefined;
  /** For OpenEnv's resets, whose clients often send nothing. */
  readonly defaults: Defaults;
}

/** Longer than clients keep a connection, so that none sends a request just as the server closes it. */
const KEEP_ALIVE_MS = 600_000;
const LAST_ANSWERS_MS = 2000;

export async function serve(catalog: Catalog, { host, port, token, out, defaults, ...settings }: ServeOptions) {
  assertGuarded(host, token);
  if (out !== undefined) await RunFolder.assertFree(out);
  const archive = out === undefined ? undefined : new Archive(out, catalog);
  const service = await Service.start(catalog, settings, archive);
  const routes = [...restRoutes(service), ...openEnvRoutes(service, defaults)];
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, createApp(service, routes, token));
  const closeSockets = serveSockets(server, service, defaults, token);

  async function close(): Promise<void> {
    await service.close();
    closeSockets();
    const answered = new Promise((resolve) => server.close(resolve));
    await Promise.race([answered, pause(LAST_ANSWERS_MS, undefined, { ref: false })]);
    server.closeAllConnections();
  }

  try {
    const url = await listenAt(server, host, port);
    // Last, so that a start which fails leaves the folder free for the next.
    await archive?.claim();
    return { url, close };
  } catch (error) {
    await close();
    throw error;
  }
}
