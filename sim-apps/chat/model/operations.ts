import { z } from "zod";
import type { CommandContext, QueryContext } from "../../../core/app.ts";
import { operationsFor } from "../../kit/operations.ts";
import { collections } from "../records.ts";

export const { query, command } = operationsFor(collections);

export type Reading = QueryContext<typeof collections>;
export type Writing = CommandContext<typeof collections>;

export const id = z.string().max(100);

export function textUpTo(limit: number, what: string) {
  return z.string().trim().max(limit, `${what} can have at most ${limit} characters. Shorten it.`);
}
