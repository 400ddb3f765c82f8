import { request as httpRequest, type IncomingMessage, type ServerResponse } from "node:http";
import { connect } from "node:net";
import { type Duplex, pipeline } from "node:stream";

/** The host and port of an origin, as `net.connect` takes them. */
export function endpointOf(origin: string): { host: string; port: number } {
  const { hostname, port, protocol } = new URL(origin);
  return { host: hostname.replace(/^\[|\]$/g, ""), port: Number(port || (protocol === "https:" ? 443 : 80)) };
}

/** Passes a browser's traffic on to real servers. Each origin that the browser may use maps to the one that serves it. */
export class Upstreams {
  /** The first server that could not be reached, with the reason. */
  fault: { origin: string; reason: string } | undefined;
  /** Requests that may change something and have not been answered. One that the browser gave up on counts for good. */
  unansweredWrites = 0;
  readonly #servers: ReadonlyMap<string, string>;
  readonly #open = new Set<{ destroy(): void }>();

  constructor(servers: Readonly<Record<string, string>> = {}) {
    this.#servers = new Map(Object.entries(servers));
  }

  /** Returns false when the URL is not theirs. */
  forward(url: URL, request: IncomingMessage, response: ServerResponse): boolean {
    const server = this.#servers.get(url.origin);
    if (!server) return false;
    const { "proxy-connection": _hopByHop, ...headers } = request.headers;
    const writes = /^(GET|HEAD|OPTIONS)$/.test(request.method ?? "") ? 0 : 1;
    this.unansweredWrites += writes;
    // A connection each, since a server may close an idle one just as it is used again.
    const options = { ...endpointOf(server), path: url.pathname + url.search, method: request.method, agent: false };
    const upstream = httpRequest({ ...options, headers }, (reply) => {
      this.unansweredWrites -= writes;
      // A server that knows its own address redirects to that, which the browser cannot reach.
      const rawHeaders = reply.rawHeaders.map((text, at, all) =>
        all[at - 1]?.toLowerCase() === "location" && `${text}/`.startsWith(`${server}/`)
          ? url.origin + text.slice(server.length)
          : text,
      );
      response.writeHead(reply.statusCode ?? 502, rawHeaders).flushHeaders();
      pipeline(reply, response, () => {});
    });
    upstream.on("error", (error: NodeJS.ErrnoException) => {
      if (!response.destroyed) this.fault ??= { origin: url.origin, reason: error.code ?? error.message };
      // A dropped connection lets the browser report a dead server as it would without a proxy.
      response.destroy();
    });
    this.#hold(response, upstream);
    request.pipe(upstream);
    return true;
  }

  /** HTTPS and WebSockets arrive as CONNECT. Returns false when the address is not theirs. */
  tunnel(address: string, socket: Duplex, head: Buffer): boolean {
    const [, server] =
      [...this.#servers].find(([origin]) => `${new URL(origin).hostname}:${endpointOf(origin).port}` === address) ?? [];
    if (!server) return false;
    const upstream = connect(endpointOf(server), () => {
      socket.write("HTTP/1.1 200 Connection Established\r\n\r\n");
      upstream.write(head);
      socket.pipe(upstream).pipe(socket);
    });
    upstream.on("error", () => socket.destroy());
    this.#hold(socket, upstream);
    return true;
  }

  close(): void {
    for (const stream of this.#open) stream.destroy();
  }

  #hold(browserSide: Duplex | ServerResponse, upstream: { destroy(): void }): void {
    this.#open.add(browserSide);
    browserSide.on("close", () => {
      this.#open.delete(browserSide);
      upstream.destroy();
    });
  }
}
