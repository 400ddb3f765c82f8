import { createContext, use } from "react";
import { createClient, type OutputOf } from "../../kit/ui/client.ts";
import { toast, toastError } from "../../kit/ui/toast.tsx";
import type { api } from "../api.ts";

type Queries = (typeof api)["queries"];
export type Result<Name extends keyof Queries> = OutputOf<Queries[Name]>;

export const client = createClient<typeof api>();

export const WorkspaceContext = createContext<Result<"workspace"> | null>(null);

export function useWorkspace(): Result<"workspace"> {
  return use(WorkspaceContext) as Result<"workspace">;
}

/** For a command with no form: shows its outcome as a notice, with a way back where there is one. */
export function announce(work: Promise<unknown>, message: string, undo?: () => Promise<unknown>): void {
  const action = undo && { label: "Undo", run: () => announce(undo(), "Undone.") };
  work.then(() => toast({ message, action }), toastError);
}

export function markDone(entryId: string, done: boolean): void {
  const set = (value: boolean) => client.command("updateDiaryEntry", { entryId, done: value });
  announce(set(done), done ? "Diary entry done." : "Diary entry reopened.", () => set(!done));
}
