import type { Kind, MergeKind } from "../shared/fields.ts";
import { LIST_OF } from "../shared/lists.ts";

export function listPath(kind: Kind, params: Record<string, string> = {}): string {
  const search = new URLSearchParams(params).toString();
  return `/${LIST_OF[kind]}${search && `?${search}`}`;
}

export function recordPath(kind: Kind, id: string): string {
  return `${listPath(kind)}/${id}`;
}

export function mergePath(kind: MergeKind, ids: readonly string[]): string {
  return `/duplicates/${LIST_OF[kind]}/${ids.join("/")}`;
}
