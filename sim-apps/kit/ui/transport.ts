import type { RefusalDetail } from "../../../core/contracts/audit.ts";
import type { Outcome } from "../../../core/world/world.ts";
import {
  CAPABILITY_HEADER,
  COMMANDS_PATH,
  DROPPED,
  MAX_QUERIES_PER_REQUEST,
  MISHAP_HEADER,
  QUERIES_PATH,
} from "../protocol.ts";
import { offerRetry, suffer } from "./mishaps.ts";
import { session } from "./session.ts";

/** A query or command that was refused or did not get through. Its message is fit to show. */
export class ApiError extends Error {
  readonly rule: string;
  /** The input field at fault, when there is one. */
  readonly field: string | undefined;

  constructor({ rule, message, field }: RefusalDetail) {
    super(message);
    this.rule = rule;
    this.field = field;
  }
}

async function post<T>(path: string, body: unknown): Promise<T> {
  const response = await fetch(path, {
    method: "POST",
    headers: { "content-type": "application/json", [CAPABILITY_HEADER]: session.capability },
    body: JSON.stringify(body),
  }).catch(() => undefined);
  const mishap = response?.headers.get(MISHAP_HEADER);
  if (mishap) await suffer(JSON.parse(mishap));
  if (response?.ok) return response.json();
  if (response?.status === DROPPED && (await offerRetry())) return post(path, body);
  if (response?.status === 413) throw new ApiError({ rule: "too-large", message: "That is too large to save." });
  throw new ApiError({ rule: "unavailable", message: "We couldn’t reach the server. Try again." });
}

function unwrap(outcome: Outcome): unknown {
  if (outcome.ok) return outcome.value ?? null;
  throw new ApiError(outcome.refusal);
}

let batch: { queries: { name: string; input: unknown }[]; outcomes: Promise<Outcome[]> } | undefined;

/** Queries asked for together travel in one request, so a screen costs one round trip. */
export async function sendQuery(name: string, input: unknown): Promise<unknown> {
  if (!batch || batch.queries.length === MAX_QUERIES_PER_REQUEST) {
    const queries: { name: string; input: unknown }[] = [];
    const outcomes = Promise.resolve().then(() => {
      batch = undefined;
      return post<Outcome[]>(QUERIES_PATH, queries);
    });
    batch = { queries, outcomes };
  }
  const index = batch.queries.push({ name, input }) - 1;
  return unwrap((await batch.outcomes)[index] as Outcome);
}

export async function sendCommand(name: string, input: unknown): Promise<unknown> {
  return unwrap(await post<Outcome>(`${COMMANDS_PATH}/${name}`, { input }));
}
