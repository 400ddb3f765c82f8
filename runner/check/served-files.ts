import { createServer } from "node:http";
import { posix } from "node:path";
import type { App } from "../../core/app.ts";
import type { World } from "../../core/world/world.ts";
import { closeServer, listenOnLoopback } from "../../sim-apps/kit/host/loopback.ts";
import { createUiRoutes } from "../../sim-apps/kit/host/ui-routes.ts";

/** Texts by their path. */
type Files = ReadonlyMap<string, string>;

const FILE_NAME = /[\w./-]{1,200}\.(?:m?js|css|json|svg|map)(?=["'`)\s]|$)/g;

const assetsOf = new WeakMap<App, Files>();

/** Follows the names of files from a page to its scripts and styles, and from those to others. */
async function crawl(origin: string, page: string): Promise<Files> {
  const namedIn = (text: string) =>
    [...text.matchAll(FILE_NAME)].map(([name]) => posix.join("/assets", name.split("assets/").at(-1) ?? ""));
  const files = new Map<string, string>();
  const paths = new Set(namedIn(page));
  for (const path of paths) {
    const response = await fetch(origin + path);
    const text = await response.text();
    if (!response.ok) continue;
    files.set(path, text);
    for (const named of namedIn(text)) paths.add(named);
  }
  return files;
}

/** All that a kit app's routes give a browser before it asks for data: the page with its session, and the bundles. */
export async function servedFiles(app: App, world: World): Promise<Files> {
  const server = createServer(createUiRoutes(() => ({ app, world, capability: "", isCurrent: () => true })));
  const origin = await listenOnLoopback(server);
  try {
    const page = await (await fetch(origin, { headers: { "upgrade-insecure-requests": "1" } })).text();
    const assets = assetsOf.get(app) ?? (await crawl(origin, page));
    assetsOf.set(app, assets);
    return new Map([["/", page], ...assets]);
  } finally {
    await closeServer(server);
  }
}
