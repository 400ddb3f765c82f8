import { randomBytes } from "node:crypto";
import { createServer, request as httpRequest, type IncomingMessage, type ServerResponse } from "node:http";
import { connect } from "node:net";
import { type Duplex, pipeline } from "node:stream";
import { originOf } from "../../../core/app.ts";
import type { World } from "../../../core/world/world.ts";
import { closeServer, listenOnLoopback } from "./loopback.ts";
import { type Admission, builtUi, createUiRoutes, isNavigation } from "./ui-routes.ts";

/** What a browser may reach: one world's apps, or the origins of someone's own page. */
export type Access = { readonly world: World } | { readonly origins: readonly string[] };

const MAX_BLOCKED_KEPT = 20;
/** Room for the longest URL that Chromium sends, so that no address an agent can make fails to load. */
const MAX_HEADER_BYTES = 4 * 1024 * 1024;

const admissions = new WeakMap<IncomingMessage, Admission>();
const uiRoutes = createUiRoutes((request) => admissions.get(request) as Admission);

function parseUrl(text: string): URL | undefined {
  return URL.canParse(text) ? new URL(text) : undefined;
}

function forward(url: URL, request: IncomingMessage, response: ServerResponse): void {
  const { "proxy-connection": _hopByHop, ...headers } = request.headers;
  const upstream = httpRequest(url, { method: request.method, headers }, (reply) => {
    response.writeHead(reply.statusCode ?? 502, reply.rawHeaders);
    pipeline(reply, response, () => {});
  });
  // A dropped connection lets the browser report a dead server as it would without a proxy.
  upstream.on("error", () => response.destroy());
  response.on("close", () => upstream.destroy());
  request.pipe(upstream);
}

/**
 * The HTTP proxy of one browser context. All of the context's traffic passes through it, which gives apps constant
 * URLs with no port or episode id, and blocks every other destination for this episode alone.
 */
export class Gateway {
  #url = "";
  #grant: { access: Access; capability: string } | undefined;
  #blocked: string[] = [];
  readonly #tunnels = new Set<Duplex>();
  readonly #server = createServer({ maxHeaderSize: MAX_HEADER_BYTES }, (request, response) =>
    this.#route(request, response),
  );

  static async open(): Promise<Gateway> {
    const gateway = new Gateway();
    // An agent may think for minutes, and closing an idle socket races with the browser's next request on it.
    gateway.#server.keepAliveTimeout = 0;
    gateway.#server.on("connect", (request, socket, head) => gateway.#tunnel(request, socket, head));
    gateway.#url = await listenOnLoopback(gateway.#server);
    return gateway;
  }

  /** The proxy settings for Playwright. Without the bypass rule, Chromium would reach loopback directly. */
  get proxy(): { server: string; bypass: string } {
    return { server: this.#url, bypass: "<-loopback>" };
  }

  /** Replaces what the browser may reach. Pages loaded before now lose their capability. */
  grant(access: Access): void {
    this.revoke();
    if ("world" in access) for (const app of access.world.apps) builtUi(app);
    this.#grant = { access, capability: randomBytes(16).toString("hex") };
  }

  revoke(): void {
    this.#grant = undefined;
    this.#blocked = [];
    for (const tunnel of this.#tunnels) tunnel.destroy();
  }

  /** The pages that the browser was kept from since the last call. */
  takeBlocked(): string[] {
    return this.#blocked.splice(0);
  }

  async close(): Promise<void> {
    this.revoke();
    await closeServer(this.#server);
  }

  #route(request: IncomingMessage, response: ServerResponse): void {
    const grant = this.#grant;
    const url = parseUrl(request.url ?? "");
    if (grant && url?.protocol === "http:") {
      const { access, capability } = grant;
      if ("origins" in access) {
        if (access.origins.includes(url.origin)) {
          forward(url, request, response);
          return;
        }
      } else {
        const app = access.world.apps.find(({ id }) => originOf(id) === url.origin);
        if (app) {
          request.url = url.pathname + url.search;
          admissions.set(request, { app, world: access.world, capability, isCurrent: () => this.#grant === grant });
          uiRoutes(request, response);
          return;
        }
      }
    }
    // A browser answered 204 stays on its page, so the episode can go on.
    if (url && isNavigation(request)) {
      if (this.#blocked.length < MAX_BLOCKED_KEPT) this.#blocked.push(url.href);
      response.writeHead(204, { "cache-control": "no-store" }).end();
    } else {
      response.writeHead(403, { "content-type": "text/plain" }).end("Blocked: this address is outside the episode.");
    }
  }

  /** HTTPS and WebSockets arrive as CONNECT. */
  #tunnel(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    socket.on("error", () => socket.destroy());
    const access = this.#grant?.access;
    const portOf = (url: URL) => Number(url.port || (url.protocol === "https:" ? 443 : 80));
    const origins = access && "origins" in access ? access.origins.map((origin) => new URL(origin)) : [];
    const target = origins.find((origin) => `${origin.hostname}:${portOf(origin)}` === request.url);
    if (!target) {
      socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
      return;
    }
    const upstream = connect(portOf(target), target.hostname.replace(/^\[|\]$/g, ""), () => {
      socket.write("HTTP/1.1 200 Connection Established\r\n\r\n");
      upstream.write(head);
      socket.pipe(upstream).pipe(socket);
    });
    upstream.on("error", () => socket.destroy());
    this.#tunnels.add(socket);
    socket.on("close", () => {
      this.#tunnels.delete(socket);
      upstream.destroy();
    });
  }
}
