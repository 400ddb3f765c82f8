import { request as httpRequest, type IncomingMessage, type ServerResponse } from "node:http";
import { connect } from "node:net";
import { type Duplex, pipeline } from "node:stream";
import { beginWrite } from "./open-writes.ts";

/** A redirect may repeat the longest URL that Chromium sends. */
const maxHeaderSize = 4 * 1024 * 1024;

/** The host and port of an origin, as `net.connect` takes them. */
export function endpointOf(origin: string): { host: string; port: number } {
  const { hostname, port, protocol } = new URL(origin);
  return { host: hostname.replace(/^\[|\]$/g, ""), port: Number(port || (protocol === "https:" ? 443 : 80)) };
}

/** Passes a browser's traffic on to real servers. Each origin that the browser may use maps to the one that serves it. */
export class Upstreams {
  /** The first server that could not be reached, with the reason. */
  fault: { origin: string; reason: string } | undefined;
  /** Requests that may change something and have not been answered. One that was cut off counts for good. */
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
    const endWrite = writes ? beginWrite(server) : undefined;
    // A connection each, since a server may close an idle one just as it is used again.
    const options = { ...endpointOf(server), path: url.pathname + url.search, method: request.method, agent: false };
    const upstream = httpRequest({ ...options, headers, maxHeaderSize }, (reply) => {
      this.unansweredWrites -= writes;
      endWrite?.();
      if (response.destroyed) return void upstream.destroy();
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
      // A server may refuse a request and hang up before it has read the rest. It has answered all the same.
      if (response.headersSent) return;
      if (!response.destroyed) this.fault ??= { origin: url.origin, reason: error.code ?? error.message };
      // A dropped connection lets the browser report a dead server as it would without a proxy.
      response.destroy();
    });
    upstream.on("close", () => {
      this.#open.delete(upstream);
      endWrite?.();
    });
    this.#open.add(upstream);
    // A server goes on with a write that the page gave up on, and only its answer shows when that is done.
    this.#hold(response, () => (writes && request.complete && !response.headersSent) || upstream.destroy());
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
    this.#hold(socket, () => upstream.destroy());
    return true;
  }

  close(): void {
    for (const stream of this.#open) stream.destroy();
  }

  #hold(browserSide: Duplex | ServerResponse, onClose: () => void): void {
    this.#open.add(browserSide);
    browserSide.on("close", () => {
      this.#open.delete(browserSide);
      onClose();
    });
  }
}
