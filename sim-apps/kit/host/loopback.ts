import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { hostname } from "node:os";
import { messageOf, UsageError } from "../../../core/errors.ts";

/** Listens on a free loopback port and returns the server's URL. */
export async function listenOnLoopback(server: Server): Promise<string> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

export async function closeServer(server: Server): Promise<void> {
  const closed = new Promise((resolve) => server.close(resolve));
  server.closeAllConnections();
  await closed;
}

export const isLoopback = (host: string) => /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$|^::1$/.test(host);

/** Listens where a user asked, and gives the URL to reach it by. Port 0 takes a free one. */
export async function listenAt(server: Server, host: string, port: number): Promise<string> {
  await once(server.listen({ port, host, backlog: 4096 }), "listening").catch((error) => {
    throw new UsageError(`Cannot listen on ${host}, port ${port} (${messageOf(error)}). Give another with --port.`);
  });
  const name = ["0.0.0.0", "::"].includes(host) ? hostname() : host.includes(":") ? `[${host}]` : host;
  return `http://${name}:${(server.address() as AddressInfo).port}`;
}
