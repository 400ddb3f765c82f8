import { useSyncExternalStore } from "react";
import type { Span } from "../../shared/when.ts";
import type { Scope } from "../../vocabulary.ts";
import type { Entry, EventView } from "../client.ts";

/** What is already known of a new event. */
export interface Sketch {
  readonly day: string;
  readonly span?: Span;
  readonly guestIds?: readonly string[];
  readonly roomId?: string | undefined;
}

export type Dialog =
  | { kind: "details"; entry: Entry }
  | { kind: "create"; sketch: Sketch }
  | { kind: "edit" | "room" | "email"; event: EventView }
  | { kind: "shortcuts" };

export interface ScopeQuestion {
  readonly title: string;
  answer(scope?: Scope): void;
}

/** The question of scope lies over any other dialog, which keeps what was typed into it. */
let shown: { dialog?: Dialog | undefined; question?: ScopeQuestion | undefined } = {};
const changes = new EventTarget();

function show(next: typeof shown): void {
  shown = { ...shown, ...next };
  changes.dispatchEvent(new Event("change"));
}

function subscribe(listener: () => void): () => void {
  changes.addEventListener("change", listener);
  return () => changes.removeEventListener("change", listener);
}

export function useDialogs() {
  return useSyncExternalStore(subscribe, () => shown);
}

export function showDialog(dialog: Dialog): void {
  show({ dialog });
}

export function closeDialog(): void {
  show({ dialog: undefined });
}

export function startEvent(sketch: Sketch): void {
  showDialog({ kind: "create", sketch });
}

/** Undefined when the person thinks better of it. A single event needs no question. */
export async function askScope(title: string, repeats: boolean): Promise<Scope | undefined> {
  if (!repeats) return "this";
  const scope = await new Promise<Scope | undefined>((answer) => show({ question: { title, answer } }));
  show({ question: undefined });
  return scope;
}
