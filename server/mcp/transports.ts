import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { CallToolRequestSchema, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { KIT_VERSION } from "../../core/package-root.ts";
import { closeServer, listenAt } from "../../sim-apps/kit/host/loopback.ts";
import { admit } from "../access.ts";
import { ServiceError } from "../service-error.ts";
import { ERROR_STATUS } from "../wire.ts";
import type { Session } from "./session.ts";

const PATH = "/mcp";
const MAX_BODY_BYTES = 1_000_000;
/** Longer than a model thinks, so that no call is sent just as its connection is closed. */
const KEEP_ALIVE_MS = 600_000;

export interface Address {
  readonly host: string;
  readonly port: number;
  readonly token: string | undefined;
}

/** The SDK's plain server, since its other one would refuse a bad call before the app could log the attempt. */
function serverFor(session: Session): Server {
  const server = new Server(
    { name: "workgym", version: KIT_VERSION },
    { capabilities: { tools: {} }, instructions: "Call task to learn what to do, and finish when it is done." },
  );
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: [...session.tools] }));
  server.setRequestHandler(CallToolRequestSchema, ({ params }, { signal }) =>
    session.call(params.name, params.arguments ?? {}, signal),
  );
  return server;
}

/** Resolves when the client has gone. */
export function serveStdio(session: Session): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const server = serverFor(session);
    server.onerror = ({ message }) => console.error(`MCP: ${message.slice(0, 300)}`);
    server.onclose = () => resolve(undefined);
    process.stdin.on("end", resolve).on("error", resolve);
    server.connect(new StdioServerTransport()).catch(reject);
  });
}

function refuse(response: ServerResponse, status: number, message: string): void {
  const body = { jsonrpc: "2.0", id: null, error: { code: -32_000, message } };
  response.writeHead(status, { "content-type": "application/json", allow: "POST" }).end(JSON.stringify(body));
}

/** It keeps no MCP sessions. Every request reaches the one episode, so connecting again starts nothing over. */
async function answer(session: Session, request: IncomingMessage, response: ServerResponse): Promise<void> {
  if (request.url?.split("?")[0] !== PATH) return refuse(response, 404, `The MCP endpoint is ${PATH}.`);
  if (request.method !== "POST") return refuse(response, 405, "Send each message with POST.");
  const server = serverFor(session);
  const transport = new StreamableHTTPServerTransport({ enableJsonResponse: true, maxRequestBodySize: MAX_BODY_BYTES });
  response.on("close", () => void server.close());
  await server.connect(transport);
  await transport.handleRequest(request, response);
}

/** Takes the port before there is a session, so that a start which fails leaves no episode behind. */
export async function listenHttp({ host, port, token }: Address) {
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS });
  let session: Session | undefined;
  server.on("request", async (request, response) => {
    try {
      admit(request, token);
      if (session) await answer(session, request, response);
      else refuse(response, 503, "The episode is still being set up. Try again.");
    } catch (error) {
      const { code, message } = ServiceError.from(error);
      if (!response.headersSent) refuse(response, ERROR_STATUS[code], message);
    }
  });
  return {
    url: `${await listenAt(server, host, port)}${PATH}`,
    serve(ready: Session) {
      session = ready;
    },
    close: () => closeServer(server),
  };
}
