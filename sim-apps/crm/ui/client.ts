import { createClient, type InputOf, type OutputOf } from "../../kit/ui/client.ts";
import { toast, toastError } from "../../kit/ui/toast.tsx";
import type { api } from "../api.ts";

type Api = typeof api;
export type CommandName = keyof Api["commands"];
export type Result<Name extends keyof Api["queries"]> = OutputOf<Api["queries"][Name]>;
export type CommandInput<Name extends CommandName> = InputOf<Api["commands"][Name]>;

export const client = createClient<Api>();

/** Runs a command with what a form has gathered. Forms are built from field lists, so only the server can check it. */
export function submit<Name extends CommandName>(name: Name, values: object) {
  return client.command(name, values as CommandInput<Name>);
}

/** For an action with no form to show its outcome: says what happened, and offers to undo it. */
export function report<T>(action: Promise<T>, message: string, undo?: (result: T) => Promise<unknown>): void {
  action.then(
    (result) => toast({ message, action: undo && { label: "Undo", run: () => report(undo(result), "Undone.") } }),
    toastError,
  );
}
