import { createContext, use } from "react";
import { isoDay } from "../../../core/time.ts";
import { createClient, type OutputOf } from "../../kit/ui/client.ts";
import type { api } from "../api.ts";

export const client = createClient<typeof api>();

type Result<Name extends keyof typeof api.queries> = OutputOf<(typeof api.queries)[Name]>;

/** `calendarId` is the person or room whose calendar shows it, where several are on screen. */
export type Entry = Result<"invitations">[number] & { calendarId?: string };
export type EventView = Result<"event">;
export type Clashes = Result<"clashes">;

export const WorkspaceContext = createContext<Result<"workspace"> | undefined>(undefined);

export function useWorkspace() {
  const workspace = use(WorkspaceContext);
  const me = workspace?.people.find(({ id }) => id === workspace.actor);
  if (!workspace || !me) throw new Error("useWorkspace needs a WorkspaceContext above it.");
  return { ...workspace, me, today: isoDay(workspace.now) };
}
