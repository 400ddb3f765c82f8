import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import { createServer } from "node:http";
import express from "express";
import { scenarioSchema } from "../../../core/contracts/settings.ts";
import { parseUsage, quote } from "../../../core/errors.ts";
import { hashState, type State } from "../../../core/world/state.ts";
import type { Control, HostedWorld } from "./control.ts";
import { Gateway } from "./gateway.ts";
import { HttpError, reportError } from "./http-errors.ts";
import { closeServer, listenOnLoopback } from "./loopback.ts";

export interface ControlServer {
  readonly url: string;
  /** Every request carries it as `Authorization: Bearer SECRET`. */
  readonly secret: string;
  close(): Promise<void>;
}

const MAX_SERVED_WORLDS = 1000;

function sameSecret(given: string, expected: string): boolean {
  const digest = (text: string) => createHash("sha256").update(text).digest();
  return timingSafeEqual(digest(given), digest(expected));
}

function stateBody(state: State) {
  const records = Object.fromEntries(Object.entries(state).map(([key, table]) => [key, table.all()]));
  return { stateHash: hashState(state), records };
}

/** The control interface over HTTP, on a loopback port that no episode's gateway lets a browser reach. */
export async function serveControl(control: Control): Promise<ControlServer> {
  const secret = randomBytes(24).toString("hex");
  /** Of the worlds made here, which have no step loop and are driven by the caller's own browser. */
  const gateways = new Map<string, Gateway>();

  const find = (id: string): HostedWorld => {
    const hosted = control.get(id);
    if (!hosted) throw new HttpError(404, `There is no world ${quote(id)}. GET /worlds lists them.`);
    return hosted;
  };
  const gatewayOf = (id: string): Gateway => {
    const gateway = gateways.get(find(id).id);
    if (!gateway) throw new HttpError(409, "An episode owns this world. Close the episode and call gym.reset instead.");
    return gateway;
  };
  const scenarioIn = (body: unknown) => {
    const scenario = parseUsage(scenarioSchema, body, "world");
    if (!control.hasOutsideApps(scenario.task)) return scenario;
    throw new HttpError(400, `${scenario.task} has an outside app, which only an episode can run. Call gym.reset.`);
  };
  const describe = ({ id, scenario, staged: { instruction, startUrl } }: HostedWorld) => ({
    id,
    ...scenario,
    instruction,
    startUrl,
    proxy: gateways.get(id)?.proxy,
  });

  const routes = express().disable("x-powered-by");
  routes.use((request, _response, next) => {
    if (sameSecret(request.get("authorization") ?? "", `Bearer ${secret}`)) next();
    else next(new HttpError(401, "Send the control secret as `Authorization: Bearer SECRET`."));
  });
  routes.use(express.json({ limit: "16kb" }));

  routes.get("/worlds", (_request, response) => void response.json(control.list().map(describe)));
  routes.post("/worlds", async (request, response) => {
    if (gateways.size >= MAX_SERVED_WORLDS) {
      throw new HttpError(429, `At most ${MAX_SERVED_WORLDS} worlds are served at once. Delete one first.`);
    }
    const hosted = control.reset(scenarioIn(request.body));
    const gateway = await Gateway.open();
    gateways.set(hosted.id, gateway);
    gateway.grant({ world: hosted.staged.world });
    response.status(201).json(describe(hosted));
  });
  routes.post("/worlds/:id/reset", ({ params: { id }, body }, response) => {
    const gateway = gatewayOf(id);
    const hosted = control.reset(scenarioIn({ ...find(id).scenario, ...body }), id);
    gateway.grant({ world: hosted.staged.world });
    response.json(describe(hosted));
  });
  routes.delete("/worlds/:id", async ({ params: { id } }, response) => {
    const gateway = gatewayOf(id);
    gateways.delete(id);
    control.remove(id);
    await gateway.close();
    response.status(204).end();
  });
  const worldOf = (id: string) => find(id).staged.world;
  routes.get("/worlds/:id/first", ({ params }, response) => void response.json(stateBody(worldOf(params.id).first)));
  routes.get("/worlds/:id/state", ({ params }, response) => void response.json(stateBody(worldOf(params.id).state)));
  routes.get("/worlds/:id/audit", ({ params }, response) => void response.json(worldOf(params.id).audit));
  routes.use(({ method, path }) => {
    throw new HttpError(404, `There is no route ${method} ${quote(path)}.`);
  });
  routes.use(reportError);

  const server = createServer(routes);
  return {
    url: await listenOnLoopback(server),
    secret,
    async close() {
      await Promise.all([closeServer(server), ...[...gateways.values()].map((gateway) => gateway.close())]);
    },
  };
}
