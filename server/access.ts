/** Where a server listens, and who gets in. */

import { hash, timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { UsageError } from "../core/errors.ts";
import { isLoopback } from "../sim-apps/kit/host/loopback.ts";
import { ServiceError } from "./service-error.ts";

export const TOKEN_VARIABLE = "WORKGYM_TOKEN";
const TOKEN_FORM = /^[!-~]{16,500}$/;

export function assertGuarded(host: string, token: string | undefined): void {
  const mend = `Set ${TOKEN_VARIABLE} to a secret, such as the output of: openssl rand -hex 24`;
  if (token === undefined && !isLoopback(host)) throw new UsageError(`Anyone could reach a server on ${host}. ${mend}`);
  if (token !== undefined && !TOKEN_FORM.test(token))
    throw new UsageError(`A token is 16 to 500 ASCII characters with no spaces. ${mend}`);
}

/** Throws unless the request may be answered. No web page may call, since any site could then drive a local server. */
export function admit({ headers }: IncomingMessage, token: string | undefined): void {
  if (token !== undefined) {
    const given = /^Bearer (.*)$/i.exec(headers.authorization ?? "")?.[1] ?? "";
    if (timingSafeEqual(hash("sha256", given, "buffer"), hash("sha256", token, "buffer"))) return;
    throw new ServiceError("unauthorized", `Send the server's ${TOKEN_VARIABLE} as "Authorization: Bearer TOKEN".`);
  }
  if (!isLoopback(headers.host ?? ""))
    throw new ServiceError("forbidden", `Without ${TOKEN_VARIABLE}, the server answers only at localhost.`);
  if (headers.origin !== undefined && headers.origin !== `http://${headers.host}`)
    throw new ServiceError("forbidden", "The server takes no calls from web pages. Call it from a program.");
}
