/** OpenEnv's WebSocket, with an environment for each connection. */

import { type Server, STATUS_CODES } from "node:http";
import type { Socket } from "node:net";
import { type WebSocket, WebSocketServer } from "ws";
import { isObject } from "../../agents/dialects/json-calls.ts";
import { messageOf, UsageError } from "../../core/errors.ts";
import { admit } from "../access.ts";
import { Semaphore } from "../service/semaphore.ts";
import type { Service } from "../service/service.ts";
import { ServiceError } from "../service-error.ts";
import { ERROR_STATUS, type ErrorCode, WIRE_LIMITS } from "../wire.ts";
import { type Defaults, Environment } from "./environment.ts";
import { answerMcp } from "./routes.ts";

const TYPES = ["reset", "step", "state", "mcp", "close"];
const CODES: Partial<Record<ErrorCode, string>> = { invalid: "VALIDATION_ERROR", full: "CAPACITY_REACHED" };
const MAX_UNANSWERED = 16;
/** The system asks whether the peer is there, since a trainer that is busy with its weights answers no ping. */
const KEEP_ALIVE_MS = 60_000;

const refusal = (code: string, message: string) => ({ type: "error", data: { code, message } });

function converse(socket: WebSocket, service: Service, defaults: Defaults): void {
  const environment = new Environment(service, defaults, 0);
  const messages = new Semaphore(1);
  const left = new AbortController();

  async function answer(text: string): Promise<object | undefined> {
    let sent: unknown;
    try {
      sent = JSON.parse(text);
    } catch (error) {
      return refusal("INVALID_JSON", `The message is not JSON: ${messageOf(error)}`);
    }
    const { type, data = {} } = isObject(sent) ? sent : {};
    switch (type) {
      case "reset":
        if (!isObject(data)) throw new UsageError('The "data" of a reset is an object of options.');
        return { type: "observation", data: await environment.reset(data, left.signal) };
      case "step":
        return { type: "observation", data: await environment.step(data) };
      case "state":
        return { type: "state", data: environment.state };
      case "mcp":
        return { type: "mcp", data: answerMcp(data) };
      case "close":
        return void socket.close();
      default:
        return refusal("UNKNOWN_TYPE", `A message's "type" is one of ${TYPES.join(", ")}.`);
    }
  }

  socket.on("message", (text) => {
    if (messages.waiting >= MAX_UNANSWERED) return socket.close(1008, "Await each answer before the next message.");
    void messages.run(async () => {
      if (left.signal.aborted) return;
      const reply = await answer(String(text)).catch((cause) => {
        const { code, message } = ServiceError.from(cause);
        service.metrics.refusals.inc({ code });
        return refusal(CODES[code] ?? "EXECUTION_ERROR", message);
      });
      if (reply) socket.send(JSON.stringify(reply));
    });
  });
  // The library closes the socket, with a code that names the fault.
  socket.on("error", () => {});
  socket.on("close", () => {
    left.abort();
    void environment.close();
  });
}

/** Returns what closes every connection. */
export function serveSockets(server: Server, service: Service, defaults: Defaults, token: string | undefined) {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: WIRE_LIMITS.bodyBytes });
  server.on("upgrade", (request, connection: Socket, head) => {
    connection.on("error", () => {}).setKeepAlive(true, KEEP_ALIVE_MS);
    try {
      admit(request, token);
      if (request.url?.split("?")[0] !== "/ws") throw new ServiceError("not-found", "The WebSocket is at /ws.");
      sockets.handleUpgrade(request, connection, head, (socket) => converse(socket, service, defaults));
    } catch (cause) {
      const { code, message } = ServiceError.from(cause);
      const status = `HTTP/1.1 ${ERROR_STATUS[code]} ${STATUS_CODES[ERROR_STATUS[code]]}`;
      connection.end(`${status}\r\nconnection: close\r\n\r\n${JSON.stringify({ error: { code, message } })}`);
    }
  });
  return () => {
    for (const socket of sockets.clients) socket.terminate();
  };
}
