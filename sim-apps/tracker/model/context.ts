import { z } from "zod";
import { type CommandContext, type QueryContext, refuse } from "../../../core/app.ts";
import type { Row, Rows } from "../../../core/world/table.ts";
import { compareIds, foldText } from "../../kit/format.ts";
import { operationsFor } from "../../kit/operations.ts";
import { collections } from "../records.ts";
import { MAX_LINE, MAX_TEXT, PAGE_SIZE } from "../vocabulary.ts";

export type Reading = QueryContext<typeof collections>;
export type Writing = CommandContext<typeof collections>;

export const { query, command } = operationsFor(collections);

export const idInput = z.string().min(1).max(MAX_LINE);
export const lineInput = z.string().trim().max(MAX_LINE, `Keep it under ${MAX_LINE} characters.`);
export const textInput = z.string().trim().max(MAX_TEXT, `Keep it under ${MAX_TEXT} characters.`);
export const pageInput = z.int().min(1).default(1);

export function need<R extends Row>(rows: Rows<R>, id: string): R {
  return rows.get(id) ?? refuse("not-found", "That record no longer exists.");
}

export function oldestFirst<R extends Row & { readonly at: number }>(rows: readonly R[]): R[] {
  return rows.toSorted((a, b) => a.at - b.at || compareIds(a, b));
}

export function log({ db, actor, now }: Writing, subjectId: string, text: string): void {
  db.activity.insert({ subjectId, actorId: actor, at: now, text });
}

/** A test of whether a folded text holds every word of a search, and every phrase in double quotes. */
export function searchFor(search: string): (folded: string) => boolean {
  const terms = [...foldText(search).matchAll(/"([^"]+)"|[^\s"]+/g)].map(([word, phrase]) => phrase ?? word);
  return (folded) => terms.every((term) => folded.includes(term));
}

/** A page past the end gives the last one, since an edit may have emptied it. */
export function pageOf<T, Shown>(all: readonly T[], wanted: number, show: (item: T) => Shown) {
  const page = Math.max(1, Math.min(wanted, Math.ceil(all.length / PAGE_SIZE)));
  return { page, total: all.length, rows: all.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map(show) };
}
