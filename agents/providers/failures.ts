/** What the SDKs' errors mean. */

import { messageOf } from "../../core/errors.ts";
import { withoutSecrets } from "../secrets.ts";

/** The request does not fit in the model's context. A shorter one may. */
export class ContextOverflow extends Error {}

const OVERFLOW =
  /context.{0,12}(length|window|size)|prompt is too long|too many (tokens|images)|token count.{0,40}exceeds|maximum model length|at most \d+ image|request.too.large/i;
const FILTERED = /content.?(policy|filter)|invalid_prompt|bio_policy/i;
const MAX_REASON_LENGTH = 400;

export function statusOf(error: unknown): number | undefined {
  const { status } = (error ?? {}) as { status?: unknown };
  return typeof status === "number" ? status : undefined;
}

const wordsOf = (error: unknown) => `${(error as { code?: unknown }).code ?? ""} ${messageOf(error)}`;

export function isOverflow(error: unknown): boolean {
  const status = statusOf(error);
  return error instanceof ContextOverflow || status === 413 || (status === 400 && OVERFLOW.test(wordsOf(error)));
}

/** The provider would not read what the episode holds, which the model's own actions can bring about. */
export function isFiltered(error: unknown): boolean {
  return statusOf(error) === 400 && FILTERED.test(wordsOf(error));
}

/** The deepest cause, since the SDKs wrap each failed connection in the same words. */
export function reasonOf(error: unknown): string {
  let deepest = error;
  while (deepest instanceof Error && deepest.cause instanceof Error) deepest = deepest.cause;
  const words = messageOf(deepest) || wordsOf(deepest);
  const status = statusOf(error);
  const reason = status === undefined || words.startsWith(String(status)) ? words : `${status} ${words}`;
  return withoutSecrets(reason).replace(/\s+/g, " ").trim().slice(0, MAX_REASON_LENGTH);
}
