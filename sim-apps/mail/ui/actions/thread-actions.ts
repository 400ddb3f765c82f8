import {
  Archive,
  ArchiveRestore,
  Inbox,
  type LucideIcon,
  Mail,
  MailOpen,
  ShieldAlert,
  ShieldCheck,
  Star,
  StarOff,
  Trash2,
} from "lucide-react";
import { countOf } from "../../../kit/format.ts";
import { toast, toastError } from "../../../kit/ui/toast.tsx";
import type { Selection } from "../../inputs.ts";
import type { Label, Thread } from "../../records.ts";
import type { ThreadUndo } from "../../thread-changes.ts";
import type { Folder } from "../../vocabulary.ts";
import { client } from "../client.ts";
import { announce } from "./announce.ts";

export type ThreadState = Omit<Thread, "restoreTo">;

/** What an action is done to. */
export interface Target {
  readonly selection: Selection;
  /** The selected conversations that are on screen. With a whole list selected, there are more. */
  readonly threads: readonly ThreadState[];
}

export interface Action {
  readonly label: string;
  readonly icon: LucideIcon;
  /** Whether the person is then finished with these conversations. */
  readonly leaves?: boolean;
  run(selection: Selection): Promise<void>;
}

export function targetOf(threads: readonly ThreadState[]): Target {
  return { selection: { ids: threads.map(({ id }) => id) }, threads };
}

export function sizeOf(selection: Selection): number {
  return "ids" in selection ? selection.ids.length : selection.count;
}

export function conversations(count: number): string {
  return count === 1 ? "Conversation" : countOf(count, "conversation");
}

function report(undo: ThreadUndo[], done: string): void {
  if (undo.length === 0) toast({ message: "Nothing needed to change." });
  else announce(`${conversations(undo.length)} ${done}.`, () => client.command("revertThreads", { undo }));
}

function move(label: string, icon: LucideIcon, to: Folder, done: string): Action {
  const run = async (selection: Selection) => report(await client.command("moveThreads", { selection, to }), done);
  return { label, icon, leaves: true, run };
}

function restore(label: string, icon: LucideIcon, done: string): Action {
  const run = async (selection: Selection) => report(await client.command("restoreThreads", { selection }), done);
  return { label, icon, leaves: true, run };
}

function star(label: string, icon: LucideIcon, starred: boolean): Action {
  const done = starred ? "starred" : "unstarred";
  const run = async (selection: Selection) => report(await client.command("starThreads", { selection, starred }), done);
  return { label, icon, run };
}

function mark(state: "read" | "unread", icon: LucideIcon): Action {
  const run = async (selection: Selection) => {
    await client.command("markThreads", { selection, unread: state === "unread" });
    announce(`${conversations(sizeOf(selection))} marked as ${state}.`);
  };
  return { label: `Mark as ${state}`, icon, leaves: state === "unread", run };
}

export const actions = {
  archive: move("Archive", Archive, "archive", "archived"),
  toInbox: move("Move to Inbox", Inbox, "inbox", "moved to Inbox"),
  trash: move("Move to Trash", Trash2, "trash", "moved to Trash"),
  spam: move("Report spam", ShieldAlert, "spam", "moved to Spam"),
  restore: restore("Restore", ArchiveRestore, "restored"),
  notSpam: restore("Not spam", ShieldCheck, "taken out of Spam"),
  star: star("Add star", Star, true),
  unstar: star("Remove star", StarOff, false),
  read: mark("read", MailOpen),
  unread: mark("unread", Mail),
};

/** The usual next stop of a conversation in each folder. */
export const MAIN_MOVE: Record<Folder, Action> = {
  inbox: actions.archive,
  archive: actions.toInbox,
  trash: actions.restore,
  spam: actions.notSpam,
};

export function runOn(thread: ThreadState, action: Action): void {
  action.run({ ids: [thread.id] }).catch(toastError);
}

export async function setLabel(selection: Selection, { id: labelId, name }: Label, applied: boolean): Promise<void> {
  const undo = await client.command("labelThreads", { selection, labelId, applied });
  report(undo, applied ? `labeled “${name}”` : `removed from “${name}”`);
}

export async function discardDrafts(selection: Selection): Promise<string[]> {
  const drafts = await client.command("discardDrafts", { selection });
  const what = drafts.length === 1 ? "Draft" : countOf(drafts.length, "draft");
  announce(`${what} discarded.`, () => client.command("restoreDrafts", { drafts }));
  return drafts.map(({ id }) => id);
}
