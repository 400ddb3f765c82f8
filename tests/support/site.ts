import { createServer, type RequestListener } from "node:http";
import sharp from "sharp";
import type { Observation, PageElement } from "../../index.ts";
import { closeServer, listenOnLoopback } from "../../sim-apps/kit/host/loopback.ts";

/** A loopback server of the test's own. A route is the body of an HTML page, or a handler. */
export async function serveSite(routes: Record<string, string | RequestListener>) {
  const requests: string[] = [];
  const server = createServer((request, response) => {
    requests.push(request.url!);
    const route = routes[request.url!.split("?")[0]!];
    if (typeof route === "function") return route(request, response);
    response.writeHead(route === undefined ? 404 : 200, { "content-type": "text/html; charset=utf-8" });
    response.end(`<!doctype html>${route ?? "Not found"}`);
  });
  const url = await listenOnLoopback(server);
  return { url, server, routes, requests, close: () => closeServer(server) };
}

export function element({ elements, text }: Observation, name: string | RegExp, role?: string): PageElement {
  const named = (one: PageElement) => (typeof name === "string" ? one.name === name : name.test(one.name));
  const found = elements?.find((one) => named(one) && (!role || one.role === role));
  if (!found) throw new Error(`No element named ${name} in:\n${text}`);
  return found;
}

export function refOf(observation: Observation, name: string | RegExp, role?: string) {
  return { ref: element(observation, name, role).ref };
}

export function centreOf(observation: Observation, name: string | RegExp, role?: string) {
  const { x, y, width, height } = element(observation, name, role).box;
  return { x: Math.floor(x + width / 2), y: Math.floor(y + height / 2) };
}

export async function pixelAt({ screenshot }: Observation, { x, y }: { x: number; y: number }): Promise<number[]> {
  return [...(await sharp(screenshot!.data).extract({ left: x, top: y, width: 1, height: 1 }).raw().toBuffer())].slice(
    0,
    3,
  );
}
