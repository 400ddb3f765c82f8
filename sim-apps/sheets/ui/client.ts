import { createClient, type InputOf, type OutputOf } from "../../kit/ui/client.ts";
import type { api } from "../api.ts";

type Api = typeof api;
export type Result<Name extends keyof Api["queries"]> = OutputOf<Api["queries"][Name]>;
export type Cell = NonNullable<Result<"cells">[string][number]>;

export const client = createClient<Api>();

let queue: Promise<unknown> = Promise.resolve();

/** Runs a command after those before it, since someone who types fast starts the next before the last is saved. */
export function send<Name extends keyof Api["commands"]>(name: Name, input: InputOf<Api["commands"][Name]>) {
  const sent = queue.then(() => client.command(name, input));
  queue = sent.catch(() => {});
  return sent;
}

export const pathTo = (workbookId: string, sheetId?: string) =>
  `/workbooks/${workbookId}${sheetId ? `/${sheetId}` : ""}`;
