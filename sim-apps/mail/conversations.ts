import { refuse } from "../../core/app.ts";
import { compareIds } from "../kit/format.ts";
import type { Draft, Mailbox, MailDb, Message, Thread } from "./records.ts";
import type { View } from "./vocabulary.ts";

/** A thread with its messages, oldest first. */
export interface Conversation {
  readonly thread: Thread;
  readonly messages: readonly Message[];
  readonly first: Message;
  readonly last: Message;
}

export function ownerOf(db: MailDb): Mailbox {
  return db.mailboxes.all()[0] ?? refuse("no-mailbox", "This mailbox hasn’t been set up.");
}

export function newestFirst(a: Conversation, b: Conversation): number {
  return b.last.sentAt - a.last.sentAt || compareIds(a.thread, b.thread);
}

export function conversationOf(thread: Thread, unsorted: readonly Message[]): Conversation {
  const messages = unsorted.toSorted((a, b) => a.sentAt - b.sentAt || compareIds(a, b));
  const [first] = messages;
  if (!first) throw new Error(`The thread "${thread.id}" has no messages.`);
  return { thread, messages, first, last: messages.at(-1) ?? first };
}

interface Grouping {
  readonly threads: readonly Thread[];
  readonly conversations: readonly Conversation[];
}

// By the messages' array, which a table returns again until it is edited. Most commands edit only threads.
const groupings = new WeakMap<readonly Message[], Grouping>();

function group(threads: readonly Thread[], messages: readonly Message[]): Grouping {
  const byThread = new Map(threads.map((thread) => [thread.id, { thread, own: [] as Message[] }]));
  for (const message of messages) byThread.get(message.threadId)?.own.push(message);
  const conversations = [...byThread.values()].map(({ thread, own }) => conversationOf(thread, own));
  return { threads, conversations: conversations.sort(newestFirst) };
}

/** Every conversation, newest first. */
export function allConversations(db: MailDb): readonly Conversation[] {
  const [threads, messages] = [db.threads.all(), db.messages.all()];
  const grouping = groupings.get(messages) ?? group(threads, messages);
  groupings.set(messages, grouping);
  if (grouping.threads === threads) return grouping.conversations;
  return grouping.conversations.map((conversation) => {
    const thread = db.threads.get(conversation.thread.id) ?? conversation.thread;
    return thread === conversation.thread ? conversation : { ...conversation, thread };
  });
}

/** Drafts in the shape of conversations, each under its own id, so that one list and one search serve both. */
export function draftConversations(db: MailDb): Conversation[] {
  const { name, email } = ownerOf(db);
  const asConversation = ({ updatedAt, ...draft }: Draft) =>
    conversationOf({ id: draft.id, folder: "archive", labelIds: [], starred: false, unread: false, restoreTo: null }, [
      { ...draft, threadId: draft.id, sentAt: updatedAt, from: { name, email }, signature: "", quoted: "" },
    ]);
  return db.drafts.all().map(asConversation).sort(newestFirst);
}

/** Outside Spam and Trash. */
export function isLive({ folder }: Pick<Thread, "folder">): boolean {
  return folder === "inbox" || folder === "archive";
}

export function isInView({ thread, messages }: Conversation, view: Exclude<View, "drafts">, owner: string): boolean {
  switch (view) {
    case "all":
      return isLive(thread);
    case "starred":
      return isLive(thread) && thread.starred;
    case "sent":
      return isLive(thread) && messages.some(({ from }) => from.email === owner);
    case "archive":
      return thread.folder === "archive" && messages.some(({ from }) => from.email !== owner);
    default:
      return thread.folder === view;
  }
}
