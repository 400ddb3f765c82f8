import { randomBytes } from "node:crypto";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { Duplex } from "node:stream";
import { originOf } from "../../../core/app.ts";
import type { Appearance } from "../../../core/contracts/look.ts";
import type { World } from "../../../core/world/world.ts";
import { closeServer, listenOnLoopback } from "./loopback.ts";
import type { Mishaps } from "./mishaps.ts";
import { type Admission, builtUi, createUiRoutes, isNavigation } from "./ui-routes.ts";
import { Upstreams } from "./upstreams.ts";

/** What a browser may reach. */
export interface Access {
  /** The gateway serves this world's kit apps itself. */
  readonly world?: World;
  readonly appearance?: Appearance;
  readonly mishaps?: Mishaps;
  /** For each other origin, the origin of the real server behind it. */
  readonly upstreams?: Readonly<Record<string, string>>;
}

const MAX_BLOCKED_KEPT = 20;
/** Room for the longest URL that Chromium sends, so that no address an agent can make fails to load. */
const MAX_HEADER_BYTES = 4 * 1024 * 1024;

const admissions = new WeakMap<IncomingMessage, Admission>();
const uiRoutes = createUiRoutes((request) => admissions.get(request) as Admission);

function parseUrl(text: string): URL | undefined {
  return URL.canParse(text) ? new URL(text) : undefined;
}

/**
 * The HTTP proxy of one browser context. All of the context's traffic passes through it, which gives apps constant
 * URLs with no port or episode id, and blocks every other destination for this episode alone.
 */
export class Gateway {
  #url = "";
  #grant: (Access & { capability: string }) | undefined;
  #blocked: string[] = [];
  #upstreams = new Upstreams();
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

  get upstreams(): Pick<Upstreams, "fault" | "unansweredWrites"> {
    return this.#upstreams;
  }

  /** Replaces what the browser may reach. Pages loaded before now lose their capability. */
  grant(access: Access): void {
    const { world, upstreams } = access;
    this.revoke();
    for (const app of world?.apps ?? []) if (!app.adapter) builtUi(app);
    this.#upstreams = new Upstreams(upstreams);
    this.#grant = { ...access, capability: randomBytes(16).toString("hex") };
  }

  revoke(): void {
    this.#grant = undefined;
    this.#blocked = [];
    this.#upstreams.close();
    this.#upstreams = new Upstreams();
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
      if (this.#upstreams.forward(url, request, response)) return;
      const { world } = grant;
      const app = world?.apps.find(({ id, adapter }) => !adapter && originOf(id) === url.origin);
      if (world && app) {
        request.url = url.pathname + url.search;
        admissions.set(request, { ...grant, app, world, isCurrent: () => this.#grant === grant });
        uiRoutes(request, response);
        return;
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

  #tunnel(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    socket.on("error", () => socket.destroy());
    if (!this.#upstreams.tunnel(request.url ?? "", socket, head)) socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
  }
}
