import { z } from "zod";
import type { Db, WritableDb } from "../../core/app.ts";
import { EMOJI } from "./shared/vocabulary.ts";

const id = z.string();

const workspace = z.object({
  id,
  name: z.string(),
  /** Whoever is signed in. Everyone else is a colleague who answers by script. */
  userId: id,
});

const user = z.object({
  id,
  name: z.string(),
  handle: z.string().regex(/^[a-z0-9]+(\.[a-z0-9]+)*$/),
  email: z.string(),
  title: z.string(),
  department: z.string(),
  phone: z.string(),
  managerId: id.nullable(),
  role: z.enum(["admin", "member", "guest"]),
  active: z.boolean(),
  status: z.string(),
  /** Set while they are away: all that a message to them gets back. No query shows its words. */
  autoReply: z.string().nullable(),
});

const channel = z.object({
  id,
  kind: z.enum(["public", "private", "direct"]),
  /** Empty for a direct conversation, which goes by its members. */
  name: z.string(),
  topic: z.string(),
  description: z.string(),
  /** In an announcement channel, who may start a message. Any member may reply in a thread. */
  posterIds: z.array(id).nullable(),
  creatorId: id,
  createdAt: z.number(),
  archived: z.boolean(),
});

const membership = z.object({ id, channelId: id, userId: id });

const message = z.object({
  id,
  channelId: id,
  /** The message that began its thread. Threads do not nest. */
  parentId: id.nullable(),
  authorId: id,
  sentAt: z.number(),
  /** Mentions are written `@handle`. Null for a deleted message whose thread lives on. */
  text: z.string().nullable(),
  editedAt: z.number().nullable(),
  pinned: z.boolean(),
});

const reaction = z.object({ id, messageId: id, userId: id, emoji: z.enum(EMOJI) });

/** Something that a colleague knows and tells when asked. No query shows it. */
const script = z.object({
  id,
  userId: id,
  /** The question must hold a phrase from each list. A phrase matches from the start of a word, in any case. */
  needs: z.array(z.array(z.string().min(1)).min(1)).min(1),
  answer: z.string(),
  /** What they ask back when a question meets only some of the needs, or none. */
  clarify: z.string(),
  afterMs: z.int().min(1),
});

export type User = z.infer<typeof user>;
export type Channel = z.infer<typeof channel>;
export type Membership = z.infer<typeof membership>;
export type Message = z.infer<typeof message>;
export type Reaction = z.infer<typeof reaction>;
export type Script = z.infer<typeof script>;

export interface Names {
  readonly users: { get(id: string): User | undefined };
  readonly channels: { get(id: string): Channel | undefined };
}

export const collections = {
  workspaces: { schema: workspace },
  users: { schema: user },
  channels: { schema: channel, ungraded: ["createdAt"] },
  memberships: {
    schema: membership,
    nameOf: ({ userId, channelId }: Membership, db: Names) =>
      `${db.users.get(userId)?.name} in ${db.channels.get(channelId)?.name || "a direct conversation"}`,
  },
  messages: {
    schema: message,
    ungraded: ["editedAt"],
    nameOf: ({ authorId, text }: Message, db: Names) =>
      `${db.users.get(authorId)?.name}: ${text?.slice(0, 60) ?? "deleted"}`,
  },
  reactions: {
    schema: reaction,
    nameOf: ({ userId, emoji }: Reaction, db: Names) => `${emoji} from ${db.users.get(userId)?.name}`,
  },
  scripts: { schema: script, ungraded: true },
  /** How far the user has read, under the id of a channel or of a thread's first message. */
  readMarks: { schema: z.object({ id, readAt: z.number() }), ungraded: true },
  /** The user's saved messages, under their ids. */
  bookmarks: { schema: z.object({ id }), ungraded: true },
} as const;

export type ChatDb = Db<typeof collections>;
export type WritableChatDb = WritableDb<typeof collections>;

// These two take their ids from what they join, so that undoing a removal restores the very same record.
export function membershipOf(channelId: string, userId: string): Membership {
  return { id: `${channelId}:${userId}`, channelId, userId };
}

export function reactionOf(messageId: string, userId: string, emoji: Reaction["emoji"]): Reaction {
  return { id: `${messageId}:${userId}:${emoji}`, messageId, userId, emoji };
}
