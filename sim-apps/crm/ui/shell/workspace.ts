import { createContext, use } from "react";
import type { Result } from "../client.ts";

export const WorkspaceContext = createContext<Result<"workspace"> | null>(null);

export function useWorkspace(): Result<"workspace"> {
  const workspace = use(WorkspaceContext);
  if (!workspace) throw new Error("useWorkspace needs the Shell above it.");
  return workspace;
}
