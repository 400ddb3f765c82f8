import { readFileSync } from "node:fs";
import type { IncomingMessage } from "node:http";
import { extname, join } from "node:path";
import express, { type Express, type Request, type RequestHandler } from "express";
import { z } from "zod";
import { type App, originOf } from "../../../core/app.ts";
import { type Appearance, resolveLook } from "../../../core/contracts/look.ts";
import { EnvironmentError, messageOf, parseUsage } from "../../../core/errors.ts";
import { APP_FAULT_RULE, type Outcome, type World } from "../../../core/world/world.ts";
import {
  CAPABILITY_HEADER,
  COMMANDS_PATH,
  DROPPED,
  MAX_QUERIES_PER_REQUEST,
  MISHAP_HEADER,
  type PageSession,
  QUERIES_PATH,
  SESSION_ELEMENT_ID,
} from "../protocol.ts";
import { HttpError, reportError } from "./http-errors.ts";
import type { Mishaps } from "./mishaps.ts";

/** What a gateway knows about a request that it lets through. */
export interface Admission {
  readonly app: App;
  readonly world: World;
  readonly capability: string;
  readonly appearance?: Appearance;
  readonly mishaps?: Mishaps;
  /** False once the world has been unbound, which can happen while a request's body is still arriving. */
  isCurrent(): boolean;
}

const MAX_BODY = "8mb";
const queriesSchema = z
  .array(z.object({ name: z.string(), input: z.unknown().optional() }))
  .max(MAX_QUERIES_PER_REQUEST);

const built = new WeakMap<App, { html: string; assets: RequestHandler }>();

/** Serves an app's UI from these files, by path, in place of a folder. */
export function provideUi(app: App, files: ReadonlyMap<string, Buffer>): void {
  const assets: RequestHandler = (request, response) => {
    const path = `assets${decodeURIComponent(request.path)}`;
    const file = files.get(path);
    if (!file) throw new HttpError(404, "There is no such file.");
    response.set("cache-control", "public, max-age=31536000, immutable").type(extname(path)).send(file);
  };
  built.set(app, { html: String(files.get("index.html")), assets });
}

/** Reads an app's built UI, or throws an error that says how to build it. */
export function builtUi(app: App): { html: string; assets: RequestHandler } {
  let ui = built.get(app);
  if (!ui) {
    const { uiDir = "" } = app;
    try {
      const html = readFileSync(join(uiDir, "index.html"), "utf8");
      ui = {
        html,
        assets: express.static(join(uiDir, "assets"), {
          immutable: true,
          maxAge: "1y",
          index: false,
          fallthrough: false,
        }),
      };
    } catch (error) {
      throw new EnvironmentError(`The UI of "${app.id}" is not built (${messageOf(error)}). Run: npm run build`);
    }
    built.set(app, ui);
  }
  return ui;
}

function pageFor({ app, world, capability, appearance }: Admission): string {
  const session: PageSession = {
    capability,
    appearance: appearance ?? resolveLook("default", 0).appearance,
    apps: world.apps.map(({ id, name, adapter }) => ({
      id,
      name,
      url: `${originOf(id)}/`,
      icon: adapter ? null : `${originOf(id)}/assets/icon.svg`,
    })),
  };
  const json = JSON.stringify(session).replaceAll("<", "\\u003c");
  const script = `<script type="application/json" id="${SESSION_ELEMENT_ID}">${json}</script>`;
  return builtUi(app).html.replace("</head>", () => `${script}</head>`);
}

/** Only a browser's navigations carry this header. */
export function isNavigation(request: IncomingMessage): boolean {
  return "upgrade-insecure-requests" in request.headers;
}

function statusOf(outcomes: readonly Outcome[]): number {
  return outcomes.some((outcome) => !outcome.ok && outcome.refusal.rule === APP_FAULT_RULE) ? 500 : 200;
}

/** The routes that an agent's browser can reach. Data moves only by POST, so a URL shows no more than the UI does. */
export function createUiRoutes(admissionOf: (request: Request) => Admission): Express {
  const routes = express().disable("x-powered-by").disable("etag");

  // Every address gives the app's page, whose own router says when there is nothing there.
  routes.use((request, response, next) => {
    if (!isNavigation(request)) return next();
    const page = pageFor(admissionOf(request));
    response.set("cache-control", "no-store").type("html").send(page);
  });

  routes.post("/api/*rest", express.json({ limit: MAX_BODY }), (request, response, next) => {
    const admission = admissionOf(request);
    if (admission.isCurrent() && request.get(CAPABILITY_HEADER) === admission.capability) next();
    else response.status(403).json({ error: "This page does not belong to the current episode." });
  });

  routes.post(QUERIES_PATH, (request, response) => {
    const { app, world, mishaps } = admissionOf(request);
    const queries = parseUsage(queriesSchema, request.body, "queries");
    const outcomes = queries.map(({ name, input }) => world.query(`${app.id}.${name}`, input));
    const mishap = mishaps?.nextForQueries();
    if (mishap) response.set(MISHAP_HEADER, JSON.stringify(mishap));
    response.status(statusOf(outcomes)).json(outcomes);
  });

  routes.post(`${COMMANDS_PATH}/:name`, (request, response) => {
    const { app, world, mishaps } = admissionOf(request);
    if (mishaps?.drops(app.api.commands[request.params.name]?.effect)) return void response.sendStatus(DROPPED);
    const outcome = world.execute(`${app.id}.${request.params.name}`, request.body?.input);
    response.status(statusOf([outcome])).json(outcome);
  });

  routes.use("/assets", (request, response, next) => {
    // Without this, the cache would answer a navigation with the file.
    builtUi(admissionOf(request).app).assets(request, response.vary("upgrade-insecure-requests"), next);
  });

  return routes.use(reportError);
}
