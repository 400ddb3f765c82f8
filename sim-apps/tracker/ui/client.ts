import { createClient, type InputOf, type OutputOf } from "../../kit/ui/client.ts";
import { toast, toastError } from "../../kit/ui/toast.tsx";
import type { api } from "../api.ts";

type Api = typeof api;
export type Result<Name extends keyof Api["queries"]> = OutputOf<Api["queries"][Name]>;
export type CommandInput<Name extends keyof Api["commands"]> = InputOf<Api["commands"][Name]>;
export type IssueRow = Result<"issues">["rows"][number];
export type IssueChange = Omit<CommandInput<"updateIssues">, "ids">;

export const client = createClient<Api>();

/** Says how an action went. `undo` adds a button to the notice. */
export function announce<T>(action: Promise<T>, message: string, undo?: (result: T) => Promise<unknown>): void {
  const offer = (result: T) => undo && { label: "Undo", run: () => announce(undo(result), "Undone.") };
  action.then((result) => toast({ message, action: offer(result) }), toastError);
}

export async function undoUpdates(updates: readonly CommandInput<"updateIssues">[]): Promise<void> {
  for (const update of updates) await client.command("updateIssues", update);
}

export function changeIssues(ids: readonly string[], change: IssueChange, message: string): void {
  announce(client.command("updateIssues", { ids: [...ids], ...change }), message, undoUpdates);
}
