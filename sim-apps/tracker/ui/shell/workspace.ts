import { createContext, use } from "react";
import type { Result } from "../client.ts";

export type Workspace = Result<"workspace">;
export type Team = Workspace["teams"][number];

export const WorkspaceContext = createContext<Workspace | null>(null);

export function useWorkspace(): Workspace {
  return use(WorkspaceContext) as Workspace;
}

/** For the workspace's own lists, which hold every record that another can name. */
export function byId<R extends { id: string }>(rows: readonly R[], id: string): R {
  return rows.find((row) => row.id === id) as R;
}
