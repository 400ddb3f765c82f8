import { createContext, use } from "react";
import { createClient, type InputOf, type OutputOf } from "../../kit/ui/client.ts";
import { toastError } from "../../kit/ui/toast.tsx";
import type { api } from "../api.ts";

export const client = createClient<typeof api>();

type Result<Name extends keyof typeof api.queries> = OutputOf<(typeof api.queries)[Name]>;

export type Workspace = Result<"workspace">;
export type Place = Workspace["places"][number];
export type Person = Result<"people">[number];
export type Conversation = Result<"conversation">;
export type ChannelView = Conversation["channel"];
export type MessageView = Conversation["messages"][number];
export type MessageList = Result<"search">;

export interface People {
  readonly all: readonly Person[];
  readonly me: Person;
  get(id: string): Person | undefined;
  nameOf(id: string): string;
}

// Apart, so that a change of unread counts does not draw every message again.
export const WorkspaceContext = createContext<Workspace | undefined>(undefined);
export const PeopleContext = createContext<People | undefined>(undefined);

function provided<T>(value: T | undefined): T {
  if (!value) throw new Error("This needs the App component above it.");
  return value;
}

export const useWorkspace = () => provided(use(WorkspaceContext));
export const usePeople = () => provided(use(PeopleContext));

/** Runs a command that has no form of its own to show a failure in. */
export function perform<Name extends keyof typeof api.commands>(
  name: Name,
  input: InputOf<(typeof api.commands)[Name]>,
  onDone?: (output: OutputOf<(typeof api.commands)[Name]>) => unknown,
): void {
  client.command(name, input).then(onDone, toastError);
}
