import { useEffect } from "react";
import { useParams, useSearchParams } from "react-router";
import type { Source } from "../inputs.ts";
import { VIEW_NAMES, VIEWS } from "../vocabulary.ts";
import type { MailboxView } from "./client.ts";

/** A page of a list, or a conversation opened from it. */
export interface Place {
  readonly source: Source;
  readonly page?: number;
  readonly threadId?: string;
}

export function pathOf({ source, page = 1, threadId }: Place): string {
  const base = source.kind === "view" ? source.view : source.kind === "label" ? `label/${source.labelId}` : "search";
  const query = new URLSearchParams();
  if (source.kind === "search") query.set("q", source.text);
  if (page > 1) query.set("page", String(page));
  return `/${base}${threadId ? `/${threadId}` : ""}${query.size > 0 ? `?${query}` : ""}`;
}

export function searchPath(text: string): string {
  return pathOf({ source: { kind: "search", text } });
}

export function usePlace(): Place | undefined {
  const { view: segment, labelId, threadId } = useParams();
  const [query] = useSearchParams();
  const page = /^[1-9]\d{0,5}$/.test(query.get("page") ?? "") ? Number(query.get("page")) : 1;
  const view = VIEWS.find((known) => known === segment);
  if (labelId) return { source: { kind: "label", labelId }, page, threadId };
  if (segment === "search") return { source: { kind: "search", text: query.get("q") ?? "" }, page, threadId };
  return view && { source: { kind: "view", view }, page, threadId };
}

export function nameOf(source: Source, { labels }: MailboxView): string {
  if (source.kind === "view") return VIEW_NAMES[source.view];
  if (source.kind === "search") return "Search results";
  return labels.find(({ id }) => id === source.labelId)?.name ?? "Label";
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} – Postwick`;
  }, [title]);
}
