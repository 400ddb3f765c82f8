import { Random } from "../../../core/random.ts";
import { compareIds, compareText } from "../../kit/format.ts";
import { type Channel, type ChatDb, type Message, membershipOf, type WritableChatDb } from "../records.ts";
import { handlesIn, piecesOf } from "../shared/markup.ts";
import { memberIdsOf } from "./access.ts";

export function oldestFirst(a: Message, b: Message): number {
  return a.sentAt - b.sentAt || compareIds(a, b);
}

export function newestFirst(a: Message, b: Message): number {
  return oldestFirst(b, a);
}

/** A channel's messages without their replies, oldest first. */
export function timelineOf(db: ChatDb, channelId: string): Message[] {
  return db.messages
    .where("channelId", channelId)
    .filter(({ parentId }) => parentId === null)
    .sort(oldestFirst);
}

export function repliesTo(db: ChatDb, parentId: string): Message[] {
  return db.messages.where("parentId", parentId).toSorted(oldestFirst);
}

export function mentions({ text }: Message, handle: string): boolean {
  return handlesIn(text ?? "").includes(handle);
}

/** A text as a reader sees it, with people's names in place of their handles. */
export function spelledOut(db: ChatDb, text: string | null): string {
  if (!text?.includes("@")) return text ?? "";
  return piecesOf(text)
    .map(({ kind, source }) => {
      const [user] = kind === "mention" ? db.users.where("handle", source.slice(1).toLowerCase()) : [];
      return user ? `@${user.name}` : source;
    })
    .join("");
}

/** `#sales`, or the names of the others in a direct conversation. */
export function titleOf(db: ChatDb, { id, kind, name }: Channel, viewerId: string): string {
  if (kind !== "direct") return `#${name}`;
  const others = memberIdsOf(db, id).filter((userId) => userId !== viewerId);
  const names = others.map((userId) => db.users.get(userId)?.name ?? "");
  return names.sort(compareText).join(", ") || "Notes to self";
}

/** The direct conversation of exactly these people. Its id follows from theirs, so it is the same in every run. */
export function ensureDirect(db: WritableChatDb, userIds: readonly [string, ...string[]], now: number): Channel {
  const id = new Random("direct", ...[...new Set(userIds)].sort()).id();
  const known = db.channels.get(id);
  if (known) return known;
  const channel = db.channels.insert({
    ...{ kind: "direct", name: "", topic: "", description: "", posterIds: null, archived: false },
    ...{ id, creatorId: userIds[0], createdAt: now },
  });
  for (const userId of new Set(userIds)) db.memberships.insert(membershipOf(channel.id, userId));
  return channel;
}

export type NewMessage = Pick<Message, "channelId" | "authorId" | "sentAt" | "text"> & Partial<Message>;

export function addMessage(db: WritableChatDb, message: NewMessage): Message {
  return db.messages.insert({ parentId: null, editedAt: null, pinned: false, ...message });
}

/** A thread that was never opened counts as read as far as its channel is. */
export function readAt(db: ChatDb, { channelId, parentId }: Pick<Message, "channelId" | "parentId">): number {
  return (db.readMarks.get(parentId ?? channelId) ?? db.readMarks.get(channelId))?.readAt ?? 0;
}

export function isUnread(db: ChatDb, message: Message, viewerId: string): boolean {
  return message.authorId !== viewerId && message.sentAt > readAt(db, message);
}

export function setReadMark(db: WritableChatDb, id: string, readAt: number): void {
  if (db.readMarks.get(id)) db.readMarks.update(id, { readAt });
  else db.readMarks.insert({ id, readAt });
}
