import { createContext, use } from "react";
import { createClient, type OutputOf } from "../../kit/ui/client.ts";
import type { api } from "../api.ts";

export const client = createClient<typeof api>();

export type Result<Name extends keyof typeof api.queries> = OutputOf<(typeof api.queries)[Name]>;
export type ItemView = Result<"items">["rows"][number];
export type DocumentView = Result<"document">;
export type CommentView = DocumentView["comments"][number];

export const WorkspaceContext = createContext<Result<"workspace"> | undefined>(undefined);

export function useWorkspace(): Result<"workspace"> {
  const workspace = use(WorkspaceContext);
  if (!workspace) throw new Error("useWorkspace needs a WorkspaceContext above it.");
  return workspace;
}

export function pathOf({ id, document }: Pick<ItemView, "id" | "document">): string {
  return document ? `/documents/${id}` : `/folders/${id}`;
}
